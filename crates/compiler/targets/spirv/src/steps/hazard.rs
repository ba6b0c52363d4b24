//! Decides whether two accesses to shared memory may be different lanes' accesses to one place.
//!
//! No analysis can tell that for sure, and a needless step slows a correct program. So the shapes
//! in which correct programs keep each thread to its own elements are trusted.

use super::address::{Address, Reader, difference};
use super::guards::Guards;
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::{shared, space, underlying_objects};
use hipparcos_llvm::{DataLayout, Opcode, Value};
use std::collections::HashMap;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Read,
    Write,
    Atomic,
}

struct Access {
    action: Action,
    block: usize,
    variables: Vec<Value>,
    address: Address,
    /// It is volatile, and so gets a step anyway.
    has_step: bool,
    /// Its thread reads this address and then writes it.
    is_update: bool,
}

/// A kernel's accesses to shared variables, numbered in program order.
pub struct Accesses<'a> {
    guards: &'a Guards,
    all: Vec<Access>,
    numbers: HashMap<Value, Range<usize>>,
}

impl<'a> Accesses<'a> {
    pub fn of(guards: &'a Guards, layout: &DataLayout) -> Self {
        let mut reader = Reader::new(guards, layout);
        let (mut all, mut numbers) = (Vec::<Access>::new(), HashMap::new());
        let mut reads: HashMap<Value, usize> = HashMap::new();
        for (block, own) in guards.flow.blocks.iter().enumerate() {
            for instruction in own.instructions() {
                let first = all.len();
                for (action, pointer) in actions(instruction) {
                    let mut variables = underlying_objects(pointer);
                    variables.retain(|at| at.ty().address_space() == Some(space::SHARED));
                    if variables.is_empty() {
                        continue;
                    }
                    let read = reads.get(&pointer).filter(|_| action == Action::Write);
                    let is_update = read.map(|read| all[*read].is_update = true).is_some();
                    if action == Action::Read {
                        reads.insert(pointer, all.len());
                    }
                    let is_plain = action != Action::Atomic && !instruction.is(Opcode::Call);
                    all.push(Access {
                        action,
                        block,
                        variables,
                        address: reader.read(pointer),
                        has_step: is_plain && instruction.is_volatile(),
                        is_update,
                    });
                }
                if all.len() > first {
                    numbers.insert(instruction, first..all.len());
                }
            }
        }
        Self {
            guards,
            all,
            numbers,
        }
    }

    pub fn numbers(&self, instruction: Value) -> Range<usize> {
        self.numbers.get(&instruction).cloned().unwrap_or_default()
    }

    pub fn block(&self, access: usize) -> usize {
        self.all[access].block
    }

    pub fn has_step(&self, access: usize) -> bool {
        self.all[access].has_step
    }

    pub fn may_meet(&self, earlier: usize, later: usize) -> bool {
        let (earlier, later) = (&self.all[earlier], &self.all[later]);
        let variable = (earlier.variables.iter()).find(|at| later.variables.contains(at));
        let Some(variable) = variable.filter(|_| earlier.action != later.action) else {
            return false;
        };
        if later.has_step || self.guards.have_one_lane(earlier.block, later.block) {
            return false;
        }
        let (first, second) = (&earlier.address, &later.address);
        // A thread's own row or column of a table may have any index.
        let mut other_indices = difference(&first.lanes, &second.lanes).into_values();
        if first.stride == second.stride
            && first.stride != 0
            && other_indices.all(|bytes| lanes_apart(bytes, first.stride).is_none())
        {
            return are_neighbours(earlier, later);
        }
        if first.lanes == second.lanes {
            let is_known = first.moving == second.moving && first.fixed == second.fixed;
            let are_apart = is_known && first.constant != second.constant;
            let is_own_update = earlier.is_update && later.is_update && !first.lanes.is_empty();
            return !(are_apart
                || is_own_update
                || self.guards.have_same_lanes(earlier.block, later.block));
        }
        let are_indexed = !first.lanes.is_empty() && !second.lanes.is_empty();
        let are_other_arrays =
            are_indexed && first.fixed != second.fixed && variable.name() == shared::DYNAMIC;
        // Sorts, scans and butterflies give each thread some elements to combine in place.
        let is_in_place = earlier.action == Action::Read
            && later.is_update
            && are_indexed
            && (earlier.is_update || self.guards.depth(later.block) > 0);
        !are_other_arrays && !is_in_place
    }
}

/// For two accesses that differ by what is the same in all lanes: whether that is the distance to
/// another lane of the warp.
fn are_neighbours(earlier: &Access, later: &Access) -> bool {
    let (first, second) = (&earlier.address, &later.address);
    if first.fixed != second.fixed {
        return false;
    }
    let moving = difference(&first.moving, &second.moving).into_values();
    let mut distances = moving.chain([first.constant.wrapping_sub(second.constant)]);
    // A tree reduction reads from higher lanes, which no driver runs first.
    let is_unsafe = |lanes: i64| earlier.action != Action::Read || lanes < 0;
    distances.any(|bytes| lanes_apart(bytes, first.stride).is_some_and(is_unsafe))
}

/// How many lanes lie between two addresses, if they can be those of two lanes of one warp.
fn lanes_apart(bytes: i64, stride: i64) -> Option<i64> {
    let lanes = bytes.checked_div(stride).filter(|_| bytes % stride == 0)?;
    (1..u64::from(WARP_SIZE))
        .contains(&lanes.unsigned_abs())
        .then_some(lanes)
}

fn actions(instruction: Value) -> Vec<(Action, Value)> {
    if let Some(address) = instruction.address() {
        let action = match instruction.opcode() {
            Some(Opcode::Load) if !instruction.is_atomic() => Action::Read,
            Some(Opcode::Store) if !instruction.is_atomic() => Action::Write,
            _ => Action::Atomic,
        };
        return vec![(action, address)];
    }
    let target = || (Action::Write, instruction.operand(0));
    match instruction.called_intrinsic().as_deref() {
        Some("llvm.memset") => vec![target()],
        Some("llvm.memcpy" | "llvm.memmove") => {
            vec![(Action::Read, instruction.operand(1)), target()]
        }
        _ => Vec::new(),
    }
}
