//! Proves that two accesses cannot be different lanes' accesses to one place, and finds where a
//! warp must meet for all pairs that it cannot prove so.
//!
//! ```text
//! cells[t] = in[t];
//! cells[t + 64] = 0;        // no lane of this warp has written there
//! out[t] = cells[t ^ 1];    // a hazard: a step comes before this
//! ```
//!
//! A warp's converged lanes see one another's accesses in program order. That holds for shared
//! memory, for volatile and atomic accesses anywhere, and for any two with a fence between. A
//! target that runs one lane ahead of another keeps it by making them meet at each *step*.

mod accesses;
mod lanes;
mod overlap;

use crate::divergence::{Divergence, Group};
use crate::memory::{self, Escapes};
use crate::{Geometry, Structure};
use accesses::{Accesses, Since};
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{DataLayout, Opcode, Value};
use std::collections::{BTreeMap, HashSet};

/// The accesses that some lane may have made since the warp last met, by their numbers.
type Pending = BTreeMap<usize, Since>;

/// What is known besides the function.
#[derive(Clone, Copy)]
pub struct Scope {
    /// Without the block's shape, any two threads may share a warp.
    pub block: Option<[u32; 3]>,
    pub escapes: Escapes,
    /// Leaves out what only volatile and atomic accesses and fences order.
    pub only_shared: bool,
    /// An optimiser may yet make `if (c) a; if (!c) b;` one branch, with its arms in either order.
    pub may_merge_branches: bool,
}

/// The instructions before which a step must come, in program order, besides those that are `given`
/// one. The function's flow is normal.
pub fn steps(function: Value, layout: &DataLayout, scope: Scope, given: &[Value]) -> Vec<Value> {
    let structure = Structure::of(function);
    let all = accesses::find(&structure, scope);
    if !accesses::may_conflict(&all) {
        return Vec::new();
    }
    // With the steps in place, lanes that read one address get one value.
    let group = Group {
        gangs: scope.block.map(|block| Geometry::dense(block, WARP_SIZE)),
        is_steady: &|instruction| !memory::is_racing(instruction) && instruction.is(Opcode::Load),
        private_stride: &|_| None,
    };
    let divergence = Divergence::of(&structure, layout, &group);
    let mut search = Search {
        structure: &structure,
        accesses: Accesses::new(all, &structure, &divergence, layout, scope),
        parted: parted_arms(&structure, &divergence),
        at_end: vec![Pending::new(); structure.flow.blocks.len()],
        steps: given.iter().copied().collect(),
        may_merge_branches: scope.may_merge_branches,
    };
    search.go_round_loops();
    let mut block = 0;
    while block < search.at_end.len() {
        block = search.separate_in(block);
    }
    let all = structure
        .flow
        .blocks
        .iter()
        .flat_map(|block| block.instructions());
    all.filter(|instruction| search.steps.contains(instruction) && !given.contains(instruction))
        .collect()
}

/// Whether no lane passes this call before the rest of its warp that can come here has.
pub fn gathers_warp(instruction: Value) -> bool {
    match Primitive::called_by(instruction) {
        Some(Primitive::Step | Primitive::ActiveMask) => true,
        _ => Primitive::meets_whole_warp(instruction),
    }
}

/// For each block, the dominators at which lanes have parted and not yet joined, innermost last,
/// each with the block that it immediately dominates on the way here.
fn parted_arms(structure: &Structure, divergence: &Divergence) -> Vec<Vec<(usize, usize)>> {
    let mut parted: Vec<Vec<(usize, usize)>> = Vec::new();
    for block in 0..structure.flow.blocks.len() {
        let mut open = Vec::new();
        if let Some(parent) = structure.dominators.parent(block) {
            open.clone_from(&parted[parent]);
            if divergence.parts_at(parent) {
                open.push((parent, block));
            }
        }
        open.retain(|(branch, _)| !structure.post_dominators.dominates(block, *branch));
        parted.push(open);
    }
    parted
}

