//! Hides the constant masks with which two words are mixed, as `copysign` mixes them.
//!
//! A driver on LLVM 22 makes one AVX-512 instruction of such a mix and a choice among lanes, and
//! swaps its operands if it knows the mask.

use crate::emit::Emit;
use crate::indices::hidden_zero;
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_job::spirv::Quirk;
use hipparcos_llvm::{Module, Opcode, Type, Value};

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if !state.works_around(Quirk::SwapsMixedWords) {
        return Ok(());
    }
    for instruction in module.instructions() {
        if (instruction.called_intrinsic()).is_some_and(|name| name.starts_with("llvm.copysign")) {
            mix_sign(instruction);
        } else if is_mix(instruction) {
            let (first, emit) = (instruction.operand(0), Emit::before(instruction.operand(0)));
            first.set_operand(1, hidden(&emit, first.operand(1)));
        }
    }
    Ok(())
}

fn is_mix(instruction: Value) -> bool {
    let is_masked = |part: Value| part.is(Opcode::And) && part.operand(1).is_constant();
    instruction.is(Opcode::Or)
        && matches!(instruction.ty().int_bits(), Some(32 | 64))
        && instruction.operands().into_iter().all(is_masked)
}

fn hidden(emit: &Emit, constant: Value) -> Value {
    (hidden_zero(emit).unsigned(constant.ty()) ^ emit.term(constant)).value
}

fn mix_sign(call: Value) {
    let bits = match call.ty() {
        ty if ty == Type::float() => 32,
        ty if ty == Type::double() => 64,
        _ => return,
    };
    let (emit, word) = (Emit::before(call), Type::int(bits));
    let [size, sign] = [0, 1].map(|index| emit.bitcast(call.operand(index), word));
    let mask = hidden(&emit, Value::int(word, 1 << (bits - 1)));
    let mixed = emit.xor(size, emit.and(emit.xor(size, sign), mask));
    call.replace(emit.bitcast(mixed, call.ty()));
}
