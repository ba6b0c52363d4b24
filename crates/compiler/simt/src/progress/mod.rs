//! Proves that a loop does not wait for another thread. Every other loop is a *wait*, and must let
//! the other threads run.
//!
//! ```text
//! for (int i = 0; i < n; ++i) atomicAdd(sum, in[i]);    // its exit depends on no poll
//! do seen = old; while ((old = atomicCAS(p, seen, 2 * seen)) != seen);  // alone, it ends
//! while (atomicAdd(lock, 1) != 0);                      // a wait
//! for (int tries = 0; tries < 100 && !*flag; ++tries);  // a wait
//! ```
//!
//! A *poll* is a read that can see what another thread writes meanwhile without a race: a volatile
//! or atomic one, or any read in a loop that has a fence or a `__syncwarp`. A reading of a clock is
//! one too: threads that pause must do so side by side.

mod dependence;
mod retry;
pub mod starvation;

pub use retry::only_retries;

use crate::Structure;
use crate::memory::{self, Access, Action, Escapes, Places, with_callees};
use dependence::{Dependence, Input};
use hipparcos_ir::Primitive;
use hipparcos_llvm::{AtomicOperation, Opcode, Value};
use std::collections::HashSet;

/// What is known of a wait. This chooses only how often it gives way, and whether it is watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// It polls fixed places, and only a change there can end it.
    Spin,
    /// Only what its polls read can end it, but they move on, as round a ring or along a list.
    Search,
    /// Its exit also depends on what it counts or sums, as with a limit on its tries.
    Tally,
    /// Its own polls may end it, as with a counter of work or a clock.
    Work,
}

/// A loop that may wait.
pub struct Finding {
    pub wait: Wait,
    /// Those on which its exit depends.
    pub polls: Vec<Value>,
}

/// The function's waits, with their loops' numbers.
pub fn waits(structure: &Structure, escapes: Escapes) -> Vec<(usize, Finding)> {
    let numbers = 0..structure.loops.all.len();
    let wait = |number| Some((number, classify(structure, escapes, number)?));
    numbers.filter_map(wait).collect()
}

/// Whether a loop around this instruction could have a poll by it.
pub fn may_poll(instruction: Value) -> bool {
    is_racing_read(instruction) || renews_reads(instruction) || reads_clock(&instruction)
}

fn reads_clock(instruction: &Value) -> bool {
    Primitive::called_by(*instruction).is_some_and(Primitive::reads_time)
}

fn is_racing_read(instruction: Value) -> bool {
    memory::is_racing(instruction) && is_common_read(instruction)
}

/// Whether this reads memory that another thread could write, and uses what it reads.
fn is_common_read(instruction: Value) -> bool {
    let is_common = |access: &Access| {
        access.action != Action::Write && !Places::of(access.pointer).is_only(Places::PRIVATE)
    };
    (instruction.is_used() || memory::is_transfer(instruction))
        && Access::all_of(instruction).iter().any(is_common)
        && instruction.metadata("invariant.load").is_none()
}

fn renews_reads(instruction: Value) -> bool {
    let orders = instruction.is(Opcode::Fence)
        || instruction.is_atomic() && instruction.ordering() != hipparcos_llvm::Ordering::Relaxed;
    orders
        || matches!(
            Primitive::called_by(instruction),
            Some(Primitive::SyncWarp | Primitive::Yield)
        )
}

fn polls_in(body: &[Value]) -> HashSet<Value> {
    let parts: Vec<_> = body.iter().copied().map(with_callees).collect();
    let is_poll = match parts.iter().flatten().copied().any(renews_reads) {
        true => is_common_read,
        false => is_racing_read,
    };
    let polling = body
        .iter()
        .zip(parts)
        .filter(|(_, parts)| parts.iter().copied().any(is_poll) || parts.iter().any(reads_clock));
    polling.map(|(instruction, _)| *instruction).collect()
}

/// What kind of wait the loop is, if any.
pub fn classify(structure: &Structure, escapes: Escapes, number: usize) -> Option<Finding> {
    let blocks = structure.loops.all[number].blocks.iter();
    let body: Vec<_> = blocks
        .flat_map(|block| structure.flow.blocks[*block].instructions())
        .collect();
    let mut polls = polls_in(&body);
    if polls.is_empty() || only_retries(structure, number) {
        return None;
    }
    let dependence = Dependence::of(structure, escapes, number, &body);
    let deciding = dependence.of_exits(|instruction| dependence.inputs(instruction));
    polls.retain(|poll| deciding.all.contains(poll));
    let is_shared =
        |poll: &Value| (poll.address()).is_some_and(|it| Places::of(it).is_only(Places::SHARED));
    let is_within_block = !escapes.to_other_blocks && polls.iter().all(is_shared);
    if polls.is_empty() || is_within_block && always_meets_block(structure, number) {
        return None;
    }
    let own_inputs = |instruction: Value| match polls.contains(&instruction) {
        true => (dependence.writers(instruction))
            .filter(|it| !polls.contains(it))
            .map(Input::Value)
            .collect(),
        false => dependence.inputs(instruction),
    };
    let own = dependence.of_exits(own_inputs);
    let moves = |poll: &Value| (poll.address()).is_none_or(|it| structure.is_in_loop(it, number));
    let wait = match () {
        _ if own.all.iter().any(reads_clock) || polls.iter().any(may_advance) => Wait::Work,
        _ if own.has_cycle => Wait::Tally,
        _ if polls.iter().any(moves) => Wait::Search,
        _ => Wait::Spin,
    };
    let polls = body
        .iter()
        .copied()
        .filter(|it| polls.contains(it))
        .collect();
    Some(Finding { wait, polls })
}

/// Then all the threads that could write shared memory run between two iterations.
fn always_meets_block(structure: &Structure, number: usize) -> bool {
    let has_barrier = |block: usize| !structure.calls_in(block, Primitive::is_barrier).is_empty();
    let mut blocks = structure.loops.all[number].blocks.iter();
    blocks.any(|block| structure.is_in_every_iteration(*block, number) && has_barrier(*block))
}

/// Whether a poll that is repeated may read something new each time, though no other thread acts.
fn may_advance(poll: &Value) -> bool {
    use AtomicOperation::*;
    match poll.opcode() {
        Some(Opcode::Load | Opcode::CmpXchg) => false,
        Some(Opcode::AtomicRmw) => match poll.atomic_operation() {
            Exchange | And | Or | Max | Min | UMax | UMin => false,
            Add | Sub | Xor | FAdd => !poll.operand(1).is_zero(),
            _ => true,
        },
        _ if memory::has_body(*poll) => {
            let parts = with_callees(*poll);
            let mut racing = parts.iter().filter(|it| memory::is_racing(**it));
            parts.iter().any(reads_clock) || racing.any(may_advance)
        }
        Some(Opcode::Store) => false,
        _ => true,
    }
}
