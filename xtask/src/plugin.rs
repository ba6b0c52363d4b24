//! Compiles `plugin/*.cpp` into the library that makes clang read CUDA as nvcc does.

use crate::llvm::Llvm;
use crate::{files, process, root};
use anyhow::Result;
use hipparcos_job::CpuSystem;
use std::path::Path;
use std::process::Command;

/// clang's own program supplies its symbols, and may have been built without RTTI.
const FLAGS: [&str; 11] = [
    "--driver-mode=g++",
    "-std=c++20",
    "-O1",
    "-DNDEBUG",
    "-Wall",
    "-Wno-deprecated-declarations",
    "-fno-exceptions",
    "-fno-rtti",
    "-fPIC",
    "-shared",
    "-s",
];

pub fn build(llvm: &Llvm, output: &Path) -> Result<()> {
    let mut folder = root().join(format!("target/plugin/llvm-{}", llvm.major));
    if llvm.system != CpuSystem::OWN {
        folder.push(llvm.system.triple());
    }
    let mut inputs = files::under(&root().join("plugin"));
    // As one unit, since reading clang's headers takes most of the time.
    let sources = inputs
        .iter()
        .filter(|it| files::has_extension(it, &["cpp"]));
    let lines = sources.map(|source| format!("#include \"{}\"\n", source.display()));
    let (unit, library) = (folder.join("all.cpp"), folder.join("plugin.so"));
    files::write(
        &unit,
        &format!("// {FLAGS:?}\n{}", lines.collect::<String>()),
    )?;
    inputs.extend([unit.clone(), llvm.program("clang")]);
    if !files::is_fresh(&library, &inputs) {
        eprintln!("   Compiling plugin");
        files::clear(&library)?;
        let mut clang = Command::new(&llvm.system_clang);
        clang.args(FLAGS).arg("-isystem").arg(llvm.headers());
        clang.args(
            llvm.is_for_macos()
                .then_some("-Wl,-undefined,dynamic_lookup"),
        );
        process::run(clang.arg(unit).arg("-o").arg(&library))?;
    }
    files::share(&library, output)
}
