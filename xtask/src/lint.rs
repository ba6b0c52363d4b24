//! `./x lint`: the formatters and linters of all our code, and a check of the manual's links.

use crate::build::{self, Builder};
use crate::{conda, cross, files, process, python, root, tools};
use anyhow::{Result, ensure};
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

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    build: build::Options,
    /// Reformat the sources, and check nothing
    #[arg(long, group = "only")]
    format: bool,
    /// Only check that the workspace compiles for macOS and for Linux on Arm
    #[arg(long, group = "only")]
    other_systems: bool,
    /// Only check the links of the manual
    #[arg(long, group = "only")]
    links: bool,
    /// Only check that the maths library's polynomials are those that their script derives
    #[arg(long, group = "only")]
    polynomials: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let builder = Builder::new(options.build)?;
    if options.other_systems {
        return cross::check(&builder);
    } else if options.links {
        return check_links();
    } else if options.polynomials {
        return check_polynomials(&builder);
    }
    let checks = !options.format;
    for mut rustfmt in [process::cargo("fmt"), conda::own_client_cargo("fmt")] {
        process::run(rustfmt.arg("--all").args(checks.then_some("--check")))?;
    }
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
    python::lint(checks)?;
    if checks {
        check_links()?;
        check_workflows()?;
        let mut clippy = builder.cargo("clippy");
        process::run(clippy.args(["--workspace", "--all-targets", "--", "-D", "warnings"]))?;
    }
    Ok(())
}

/// Each link in a Markdown file must lead to a file, and to a heading if it names one.
fn check_links() -> Result<()> {
    let folders = ["bench", "crates", "docs", "libraries", "tests"];
    let mut pages: Vec<_> = folders
        .iter()
        .flat_map(|it| files::under(&root().join(it)))
        .collect();
    pages.retain(|file| files::has_extension(file, &["md"]));
    pages.extend(["README.md", "CHANGELOG.md"].map(|name| root().join(name)));
    let mut checker = Command::new(tools::program("lychee")?);
    process::run(
        checker
            .args(["--offline", "--include-fragments", "--no-progress"])
            .args(pages),
    )
}

fn check_workflows() -> Result<()> {
    let workflows = files::under(&root().join(".github/workflows"));
    process::run(Command::new(tools::program("actionlint")?).args(workflows))
}

/// The headers that `fit.py` writes must be what it would write now.
fn check_polynomials(builder: &Builder) -> Result<()> {
    let (own, scratch) = (
        root().join("devlib/maths"),
        files::fresh_folder("polynomials")?,
    );
    files::copy(&own.join("fit.py"), &scratch.join("fit.py"))?;
    let mut python = Command::new(python::for_tasks()?);
    process::run(
        python
            .arg(scratch.join("fit.py"))
            .arg(tools::clang_format(&builder.llvm)?),
    )?;
    for written in files::under(&scratch) {
        let name = files::name(&written);
        ensure!(
            std::fs::read(&written)? == std::fs::read(own.join(&name))?,
            "devlib/maths/{name} is out of date: run fit.py"
        );
    }
    Ok(())
}
