//! SPIR-V's Boolean has no width: it cannot be stored, converted, ordered or added.

use crate::emit::Emit;
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{Module, Opcode, Type, Value};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    for old in module.instructions() {
        let is_boolean = |value: Value| value.ty() == Type::i1();
        let reads = old.operand_count() > 0 && is_boolean(old.operand(0));
        if (reads || is_boolean(old))
            && let Some(new) = rewrite(old, reads)
        {
            old.replace(new);
        }
    }
    Ok(())
}

fn rewrite(old: Value, reads_boolean: bool) -> Option<Value> {
    let opcode = old.opcode()?;
    if matches!(
        opcode,
        Opcode::Phi | Opcode::Br | Opcode::And | Opcode::Or | Opcode::Xor
    ) {
        return None;
    }
    let emit = Emit::before(old);
    let operand = |index| emit.term(old.operand(index));
    let number = |index, ty, signed| {
        emit.number(ty, if signed { u64::MAX } else { 1 })
            .only_if(operand(index), 0)
    };
    let new = match opcode {
        Opcode::Load => {
            let byte = emit.load(Type::i8(), old.operand(0));
            byte.set_volatile(old.is_volatile());
            emit.term(byte).ne(0)
        }
        Opcode::Store => {
            old.set_operand(0, number(0, Type::i8(), false).value);
            return None;
        }
        Opcode::Trunc => (operand(0) & 1).ne(0),
        Opcode::ZExt | Opcode::SExt => number(0, old.ty(), opcode == Opcode::SExt),
        Opcode::UIToFP => emit
            .term(Value::float(old.ty(), 1.0))
            .only_if(operand(0), 0.0),
        Opcode::SIToFP => emit
            .term(Value::float(old.ty(), -1.0))
            .only_if(operand(0), 0.0),
        Opcode::FPToUI | Opcode::FPToSI => operand(0).cast(opcode, Type::i32()).ne(0),
        Opcode::ICmp if reads_boolean => {
            let predicate = old.int_predicate();
            let side = |index| number(index, Type::i32(), predicate.is_signed());
            side(0).compare(predicate, side(1))
        }
        Opcode::Add | Opcode::Sub => operand(0) ^ operand(1),
        Opcode::Mul => operand(0) & operand(1),
        Opcode::URem | Opcode::SRem => emit.truth(false),
        // The only divisor is one, and the only shift is by zero.
        opcode if opcode.is_binary() => operand(0),
        _ => return None,
    };
    Some(new.value)
}
