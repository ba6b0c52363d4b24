//! The memory in which one host thread runs blocks. It grows to what kernels need, and is kept.

use crate::cluster::Cluster;
use crate::scalar::Executor;
use corosensei::stack::{Stack, StackPointer};
use hipparcos_device::{Error, ErrorKind, Result};
use hipparcos_system::{self as system, Mapping};
use std::cell::Cell;
use std::ops::Range;

/// Lies on both sides of the scratch, since kernels get away with overrunning shared memory.
pub const SLACK_BYTES: usize = hipparcos_job::cpu_abi::SCRATCH_SLACK;
const MAIN_STACK_BYTES: usize = 16 << 20;
/// How much larger a gang's frames may be than those of one thread of a GPU.
const GANG_FACTOR: usize = 1024;
const LEAST_LIMIT: usize = 64 << 10;

#[derive(Default)]
pub struct Workspace {
    pub stack: Option<Mapping>,
    scratch: Option<Mapping>,
    pub executor: Executor,
    pub cluster: Cluster,
}

thread_local! {
    static KEPT: Cell<Option<Box<Workspace>>> = const { Cell::new(None) };
}

impl Workspace {
    /// A thread that is ending has lost its own, and gets a new one.
    pub fn with<T>(run: impl FnOnce(&mut Self) -> T) -> T {
        let mut workspace = KEPT.try_with(Cell::take).ok().flatten().unwrap_or_default();
        let result = run(&mut workspace);
        let _ = KEPT.try_with(|kept| kept.set(Some(workspace)));
        result
    }

    pub fn scratch(&mut self, bytes: usize) -> Result<*mut u8> {
        let range = at_least(&mut self.scratch, bytes + 2 * SLACK_BYTES)?;
        Ok((range.start + SLACK_BYTES) as *mut u8)
    }
}

/// The stack for vectorised code, whose frame may hold private memory for many lanes. Recursive
/// code comes with the program's limit for one thread's stack.
pub fn main_stack(
    kept: &mut Option<Mapping>,
    private_bytes: usize,
    limit: Option<usize>,
) -> Result<StackMemory> {
    let recursion = limit.map_or(0, |limit| GANG_FACTOR * limit.max(LEAST_LIMIT));
    let bytes = MAIN_STACK_BYTES + 128 * private_bytes + recursion;
    // A recursive function's private arrays need the slack that scratch memory has.
    at_least(kept, bytes).map(|range| StackMemory(range.start..range.end - SLACK_BYTES))
}

/// A range of this size or more, with a guard page below it.
pub fn at_least(kept: &mut Option<Mapping>, bytes: usize) -> Result<Range<usize>> {
    /// A multiple of the page size on every processor.
    const GUARD_BYTES: usize = 64 << 10;
    let mapping = match kept.take_if(|mapping| mapping.bytes() >= bytes + GUARD_BYTES) {
        Some(mapping) => mapping,
        None => Mapping::new(bytes.next_multiple_of(system::page_bytes()) + GUARD_BYTES)
            .and_then(|mapping| mapping.guard(0, GUARD_BYTES).map(|()| mapping))
            .inspect(Mapping::avoid_huge_pages)
            .map_err(|why| {
                let message = format!("cannot map {bytes} bytes to run a block: {why}");
                Error::new(ErrorKind::LaunchFailure, message)
            })?,
    };
    let mapping = kept.insert(mapping);
    Ok(mapping.address() + GUARD_BYTES..mapping.address() + mapping.bytes())
}

/// Memory of a workspace, with aligned ends, that serves as one fiber's stack.
pub struct StackMemory(pub Range<usize>);

// SAFETY: the range is mapped and used by one fiber. In place of a guard page for each scalar
// thread, its code has bounded frames and checks its recursion.
unsafe impl Stack for StackMemory {
    fn base(&self) -> StackPointer {
        StackPointer::new(self.0.end).expect("a mapped address")
    }

    fn limit(&self) -> StackPointer {
        StackPointer::new(self.0.start).expect("a mapped address")
    }
}
