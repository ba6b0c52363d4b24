//! The whole-kernel vectoriser: turns a kernel into code that runs whole blocks, with
//! neighbouring threads in the lanes of SIMD vectors. `docs/cpu-device.md` gives the design.

#![forbid(unsafe_code)]

mod analysis;
mod blocks;
mod emit;
mod gang;
mod geometry;
mod prepare;
mod processor;
mod signs;
mod suspend;

use analysis::{Analysis, meetings};
use gang::Gang;
use geometry::Geometry;
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::{
    NORMALISE_FLOW, Primitive, Result, kernel_function, recursive_functions, shared, space,
};
use hipparcos_job::Job;
use hipparcos_llvm::{Module, PassOptions, TargetMachine, Value};
use prepare::private::{self, Arrays};
use processor::Processor;

pub enum Outcome {
    Vectorised {
        /// Holds only the optimised `RUN_BLOCKS` function, ready to emit.
        module: Module,
        scratch_bytes: u64,
    },
    /// Why the scalar executor must run the kernel.
    Declined(String),
}

/// Nothing here merges or hoists values, which would make them live across barriers.
const BEFORE_CUTTING: &str =
    "function(sroa,instsimplify,simplifycfg,jump-threading,adce,simplifycfg)";
const FINALLY: &str = "always-inline,globaldce,function(sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,\
    simplifycfg,\
    loop-unroll<O1;no-partial;no-runtime;no-peeling>,jump-threading,correlated-propagation,loop-mssa(licm),early-cse<memssa>,\
    instcombine<no-verify-fixpoint>,adce,simplifycfg)";

/// Leaves `portable` as it is. `machine` must have been given its features explicitly.
pub fn vectorise(portable: &Module, job: &Job, machine: &TargetMachine) -> Result<Outcome> {
    let declined = |why: &str| Ok(Outcome::Declined(why.to_owned()));
    let Some(block) = job.specialisation.block else {
        return declined("it is launched with too many block sizes");
    };
    let waits = !Primitive::Yield.calls(portable).is_empty();
    if !recursive_functions(portable).is_empty() {
        return declined("it is recursive");
    }
    let module = portable.clone();
    module.strip_debug_information();
    prepare::simplify(&module, &job.specialisation)?;
    if kernel_function(&module)?
        .instructions()
        .into_iter()
        .any(keeps_vectors)
    {
        return declined("it computes on vector types that cannot be split");
    }
    let processor = Processor::of(machine);
    if job.kernel.region.is_some() && block[1..] == [1, 1] {
        prepare::rows::separate(&module, block)?;
    }
    let geometry = match arrange(&module, block, &processor, waits)? {
        Ok(geometry) => geometry,
        Err(why) => return declined(why),
    };
    dump(&module, "scalar", geometry);

    let (kernel, layout) = (kernel_function(&module)?, module.layout());
    let arrays = private::place(kernel, &layout, geometry.lanes);
    let analysis = Analysis::of(kernel, &layout, geometry, &arrays);
    if let Some(why) = meetings::obstacle(&analysis) {
        return declined(why);
    }
    if waits && analysis::waits::may_starve_lanes(&analysis) {
        return declined("a loop may wait for another lane of its warp");
    }
    let input = emit::Input {
        module: &module,
        kernel,
        analysis: &analysis,
        layout: &layout,
        geometry,
        arrays: &arrays,
        processor: &processor,
        synchronises: meetings::reaching(&analysis.flow, |at| {
            at.is_barrier() || at == Primitive::SyncWarp
        }),
    };
    emit::fill(&Gang::declare(&module, kernel, geometry), &input);
    kernel.erase();
    module.verify()?;
    module.run(BEFORE_CUTTING)?;

    let (gang, shared) = (Gang::find(&module), shared::Layout::of(&module));
    let frame = suspend::cut(&module, &gang, arrays.bytes);
    let runs_alone = waits || gang.counting.is_used();
    let scratch = blocks::Scratch::new(frame, geometry, &shared, runs_alone);
    shared.place(|builder| builder.to_space(gang.shared, space::SHARED));
    let entry = blocks::Entry {
        kernel: &job.kernel,
        geometry,
        frame,
        waits,
        scratch: &scratch,
        processor: &processor,
    };
    entry.build(&module);
    module.verify()?;
    module.run_with(FINALLY, Some(machine), PassOptions::default())?;
    if processor.masks_by_sign() {
        signs::expand_masks(&module);
    }
    dump(&module, "vector", geometry);
    Ok(Outcome::Vectorised {
        module,
        scratch_bytes: scratch.bytes,
    })
}

fn keeps_vectors(at: Value) -> bool {
    at.operands()
        .into_iter()
        .chain([at])
        .any(|value| value.ty().is_vector())
}

/// Chooses the gangs, and makes the scalar changes that depend on them.
fn arrange(
    module: &Module,
    block: [u32; 3],
    processor: &Processor,
    waits: bool,
) -> Result<std::result::Result<Geometry, &'static str>> {
    let layout = module.layout();
    let analyse = |geometry| -> Result<_> {
        let kernel = kernel_function(module)?;
        Ok(Analysis::of(
            kernel,
            &layout,
            geometry,
            &Arrays::sketch(kernel),
        ))
    };
    let warps = Geometry::dense(block, WARP_SIZE);
    if prepare::induction::separate_starts(&analyse(warps)?, &layout) {
        module.run(&format!("function(instsimplify,adce),{NORMALISE_FLOW}"))?;
    }
    let geometry = analysis::width::choose(&analyse(warps)?, &layout, block, processor);
    if geometry.lanes > 1 && prepare::columns::transpose(module, &analyse(geometry)?, &layout)? {
        let tidy = "function(correlated-propagation,instsimplify,early-cse,loop-mssa(licm),adce)";
        module.run(&format!("{tidy},{NORMALISE_FLOW}"))?;
    }
    // Where a kernel waits, giving way also offers the processor to other host threads.
    if !waits && prepare::pacing::give_way_in_striding_loops(&analyse(geometry)?, &layout, geometry)
    {
        module.run(NORMALISE_FLOW)?;
    }
    match prepare::tails::run_first(&analyse(geometry)?) {
        Ok(true) => module.run(NORMALISE_FLOW)?,
        Ok(false) => {}
        Err(why) => return Ok(Err(why)),
    }
    Ok(Ok(geometry))
}

/// Writes the module beside the file that `HIPPARCOS_DUMP_CPU` names, for those who work on this.
fn dump(module: &Module, stage: &str, geometry: Geometry) {
    if let Some(mut path) = std::env::var_os("HIPPARCOS_DUMP_CPU") {
        path.push(format!(".{stage}"));
        // A dump that cannot be written must not fail the compile.
        _ = std::fs::write(path, format!("; {geometry:?}\n{module}"));
    }
}
