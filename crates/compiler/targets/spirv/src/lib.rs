//! Turns one portable kernel into finished SPIR-V, for one kind of device.
//!
//! The passes reduce the module to a small subset of LLVM's language, which `write` translates
//! instruction by instruction. `docs/spirv.md` describes the result.

#![forbid(unsafe_code)]

mod blends;
mod builtin;
mod cold;
mod edit;
mod emit;
mod entry;
mod execution;
mod fences;
mod flatten;
mod floats;
mod hidden;
mod indices;
mod legalise;
mod llvmpipe;
mod memory;
mod natives;
mod offsets;
pub mod pipeline;
mod pointer_cycles;
mod private;
mod private_aliases;
mod recursion;
mod rows;
pub mod shader;
mod stalls;
mod time;
mod volatile;
mod write;

use hipparcos_container::spirv_abi::SpirvForm;
use hipparcos_ir::{Error, Result, passes};
use hipparcos_job::spirv::Ability;
use hipparcos_llvm::{Module, Value};
use hipparcos_settings as settings;
use pipeline::{PASSES, State};

pub fn compile(module: Module, mut state: State) -> Result<(SpirvForm, Vec<u8>)> {
    passes::run(PASSES, &module, &mut state)?;
    if state.target.has(Ability::Shaders) {
        passes::run(shader::PASSES, &module, &mut state)?;
    }
    dump(&module, &state.form)?;
    module.verify()?;
    let code = write::module(&module, &state)?;
    Ok((state.form, code))
}

/// Writes what the writer is given into the folder that `HIPPARCOS_DUMP_SPIRV` names.
fn dump(module: &Module, form: &SpirvForm) -> Result<()> {
    let Some(folder) = settings::DUMP_SPIRV.get() else {
        return Ok(());
    };
    let path = folder.join(format!("{}.ll", form.entry));
    let written =
        std::fs::create_dir_all(&folder).and_then(|()| std::fs::write(&path, module.to_string()));
    written.map_err(|why| Error::refusal(format!("cannot write {}: {why}", path.display())))
}

fn unsupported(at: Value, what: &str) -> Error {
    Error::unsupported(at, format!("{what} cannot be compiled to SPIR-V"))
}
