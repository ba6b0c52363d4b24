//! The programs that a stock clang finds in our `hooks` folder.

use crate::become_program;
use anyhow::{Context, Result, anyhow, ensure};
use hipparcos_frontend::Prefix;
use std::process::Command;

/// Stands in for `llvm-spirv`, `spirv-link` and `clang-nvlink-wrapper`, which clang runs on device
/// bitcode.
pub fn compile(arguments: &[String]) -> Result<()> {
    let (mut words, mut inputs, mut output) = (arguments.iter(), Vec::new(), None);
    while let Some(word) = words.next() {
        match word.as_str() {
            "-o" => output = words.next(),
            "-arch" | "-plugin" | "-mllvm" | "-L" => _ = words.next(),
            _ if word.starts_with('-') => {}
            _ => inputs.push(word),
        }
    }
    let output = output.context("no output file")?;
    ensure!(!inputs.is_empty(), "no input files");
    let mut compiler = Command::new(crate::own_prefix()?.compiler());
    become_program(compiler.arg("device").args(inputs).args(["-o", output]))
}

/// Runs LLVM's `clang-linker-wrapper`. It starts another clang, to which it does not pass `-B`.
pub fn wrap_linker(arguments: &[String]) -> Result<()> {
    let prefix = crate::own_prefix()?;
    let mut wrapper = beside_clang(&prefix, "clang-linker-wrapper")?;
    let hooks = format!(
        "--device-compiler=-B{}",
        prefix.private().join("hooks").display()
    );
    become_program(wrapper.arg(hooks).args(arguments))
}

/// Runs the program of LLVM that packs device code for an object. clang starts it between its two
/// passes over the host's side, which is the one chance to rewrite that side's bitcode.
pub fn pack(name: &str, arguments: &[String]) -> Result<()> {
    let prefix = crate::own_prefix()?;
    for file in arguments.iter().filter_map(|word| openmp_image(word)) {
        crate::sections::mend(&prefix, file)?;
    }
    become_program(beside_clang(&prefix, name)?.args(arguments))
}

/// A file's name may have commas, so it reaches up to the key that clang writes next.
fn openmp_image(argument: &str) -> Option<&str> {
    let (file, rest) = argument
        .strip_prefix("--image=file=")?
        .rsplit_once(",triple=")?;
    rest.split(',')
        .any(|pair| pair == "kind=openmp")
        .then_some(file)
}

fn beside_clang(prefix: &Prefix, name: &str) -> Result<Command> {
    let clang = prefix.toolchain().map_err(|why| anyhow!(why))?.clang;
    Ok(Command::new(clang.canonicalize()?.with_file_name(name)))
}
