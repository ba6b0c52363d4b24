//! The scalar executor: a fiber for each thread of a block, resumed warp by warp.

mod fiber;
mod warp;

pub use warp::lanes_of;

use crate::checker::Checker;
use crate::patience::Patience;
use crate::task::Claims;
use crate::workspace::{self, StackMemory};
use fiber::{Context, Fiber, Stop};
use hipparcos_container::WARP_SIZE;
use hipparcos_container::services::Services;
use hipparcos_device::Result;
use hipparcos_job::cpu_abi::{Facts, Launch, Request, RunThread, Thread};
use hipparcos_system::Mapping;
use std::sync::atomic::{AtomicU32, Ordering};
use warp::{Lanes, Warp};

/// Room on each stack for our own frames and a signal handler's.
const HOST_STACK_BYTES: usize = 64 << 10;
/// The least room for recursion. Only what is used takes up memory.
const RECURSION_BYTES: usize = 256 << 10;
/// Keeps the tops of the stacks in different cache sets.
const STACK_STAGGER_BYTES: usize = 5 * 64;

/// Its state is kept here, not in frames, since a fault abandons those.
#[derive(Default)]
pub struct Executor {
    fibers: Vec<Fiber>,
    /// One for each thread of a block; just one, which serves them in turn, if they never meet.
    contexts: Vec<Context>,
    warps: Vec<Warp>,
    stacks: Option<Mapping>,
    stack_stride: usize,
    /// How far a stack reaches below the limit that its thread knows.
    stack_reserve: usize,
    entry: Option<RunThread>,
    meets: bool,
    running: usize,
    /// Set while checked code runs.
    pub checker: Option<Box<Checker>>,
    /// A thread has run out of stack, which ends the launch.
    pub overflowed: bool,
}

impl Executor {
    pub fn prepare(
        &mut self,
        facts: &Facts,
        entry: RunThread,
        launch: Launch,
        shared: *mut u8,
    ) -> Result<()> {
        self.fibers.clear();
        (self.running, self.overflowed) = (0, false);
        let recursion = match facts.recursive {
            true => RECURSION_BYTES.max(4 * stack_limit(&launch)),
            false => 0,
        };
        self.stack_reserve = (facts.stack_bytes as usize + HOST_STACK_BYTES).next_multiple_of(4096);
        let above_limit = (facts.stack_bytes as usize + recursion).next_multiple_of(4096);
        self.stack_stride = self.stack_reserve + above_limit + 4096 + STACK_STAGGER_BYTES;
        (self.entry, self.meets) = (Some(entry), facts.meets);
        let count = if facts.meets { threads(&launch) } else { 1 };
        let stacks = workspace::at_least(&mut self.stacks, count * self.stack_stride)?;
        let checker =
            (self.checker.as_deref_mut()).map_or(std::ptr::null_mut(), std::ptr::from_mut);
        self.contexts.clear();
        self.contexts.extend((0..count).map(|number| {
            Context::new(
                Thread {
                    launch,
                    index: coordinates(number as u64, launch.block),
                    block_index: [0; 3],
                    lane: number as u32 % WARP_SIZE,
                    shared_bytes: facts.scratch_bytes as u32 + launch.dynamic_shared_bytes,
                    shared: shared as u64,
                    stack: (stacks.start + number * self.stack_stride + self.stack_reserve) as u64,
                    stack_bytes: (self.stack_stride - self.stack_reserve) as u64,
                    meet: fiber::meet,
                    check: fiber::check,
                },
                checker,
            )
        }));
        Ok(())
    }

    pub fn running_thread(&self) -> Option<&Thread> {
        (self.contexts.get(self.running)).map(|context| &context.thread)
    }

    pub fn run(&mut self, source: &mut Claims) {
        while let Some(blocks) = source.next() {
            for block in blocks {
                self.run_block(block, &Patience::new(source, *self.launch()));
                if self.overflowed {
                    return;
                }
            }
        }
    }

    pub fn run_block(&mut self, block: u64, patience: &Patience) {
        let block_index = coordinates(block, self.launch().grid);
        for context in &mut self.contexts {
            context.thread.block_index = block_index;
        }
        if let Some(checker) = &mut self.checker {
            checker.start_block(block);
        }
        match self.meets {
            true => self.run_together(patience),
            false => self.run_in_turn(),
        }
    }

    fn launch(&self) -> &Launch {
        &self.contexts[0].thread.launch
    }

    fn stack(&self, number: usize) -> StackMemory {
        let start = self.contexts[number].thread.stack as usize - self.stack_reserve;
        StackMemory(start..start + self.stack_stride)
    }

