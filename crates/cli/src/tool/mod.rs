//! The `hipparcos` command. Each subcommand has a file.

mod inspect;

use anyhow::Result;
use clap::{Parser, Subcommand};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  hipparcos devices
  hipparcos inspect ./program --spirv kernels";

/// Looks at devices, and at programs built with hipcc or nvcc
#[derive(Parser)]
#[command(name = "hipparcos", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Lists the kernels of an executable, object or library
    Inspect(inspect::Options),
}

pub fn run() -> Result<ExitCode> {
    match Arguments::parse().command {
        Command::Inspect(options) => inspect::run(&options)?,
    }
    Ok(ExitCode::SUCCESS)
}
