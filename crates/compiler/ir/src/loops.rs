//! Natural loops. A cycle with several entries is no loop here: [`make_reducible`](crate::make_reducible) turns it into one.

use crate::Flow;
use hipparcos_llvm::{Metadata, Value};

pub struct Loop {
    pub header: usize,
    pub parent: Option<usize>,
    /// In order, with those of inner loops.
    pub blocks: Vec<usize>,
    pub latches: Vec<usize>,
    /// The edges that leave the loop.
    pub exits: Vec<(usize, usize)>,
}

impl Loop {
    pub fn contains(&self, block: usize) -> bool {
        self.blocks.binary_search(&block).is_ok()
    }

    /// The last of its blocks in the flow's order.
    pub fn last(&self) -> usize {
        self.blocks[self.blocks.len() - 1]
    }
}

/// Keeps LLVM from unrolling the loop that this branch leads back into.
pub fn forbid_unrolling(back_edge: Value) {
    let hint = Metadata::node(&[Metadata::text("llvm.loop.unroll.disable")]);
    back_edge.set_metadata("llvm.loop", Some(Metadata::self_referring(&[hint])));
}

pub struct Loops {
    /// A loop comes before those inside it.
    pub all: Vec<Loop>,
    innermost: Vec<Option<usize>>,
}

impl Loops {
    pub fn of(flow: &Flow) -> Self {
        let dominators = flow.dominators();
        let mut loops = Self {
            all: Vec::new(),
            innermost: vec![None; flow.blocks.len()],
        };
        for header in 0..flow.blocks.len() {
            let mut latches = flow.predecessors[header].clone();
            latches.retain(|from| *from >= header && dominators.dominates(header, *from));
            latches.dedup();
            if !latches.is_empty() {
                loops.add(flow, header, latches);
            }
        }
        loops
    }

    fn add(&mut self, flow: &Flow, header: usize, latches: Vec<usize>) {
        let number = Some(self.all.len());
        let parent = std::mem::replace(&mut self.innermost[header], number);
        let (mut blocks, mut pending) = (vec![header], latches.clone());
        while let Some(block) = pending.pop() {
            if std::mem::replace(&mut self.innermost[block], number) != number {
                blocks.push(block);
                pending.extend(&flow.predecessors[block]);
            }
        }
        blocks.sort_unstable();
        let edges = blocks
            .iter()
            .flat_map(|from| flow.successors[*from].iter().map(|to| (*from, *to)));
        let exits = edges
            .filter(|(_, to)| self.innermost[*to] != number)
            .collect();
        self.all.push(Loop {
            header,
            parent,
            blocks,
            latches,
            exits,
        });
    }

    pub fn innermost(&self, block: usize) -> Option<usize> {
        self.innermost[block]
    }

    /// The loops that contain `block`, innermost first.
    pub fn around(&self, block: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.innermost[block], |at| self.all[*at].parent)
    }

    pub fn headed_by(&self, block: usize) -> Option<usize> {
        self.innermost[block].filter(|at| self.all[*at].header == block)
    }

    /// The blocks, reordered so that each loop's follow its header with no other between.
    pub(crate) fn compact_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.innermost.len()).collect();
        order.sort_by_cached_key(|block| {
            let mut path: Vec<_> = self.around(*block).map(|at| self.all[at].header).collect();
            path.reverse();
            path.push(*block);
            path
        });
        order
    }
}
