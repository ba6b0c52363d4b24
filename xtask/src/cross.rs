//! `./x cross`: builds the tree for another system, with this one's clang and Rust's own lld.

use crate::build::{self, Builder};
use crate::llvm::Llvm;
use crate::{files, fronts, process, python, root, tools};
use anyhow::{Result, ensure};
use clap::ValueEnum;
use hipparcos_job::CpuSystem;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Zig's package has the declarations of macOS's C and C++ libraries, under a free licence.
const ZIG: &str = "ziglang==0.15.2";

/// What Zig tells its C++ library on the command line, where others have a header.
const CPP_LIBRARY_SETTINGS: [&str; 9] = [
    "ABI_VERSION=1",
    "ABI_NAMESPACE=__1",
    "HAS_THREADS=1",
    "HAS_MONOTONIC_CLOCK=1",
    "HAS_LOCALIZATION=1",
    "HAS_WIDE_CHARACTERS=1",
    "HAS_FILESYSTEM=1",
    "HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE",
    "PSTL_BACKEND_SERIAL",
];

#[derive(Clone, Copy, ValueEnum)]
enum System {
    ArmLinux,
    Macos,
}

impl System {
    /// Our name for it, and Rust's.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::ArmLinux => ("arm-linux", "aarch64-unknown-linux-gnu"),
            Self::Macos => ("macos", "aarch64-apple-darwin"),
        }
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    system: System,
    /// What to build [default: all but the libraries]
    parts: Vec<build::Part>,
    #[command(flatten)]
    build: build::Options,
}

pub struct Cross {
    pub name: &'static str,
    pub system: CpuSystem,
    /// A script that compiles and links for that system.
    pub clang: PathBuf,
    target: &'static str,
    rust: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let builder = Builder::new(options.build)?;
    let cross = Cross::prepare(options.system, &builder.llvm)?;
    let stage = builder.across(cross).stage(&options.parts)?;
    println!("{}", stage.root.display());
    Ok(())
}

/// Only checks that the Rust code compiles for each other system, which needs none of its libraries.
pub fn check(builder: &Builder) -> Result<()> {
    let mut cargo = builder.cargo("check");
    use_cross_rust(&mut cargo, &rust()?);
    cargo.args(["--workspace", "--keep-going"]);
    process::run(cargo.args(targets().map(|target| format!("--target={target}"))))
}

fn targets() -> impl Iterator<Item = &'static str> {
    System::value_variants()
        .iter()
        .map(|system| system.names().1)
}

/// The folder of a Rust that has the other systems' standard libraries.
fn rust() -> Result<PathBuf> {
    tools::cross_rust(&targets().collect::<Vec<_>>())
}

fn use_cross_rust(cargo: &mut Command, rust: &Path) {
    cargo.args(["--target-dir", "target/cross"]);
    // Without its C code, blake3 needs no C compiler for the target.
    cargo
        .env("RUSTC", rust.join("rustc"))
        .env("CARGO_FEATURE_PURE", "1");
}

impl Cross {
    fn prepare(system: System, llvm: &Llvm) -> Result<Self> {
        let ((name, target), rust) = (system.names(), rust()?);
        let folder = root().join("target/cross/tools").join(target);
        let (system, mut flags) = match system {
            System::ArmLinux => (CpuSystem::ArmLinux, arm_linux_flags()?),
            System::Macos => (CpuSystem::ArmMacOs, macos_flags(&folder.join("sdk"))?),
        };
        let mut rustc = Command::new(rust.join("rustc"));
        let libraries = process::read(rustc.args(["--print", "target-libdir"]))?;
        flags.extend([
            format!("--target={}", system.triple()),
            "-fuse-ld=lld".to_owned(),
            format!("-B{libraries}/../bin/gcc-ld"),
            format!("-L{}", folder.join("lib").display()),
            "-Qunused-arguments".to_owned(),
        ]);
        let clang = folder.join("clang");
        let words = [llvm.program("clang").display().to_string()]
            .into_iter()
            .chain(flags);
        let words: String = words.map(|word| quoted(&word) + " ").collect();
        files::write_script(&clang, &format!("#!/bin/sh\nexec {words}\"$@\"\n"))?;
        let cross = Self {
            name,
            system,
            clang,
            target,
            rust,
        };
        cross.stand_in_for_llvm(llvm, &folder.join("lib"))?;
        Ok(cross)
    }

    pub fn direct(&self, cargo: &mut Command) {
        use_cross_rust(cargo, &self.rust);
        let target = self.target.to_uppercase().replace('-', "_");
        cargo.env(format!("CARGO_TARGET_{target}_LINKER"), &self.clang);
        cargo.args(["--target", self.target]);
    }

    /// Linking needs only the names of LLVM's C functions, which are the same on every system.
    fn stand_in_for_llvm(&self, llvm: &Llvm, folder: &Path) -> Result<()> {
        let name = format!("libLLVM-{}", llvm.major);
        let own = llvm.top().join(format!("lib/{name}.so")).canonicalize()?;
        let (output, naming) = match self.system {
            CpuSystem::ArmMacOs => (
                format!("{name}.dylib"),
                format!("-Wl,-install_name,@rpath/{name}.dylib"),
            ),
            _ => (
                format!("{name}.so"),
                format!("-Wl,-soname,{}", files::name(&own)),
            ),
        };
        let (source, output) = (folder.join("llvm.c"), folder.join(output));
        if output.exists() {
            return Ok(());
        }
        let names = fronts::names_in(&own)?.into_iter();
        let names = names.filter(|name| name.starts_with("LLVM"));
        let functions: String = names
            .map(|name| format!("void {name}(void) {{}}\n"))
            .collect();
        files::write(&source, &functions)?;
        let mut clang = Command::new(&self.clang);
        process::run(
            clang
                .args(["-shared", &naming, "-o"])
                .args([output, source]),
        )
    }
}

fn quoted(word: &str) -> String {
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// clang finds the distribution's libraries for Arm by itself.
fn arm_linux_flags() -> Result<Vec<String>> {
    let package = "g++-aarch64-linux-gnu";
    let is_there = hipparcos_frontend::find_program("aarch64-linux-gnu-g++").is_some();
    ensure!(
        is_there || tools::apt(&[package.to_owned()])?,
        "install {package}"
    );
    Ok(Vec::new())
}

/// Makes `sdk` a folder that clang takes for Apple's.
fn macos_flags(sdk: &Path) -> Result<Vec<String>> {
    let zig = python::package("zig", ZIG)?.join("ziglang/lib");
    // Apple's C library has all of these. A plugin takes the C++ library from clang's own program.
    for name in ["System", "c", "c++", "iconv", "m"] {
        let link = sdk.join(format!("usr/lib/lib{name}.tbd"));
        files::symlink(zig.join("libc/darwin/libSystem.tbd"), &link)?;
    }
    files::symlink(
        zig.join("libc/include/any-macos-any"),
        &sdk.join("usr/include"),
    )?;
    let mut flags = vec![
        format!("--sysroot={}", sdk.display()),
        format!("-stdlib++-isystem{}", zig.join("libcxx/include").display()),
    ];
    flags.extend(CPP_LIBRARY_SETTINGS.map(|setting| format!("-D_LIBCPP_{setting}")));
    Ok(flags)
}
