//! Groups a kernel's blocks into phases: threads that have passed equally many barriers are always
//! in the same phase. Each phase has one successor, so they form a chain that may end in one loop.

use hipparcos_ir::Flow;
use hipparcos_llvm::{Block, Builder, Opcode, Value};

pub struct Regions {
    /// For each block of the flow.
    pub phase_of: Vec<usize>,
    pub count: usize,
    /// The phase that follows the last, unless all threads end there.
    pub repeats_from: Option<usize>,
}

/// Gives each edge into the kernel's empty tail a return of its own, so that the tail does not
/// tie the phases that reach it into one.
pub fn separate_returns(kernel: Value) {
    let flow = Flow::of(kernel);
    let mut is_tail = vec![false; flow.blocks.len()];
    for (index, block) in flow.blocks.iter().enumerate().skip(1).rev() {
        let is_empty = block.first() == Some(block.terminator());
        is_tail[index] = is_empty && flow.successors[index].iter().all(|next| is_tail[*next]);
    }
    let mut tails = Vec::new();
    for (index, &block) in flow.blocks.iter().enumerate() {
        if is_tail[index] {
            tails.push(block);
            continue;
        }
        for &next in flow.successors[index].iter().filter(|next| is_tail[**next]) {
            let own = kernel.add_block("return");
            Builder::at_end(own).ret(None);
            block.redirect(flow.blocks[next], own);
        }
    }
    Block::erase_all(&tails);
}

pub fn returns(block: Block) -> bool {
    block.terminator().is(Opcode::Ret)
}

impl Regions {
    /// `barriers` are the edges on which a barrier lies.
    pub fn of(flow: &Flow, barriers: &[(usize, usize)]) -> Self {
        let mut sets = Sets((0..flow.blocks.len()).collect());
        for (from, successors) in flow.successors.iter().enumerate() {
            for &to in successors
                .iter()
                .filter(|to| !barriers.contains(&(from, **to)))
            {
                sets.unite(from, to);
            }
        }
        let next = loop {
            let (mut next, mut changed) = (vec![None; flow.blocks.len()], false);
            for &(from, to) in barriers {
                let known = *next[sets.find(from)].get_or_insert(to);
                changed |= sets.unite(known, to);
            }
            if !changed {
                break next;
            }
        };
        let mut chain = vec![sets.find(0)];
        let repeats_from = loop {
            let Some(following) = next[chain[chain.len() - 1]].map(|at| sets.find(at)) else {
                break None;
            };
            match chain.iter().position(|set| *set == following) {
                Some(earlier) => break Some(earlier),
                None => chain.push(following),
            }
        };
        let phase = |block| {
            let set = sets.find(block);
            chain
                .iter()
                .position(|at| *at == set)
                .expect("a reachable block")
        };
        Self {
            phase_of: (0..flow.blocks.len()).map(phase).collect(),
            count: chain.len(),
            repeats_from,
        }
    }
}

/// Disjoint sets, as each member's parent.
struct Sets(Vec<usize>);

impl Sets {
    fn find(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Whether they were apart.
    fn unite(&mut self, first: usize, second: usize) -> bool {
        let (first, second) = (self.find(first), self.find(second));
        self.0[first.max(second)] = first.min(second);
        first != second
    }
}
