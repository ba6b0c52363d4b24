//! Tells the time to kernels on a device that has no clock: a thread writes it into their services
//! block, in host memory, for as long as they may run.

use crate::{Address, Code, Result, raw};
use hipparcos_container::services::Services;
use hipparcos_system as system;
use std::mem::offset_of;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

/// For a kernel that reads the time.
pub(crate) const FINE: Duration = Duration::from_micros(50);
/// For one that only watches for a stall.
pub(crate) const COARSE: Duration = Duration::from_millis(100);

/// Dropping it ends the thread, and waits for that.
pub(crate) struct Ticker {
    pub period: Duration,
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Ticker {
    /// The block must outlive the ticker.
    pub fn start(block: Address, kilohertz: u32, period: Duration) -> Result<Self> {
        let (stop, stopped) = mpsc::channel();
        tick(block, kilohertz);
        let thread = system::spawn_thread("hipparcos-clock", move || {
            while stopped.recv_timeout(period) == Err(RecvTimeoutError::Timeout) {
                tick(block, kilohertz);
            }
        });
        let explain = |why| Code::OperatingSystem.because(format!("cannot start a clock: {why}"));
        let thread = Some(thread.map_err(explain)?);
        Ok(Self {
            period,
            stop,
            thread,
        })
    }
}

fn tick(block: Address, kilohertz: u32) {
    let field = |offset| block + offset as u64;
    raw::publish(
        field(offset_of!(Services, nanoseconds)),
        system::nanoseconds_since_1970(),
    );
    raw::publish(
        field(offset_of!(Services, cycles)),
        system::cycles_at(kilohertz),
    );
}

impl Drop for Ticker {
    fn drop(&mut self) {
        // Either fails only if the thread has ended already.
        _ = self.stop.send(());
        _ = self.thread.take().map(JoinHandle::join);
    }
}
