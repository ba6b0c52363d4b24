//! The scalar target: one function that runs one thread, and asks the device whenever it has to
//! meet others. It takes any kernel, and is the reference for the vectoriser.

mod arithmetic;
mod checks;
mod debugger;
mod meetings;
mod primitives;
mod signatures;
mod stack;
mod thread;

use hipparcos_container::Kernel;
use hipparcos_ir::{NORMALISE_FLOW, Result, kernel_function, shared};
use hipparcos_job::Job;
use hipparcos_job::cpu_abi::Facts;
use hipparcos_llvm::{Module, PassOptions, TargetMachine};

pub fn lower(module: &Module, job: &Job, machine: &TargetMachine, checked: bool) -> Result<Facts> {
    hipparcos_ir::specialise(module, kernel_function(module)?, &job.specialisation);
    let facts = rewrite(module, &job.kernel, checked)?;
    if checked || !job.kernel.debug {
        let options = PassOptions {
            unroll: true,
            ..PassOptions::default()
        };
        module.run_with("default<O2>", Some(machine), options)?;
    }
    let stack_bytes = stack::all_frames(module);
    Ok(Facts {
        stack_bytes,
        ..facts
    })
}

/// All but the optimisation.
pub fn rewrite(module: &Module, kernel: &Kernel, checked: bool) -> Result<Facts> {
    if checked {
        // This shows which array each access is meant for.
        hipparcos_ir::inline_all(module)?;
        module.run("function(mem2reg)")?;
    }
    signatures::pass_thread(module, kernel)?;
    module.run(NORMALISE_FLOW)?;

    let layout = shared::Layout::of(module);
    let scratch_bytes = layout.dynamic_offset.into();
    let checks = checked.then(|| checks::Plan::of(module));
    let meets = meetings::lower(module, !layout.variables.is_empty())?;
    let sites = checks.map(checks::Plan::insert).unwrap_or_default();
    if kernel.debug && !checked {
        debugger::show_variables(module, &layout);
    }
    primitives::lower(module, layout);
    arithmetic::guard_divisions(module);
    let recursive = stack::guard_recursion(module);
    module.verify()?;
    Ok(Facts {
        scratch_bytes,
        recursive,
        meets,
        sites,
        ..Facts::default()
    })
}
