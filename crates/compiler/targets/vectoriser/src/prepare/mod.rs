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
    Flow, KERNEL_ATTRIBUTE, Loops, Primitive, Result, forbid_unrolling, kernel_function,
    normalise_flow, specialise,
};
use hipparcos_job::Specialisation;
use hipparcos_llvm::{Builder, Module, Position, Value};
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
    steps::pin(module, known.block, |function| {
        widened(module).contains(&function)
    })?;
    module.run(&simplification())?;
    if let Some(block) = known.block
        && shares::count_alike(kernel_function(module)?, block)
    {
        module.run(&simplification())?;
    }

    let functions = widened(module);
    for function in functions.iter().copied() {
        transfers::expand(function);
        aggregates::split_accesses(module, function);
        aggregates::pack_volatile_vectors(module, function);
    }
    module.run("function(scalarizer<load-store>)")?;
    for function in functions.iter().copied() {
        aggregates::split_casts(module, function);
        fields::shift_down_first(function);
        choices::select_from_short_arrays(module, function);
    }
    module.run("function(sroa,instsimplify,early-cse,loop-mssa(licm),adce)")?;
    steps::unpin(module);
    normalise_flow(module)?;
    for function in functions {
        // Gangs are then made of whole warps.
        if steps::insert(module, function, known.block)? && function != kernel {
            Primitive::Step.call(&Builder::before(kernel.entry().terminator()), &[]);
        }
    }
    Ok(())
}

/// The functions that get vector forms: the kernel and the recursive ones.
pub fn widened(module: &Module) -> Vec<Value> {
    let mut functions = module.defined_functions();
    let is_kernel = |function: &Value| function.has_attribute(Position::Function, KERNEL_ATTRIBUTE);
    functions.retain(|function| is_kernel(function) || calls::is_recursive(*function));
    functions
}
