//! Makes the calls that ask for the converged mask wait for just the lanes that may come.
//!
//! That keeps a lane from asking for the converged mask in a loop's next iteration while another is
//! still held up in this one.
//!
//! A scheduler sees how far back a lane is only by its place in the code. In
//! `for (;;) { __ballot(x); lock(); unlock(); }` a lane that has gone round would look further back
//! than one that still waits for the lock. So lanes also ask at the latch, which lies after both.

use crate::Structure;
use crate::memory::may_call;
use hipparcos_ir::{Loop, Primitive, Result, kernel_function, normalise_loops, reachable};
use hipparcos_llvm::{Builder, Module, Value};

/// Whether the loop calls the primitive, itself or through other functions.
pub fn calls(structure: &Structure, around: &Loop, primitive: Primitive) -> bool {
    let blocks = around.blocks.iter().map(|it| structure.flow.blocks[*it]);
    (blocks.flat_map(|block| block.instructions()))
        .any(|instruction| may_call(instruction, primitive))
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

/// For a target with a scheduler. A call that no wait leads to in the same iteration has no waiting
/// lane to wait for. It must not wait for one in another arm, which may be waiting for it.
pub fn spare_calls_beside_waits(module: &Module) -> Result<()> {
    if !may_wait_for_waits(module) {
        return Ok(());
    }
    normalise_loops(module)?;
    let structure = Structure::of(kernel_function(module)?);
    let flow = &structure.flow;
    let yields = |instruction: &Value| may_call(*instruction, Primitive::Yield);
    // A back edge stands for the loop's exits, by which its lanes go on in the loop around.
    let onward = |from: usize| {
        let targets = flow.successors[from].iter().flat_map(|to| {
            match structure.loops.headed_by(*to).filter(|_| *to <= from) {
                Some(number) => structure.loops.all[number]
                    .exits
                    .iter()
                    .map(|it| it.1)
                    .collect(),
                None => vec![*to],
            }
        });
        targets.collect::<Vec<_>>()
    };
    let blocks = 0..flow.blocks.len();
    let edges: Vec<_> = blocks.clone().map(onward).collect();
    let waiting = blocks
        .clone()
        .filter(|it| flow.blocks[*it].instructions().iter().any(yields));
    let after_a_wait = reachable(waiting.collect(), &edges, None);
    for block in blocks.filter(|it| !after_a_wait.contains(it)) {
        for call in structure.calls_in(block, |it| it == Primitive::ConvergedMask) {
            call.replace(Primitive::ActiveMask.call(&Builder::before(call), &[]));
        }
    }
    Ok(())
}

/// Whether the module has both a wait and a call that asks for the converged mask.
pub fn may_wait_for_waits(module: &Module) -> bool {
    let has = |primitive: Primitive| !primitive.calls(module).is_empty();
    has(Primitive::ConvergedMask) && has(Primitive::Yield)
}
