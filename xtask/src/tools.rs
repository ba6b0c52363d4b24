//! Installs the programs that are missing: from the distribution with root, and otherwise from
//! conda-forge into a folder of our own.

use crate::llvm::{CONFIG_SETTING, DEFAULT_VERSION, Llvm};
use crate::{conda, files, process, unstable};
use anyhow::{Context, Result};
use hipparcos_frontend::find_program;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A file or program that tests need, Debian's package that has it, and conda-forge's, if any.
const FOR_TESTS: &[(&str, &str, &str)] = &[
    ("cmake", "cmake", "cmake"),
    ("make", "make", "make"),
    ("pkg-config", "pkg-config", "pkg-config"),
    ("gfortran", "gfortran", "gfortran"),
    ("gdb", "gdb", "gdb"),
    ("mpicxx", "libmpich-dev", "mpich"),
    ("mpirun", "mpich", "mpich"),
    ("ocloc", "intel-opencl-icd", ""),
    ("libtoolize", "libtool", "libtool"),
    ("automake", "automake", "automake"),
];

const CCCL_VERSION: &str = "2.7";
/// In the folder of a library that goes into the installed tree.
pub const LICENCE: &str = "LICENSE";

/// Conda environments hold absolute paths, so they live outside the checkout, which may move.
pub fn folder() -> Result<PathBuf> {
    let data = env::var_os("XDG_DATA_HOME").map(PathBuf::from);
    let data = data.or_else(|| Some(env::home_dir()?.join(".local/share")));
    let chosen = env::var_os("HIPPARCOS_TOOLS").map(PathBuf::from);
    (chosen.or_else(|| Some(data?.join("hipparcos/tools")))).context("set HIPPARCOS_TOOLS or HOME")
}

/// `HIPPARCOS_LLVM_CONFIG`, or the version asked for, installed if need be.
pub fn llvm(version: Option<u32>) -> Result<Llvm> {
    if let (Some(config), None) = (env::var_os(CONFIG_SETTING), version) {
        return Llvm::at(config.into());
    }
    let major = version.unwrap_or(DEFAULT_VERSION);
    Llvm::check_version(major)?;
    let own = folder()?.join(format!("llvm-{major}"));
    let existing = || {
        let ours = conda::is_complete(&own).then(|| own.join("bin/llvm-config"));
        let configs = [format!("llvm-config-{major}").into()]
            .into_iter()
            .chain(ours);
        let mut found = configs.filter_map(|config| Llvm::at(config).ok());
        found.find(Llvm::is_complete)
    };
    if let Some(llvm) = existing() {
        return Ok(llvm);
    }
    let debian = [
        "clang-N",
        "clang-tools-N",
        "libclang-N-dev",
        "llvm-N-dev",
        "libomp-N-dev",
        "g++",
    ];
    if !apt(&debian.map(|name| name.replace('N', &major.to_string())))? {
        let names = [
            "clang",
            "clangxx",
            "clang-tools",
            "clangdev",
            "llvmdev",
            "llvm-openmp",
        ];
        // An environment that lacks a part is made anew.
        files::remove_folder(&own)?;
        conda::create(&own, &names.map(|name| format!("{name}={major}")))?;
        use_system_libraries(&Llvm::at(own.join("bin/llvm-config"))?)?;
    }
    existing().with_context(|| format!("LLVM {major} is installed, but cannot be found"))
}

/// conda's clang comes with its own C and C++ libraries, but our objects must link with the
/// system's g++. clang reads the files that this rewrites each time it starts.
fn use_system_libraries(llvm: &Llvm) -> Result<()> {
    let Some(gcc) = find_program("g++").filter(|_| cfg!(target_os = "linux")) else {
        return Ok(());
    };
    let ask = |question| process::read(Command::new(&gcc).arg(question));
    let (target, library) = (ask("-dumpmachine")?, ask("-print-libgcc-file-name")?);
    let (folder, system) = (
        library.trim_end_matches("/libgcc.a"),
        ask("-print-sysroot")?,
    );
    let mut flags =
        format!("--target={target}\n--sysroot=\"{system}/\"\n--gcc-install-dir=\"{folder}\"\n");
    if let Some(programs) = unpacked_gcc()? {
        flags += &format!("-B\"{}\"\n", programs.display());
    }
    (llvm.settings_files().iter()).try_for_each(|file| files::write(file, &flags))
}

/// The folder of g++ and the linker, where `./x` has had to unpack them itself.
pub fn unpacked_gcc() -> Result<Option<PathBuf>> {
    let programs = folder()?.join("gcc/bin");
    let in_use = find_program("g++").and_then(|path| path.canonicalize().ok());
    let is_ours = in_use.is_some() && in_use == programs.join("g++").canonicalize().ok();
    Ok(is_ours.then_some(programs))
}

pub fn clang_format(llvm: &Llvm) -> Result<PathBuf> {
    let program = llvm.program("clang-format");
    if !program.exists() && !apt(&[format!("clang-format-{}", llvm.major)])? {
        let own = folder()?.join("clang-format");
        conda::create(&own, &[format!("clang-format={}", llvm.major)])?;
        return Ok(own.join("bin/clang-format"));
    }
    Ok(program)
}

/// A program that conda-forge has in a package of the same name, unless it is on the `PATH`.
pub fn program(name: &str) -> Result<PathBuf> {
    if let Some(program) = find_program(name) {
        return Ok(program);
    }
    let own = folder()?.join(name);
    conda::create(&own, &[name]).map(|()| own.join("bin").join(name))
}

