//! Puts a yield in each loop that may wait for another thread.

use super::optimise::optimise;
use crate::edit::is_from_library;
use crate::{Mode, State};
use hipparcos_ir::{CLUSTER_PREFIX, Result};
use hipparcos_llvm::{Module, Value};
use hipparcos_simt::progress::may_poll;
use hipparcos_simt::transforms::yields;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if !module.instructions().into_iter().any(may_poll) {
        return Ok(());
    }
    // The library's waits have yields of their own.
    let is_wanted = |function: Value| !is_from_library(function);
    // Little can be proved while variables are in memory, but a proof for an optimised copy holds.
    if state.options.mode != Mode::Optimised {
        let copy = module.clone();
        let mut kept = hipparcos_ir::recursive_functions(&copy);
        // Calls of these show that other blocks may write this one's shared memory.
        let is_for_cluster = |it: &Value| it.name().starts_with(CLUSTER_PREFIX);
        kept.extend(
            copy.defined_functions()
                .into_iter()
                .filter(|it| is_from_library(*it) && has_loop(*it) || is_for_cluster(it)),
        );
        hipparcos_ir::inline_all_but(&copy, &kept)?;
        optimise(&copy)?;
        if !yields::insert(&copy, is_wanted)? {
            return Ok(());
        }
    }
    yields::insert(module, is_wanted).map(drop)
}

fn has_loop(function: Value) -> bool {
    !hipparcos_ir::Loops::of(&hipparcos_ir::Flow::of(function))
        .all
        .is_empty()
}
