//! Stands in for `llvm-spirv` and `spirv-link`, which a stock clang runs on device bitcode.

use anyhow::{Context, Result, ensure};
use std::os::unix::process::CommandExt;
use std::process::Command;

pub fn run(arguments: &[String]) -> Result<()> {
    let at = arguments.iter().position(|word| word == "-o");
    let output = at
        .and_then(|at| arguments.get(at + 1))
        .context("no output file")?;
    let is_input = |word: &&String| !word.starts_with('-') && *word != output;
    let inputs: Vec<_> = arguments.iter().filter(is_input).collect();
    ensure!(!inputs.is_empty(), "no input files");
    let compiler = crate::own_prefix()?.compiler();
    let error = Command::new(&compiler)
        .arg("device")
        .args(inputs)
        .args(["-o", output])
        .exec();
    Err(error).with_context(|| format!("cannot run {}", compiler.display()))
}