/// CUB, Thrust and libcu++ as the CUDA release that we offer has them.
pub fn cccl() -> Result<PathBuf> {
    let own = folder()?.join(format!("cccl-{CCCL_VERSION}"));
    conda::create(&own, &[format!("cccl={CCCL_VERSION}")])?;
    if !own.join(LICENCE).exists() {
        let licences = conda::licences(&own, &own.join("include/cub/cub.cuh"))?;
        let licence = licences.iter().find(|file| file.ends_with(LICENCE));
        files::copy(licence.context("CCCL has no licence")?, &own.join(LICENCE))?;
    }
    Ok(own)
}

/// The two CPU OpenCL drivers, the Level Zero loader and `spirv-val`. Debian's drivers are too
/// old to take SPIR-V. Also lavapipe, with Vulkan's loader and validation layer.
pub fn drivers() -> Result<()> {
    let vulkan = [
        "mesa-lavapipe",
        "libvulkan-loader",
        "vulkan-validation-layers",
    ];
    conda::create(&folder()?.join("vulkan"), &vulkan)?;
    conda::create(&folder()?.join("intel"), &["intel-opencl-rt", "level-zero"])?;
    conda::create(&folder()?.join("pocl"), &["pocl-cpu=7.1", "spirv-tools"])
}

/// Mesa's OpenCL and Intel's `ocloc`, which only Debian unstable has in a recent release. Without
/// apt they stay missing, and the tests that need them say so.
pub fn gpu_compilers() -> Result<()> {
    if find_program("apt-get").is_none() {
        return Ok(());
    }
    unstable::unpack(&folder()?.join("unstable"))
}

/// What the maths libraries are timed beside on a CPU.
pub fn maths_peers() -> Result<()> {
    conda::create(&folder()?.join("maths-peers"), &["openblas", "fftw"])
}

/// A Rust that has the standard library of each of `targets`. Returns the folder of its programs.
pub fn cross_rust(targets: &[&str]) -> Result<PathBuf> {
    let own = folder()?.join("rust-cross");
    let libraries = targets.iter().map(|target| format!("rust-std-{target}"));
    // A library suits only its own compiler, which not every package says.
    let names = libraries.chain(["rust".to_owned()]);
    let packages: Vec<_> = names.map(|name| format!("{name}=1.94")).collect();
    conda::create(&own, &packages).map(|()| own.join("bin"))
}

/// Installs the build systems and libraries that tests use. Returns the prefix of those that
/// the system could not supply.
pub fn clients() -> Result<PathBuf> {
    // The newest CMake, beside the system's own.
    conda::create(&folder()?.join("cmake"), &["cmake"])?;
    // Tests check our declarations against these.
    let headers = [
        "cuda-cudart-dev_linux-64=12.8",
        "cuda-crt-dev_linux-64=12.8",
    ];
    conda::create(&folder()?.join("headers"), &headers)?;
    // The libraries themselves, on which these depend, are gigabytes.
    let headers = [
        "--no-deps",
        "libcublas-dev=12.8",
        "libcufft-dev=11.3.3",
        "libcurand-dev=10.3.9",
        "libcusolver-dev=11.7.3",
        "libcusparse-dev=12.5.8",
    ];
    conda::create(&folder()?.join("library-headers"), &headers)?;
    level_zero_headers(&folder()?.join("level-zero-headers"))?;
    conda::create(&folder()?.join("meson"), &["meson", "ninja"])?;
    crate::frameworks::kokkos()?;
    crate::python::for_tests()?;
    let own = folder()?.join("clients");
    let missing = FOR_TESTS.iter().filter(|row| find_program(row.0).is_none());
    let (debian, mut forge): (Vec<_>, Vec<_>) =
        missing.map(|row| (row.1.to_owned(), row.2)).unzip();
    forge.retain(|package| !package.is_empty());
    let is_settled = debian.is_empty() || conda::is_complete(&own);
    if !is_settled && !apt(&debian)? && !forge.is_empty() {
        conda::create(&own, &forge)?;
    }
    Ok(own)
}

/// Debian's package is only unpacked, since installing it would bring a second loader.
fn level_zero_headers(folder: &Path) -> Result<()> {
    if ["usr", "include"].iter().any(|it| folder.join(it).exists()) {
        return Ok(());
    }
    let scratch = files::fresh_folder("level-zero-package")?;
    std::fs::create_dir_all(&scratch)?;
    let apt = |words: &[&str]| succeeds(Command::new("apt-get").args(words).current_dir(&scratch));
    let download = ["download", "libze-dev"];
    if !(apt(&download) || (apt(&["update"]) && apt(&download))) {
        return conda::create(folder, &["level-zero-devel"]);
    }
    let mut unpack = Command::new("dpkg-deb");
    unpack.arg("--extract").args(files::under(&scratch));
    process::run(unpack.arg(folder))
}

pub fn succeeds(command: &mut Command) -> bool {
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    status.is_ok_and(|status| status.success())
}

/// Returns false where there is no apt, no root or no such package.
pub fn apt(packages: &[String]) -> Result<bool> {
    let is_root = process::read(Command::new("id").arg("-u"))? == "0";
    if !is_root || find_program("apt-get").is_none() {
        return Ok(false);
    }
    let apt = || {
        let mut command = Command::new("apt-get");
        command.env("DEBIAN_FRONTEND", "noninteractive").arg("-qq");
        command
    };
    let install = ["install", "--yes", "--no-install-recommends"];
    // One unreachable source makes the update fail, though the others may serve.
    succeeds(apt().arg("update"));
    if !succeeds(apt().args(install).arg("--simulate").args(packages)) {
        return Ok(false);
    }
    eprintln!("Installing with apt: {}", packages.join(" "));
    process::run(apt().args(install).args(packages).stdout(Stdio::null()))?;
    Ok(true)
}
