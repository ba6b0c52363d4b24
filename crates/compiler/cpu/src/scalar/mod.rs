//! The scalar target: one function that runs one thread, and asks the device whenever it has to
//! meet others. It takes any kernel, and is the reference for the vectoriser.

mod arithmetic;
mod meetings;
mod primitives;
mod signatures;
mod stack;
mod thread;

use hipparcos_container::cpu_abi::Facts;
use hipparcos_container::job::Job;
use hipparcos_ir::{NORMALISE_FLOW, Result, kernel_function, shared};
use hipparcos_llvm::{Module, PassOptions, TargetMachine};

pub fn lower(module: &Module, job: &Job, machine: &TargetMachine) -> Result<Facts> {
    let optimise = !job.kernel.debug;
    hipparcos_ir::specialise(module, kernel_function(module)?, &job.specialisation);
    signatures::pass_thread(module, &job.kernel)?;
    module.run(NORMALISE_FLOW)?;

    let layout = shared::Layout::of(module);
    let scratch_bytes = layout.dynamic_offset.into();
    let meets = meetings::lower(module, !layout.variables.is_empty())?;
    primitives::lower(module, layout);
    arithmetic::guard_divisions(module);
    let recursive = stack::guard_recursion(module);
    if optimise {
        let options = PassOptions {
            unroll: true,
            vectorise_straight_code: true,
            ..PassOptions::default()
        };
        module.verify()?;
        module.run_with("default<O2>", Some(machine), options)?;
    }
    Ok(Facts {
        scratch_bytes,
        stack_bytes: stack::all_frames(module),
        recursive,
        meets,
        ..Facts::default()
    })
}
