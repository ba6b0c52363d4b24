//! Runs a program under a time limit.

use anyhow::{Context, Result, bail, ensure};
use std::fs::File;
use std::io::{Read, Seek};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::time::Duration;

const LINES_SHOWN: usize = 40;

pub struct Outcome {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn says(&self, text: &str) -> bool {
        self.stdout.contains(text) || self.stderr.contains(text)
    }

    pub fn success(self) -> Result<Self> {
        ensure!(self.status.success(), "{self}");
        Ok(self)
    }
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}", self.status)?;
        for text in [&self.stdout, &self.stderr] {
            let lines: Vec<_> = text.lines().collect();
            let hidden = LINES_SHOWN / 2..lines.len().saturating_sub(LINES_SHOWN / 2);
            for (number, line) in lines.iter().enumerate() {
                match hidden.contains(&number) {
                    false => write!(formatter, "\n{line}")?,
                    true if number == hidden.start => write!(formatter, "\n[...]")?,
                    true => {}
                }
            }
        }
        Ok(())
    }
}

pub fn run(command: &mut Command, limit: Duration) -> Result<Outcome> {
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(Stdio::null()).process_group(0);
    command
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    let program = command.get_program().display().to_string();
    let mut child = command
        .spawn()
        .with_context(|| format!("cannot run {program}"))?;
    let group = child.id() as libc::pid_t;
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait()));
    let in_time = receiver.recv_timeout(limit);
    let late = in_time.is_err();
    let status = in_time.or_else(|_| {
        // SAFETY: the call takes only numbers, and the group is the one made for this child.
        unsafe { libc::killpg(group, libc::SIGKILL) };
        receiver.recv()
    })??;
    let outcome = Outcome {
        status,
        stdout: content(stdout)?,
        stderr: content(stderr)?,
    };
    if late {
        bail!("no answer in {} seconds; {outcome}", limit.as_secs());
    }
    Ok(outcome)
}

fn content(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
