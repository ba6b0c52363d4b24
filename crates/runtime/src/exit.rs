//! What happens to queued work when the process exits.
//!
//! It gets time to finish, so that its output appears and no driver is taken down under it. But a
//! kernel may be waiting for something that will now never happen, so that time is limited.

use crate::stream::{self, Outlook};
use crate::{Context, process, tell_user};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// For kernels with a loop that waits, and for other work.
const SHORT_PATIENCE: Duration = Duration::from_secs(2);
const LONG_PATIENCE: Duration = Duration::from_secs(8);
const PAUSE: Duration = Duration::from_micros(100);

/// Waits for the devices' work. Returns whether all of it has ended.
pub fn finish_work<'a>(contexts: impl Iterator<Item = &'a Context> + Clone) -> bool {
    static START: OnceLock<Instant> = OnceLock::new();
    loop {
        let outlooks = contexts.clone().map(|context| context.streams.outlook());
        let Some(outlook) = outlooks.flatten().reduce(Outlook::with) else {
            // This prints their output. Nobody is left to hear of a failure.
            contexts.for_each(|context| drop(context.wait_for_streams()));
            return true;
        };
        // A host function that calls `exit` holds up its own stream.
        if stream::in_host_function()
            || START.get_or_init(Instant::now).elapsed() > patience(outlook)
        {
            return false;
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

/// For work that the exit gives up on.
pub fn report_lost_output(contexts: &[Context]) {
    contexts
        .iter()
        .for_each(|context| context.services.collect(context));
    let mut outlooks = contexts
        .iter()
        .filter_map(|context| context.streams.outlook());
    if outlooks.any(|outlook| outlook.prints) && !stream::in_host_function() {
        tell_user(&"the program exits while kernels run, so what they have printed is lost");
    }
}

/// `exit` drops the main thread's variables before it runs any exit handler.
struct MainThread;

impl Drop for MainThread {
    fn drop(&mut self) {
        // A driver that compiles in the background keeps adding handlers, which run before ours.
        let all = process::started_contexts().iter();
        if process::check().is_ok() {
            let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                finish_work(all.filter(|context| context.device.compiles_in_background()))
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
