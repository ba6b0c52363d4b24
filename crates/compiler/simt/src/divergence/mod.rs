//! Proves which values are the same in all threads of a group, or rise evenly from lane to lane,
//! and so at which branches the threads stay together.
//!
//! ```text
//! int i = blockIdx.x * 256 + threadIdx.x;  // a base, plus one for each lane
//! int warp = threadIdx.x / 32;             // uniform in a warp, but not in a block
//! int x = 0;
//! if (i < n) x = warp;                     // the lanes may part here,
//! use(x);                                  // so x varies
//! ```

mod influence;
mod rules;
mod shape;

pub use shape::{Runs, Shape, WHOLE_GANG};

use crate::{Geometry, Structure};
use hipparcos_ir::reachable;
use hipparcos_llvm::{DataLayout, Value};
use influence::Influence;
use rules::Rules;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

/// The threads that are compared with one another.
pub struct Group<'a> {
    /// How a block is dealt into gangs, each of which is a group. With none, the block is the group.
    pub gangs: Option<Geometry>,
    /// Whether a load, a reading of the clock or a call gives all of the group's threads one result,
    /// if they give it the same operands. That depends on how nearly at once the target runs them.
    pub is_steady: &'a dyn Fn(Value) -> bool,
    /// The bytes from one lane's copy of a stack cell to the next, where the target lays them out.
    pub private_stride: &'a dyn Fn(Value) -> Option<u64>,
}

pub struct Divergence {
    known: HashMap<Value, Shape>,
    /// The blocks that threads may leave by different edges.
    parting: Vec<bool>,
    joins: Vec<bool>,
    divergent_loops: Vec<bool>,
    /// Set if the group is one thread of each of some blocks, which are neighbours on this axis.
    block_axis: Option<usize>,
}

impl Divergence {
    pub fn of(structure: &Structure, layout: &DataLayout, group: &Group) -> Self {
        Self::given_varying(structure, layout, group, &[])
    }

    /// For a function whose callers may give each thread its own value of these parameters.
    pub fn given_varying(
        structure: &Structure,
        layout: &DataLayout,
        group: &Group,
        parameters: &[Value],
    ) -> Self {
        Self::solve(structure, layout, group, None, parameters)
    }

    /// Compares a thread with those of the same index in its block's neighbours on `axis`.
    /// `separate` are the variables whose addresses differ between those blocks.
    pub fn across_blocks(
        structure: &Structure,
        layout: &DataLayout,
        axis: usize,
        separate: &[Value],
        is_steady: &dyn Fn(Value) -> bool,
    ) -> Self {
        let group = Group {
            gangs: None,
            is_steady,
            private_stride: &|_| None,
        };
        Self::solve(structure, layout, &group, Some(axis), separate)
    }

    /// Starts from the hope that all else is uniform, and gives way until nothing changes.
    fn solve(
        structure: &Structure,
        layout: &DataLayout,
        group: &Group,
        block_axis: Option<usize>,
        varying: &[Value],
    ) -> Self {
        let Structure { flow, loops, .. } = structure;
        let mut found = Self {
            known: varying.iter().map(|it| (*it, Shape::Varying)).collect(),
            block_axis,
            parting: vec![false; flow.blocks.len()],
            joins: vec![false; flow.blocks.len()],
            divergent_loops: vec![false; loops.all.len()],
        };
        let blocks: Vec<_> = flow
            .blocks
            .iter()
            .map(|block| block.instructions())
            .collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (block, instructions) in blocks.iter().enumerate() {
                for instruction in instructions {
                    let new =
                        Rules::new(&found, layout, group).apply(*instruction, found.joins[block]);
                    let shape = (found.known.get(instruction)).map_or(new, |old| old.join(new));
                    changed |= found.known.insert(*instruction, shape) != Some(shape);
                }
                let condition = flow.blocks[block].terminator().condition();
                if !found.parting[block] && condition.is_some_and(|it| found.varies(it)) {
                    found.part_at(structure, block);
                    changed = true;
                }
            }
        }
        found
    }

    fn part_at(&mut self, structure: &Structure, block: usize) {
        self.parting[block] = true;
        let influence = Influence::of(&structure.flow, &structure.loops, block);
        for join in influence.joins {
            self.joins[join] = true;
        }
        for number in influence.loops {
            self.divergent_loops[number] = true;
        }
    }

    pub fn shape(&self, value: Value) -> Shape {
        match self.known.get(&value) {
            Some(shape) => *shape,
            None => Shape::uniform(value.as_u64().map_or(0, u64::trailing_zeros)),
        }
    }

    pub fn varies(&self, value: Value) -> bool {
        !self.shape(value).is_uniform()
    }

    /// Whether threads may leave this block by different edges.
    pub fn parts_at(&self, block: usize) -> bool {
        self.parting[block]
    }

    pub fn divergent_branches(&self) -> impl Iterator<Item = usize> {
        (0..self.parting.len()).filter(|block| self.parting[*block])
    }

    /// Whether threads may reach this block by different edges, or at different times.
    pub fn is_join(&self, block: usize) -> bool {
        self.joins[block]
    }

    pub fn loop_diverges(&self, number: usize) -> bool {
        self.divergent_loops[number]
    }
}

/// The blocks between a branch and the first that all ways from it must pass.
pub fn blocks_until_rejoined(structure: &Structure, branch: usize) -> HashSet<usize> {
    let successors = &structure.flow.successors;
    let end = structure.post_dominators.parent(branch);
    reachable(successors[branch].clone(), successors, end)
}

/// The blocks that some lanes may run after `branch` while others wait elsewhere. Lanes count
/// only as long as they are in blocks that `matter`.
pub fn blocks_apart(structure: &Structure, branch: usize, matter: &[bool]) -> BTreeSet<usize> {
    let Structure { flow, loops, .. } = structure;
    // A block, or the next iteration of a loop, which comes after its last block.
    let step = |from: usize, to: usize| match loops.headed_by(to) {
        _ if !matter[to] => None,
        Some(number) if to <= from => {
            let around = &loops.all[number];
            around
                .contains(branch)
                .then(|| (around.last(), Some(Reverse(number))))
        }
        _ => Some((to, None)),
    };
    let steps_from = |from: usize| {
        flow.successors[from]
            .iter()
            .filter_map(move |to| step(from, *to))
    };
    let (mut pending, mut apart): (BTreeSet<_>, _) =
        (steps_from(branch).collect(), BTreeSet::new());
    while pending.len() > 1 {
        match pending.pop_first().expect("two are pending") {
            (block, None) => {
                apart.insert(block);
                pending.extend(steps_from(block));
            }
            (_, Some(Reverse(number))) => {
                apart.extend(&loops.all[number].blocks);
                pending.extend(
                    loops.all[number]
                        .exits
                        .iter()
                        .filter_map(|(from, to)| step(*from, *to)),
                );
            }
        }
    }
    apart
}
