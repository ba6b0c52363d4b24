//! Children and threads that leave the program that hosts us undisturbed.

use super::{anonymous_file, os};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

pub struct Finished {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub log: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    /// It ended by itself, which includes a crash.
    Exited(ExitStatus),
    /// Someone else ended it, such as the system for want of memory.
    Killed(ExitStatus),
    /// It ended, but the program ignores `SIGCHLD` or has collected the status itself.
    Unknown,
    /// It ran out of time, and was killed.
    TimedOut,
}

/// Runs a command to its end, with the parts of `input` as its standard input.
///
/// The streams are files, since a pipe to a child that has died would send the program `SIGPIPE`.
pub fn run(command: &mut Command, input: &[&[u8]], limit: Duration) -> io::Result<Finished> {
    let (mut source, output, log) = (anonymous_file()?, anonymous_file()?, anonymous_file()?);
    for part in input {
        source.write_all(part)?;
    }
    source.rewind()?;
    command.stdin(source);
    command.stdout(output.try_clone()?).stderr(log.try_clone()?);
    let ending = wait(command.spawn()?, limit);
    Ok(Finished {
        ending,
        output: read_from_start(output)?,
        log: String::from_utf8_lossy(&read_from_start(log)?).into_owned(),
    })
}

fn read_from_start(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn wait(mut child: Child, limit: Duration) -> Ending {
    let start = Instant::now();
    let handle = os::process_handle(child.id());
    loop {
        match child.try_wait() {
            Ok(Some(status)) => {
                return match status.signal() {
                    Some(libc::SIGKILL | libc::SIGTERM | libc::SIGINT | libc::SIGHUP) => {
                        Ending::Killed(status)
                    }
                    _ => Ending::Exited(status),
                };
            }
            Err(_) => return Ending::Unknown,
            Ok(None) if start.elapsed() > limit => {
                let _ = child.kill().and_then(|()| child.wait());
                return Ending::TimedOut;
            }
            Ok(None) => pause_for(handle.as_ref()),
        }
    }
}

fn pause_for(process: Option<&OwnedFd>) {
    let mut request = libc::pollfd {
        fd: process.map_or(-1, AsRawFd::as_raw_fd),
        events: libc::POLLIN,
        revents: 0,
    };
    let milliseconds = if process.is_some() { 100 } else { 2 };
    // SAFETY: there is one request, and `poll` ignores a negative descriptor.
    unsafe { libc::poll(&mut request, 1, milliseconds) };
}

/// Starts a thread that takes none of the program's signals, only those of its own faults.
pub fn spawn_thread<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    use libc::{SIGBUS, SIGFPE, SIGILL, SIGPROF, SIGSEGV, SIGTRAP};
    // SAFETY: both sets are filled before they are read, and this thread's mask is put back.
    unsafe {
        let (mut blocked, mut previous) = (std::mem::zeroed(), std::mem::zeroed());
        libc::sigfillset(&mut blocked);
        for signal in [SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGPROF] {
            libc::sigdelset(&mut blocked, signal);
        }
        libc::pthread_sigmask(libc::SIG_SETMASK, &blocked, &mut previous);
        let thread = std::thread::Builder::new().name(name.into()).spawn(work);
        libc::pthread_sigmask(libc::SIG_SETMASK, &previous, std::ptr::null_mut());
        thread
    }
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
