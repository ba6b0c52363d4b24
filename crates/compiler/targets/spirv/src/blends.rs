//! Hides the constant masks with which two words are mixed, as `copysign` mixes them.
//!
//! A driver on LLVM 22 makes one AVX-512 instruction of such a mix and a choice among lanes, and
//! swaps its operands if it knows the mask.
//!
//! Also hides the constants of `sum < limit ? sum : sum - limit`, where the sum has 64 bits and the limit
//! 32, which NVIDIA's compiler gets wrong under zink.

use crate::emit::Emit;
use crate::indices::hidden_zero;
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_job::spirv::Quirk;
use hipparcos_llvm::{Module, Opcode, Type, Value};

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if state.works_around(Quirk::MisreadsWideLimits) {
        module.instructions().into_iter().for_each(hide_wide_limit);
    }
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

fn hide_wide_limit(choice: Value) {
    let Some(test) = choice.is(Opcode::Select).then(|| choice.operand(0)) else {
        return;
    };
    let is_wide = test.is(Opcode::ICmp) && test.operand(1).ty() == Type::i64();
    let limit = is_wide.then(|| test.operand(1).as_u64()).flatten();
    if limit.is_none_or(|limit| limit >> 31 != 1) {
        return;
    }
    let sums = choice
        .operands()
        .into_iter()
        .filter(|it| it.is(Opcode::Add));
    for holder in sums.chain([test]).filter(|it| it.operand(1).is_constant()) {
        holder.set_operand(1, hidden(&Emit::before(holder), holder.operand(1)));
    }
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
