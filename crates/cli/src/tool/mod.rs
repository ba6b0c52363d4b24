//! The `hipparcos` command. Each subcommand has a file.

mod devices;
mod inspect;

use crate::openmp;
use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  hipparcos devices
  hipparcos c++ -O2 -fopenmp saxpy.cpp -o saxpy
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
    /// Lists devices, and says why a driver that is installed gives none
    Devices,
    /// Lists the kernels of an executable, object or library
    Inspect(inspect::Options),
    /// Runs clang as a C compiler that offloads OpenMP target regions, given -fopenmp
    Cc(openmp::Options),
    /// The same, for C++
    #[command(name = "c++")]
    Cpp(openmp::Options),
    /// Prints a script that completes this command in a shell
    Completions { shell: clap_complete::Shell },
}

pub fn run() -> Result<ExitCode> {
    match Arguments::parse().command {
        Command::Devices => devices::run()?,
        Command::Inspect(options) => inspect::run(&options)?,
        Command::Cc(options) => openmp::run("gcc", &options)?,
        Command::Cpp(options) => openmp::run("g++", &options)?,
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
