//! Runs LLVM's optimiser, with loops unrolled as suits a GPU.

use hipparcos_ir::{Flow, Loop, Loops, Result};
use hipparcos_llvm::{Metadata, Module, PassOptions, TargetMachine, Value};

pub const LLVM_OPTIONS: [&str; 4] = [
    // A warp hides latency with independent loads, so loops unroll further than on a CPU.
    "-unroll-threshold-aggressive=900",
    "-unroll-partial-threshold=200",
    // Many loops run only a few times, and would spend them all in a plain remainder.
    "-unroll-max-count=4",
    "-unroll-remainder",
];

/// Pointers of different spaces cannot alias, which helps all that follows.
///
/// A loop that starts at a thread's index and steps by the block's size has a small largest
/// count. Unrolled that far, it loses most of its tests to the range of the index.
const FIRST: &str = "function(infer-address-spaces,instcombine<no-verify-fixpoint>,simplifycfg,\
    loop-unroll<O2;upperbound;no-partial;no-runtime;no-peeling>),default<O3>";

/// The driver unrolls a short loop further only if its count is unknown. This does the others.
const LAST: &str = "function(loop-unroll<O3;partial;no-runtime;no-peeling>,early-cse,\
    instcombine<no-verify-fixpoint>,simplifycfg)";

pub fn run(module: &Module, machine: &TargetMachine) -> Result<()> {
    let options = PassOptions {
        unroll: true,
        vectorise_straight_code: true,
        ..PassOptions::default()
    };
    let is_limited = module.instructions().into_iter().any(limits_unrolling);
    module.defined_functions().into_iter().for_each(keep_tiles);
    module.run_with(FIRST, Some(machine), options)?;
    if is_limited {
        return Ok(());
    }
    // LLVM marks a loop that it has partly unrolled, and nothing would then go further.
    forget_hints(module);
    module.run_with(LAST, Some(machine), options)?;
    forget_hints(module);
    Ok(())
}

fn forget_hints(module: &Module) {
    for instruction in module.instructions() {
        instruction.set_metadata("llvm.loop", None);
    }
}

fn hints(branch: Value) -> impl Iterator<Item = String> {
    let hints = branch.metadata("llvm.loop").map(Metadata::members);
    let name = |hint: Metadata| hint.members().into_iter().next()??.as_text();
    hints.into_iter().flatten().flatten().filter_map(name)
}

fn limits_unrolling(branch: Value) -> bool {
    hints(branch).any(|name| name == "llvm.loop.unroll.disable" || name == "llvm.loop.unroll.count")
}

/// A loop over tiles has a barrier, and an inner loop with none, where the time goes. Copies of
/// it would only fill the instruction cache.
fn keep_tiles(function: Value) {
    let flow = Flow::of(function);
    let loops = Loops::of(&flow);
    let has_barrier = |one: &Loop| {
        let mut all = (one.blocks.iter()).flat_map(|at| flow.blocks[*at].instructions());
        all.any(crate::in_step::is_barrier)
    };
    let plain = loops.all.iter().filter(|inner| !has_barrier(inner));
    let parents = plain.filter_map(|inner| Some(&loops.all[inner.parent?]));
    for latch in (parents.filter(|outer| has_barrier(outer))).flat_map(|outer| &outer.latches) {
        let branch = flow.blocks[*latch].terminator();
        if !hints(branch).any(|name| name.starts_with("llvm.loop.unroll")) {
            hipparcos_ir::forbid_unrolling(branch);
        }
    }
}
