//! Keeps the vectoriser of Intel's CPU driver from the kernels that it crashes on or gets wrong.

use crate::pipeline::State;
use hipparcos_ir::underlying_objects;
use hipparcos_job::spirv::Quirk;
use hipparcos_llvm::{Module, Opcode, Value};

/// As a `VecTypeHint`, this says that the kernel is vector code already.
const FOUR_FLOATS: u32 = 4 << 16 | 5;

pub fn of(module: &Module, state: &State) -> Option<u32> {
    let is_at_risk = || state.has_rounds || module.instructions().iter().any(exposes_private);
    (state.works_around(Quirk::VectorisesWrongly) && is_at_risk()).then_some(FOUR_FLOATS)
}

/// The driver interleaves the lanes' arrays even where an address becomes an integer.
fn exposes_private(instruction: &Value) -> bool {
    let is_private = |object: &Value| object.is(Opcode::Alloca);
    instruction.is(Opcode::PtrToInt)
        && (underlying_objects(instruction.operand(0)).iter()).any(is_private)
}
