//! Runs a process that may crash or hang, and says how it ended.

use anyhow::{Context, Result};
use std::io::{Read, Seek};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

const GLANCE: Duration = Duration::from_millis(5);
/// A process that is stuck in a GPU's driver may outlive its killing. It is then left behind.
const TIME_TO_DIE: Duration = Duration::from_secs(2);
/// How much of the end of a process's output is kept.
const MOST_BYTES: u64 = 64 << 10;

pub struct Ending {
    /// `None` if it ran past its limit.
    pub status: Option<ExitStatus>,
    /// Both of its streams.
    pub output: String,
    pub time: Duration,
}

impl Ending {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    pub fn describe(&self) -> String {
        match self.status {
            Some(status) => status.to_string(),
            None => format!("no end after {:.0} s", self.time.as_secs_f64()),
        }
    }
}

pub fn run(command: &mut Command, limit: Duration) -> Result<Ending> {
    // A pipe would stay open for as long as any process that the driver starts.
    let mut file = tempfile::tempfile().context("cannot create a temporary file")?;
    command
        .stdin(Stdio::null())
        .stdout(file.try_clone()?)
        .stderr(file.try_clone()?);
    let start = Instant::now();
    let child = command.spawn();
    let mut child =
        child.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let status = wait(&mut child, limit)?;
    let time = start.elapsed();
    if status.is_none() {
        child.kill()?;
        wait(&mut child, TIME_TO_DIE)?;
    }
    let mut bytes = Vec::new();
    let first = file.metadata()?.len().saturating_sub(MOST_BYTES);
    file.seek(std::io::SeekFrom::Start(first))?;
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    let output = String::from_utf8_lossy(&bytes).into();
    Ok(Ending {
        status,
        output,
        time,
    })
}

fn wait(child: &mut std::process::Child, limit: Duration) -> Result<Option<ExitStatus>> {
    let start = Instant::now();
    loop {
        let status = child.try_wait()?;
        if status.is_some() || start.elapsed() >= limit {
            return Ok(status);
        }
        std::thread::sleep(GLANCE);
    }
}
