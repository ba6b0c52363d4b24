//! Builds the fronts: the small libraries through which programs reach the runtime.
//!
//! The runtime exports the vendors' names as they are. In a process's global scope they would
//! capture the calls of every library that is meant for NVIDIA's or AMD's own. So a program needs a
//! front, which opens the runtime privately, and whose names have symbol versions.
//!
//! | a name that is | binds references with our version | with none | with a vendor's | `dlsym` |
//! |---|---|---|---|---|
//! | default (`@@`) | yes | yes | no | yes |
//! | hidden (`@`), of the first version | yes | yes | no | no |
//! | hidden, of a later version | yes | no | no | no |
//!
//! The linker takes only default names, so it is shown a twin of the front that programs load.

use crate::llvm::Llvm;
use crate::{files, process, root};
use anyhow::Result;
use hipparcos_frontend::{FRONT_LIBRARY, LINK_LIBRARY, Prefix, RUNTIME_LIBRARY, STATIC_FRONT};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The vendors give these names versions, so a reference with none comes from a library that was
/// linked without a runtime, and counts on its program's.
const FIRST_VERSION: &str = "HIPPARCOS_1";
/// NVIDIA's libcuda has no versions, so there a reference with none is meant for it.
const DRIVER_VERSION: &str = "HIPPARCOS_DRIVER_1";
/// libomp looks for an offloading library by these names, and ours stands in for LLVM's.
const OPENMP_PREFIXES: [&str; 4] = ["omp_", "llvm_omp_", "__tgt_", "__wrap___kmpc_"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Front {
    /// What a program loads.
    Loaded,
    /// What `-lcudart` and the like find. It has the soname of the first, and works too, for
    /// whoever opens it by one of those names.
    Linked,
    /// Whoever links `cudart_static` sets no run path. This has no soname, and is therefore
    /// recorded by its full path. Its names must be default ones, so the driver's are left out.
    Static,
}

impl Front {
    fn path(self, stage: &Prefix) -> PathBuf {
        match self {
            Self::Loaded => stage.lib().join(FRONT_LIBRARY),
            Self::Linked => stage.lib().join(LINK_LIBRARY),
            Self::Static => stage.private().join(STATIC_FRONT),
        }
    }

    /// The line of assembly that exports `name`.
    fn export(self, name: &str) -> Option<String> {
        if OPENMP_PREFIXES.iter().any(|start| name.starts_with(start)) {
            return Some(format!("PLAIN {name}\n"));
        }
        let version = match is_of_driver(name) {
            true if self == Self::Static => return None,
            true => DRIVER_VERSION,
            false => FIRST_VERSION,
        };
        let signs = if self == Self::Loaded { "@" } else { "@@" };
        Some(format!("VERSIONED {name}, \"{name}{signs}{version}\"\n"))
    }
}

fn is_of_driver(name: &str) -> bool {
    let rest = name.strip_prefix("cu");
    rest.is_some_and(|rest| rest.starts_with(char::is_uppercase))
}

pub fn build(stage: &Prefix, llvm: &Llvm) -> Result<()> {
    let mut lister = Command::new("nm");
    lister.args(["--dynamic", "--defined-only", "--format=just-symbols"]);
    let names = process::read(lister.arg(stage.lib().join(RUNTIME_LIBRARY)))?;
    let scratch = root().join("target/fronts");
    let versions = scratch.join("versions.map");
    let script = format!("{FIRST_VERSION} {{ local: front_*; }};\n{DRIVER_VERSION} {{}};\n");
    files::write(&versions, &script)?;
    for front in [Front::Loaded, Front::Linked, Front::Static] {
        let list = scratch.join(format!("{front:?}.inc"));
        let exports: String = names.lines().filter_map(|it| front.export(it)).collect();
        files::write(&list, &exports)?;
        link(front, &front.path(stage), &list, &versions, llvm)?;
    }
    let script = format!("INPUT(AS_NEEDED(hipparcos/{STATIC_FRONT}))\n");
    files::write(&stage.lib().join("libcudart_static.a"), &script)
}

fn link(front: Front, output: &Path, list: &Path, versions: &Path, llvm: &Llvm) -> Result<()> {
    let sources = files::under(&root().join("crates/api/front"));
    let inputs = [&sources[..], &[list.to_owned(), versions.to_owned()]].concat();
    if !output.is_symlink() && files::is_fresh(output, &inputs) {
        return Ok(());
    }
    files::clear(output)?;
    let mut clang = Command::new(llvm.program("clang"));
    clang.args(["-shared", "-fPIC", "-O2", "-Wl,-z,nodelete"]);
    match front {
        Front::Static => clang.arg(format!("-DRUNTIME=\"../{RUNTIME_LIBRARY}\"")),
        _ => clang
            .arg(format!("-DRUNTIME=\"{RUNTIME_LIBRARY}\""))
            .arg(format!("-Wl,-soname,{FRONT_LIBRARY}")),
    };
    clang.arg(format!("-DNAMES=\"{}\"", list.display()));
    clang.args(["-Xlinker", "--version-script", "-Xlinker"]);
    clang.arg(versions).args(sources).arg("-ldl");
    process::run(clang.arg("-o").arg(output))
}
