//! The project's own commands, which `./x` runs.

#![forbid(unsafe_code)]

mod bench;
mod build;
mod carried_llvm;
mod conda;
mod cross;
mod debian;
mod devlib;
mod dist;
mod files;
mod frameworks;
mod fronts;
mod headers;
mod install;
mod layout;
mod libraries;
mod lint;
mod llvm;
mod plugin;
mod process;
mod python;
mod stand_in;
mod test;
mod tools;
mod unstable;
mod wheel;

use anyhow::Result;
use clap::{Parser, Subcommand};
use std::path::Path;
use std::process::ExitCode;

#[derive(Parser)]
#[command(bin_name = "./x", about = "Builds, tests and installs Hipparcos")]
struct Arguments {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Builds into target/stage, laid out as an installed prefix
    Build {
        /// What to build [default: all]
        parts: Vec<build::Part>,
        #[command(flatten)]
        options: build::Options,
    },
    /// Builds for another system, into target/stage-SYSTEM
    Cross(cross::Options),
    /// Builds, then compiles and runs an example
    Demo(install::Product),
    /// Builds, and writes a relocatable tree
    Install(install::Options),
    /// Builds a tarball, a Python wheel and a Debian package, in target/dist
    Dist(install::Product),
    /// Runs every test, or the program tests with a word in their names
    Test(test::Options),
    /// Times every device beside its peers
    Bench(bench::Options),
    /// Runs the formatters and linters
    Lint(lint::Options),
    /// Installs what building and testing need; the other tasks do this too
    Setup(build::Options),
}

/// The top of the checkout.
fn root() -> &'static Path {
    let parent = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
    parent.expect("xtask lies in the workspace")
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Build { parts, options } => build::Builder::new(options)?.stage(&parts).map(drop),
        Task::Cross(options) => cross::run(&options),
        Task::Demo(options) => install::demo(&options),
        Task::Install(options) => install::install(&options),
        Task::Dist(options) => dist::run(&options),
        Task::Test(options) => test::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::Lint(options) => lint::run(&options),
        Task::Setup(options) => {
            tools::llvm(options.llvm)?;
            tools::drivers()?;
            tools::gpu_compilers()?;
            tools::clients().map(drop)
        }
    }
}

fn main() -> ExitCode {
    match perform(Arguments::parse().task) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
