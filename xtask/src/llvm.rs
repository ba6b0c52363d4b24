//! Finds the LLVM to build with.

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
    pub fn find() -> Result<Self> {
        let chosen = std::env::var_os(CONFIG_SETTING);
        Self::at(chosen.map_or(
            format!("llvm-config-{DEFAULT_VERSION}").into(),
            PathBuf::from,
        ))
    }

    pub fn at(config: PathBuf) -> Result<Self> {
        let answer = process::read(Command::new(&config).args(["--version", "--bindir"]))?;
        let (version, bin) = (answer.split_once('\n')).context("llvm-config gave no version")?;
        let major = version.split('.').next().unwrap_or_default().parse()?;
        ensure!(
            LLVM_VERSIONS.contains(&major),
            "{} is LLVM {version}; Hipparcos needs {} to {}",
            config.display(),
            LLVM_VERSIONS.start(),
            LLVM_VERSIONS.end()
        );
        let bin = bin.into();
        Ok(Self { major, config, bin })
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
