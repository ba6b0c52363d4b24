//! The files of an installed tree: our products, and the names by which other people's build
//! systems look for them.

use crate::llvm::Llvm;
use crate::{files, process, root};
use anyhow::Result;
use hipparcos_frontend::{CUDA_VERSION, HIP_VERSION, Prefix, dotted};
use std::path::Path;
use std::process::Command;

const SONAME: &str = "libhipparcos.so.1";
/// The names by which the driver knows what to be.
const PROGRAM_LINKS: [(&str, &str); 8] = [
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
    "hipparcos",
    "amdhip64",
    "CHIP",
    "hiprtc",
    "cudart",
    "cuda",
    "nvrtc",
    "curand",
    "hiprand",
    "rocrand",
    "omptarget",
    "nvToolsExt",
    "roctx64",
    "rocprofiler-sdk-roctx",
];
/// CMake links these unasked.
const EMPTY_ARCHIVES: [&str; 2] = ["libcudadevrt.a", "libculibos.a"];

/// Writes all that is not compiled.
pub fn write_fixed_files(stage: &Prefix, llvm: &Llvm) -> Result<()> {
    files::write(&stage.toolchain_record(), &llvm.toolchain().to_record())?;
    files::symlink("../../include", &stage.include())?;
    files::symlink("lib", &stage.root.join("lib64"))?;
    for name in EMPTY_ARCHIVES {
        files::write(&stage.lib().join(name), "!<arch>\n")?;
    }
    let templates = root().join("packaging/prefix");
    for template in files::under(&templates) {
        let text = (std::fs::read_to_string(&template)?.replace("@SONAME@", SONAME))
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
        Some("hipparcos-tool") => files::share(product, &stage.bin().join("hipparcos")),
        Some("hipparcos-driver") => {
            files::share(product, &stage.bin().join("hipparcos-driver"))?;
            let link = |&(name, target)| files::symlink(target, &stage.root.join::<&str>(name));
            PROGRAM_LINKS.iter().try_for_each(link)
        }
        Some("libhipparcos.so") => {
            files::share(product, &stage.lib().join(SONAME))?;
            let link = |name| files::symlink(SONAME, &stage.lib().join(format!("lib{name}.so")));
            LINK_NAMES.iter().try_for_each(link)?;
            write_static_runtime(stage, llvm)
        }
        _ => Ok(()),
    }
}

/// Whoever links `cudart_static` sets no run path, yet a process must have only one runtime. So
/// that archive is a linker script, which names a library that has no soname and is therefore
/// recorded by its full path. This one is a filter: the loader takes its symbols from the runtime.
fn write_static_runtime(stage: &Prefix, llvm: &Llvm) -> Result<()> {
    let script = "INPUT(AS_NEEDED(hipparcos/runtime-by-path.so))\n";
    files::write(&stage.lib().join("libcudart_static.a"), script)?;
    let (runtime, filter) = (
        stage.lib().join(SONAME),
        stage.private().join("runtime-by-path.so"),
    );
    if files::is_fresh(&filter, std::slice::from_ref(&runtime)) {
        return Ok(());
    }
    let mut lister = Command::new("nm");
    lister
        .args(["--dynamic", "--defined-only", "--format=just-symbols"])
        .arg(runtime);
    let names = process::read(&mut lister)?;
    let names = names.lines().filter_map(|symbol| symbol.split('@').next());
    let labels = names.map(|name| format!(".globl {name}\n.type {name}, %function\n{name}:\n"));
    let source = root().join("target/runtime-by-path.s");
    files::write(&source, &(labels.collect::<String>() + ".byte 0\n"))?;
    files::clear(&filter)?;
    let mut clang = Command::new(llvm.program("clang"));
    clang.args([
        "-shared",
        "-nostdlib",
        "-Wl,-z,noexecstack,-rpath,$ORIGIN/..",
    ]);
    process::run(
        clang
            .arg(format!("-Wl,--filter={SONAME}"))
            .arg(source)
            .arg("-o")
            .arg(filter),
    )
}
