//! The CPU target: a portable kernel in, a shared object that follows `cpu_abi` out.

#![forbid(unsafe_code)]

mod avx512;
mod cluster;
pub mod cost;
mod half;
mod link;
mod ordering;
mod roots;
pub mod scalar;
pub mod steering;
mod time;

use hipparcos_ir::meanings::Flushing;
use hipparcos_ir::{Error, Result, meanings, order_zeros, passes, space};
use hipparcos_job::cpu_abi::{self, Facts};
use hipparcos_job::{CpuSystem, CpuTarget, Executor, Job, Target};
use hipparcos_llvm::{FileKind, Module, Optimisation, TargetMachine, Value};
use hipparcos_settings as settings;
use hipparcos_simt::transforms::{converging, merging};
use hipparcos_vectoriser::pipeline as vector;
use std::sync::Once;

pub fn compile(module: Module, job: &Job) -> Result<Vec<u8>> {
    let object = emit(module, job, FileKind::Object)?;
    link::shared_library(&object, target_of(job)?.system, &job.kernel.name)
}

pub fn emit(module: Module, job: &Job, kind: FileKind) -> Result<Vec<u8>> {
    let machine = machine(job)?;
    machine.adopt(&module);
    meanings::fix(&module);
    time::lengthen_sleeps(&module);
    if job.kernel.needs.cluster && target_of(job)?.executor != Executor::Checked {
        cluster::join_blocks(&module)?;
    }
    converging::spare_calls_beside_waits(&module)?;
    let longest_path = cost::longest_path(&module)?;
    let has_fixed_addresses = steering::has_fixed_addresses(&module)?;
    let flushing = flushing(job, &machine);
    meanings::flush_subnormals(&module, flushing);
    let flushes = flushing == Flushing::ByHardware && meanings::flushes_subnormals(&module);
    order_zeros(&module);
    roots::refine_estimates(&module, &machine);
    ordering::order_signals(&module, target_of(job)?);
    let merged = Job {
        specialisation: merging::run(&module, &job.kernel, &job.specialisation)?,
        ..job.clone()
    };
    let is_on_trial = job.specialisation.merge.is_some() || job.specialisation.tactic.is_some();
    let (module, mut facts) = match is_on_trial {
        true => vectorise(module, &merged)?,
        false => lower(module, job)?,
    };
    // Only long launches are tuned.
    facts.longest_path = longest_path.filter(|_| !is_on_trial);
    facts.has_fixed_addresses = has_fixed_addresses;
    facts.flushes = flushes;
    describe(&module, &facts)?;
    time::ask_device(&module);
    roots::place_estimates(&module);
    half::compute_in_floats(&module, &machine);
    if !target_of(job)?.system.is_arm() {
        half::add_conversions(&module, &machine)?;
    }
    module.verify()?;
    if let Some(path) = settings::DUMP_CPU.get() {
        std::fs::write(path, module.to_string()).map_err(|why| Error::internal(why.to_string()))?;
    }
    Ok(machine.emit(&module, kind)?)
}

/// The processor's mode would also flush doubles, and spoil the portable conversions of halves.
fn flushing(job: &Job, machine: &TargetMachine) -> Flushing {
    match avx512::has_feature(machine, "f16c") && !job.kernel.needs.fp64 {
        true => Flushing::ByHardware,
        false => Flushing::ByInstructions,
    }
}

fn lower(module: Module, job: &Job) -> Result<(Module, Facts)> {
    let mut declined = None;
    if target_of(job)?.executor == Executor::Best {
        match vectorise(module.clone(), job) {
            Err(Error::Declined(reason)) => declined = Some(reason.to_owned()),
            outcome => return outcome,
        }
    }
    let mut state = scalar::State::new(job)?;
    passes::run(scalar::PASSES, &module, &mut state)?;
    Ok((
        module,
        Facts {
            declined,
            ..state.facts
        },
    ))
}

fn vectorise(module: Module, job: &Job) -> Result<(Module, Facts)> {
    let mut state = vector::State::new(job, machine(job)?)?;
    passes::run(vector::PASSES, &module, &mut state)?;
    let facts = Facts {
        vectorised: true,
        scratch_bytes: state.scratch_bytes,
        recursive: state.is_recursive,
        ..Facts::default()
    };
    Ok((module, facts))
}

fn target_of(job: &Job) -> Result<&CpuTarget> {
    match &job.target {
        Target::Cpu(target) => Ok(target),
        _ => Err(Error::internal("the job is not for the CPU")),
    }
}

pub fn machine(job: &Job) -> Result<TargetMachine> {
    let target = target_of(job)?;
    static OPTIONS: Once = Once::new();
    // Both schedulers take time that grows with the square of a block's accesses. The one that runs
    // after registers are allocated gains nothing on a processor that reorders instructions itself.
    // Working only upwards, the other puts a gang's registers one after another, each with its whole
    // chain of operations, so that none hides another's latency.
    OPTIONS.call_once(|| {
        hipparcos_llvm::set_options(&[
            "-post-RA-scheduler=false",
            "-dag-maps-huge-region=64",
            "-misched-prera-direction=bidirectional",
        ])
    });
    let (processor, features) = match target.processor.as_str() {
        "native" if target.system != CpuSystem::OWN => ("generic".to_owned(), String::new()),
        "native" => (
            hipparcos_llvm::host_processor(),
            hipparcos_llvm::host_features(),
        ),
        named => (named.to_owned(), features_of(named).to_owned()),
    };
    let level = match job.kernel.debug && target.executor != Executor::Checked {
        true => Optimisation::None,
        false => Optimisation::Default,
    };
    let triple = target.system.triple();
    Ok(TargetMachine::new(triple, &processor, &features, level)?)
}

/// What the vectoriser looks for among the features that these names imply.
fn features_of(processor: &str) -> &'static str {
    match processor {
        "x86-64-v3" => "+avx,+avx2,+fma,+f16c",
        "x86-64-v4" => "+avx,+avx2,+fma,+f16c,+avx512f,+avx512bw,+avx512dq,+avx512vl",
        _ => "",
    }
}

fn describe(module: &Module, facts: &Facts) -> Result<()> {
    let mut text = serde_json::to_vec(facts).map_err(|why| Error::internal(why.to_string()))?;
    text.push(0);
    let content = Value::bytes(&text);
    let variable = module.add_variable(cpu_abi::FACTS, content.ty(), space::FLAT);
    variable.set_initializer(content);
    variable.set_read_only(true);
    Ok(())
}
