//! The passes, in the order in which they run. Any may decline the kernel.

use crate::analysis::{self, Analysis};
use crate::gang::Gang;
use crate::prepare::private::{self, Arrays};
use crate::prepare::tails::{self, Tails};
use crate::processor::Processor;
use crate::{blocks, emit, prepare, signs, streaming, suspend, ternary};
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::passes::Pass;
use hipparcos_ir::{
    Error, LARGEST_GRID, Primitive, Result, kernel_function, normalise_flow, shared, space,
};
use hipparcos_job::cpu_abi::STACK_RESERVE;
use hipparcos_job::{Job, Tactic};
use hipparcos_llvm::{Module, PassOptions, TargetMachine, Value};
use hipparcos_settings as settings;
use hipparcos_simt::Geometry;
use hipparcos_simt::Structure;
use hipparcos_simt::intervals::Intervals;
use hipparcos_simt::transforms::parking;

pub struct State {
    job: Job,
    machine: TargetMachine,
    processor: Processor,
    /// Warps, until the gangs have been chosen.
    geometry: Geometry,
    /// A thread may wait for another.
    waits: bool,
    /// What a gang's private arrays take up of its frame.
    private_bytes: u64,
    /// What a block needs before its dynamic shared bytes.
    pub scratch_bytes: u64,
    pub is_recursive: bool,
}

impl State {
    /// `machine` must have been given its features explicitly.
    pub fn new(job: &Job, machine: TargetMachine) -> Result<Self> {
        let too_many = Error::Declined("it is launched with too many block sizes");
        let block = job.specialisation.block.ok_or(too_many)?;
        Ok(Self {
            job: job.clone(),
            processor: Processor::of(&machine),
            machine,
            geometry: Geometry::dense(block, WARP_SIZE),
            waits: false,
            private_bytes: 0,
            scratch_bytes: 0,
            is_recursive: false,
        })
    }

    fn analyse(&self, module: &Module) -> Result<Analysis> {
        let kernel = kernel_function(module)?;
        let arrays = Arrays::sketch(kernel);
        Ok(Analysis::of(
            kernel,
            &module.layout(),
            self.geometry,
            &arrays,
        ))
    }
}

/// They leave only the optimised `RUN_BLOCKS` function, ready to emit.
pub const PASSES: &[Pass<State>] = &[
    ("simplify", simplify),
    ("intervals", prove_no_wrapping),
    ("rows", separate_rows),
    ("counters", separate_starts),
    ("gangs", choose_gangs),
    ("columns", transpose_columns),
    ("pacing", pace_loops),
    ("meetings", let_lanes_meet),
    ("widen", widen),
    ("schedule", schedule),
    ("streaming", stream_stores),
    ("optimise", optimise),
];

/// Nothing here merges or hoists values, which would make them live across barriers.
const BEFORE_CUTTING: &str =
    "function(sroa,instsimplify,simplifycfg,jump-threading,adce,simplifycfg)";
const FINALLY: &str = "always-inline,globaldce,function(sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,\
    simplifycfg,\
    loop-unroll<O1;no-partial;no-runtime;no-peeling>,jump-threading,correlated-propagation,loop-mssa(licm),early-cse<memssa>,\
    instcombine<no-verify-fixpoint>,adce,simplifycfg)";

fn simplify(module: &Module, state: &mut State) -> Result<()> {
    state.waits = !Primitive::Yield.calls(module).is_empty();
    module.strip_debug_information();
    prepare::simplify(module, &state.job.specialisation)?;
    let functions = prepare::widened(module).into_iter();
    match functions.flat_map(Value::instructions).any(keeps_vectors) {
        true => Err(Error::Declined(
            "it computes on vector types that cannot be split",
        )),
        false => Ok(()),
    }
}

fn keeps_vectors(instruction: Value) -> bool {
    let mut values = instruction.operands().into_iter().chain([instruction]);
    values.any(|value| value.ty().is_vector())
}

fn prove_no_wrapping(module: &Module, state: &mut State) -> Result<()> {
    let structure = Structure::of(kernel_function(module)?);
    let grid = state.job.specialisation.grid.unwrap_or(LARGEST_GRID);
    Intervals::of(&structure, state.geometry.block, grid).mark_arithmetic();
    Ok(())
}

fn separate_rows(module: &Module, state: &mut State) -> Result<()> {
    let block = state.geometry.block;
    if state.job.kernel.region.is_some() && block[1..] == [1, 1] {
        prepare::rows::separate(module, block)?;
    }
    Ok(())
}

fn separate_starts(module: &Module, state: &mut State) -> Result<()> {
    if prepare::induction::separate_starts(&state.analyse(module)?, &module.layout()) {
        module.run("function(instsimplify,adce)")?;
        normalise_flow(module)?;
    }
    Ok(())
}

fn choose_gangs(module: &Module, state: &mut State) -> Result<()> {
    let (analysis, block) = (state.analyse(module)?, state.geometry.block);
    state.geometry = analysis::width::choose(&analysis, &module.layout(), block, &state.processor);
    Ok(())
}

