//! Links relocatable device code and PTX into one container.

use crate::build::{Scratch, run_tool};
use crate::{Fault, Result};
use hipparcos_container::{Container, FormatError, image};
use hipparcos_jit::{cache, compiler, identity};
use std::process::Command;

/// Our `libcudadevrt.a`, which programs link as they would NVIDIA's.
const EMPTY_ARCHIVE: &[u8] = b"!<arch>\n";

/// Each input is a name for messages, with PTX, bitcode, a container, or the text form of either.
pub fn link(inputs: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let inputs: Vec<_> = inputs.iter().filter(|it| it.1 != EMPTY_ARCHIVE).collect();
    let (mut modules, mut has_foreign_code) = (Vec::new(), false);
    for (name, content) in &inputs {
        let explain = |why: FormatError| Fault::Link.because(format!("error: {name}: {why}\n"));
        if let Some(why) = image::refusal_of_machine_code(content) {
            return Err(Fault::Link.because(format!("error: {name}: {why}\n")));
        }
        let decoded = match image::from_text(content) {
            Err(FormatError::NotAContainer) => content.clone(),
            decoded => decoded.map_err(explain)?,
        };
        if image::is_ptx(&decoded) || image::is_bitcode(&decoded) {
            has_foreign_code |= !image::is_bitcode(content);
            modules.push(decoded);
            continue;
        }
        let container = Container::open(decoded).map_err(explain)?;
        match container.attachment(image::RELOCATABLE).map_err(explain)? {
            Some(bitcode) => modules.push(bitcode.to_vec()),
            None if inputs.len() == 1 => return Ok(container.bytes().to_vec()),
            None => {
                return Err(Fault::Link.because(format!(
                    "error: {name} is not relocatable: compile it with -rdc=true or -fgpu-rdc\n"
                )));
            }
        }
    }
    // Whoever loads PTX or NVVM IR has the compiler, and does not wait for SPIR-V that it may never use.
    compile(&modules, has_foreign_code.then_some("--no-spirv"))
}

fn compile(modules: &[Vec<u8>], flag: Option<&str>) -> Result<Vec<u8>> {
    if modules.is_empty() {
        return Err(Fault::Link.because("error: there is nothing to link\n"));
    }
    let library = identity::of_device_library().to_bytes();
    let mut key = vec![&b"link"[..], &library, flag.unwrap_or_default().as_bytes()];
    key.extend(modules.iter().map(Vec::as_slice));
    if let Some(entry) = cache::get(&key) {
        return Ok(entry.bytes);
    }
    let (scratch, mut command) = (Scratch::new()?, Command::new(compiler::path()));
    command
        .arg("device")
        .args(flag)
        .arg("-o")
        .arg(scratch.path("container"));
    for (number, module) in modules.iter().enumerate() {
        command.arg(scratch.write(&format!("input-{number}"), module)?);
    }
    let has_ptx = modules.iter().any(|it| image::is_ptx(it));
    run_tool(
        &mut command,
        &[],
        if has_ptx { Fault::Ptx } else { Fault::Link },
    )?;
    let container = scratch.read("container")?;
    cache::put(&key, &container);
    Ok(container)
}
