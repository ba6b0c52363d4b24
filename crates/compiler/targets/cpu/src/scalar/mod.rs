//! The scalar target: one function that runs one thread, and asks the device whenever it has to
//! meet others.
//!
//! It takes any kernel, and is the reference for the other targets. So it uses none of their
//! analyses: it stops a thread wherever another could notice, and the device does the rest.

mod checks;
mod debugger;
mod meetings;
mod primitives;
mod reads;
mod signatures;
mod stack;
mod thread;

use hipparcos_ir::passes::Pass;
use hipparcos_ir::{Result, kernel_function, normalise_flow, shared};
use hipparcos_job::cpu_abi::Facts;
use hipparcos_job::{Executor, Job};
use hipparcos_llvm::{Module, PassOptions, TargetMachine};

pub struct State {
    job: Job,
    is_checked: bool,
    machine: TargetMachine,
    /// What the passes find out.
    pub facts: Facts,
}

impl State {
    pub fn new(job: &Job) -> Result<Self> {
        Ok(Self {
            job: job.clone(),
            is_checked: crate::target_of(job)?.executor == Executor::Checked,
            machine: crate::machine(job)?,
            facts: Facts::default(),
        })
    }

    /// Whether the code is for a debugger.
    fn keeps_variables(&self) -> bool {
        self.job.kernel.debug && !self.is_checked
    }
}

pub const PASSES: &[Pass<State>] = &[
    ("specialise", specialise),
    ("signatures", pass_thread),
    ("meetings", lower_meetings),
    ("primitives", lower_primitives),
    ("guards", add_guards),
    ("optimise", optimise),
];

fn specialise(module: &Module, state: &mut State) -> Result<()> {
    hipparcos_ir::specialise(module, kernel_function(module)?, &state.job.specialisation);
    Ok(())
}

fn pass_thread(module: &Module, state: &mut State) -> Result<()> {
    if state.is_checked {
        // This shows which array each access is meant for.
        hipparcos_ir::inline_all(module)?;
        module.run("function(mem2reg)")?;
    }
    signatures::pass_thread(module, &state.job.kernel)?;
    normalise_flow(module)
}

/// The checks are planned on the program's own accesses, and come after the meetings at them.
fn lower_meetings(module: &Module, state: &mut State) -> Result<()> {
    let has_shared_memory = !shared::Layout::of(module).variables.is_empty();
    let checks = state.is_checked.then(|| checks::Plan::of(module));
    state.facts.meets = meetings::lower(module, has_shared_memory)?;
    state.facts.sites = checks.map(checks::Plan::insert).unwrap_or_default();
    Ok(())
}

fn lower_primitives(module: &Module, state: &mut State) -> Result<()> {
    let layout = shared::Layout::of(module);
    state.facts.scratch_bytes = layout.dynamic_offset.into();
    if state.keeps_variables() {
        debugger::show_variables(module, &layout);
    }
    primitives::lower(module, layout);
    Ok(())
}

fn add_guards(module: &Module, state: &mut State) -> Result<()> {
    state.facts.recursive = stack::guard_recursion(module);
    Ok(module.verify()?)
}

fn optimise(module: &Module, state: &mut State) -> Result<()> {
    if !state.keeps_variables() {
        let options = PassOptions {
            unroll: true,
            ..PassOptions::default()
        };
        module.run_with("default<O2>", Some(&state.machine), options)?;
    }
    state.facts.stack_bytes = stack::all_frames(module);
    Ok(())
}
