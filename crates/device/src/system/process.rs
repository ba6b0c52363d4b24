//! Children and threads that leave the program that hosts us undisturbed.

use super::anonymous_file;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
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
    Exited(ExitStatus),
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
    let handle = process_handle(&child);
    loop {
        match child.try_wait() {
            Ok(Some(status)) => return Ending::Exited(status),
            Err(_) => return Ending::Unknown,
            Ok(None) if start.elapsed() > limit => {
                let _ = child.kill().and_then(|()| child.wait());
                return Ending::TimedOut;
            }
            Ok(None) => pause_for(handle.as_ref()),
        }
    }
}

/// A descriptor that becomes readable when the child ends. Old systems have none.
fn process_handle(child: &Child) -> Option<OwnedFd> {
    // SAFETY: the call takes a process number and flags, and any descriptor that it gives is new.
    unsafe {
        let descriptor = libc::syscall(libc::SYS_pidfd_open, child.id(), 0);
        (descriptor >= 0).then(|| OwnedFd::from_raw_fd(descriptor as i32))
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
