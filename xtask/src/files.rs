//! File operations that leave what is already right untouched, so that times stay meaningful.

use anyhow::{Context, Result};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// All files under `folder`, sorted. A missing folder has none.
pub fn under(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        match entry.path() {
            path if path.is_dir() => found.extend(under(&path)),
            path => found.push(path),
        }
    }
    found.sort();
    found
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    (path.extension()).is_some_and(|found| extensions.iter().any(|wanted| found == *wanted))
}

/// The last part of a path.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|found| found.modified()).ok()
}

/// Whether `output` exists, and was written after all of `inputs`.
pub fn is_fresh(output: &Path, inputs: &[PathBuf]) -> bool {
    let older = |input: &PathBuf, built| modified(input).is_some_and(|time| time <= built);
    modified(output).is_some_and(|built| inputs.iter().all(|input| older(input, built)))
}

/// Makes room for a new file. The old one is unlinked, since a running program may use it.
pub fn clear(path: &Path) -> Result<()> {
    let folder = path.parent().context("a file has a folder")?;
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    match fs::remove_file(path) {
        Err(error) if error.kind() != std::io::ErrorKind::NotFound => {
            Err(error).with_context(|| format!("cannot replace {}", path.display()))
        }
        _ => Ok(()),
    }
}

pub fn write(path: &Path, content: &str) -> Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == content) {
        return Ok(());
    }
    clear(path)?;
    fs::write(path, content).with_context(|| format!("cannot write {}", path.display()))
}

pub fn symlink(target: impl AsRef<Path>, link: &Path) -> Result<()> {
    if fs::read_link(link).is_ok_and(|old| old == target.as_ref()) {
        return Ok(());
    }
    clear(link)?;
    std::os::unix::fs::symlink(target, link)
        .with_context(|| format!("cannot write {}", link.display()))
}

/// Gives a build product a second name, or copies it where that fails.
pub fn share(from: &Path, to: &Path) -> Result<()> {
    if modified(from) == modified(to) {
        return Ok(());
    }
    clear(to)?;
    let linked = fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop));
    linked.with_context(|| format!("cannot write {}", to.display()))
}

/// Copies a tree. Links that stay inside it remain links; the others are followed.
pub fn copy_tree(from: &Path, to: &Path) -> Result<()> {
    copy_within(&from.canonicalize()?, from, to)
}

fn copy_within(top: &Path, from: &Path, to: &Path) -> Result<()> {
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        let (from, to) = (from.join(&name), to.join(&name));
        match fs::read_link(&from) {
            Ok(target) if from.canonicalize()?.starts_with(top) => symlink(target, &to)?,
            _ if from.is_dir() => copy_within(top, &from, &to)?,
            _ => copy(&from, &to)?,
        }
    }
    Ok(())
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    clear(to)?;
    let copied = fs::copy(from, to).map(drop);
    copied.with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}

pub fn write_script(path: &Path, content: &str) -> Result<()> {
    write(path, content)?;
    Ok(fs::set_permissions(path, PermissionsExt::from_mode(0o755))?)
}

pub fn remove_folder(folder: &Path) -> Result<()> {
    match folder.exists() {
        true => fs::remove_dir_all(folder)
            .with_context(|| format!("cannot remove {}", folder.display())),
        false => Ok(()),
    }
}

/// Removes a folder of `target`, and returns its path.
pub fn fresh_folder(name: &str) -> Result<PathBuf> {
    let folder = crate::root().join("target").join(name);
    remove_folder(&folder).map(|()| folder)
}
