//! The Python packages that tests and the lint use, in an environment of their own.

use crate::{files, process, root, tools};
use anyhow::Result;
use std::path::PathBuf;
use std::process::Command;

const FOLDER: &str = "tests/projects/python";

/// Installs what is missing, and returns the interpreter.
pub fn environment() -> Result<PathBuf> {
    let (own, list) = (
        tools::folder()?.join("python"),
        root().join(FOLDER).join("requirements.txt"),
    );
    let (python, installed) = (own.join("bin/python"), own.join("requirements.txt"));
    if std::fs::read(&installed).ok() == Some(std::fs::read(&list)?) {
        return Ok(python);
    }
    eprintln!("Installing Python packages into {}", own.display());
    let mut create = Command::new("python3");
    create.args(["-m", "venv"]).arg(&own);
    if !tools::succeeds(&mut create) {
        tools::apt(&["python3-venv".to_owned()])?;
        process::run(&mut create)?;
    }
    process::run(
        Command::new(&python)
            .args(["-m", "pip", "install", "--quiet", "--requirement"])
            .arg(&list),
    )?;
    files::copy(&list, &installed).map(|()| python)
}

/// Formats the sources, or else checks them.
pub fn lint(checks: bool) -> Result<()> {
    let steps: &[&str] = match checks {
        true => &[
            "ruff format --no-cache --check",
            "ruff check --no-cache",
            // Numba has no types for its decorators and intrinsics.
            "mypy --cache-dir target/mypy --disallow-untyped-defs --no-site-packages --ignore-missing-imports",
        ],
        false => &["ruff format --no-cache"],
    };
    let python = environment()?;
    steps.iter().try_for_each(|step| {
        let mut command = Command::new(&python);
        process::run(
            command
                .arg("-m")
                .args(step.split(' '))
                .args([FOLDER, "tests/projects/pycuda"])
                .current_dir(root()),
        )
    })
}
