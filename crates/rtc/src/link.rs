//! Links relocatable device code into one container.

use crate::build::{Scratch, run_tool};
use crate::{Fault, Result};
use hipparcos_container::{Container, FormatError, image};
use hipparcos_jit::{cache, compiler, identity};
use std::process::Command;

const BITCODE_MAGIC: &[u8] = b"BC\xc0\xde";

/// Each input is a name for messages, with bitcode, a container or a container's text form.
pub fn link(inputs: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut modules = Vec::new();
    for (name, content) in inputs {
        if content.starts_with(BITCODE_MAGIC) {
            modules.push(content.clone());
            continue;
        }
        let explain = |why: FormatError| Fault::Link.because(format!("error: {name}: {why}\n"));
        let container = Container::open(match image::from_text(content) {
            Err(FormatError::NotAContainer) => content.clone(),
            decoded => decoded.map_err(explain)?,
        })
        .map_err(explain)?;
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
    if modules.is_empty() {
        return Err(Fault::Link.because("error: there is nothing to link\n"));
    }
    let library = identity::of_device_library().to_bytes();
    let key: Vec<&[u8]> = [&b"link"[..], &library]
        .into_iter()
        .chain(modules.iter().map(Vec::as_slice))
        .collect();
    if let Some(entry) = cache::get(&key) {
        return Ok(entry.bytes);
    }
    let (scratch, mut command) = (Scratch::new()?, Command::new(compiler::path()));
    command
        .args(["device", "-o"])
        .arg(scratch.path("container"));
    for (number, module) in modules.iter().enumerate() {
        command.arg(scratch.write(&format!("input-{number}"), module)?);
    }
    run_tool(&mut command, &[], Fault::Link)?;
    let container = scratch.read("container")?;
    cache::put(&key, &container);
    Ok(container)
}
