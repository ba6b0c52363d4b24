//! What the drivers and the `hipparcos` command both need of their own process.

use anyhow::{Context, Result};
use hipparcos_frontend::Prefix;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};

/// As `eprint!`, but the work goes on if nobody reads the messages.
#[macro_export]
macro_rules! note_part {
    ($($text:tt)*) => {
        drop(std::io::Write::write_fmt(&mut std::io::stderr(), format_args!($($text)*)))
    };
}

/// The same, for a whole line.
#[macro_export]
macro_rules! note {
    ($($text:tt)*) => {
        $crate::note_part!("{}\n", format_args!($($text)*))
    };
}

/// A failure that the program which met it has already explained.
#[derive(Debug)]
pub(crate) struct Reported;

impl std::fmt::Display for Reported {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("see the messages above")
    }
}

impl std::error::Error for Reported {}

/// Tells the user why the program of this `name` fails.
pub fn fail(name: &str, error: &anyhow::Error) -> ExitCode {
    if !error.is::<Reported>() {
        note!("{name}: error: {error:#}");
    }
    ExitCode::FAILURE
}

pub fn own_prefix() -> Result<Prefix> {
    let program = std::env::current_exe()?;
    Prefix::around(&program)
        .with_context(|| format!("{} is not in an installed tree", program.display()))
}

pub fn become_program(command: &mut Command) -> Result<()> {
    Err(command.exec()).with_context(|| format!("cannot run {}", command.get_program().display()))
}
