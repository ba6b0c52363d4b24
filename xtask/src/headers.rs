//! The `include` folder of an installed tree: our headers, and NVIDIA's CUB, Thrust and libcu++.

use crate::{files, root, tools};
use anyhow::Result;
use hipparcos_frontend::Prefix;
use std::fs;
use std::path::Path;

/// Links to them, so that an edited header needs no build.
pub fn stage(stage: &Prefix) -> Result<()> {
    let include = stage.include();
    if include.is_symlink() {
        files::clear(&include)?;
    }
    for entry in fs::read_dir(&include).into_iter().flatten().flatten() {
        if !entry.path().exists() {
            files::clear(&entry.path())?;
        }
    }
    link_entries(
        &root().join("include"),
        Path::new("../../../include"),
        &include,
    )?;
    let Some(cccl) = tools::cccl()? else {
        eprintln!("Without micromamba, mamba or conda, the tree lacks CUB, Thrust and libcu++.");
        return Ok(());
    };
    link_entries(&cccl.join("include"), &cccl.join("include"), &include)?;
    let packages = files::under(&cccl.join("lib/cmake"));
    for file in packages {
        let text = fs::read_to_string(&file)?;
        files::write(&stage.root.join(file.strip_prefix(&cccl)?), &text)?;
    }
    let licence = fs::read_to_string(cccl.join(tools::LICENCE))?;
    files::write(&stage.root.join("share/doc/cccl/LICENSE"), &licence)
}

/// Gives `links` a link to each entry of `folder`, which it calls `known_as`.
fn link_entries(folder: &Path, known_as: &Path, links: &Path) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        files::symlink(known_as.join(&name), &links.join(&name))?;
    }
    Ok(())
}
