//! `./x bench`.

use crate::build::{self, Builder};
use crate::{process, root, tools};
use anyhow::{Context, Result};
use std::process::Command;

const RUNNER: &str = "hipparcos-bench";

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// Time the unoptimised build of Hipparcos: its kernels are the same, but its launches slower
    #[arg(long)]
    dev: bool,
    /// Time what is staged, without building first
    #[arg(long)]
    no_build: bool,
    /// Parts of the programs' names, `--device LIST`, `--scale N`, `--json [FILE]`, `--nvcc PATH`:
    /// see bench/README.md
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let builder = Builder::new(build::Options {
        release: !options.dev,
        llvm: None,
    })?;
    tools::drivers()?;
    tools::maths_peers()?;
    tools::gpu_compilers()?;
    let stage = match options.no_build {
        true => builder.stage(&[build::Part::Headers])?,
        false => builder.stage(&[])?,
    };
    let products = builder.compile(&[RUNNER])?;
    let runner = products.iter().find(|file| file.ends_with(RUNNER));
    let mut command = Command::new(runner.context("cargo did not build the runner")?);
    let output = if options.dev { "bench-dev" } else { "bench" };
    command.arg("--prefix").arg(&stage.root);
    command.arg("--programs").arg(root().join("bench/programs"));
    command
        .arg("--output")
        .arg(root().join("target").join(output));
    command.arg("--tools").arg(tools::folder()?);
    process::run(command.args(&options.arguments))
}
