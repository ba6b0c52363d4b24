//! Runs a program with one of the runtime's recorders on, for `check` and `trace`.

use anyhow::{Context, Result};
use hipparcos_driver::note;
use hipparcos_system as system;
use hipparcos_trace::records;
use serde::de::DeserializeOwned;
use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitCode, ExitStatus};

#[derive(clap::Args)]
pub struct Program {
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    words: Vec<OsString>,
}

impl Program {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }
}

/// Gives how the program ended, and what it wrote to the file that `setting` names.
pub fn run<T: DeserializeOwned>(
    command: &mut Command,
    setting: &str,
) -> Result<(ExitStatus, Vec<T>)> {
    let file = tempfile::NamedTempFile::new().context("cannot create a temporary file")?;
    // A program that hangs can be interrupted, and what it has recorded is still shown.
    system::outlive_interrupts();
    let status = command.env(setting, file.path()).status();
    let status =
        status.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    if status.code().is_none() {
        note!("hipparcos: the program was ended by {status}");
    }
    let records = records::read(file.path()).context("cannot read the program's records")?;
    Ok((status, records))
}

/// The program's own status, as a shell would give it.
pub fn exit_code(status: ExitStatus) -> ExitCode {
    let code = status.code().or(status.signal().map(|signal| 128 + signal));
    ExitCode::from(code.unwrap_or(1) as u8)
}
