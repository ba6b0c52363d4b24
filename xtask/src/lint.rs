//! `./x lint`: rustfmt, clang-format, ruff, mypy and clippy.

use crate::build::{self, Builder};
use crate::{files, process, root, tools};
use anyhow::Result;
use std::process::Command;

const CPP_FOLDERS: [&str; 8] = [
    "bench",
    "crates",
    "devlib",
    "examples",
    "include",
    "libraries",
    "plugin",
    "tests",
];
const CPP_EXTENSIONS: [&str; 8] = ["c", "cl", "cpp", "cu", "cuh", "h", "hip", "hpp"];

/// Nothing has run on these, but the code must compile for them.
const OTHER_SYSTEMS: [&str; 2] = ["aarch64-apple-darwin", "aarch64-unknown-linux-gnu"];

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    build: build::Options,
    /// Reformat the sources, and check nothing
    #[arg(long)]
    format: bool,
    /// Only check that the workspace compiles for macOS and for Linux on Arm
    #[arg(long, conflicts_with = "format")]
    other_systems: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let builder = Builder::new(options.build)?;
    if options.other_systems {
        return check_other_systems(&builder);
    }
    let checks = !options.format;
    process::run(
        process::cargo("fmt")
            .arg("--all")
            .args(checks.then_some("--check")),
    )?;
    let sources = CPP_FOLDERS
        .iter()
        .flat_map(|name| files::under(&root().join(name)));
    let mut formatter = Command::new(tools::clang_format(&builder.llvm)?);
    formatter.args(if checks {
        &["--dry-run", "--Werror"][..]
    } else {
        &["-i"]
    });
    process::run(formatter.args(sources.filter(|it| files::has_extension(it, &CPP_EXTENSIONS))))?;
    crate::python::lint(checks)?;
    if checks {
        let mut clippy = builder.cargo("clippy");
        process::run(clippy.args(["--workspace", "--all-targets", "--", "-D", "warnings"]))?;
    }
    Ok(())
}

fn check_other_systems(builder: &Builder) -> Result<()> {
    let rustc = tools::cross_rust(&OTHER_SYSTEMS)?.join("rustc");
    let mut cargo = builder.cargo("check");
    cargo.args([
        "--workspace",
        "--keep-going",
        "--target-dir",
        "target/cross",
    ]);
    cargo.args(OTHER_SYSTEMS.map(|target| format!("--target={target}")));
    // Without its C code, blake3 needs no C compiler for the target.
    process::run(cargo.env("RUSTC", rustc).env("CARGO_FEATURE_PURE", "1"))
}
