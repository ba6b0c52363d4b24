//! Packs an installed tree as a Python wheel, with the package in `packaging/wheel` around it.

use crate::{files, process, python, root};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Takes `tree` apart, and returns the wheel, which it writes into `folder`.
pub fn pack(tree: &Path, folder: &Path, version: &str, c_library: &str) -> Result<PathBuf> {
    let (contents, sources) = (folder.join("wheel"), root().join("packaging/wheel"));
    let package = contents.join("hipparcos");
    files::copy(&sources.join("launch.py"), &package.join("__init__.py"))?;
    let mut links = BTreeMap::new();
    take_links(tree, tree, &mut links)?;
    files::write(&package.join("links.json"), &serde_json::to_string(&links)?)?;
    fs::rename(tree, package.join("tree"))?;

    let (architecture, glibc) = (std::env::consts::ARCH, c_library.replace('.', "_"));
    let tag = format!("py3-none-manylinux_{glibc}_{architecture}");
    for name in ["METADATA", "WHEEL", "entry_points.txt"] {
        let text = fs::read_to_string(sources.join(name))?;
        let text = text.replace("@VERSION@", version).replace("@TAG@", &tag);
        let path = contents.join(format!("hipparcos-{version}.dist-info/{name}"));
        files::write(&path, &text)?;
    }
    let mut packer = Command::new(python::for_tasks()?);
    packer.args(["-m", "wheel", "pack", "--dest-dir"]);
    process::read(packer.arg(folder).arg(&contents))?;
    files::remove_folder(&contents)?;
    Ok(folder.join(format!("hipparcos-{version}-{tag}.whl")))
}

/// A wheel cannot hold symbolic links. This removes those in `folder`, and notes where each led.
fn take_links(top: &Path, folder: &Path, links: &mut BTreeMap<PathBuf, PathBuf>) -> Result<()> {
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let path = entry?.path();
        if path.is_symlink() {
            links.insert(path.strip_prefix(top)?.to_owned(), fs::read_link(&path)?);
            fs::remove_file(path)?;
        } else if path.is_dir() {
            take_links(top, &path, links)?;
        }
    }
    Ok(())
}
