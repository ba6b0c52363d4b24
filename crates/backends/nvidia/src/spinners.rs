//! Keeps the loads that the program did not ask for away from kernels that spin.
//!
//! Loading a module may wait for the whole device, and hold up other threads' calls meanwhile. If a
//! kernel were waiting for one of those calls, neither would end.

use crate::context::Context;
use crate::driver::Handle;
use crate::kernel::General;
use crate::queue;
use hipparcos_device::{Error, Result};
use hipparcos_system::locks::{Mutex, rank};
use std::collections::HashSet;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

/// A kernel that has not ended by then is taken to be waiting for the host.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Spinners {
    /// Those in which a kernel with a waiting loop may still be running.
    streams: Mutex<HashSet<Handle>, rank::SpinnersTurn>,
    /// Of kernels that have so far run only as an earlier run's variant.
    unloaded: Mutex<Vec<Weak<General>>>,
}

impl Spinners {
    /// The program has launched this kernel, and so counts on any later launch needing no load.
    pub fn load_before_next(&self, general: &Arc<General>) {
        let mut unloaded = self.unloaded.lock();
        unloaded.retain(|other| other.strong_count() > 0);
        unloaded.push(Arc::downgrade(general));
    }

    pub fn forget(&self, stream: Handle) {
        self.streams.lock().remove(&stream);
    }
}

/// Launches a kernel that may spin.
pub fn launch(
    context: &Arc<Context>,
    stream: Handle,
    submit: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let unloaded = context.spinners.unloaded.replace(Vec::new());
    if !unloaded.is_empty() && without_spinners(context, || Ok(())).is_ok() {
        for general in unloaded.iter().filter_map(Weak::upgrade) {
            // A failure is left for the launch that needs the code.
            let _ = general.load();
        }
    }
    let mut streams = context.spinners.streams.lock();
    streams.insert(stream);
    submit()
}

/// Runs `load` once no such kernel runs, and lets none start meanwhile. Fails if one does not end.
pub fn without_spinners<T>(context: &Arc<Context>, load: impl FnOnce() -> Result<T>) -> Result<T> {
    let mut streams = context.spinners.streams.lock();
    let start = Instant::now();
    for stream in streams.iter() {
        let end = queue::signal(context, *stream, false)?;
        if !end.wait_for_at_most(PATIENCE.saturating_sub(start.elapsed()))? {
            return Err(Error::unsupported("a kernel that waits is still running"));
        }
    }
    streams.clear();
    load()
}
