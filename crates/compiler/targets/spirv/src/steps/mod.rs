//! Keeps a warp's lanes in step where they may pass values through plain shared memory.
//!
//! A GPU runs a warp's lanes together, so programs that leave out a barrier between a write and
//! another lane's read work there. A driver may run one lane to its end before the next starts.
//! This pass finds the accesses that may meet in that way, and puts a step between them.

mod address;
mod guards;
mod hazard;

use crate::emit::Emit;
use crate::execution::Kind;
use crate::hidden;
use crate::pipeline::State;
use guards::Guards;
use hazard::Accesses;
use hipparcos_ir::{Result, kernel_function, normalise_flow, space};
use hipparcos_llvm::{Module, Value};
use std::collections::BTreeSet;

/// The accesses that some lane may have made since the warp last met, by their numbers.
type Pending = BTreeSet<usize>;

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let is_shared = |at: &Value| at.ty().address_space() == Some(space::SHARED);
    if !module.variables().iter().any(is_shared) {
        return Ok(());
    }
    normalise_flow(module)?;
    let guards = Guards::of(kernel_function(module)?);
    let mut search = Search {
        accesses: Accesses::of(&guards, &module.layout()),
        at_end: vec![Pending::new(); guards.flow.blocks.len()],
        guards: &guards,
    };
    search.go_round_loops();
    let mut block = 0;
    while block < search.at_end.len() {
        block = search.separate_in(block);
    }
    Ok(())
}

struct Search<'a> {
    guards: &'a Guards,
    accesses: Accesses<'a>,
    at_end: Vec<Pending>,
}

impl Search<'_> {
    /// Finds what each loop's last round leaves pending for its next.
    fn go_round_loops(&mut self) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (index, block) in self.guards.flow.blocks.iter().enumerate() {
                let mut pending = self.at_start(index);
                for instruction in block.instructions() {
                    self.pass(instruction, &mut pending);
                }
                changed |= pending != self.at_end[index];
                self.at_end[index] = pending;
            }
        }
    }

    /// A warp runs both arms of a branch at which it parts, so one arm follows the other.
    fn at_start(&self, block: usize) -> Pending {
        let other_arm = self.guards.earlier_arm(block);
        let before = self.guards.flow.predecessors[block].iter().copied();
        let sets = before.chain(other_arm).map(|from| &self.at_end[from]);
        sets.flatten().copied().collect()
    }

    fn pass(&self, instruction: Value, pending: &mut Pending) {
        let numbers = self.accesses.numbers(instruction);
        let meets = Kind::of(instruction).is_some_and(|kind| kind != Kind::Yield);
        if meets || numbers.clone().any(|at| self.accesses.has_step(at)) {
            pending.clear();
        }
        pending.extend(numbers);
    }

    /// Adds the steps that the block's accesses need, and gives the block to look at next.
    fn separate_in(&mut self, block: usize) -> usize {
        let mut pending = self.at_start(block);
        for instruction in self.guards.flow.blocks[block].instructions() {
            let later = self.accesses.numbers(instruction);
            let meets = |earlier: &usize| {
                (later.clone()).any(|later| self.accesses.may_meet(*earlier, later))
            };
            let earlier: Vec<_> = pending.iter().copied().filter(meets).collect();
            if !earlier.is_empty() {
                if let Some(above) = self.better_place(block, &earlier, later.start) {
                    hidden::step(&Emit::at_end(self.guards.flow.blocks[above]));
                    self.at_end[above].clear();
                    return above + 1;
                }
                hidden::step(&Emit::before(instruction));
                pending.clear();
            }
            self.pass(instruction, &mut pending);
        }
        self.at_end[block] = pending;
        block + 1
    }

    /// A step costs least outside branches and loops. This finds a dominator that is further out
    /// than the block, and still comes after the `earlier` accesses.
    fn better_place(&self, block: usize, earlier: &[usize], later: usize) -> Option<usize> {
        let Guards {
            loops, dominators, ..
        } = self.guards;
        let follows = |above: usize, access: usize| {
            let home = self.accesses.block(access);
            let shared = loops.around(block).find(|at| loops.all[*at].contains(home));
            let is_from_last_round = access >= later;
            (is_from_last_round || home <= above)
                && shared.is_none_or(|number| loops.all[number].contains(above))
                && self.at_end[above].contains(&access)
        };
        let cost = |at: usize| (self.guards.depth(at), loops.around(at).count());
        std::iter::successors(dominators.parent(block), |at| dominators.parent(*at))
            .take_while(|above| earlier.iter().all(|access| follows(*above, *access)))
            .filter(|above| cost(*above) < cost(block))
            .min_by_key(|above| cost(*above))
    }
}
