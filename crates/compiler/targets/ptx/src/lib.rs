//! The PTX target: turns a portable kernel into PTX with LLVM's NVPTX back end.
//!
//! [`hipparcos_job::ptx_abi`] says how the result is launched.

#![forbid(unsafe_code)]

mod atomics;
mod constants;
mod conversions;
mod denormals;
mod entry;
mod loads;
mod matrix;
mod narrow_stores;
mod natives;
mod optimise;
mod primitives;

use hipparcos_container::Kernel;
use hipparcos_ir::{Error, Result, kernel_function, shared, specialise};
use hipparcos_job::ptx_abi;
use hipparcos_job::{Job, Target};
use hipparcos_llvm::{FileKind, Module, Optimisation, TargetMachine, Value};
use std::sync::Once;

/// Gives PTX text.
pub fn compile(module: Module, job: &Job) -> Result<Vec<u8>> {
    let Target::Ptx(target) = &job.target else {
        return Err(Error::internal("the job is not for PTX"));
    };
    let machine = machine(target.capability, &job.kernel)?;
    module.strip_debug_information();
    specialise(&module, kernel_function(&module)?, &job.specialisation);
    prepare_shared_variables(&module);
    machine.adopt(&module);
    natives::replace(&module, target.capability);
    module.run("globaldce")?;
    entry::make(&module, job)?;
    primitives::replace(&module);
    if !job.kernel.debug {
        optimise::run(&module, &machine)?;
        loads::start_early(&module);
        constants::move_to_bank(&module);
    }
    atomics::keep_order_and_scope(&module);
    conversions::use_instructions(&module);
    entry::mark_recursion(&module);
    module.verify()?;
    let ptx = machine.emit(&module, FileKind::Assembly)?;
    Ok(narrow_stores::make_explicit(&String::from_utf8_lossy(&ptx)).into_bytes())
}

fn prepare_shared_variables(module: &Module) {
    let layout = shared::Layout::of(module);
    for (variable, _) in layout.variables {
        match variable.is_declaration() {
            true => variable.set_alignment(layout.alignment),
            // PTX cannot initialise shared memory.
            false => variable.set_initializer(Value::undef(variable.value_type())),
        }
    }
}

fn machine(capability: u32, kernel: &Kernel) -> Result<TargetMachine> {
    static OPTIONS: Once = Once::new();
    OPTIONS.call_once(|| {
        hipparcos_llvm::set_options(
            &[&["-nvptx-fma-level=0"][..], &optimise::LLVM_OPTIONS].concat(),
        )
    });
    // The driver compiles PTX for the device at hand, so an older target and version lose nothing
    // that we use, and older drivers can read them.
    let (processor, version) = match capability {
        0..ptx_abi::OLDEST_CAPABILITY => {
            return Err(Error::internal(format!("sm_{capability} is too old")));
        }
        70..75 => ("sm_70", "+ptx77"),
        75..80 => ("sm_75", "+ptx77"),
        80..90 => ("sm_80", "+ptx77"),
        _ => ("sm_90", "+ptx78"),
    };
    // Parameters of more than 4 kB, with the two that we add, need a later version.
    let version = match kernel.argument_bytes {
        0..4000 => version,
        _ => "+ptx81",
    };
    let level = match kernel.debug {
        true => Optimisation::Less,
        false => Optimisation::Aggressive,
    };
    Ok(TargetMachine::new(
        "nvptx64-nvidia-cuda",
        processor,
        version,
        level,
    )?)
}
