//! Compiles NVVM IR as far as bitcode, which a later link or load completes.

use crate::build::{Scratch, run_tool};
use crate::{Fault, Result};
use hipparcos_jit::{cache, compiler};
use std::process::Command;

#[derive(Clone)]
pub struct Input {
    pub content: Vec<u8>,
    /// Only what the other inputs use of it is taken.
    pub is_library: bool,
}

/// These change nothing: one portable module serves all architectures, and division and roots are
/// always exact.
const IGNORED: [&str; 11] = [
    "-arch",
    "-opt",
    "-g",
    "-generate-line-info",
    "-prec-sqrt",
    "-prec-div",
    "-maxreg",
    "-jump-table-density",
    "-split-compile",
    "-split-compile-extended",
    "-Ofast-compile",
];

/// Gives bitcode for `-gen-lto`, and otherwise its text form, which stands for PTX.
pub fn compile(inputs: &[Input], options: &[String]) -> Result<Vec<u8>> {
    let (mut flushes, mut fuses, mut is_text) = (false, true, true);
    for option in options {
        match option.split_once('=').unwrap_or((option, "")) {
            ("-ftz", value @ ("0" | "1")) => flushes = value == "1",
            ("-fma", value @ ("0" | "1")) => fuses = value == "1",
            ("-gen-lto", "") => is_text = false,
            (name, _) if IGNORED.contains(&name) => {}
            _ => {
                return Err(
                    Fault::Option.because(format!("error: {option} is an unsupported option\n"))
                );
            }
        }
    }
    let flags = [
        flushes.then_some("--flush"),
        (!fuses).then_some("--no-fusing"),
        is_text.then_some("--text"),
    ];
    let mut code = translate(inputs, &flags.into_iter().flatten().collect::<Vec<_>>())?;
    code.extend(is_text.then_some(0));
    Ok(code)
}

fn translate(inputs: &[Input], flags: &[&str]) -> Result<Vec<u8>> {
    let kinds: Vec<u8> = inputs.iter().map(|it| it.is_library.into()).collect();
    let joined_flags = flags.concat();
    let mut key = vec![&b"nvvm"[..], joined_flags.as_bytes(), &kinds];
    key.extend(inputs.iter().map(|it| it.content.as_slice()));
    if let Some(entry) = cache::get(&key) {
        return Ok(entry.bytes);
    }
    let (scratch, mut command) = (Scratch::new()?, Command::new(compiler::path()));
    command
        .arg("nvvm")
        .args(flags)
        .arg("-o")
        .arg(scratch.path("code"));
    for (number, input) in inputs.iter().enumerate() {
        command.args(input.is_library.then_some("--library"));
        command.arg(scratch.write(&format!("input-{number}"), &input.content)?);
    }
    run_tool(&mut command, &[], Fault::Source)?;
    let code = scratch.read("code")?;
    cache::put(&key, &code);
    Ok(code)
}
