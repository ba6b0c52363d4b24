//! Integer division that never traps, as on a GPU.

use hipparcos_llvm::{Builder, IntPredicate, Module, Opcode, Value};

pub fn guard_divisions(module: &Module) {
    for instruction in module.instructions() {
        match instruction.opcode() {
            Some(Opcode::UDiv | Opcode::URem) => guard(instruction, false),
            Some(Opcode::SDiv | Opcode::SRem) => guard(instruction, true),
            _ => {}
        }
    }
}

/// Divides by one in place of zero, and in place of minus one where the quotient would overflow.
fn guard(division: Value, signed: bool) {
    if !matches!(division.operand(1).as_i64(), None | Some(0 | -1)) {
        return;
    }
    let (builder, ty) = (Builder::before(division), division.ty());
    let [dividend, divisor] = [0, 1].map(|index| builder.freeze(division.operand(index)));
    let mut traps = builder.is_zero(divisor);
    if signed {
        let top = ty.scalar().int_bits().map_or(0, |bits| bits - 1);
        let least = builder.shl(Value::int(ty, 1), Value::int(ty, top.into()));
        let overflows = builder.and(
            builder.icmp(IntPredicate::Eq, dividend, least),
            builder.icmp(IntPredicate::Eq, divisor, Value::ones(ty)),
        );
        traps = builder.or(traps, overflows);
    }
    division.set_operand(0, dividend);
    division.set_operand(1, builder.select(traps, Value::int(ty, 1), divisor));
}