struct Search<'a> {
    structure: &'a Structure,
    accesses: Accesses<'a>,
    parted: Vec<Vec<(usize, usize)>>,
    at_end: Vec<Pending>,
    steps: HashSet<Value>,
    may_merge_branches: bool,
}

impl Search<'_> {
    /// Finds what each loop's iteration leaves pending for its next.
    fn go_round_loops(&mut self) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (index, block) in self.structure.flow.blocks.iter().enumerate() {
                let mut pending = self.at_start(index);
                for instruction in block.instructions() {
                    self.pass(instruction, &mut pending);
                }
                changed |= pending != self.at_end[index];
                self.at_end[index] = pending;
            }
        }
    }

    fn at_start(&self, block: usize) -> Pending {
        let (mut pending, depth) = (Pending::new(), self.structure.depth(block));
        let before = self.structure.flow.predecessors[block].iter().copied();
        for from in before.chain(self.earlier_arm(block)) {
            for (access, since) in &self.at_end[from] {
                let since = match from >= block {
                    true => since.going_round(depth),
                    false => *since,
                };
                let known = pending.entry(*access).or_insert(since);
                *known = known.or(since);
            }
        }
        pending
    }

    /// A warp runs both arms of a branch at which it parts, so the second follows the first.
    fn earlier_arm(&self, block: usize) -> Option<usize> {
        let &(branch, arm) = self.parted[block].last()?;
        (arm == block && branch + 1 < block).then(|| block - 1)
    }

    fn pass(&self, instruction: Value, pending: &mut Pending) {
        if gathers_warp(instruction) || self.steps.contains(&instruction) {
            pending.clear();
        } else if instruction.is(Opcode::Fence) {
            pending
                .values_mut()
                .for_each(|since| since.has_fence = true);
        }
        pending.extend((self.accesses.numbers(instruction)).map(|access| (access, Since::NOW)));
    }

    /// Adds the steps that the block's accesses need, and gives the block to look at next.
    fn separate_in(&mut self, block: usize) -> usize {
        let mut pending = self.at_start(block);
        for instruction in self.structure.flow.blocks[block].instructions() {
            let later = self.accesses.numbers(instruction);
            let mut earlier = Vec::new();
            if !later.is_empty() && !self.steps.contains(&instruction) {
                let meets = |(access, since): &(&usize, &Since)| {
                    (later.clone()).any(|later| self.accesses.may_meet(**access, **since, later))
                };
                earlier.extend(pending.iter().filter(meets).map(|(access, _)| *access));
            }
            if !earlier.is_empty() {
                let place_after =
                    |earlier: &[usize]| self.better_place(block, earlier, later.start);
                let for_some = || earlier.chunks(1).find_map(place_after);
                let place = place_after(&earlier);
                if let Some(above) = place.or_else(|| self.may_merge_branches.then(for_some)?) {
                    self.steps
                        .insert(self.structure.flow.blocks[above].terminator());
                    self.at_end[above].clear();
                    return above + 1;
                }
                self.steps.insert(instruction);
            }
            self.pass(instruction, &mut pending);
        }
        self.at_end[block] = pending;
        block + 1
    }

    /// A step costs least outside branches and loops. This finds a dominator that is further out
    /// than the block, and still comes after the `earlier` accesses.
    fn better_place(&self, block: usize, earlier: &[usize], later: usize) -> Option<usize> {
        let Structure {
            loops, dominators, ..
        } = self.structure;
        let follows = |above: usize, access: usize| {
            let home = self.accesses.block(access);
            let common = loops
                .around(block)
                .find(|number| loops.all[*number].contains(home));
            let is_from_last_iteration = access >= later;
            (is_from_last_iteration || home <= above)
                && common.is_none_or(|number| loops.all[number].contains(above))
                && self.at_end[above].contains_key(&access)
        };
        let cost = |place: usize| (self.parted[place].len(), self.structure.depth(place));
        std::iter::successors(dominators.parent(block), |place| dominators.parent(*place))
            .take_while(|above| earlier.iter().all(|access| follows(*above, *access)))
            .filter(|above| cost(*above) < cost(block))
            .min_by_key(|above| cost(*above))
    }
}
