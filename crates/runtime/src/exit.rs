//! What happens to queued work when the process exits.
//!
//! It gets time to finish, so that its output appears and no driver is taken down under it. But a
//! kernel may be waiting for something that will now never happen, so that time is limited.

use crate::stream::{self, Outlook};
use crate::{Context, process};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// For kernels with a loop that waits, and for other work.
const SHORT_PATIENCE: Duration = Duration::from_secs(2);
const LONG_PATIENCE: Duration = Duration::from_secs(8);
const PAUSE: Duration = Duration::from_micros(100);

/// Waits for the work queued so far. Returns what is known of any that has not ended.
pub fn finish_work<'a>(contexts: impl Iterator<Item = &'a Context>) -> Option<Outlook> {
    static START: OnceLock<Instant> = OnceLock::new();
    // Other threads may go on queueing, so the streams need never be idle.
    let mut ends: Vec<_> = contexts
        .flat_map(|context| context.streams.ends())
        .collect();
    loop {
        ends.retain(|(stream, end)| !stream.settle(end));
        let outlooks = ends.iter().map(|(stream, _)| stream.outlook());
        let outlook = outlooks.reduce(Outlook::with)?;
        let waited = START.get_or_init(Instant::now).elapsed();
        // A host function that calls `exit` holds up its own stream.
        if stream::in_host_function() || waited > patience(outlook) {
            return Some(outlook);
        }
        std::thread::sleep(PAUSE);
    }
}

fn patience(outlook: Outlook) -> Duration {
    match (outlook.may_spin, outlook.prints) {
        (true, false) => SHORT_PATIENCE,
        (false, true) if !outlook.is_held_back => Duration::MAX,
        _ => LONG_PATIENCE,
    }
}

/// `exit` drops the main thread's variables before it runs any exit handler.
struct MainThread;

impl Drop for MainThread {
    fn drop(&mut self) {
        // A driver that compiles in the background keeps adding handlers, which run before ours.
        let all = process::started_contexts().iter();
        if process::check_at_end().is_ok() {
            let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                let is_due = |context: &Context| context.device.compiles_in_background();
                if finish_work(all.filter(|context| is_due(context))).is_none() {
                    crate::openmp::end_variables(is_due);
                }
            }));
        }
    }
}

thread_local! {
    static MAIN_THREAD: MainThread = const { MainThread };
}

/// Does nothing on another thread, whose end cannot be told from the process's.
pub fn watch_main_thread() {
    if hipparcos_system::is_main_thread() {
        let _ = MAIN_THREAD.try_with(|_| ());
    }
}