    /// Runs each thread to its end. One fiber does, unless a thread exits in mid-call.
    fn run_in_turn(&mut self) {
        let (launch, entry) = (*self.launch(), self.entry.expect("a prepared executor"));
        let (mut next, count) = (0, threads(&launch));
        while next < count {
            let stack = self.stack(0);
            let (context, next) = (self.contexts.as_mut_ptr(), &raw mut next);
            // SAFETY: the context and the counter outlive the fiber, and nothing else touches
            // them while it runs. The code was compiled for this launch.
            let mut fiber = unsafe {
                Fiber::new(stack, context, move || {
                    let mut index = coordinates(*next as u64, launch.block);
                    while *next < count {
                        (*context).thread.index = index;
                        (*context).thread.lane = *next as u32 % WARP_SIZE;
                        *next += 1;
                        entry(context.cast());
                        index = following(index, launch.block);
                    }
                })
            };
            if fiber.resume(0) {
                self.overflowed |= self.contexts[0].stop.get().request == Request::StackOverflow;
            }
        }
    }

    fn run_together(&mut self, patience: &Patience) {
        self.start_threads();
        loop {
            let mut warps = std::mem::take(&mut self.warps);
            for (number, warp) in warps.iter_mut().enumerate() {
                let first = number * WARP_SIZE as usize;
                warp.run(&mut WarpLanes(self, first));
            }
            self.warps = warps;
            if self.warps.iter().any(Warp::is_waiting) {
                let holds_lanes = self.warps.iter().any(Warp::holds_lanes);
                if self.overflowed || !patience.goes_on(holds_lanes) {
                    return;
                }
            } else if self.warps.iter().any(|warp| warp.at_barrier != 0) {
                let votes = self.warps.iter().map(Warp::barrier_votes).sum();
                (self.warps.iter_mut()).for_each(|warp| warp.leave_barrier(votes));
                self.checker
                    .iter_mut()
                    .for_each(|checker| checker.pass_barrier());
            } else {
                return;
            }
        }
    }

    fn start_threads(&mut self) {
        let entry = self.entry.expect("a prepared executor");
        self.fibers.clear();
        for number in 0..self.contexts.len() {
            let context = &raw const self.contexts[number];
            // SAFETY: the contexts do not move or change until the fibers are cleared, and the
            // code was compiled for this launch.
            let fiber =
                unsafe { Fiber::new(self.stack(number), context, move || entry(context.cast())) };
            self.fibers.push(fiber);
        }
        let warps = self.contexts.chunks(WARP_SIZE as usize);
        self.warps.clear();
        self.warps.extend(warps.map(|lanes| Warp::new(lanes.len())));
    }
}

/// The warp that starts at this thread.
struct WarpLanes<'a>(&'a mut Executor, usize);

impl Lanes for WarpLanes<'_> {
    #[inline]
    fn resume(&mut self, lane: usize, answer: u32) -> Stop {
        let (executor, number) = (&mut *self.0, self.1 + lane);
        executor.running = number;
        if !executor.fibers[number].resume(answer) {
            return Stop::END;
        }
        let stop = executor.contexts[number].stop.get();
        executor.overflowed |= stop.request == Request::StackOverflow;
        stop
    }

    fn met(&mut self, mask: u32, group: u32, alive: u32) {
        if let Some(checker) = &mut self.0.checker {
            let caller = &self.0.contexts[self.1 + group.trailing_zeros() as usize];
            checker.check_warp_call(&caller.thread, self.1, [mask, group, alive]);
        }
    }
}

fn threads(launch: &Launch) -> usize {
    launch.block.iter().product::<u32>() as usize
}

pub fn coordinates(number: u64, [width, height, _]: [u32; 3]) -> [u32; 3] {
    let (row, x) = (number / u64::from(width), number % u64::from(width));
    [x, row % u64::from(height), row / u64::from(height)].map(|index| index as u32)
}

fn following([x, y, z]: [u32; 3], [width, height, _]: [u32; 3]) -> [u32; 3] {
    match (x + 1 < width, y + 1 < height) {
        (true, _) => [x + 1, y, z],
        (false, true) => [0, y + 1, z],
        (false, false) => [0, 0, z + 1],
    }
}

fn status(launch: &Launch) -> Option<&AtomicU32> {
    let services = launch.services as *mut Services;
    // SAFETY: a launch's services block stays valid while it runs.
    (!services.is_null()).then(|| unsafe { AtomicU32::from_ptr(&raw mut (*services).status) })
}

pub fn has_failed(launch: &Launch) -> bool {
    status(launch).is_some_and(|status| status.load(Ordering::Relaxed) != 0)
}

pub fn stack_limit(launch: &Launch) -> usize {
    let services = launch.services as *const Services;
    if services.is_null() {
        return 0;
    }
    // SAFETY: a launch's services block stays valid while it runs, and this field does not change.
    unsafe { (*services).stack_bytes as usize }
}
