//! Runs the blocks of a cluster in turns on one host thread, each on a fiber.
//!
//! A block's turn lasts until its threads wait. So no two blocks run at once, and atomics on shared
//! memory stay plain instructions though another block can reach it.

use crate::code::{Code, EntryPoint};
use crate::patience::{Patience, Turn};
use crate::scalar::{Executor, coordinates};
use crate::task::Claims;
use crate::workspace::{self, SLACK_BYTES, StackMemory};
use corosensei::{Coroutine, CoroutineResult};
use hipparcos_device::{Error, ErrorKind, MOST_CLUSTER_BLOCKS, Result};
use hipparcos_job::cpu_abi::{ClusterRecord, HAS_ENDED, Launch, Thread};
use hipparcos_system::Mapping;
use std::cell::UnsafeCell;

/// Its state is kept here, not in frames, since a fault abandons those.
#[derive(Default)]
pub struct Cluster {
    /// Those that have not ended, by rank.
    fibers: Vec<Option<Fiber>>,
    blocks: Vec<UnsafeCell<Block>>,
    scratch: Option<Mapping>,
    stacks: [Option<Mapping>; MOST_CLUSTER_BLOCKS as usize],
    running: usize,
    is_scalar: bool,
    /// A thread has run out of stack, which ends the launch.
    pub overflowed: bool,
}

struct Block {
    record: ClusterRecord,
    executor: Executor,
    scratch: *mut u8,
    stack: std::ops::Range<usize>,
}

struct Fiber(Coroutine<(), bool, (), StackMemory>);

impl Drop for Fiber {
    fn drop(&mut self) {
        // SAFETY: the frames hold nothing that must be dropped, and a kernel's cannot be unwound.
        unsafe { self.0.force_reset() };
    }
}

impl Cluster {
    pub fn prepare(
        &mut self,
        code: &Code,
        launch: Launch,
        sizes: [u32; 3],
        stack_bytes: usize,
    ) -> Result<()> {
        let count = sizes.iter().product::<u32>() as usize;
        let needed = code.facts.scratch_bytes as usize + launch.dynamic_shared_bytes as usize;
        let spacing = (needed + 2 * SLACK_BYTES).next_power_of_two();
        if count * spacing > i32::MAX as usize {
            let message = format!("a cluster of {} has too much private memory", code.name);
            return Err(Error::new(ErrorKind::OutOfResources, message));
        }
        let scratch = workspace::at_least(&mut self.scratch, count * spacing)?.start + SLACK_BYTES;
        let stacks = self.stacks[..count].iter_mut();
        let stacks = stacks.map(|kept| workspace::at_least(kept, stack_bytes + SLACK_BYTES));
        let stacks = stacks.collect::<Result<Vec<_>>>()?;
        self.fibers.clear();
        (self.running, self.overflowed) = (0, false);
        self.is_scalar = !code.facts.vectorised;
        let mut kept: Vec<_> = self
            .blocks
            .drain(..)
            .map(|it| it.into_inner().executor)
            .collect();
        self.blocks.extend((0..count).map(|rank| {
            UnsafeCell::new(Block {
                record: ClusterRecord {
                    sizes,
                    blocks: count as u32,
                    rank: rank as u32,
                    spacing: spacing.ilog2(),
                    completed: 0,
                    arrivals: [HAS_ENDED; _],
                },
                executor: kept.pop().unwrap_or_default(),
                scratch: (scratch + rank * spacing) as *mut u8,
                stack: stacks[rank].start..stacks[rank].end - SLACK_BYTES,
            })
        }));
        let EntryPoint::Thread(entry) = code.entry else {
            return Ok(());
        };
        self.blocks.iter_mut().try_for_each(|block| {
            let launch = with_record(launch, block.get());
            let block = block.get_mut();
            (block.executor).prepare(&code.facts, entry, launch, block.scratch)
        })
    }

    /// Where the running block's stack starts, and its running thread if it is not vectorised.
    pub fn running(&mut self) -> (u64, Option<&Thread>) {
        let block = self.blocks[self.running].get_mut();
        (
            block.stack.start as u64,
            block.executor.running_thread().filter(|_| self.is_scalar),
        )
    }

