//! Gives a result to each integer operation for all of its operands: the one of NVIDIA's GPUs.
//!
//! The guards depend only on the divisor, the count or the index. So they leave a loop in which
//! that does not change, and vanish once it is a constant.

use hipparcos_llvm::{Builder, IntPredicate, Opcode, Type, Value};

pub fn define(instruction: Value) {
    match instruction.opcode() {
        Some(Opcode::Shl | Opcode::LShr | Opcode::AShr) => shift(instruction),
        Some(Opcode::UDiv | Opcode::URem | Opcode::SDiv | Opcode::SRem) => divide(instruction),
        Some(Opcode::ExtractElement) => clamp_index(instruction, 1),
        Some(Opcode::InsertElement) => clamp_index(instruction, 2),
        Some(Opcode::Call) => allow_extremes(instruction),
        _ => {}
    }
}

/// A shift by the operand's width or more shifts all bits out.
fn shift(old: Value) {
    let (ty, count) = (old.ty(), old.operand(1));
    let bits = u64::from(ty.scalar().int_bits().unwrap_or_default());
    if count.as_u64().is_some_and(|count| count < bits) {
        return;
    }
    let builder = Builder::before(old);
    let fits = builder.icmp(IntPredicate::Ult, count, Value::int(ty, bits));
    if old.is(Opcode::AShr) {
        old.set_operand(1, builder.select(fits, count, Value::int(ty, bits - 1)));
    } else {
        let shifted = builder.like(old, &old.operands(), ty);
        old.replace(builder.select(fits, shifted, Value::zero(ty)));
    }
}

/// By zero, the quotient and the remainder have all bits set. By minus one, the quotient wraps.
fn divide(old: Value) {
    let (ty, divisor) = (old.ty(), old.operand(1));
    if !matches!(divisor.as_i64(), None | Some(0 | -1)) {
        return;
    }
    let (builder, one) = (Builder::before(old), Value::int(ty, 1));
    let is_zero = builder.is_zero(divisor);
    let may_trap = match old.is(Opcode::SDiv) || old.is(Opcode::SRem) {
        true => builder.icmp(IntPredicate::Ule, builder.add(divisor, one), one),
        false => is_zero,
    };
    let harmless = builder.select(may_trap, one, divisor);
    let mut result = builder.like(old, &[old.operand(0), harmless], ty);
    if old.is(Opcode::SDiv) {
        result = builder.mul(result, builder.select(may_trap, divisor, one));
    }
    old.replace(builder.or(result, builder.sext(is_zero, ty)));
}

/// An index past a vector's end names its last element.
fn clamp_index(access: Value, position: usize) {
    let index = access.operand(position);
    let length = u64::from(access.operand(0).ty().vector_length().expect("a vector"));
    if index.as_u64().is_some_and(|index| index < length) {
        return;
    }
    let builder = Builder::before(access);
    let wide = builder.resize(index, Type::i64(), false);
    let fits = builder.icmp(IntPredicate::Ult, wide, Value::i64(length));
    let last = Value::int(index.ty(), length - 1);
    access.set_operand(position, builder.select(fits, index, last));
}

/// The least number is its own magnitude, and all bits of zero are leading and trailing zeros.
fn allow_extremes(call: Value) {
    let name = call.called_intrinsic();
    if let Some("llvm.abs" | "llvm.ctlz" | "llvm.cttz") = name.as_deref() {
        call.set_operand(1, Value::bool(false));
    }
}
