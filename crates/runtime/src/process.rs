//! The runtime's life in a process: its start on first use, `fork`, and exit.

use crate::{Code, Context, Result, exit, raw, select_devices, tell_user};
use hipparcos_device::Device;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

static CONTEXTS: OnceLock<Result<Vec<Context>>> = OnceLock::new();
static FORKED: AtomicBool = AtomicBool::new(false);
static CLOSED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static IS_STARTING: Cell<bool> = const { Cell::new(false) };
    static IS_IN_CALL: Cell<bool> = const { Cell::new(false) };
}

/// Runs one of the program's calls, which does not unwind.
#[inline]
pub fn in_call<T>(call: impl FnOnce() -> T) -> T {
    IS_IN_CALL.with(|is_in_call| {
        let before = is_in_call.replace(true);
        let outcome = call();
        is_in_call.set(before);
        outcome
    })
}

/// As [`check`], for a thread that is ending. If it is inside a call, a signal's handler has called
/// `exit`. That call will never release its locks or finish its part of a kernel, so all is closed.
pub(crate) fn check_at_end() -> Result<()> {
    if IS_IN_CALL.get() {
        hipparcos_system::locks::abandon_held();
        CLOSED.store(true, Ordering::Relaxed);
    }
    check()
}

/// The offered devices. The first call opens their drivers.
pub fn contexts() -> Result<&'static [Context]> {
    // Where a program needs the runtime itself and no front, a driver's calls to NVIDIA's bind to ours.
    if CONTEXTS.get().is_none() && IS_STARTING.get() {
        return Err(Code::NoDevice.because("a driver that we are opening has called us"));
    }
    CONTEXTS
        .get_or_init(|| start(select_devices))
        .as_deref()
        .map_err(Clone::clone)
}

/// The offered devices, if any call has needed them yet.
pub fn started_contexts() -> &'static [Context] {
    let started = CONTEXTS.get().and_then(|contexts| contexts.as_deref().ok());
    started.unwrap_or_default()
}

pub fn context(ordinal: i32) -> Result<&'static Context> {
    let found = contexts()?.get(ordinal as usize);
    found.ok_or_else(|| Code::InvalidDevice.because("no device has this number"))
}

/// Offers only this device, unless devices are offered already.
pub(crate) fn start_with(device: Arc<dyn Device>) {
    CONTEXTS.get_or_init(|| start(|| Ok(vec![device])));
}

fn start(
    select: impl FnOnce() -> std::result::Result<Vec<Arc<dyn Device>>, String>,
) -> Result<Vec<Context>> {
    hipparcos_system::log::init();
    IS_STARTING.set(true);
    raw::in_forked_child(forked);
    let devices = select().map_err(|message| {
        tell_user(&message);
        Code::NoDevice.because(message)
    })?;
    raw::at_exit(exiting);
    exit::watch_main_thread();
    let numbered = devices.into_iter().zip(0..);
    Ok(numbered
        .map(|(device, ordinal)| Context::new(device, ordinal))
        .collect())
}

/// Fails where no driver may be called: in a forked child, and late in the process's exit.
#[inline]
pub fn check() -> Result<()> {
    if FORKED.load(Ordering::Relaxed) {
        return Err(Code::NotInitialized.because("a forked child cannot use its parent's devices"));
    }
    if CLOSED.load(Ordering::Relaxed) {
        return Err(Code::Deinitialized.because("the process is exiting"));
    }
    Ok(())
}

/// The parent's threads do not exist in the child, and its locks may be held for ever.
extern "C" fn forked() {
    FORKED.store(true, Ordering::Relaxed);
}

/// Lets queued work finish before the drivers' own exit handlers, which are older, take them down.
extern "C" fn exiting() {
    if check_at_end().is_err() {
        return;
    }
    let contexts = started_contexts();
    let remaining = catch_unwind(AssertUnwindSafe(|| exit::finish_work(contexts.iter())));
    if matches!(remaining, Ok(Some(outlook)) if outlook.prints) {
        tell_user(&"the program exits while kernels run, so what they have printed is lost");
    }
    // Later handlers must not wait for work that is still running.
    let has_ended = matches!(remaining, Ok(None));
    let has_driver = |context: &Context| !context.info().abilities.outlives_exit;
    if has_ended {
        let can_launch =
            |context: &Context| has_driver(context) && !context.device.compiles_in_background();
        let _ = catch_unwind(|| crate::openmp::end_variables(can_launch));
    }
    CLOSED.store(
        !has_ended || contexts.iter().any(has_driver),
        Ordering::Relaxed,
    );
}
