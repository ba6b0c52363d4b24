//! Knows the short launches that cannot fault.
//!
//! Before a kernel runs, two system calls make sure that its fault would reach our handler, and
//! they take as long as a short launch. But a kernel whose addresses depend only on its launch
//! cannot fault in one that it has got through before, unless memory has been taken away since.

use hipparcos_job::cpu_abi::Launch;
use hipparcos_system::locks::Mutex;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};

/// Enough for a loop that passes its data round a few buffers.
const REMEMBERED: usize = 4;

static EPOCH: AtomicU64 = AtomicU64::new(0);

/// Comes with anything that may unmap or protect memory.
pub fn forget_all() {
    EPOCH.fetch_add(1, Ordering::AcqRel);
}

/// Changes with each such call.
pub fn epoch() -> u64 {
    EPOCH.load(Ordering::Acquire)
}

/// The latest launches that one kernel has got through, each with the epoch in which it began.
#[derive(Default)]
pub struct Repeats(Mutex<VecDeque<(u64, Launch, Vec<u8>)>>);

impl Repeats {
    pub fn contains(&self, epoch: u64, shape: &Launch, arguments: &[u8]) -> bool {
        let known = self.0.lock();
        (known.iter())
            .any(|(then, other, bytes)| *then == epoch && bytes == arguments && other == shape)
    }

    pub fn add(&self, epoch: u64, shape: &Launch, arguments: &[u8]) {
        let mut known = self.0.lock();
        let oldest = (known.len() == REMEMBERED).then(|| known.pop_back());
        let mut bytes = oldest
            .flatten()
            .map_or_else(Vec::new, |(_, _, bytes)| bytes);
        arguments.clone_into(&mut bytes);
        known.push_front((epoch, *shape, bytes));
    }
}
