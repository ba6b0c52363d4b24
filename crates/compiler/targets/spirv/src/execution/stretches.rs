//! Keeps rounds to the code that needs them.
//!
//! ```text
//! sum = scan_in_warps(x);            // all threads reach these shuffles, which stay in place
//! if (threadIdx.x < 32)              // a stretch starts at this branch,
//!   prefix = wait_for_last_block();
//! __syncthreads();                   // and ends at the next barrier
//! ```
//!
//! A stretch runs to a barrier or to the kernel's end, so no thread that is still in it can be
//! waiting for what another would do after it. One that holds a barrier runs to the end, since its
//! threads may not pass equally many.

use super::exchange::Exchange;
use super::phases;
use super::site::{Kind, Site};
use crate::edit::add_open_block;
use crate::emit::{Emit, branch, jump};
use hipparcos_ir::{Flow, Primitive, demote, reachable};
use hipparcos_llvm::{Block, Builder, Value};
use hipparcos_simt::Structure;
use hipparcos_simt::liveness::uses;
use std::collections::HashSet;

pub struct Stretch {
    /// All threads reach this block's terminator together, and the stretch starts there.
    start: Block,
    /// The block of the barrier, and the one block before it.
    end: Option<[Block; 2]>,
    blocks: HashSet<Block>,
}

/// Each barrier must start a block that has one predecessor.
pub fn separate_barriers(sites: &[Site]) {
    for site in sites.iter().filter(|site| site.kind.is_barrier()) {
        Block::split_before(site.call, "barrier");
    }
}

/// Stretches that hold each yield, each exit and each site in `parted`, the blocks that only some
/// threads may reach. `None` if there are no such stretches.
pub fn find(
    structure: &Structure,
    parted: &HashSet<usize>,
    sites: &[Site],
) -> Option<Vec<Stretch>> {
    let flow = &structure.flow;
    let block_of = |site: &Site| flow.index(site.call.block());
    let barriers = HashSet::from_iter(sites.iter().filter(|it| it.kind.is_barrier()).map(block_of));
    let needs_rounds = |site: &&Site| site.kind == Kind::Yield || parted.contains(&block_of(site));
    let mut found = Vec::<Stretch>::new();
    for block in sites.iter().filter(needs_rounds).map(block_of) {
        if !found.iter().any(|it| it.holds(flow.blocks[block])) {
            let above = |it: &usize| structure.dominators.parent(*it);
            let is_free = |start: &usize| {
                !parted.contains(start) && !found.iter().any(|it| it.holds(flow.blocks[*start]))
            };
            let stretch = (std::iter::successors(above(&block), above).filter(is_free))
                .filter_map(|start| Stretch::from(start, structure, &barriers))
                .find(|stretch| stretch.holds(flow.blocks[block]))?;
            found.retain(|earlier| !stretch.holds(earlier.start));
            found.push(stretch);
        }
    }
    let is_held = |exit: &Value| found.iter().any(|it| it.holds(exit.block()));
    exits(flow).iter().all(is_held).then_some(found)
}

/// Those that are left give up a wait, and so the launch has failed.
fn exits(flow: &Flow) -> Vec<Value> {
    let all = flow.blocks.iter().flat_map(|block| block.instructions());
    all.filter(|it| Primitive::called_by(*it) == Some(Primitive::Exit))
        .collect()
}

impl Stretch {
    pub fn holds(&self, block: Block) -> bool {
        self.blocks.contains(&block)
    }

    /// `None` if threads could enter it anywhere else.
    fn from(start: usize, structure: &Structure, barriers: &HashSet<usize>) -> Option<Self> {
        let flow = &structure.flow;
        let until = |end| reachable(flow.successors[start].clone(), &flow.successors, end);
        let below = |it: &usize| structure.post_dominators.parent(*it);
        let end = std::iter::successors(below(&start), below).find(|it| barriers.contains(it));
        let end = end.filter(|_| until(end).is_disjoint(barriers));
        let blocks = until(end);
        let mut entries = blocks.iter().flat_map(|it| &flow.predecessors[*it]);
        let is_closed = entries.all(|it| *it == start || blocks.contains(it));
        (is_closed && !blocks.contains(&start)).then(|| Self {
            start: flow.blocks[start],
            end: end.map(|end| [flow.predecessors[end][0], end].map(|it| flow.blocks[it])),
            blocks: blocks.iter().map(|it| flow.blocks[*it]).collect(),
        })
    }

    /// For a while, the stretch is all that the kernel's prologue leads to.
    pub fn build(&self, kernel: Value, exchange: &Exchange) {
        let (prologue, opening) = (kernel.entry(), add_open_block(kernel, "stretch"));
        let first = prologue.successors()[0];
        jump(
            opening,
            Block::split_before(self.start.terminator(), "parting"),
        );
        jump(self.start, opening);
        jump(prologue, opening);
        if let Some([last, _]) = self.end {
            end_thread(last);
        }
        let flow = Flow::of(kernel);
        keep_results(&flow);
        let (emit, exits) = (Emit::at_end(opening), exits(&flow));
        let has_failed = emit.variable(emit.truth(false));
        for exit in &exits {
            let block = exit.block();
            // The rest of the block keeps its place in the flow, though no thread gets there.
            let rest = Block::split_before(*exit, "unreached");
            let failure = add_open_block(kernel, "failure");
            Emit::at_end(failure).set(has_failed, Value::bool(true));
            end_thread(failure);
            branch(block, Value::bool(true), failure, rest);
            exit.erase();
        }
        phases::step_at_latches(kernel);
        let end = phases::build(kernel, opening, exchange);
        jump(prologue, first);
        match self.end {
            Some([_, barrier]) if exits.is_empty() => jump(end, barrier),
            Some([_, barrier]) => {
                let (emit, failure) = (Emit::at_end(end), add_open_block(kernel, "failure"));
                let has_any_failed = exchange.any_in_block(emit.get(has_failed));
                end_thread(failure);
                branch(emit.block(), has_any_failed.value, failure, barrier);
            }
            None => {}
        }
    }
}

fn end_thread(block: Block) {
    block.terminator().erase();
    Builder::at_end(block).ret(None);
}

/// What the stretch computes no longer dominates the code after it.
fn keep_results(flow: &Flow) {
    let is_used_outside =
        |value: &Value| (uses(*value).iter()).any(|it| flow.find(it.before.block()).is_none());
    let own = flow.blocks[1..]
        .iter()
        .flat_map(|block| block.instructions());
    for value in Vec::from_iter(own.filter(is_used_outside)) {
        demote(value);
    }
}
