//! Makes a shared object of one object file. For x86-64 this needs no linker on the machine,
//! which also spares each compile a process.

mod image;
mod x86_64;

use hipparcos_ir::{Error, Result};
use object::{Architecture, Object};
use std::process::Command;

/// Debuggers and profilers will know the entry point by the name of `kernel`.
pub fn shared_object(object: &[u8], kernel: &str) -> Result<Vec<u8>> {
    let file = object::read::elf::ElfFile64::parse(object).map_err(failure)?;
    match file.architecture() {
        Architecture::X86_64 => x86_64::link(&file, kernel),
        _ => with_system_linker(object).map_err(failure),
    }
}

fn failure(why: impl std::fmt::Display) -> Error {
    Error::internal(format!("cannot link the kernel: {why}"))
}

fn with_system_linker(object: &[u8]) -> std::io::Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("kernel.o"), object)?;
    let linked = Command::new("cc")
        .args(["-shared", "-nostartfiles", "-Wl,-Bsymbolic"])
        .args(["kernel.o", "-lm", "-o", "kernel.so"])
        .current_dir(folder.path())
        .output()?;
    match linked.status.success() {
        true => std::fs::read(folder.path().join("kernel.so")),
        false => Err(std::io::Error::other(String::from_utf8_lossy(
            &linked.stderr,
        ))),
    }
}
