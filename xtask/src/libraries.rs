//! Builds the BLAS library, `libraries/blas`, with the staged hipcc.

use crate::{files, process, root};
use anyhow::Result;
use hipparcos_frontend::Prefix;
use std::process::Command;

const SONAME: &str = "libhipparcos-blas.so.1";
const LINK_NAMES: [&str; 3] = ["libhipblas.so", "libcublas.so", "libcublasLt.so"];

/// With `current`, a newer compiler also outdates the library.
pub fn build(stage: &Prefix, current: bool) -> Result<()> {
    let (folder, library) = (root().join("libraries/blas"), stage.lib().join(SONAME));
    let mut inputs = files::under(&folder);
    let sources = inputs
        .iter()
        .filter(|file| files::has_extension(file, &["hip", "cpp"]));
    let sources: Vec<_> = sources.cloned().collect();
    inputs.push(root().join("include/hipparcos/blas_calls.h"));
    inputs.extend(current.then(|| stage.compiler()));
    if !files::is_fresh(&library, &inputs) {
        eprintln!("   Compiling libraries/blas");
        files::clear(&library)?;
        let mut hipcc = Command::new(stage.bin().join("hipcc"));
        hipcc
            .args([
                "-std=c++17",
                "-O1",
                "-Wall",
                "-fPIC",
                "-shared",
                "-no-hip-rt",
            ])
            .args(sources);
        hipcc
            .arg("-L")
            .arg(stage.lib())
            .args(["-lhipparcos", "-Wl,-rpath,$ORIGIN"]);
        hipcc
            .args(["-Xlinker", "--version-script", "-Xlinker"])
            .arg(folder.join("exports.map"));
        process::run(
            hipcc
                .arg(format!("-Wl,-soname,{SONAME}"))
                .arg("-o")
                .arg(library),
        )?;
    }
    LINK_NAMES
        .iter()
        .try_for_each(|name| files::symlink(SONAME, &stage.lib().join(name)))
}
