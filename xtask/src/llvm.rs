//! An installation of LLVM and clang.

use crate::{files, process};
use anyhow::{Context, Result, ensure};
use hipparcos_frontend::{LLVM_VERSIONS, Toolchain};
use hipparcos_job::CpuSystem;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const DEFAULT_VERSION: u32 = 22;
pub const CONFIG_SETTING: &str = "HIPPARCOS_LLVM_CONFIG";

pub struct Llvm {
    pub major: u32,
    pub config: PathBuf,
    bin: PathBuf,
    /// What the tree is built for, and the clang that compiles its C and C++ for that.
    pub system: CpuSystem,
    pub system_clang: PathBuf,
}

impl Llvm {
    pub fn check_version(major: u32) -> Result<()> {
        let (oldest, newest) = (LLVM_VERSIONS.start(), LLVM_VERSIONS.end());
        ensure!(
            LLVM_VERSIONS.contains(&major),
            "Hipparcos cannot use LLVM {major}: it needs {oldest} to {newest}"
        );
        Ok(())
    }

    pub fn at(config: PathBuf) -> Result<Self> {
        let answer = process::read(Command::new(&config).args(["--version", "--bindir"]))?;
        let (version, bin) = (answer.split_once('\n')).context("llvm-config gave no version")?;
        let major = version.split('.').next().unwrap_or_default().parse()?;
        Self::check_version(major)?;
        Ok(Self {
            major,
            config,
            bin: bin.into(),
            system: CpuSystem::OWN,
            system_clang: Path::new(bin).join("clang"),
        })
    }

    /// Distributions package these apart from `llvm-config`.
    pub fn is_complete(&self) -> bool {
        let programs = ["clang", "llvm-link", "opt"];
        programs.iter().all(|name| self.program(name).exists())
            && self.headers().join("clang/Sema").exists()
    }

    /// The folder that has its `bin`, `lib` and `include`.
    pub fn top(&self) -> PathBuf {
        self.bin.with_file_name("")
    }

    pub fn is_for_macos(&self) -> bool {
        self.system == CpuSystem::ArmMacOs
    }

    pub fn is_from_conda(&self) -> bool {
        self.top().join("conda-meta").exists()
    }

    pub fn headers(&self) -> PathBuf {
        self.top().join("include")
    }

    /// The files of flags that clang reads each time it starts.
    pub fn settings_files(&self) -> Vec<PathBuf> {
        let mut found = files::under(&self.bin);
        found.retain(|file| files::has_extension(file, &["cfg"]));
        found
    }

    pub fn program(&self, name: &str) -> PathBuf {
        self.bin.join(name)
    }

    pub fn toolchain(&self) -> Toolchain {
        Toolchain {
            llvm_major: self.major,
            clang: self.program("clang"),
        }
    }
}
