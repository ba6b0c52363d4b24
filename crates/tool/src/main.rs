//! The `hipparcos` command. Each subcommand has a file.

mod ahead;
mod bundle;
mod cache;
mod check;
mod devices;
mod doctor;
mod inspect;
mod mach_o;
mod openmp;
mod precompile;
mod relink;
mod run;
mod trace;
mod watch;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use hipparcos_settings as settings;
use std::io::Write;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  hipparcos devices
  hipparcos doctor
  hipparcos c++ -O2 -fopenmp saxpy.cpp -o saxpy
  hipparcos inspect ./program --spirv kernels
  hipparcos run -- python script.py
  hipparcos check -- ./program 1024
  hipparcos trace -o timeline.json -- ./program 1024
  hipparcos precompile ./program --block 256
  hipparcos bundle ./program dist
  hipparcos cache clear
  source <(hipparcos completions bash)";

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
    /// Runs kernels with known answers on each device, and prints a report for a bug tracker
    Doctor(doctor::Options),
    /// Lists the kernels of an executable, object or library
    Inspect(inspect::Options),
    /// Runs clang as a C compiler that offloads OpenMP target regions, given -fopenmp
    Cc(openmp::Options),
    /// The same, for C++
    #[command(name = "c++")]
    Cpp(openmp::Options),
    /// Runs a command with Hipparcos standing in for CUDA, as for Numba or cudarc
    #[command(arg_required_else_help = true)]
    Run(run::Options),
    /// Runs a program on the CPU device, and reports its bad accesses, races and leaks
    Check(check::Options),
    /// Runs a program, prints where its time goes, and writes a timeline
    Trace(trace::Options),
    /// Fills the cache with a program's kernels, for the devices that HIPPARCOS_DEVICE picks
    Precompile(precompile::Options),
    /// Writes a folder in which a program runs without Hipparcos, clang or LLVM installed
    Bundle(bundle::Options),
    /// Shows or clears the cache of compiled kernels
    Cache(cache::Options),
    /// Prints a script that completes this command in a shell
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    run().unwrap_or_else(|error| hipparcos_driver::fail("hipparcos", &error))
}

fn run() -> Result<ExitCode> {
    let command = Arguments::parse().command;
    settings::check(&[settings::Topic::Compiling]).map_err(anyhow::Error::msg)?;
    match command {
        Command::Devices => devices::run()?,
        Command::Doctor(options) => return doctor::run(&options),
        Command::Inspect(options) => inspect::run(&options)?,
        Command::Cc(options) => openmp::run("gcc", &options)?,
        Command::Cpp(options) => openmp::run("g++", &options)?,
        Command::Run(options) => run::run(&options)?,
        Command::Check(options) => return check::run(&options),
        Command::Trace(options) => return trace::run(&options),
        Command::Precompile(options) => precompile::run(&options)?,
        Command::Bundle(options) => bundle::run(&options)?,
        Command::Cache(options) => cache::run(&options)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "hipparcos", &mut script);
            std::io::stdout().write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
