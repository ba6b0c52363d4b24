//! Gives nvcc's meaning to things that LLVM leaves undefined, and that real programs rely on.
//!
//! - A shift by the operand's width or more shifts all bits out.
//! - A value that was never set may be passed on, as to a shuffle that does not read that lane.
//! - Memory may be read as another type than it was written as.
//! - A local or shared array may be cast to vectors of 16 bytes.

use crate::State;
use crate::edit::value_positions;
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, DataLayout, IntPredicate, Module, Opcode, Type, TypeKind, Value};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let layout = module.layout();
    for variable in module
        .variables()
        .into_iter()
        .filter(|at| !at.is_declaration())
    {
        align_for_vectors(&layout, variable, variable.value_type());
    }
    for function in module.functions() {
        if function.intrinsic_name().is_none() {
            allow_unset_values(function);
        }
        for instruction in function.instructions() {
            match instruction.opcode() {
                Some(Opcode::Shl | Opcode::LShr | Opcode::AShr) => clamp_count(instruction),
                Some(Opcode::Call) => {
                    allow_unset_values(instruction);
                    forget_types(instruction);
                }
                Some(Opcode::Alloca) => {
                    align_for_vectors(&layout, instruction, instruction.allocated_type())
                }
                Some(Opcode::Load | Opcode::Store) => forget_types(instruction),
                _ => {}
            }
        }
    }
    Ok(())
}

fn align_for_vectors(layout: &DataLayout, object: Value, ty: Type) {
    if matches!(ty.kind(), TypeKind::Array { .. }) && layout.size(ty).is_multiple_of(16) {
        object.set_alignment(object.alignment().max(16));
    }
}

pub fn allow_unset_values(holder: Value) {
    for position in value_positions(holder) {
        holder.remove_attribute(position, "noundef");
    }
}

pub fn forget_types(access: Value) {
    for kind in ["tbaa", "tbaa.struct", "noundef"] {
        access.set_metadata(kind, None);
    }
}

fn clamp_count(shift: Value) {
    let (ty, count) = (shift.ty(), shift.operand(1));
    let bits = u64::from(ty.scalar().int_bits().unwrap_or_default());
    if count.as_u64().is_some_and(|count| count < bits) {
        return;
    }
    let builder = Builder::before(shift);
    let fits = builder.icmp(IntPredicate::Ult, count, Value::int(ty, bits));
    if shift.is(Opcode::AShr) {
        shift.set_operand(1, builder.select(fits, count, Value::int(ty, bits - 1)));
    } else {
        let shifted = builder.like(shift, &shift.operands(), ty);
        shift.replace(builder.select(fits, shifted, Value::zero(ty)));
    }
}
