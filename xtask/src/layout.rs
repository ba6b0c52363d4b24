//! The files of an installed tree: our products, and the names by which other people's build
//! systems look for them.

use crate::llvm::Llvm;
use crate::{files, fronts, headers, root};
use anyhow::Result;
use hipparcos_frontend::{
    CUDA_VERSION, FRONT_LIBRARY, HIP_VERSION, LINK_LIBRARY, Prefix, RUNTIME_BY_PATH,
    RUNTIME_LIBRARY, dotted,
};
use std::path::Path;

/// The names by which the driver knows what to be.
const PROGRAM_LINKS: [(&str, &str); 12] = [
    ("bin/bin2c", "hipparcos-driver"),
    ("bin/rocm_agent_enumerator", "hipparcos-driver"),
    ("bin/hipcc", "hipparcos-driver"),
    ("bin/hipconfig", "hipparcos-driver"),
    ("bin/nvcc", "hipparcos-driver"),
    ("llvm/bin/clang++", "../../bin/hipparcos-driver"),
    (
        "lib/hipparcos/hooks/clang-linker-wrapper",
        "../../../bin/hipparcos-driver",
    ),
    (
        "lib/hipparcos/hooks/clang-nvlink-wrapper",
        "../../../bin/hipparcos-driver",
    ),
    (
        "lib/hipparcos/hooks/clang-offload-packager",
        "../../../bin/hipparcos-driver",
    ),
    (
        "lib/hipparcos/hooks/llvm-offload-binary",
        "../../../bin/hipparcos-driver",
    ),
    (
        "lib/hipparcos/hooks/llvm-spirv",
        "../../../bin/hipparcos-driver",
    ),
    (
        "lib/hipparcos/hooks/spirv-link",
        "../../../bin/hipparcos-driver",
    ),
];
/// What projects pass to `-l`. They all record our own soname, so none shadows a vendor's library.
const LINK_NAMES: &[&str] = &[
    "amdhip64",
    "CHIP",
    "hiprtc",
    "cudart",
    "cuda",
    "nvrtc",
    "nvvm",
    "nvJitLink",
    "nvToolsExt",
    "roctx64",
    "rocprofiler-sdk-roctx",
];
/// CMake links these unasked.
const EMPTY_ARCHIVES: [&str; 2] = ["libcudadevrt.a", "libculibos.a"];

/// Writes all that is not compiled.
pub fn write_fixed_files(stage: &Prefix, llvm: &Llvm) -> Result<()> {
    files::write(&stage.toolchain_record(), &llvm.toolchain().to_record())?;
    headers::stage(stage)?;
    files::symlink("lib", &stage.root.join("lib64"))?;
    // Where NVIDIA's toolkit really keeps these.
    let target = stage.root.join(match llvm.system.is_arm() {
        true => "targets/sbsa-linux",
        false => "targets/x86_64-linux",
    });
    for folder in ["include", "lib"] {
        files::symlink(Path::new("../..").join(folder), &target.join(folder))?;
    }
    for name in EMPTY_ARCHIVES {
        files::write(&stage.lib().join(name), "!<arch>\n")?;
    }
    let templates = root().join("packaging/prefix");
    for template in files::under(&templates) {
        let text = (std::fs::read_to_string(&template)?.replace("@SONAME@", FRONT_LIBRARY))
            .replace("@HIP_VERSION@", &dotted(HIP_VERSION))
            .replace("@CUDA_VERSION@", &dotted(CUDA_VERSION));
        files::write(&stage.root.join(template.strip_prefix(&templates)?), &text)?;
    }
    Ok(())
}

/// Puts a file that cargo made where it belongs, if anywhere.
pub fn place(product: &Path, stage: &Prefix, llvm: &Llvm) -> Result<()> {
    match product.file_name().and_then(|name| name.to_str()) {
        Some("hipparcos-compiler") => files::share(product, &stage.private().join("compiler")),
        Some("hipparcos-opencl-probe") => {
            files::share(product, &stage.private().join("opencl-probe"))
        }
        Some("hipparcos-tool") => files::share(product, &stage.bin().join("hipparcos")),
        Some("hipparcos-driver") => {
            files::share(product, &stage.bin().join("hipparcos-driver"))?;
            let link = |&(name, target)| files::symlink(target, &stage.root.join::<&str>(name));
            PROGRAM_LINKS.iter().try_for_each(link)
        }
        Some("libhipparcos.so") => {
            files::share(product, &stage.lib().join(RUNTIME_LIBRARY))?;
            // Programs of release 0.1 that linked `cudart_static` name the runtime by this path.
            let by_path = stage.private().join(RUNTIME_BY_PATH);
            files::symlink(format!("../{RUNTIME_LIBRARY}"), &by_path)?;
            fronts::build(stage, llvm)?;
            let path = |name| stage.lib().join(format!("lib{name}.so"));
            (LINK_NAMES.iter()).try_for_each(|name| files::symlink(LINK_LIBRARY, &path(name)))
        }
        Some("libhipparcos.dylib") => place_macos_runtime(product, stage),
        _ => Ok(()),
    }
}

/// On macOS a reference names its library, so ours captures no other's calls, and needs no front.
/// The loader takes any file name, so the runtime and CMake's packages keep Linux's.
fn place_macos_runtime(product: &Path, stage: &Prefix) -> Result<()> {
    files::share(product, &stage.lib().join(RUNTIME_LIBRARY))?;
    let names = LINK_NAMES
        .iter()
        .chain(&["hipparcos", "cudart_static", "omptarget"]);
    let files = names.map(|name| format!("lib{name}.dylib"));
    (files.chain([LINK_LIBRARY.to_owned()]))
        .try_for_each(|name| files::symlink(RUNTIME_LIBRARY, &stage.lib().join(name)))
}
