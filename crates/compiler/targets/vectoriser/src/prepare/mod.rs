//! Scalar passes that leave one function in the small subset of IR that the emitter widens.

mod aggregates;
pub mod calls;
mod choices;
pub mod columns;
mod exits;
mod fields;
pub mod induction;
pub mod pacing;
pub mod private;
pub mod rows;
mod shares;
pub mod tails;
mod transfers;

use hipparcos_ir::{
    Flow, Loops, Primitive, Result, forbid_unrolling, kernel_function, normalise_flow, specialise,
};
use hipparcos_job::Specialisation;
use hipparcos_llvm::{Module, Value};
use hipparcos_simt::transforms::steps;

const TIDY: &str = "sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg";

/// Nothing here threads jumps or unswitches loops: copying a block for each side of a branch
/// keeps lanes apart that would have met again.
fn simplification() -> String {
    let loops = "loop-mssa(loop-rotate,licm),loop(indvars,loop-deletion)";
    let unroll = "loop-unroll<O3;no-runtime;no-partial;no-peeling>";
    let ranges = "correlated-propagation";
    format!("function({TIDY},{ranges},{loops},{unroll},{TIDY},gvn,{ranges},dse,adce,{TIDY})")
}

/// Each copy of a wait is a place to suspend and to park, which is slow to compile and gains nothing.
fn keep_waits_rolled(kernel: Value) {
    let flow = Flow::of(kernel);
    let yields = |block: &usize| {
        let mut instructions = flow.blocks[*block].instructions().into_iter();
        instructions.any(|it| Primitive::called_by(it) == Some(Primitive::Yield))
    };
    for around in Loops::of(&flow).all {
        if around.blocks.iter().any(yields) {
            for latch in around.latches {
                forbid_unrolling(flow.blocks[latch].terminator());
            }
        }
    }
}

pub fn simplify(module: &Module, known: &Specialisation) -> Result<()> {
    crate::tiles::set_aside(module);
    calls::inline(module)?;
    let kernel = kernel_function(module)?;
    specialise(module, kernel, known);
    exits::turn_into_returns(module);
    module.run("function(sroa)")?;
    keep_waits_rolled(kernel);
    steps::pin(module, known.block, |function| function == kernel)?;
    module.run(&simplification())?;
    if let Some(block) = known.block
        && shares::count_alike(kernel_function(module)?, block)
    {
        module.run(&simplification())?;
    }

    let kernel = kernel_function(module)?;
    transfers::expand(kernel);
    aggregates::split_accesses(module, kernel);
    aggregates::pack_volatile_vectors(module, kernel);
    module.run("function(scalarizer<load-store>)")?;
    aggregates::split_casts(module, kernel_function(module)?);
    fields::shift_down_first(kernel_function(module)?);
    choices::select_from_short_arrays(module, kernel_function(module)?);
    module.run("function(sroa,instsimplify,early-cse,loop-mssa(licm),adce)")?;
    steps::unpin(module);
    normalise_flow(module)?;
    steps::insert(module, kernel_function(module)?, known.block).map(drop)
}
