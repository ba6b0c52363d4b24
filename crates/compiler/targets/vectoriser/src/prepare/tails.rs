//! A barrier waits until the threads that will never reach it have ended, so their last stores
//! come before it. Masked execution would run those lanes afterwards. So where lanes part, some
//! towards a barrier and some towards the end, the way to the end is copied and run at once:
//!
//! ```text
//! if (c) goto tail;   becomes   if (c) { copy of tail }
//!                               if (c) return;
//! ```

use crate::analysis::Analysis;
use hipparcos_ir::{Primitive, copy_blocks, reachable};
use hipparcos_llvm::{Block, Builder};
use hipparcos_simt::memory::may_be_seen;

/// Nothing is copied past this many instructions, to keep compile time in step with size.
const MOST_COPIED: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tails {
    None,
    Moved,
    /// They are too long, or have warp calls. Lanes must park at the barriers instead.
    Unmovable,
}

pub fn run_first(analysis: &Analysis) -> Tails {
    let flow = &analysis.flow;
    let meets = analysis.reaching(Primitive::is_barrier);
    let (mut edges, mut copied) = (Vec::new(), 0);
    for branch in analysis.shapes.divergent_branches() {
        let [first, second] = flow.successors[branch][..] else {
            continue;
        };
        if meets[first] == meets[second] {
            continue;
        }
        let side = usize::from(meets[first]);
        let start = flow.successors[branch][side];
        let mut tail = Vec::from_iter(reachable(vec![start], &flow.successors, None));
        tail.sort_unstable_by_key(|block| (*block != start, *block));
        let tail: Vec<_> = tail.into_iter().map(|block| flow.blocks[block]).collect();
        let instructions: Vec<_> = tail.iter().flat_map(|block| block.instructions()).collect();
        if !instructions.iter().any(|at| may_be_seen(*at)) {
            continue;
        }
        if instructions
            .iter()
            .any(|at| Primitive::called_by(*at).is_some_and(Primitive::is_warp_call))
        {
            return Tails::Unmovable;
        }
        copied += instructions.len();
        edges.push((flow.blocks[branch], side, tail));
    }
    if copied > MOST_COPIED {
        return Tails::Unmovable;
    }
    for (branch, side, tail) in &edges {
        run_at_once(*branch, *side, tail);
    }
    match edges.is_empty() {
        true => Tails::None,
        false => Tails::Moved,
    }
}

fn run_at_once(branch: Block, side: usize, tail: &[Block]) {
    let (function, end) = (branch.function(), branch.terminator());
    let again = Block::split_before(end, "tail.done");
    let copies = copy_blocks(tail);
    for copy in copies
        .blocks
        .values()
        .filter(|copy| copy.successors().is_empty())
    {
        copy.terminator().erase();
        Builder::at_end(*copy).br(again);
    }
    let arms = |leaving, staying| {
        if side == 0 {
            (leaving, staying)
        } else {
            (staying, leaving)
        }
    };
    let condition = end.condition().expect("a varying branch");

    let gate = function.add_block("tail");
    Builder::at_end(gate).br(copies.blocks[&tail[0]]);
    for phi in tail[0].phis() {
        copies.values[&phi].add_incoming(phi.incoming_from(again).expect("an edge"), gate);
    }
    branch.terminator().erase();
    let (yes, no) = arms(gate, again);
    Builder::at_end(branch).cond_br(condition, yes, no);

    let ended = function.add_block("tail.ended");
    Builder::at_end(ended).ret(None);
    tail[0].forget_predecessor(again);
    again.redirect(tail[0], ended);
}
