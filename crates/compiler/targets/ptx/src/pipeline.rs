//! The passes, in the order in which they run.

use crate::{
    atomics, barriers, constants, converged, conversions, entry, hopper, in_step, loads, natives,
    optimise, primitives, transfers, waits,
};
use hipparcos_ir::passes::Pass;
use hipparcos_ir::{Error, Result, kernel_function, meanings, shared};
use hipparcos_job::{Job, Target};
use hipparcos_llvm::{Module, TargetMachine, Value};
use hipparcos_simt::transforms::{merging, separating, steps};

pub struct State {
    pub job: Job,
    pub capability: u32,
    pub machine: TargetMachine,
    /// Of PTX, times ten, as its instructions need.
    pub least_version: u32,
    /// Lanes must join at the barriers that no proof has aligned.
    joins_at_run_time: bool,
}

impl State {
    pub fn new(job: &Job) -> Result<Self> {
        let Target::Ptx(target) = &job.target else {
            return Err(Error::internal("the job is not for PTX"));
        };
        Ok(Self {
            job: job.clone(),
            capability: target.capability,
            least_version: 0,
            joins_at_run_time: false,
            machine: crate::machine(target.capability, &job.kernel, 0)?,
        })
    }
}

pub const PASSES: &[Pass<State>] = &[
    ("specialise", specialise),
    ("pin", pin),
    ("shared", prepare_shared_variables),
    ("natives", replace_natives),
    ("entry", |module, state| entry::make(module, &state.job)),
    ("barriers", align_barriers),
    ("converged", |module, _| {
        converged::keep_masks_over_waits(module)
    }),
    ("waits", |module, _| waits::space_out_yields(module)),
    ("primitives", |module, _| primitives::replace(module)),
    ("optimise", optimise),
    ("in-step", |module, _| in_step::replace_pins(module)),
    ("reducible", make_reducible),
    ("other-barriers", align_other_barriers),
    ("atomics", |module, _| atomics::keep_order_and_scope(module)),
    ("conversions", |module, _| {
        conversions::use_instructions(module)
    }),
    ("recursion", |module, _| entry::mark_recursion(module)),
];

fn specialise(module: &Module, state: &mut State) -> Result<()> {
    module.strip_debug_information();
    meanings::fix(module);
    meanings::flush_subnormals(module, meanings::Flushing::ByHardware);
    let job = &mut state.job;
    hipparcos_ir::specialise(module, kernel_function(module)?, &job.specialisation);
    separating::run(module, &job.kernel, &job.specialisation)?;
    job.specialisation = merging::run(module, &job.kernel, &job.specialisation)?;
    hipparcos_ir::specialise(module, kernel_function(module)?, &job.specialisation);
    Ok(())
}

fn pin(module: &Module, state: &mut State) -> Result<()> {
    steps::pin(module, state.job.specialisation.block, |_| true)
}

/// Where lanes leave a cycle that has several entries, ptxas 13.0 may not bring them together, and
/// yet keeps an outer loop's counter in one register for the whole warp.
fn make_reducible(module: &Module, _: &mut State) -> Result<()> {
    match hipparcos_ir::is_reducible(module) {
        true => Ok(()),
        false => hipparcos_ir::make_reducible(module),
    }
}

fn align_barriers(module: &Module, state: &mut State) -> Result<()> {
    state.joins_at_run_time = barriers::align(module)?;
    Ok(())
}

fn align_other_barriers(module: &Module, state: &mut State) -> Result<()> {
    if state.joins_at_run_time {
        barriers::align_at_run_time(module);
    }
    Ok(())
}

fn prepare_shared_variables(module: &Module, _: &mut State) -> Result<()> {
    let layout = shared::Layout::of(module);
    for (variable, _) in layout.variables {
        match variable.is_declaration() {
            true => variable.set_alignment(layout.alignment),
            // PTX cannot initialise shared memory.
            false => variable.set_initializer(Value::undef(variable.value_type())),
        }
    }
    Ok(())
}

fn replace_natives(module: &Module, state: &mut State) -> Result<()> {
    state.least_version = hopper::replace(module, state.capability);
    state.machine.adopt(module);
    natives::replace(module, state.capability);
    Ok(module.run("globaldce")?)
}

fn optimise(module: &Module, state: &mut State) -> Result<()> {
    if !state.job.kernel.debug {
        optimise::run(module, &state.machine)?;
        transfers::expand(module);
        loads::start_early(module);
        constants::move_to_bank(module);
        if !steps::pins(module).is_empty() {
            // The back end does this too, but merges no volatile accesses.
            module.run_with(
                "function(load-store-vectorizer)",
                Some(&state.machine),
                Default::default(),
            )?;
        }
    }
    Ok(())
}
