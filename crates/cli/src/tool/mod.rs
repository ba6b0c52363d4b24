//! The `hipparcos` command. Each subcommand has a file.

mod inspect;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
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
    /// Prints a script that completes this command in a shell
    Completions { shell: clap_complete::Shell },
}

pub fn run() -> Result<ExitCode> {
    match Arguments::parse().command {
        Command::Inspect(options) => inspect::run(&options)?,
        Command::Completions { shell } => {
            clap_complete::generate(
                shell,
                &mut Arguments::command(),
                "hipparcos",
                &mut std::io::stdout(),
            );
        }
    }
    Ok(ExitCode::SUCCESS)
}
