//! `./x lint`: rustfmt, clang-format and clippy.

use crate::build::{self, Builder};
use crate::{files, process, root, tools};
use anyhow::Result;
use std::process::Command;

const CPP_FOLDERS: [&str; 7] = [
    "bench",
    "crates",
    "devlib",
    "examples",
    "include",
    "libraries",
    "tests",
];
const CPP_EXTENSIONS: [&str; 8] = ["c", "cl", "cpp", "cu", "cuh", "h", "hip", "hpp"];

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    build: build::Options,
    /// Reformat the sources, and check nothing
    #[arg(long)]
    format: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let builder = Builder::new(options.build)?;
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
    if checks {
        let mut clippy = builder.cargo("clippy");
        process::run(clippy.args(["--workspace", "--all-targets", "--", "-D", "warnings"]))?;
    }
    Ok(())
}