fn transpose_columns(module: &Module, state: &mut State) -> Result<()> {
    let may_gain = state.geometry.lanes > 1 && !shared::Layout::of(module).variables.is_empty();
    if may_gain && prepare::columns::transpose(module, &state.analyse(module)?, &module.layout())? {
        module
            .run("function(correlated-propagation,instsimplify,early-cse,loop-mssa(licm),adce)")?;
        normalise_flow(module)?;
    }
    Ok(())
}

/// Not where a kernel waits, since giving way then also offers the processor to other host threads.
fn pace_loops(module: &Module, state: &mut State) -> Result<()> {
    let pace = prepare::pacing::give_way_in_striding_loops;
    if !state.waits && pace(&state.analyse(module)?, &module.layout(), state.geometry) {
        normalise_flow(module)?;
    }
    Ok(())
}

/// Lets lanes wait for others that one mask would keep from running.
fn let_lanes_meet(module: &Module, state: &mut State) -> Result<()> {
    let mut analysis = state.analyse(module)?;
    let tails = tails::run_first(&analysis);
    if tails == Tails::Moved {
        normalise_flow(module)?;
        analysis = state.analyse(module)?;
    }
    let mut causes = parking::causes(&analysis, &analysis.shapes, state.waits);
    if tails == Tails::Unmovable {
        causes.extend(Primitive::Barrier.calls(module));
        causes.extend(Primitive::BarrierCount.calls(module));
    }
    let warps = Geometry::dense(state.geometry.block, WARP_SIZE);
    if causes.is_empty() {
        Ok(())
    } else if state.geometry == warps {
        parking::run(module, kernel_function(module)?, &causes, state.waits)
    } else {
        state.geometry = warps;
        let_lanes_meet(module, state)
    }
}

fn widen(module: &Module, state: &mut State) -> Result<()> {
    let geometry = state.geometry;
    dump(module, "scalar", geometry);
    let (kernel, layout) = (kernel_function(module)?, module.layout());
    let (functions, gang) = (
        prepare::widened(module),
        Gang::declare(module, kernel, geometry),
    );
    let recursive: Vec<_> = functions
        .iter()
        .copied()
        .filter(|it| *it != kernel)
        .collect();
    for function in functions.iter().copied() {
        let arrays = private::place(function, &layout, geometry.lanes);
        let analysis = Analysis::of(function, &layout, geometry, &arrays);
        let input = emit::Input {
            module,
            kernel: function,
            recursive: &recursive,
            analysis: &analysis,
            layout: &layout,
            geometry,
            arrays: &arrays,
            processor: &state.processor,
            synchronises: analysis
                .reaching(|primitive| primitive.is_barrier() || primitive == Primitive::SyncWarp),
        };
        if function == kernel {
            emit::fill(&gang, &input);
            state.private_bytes = arrays.bytes;
        } else if arrays.bytes <= STACK_RESERVE as u64 / 8 {
            emit::fill_recursive(&gang, &input);
        } else {
            return Err(Error::Declined("its recursion has large private arrays"));
        }
    }
    functions.iter().for_each(|function| function.clear_body());
    functions.into_iter().for_each(Value::erase);
    state.is_recursive = !recursive.is_empty();
    module.verify()?;
    Ok(module.run(BEFORE_CUTTING)?)
}

fn schedule(module: &Module, state: &mut State) -> Result<()> {
    let (gang, shared) = (Gang::find(module), shared::Layout::of(module));
    let frame = suspend::cut(module, &gang, state.private_bytes);
    let runs_alone = state.waits || gang.counting.is_used();
    let scratch = blocks::Scratch::new(frame, state.geometry, &shared, runs_alone);
    shared.place(|builder| builder.to_space(gang.shared, space::SHARED));
    let entry = blocks::Entry {
        kernel: &state.job.kernel,
        geometry: state.geometry,
        frame,
        waits: state.waits,
        scratch: &scratch,
        processor: &state.processor,
    };
    entry.build(module);
    state.scratch_bytes = scratch.bytes;
    Ok(module.verify()?)
}

fn stream_stores(module: &Module, state: &mut State) -> Result<()> {
    match state.job.specialisation.tactic == Some(Tactic::StreamStores) {
        true => streaming::stream_stores(module, &state.processor),
        false => Ok(()),
    }
}

fn optimise(module: &Module, state: &mut State) -> Result<()> {
    module.run_with(FINALLY, Some(&state.machine), PassOptions::default())?;
    if state.processor.masks_by_sign() {
        signs::expand_masks(module);
    }
    if state.processor.mask_registers {
        ternary::keep_from_blends(module);
    }
    dump(module, "vector", state.geometry);
    Ok(())
}

/// Writes the module beside the file that `HIPPARCOS_DUMP_CPU` names, for those who work on this.
fn dump(module: &Module, stage: &str, geometry: Geometry) {
    if let Some(mut path) = settings::DUMP_CPU.get() {
        path.as_mut_os_string().push(format!(".{stage}"));
        // A dump that cannot be written must not fail the compile.
        _ = std::fs::write(path, format!("; {geometry:?}\n{module}"));
    }
}
