//! A barrier waits until the threads that will never reach it have ended, so their last stores
//! come before it. Masked execution would run those lanes afterwards. So where lanes part, some
//! towards a barrier and some towards the end, the way to the end is copied and run at once:
//!
//! ```text
//! if (c) goto tail;   becomes   if (c) { copy of tail }
//!                               if (c) return;
//! ```

use crate::analysis::{Analysis, meetings};
use hipparcos_ir::Primitive;
use hipparcos_llvm::{Block, Builder, Opcode, Value};
use std::collections::HashMap;

/// Copies are refused past this many instructions, to keep compile time in step with size.
const MOST_COPIED: usize = 20_000;

/// Returns whether anything changed, or why the kernel cannot be vectorised.
pub fn run_first(analysis: &Analysis) -> Result<bool, &'static str> {
    let flow = &analysis.flow;
    let meets = meetings::reaching(flow, Primitive::is_barrier);
    let (mut edges, mut copied) = (Vec::new(), 0);
    for branch in analysis.varying_branches() {
        let [first, second] = flow.successors[branch][..] else {
            continue;
        };
        if meets[first] == meets[second] {
            continue;
        }
        let side = usize::from(meets[first]);
        let tail = meetings::reachable(flow, flow.successors[branch][side]);
        let tail: Vec<_> = tail.into_iter().map(|at| flow.blocks[at]).collect();
        let instructions: Vec<_> = tail.iter().flat_map(|block| block.instructions()).collect();
        if !instructions.iter().any(|at| meetings::may_write(*at)) {
            continue;
        }
        if instructions
            .iter()
            .any(|at| Primitive::called_by(*at).is_some_and(Primitive::is_warp_call))
        {
            return Err("lanes that skip a barrier go on to a warp call");
        }
        copied += instructions.len();
        edges.push((flow.blocks[branch], side, tail));
    }
    if copied > MOST_COPIED {
        return Err("too many ways lead past its barriers");
    }
    for (branch, side, tail) in &edges {
        run_at_once(*branch, *side, tail);
    }
    Ok(!edges.is_empty())
}

fn run_at_once(branch: Block, side: usize, tail: &[Block]) {
    let (function, end) = (branch.function(), branch.terminator());
    let again = Block::split_before(end, "tail.done");
    let copy = copy_blocks(tail, again);
    let arms = |leaving, staying| {
        if side == 0 {
            (leaving, staying)
        } else {
            (staying, leaving)
        }
    };
    let condition = end.condition().expect("a varying branch");

    let gate = function.add_block("tail");
    Builder::at_end(gate).br(copy[&tail[0]]);
    copy[&tail[0]].rename_predecessor(again, gate);
    branch.terminator().erase();
    let (yes, no) = arms(gate, again);
    Builder::at_end(branch).cond_br(condition, yes, no);

    let ended = function.add_block("tail.ended");
    Builder::at_end(ended).ret(None);
    tail[0].forget_predecessor(again);
    again.redirect(tail[0], ended);
}

/// The copy is entered as from `from`, and goes back to it where the original ends.
fn copy_blocks(blocks: &[Block], from: Block) -> HashMap<Block, Block> {
    let copies: HashMap<_, _> = blocks
        .iter()
        .map(|block| (*block, from.function().add_block("")))
        .collect();
    let mut values: HashMap<_, _> = copies
        .iter()
        .map(|(old, new)| (old.as_value(), new.as_value()))
        .collect();
    let mut made = Vec::new();
    for block in blocks {
        let builder = Builder::at_end(copies[block]);
        for old in block.instructions() {
            let new = match old.opcode() {
                Some(Opcode::Phi) => builder.phi(old.ty(), &[]),
                Some(Opcode::Ret | Opcode::Unreachable) => builder.br(from),
                _ => builder.copy(old),
            };
            values.insert(old, new);
            made.push((old, new));
        }
    }
    let renamed = |value: Value| values.get(&value).copied().unwrap_or(value);
    for (old, new) in made {
        if !old.is(Opcode::Phi) {
            (0..new.operand_count()).for_each(|at| new.set_operand(at, renamed(new.operand(at))));
            continue;
        }
        for (value, block) in old.incoming() {
            match copies.get(&block) {
                Some(copy) => new.add_incoming(renamed(value), *copy),
                None if block == from => new.add_incoming(value, from),
                None => {}
            }
        }
    }
    copies
}
