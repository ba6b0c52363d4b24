//! Makes a shared library of one object file. On Linux this needs no linker on the machine, which
//! also spares each compile a process.

mod elf;
mod image;
mod processor;

use hipparcos_ir::{Error, Result};
use hipparcos_job::CpuSystem;
use std::process::Command;

/// Debuggers and profilers will know the entry point by the name of `kernel`.
pub fn shared_library(object: &[u8], system: CpuSystem, kernel: &str) -> Result<Vec<u8>> {
    let processor = match system {
        CpuSystem::X86Linux => processor::X86_64,
        CpuSystem::ArmLinux => processor::AARCH64,
        CpuSystem::ArmMacOs => return with_system_linker(object).map_err(failure),
    };
    let file = object::read::elf::ElfFile64::parse(object).map_err(failure)?;
    elf::link(&file, &processor, kernel)
}

fn failure(why: impl std::fmt::Display) -> Error {
    Error::internal(format!("cannot link the kernel: {why}"))
}

/// macOS runs only signed code, and its linker signs what it makes.
fn with_system_linker(object: &[u8]) -> std::io::Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("kernel.o"), object)?;
    let linked = Command::new("cc")
        .args(["-dynamiclib", "kernel.o", "-o", "kernel.dylib"])
        .current_dir(folder.path())
        .output()?;
    match linked.status.success() {
        true => std::fs::read(folder.path().join("kernel.dylib")),
        false => Err(std::io::Error::other(String::from_utf8_lossy(
            &linked.stderr,
        ))),
    }
}
