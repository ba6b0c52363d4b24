//! Drops the flags, attributes and metadata by which clang promises that a program keeps to C++.
//!
//! Integers and addresses then wrap, a pointer may leave its object or be null, and any bits are
//! a value. What the programmer promises of memory stays: `__restrict__`, `const` and alignment.

use crate::{KERNEL_ATTRIBUTE, Primitive, value_positions};
use hipparcos_llvm::{Builder, Module, Opcode, Position, Type, Value, ValueKind};

const VALUE_ATTRIBUTES: [&str; 4] = ["noundef", "nonnull", "range", "nofpclass"];
const SIZE_ATTRIBUTES: [&str; 2] = ["dereferenceable", "dereferenceable_or_null"];
const METADATA: [&str; 8] = [
    "dereferenceable",
    "dereferenceable_or_null",
    "nofpclass",
    "nonnull",
    "noundef",
    "range",
    "tbaa",
    "tbaa.struct",
];

/// LLVM's fast-maths flags `nnan` and `ninf`.
const ONLY_FINITE: u32 = 2 | 4;

pub fn drop_all(module: &Module) {
    for function in module.functions() {
        let is_own = Primitive::named(&function.name()).is_some();
        if !is_own && function.intrinsic_name().is_none() {
            drop_attributes(function);
        }
        if !function.is_declaration() {
            // An access through a null pointer then fails, where LLVM would drop the path to it.
            function.add_flags(&["null_pointer_is_valid"]);
        }
        function.instructions().into_iter().for_each(drop_from);
    }
}

fn drop_attributes(holder: Value) {
    // The sizes of a kernel's parameters are those of its argument block.
    let is_kernel = holder.has_attribute(Position::Function, KERNEL_ATTRIBUTE);
    let sizes = SIZE_ATTRIBUTES.iter().filter(|_| !is_kernel);
    for position in value_positions(holder) {
        for name in VALUE_ATTRIBUTES.iter().chain(sizes.clone()) {
            holder.remove_attribute(position, name);
        }
    }
}

fn drop_from(instruction: Value) {
    if is_assumption(instruction) {
        return instruction.erase();
    }
    if instruction.is(Opcode::Trunc) && instruction.no_unsigned_wrap() && is_truth(instruction) {
        let truth = Builder::before(instruction).is_not_zero(instruction.operand(0));
        return instruction.replace(truth);
    }
    instruction.clear_poison_flags();
    if instruction.is(Opcode::Call) {
        drop_attributes(instruction);
    }
    if instruction.is(Opcode::Call) || instruction.address().is_some() {
        for kind in METADATA {
            instruction.set_metadata(kind, None);
        }
    }
    for (index, operand) in instruction.operands().into_iter().enumerate() {
        if is_constant_offset(operand) {
            instruction.set_operand(index, without_bounds(operand));
        }
    }
    if instruction.fast_maths() & ONLY_FINITE != 0 {
        instruction.with_fast_maths(instruction.fast_maths() & !ONLY_FINITE);
    }
}

/// One that has an operand bundle tells an alignment.
fn is_assumption(instruction: Value) -> bool {
    instruction.called_intrinsic().as_deref() == Some("llvm.assume")
        && instruction.operand(0) != Value::bool(true)
}

fn is_truth(value: Value) -> bool {
    value.ty().scalar() == Type::i1()
}

fn is_constant_offset(value: Value) -> bool {
    value.kind() == ValueKind::ConstantExpression
        && value.expression_opcode() == Some(Opcode::GetElementPtr)
}

fn without_bounds(address: Value) -> Value {
    if !is_constant_offset(address) {
        return address;
    }
    let operands = address.operands();
    let base = without_bounds(operands[0]);
    Builder::detached().gep(address.indexed_type(), base, &operands[1..])
}
