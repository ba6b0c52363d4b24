//! Keeps the vectoriser of Intel's CPU driver from the kernels that it crashes on or gets wrong.

use crate::pipeline::State;
use hipparcos_ir::{Flow, Loop, Loops, underlying_objects};
use hipparcos_job::spirv::Quirk;
use hipparcos_llvm::{Module, Opcode, Value};

/// As a `VecTypeHint`, this says that the kernel is vector code already.
const FOUR_FLOATS: u32 = 4 << 16 | 5;

pub fn of(module: &Module, state: &State) -> Option<u32> {
    let is_at_risk = || {
        state.has_rounds
            || module.instructions().iter().any(exposes_private)
            || module
                .defined_functions()
                .into_iter()
                .any(has_tangled_loops)
    };
    (state.works_around(Quirk::VectorisesWrongly) && is_at_risk()).then_some(FOUR_FLOATS)
}

/// The driver interleaves the lanes' arrays even where an address becomes an integer.
fn exposes_private(instruction: &Value) -> bool {
    let is_private = |object: &Value| object.is(Opcode::Alloca);
    instruction.is(Opcode::PtrToInt)
        && (underlying_objects(instruction.operand(0)).iter()).any(is_private)
}

/// The driver gives each loop one exit, and can lose values if loops with several are nested.
fn has_tangled_loops(function: Value) -> bool {
    let loops = Loops::of(&Flow::of(function)).all;
    let has_exits = |around: &Loop| around.exits.len() > 1;
    (loops.iter())
        .any(|inner| has_exits(inner) && inner.parent.is_some_and(|it| has_exits(&loops[it])))
}
