//! Keeps a lane from asking for the converged mask in a loop's next iteration while another is
//! still held up in this one.
//!
//! A scheduler sees how far back a lane is only by its place in the code. In
//! `for (;;) { __ballot(x); lock(); unlock(); }` a lane that has gone round would look further back
//! than one that still waits for the lock. So lanes also ask at the latch, which lies after both.

use crate::Structure;
use crate::memory::with_callees;
use hipparcos_ir::{Loop, Primitive};
use hipparcos_llvm::Builder;

/// Whether the loop calls the primitive, itself or through other functions.
pub fn calls(structure: &Structure, around: &Loop, primitive: Primitive) -> bool {
    let blocks = around.blocks.iter().map(|it| structure.flow.blocks[*it]);
    (blocks.flat_map(|block| block.instructions()))
        .flat_map(with_callees)
        .any(|instruction| Primitive::called_by(instruction) == Some(primitive))
}

/// `may_part` picks the loops in which lanes may go on without others.
pub fn hold_at_latches(structure: &Structure, may_part: impl Fn(&Loop) -> bool) {
    for around in &structure.loops.all {
        if may_part(around) && calls(structure, around, Primitive::ConvergedMask) {
            let latch = structure.flow.blocks[around.latches[0]];
            Primitive::ConvergedMask.call(&Builder::before(latch.terminator()), &[]);
        }
    }
}
