//! Turns one portable kernel into finished SPIR-V, through LLVM's back end.
//!
//! The passes first reduce the module to a small subset of LLVM's language, since the back end is
//! sound only on plain code. `docs/spirv.md` describes the result.

#![forbid(unsafe_code)]

mod builtin;
mod cold;
mod edit;
mod emit;
mod entry;
mod execution;
mod flatten;
mod hidden;
mod indices;
mod labels;
mod legalise;
mod lines;
mod memory;
pub mod pipeline;
mod private;
mod recursion;
mod rows;
mod stalls;
mod time;

use execution::Kind;
use hipparcos_container::Kernel;
use hipparcos_container::spirv_abi::SpirvForm;
use hipparcos_ir::{Error, Result, kernel_function, meanings, passes};
use hipparcos_llvm::{FileKind, Module, Optimisation, TargetMachine, Value};
use hipparcos_settings as settings;
use legalise::atomics;
use pipeline::{ALL_FORMS, EACH_FORM, State};
use std::sync::{Mutex, Once, PoisonError};

const EXTENSIONS: &str =
    "--spirv-ext=+SPV_KHR_no_integer_wrap_decoration,+SPV_EXT_shader_atomic_float_add";

/// The forms of the kernel, the most preferred first. The last runs on every device.
pub fn compile(portable: &Module, kernel: &Kernel) -> Result<Vec<(SpirvForm, Vec<u8>)>> {
    let (module, form) = (portable.clone(), SpirvForm::default());
    meanings::fix(&module);
    // Drivers may flush, but none promises to.
    meanings::flush_subnormals(&module, meanings::Flushing::ByInstructions);
    let mut state = State::new(kernel, form);
    passes::run(ALL_FORMS, &module, &mut state)?;
    let mut forms = Vec::new();
    let form = native_form(&module, &state.form)?;
    if form != state.form {
        forms.push(finish(&module.clone(), State::new(kernel, form))?);
    }
    forms.push(finish(&module, state)?);
    Ok(forms)
}

/// The form for devices that have all that this kernel can use.
fn native_form(module: &Module, portable: &SpirvForm) -> Result<SpirvForm> {
    let sites = execution::sites(kernel_function(module)?);
    // Only a barrier makes a CPU driver switch to the sub-group that a lane is waiting for.
    let yields = sites.iter().any(|site| site.kind == Kind::Yield);
    Ok(SpirvForm {
        native_warps: !yields && sites.iter().any(|site| !site.kind.is_barrier()),
        native_float_atomics: module
            .instructions()
            .into_iter()
            .any(atomics::is_float_addition),
        ..portable.clone()
    })
}

fn finish(module: &Module, mut state: State) -> Result<(SpirvForm, Vec<u8>)> {
    passes::run(EACH_FORM, module, &mut state)?;
    dump(module, &state.form)?;
    module.verify()?;
    let code = lines::resolve(generate(module, &state.form)?, &state.files)?;
    Ok((state.form, hipparcos_spirv_editor::add_scopes(&code)))
}

/// Writes what the back end is given into the folder that `HIPPARCOS_DUMP_SPIRV` names.
fn dump(module: &Module, form: &SpirvForm) -> Result<()> {
    let Some(folder) = settings::DUMP_SPIRV.get() else {
        return Ok(());
    };
    let is_native = form.native_warps || form.native_float_atomics;
    let name = format!(
        "{}{}.ll",
        form.entry,
        if is_native { ".native" } else { "" }
    );
    let path = folder.join(name);
    let written =
        std::fs::create_dir_all(&folder).and_then(|()| std::fs::write(&path, module.to_string()));
    written.map_err(|why| Error::Unsupported {
        message: format!("cannot write {}: {why}", path.display()),
        locations: Vec::new(),
    })
}

fn generate(module: &Module, form: &SpirvForm) -> Result<Vec<u8>> {
    const ATTEMPTS: u32 = 20;
    static OPTIONS: Once = Once::new();
    // The back end keeps a module's tables in static variables.
    static BACK_END: Mutex<()> = Mutex::new(());
    let _alone = BACK_END.lock().unwrap_or_else(PoisonError::into_inner);
    OPTIONS.call_once(|| hipparcos_llvm::set_options(&[EXTENSIONS]));
    let version = if form.native_warps { "1.3" } else { "1.2" };
    let triple = format!("spirv64v{version}-unknown-unknown");
    let mut occupied = Vec::new();
    for _ in 0..ATTEMPTS {
        // A machine that has emitted a module keeps pointers into it, which the next would follow.
        let machine = TargetMachine::new(&triple, "", "", Optimisation::None)?;
        machine.adopt(module);
        let code = machine.emit(&module.clone(), FileKind::Object)?;
        if labels::are_distinct(&code) {
            return Ok(code);
        }
        occupied.push(labels::occupy_freed_memory());
    }
    Err(Error::internal(
        "LLVM gives two things in a SPIR-V module one number",
    ))
}

fn unsupported(at: Value, what: &str) -> Error {
    Error::unsupported(at, format!("{what} cannot be compiled to SPIR-V"))
}
