//! Where a thread keeps its values while it waits.
//!
//! All sites share the slots, so that a driver carries only as many values past a barrier as the
//! busiest site needs.

use super::phases::Cut;
use crate::emit::{Emit, Variable};
use crate::hidden;
use hipparcos_ir::Flow;
use hipparcos_llvm::Value;
use hipparcos_simt::liveness::{is_recomputable, live_into, recompute};
use std::collections::HashMap;

/// The most instructions that are run again to spare carrying one value. Computed again, it takes
/// no room, and the driver still sees how it varies between threads.
const MOST_RECOMPUTED: usize = 24;

#[derive(Default)]
pub struct Slots {
    all: Vec<Variable>,
    /// The slot that each value had last. Keeping it spares a move.
    homes: HashMap<Value, usize>,
}

impl Slots {
    /// Saves before each cut what is needed after it, and restores it there.
    pub fn carry(flow: &Flow, cuts: &[Cut]) -> Self {
        let resumes: Vec<_> = cuts.iter().map(|cut| cut.resume).collect();
        let live = live_into(flow, &resumes);
        let mut cheap = HashMap::new();
        for value in live.iter().flatten() {
            cheap.entry(*value).or_insert_with(|| {
                is_recomputable(*value, MOST_RECOMPUTED, |_| true, hidden::is_pointer)
            });
        }
        // Copies are made first, since demotion changes the operands of the originals.
        let copy_all = |(cut, values): (&Cut, &Vec<Value>)| {
            let (emit, mut copies) = (Emit::at_start(cut.resume), HashMap::new());
            let wanted = values.iter().filter(|value| cheap[value]);
            wanted
                .map(|value| (*value, recompute(&emit, *value, &mut copies)))
                .collect::<Vec<_>>()
        };
        let copies: Vec<_> = cuts.iter().zip(&live).map(copy_all).collect();
        let mut variables = HashMap::new();
        for value in live.iter().flatten() {
            variables
                .entry(*value)
                .or_insert_with(|| Variable::demote(*value));
        }
        for (value, copy) in copies.into_iter().flatten() {
            Emit::before(copy.next().expect("a terminator")).set(variables[&value], copy);
        }

        let (mut slots, mut taken) = (Self::default(), Vec::new());
        for (cut, mut values) in cuts.iter().zip(live) {
            values.retain(|value| !cheap[value]);
            let (before, after) = (Emit::at_end(cut.before), Emit::at_start(cut.resume));
            let chosen = slots.choose(&before, &values);
            for (value, slot) in values.iter().zip(&chosen) {
                before.set(slots.all[*slot], before.get(variables[value]));
                after.set(variables[value], after.get(slots.all[*slot]));
            }
            taken.push(chosen);
        }
        for (cut, chosen) in cuts.iter().zip(taken) {
            slots.forget_except(&Emit::at_end(cut.before), &chosen);
        }
        slots
    }

    fn choose(&mut self, emit: &Emit, values: &[Value]) -> Vec<usize> {
        let mut is_taken = vec![false; self.all.len() + values.len()];
        let mut claim = |slot: &usize| !std::mem::replace(&mut is_taken[*slot], true);
        let kept: Vec<_> = values
            .iter()
            .map(|value| self.homes.get(value).copied().filter(&mut claim))
            .collect();
        let mut chosen = Vec::new();
        for (value, kept) in values.iter().zip(kept) {
            let mut fitting = (0..self.all.len()).filter(|slot| self.all[*slot].ty() == value.ty());
            let slot = kept
                .or_else(|| fitting.find(&mut claim))
                .unwrap_or_else(|| {
                    claim(&self.all.len());
                    self.all.push(emit.cell(value.ty()));
                    self.all.len() - 1
                });
            self.homes.insert(*value, slot);
            chosen.push(slot);
        }
        chosen
    }

    /// Says that the other slots hold nothing from here on, so that no phi carries them.
    pub fn forget_except(&self, emit: &Emit, kept: &[usize]) {
        for (_, slot) in self
            .all
            .iter()
            .enumerate()
            .filter(|(index, _)| !kept.contains(index))
        {
            emit.set(*slot, Value::undef(slot.ty()));
        }
    }
}
