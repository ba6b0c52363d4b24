//! Runs our own programs, unseen by the program that hosts us.
//!
//! The host gets no `SIGCHLD` for one, and its `wait` does not find it. The child has a process
//! group of its own, which the terminal's signals miss, and is killed when the host ends.

use crate::os::{self, Keeper};
use crate::{SignalMask, anonymous_file};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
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
    /// It ended, and the host has collected its status. That cannot happen on Linux.
    Unknown,
    /// It ran out of time, and was killed.
    TimedOut,
}

/// Runs a command to its end, with the parts of `input` as its standard input.
///
/// The streams are files, since a pipe to a child that has died would send the program `SIGPIPE`.
pub fn run(command: &mut Command, input: &[&[u8]], limit: Duration) -> io::Result<Finished> {
    crate::locks::about_to_wait();
    let (mut source, output, log) = (anonymous_file()?, anonymous_file()?, anonymous_file()?);
    for part in input {
        source.write_all(part)?;
    }
    source.rewind()?;
    command.stdin(source).process_group(0);
    command.stdout(output.try_clone()?).stderr(log.try_clone()?);
    let ending = on_quiet_thread(|| os::in_keeper(|keeper| keep(keeper, command, limit)))?;
    Ok(Finished {
        ending: ending.map_err(io::Error::from_raw_os_error)?,
        output: read_from_start(output)?,
        log: String::from_utf8_lossy(&read_from_start(log)?).into_owned(),
    })
}

/// The caller waits in a way that lets its signal handlers run.
fn on_quiet_thread<T: Send>(work: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    crate::thread_locals::avoid_loader_lock();
    std::thread::scope(|scope| {
        let mask = SignalMask::without_sent_signals();
        let builder = std::thread::Builder::new().name("hipparcos-child".into());
        let thread = builder.spawn_scoped(scope, work)?;
        drop(mask);
        (thread.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Fails with the system's number for why the command did not start.
fn keep(keeper: &Keeper, command: &mut Command, limit: Duration) -> Result<Ending, i32> {
    let start = Instant::now();
    let number = |error: io::Error| error.raw_os_error().unwrap_or(libc::EINVAL);
    let mut child = command.spawn().map_err(number)?;
    keeper.child_has_started();
    loop {
        match child.try_wait() {
            Ok(Some(status)) => return Ok(Ending::of(status)),
            Ok(None) => {}
            Err(_) => return Ok(Ending::Unknown),
        }
        let left = limit.saturating_sub(start.elapsed());
        if left.is_zero() || !keeper.pause(left) {
            // SAFETY: the group is the child's, which has not been collected.
            unsafe { libc::killpg(child.id() as libc::pid_t, libc::SIGKILL) };
            let _ = child.wait();
            return Ok(Ending::TimedOut);
        }
    }
}

impl Ending {
    fn of(status: ExitStatus) -> Self {
        match status.signal() {
            Some(libc::SIGKILL | libc::SIGTERM | libc::SIGINT | libc::SIGHUP) => {
                Self::Killed(status)
            }
            _ => Self::Exited(status),
        }
    }
}

fn read_from_start(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
