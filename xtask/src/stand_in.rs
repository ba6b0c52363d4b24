//! Builds the folder that stands in for NVIDIA's toolkit and driver under `hipparcos run`.
//!
//! It holds a front under each of NVIDIA's sonames, whose names have NVIDIA's symbol versions. They
//! would capture calls that are meant for NVIDIA's own, so no other search path has this folder.

use crate::llvm::Llvm;
use crate::{files, fronts};
use anyhow::Result;
use hipparcos_frontend::{Prefix, RUNTIME_LIBRARY};
use std::path::Path;

/// From `lib64` to the installation's `lib`.
const TO_LIB: &str = "../../..";
const DRIVER: &str = "libcuda.so.1";

/// Each soname is also the version of its names. These are the starts of the runtime's that it has.
const OF_RUNTIME: [(&str, &[&str]); 4] = [
    ("libcudart.so.12", &["cuda", "__cuda"]),
    ("libnvrtc.so.12", &["nvrtc"]),
    ("libnvvm.so.4", &["nvvm"]),
    ("libnvJitLink.so.12", &["nvJitLink"]),
];

/// These take their names from what their link names lead to, if that is built.
const OF_LIBRARIES: [(&str, &[&str]); 6] = [
    ("libcublas.so.12", &["cublas"]),
    ("libcublasLt.so.12", &["cublasLt"]),
    ("libcurand.so.10", &["curand"]),
    ("libcufft.so.11", &["cufft"]),
    ("libcusparse.so.12", &["cusparse"]),
    ("libcusolver.so.11", &["cusolver"]),
];

/// Front ends read this file and hand it to the NVVM library, which has the functions itself.
const LIBDEVICE: &str = "; The NVVM library of Hipparcos defines libdevice's functions.\n\
    target triple = \"nvptx64-nvidia-cuda\"\n";

pub fn build(stage: &Prefix, llvm: &Llvm) -> Result<()> {
    let folder = stage.stand_in();
    files::symlink("../../../bin", &folder.join("bin"))?;
    files::symlink("../../../include", &folder.join("include"))?;
    files::symlink("../lib64", &folder.join("nvvm/lib64"))?;
    files::write(&folder.join("nvvm/libdevice/libdevice.10.bc"), LIBDEVICE)?;
    link_own_libraries(stage)?;
    let runtime = stage.lib().join(RUNTIME_LIBRARY);
    if !runtime.exists() {
        return Ok(());
    }
    let exports = fronts::driver_without_versions(&runtime)?;
    link(stage, DRIVER, &runtime, &exports, llvm)?;
    for (soname, starts) in OF_RUNTIME {
        link(
            stage,
            soname,
            &runtime,
            &fronts::with_version(&runtime, starts, soname)?,
            llvm,
        )?;
    }
    for (soname, starts) in OF_LIBRARIES {
        let link_name = soname
            .trim_end_matches(char::is_numeric)
            .trim_end_matches('.');
        if let Ok(library) = stage.lib().join(link_name).canonicalize() {
            link(
                stage,
                soname,
                &library,
                &fronts::with_version(&library, starts, soname)?,
                llvm,
            )?;
        }
    }
    Ok(())
}

/// A package that is built against this folder links our libraries as any program does.
fn link_own_libraries(stage: &Prefix) -> Result<()> {
    for entry in std::fs::read_dir(stage.lib())? {
        let name = entry?.file_name();
        let text = name.to_string_lossy();
        if ["libcu", "libnv", "libhipparcos"]
            .iter()
            .any(|it| text.starts_with(it))
        {
            let link = stage.stand_in().join("lib64").join(&name);
            files::symlink(Path::new(TO_LIB).join(&name), &link)?;
        }
    }
    Ok(())
}

fn link(stage: &Prefix, soname: &str, behind: &Path, exports: &str, llvm: &Llvm) -> Result<()> {
    let behind = behind.file_name().unwrap_or_default().display();
    let flags = [
        format!("-DRUNTIME=\"{TO_LIB}/{behind}\""),
        format!("-Wl,-soname,{soname}"),
    ];
    let output = stage.stand_in().join("lib64").join(soname);
    fronts::link_with_versions(&output, exports, &flags, &[soname], llvm)
}