    /// The source's parts are the grid's clusters, x fastest.
    pub fn run(&mut self, entry: EntryPoint, launch: Launch, source: &mut Claims) {
        while let Some(numbers) = source.next() {
            for number in numbers {
                self.start(entry, launch, number);
                let has_ended = self.take_turns(&Patience::new(source, launch));
                self.fibers.clear();
                if !has_ended {
                    // The other claims must still be taken, as they count towards the launch's end.
                    return source.for_each(drop);
                }
            }
        }
    }

    fn start(&mut self, entry: EntryPoint, launch: Launch, number: u64) {
        let threads = launch.block.iter().product::<u32>() as usize;
        for cell in &mut self.blocks {
            let (place, block) = (cell.get(), cell.get_mut());
            block.record.completed = 0;
            block.record.arrivals[..threads].fill(0);
            let number = number_of_block(&block.record, launch.grid, number);
            // SAFETY: the blocks do not move until the fibers are cleared.
            let body =
                move |turn: &Turn, ()| unsafe { run_block(place, entry, launch, number, turn) };
            let fiber = Coroutine::with_stack(StackMemory(block.stack.clone()), body);
            self.fibers.push(Some(Fiber(fiber)));
        }
    }

    /// False if the launch has failed.
    fn take_turns(&mut self, patience: &Patience) -> bool {
        loop {
            let mut holds_lanes = false;
            for rank in 0..self.fibers.len() {
                holds_lanes |= self.give_turn(rank);
            }
            if self.overflowed || self.fibers.iter().all(Option::is_none) {
                return !self.overflowed;
            }
            if !self.complete_barrier() && !patience.looks_again(holds_lanes) {
                return false;
            }
        }
    }

    /// Returns whether the block holds lanes back as it waits.
    fn give_turn(&mut self, rank: usize) -> bool {
        let Some(fiber) = &mut self.fibers[rank] else {
            return false;
        };
        self.running = rank;
        if let CoroutineResult::Yield(holds_lanes) = fiber.0.resume(()) {
            return holds_lanes;
        }
        self.fibers[rank] = None;
        let block = self.blocks[rank].get_mut();
        block.record.arrivals.fill(HAS_ENDED);
        self.overflowed |= self.is_scalar && block.executor.overflowed;
        false
    }

    /// Returns whether the last thread has arrived since the last look.
    fn complete_barrier(&mut self) -> bool {
        // SAFETY: no fiber runs, and those that are suspended hold only raw pointers to records.
        let record = |block: &UnsafeCell<Block>| unsafe { &mut (*block.get()).record };
        let least = |block| {
            record(block)
                .arrivals
                .iter()
                .copied()
                .fold(HAS_ENDED, u32::min)
        };
        let completed = self.blocks.iter().map(least).fold(HAS_ENDED, u32::min);
        let renew = |block| std::mem::replace(&mut record(block).completed, completed);
        self.blocks.iter().map(renew).min() != Some(completed)
    }
}

fn with_record(launch: Launch, block: *mut Block) -> Launch {
    let cluster = block as u64 + std::mem::offset_of!(Block, record) as u64;
    Launch { cluster, ..launch }
}

/// Its place in the grid, x fastest.
fn number_of_block(record: &ClusterRecord, grid: [u32; 3], cluster: u64) -> u64 {
    let sizes = record.sizes;
    let outer = coordinates(cluster, [0, 1, 2].map(|axis| grid[axis] / sizes[axis]));
    let inner = coordinates(record.rank.into(), sizes);
    (0..3).rev().fold(0, |rows, axis| {
        rows * u64::from(grid[axis]) + u64::from(outer[axis] * sizes[axis] + inner[axis])
    })
}

/// # Safety
/// The block was prepared for this code and launch, and nothing else uses its executor meanwhile.
unsafe fn run_block(
    block: *mut Block,
    entry: EntryPoint,
    launch: Launch,
    number: u64,
    turn: &Turn,
) {
    let (launch, patience) = (with_record(launch, block), Patience::in_cluster(turn));
    // SAFETY: as the caller promises.
    unsafe {
        match entry {
            EntryPoint::Blocks(run) => {
                let stack_start = (*block).stack.start as u64;
                run(
                    &Launch {
                        stack_start,
                        ..launch
                    },
                    number,
                    1,
                    (*block).scratch,
                    patience.as_waiter(),
                )
            }
            EntryPoint::Thread(_) => (*block).executor.run_block(number, &patience),
        }
    }
}
