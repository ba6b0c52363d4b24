//! The project's own commands, which `./x` runs.

#![forbid(unsafe_code)]

mod build;
mod devlib;
mod files;
mod llvm;
mod process;

use anyhow::Result;
use clap::{Parser, Subcommand};
use std::path::Path;
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "./x", about = "Builds, tests and installs Hipparcos")]
struct Arguments {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Builds into target/stage, laid out as an installed prefix
    Build(build::Options),
}

/// The top of the checkout.
fn root() -> &'static Path {
    let parent = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
    parent.expect("xtask lies in the workspace")
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Build(options) => build::build(&options).map(drop),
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
