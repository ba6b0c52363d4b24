//! The `include` folder of an installed tree: our headers, NVIDIA's CUB, Thrust and libcu++, and
//! AMD's rocPRIM.

use crate::{files, frameworks, root, tools};
use anyhow::Result;
use hipparcos_frontend::{LAST_HEADERS, Prefix};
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
    match frameworks::rocprim() {
        Ok(package) => stage_rocprim(&package, stage)?,
        Err(why) => eprintln!("The tree lacks rocPRIM, which apt-get must download: {why}"),
    }
    let cccl = tools::cccl()?;
    link_entries(&cccl.join("include"), &cccl.join("include"), &include)?;
    let packages = files::under(&cccl.join("lib/cmake"));
    for file in packages {
        let text = fs::read_to_string(&file)?;
        files::write(&stage.root.join(file.strip_prefix(&cccl)?), &text)?;
    }
    let licence = fs::read_to_string(cccl.join(tools::LICENCE))?;
    files::write(&stage.root.join("share/doc/cccl/LICENSE"), &licence)
}

/// Where `packaging` has a header of the same name, that one includes AMD's as `NAME.original.hpp`.
fn stage_rocprim(package: &Path, stage: &Prefix) -> Result<()> {
    let headers = package.join(frameworks::ROCPRIM_HEADERS);
    let folder = Path::new("include").join(LAST_HEADERS).join("rocprim");
    for header in files::under(&headers) {
        let mut name = folder.join(header.strip_prefix(&headers)?);
        if root().join("packaging/prefix").join(&name).exists() {
            name.set_extension("original.hpp");
        }
        files::write(&stage.root.join(name), &fs::read_to_string(&header)?)?;
    }
    let licence = fs::read_to_string(package.join(frameworks::ROCPRIM_LICENCE))?;
    files::write(&stage.root.join("share/doc/rocprim/copyright"), &licence)
}

/// Gives `links` a link to each entry of `folder`, which it calls `known_as`.
fn link_entries(folder: &Path, known_as: &Path, links: &Path) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        files::symlink(known_as.join(&name), &links.join(&name))?;
    }
    Ok(())
}
