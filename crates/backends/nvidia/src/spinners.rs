//! Keeps the loads that the program did not ask for away from kernels that spin.
//!
//! Loading a module may wait for the whole device, and hold up other threads' calls meanwhile. If a
//! kernel were waiting for one of those calls, neither would end.

use crate::context::Context;
use crate::driver::Handle;
use crate::queue;
use hipparcos_device::{Error, Result};
use hipparcos_system::locks::{Mutex, rank};
use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A kernel that has not ended by then is taken to be waiting for the host.
const PATIENCE: Duration = Duration::from_secs(1);

/// The streams in which a kernel with a waiting loop may still be running.
#[derive(Default)]
pub struct Spinners(Mutex<HashSet<Handle>, rank::SpinnersTurn>);

impl Spinners {
    pub fn launch(&self, stream: Handle, launch: impl FnOnce() -> Result<()>) -> Result<()> {
        let mut streams = self.0.lock();
        streams.insert(stream);
        launch()
    }

    pub fn forget(&self, stream: Handle) {
        self.0.lock().remove(&stream);
    }
}

/// Runs `load` once no such kernel runs, and lets none start meanwhile. Fails if one does not end.
pub fn without_spinners<T>(context: &Arc<Context>, load: impl FnOnce() -> Result<T>) -> Result<T> {
    let mut streams = context.spinners.0.lock();
    let start = Instant::now();
    for stream in streams.iter() {
        let end = queue::signal(context, *stream, false)?;
        while !end.is_reached()? {
            if start.elapsed() > PATIENCE {
                return Err(Error::unsupported("a kernel that waits is still running"));
            }
            std::thread::sleep(start.elapsed() / 8);
        }
    }
    streams.clear();
    load()
}
