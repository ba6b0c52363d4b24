//! For a target that runs a gang under a mask: proves that the lanes which a barrier or a call with
//! a mask waits for come to it together, or never meet it at all.
//!
//! ```text
//! if (i < n) x = __shfl_sync(~0u, x, 0);           // proved: the other lanes end
//! for (int round = 0; round < 4; ++round)
//!     if (round == lane % 4) __syncwarp();         // unknown: they come in another iteration
//! if (in[i]) __syncthreads(); else __syncthreads();  // unknown: they may wait at the other one
//! ```

use crate::Structure;
use crate::divergence::{Divergence, blocks_apart};
use hipparcos_ir::{Primitive, reachable};
use hipparcos_llvm::{Opcode, Value};
use std::collections::HashSet;

/// The barriers and warp calls at which lanes may have to wait for others that are masked off.
pub fn unproved(structure: &Structure, divergence: &Divergence) -> HashSet<Value> {
    let meets = structure.reaching(Primitive::is_barrier);
    let barriers_in = |block: usize| structure.calls_in(block, Primitive::is_barrier);
    let parts_at_barriers = |branch: &usize| {
        let mut apart = blocks_apart(structure, *branch, &meets).into_iter();
        apart.any(|block| !barriers_in(block).is_empty())
    };
    let branches = divergence.divergent_branches().filter(parts_at_barriers);
    let successors = &structure.flow.successors;
    let sides = branches.flat_map(|branch| successors[branch].iter().copied());
    let later = reachable(sides.collect(), successors, None);
    let mut found: HashSet<_> = later.into_iter().flat_map(barriers_in).collect();
    let calls = WarpCalls::of(structure, &found);
    for branch in divergence.divergent_branches() {
        found.extend(calls.parted_by(branch));
    }
    found
}

/// The calls with a mask. None waits for a lane that is at a barrier, so one that is proved ends
/// every search for them.
struct WarpCalls<'a> {
    structure: &'a Structure,
    /// Each block's calls, up to its first such barrier.
    in_block: Vec<Vec<Value>>,
    /// The edges of the blocks that have no such barrier.
    onward: Vec<Vec<usize>>,
    /// Whether a lane that enters the block may come to a call.
    leads_to_call: Vec<bool>,
}

impl<'a> WarpCalls<'a> {
    fn of(structure: &'a Structure, unproved_barriers: &HashSet<Value>) -> Self {
        let flow = &structure.flow;
        let blocks = 0..flow.blocks.len();
        let (mut in_block, mut onward) = (Vec::new(), flow.successors.clone());
        for block in blocks.clone() {
            let mut calls = structure.calls_in(block, |it| it.has_mask() || it.is_barrier());
            calls.retain(|call| !unproved_barriers.contains(call));
            let is_barrier =
                |call: &Value| Primitive::called_by(*call).is_some_and(Primitive::is_barrier);
            if let Some(barrier) = calls.iter().position(is_barrier) {
                calls.truncate(barrier);
                onward[block].clear();
            }
            in_block.push(calls);
        }
        let mut backward = flow.predecessors.clone();
        for sources in &mut backward {
            sources.retain(|from| !onward[*from].is_empty());
        }
        let callers = blocks.clone().filter(|block| !in_block[*block].is_empty());
        let leading = reachable(callers.collect(), &backward, None);
        Self {
            structure,
            in_block,
            onward,
            leads_to_call: blocks.map(|block| leading.contains(&block)).collect(),
        }
    }

    /// The calls that lanes make on one side of the branch while the other side may yet meet them,
    /// and the calls at which it would.
    fn parted_by(&self, branch: usize) -> Vec<Value> {
        let mut apart = blocks_apart(self.structure, branch, &self.leads_to_call);
        apart.retain(|block| !self.in_block[*block].is_empty());
        if apart.is_empty() {
            return Vec::new();
        }
        let sides: Vec<_> = (self.structure.flow.successors[branch].iter())
            .map(|start| reachable(vec![*start], &self.onward, None))
            .collect();
        let mut found = Vec::new();
        for (ours, theirs) in sides.iter().zip(sides.iter().rev()) {
            let calls = (apart.iter().filter(|block| ours.contains(block)))
                .flat_map(|block| self.in_block[*block].iter().copied());
            let early: Vec<_> = calls.filter(|call| self.may_part(branch, *call)).collect();
            let later: Vec<_> = (theirs.iter())
                .flat_map(|block| self.in_block[*block].iter().copied())
                .collect();
            found.extend(meeting_any(&early, &later));
            found.extend(meeting_any(&later, &early));
        }
        found
    }

    /// The lanes of a mask that was just taken were together there. Only a later branch parts them.
    fn may_part(&self, branch: usize, call: Value) -> bool {
        let flow = &self.structure.flow;
        let Some(taken) = taken_at(call.operand(0)) else {
            return true;
        };
        let [from, to] = [taken, call].map(|it| flow.index(it.block()));
        let between = || {
            reachable(
                flow.predecessors[to].clone(),
                &flow.predecessors,
                Some(from),
            )
        };
        from != to && (branch == from || between().contains(&branch))
    }
}

/// Those of `calls` at which a lane may meet one that is at any of `others`.
fn meeting_any(calls: &[Value], others: &[Value]) -> Vec<Value> {
    let kinds: HashSet<_> = others
        .iter()
        .map(|it| (it.callee(), it.operand(0)))
        .collect();
    let may_meet = |call: &Value| {
        (kinds.iter())
            .any(|(callee, mask)| *callee == call.callee() && may_be_equal(*mask, call.operand(0)))
    };
    calls.iter().copied().filter(may_meet).collect()
}

/// A call in which all lanes of the mask took part.
fn taken_at(mask: Value) -> Option<Value> {
    match Primitive::called_by(mask) {
        Some(Primitive::ActiveMask | Primitive::ConvergedMask | Primitive::Ballot) => Some(mask),
        _ if mask.is(Opcode::And) => mask.operands().into_iter().find_map(taken_at),
        _ => None,
    }
}

fn may_be_equal(first: Value, second: Value) -> bool {
    first == second || !first.is_constant() || !second.is_constant()
}
