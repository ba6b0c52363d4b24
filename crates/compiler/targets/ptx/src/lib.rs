//! The PTX target: turns a portable kernel into PTX with LLVM's NVPTX back end.
//!
//! [`hipparcos_job::ptx_abi`] says how the result is launched.

#![forbid(unsafe_code)]

mod atomics;
mod barriers;
mod bfloat;
mod constants;
mod converged;
mod conversions;
mod denormals;
mod entry;
mod hopper;
mod in_step;
mod loads;
mod matrix;
mod narrow_stores;
mod natives;
mod optimise;
pub mod pipeline;
mod primitives;
mod services;
mod transfers;
mod waits;

use hipparcos_container::Kernel;
use hipparcos_ir::{Error, Result, passes};
use hipparcos_job::Job;
use hipparcos_job::ptx_abi;
use hipparcos_llvm::{FileKind, Module, Optimisation, TargetMachine};
use std::sync::Once;

/// Gives PTX text.
pub fn compile(module: Module, job: &Job) -> Result<Vec<u8>> {
    let mut state = pipeline::State::new(job)?;
    passes::run(pipeline::PASSES, &module, &mut state)?;
    module.verify()?;
    let version = state.least_version.max(version_for_signatures(&module));
    let ptx = machine(state.capability, &job.kernel, version)?.emit(&module, FileKind::Assembly)?;
    Ok(narrow_stores::make_explicit(&String::from_utf8_lossy(&ptx)).into_bytes())
}

/// An integer of more than 64 bits is passed as `.b128`, which came with version 8.3.
fn version_for_signatures(module: &Module) -> u32 {
    let signatures = module
        .defined_functions()
        .into_iter()
        .map(|it| it.value_type());
    let mut types = signatures.flat_map(|it| it.parameters().into_iter().chain([it.result()]));
    if types.any(|ty| ty.int_bits() > Some(64)) {
        83
    } else {
        0
    }
}

/// Versions of PTX are given times ten.
fn machine(capability: u32, kernel: &Kernel, least_version: u32) -> Result<TargetMachine> {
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
        70..75 => ("sm_70", 78),
        75..80 => ("sm_75", 78),
        80..90 => ("sm_80", 78),
        _ => ("sm_90", 78),
    };
    // Parameters of more than 4 kB, with those that we add, need a later version.
    let version = match kernel.argument_bytes {
        0..ptx_abi::USUAL_ARGUMENT_BYTES => version,
        _ => 81,
    };
    let level = match kernel.debug {
        true => Optimisation::Less,
        false => Optimisation::Aggressive,
    };
    Ok(TargetMachine::new(
        "nvptx64-nvidia-cuda",
        processor,
        &format!("+ptx{}", least_version.max(version)),
        level,
    )?)
}
