//! Runs other programs, and names the one that fails.

use anyhow::{Context, Result, ensure};
use std::process::{Command, Stdio};

pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = (command.status()).with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

/// Returns what the command prints, without the last newline.
pub fn read(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {program}"))?;
    let status = output.status;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
}
