//! Threads, clocks and exit handlers that leave the program that hosts us undisturbed.

use crate::SignalMask;
use std::io;
use std::thread::JoinHandle;

/// Starts a thread that takes none of the program's signals, only those of its own faults.
pub fn spawn_thread<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    crate::thread_locals::avoid_loader_lock();
    let _mask = SignalMask::without_sent_signals();
    std::thread::Builder::new().name(name.into()).spawn(work)
}

/// The processors that this process may use, within its affinity mask and its container's quota.
pub fn available_processors() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// A clock that never goes back, and that all processes share.
pub fn monotonic_nanoseconds() -> u64 {
    let mut now = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: the call writes to `now`.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut now) };
    now.tv_sec as u64 * 1_000_000_000 + now.tv_nsec as u64
}

/// Calls `handler` when this process exits, but not when a child forked from it does.
pub fn at_exit(handler: fn()) {
    unsafe extern "C" {
        fn __cxa_atexit(
            run: extern "C" fn(*mut libc::c_void),
            argument: *mut libc::c_void,
            library: *const u8,
        ) -> libc::c_int;
        static __dso_handle: u8;
    }
    extern "C" fn run(registered: *mut libc::c_void) {
        // SAFETY: this is the box made below, and the handler runs once.
        let (process, handler) = *unsafe { Box::from_raw(registered.cast::<(u32, fn())>()) };
        if process == std::process::id() {
            handler();
        }
    }
    let registered = Box::into_raw(Box::new((std::process::id(), handler)));
    // SAFETY: the handler is tied to this library, so it runs before that is unloaded.
    unsafe { __cxa_atexit(run, registered.cast(), &raw const __dso_handle) };
}

/// Leaves the terminal's interrupt to the child that this process waits for.
pub fn outlive_interrupts() {
    extern "C" fn ignore(_signal: libc::c_int) {}
    // SAFETY: the handler does nothing. Unlike `SIG_IGN`, children do not inherit it.
    unsafe { libc::signal(libc::SIGINT, ignore as *const () as libc::sighandler_t) };
}
