//! Unpacks Mesa's OpenCL and Vulkan drivers, and Intel's `ocloc` from Debian unstable, into a folder of our own. The
//! system is not changed.

use crate::debian::Apt;
use crate::files;
use anyhow::{Context, Result};
use std::path::Path;

const PACKAGES: [&str; 6] = [
    "mesa-opencl-icd",
    "mesa-vulkan-drivers",
    "mesa-drm-shim",
    "intel-ocloc",
    "libigdfcl2",
    "libigc2",
];

/// Mesa reads its built-in functions from this fixed path, where only root could put them. Our copy
/// of it reads them from a descriptor that [`RUN_SCRIPT`] opens.
const BUILT_INS: [&[u8]; 2] = [b"/usr/lib/clc/spirv64-mesa3d-.spv", b"/proc/self/fd/9\0"];

/// The packages need their own C library, and so their own dynamic linker.
const RUN_SCRIPT: &str = r#"#!/bin/sh
top=$(dirname "$0")
libraries=$(echo "$top"/usr/lib/*-linux-gnu)
exec "$libraries"/ld-linux-*.so.? --library-path "$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" \
    "$@" 9<"$top/usr/lib/clc/spirv64-mesa3d-.spv"
"#;

/// The package's program has its version in its name.
const OCLOC_SCRIPT: &str = r#"#!/bin/sh
top=$(dirname "$0")/..
exec "$top/run" "$top"/usr/bin/ocloc-* "$@"
"#;

/// Does nothing if an earlier call has completed. `FOLDER/run PROGRAM` then runs any program with
/// these libraries, and `FOLDER/commands` has `ocloc`.
pub fn unpack(folder: &Path) -> Result<()> {
    let (last, state) = (folder.join("commands/ocloc"), folder.join("apt"));
    if last.exists() {
        return Ok(());
    }
    let list = PACKAGES.join(" ");
    eprintln!(
        "Unpacking from Debian unstable into {}: {list}",
        folder.display()
    );
    let apt = Apt::new(&state, "deb", "sid")?;
    let only_download = [
        "install",
        "--yes",
        "--download-only",
        "--no-install-recommends",
    ];
    apt.run(&[&only_download[..], &PACKAGES].concat())?;
    apt.unpack_packages(folder)?;
    relocate_built_ins(folder)?;
    files::write_script(&folder.join("run"), RUN_SCRIPT)?;
    files::write_script(&last, OCLOC_SCRIPT)
}

fn relocate_built_ins(folder: &Path) -> Result<()> {
    let mut libraries = files::under(&folder.join("usr/lib")).into_iter();
    let library = libraries.find(|file| file.ends_with("libRusticlOpenCL.so.1.0.0"));
    let library = library.context("Mesa's package lacks its library")?;
    let (mut bytes, [old, new]) = (std::fs::read(&library)?, BUILT_INS);
    let start = bytes.windows(old.len()).position(|window| window == old);
    let start = start.context("Mesa's library names no file of built-in functions")?;
    bytes[start..][..new.len()].copy_from_slice(new);
    Ok(std::fs::write(library, bytes)?)
}
