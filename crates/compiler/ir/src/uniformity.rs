//! Which values and branches are the same for all threads of a group that run them together.
//!
//! The function's flow must be as [`normalise_flow`](crate::normalise_flow) leaves it.

use crate::{Dominators, Flow, Loops, reachable};
use hipparcos_llvm::{Opcode, Value};
use std::collections::{BTreeMap, HashSet};

/// What the caller knows of one instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    Uniform,
    Varying,
    /// It varies if an operand does.
    AsOperands,
}

/// What follows when threads part at one branch.
#[derive(Debug, Default)]
pub struct Influence {
    /// Blocks that they reach by separate paths, whose phis therefore vary.
    pub joins: Vec<usize>,
    /// Loops that they leave in different rounds or by different exits.
    pub loops: Vec<usize>,
}

impl Influence {
    /// Labels each block with the successor that it is reached from; where labels meet, the block
    /// is a join and starts a label of its own. A loop's next round may take any of its exits.
    pub fn of(flow: &Flow, loops: &Loops, branch: usize) -> Self {
        let mut walk = Walk {
            loops,
            branch,
            pending: BTreeMap::new(),
            influence: Self::default(),
        };
        for next in &flow.successors[branch] {
            walk.follow(branch, *next, *next);
        }
        while walk.pending.len() > 1 {
            let ((block, round), label) = walk.pending.pop_first().expect("two are pending");
            match round {
                None => flow.successors[block]
                    .iter()
                    .for_each(|next| walk.follow(block, *next, label)),
                Some(std::cmp::Reverse(number)) => walk.go_round(number, label),
            }
        }
        walk.influence.joins.sort_unstable();
        walk.influence.joins.dedup();
        walk.influence
    }
}

/// A block, or the next round of a loop that ends with that block; inner loops sort first.
type Step = (usize, Option<std::cmp::Reverse<usize>>);

struct Walk<'a> {
    loops: &'a Loops,
    branch: usize,
    pending: BTreeMap<Step, usize>,
    influence: Influence,
}

impl Walk<'_> {
    fn follow(&mut self, from: usize, to: usize, label: usize) {
        if to > from {
            let known = self.pending.entry((to, None)).or_insert(label);
            if *known != label {
                *known = to;
                self.influence.joins.push(to);
            }
        } else if let Some(number) = self.loops.headed_by(to) {
            let around = &self.loops.all[number];
            if around.contains(self.branch) {
                self.pending
                    .insert((around.last(), Some(std::cmp::Reverse(number))), label);
            }
        }
    }

    fn go_round(&mut self, number: usize, label: usize) {
        let exits = &self.loops.all[number].exits;
        let differs = |to: usize| {
            self.pending
                .get(&(to, None))
                .is_some_and(|other| *other != label)
        };
        let parted = exits.iter().any(|(_, to)| differs(*to));
        if parted {
            self.influence.loops.push(number);
        }
        for (from, to) in exits {
            if parted {
                self.influence.joins.push(*to);
                self.pending.insert((*to, None), *to);
            } else {
                self.follow(*from, *to, label);
            }
        }
    }
}

pub struct Uniformity {
    varying: HashSet<Value>,
    divergent_loops: Vec<bool>,
    divergent_blocks: Vec<bool>,
}

impl Uniformity {
    /// Parameters and constants are uniform. `source` must name every instruction that can vary
    /// with uniform operands: thread indices, `alloca`, atomics, calls, loads that may race.
    pub fn of(flow: &Flow, loops: &Loops, source: impl Fn(Value) -> Variation) -> Self {
        let mut result = Self {
            varying: HashSet::new(),
            divergent_loops: vec![false; loops.all.len()],
            divergent_blocks: vec![false; flow.blocks.len()],
        };
        let after = flow.post_dominators();
        let all = flow.blocks.iter().flat_map(|block| block.instructions());
        let mut pending: Vec<_> = all.filter(|at| source(*at) == Variation::Varying).collect();
        while let Some(value) = pending.pop() {
            let Some(block) = flow.find(value.block()) else {
                continue;
            };
            if source(value) == Variation::Uniform || !result.varying.insert(value) {
                continue;
            }
            pending.extend(value.users());
            if value.is(Opcode::Br) || value.is(Opcode::Switch) {
                let influence = Influence::of(flow, loops, block);
                pending.extend(
                    influence
                        .joins
                        .iter()
                        .flat_map(|join| flow.blocks[*join].phis()),
                );
                for number in influence.loops {
                    result.divergent_loops[number] = true;
                }
                result.mark_region(flow, &after, block);
            }
        }
        result
    }

    fn mark_region(&mut self, flow: &Flow, after: &Dominators, branch: usize) {
        let ways = flow.successors[branch].clone();
        for block in reachable(ways, &flow.successors, after.parent(branch)) {
            self.divergent_blocks[block] = true;
        }
    }

    /// For a terminator, whether threads may go different ways.
    pub fn varies(&self, value: Value) -> bool {
        self.varying.contains(&value)
    }

    pub fn loop_diverges(&self, number: usize) -> bool {
        self.divergent_loops[number]
    }

    /// Whether only some of the group's threads may be in this block.
    pub fn block_diverges(&self, block: usize) -> bool {
        self.divergent_blocks[block]
    }
}
