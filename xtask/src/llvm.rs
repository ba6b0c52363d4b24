//! An installation of LLVM and clang.

use crate::process;
use anyhow::{Context, Result, ensure};
use hipparcos_frontend::{LLVM_VERSIONS, Toolchain};
use std::path::PathBuf;
use std::process::Command;

pub const DEFAULT_VERSION: u32 = 22;
pub const CONFIG_SETTING: &str = "HIPPARCOS_LLVM_CONFIG";

pub struct Llvm {
    pub major: u32,
    pub config: PathBuf,
    bin: PathBuf,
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
        let bin = bin.into();
        Ok(Self { major, config, bin })
    }

    /// Distributions package these apart from `llvm-config`.
    pub fn is_complete(&self) -> bool {
        let programs = ["clang", "llvm-link", "opt"];
        programs.iter().all(|name| self.program(name).exists())
            && self.headers().join("clang/Sema").exists()
    }

    pub fn headers(&self) -> PathBuf {
        self.bin.with_file_name("include")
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
