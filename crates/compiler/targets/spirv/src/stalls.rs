//! Ends a launch whose running blocks wait for blocks that the driver will not start before they end.
//!
//! The services block counts the launch's blocks that have started, and returns to zero with the
//! last. A thread in a wait that only others can end looks at that count now and then. If it stays
//! the same for long, and is not zero, the launch fails. So it does if the count is zero, and other
//! work is queued behind the launch. The host tells the time where it can.
//!
//! The thread then ends by a call, which stays one until [`execution`](crate::execution) has seen where threads part.

use crate::edit::after_allocas;
use crate::emit::{Emit, Term, Variable};
use crate::indices;
use crate::pipeline::State;
use hipparcos_container::services::{Failure, Services};
use hipparcos_ir::{Primitive, Result, fail, kernel_function, normalise_flow};
use hipparcos_job::spirv::Quirk;
use hipparcos_llvm::{AtomicOperation, Module, Ordering, Type, Value};
use hipparcos_simt::Structure;
use hipparcos_simt::memory::Escapes;
use hipparcos_simt::progress::{self, Wait};
use std::collections::BTreeSet;
use std::mem::offset_of;

const YIELDS_PER_LOOK: u64 = 1024;
/// A stall lasts at least this long, if the host tells the time.
const LEAST_NANOSECONDS: u64 = 2_000_000_000;
/// A loop that also counts may be doing work, so it gets longer.
const LEAST_NANOSECONDS_OF_TALLY: u64 = 10_000_000_000;
/// A CPU driver takes time for every thread of a block at each yield. This many looks, times the
/// threads, take it up to a second or two.
const LONGEST_STALL: u64 = 1 << 17;
/// A block counts as having at least and at most this many threads.
const THREADS: [u64; 2] = [64, 256];

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let needs = state.kernel.needs;
    // Some GPUs get a cooperative grid as an ordinary one, with no promise to run it all at once.
    let may_stall = state.works_around(Quirk::HoldsFewBlocks) || needs.grid_barrier;
    if !needs.progress || !needs.services || !may_stall {
        return Ok(());
    }
    normalise_flow(module)?;
    let kernel = kernel_function(module)?;
    let structure = Structure::of(kernel);
    let (escapes, yields) = (Escapes::of(module), Primitive::Yield.calls(module));
    let blocks = yields.into_iter().filter_map(|call| structure.home(call));
    let loops = BTreeSet::from_iter(blocks.filter_map(|block| structure.loops.innermost(block)));
    let classify = |number| {
        Some((
            number,
            progress::classify(&structure, escapes, number)?.wait,
        ))
    };
    let waits: Vec<_> = loops.into_iter().filter_map(classify).collect();
    let watches: Vec<_> = (waits.into_iter().filter(|(_, wait)| *wait != Wait::Work))
        .map(|(number, wait)| Watch::of(&structure, number, wait == Wait::Tally))
        .collect();
    watches.iter().for_each(Watch::look_at_yields);
    if !watches.is_empty() {
        count_started_block(&Emit::before(after_allocas(kernel)));
    }
    Ok(())
}

fn field(emit: &Emit, offset: usize) -> Term<'_> {
    emit.term(Primitive::Services.call(emit, &[]))
        .at(offset as u64)
}

fn read(emit: &Emit, offset: usize) -> Term<'_> {
    let word = field(emit, offset).load(Type::i32());
    word.value.set_ordering(Ordering::Relaxed);
    word
}

fn count_started_block(emit: &Emit) {
    let update = |operation, number| {
        let counter = field(emit, offset_of!(Services, started_blocks)).value;
        emit.term(emit.atomic_rmw(
            operation,
            counter,
            Value::i32(number),
            Ordering::Relaxed,
            "device",
        ))
    };
    emit.when(indices::thread_number(emit).eq(0), || {
        let is_last = (update(AtomicOperation::Add, 1) + 1).eq(indices::block_count(emit));
        emit.when(is_last, || _ = update(AtomicOperation::Exchange, 0));
    });
}

/// What a thread remembers during one wait.
struct Watch {
    yields: Vec<Value>,
    yield_count: Variable,
    started_blocks: Variable,
    stall: Variable,
    /// The time at which the count last changed.
    since: Variable,
    /// Its iterations may be long, so it looks at each yield, and goes by the time alone.
    is_tally: bool,
}

impl Watch {
    fn of(structure: &Structure, number: usize, is_tally: bool) -> Self {
        let around = &structure.loops.all[number];
        let own = (around.blocks.iter())
            .filter(|block| structure.loops.innermost(**block) == Some(number));
        let yields = own.flat_map(|block| structure.calls_in(*block, |it| it == Primitive::Yield));
        let emit = Emit::at_end(structure.preheader(number));
        let word = || emit.variable(emit.number(Type::i32(), 0));
        Self {
            yields: yields.collect(),
            is_tally,
            yield_count: word(),
            // No count is this, so the first look starts the time.
            started_blocks: emit.variable(emit.number(Type::i32(), u32::MAX.into())),
            stall: word(),
            since: emit.variable(emit.number(Type::i64(), 0)),
        }
    }

    fn look_at_yields(&self) {
        for &call in &self.yields {
            let emit = Emit::before(call);
            let count = emit.get(self.yield_count) + 1;
            emit.set(self.yield_count, count);
            let period = if self.is_tally { 1 } else { YIELDS_PER_LOOK };
            emit.when((count & (period - 1)).eq(0), || self.look(&emit));
        }
    }

    fn look(&self, emit: &Emit) {
        // What this thread waits for may have failed, and so never come.
        let has_failed = read(emit, offset_of!(Services, status)).ne(0);
        emit.when(has_failed, || _ = Primitive::Exit.call(emit, &[]));
        let started = read(emit, offset_of!(Services, started_blocks));
        let holds_up_work = read(emit, offset_of!(Services, holds_up_work));
        let is_stalled =
            (started | holds_up_work).ne(0) & started.eq(emit.get(self.started_blocks));
        let (threads, [least, most]) = (indices::thread_count(emit), THREADS);
        let weight = threads
            .unless(threads.below(least), least)
            .unless(threads.above(most), most);
        let stall = (emit.get(self.stall) + weight).only_if(is_stalled, 0);
        emit.set(self.started_blocks, started);
        emit.set(self.stall, stall);
        let now = field(emit, offset_of!(Services, nanoseconds)).load(Type::i64());
        now.value.set_alignment(8);
        now.value.set_volatile(true);
        let since = now.unless(is_stalled, emit.get(self.since));
        emit.set(self.since, since);
        let is_late = match self.is_tally {
            true => stall.above(2 * most) & now.above(since + LEAST_NANOSECONDS_OF_TALLY),
            false => {
                stall.above(LONGEST_STALL) & (now.eq(0) | now.above(since + LEAST_NANOSECONDS))
            }
        };
        emit.when(is_late, || fail(emit, Failure::NoProgress));
    }
}
