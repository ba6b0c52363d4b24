//! For a target that runs a gang under a mask: proves that the lanes which are off during a wait
//! have nothing to do that it could be waiting for.
//!
//! ```text
//! if (lane == 0) while (!*flag);
//! __syncwarp();                   // the others write nothing before they must wait for lane 0
//! while (atomicCAS(lock, 0, 1));
//! atomicExch(lock, 0);            // the winner is off while the rest spin: they starve it
//! ```

use crate::Structure;
use crate::divergence::{Divergence, blocks_apart};
use crate::memory::may_be_seen;
use hipparcos_ir::Primitive;
use hipparcos_llvm::Value;
use std::collections::HashSet;

/// Lanes that part at a branch, of which some go on to wait while the others have yet to write.
pub struct Starvation {
    pub branch: usize,
    /// The yields of those waits.
    pub yields: Vec<Value>,
}

pub fn find(structure: &Structure, divergence: &Divergence) -> Vec<Starvation> {
    let may_wait = structure.reaching(|primitive| primitive == Primitive::Yield);
    let writes = writes_before_meeting(structure);
    let everywhere = vec![true; may_wait.len()];
    let at_branch = |branch: usize| {
        let apart = blocks_apart(structure, branch, &everywhere);
        let is_join = |block| {
            Some(block) == structure.post_dominators.parent(branch) && !apart.contains(&block)
        };
        let sides = &structure.flow.successors[branch];
        let waiting = (0..2)
            .filter(|side| writes[sides[1 - side]])
            .map(|side| sides[side]);
        let yields = yields_before(structure, waiting.collect(), |block| {
            !may_wait[block] || is_join(block)
        });
        (!yields.is_empty()).then_some(Starvation { branch, yields })
    };
    let branches = divergence
        .divergent_branches()
        .filter(|branch| may_wait[*branch]);
    branches.filter_map(at_branch).collect()
}

/// Only a yield in a loop can be repeated for ever.
fn yields_before(
    structure: &Structure,
    mut pending: Vec<usize>,
    stops: impl Fn(usize) -> bool,
) -> Vec<Value> {
    let (mut yields, mut seen) = (Vec::new(), HashSet::new());
    while let Some(block) = pending.pop() {
        if !stops(block) && seen.insert(block) {
            if structure.depth(block) > 0 {
                yields.extend(structure.calls_in(block, |primitive| primitive == Primitive::Yield));
            }
            pending.extend(&structure.flow.successors[block]);
        }
    }
    yields
}

/// For each block, whether a thread that enters it may write before it must wait for its warp.
pub fn writes_before_meeting(structure: &Structure) -> Vec<bool> {
    let flow = &structure.flow;
    let first_event = |block: &hipparcos_llvm::Block| {
        let mut instructions = block.instructions().into_iter();
        instructions.find(|it| may_be_seen(*it) || Primitive::meets_whole_warp(*it))
    };
    let events: Vec<_> = flow.blocks.iter().map(first_event).collect();
    let mut writes = vec![false; events.len()];
    let mut pending: Vec<_> = (0..events.len())
        .filter(|block| events[*block].is_some_and(may_be_seen))
        .collect();
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut writes[block], true) {
            let earlier = flow.predecessors[block].iter();
            pending.extend(earlier.filter(|block| events[**block].is_none()));
        }
    }
    writes
}
