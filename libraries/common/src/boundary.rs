//! What every call passes through: the log, the stop for panics, and the word about what is not built.

use crate::{Dialect, Error, Result, Status, Type};
use hipparcos_system::locks::Mutex;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy)]
pub struct Call {
    pub name: &'static str,
    pub dialect: Dialect,
    /// The type that a letter of the name gives, if it has one.
    pub kind: Type,
    /// The type of its sizes.
    pub index: Type,
}

static IS_FORKED: AtomicBool = AtomicBool::new(false);

pub fn run<T>(call: &Call, body: &dyn Fn() -> Result<T>) -> Result<T> {
    static START: Once = Once::new();
    START.call_once(start);
    // A lock may be held by a thread that the fork left behind.
    let is_whole = !IS_FORKED.load(Ordering::Relaxed);
    Status::NotInitialised.unless(is_whole, "the process is a forked child")?;
    let panicked = |_| Err(Status::Internal.because("the library panicked"));
    let outcome = catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(panicked);
    outcome.inspect_err(|error| report(call.name, error))
}

pub fn not_built<T>() -> Result<T> {
    Err(Status::NotSupported.because(""))
}

fn start() {
    extern "C" fn note_fork() {
        IS_FORKED.store(true, Ordering::Relaxed);
    }
    hipparcos_system::log::init();
    // SAFETY: the handler only stores a flag, and the library is never unloaded.
    unsafe { libc::pthread_atfork(None, None, Some(note_fork)) };
}

/// What is not supported is said once on stderr, since many programs check no status.
fn report(name: &'static str, error: &Error) {
    static TOLD: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    log::warn!("{name}: {:?}: {}", error.status, error.why);
    let mut told = TOLD.lock();
    if error.status == Status::NotSupported && !told.contains(&name) {
        told.push(name);
        let separator = if error.why.is_empty() { "" } else { ": " };
        let line = format!(
            "hipparcos: {name} is not supported{separator}{}\n",
            error.why
        );
        // A closed stderr is no reason to fail.
        let _ = std::io::stderr().write_all(line.as_bytes());
    }
}
