//! Copies clang and LLVM into an installed tree, for machines that have neither.
//!
//! | folder of `lib/hipparcos/llvm` | holds |
//! |---|---|
//! | `bin` | clang, and the programs that it starts |
//! | `lib`, `include` | clang's own headers, and OpenMP's library and headers |
//! | `support` | the libraries that those programs and our compiler load |
//!
//! Users' programs get `lib` as a run path, so it must hold nothing that the system has too.

use crate::llvm::Llvm;
use crate::{conda, files, process, tools};
use anyhow::{Result, ensure};
use hipparcos_frontend::{Prefix, Toolchain};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

const FOLDER: &str = "llvm";
/// Some versions of LLVM lack one of the two names of the packer.
const PROGRAMS: [&str; 7] = [
    "clang",
    "clang-linker-wrapper",
    "clang-offload-bundler",
    "clang-offload-packager",
    "llvm-offload-binary",
    "llvm-link",
    "llvm-objcopy",
];
/// Every machine with g++ has these. They travel only if LLVM has copies of its own.
const OF_EVERY_SYSTEM: [&str; 7] = [
    "libc.so",
    "libm.so",
    "libdl.so",
    "librt.so",
    "libpthread.so",
    "libgcc_s.so",
    "libstdc++.so",
];

pub fn add(tree: &Prefix, llvm: &Llvm) -> Result<()> {
    let folder = tree.private().join(FOLDER);
    let mut programs = PROGRAMS.map(|name| llvm.program(name)).to_vec();
    programs.retain(|program| program.exists());
    let libraries = libraries_of(&programs, llvm)?;
    for program in &programs {
        copy_with_run_path(program, &folder.join("bin"), "$ORIGIN/../support")?;
    }
    for library in &libraries {
        copy_with_run_path(library, &folder.join("support"), "$ORIGIN")?;
    }
    files::symlink("clang", &folder.join("bin/clang++"))?;
    let compiler = tree.private().join("compiler");
    set_run_path(&compiler, &format!("$ORIGIN/{FOLDER}/support"))?;
    add_headers(&folder, llvm)?;
    add_settings(&folder, llvm)?;
    let openmp = add_openmp(&folder, llvm)?;
    let originals = programs.into_iter().chain(libraries).chain([openmp]);
    add_licences(tree, originals, llvm)?;
    let toolchain = Toolchain {
        llvm_major: llvm.major,
        clang: Path::new(FOLDER).join("bin/clang"),
    };
    files::write(&tree.toolchain_record(), &toolchain.to_record())
}

/// What the programs load, directly or not, by the names that they ask for.
fn libraries_of(programs: &[PathBuf], llvm: &Llvm) -> Result<BTreeSet<PathBuf>> {
    let listing = process::read(Command::new("ldd").args(programs))?;
    let path_in = |line: &str| Some(line.split_once(" => ")?.1.rsplit_once(" (")?.0.into());
    let top = llvm.top().canonicalize()?;
    let travels = |library: &PathBuf| {
        let name = files::name(library);
        let is_common = OF_EVERY_SYSTEM.iter().any(|start| name.starts_with(start));
        let is_own = llvm.is_from_conda() && library.starts_with(&top);
        is_own || !is_common
    };
    Ok(listing
        .lines()
        .filter_map(path_in)
        .filter(travels)
        .collect())
}

fn copy_with_run_path(file: &Path, folder: &Path, run_path: &str) -> Result<()> {
    let copy = folder.join(files::name(file));
    files::copy(file, &copy)?;
    set_run_path(&copy, run_path)
}

/// As `DT_RPATH`, so that another LLVM on `LD_LIBRARY_PATH` cannot come first.
fn set_run_path(file: &Path, run_path: &str) -> Result<()> {
    let mut patchelf = Command::new(tools::program("patchelf")?);
    patchelf.args(["--force-rpath", "--set-rpath", run_path]);
    process::run(patchelf.arg(file))
}

fn add_headers(folder: &Path, llvm: &Llvm) -> Result<()> {
    let resources = process::read(Command::new(llvm.program("clang")).arg("-print-resource-dir"))?;
    let copy = folder.join(format!("lib/clang/{}/include", llvm.major));
    files::copy_tree(&Path::new(&resources).join("include"), &copy)?;
    // conda keeps these apart from clang's own.
    for name in ["omp.h", "ompx.h", "omp-tools.h"] {
        if llvm.headers().join(name).exists() {
            files::copy(&llvm.headers().join(name), &copy.join(name))?;
        }
    }
    Ok(())
}

/// conda's clang would look for conda's C and C++ libraries, and not for the system's. It would
/// also link the system's OpenMP library, whose soname is another, before its own.
fn add_settings(folder: &Path, llvm: &Llvm) -> Result<()> {
    let architecture = std::env::consts::ARCH;
    let flags =
        format!("--target={architecture}-unknown-linux-gnu\n--sysroot=/\n-L<CFGDIR>/../lib\n");
    let write = |file: &PathBuf| files::write(&folder.join("bin").join(files::name(file)), &flags);
    llvm.settings_files().iter().try_for_each(write)
}

/// Returns the original library.
fn add_openmp(folder: &Path, llvm: &Llvm) -> Result<PathBuf> {
    let library = llvm.top().join("lib/libomp.so");
    ensure!(library.exists(), "{} is missing", library.display());
    let mut patchelf = Command::new(tools::program("patchelf")?);
    let soname = process::read(patchelf.arg("--print-soname").arg(&library))?;
    files::copy(&library, &folder.join("lib").join(&soname))?;
    if soname != "libomp.so" {
        files::symlink(soname, &folder.join("lib/libomp.so"))?;
    }
    Ok(library)
}

fn add_licences(
    tree: &Prefix,
    originals: impl Iterator<Item = PathBuf>,
    llvm: &Llvm,
) -> Result<()> {
    let top = llvm.top().canonicalize()?;
    for original in originals {
        let folder = tree
            .root
            .join("share/doc/llvm")
            .join(files::name(&original));
        let original = original.canonicalize()?;
        let licences = match llvm.is_from_conda() && original.starts_with(&top) {
            true => conda::licences(&top, &original)?,
            false => debian_licence(&original).into_iter().collect(),
        };
        if licences.is_empty() {
            let name = original.display();
            eprintln!("warning: found no licence for {name}: add it before you publish the tree");
        }
        for licence in licences {
            files::copy(&licence, &folder.join(files::name(&licence)))?;
        }
    }
    Ok(())
}

fn debian_licence(file: &Path) -> Option<PathBuf> {
    // A package may know a file of `/usr/lib` as one of `/lib`.
    let pattern = format!("*/{}", file.strip_prefix("/usr").ok()?.display());
    let answer = process::read(Command::new("dpkg").args(["--search", &pattern])).ok()?;
    let (package, _) = answer.split_once([':', ','])?;
    let licence = Path::new("/usr/share/doc").join(package).join("copyright");
    licence.exists().then_some(licence)
}
