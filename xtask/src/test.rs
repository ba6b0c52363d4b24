//! `./x test`.

use crate::build::{self, Builder};
use crate::{files, install, process, root, tools};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

const RUNNER: &str = "hipparcos-tests";
/// Starts the runner in a folder made by `--pack`, wherever that folder is.
const PACKED_SCRIPT: &str = r#"#!/bin/sh
here=$(cd "$(dirname "$0")" && pwd)
case " $* " in
*" --nvcc"*) ;;
*) set -- --prebuilt --output "$here/built" "$@" ;;
esac
exec "$here/runner" --prefix "$here/prefix" --tests "$here/tests" "$@"
"#;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    build: build::Options,
    /// Test what is staged, without building first
    #[arg(long)]
    no_build: bool,
    /// Only build the programs, into a folder that runs them on another machine
    #[arg(long, value_name = "DIR")]
    pack: Option<PathBuf>,
    /// A part of the tests' names, `--device NAME`, and libtest's options: see tests/README.md
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let builder = Builder::new(options.build)?;
    tools::drivers()?;
    tools::gpu_compilers()?;
    let clients = tools::clients()?;
    let stage = match options.no_build {
        true => builder.stage(&[build::Part::Headers])?,
        false => builder.stage(&[])?,
    };
    let products = builder.compile(&[RUNNER, "hipparcos-level-zero-test-driver"])?;
    let runner = products.iter().find(|file| file.ends_with(RUNNER));
    let runner = runner.context("cargo did not build the test runner")?;
    let mut command = Command::new(runner);
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let path = std::env::split_paths(&inherited).chain([clients.join("bin")]);
    command.env("PATH", std::env::join_paths(path)?);
    command.arg("--tests").arg(root().join("tests"));
    command.arg("--tools").arg(tools::folder()?);
    let driver = products
        .iter()
        .find(|file| file.ends_with("libze_test_driver.so"));
    command.arg("--level-zero-driver");
    command.arg(driver.context("cargo did not build the Level Zero test driver")?);
    command.args(&options.arguments).arg("--prefix");
    if let Some(folder) = &options.pack {
        pack(runner, &stage.root, folder)?;
        command.arg(&stage.root).args(["--build-only", "--output"]);
        return process::run(command.arg(folder.join("built")));
    }
    if !options.arguments.is_empty() {
        return process::run(command.arg(&stage.root));
    }
    let mut units = builder.cargo("test");
    units.args(["--workspace", "--no-fail-fast", "--quiet"]);
    let units = process::run(units.env("HIPPARCOS_COMPILER", stage.compiler()));
    let programs = process::run(command.arg(install_and_move(&stage.root)?));
    ensure!(units.is_ok(), "the crates' own tests failed");
    programs
}

/// The whole suite uses what users get: an installed tree, which has then been moved.
fn install_and_move(stage: &Path) -> Result<PathBuf> {
    let (installed, moved) = (
        files::fresh_folder("installed")?,
        files::fresh_folder("moved")?,
    );
    install::write_tree(stage, &installed)?;
    std::fs::rename(installed, &moved)?;
    Ok(moved)
}

fn pack(runner: &Path, stage: &Path, folder: &Path) -> Result<()> {
    files::copy_tree(stage, &folder.join("prefix"))?;
    files::copy_tree(
        &root().join("tests/programs"),
        &folder.join("tests/programs"),
    )?;
    files::copy(runner, &folder.join("runner"))?;
    files::write_script(&folder.join("run"), PACKED_SCRIPT)
}
