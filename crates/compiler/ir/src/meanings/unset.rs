//! Gives a value to what was never set. To LLVM, such a value may differ at each use, and a branch
//! on it cannot be reached.

use crate::{space, underlying_objects};
use hipparcos_llvm::{Builder, DataLayout, Module, Opcode, Type, TypeKind, Value, ValueKind};

/// A larger variable is likely to stay in memory, where clearing it would take time.
const LARGEST_CLEARED: u64 = 64;

/// Small local variables start as zero. Large ones and shared ones hold whatever the memory holds.
pub fn define_unset_values(module: &Module) {
    zero_undefined_operands(module);
    let layout = module.layout();
    for instruction in module.instructions() {
        match instruction.opcode() {
            Some(Opcode::Alloca) => clear(&layout, instruction),
            Some(Opcode::Load) if may_read_unset_integer(&layout, instruction) => {
                let frozen = Builder::after(instruction).freeze(instruction);
                instruction.replace_uses(frozen);
                frozen.set_operand(0, instruction);
            }
            _ => {}
        }
    }
    for variable in module.variables() {
        if variable.ty().address_space() == Some(space::SHARED) && !variable.is_declaration() {
            variable.set_externally_initialized(true);
        }
    }
}

pub fn zero_undefined_operands(module: &Module) {
    for instruction in module.instructions() {
        for (index, operand) in instruction.operands().into_iter().enumerate() {
            let defined = with_zeros(operand);
            if defined != operand {
                instruction.set_operand(index, defined);
            }
        }
    }
}

fn with_zeros(value: Value) -> Value {
    let ty = value.ty();
    match value.kind() {
        ValueKind::Undefined => Value::zero(ty),
        // An array of plain numbers has no operands.
        ValueKind::ConstantAggregate if value.operand_count() > 0 => {
            let members: Vec<_> = value.operands().into_iter().map(with_zeros).collect();
            match ty.kind() {
                TypeKind::Struct => Value::structure(ty, &members),
                _ if ty.is_vector() => Value::vector(&members),
                _ => Value::array(members[0].ty(), &members),
            }
        }
        _ => value,
    }
}

/// The size of a variable that is cleared.
fn cleared_bytes(layout: &DataLayout, variable: Value) -> Option<u64> {
    let count = variable.operand(0).as_u64()?;
    let bytes = layout.size(variable.allocated_type()).checked_mul(count)?;
    (bytes <= LARGEST_CLEARED).then_some(bytes)
}

/// Clears it wherever its life starts.
fn clear(layout: &DataLayout, variable: Value) {
    let Some(bytes) = cleared_bytes(layout, variable) else {
        return;
    };
    let mut starts = variable.users();
    starts.retain(|user| user.called_intrinsic().as_deref() == Some("llvm.lifetime.start"));
    if starts.is_empty() {
        let following = std::iter::successors(Some(variable), |previous| previous.next());
        starts.extend(following.take_while(|next| next.is(Opcode::Alloca)).last());
    }
    let (ty, alignment) = (variable.allocated_type(), variable.alignment());
    for start in starts {
        let builder = Builder::after(start);
        builder.clear_location();
        match ty.is_scalar() && layout.size(ty) == bytes {
            true => builder.store_aligned(Value::zero(ty), variable, alignment),
            false => {
                let zero = Value::zero(Type::i8());
                builder.memset(variable, zero, Value::i64(bytes), alignment)
            }
        };
    }
}

/// Only integers need freezing: LLVM folds a comparison of an unset float to a constant.
fn may_read_unset_integer(layout: &DataLayout, load: Value) -> bool {
    let is_unset =
        |object| Value::is(object, Opcode::Alloca) && cleared_bytes(layout, object).is_none();
    load.ty().scalar().is_int() && (underlying_objects(load.operand(0)).into_iter()).any(is_unset)
}
