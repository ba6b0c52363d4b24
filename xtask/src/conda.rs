//! Environments of conda-forge's packages. A conda client on the `PATH` makes them, or else our
//! own small one, which is built when it is first needed.

use crate::{files, process, root};
use anyhow::{Context, Result};
use hipparcos_frontend::find_program;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn is_complete(folder: &Path) -> bool {
    folder.join("conda-meta").exists() && !unfinished_mark(folder).exists()
}

/// An environment holds its own path, so it cannot be made aside and then renamed. This file lies
/// beside it meanwhile.
fn unfinished_mark(folder: &Path) -> PathBuf {
    folder.with_file_name(format!("{}.unfinished", files::name(folder)))
}

/// Makes the environment `folder`, unless an earlier call has completed it.
pub fn create(folder: &Path, packages: &[impl AsRef<str>]) -> Result<()> {
    if is_complete(folder) {
        return Ok(());
    }
    let packages: Vec<_> = packages.iter().map(AsRef::as_ref).collect();
    eprintln!(
        "Installing from conda-forge into {}: {}",
        folder.display(),
        packages.join(" ")
    );
    let mut client = client()?;
    files::write(&unfinished_mark(folder), "")?;
    files::remove_folder(folder)?;
    // `--quiet` would also hide why it fails.
    process::run(client.arg(folder).args(packages).stdout(Stdio::null()))?;
    files::clear(&unfinished_mark(folder))
}

/// A command that lacks only the folder and the packages.
fn client() -> Result<Command> {
    let names = ["micromamba", "mamba", "conda"];
    if let Some(program) = names.into_iter().find_map(find_program) {
        let mut command = Command::new(program);
        command.args(["create", "--yes", "--override-channels"]);
        command.args(["--channel", "conda-forge", "--prefix"]);
        return Ok(command);
    }
    let program = root().join("target/conda/debug/hipparcos-conda");
    if !program.exists() {
        eprintln!("There is no micromamba, mamba or conda on the PATH: building our own client.");
    }
    let mut cargo = own_client_cargo("build");
    process::run(cargo.args(["--quiet", "--locked"]))?;
    Ok(Command::new(program))
}

/// Our client is a workspace of its own.
pub fn own_client_cargo(subcommand: &str) -> Command {
    let mut cargo = process::cargo(subcommand);
    cargo.current_dir(root().join("xtask/conda"));
    cargo.env("CARGO_TARGET_DIR", root().join("target/conda"));
    cargo
}

/// The licences of the package that `file`, in `environment`, comes from. Most lie only in the
/// client's cache.
pub fn licences(environment: &Path, file: &Path) -> Result<Vec<PathBuf>> {
    let wanted = file.strip_prefix(environment)?;
    let mut records = files::under(&environment.join("conda-meta"));
    records.retain(|path| files::has_extension(path, &["json"]));
    for path in records {
        let record: serde_json::Value = serde_json::from_slice(&std::fs::read(&path)?)?;
        let names = record["files"].as_array().into_iter().flatten();
        let names: Vec<_> = names
            .filter_map(|name| name.as_str().map(Path::new))
            .collect();
        if names.contains(&wanted) {
            let package = record["extracted_package_dir"].as_str();
            let package = package.with_context(|| format!("{} names no folder", path.display()))?;
            let mut found = files::under(&Path::new(package).join("info/licenses"));
            let installed = names
                .iter()
                .filter(|name| name.starts_with("share/licenses"));
            found.extend(installed.map(|name| environment.join(name)));
            return Ok(found);
        }
    }
    anyhow::bail!("no package has {}", file.display())
}
