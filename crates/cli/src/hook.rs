//! The programs that a stock clang finds in our `hooks` folder.

use anyhow::{Context, Result, anyhow, ensure};
use std::os::unix::process::CommandExt;
use std::process::Command;

/// Stands in for `llvm-spirv` and `spirv-link`, which clang runs on device bitcode.
pub fn compile(arguments: &[String]) -> Result<()> {
    let at = arguments.iter().position(|word| word == "-o");
    let output = at
        .and_then(|at| arguments.get(at + 1))
        .context("no output file")?;
    let is_input = |word: &&String| !word.starts_with('-') && *word != output;
    let inputs: Vec<_> = arguments.iter().filter(is_input).collect();
    ensure!(!inputs.is_empty(), "no input files");
    let mut compiler = Command::new(crate::own_prefix()?.compiler());
    become_program(compiler.arg("device").args(inputs).args(["-o", output]))
}

/// Runs LLVM's `clang-linker-wrapper`. It starts another clang, to which it does not pass `-B`.
pub fn wrap_linker(arguments: &[String]) -> Result<()> {
    let prefix = crate::own_prefix()?;
    let clang = prefix.toolchain().map_err(|why| anyhow!(why))?.clang;
    let mut wrapper = Command::new(clang.canonicalize()?.with_file_name("clang-linker-wrapper"));
    let hooks = format!(
        "--device-compiler=-B{}",
        prefix.private().join("hooks").display()
    );
    become_program(wrapper.arg(hooks).args(arguments))
}

pub fn become_program(command: &mut Command) -> Result<()> {
    Err(command.exec()).with_context(|| format!("cannot run {}", command.get_program().display()))
}
