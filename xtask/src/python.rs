//! The Python packages that tests, the lint and packing use, in environments of their own.

use crate::{conda, files, process, root, tools};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

const TESTS: &str = "tests/projects/python";
const FOLDERS: [&str; 3] = [TESTS, "tests/projects/pycuda", "packaging/wheel"];

/// The interpreter that has Numba and the linters.
pub fn for_tests() -> Result<PathBuf> {
    environment("python", TESTS)
}

/// The interpreter that has what our own scripts need, which is far less.
pub fn for_tasks() -> Result<PathBuf> {
    environment("python-tasks", "xtask")
}

/// Unpacks one package for its files, into the tools' folder `name`, and returns that.
pub fn package(name: &str, requirement: &str) -> Result<PathBuf> {
    let own = tools::folder()?.join(name);
    if !own.exists() {
        eprintln!("Installing {requirement} into {}", own.display());
        let mut pip = Command::new(for_tasks()?);
        pip.args([
            "-m",
            "pip",
            "install",
            "--quiet",
            "--no-compile",
            requirement,
            "--target",
        ]);
        process::run(pip.arg(&own))?;
    }
    Ok(own)
}

/// Installs what is missing of the requirements in `folder`, and returns the interpreter.
fn environment(name: &str, folder: &str) -> Result<PathBuf> {
    let own = tools::folder()?.join(name);
    let list = root().join(folder).join("requirements.txt");
    let (python, installed) = (own.join("bin/python"), own.join("requirements.txt"));
    if std::fs::read(&installed).ok() == Some(std::fs::read(&list)?) {
        return Ok(python);
    }
    eprintln!("Installing Python packages into {}", own.display());
    create(&own)?;
    process::run(
        Command::new(&python)
            .args(["-m", "pip", "install", "--quiet", "--requirement"])
            .arg(&list),
    )?;
    files::copy(&list, &installed).map(|()| python)
}

/// With the system's Python, or else with conda-forge's.
fn create(environment: &Path) -> Result<()> {
    let mut venv = Command::new("python3");
    venv.args(["-m", "venv"]).arg(environment);
    if tools::succeeds(&mut venv) {
        Ok(())
    } else if tools::apt(&["python3-venv".to_owned()])? {
        process::run(&mut venv)
    } else {
        conda::create(environment, &["python=3.11", "pip"])
    }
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
    let python = for_tests()?;
    steps.iter().try_for_each(|step| {
        let mut command = Command::new(&python);
        process::run(
            command
                .arg("-m")
                .args(step.split(' '))
                .args(FOLDERS)
                .current_dir(root()),
        )
    })
}
