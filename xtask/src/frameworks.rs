//! Other projects' sources, from Debian: rocPRIM for the installed tree, and Kokkos for the tests.

use crate::debian::Apt;
use crate::{process, tools};
use anyhow::Result;
use hipparcos_frontend::{HIP_VERSION, find_program};
use std::path::PathBuf;
use std::process::Command;

/// In the folder that [`rocprim`] gives.
pub const ROCPRIM_HEADERS: &str = "usr/include/rocprim";
pub const ROCPRIM_LICENCE: &str = "usr/share/doc/librocprim-dev/copyright";

/// The rocPRIM of the HIP release that we offer. Projects use its inner parts by that number.
pub fn rocprim() -> Result<PathBuf> {
    let [major, minor, _] = HIP_VERSION;
    let own = tools::folder()?.join(format!("rocprim-{major}.{minor}"));
    if !own.join(ROCPRIM_LICENCE).exists() {
        let apt = Apt::new(&own.join("apt"), "deb", "forky")?;
        apt.run(&["download", &format!("librocprim-dev={major}.{minor}.*")])?;
        apt.unpack_packages(&own)?;
    }
    Ok(own)
}

/// Debian 13 has Kokkos only within the source of Trilinos. Without apt it stays missing, and its
/// test says so.
pub fn kokkos() -> Result<()> {
    let (own, partial) = (
        tools::folder()?.join("kokkos"),
        tools::folder()?.join("kokkos-partial"),
    );
    if own.exists() || find_program("apt-get").is_none() {
        return Ok(());
    }
    eprintln!(
        "Unpacking Kokkos from Debian's sources into {}",
        own.display()
    );
    let apt = Apt::new(&partial.join("apt"), "deb-src", "trixie")?;
    apt.run(&["source", "--download-only", "--tar-only", "trilinos"])?;
    let mut tar = Command::new("tar");
    tar.arg("-xzf")
        .args(apt.downloads("gz"))
        .arg("-C")
        .arg(&partial);
    tar.args([
        "--strip-components=3",
        "--no-same-owner",
        "--wildcards",
        "--no-wildcards-match-slash",
    ]);
    process::run(tar.arg("*/packages/kokkos"))?;
    apt.remove()?;
    Ok(std::fs::rename(partial, own)?)
}
