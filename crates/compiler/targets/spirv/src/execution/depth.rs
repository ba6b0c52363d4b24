//! Keeps lanes in step within recursive functions.
//!
//! Once those are part of the kernel, its flow no longer says which lane is further back. So their
//! steps are found before, and each site keeps its *rank* in its own function. Lanes enter a call
//! together, and those that are in more calls go first.

use super::phases::step_at_latches;
use super::site::{Kind, sites};
use crate::pipeline::State;
use hipparcos_ir::{Primitive, Result, kernel_function, normalise_flow, recursive_functions};
use hipparcos_llvm::{Builder, Metadata, Module, Type, Value};
use hipparcos_simt::memory::{self, Access, Action, Escapes, Places};
use hipparcos_simt::transforms::steps;

const RANK: &str = "hipparcos.rank";
/// A call that adds its argument to the number of calls that the thread is in.
const MARK: &str = "hipparcos.depth";

pub fn order_recursion(module: &Module, state: &mut State) -> Result<()> {
    let recursive = recursive_functions(module);
    if recursive.is_empty() {
        return Ok(());
    }
    let escapes = Escapes::of(module);
    let mut instructions = recursive.iter().flat_map(|it| it.instructions());
    state.has_ranks = instructions.any(|it| shows_order(it, escapes));
    if !state.has_ranks {
        return Ok(());
    }
    normalise_flow(module)?;
    for call in recursive.iter().flat_map(|function| function.calls()) {
        Primitive::Step.call(&Builder::before(call), &[]);
        Builder::before(call).call_named(MARK, Type::void(), &[Value::i32(1)]);
        Builder::after(call).call_named(MARK, Type::void(), &[Value::ones(Type::i32())]);
    }
    let mut ranks = 0..;
    for function in recursive.into_iter().chain([kernel_function(module)?]) {
        steps::insert(module, function, state.block)?;
        step_at_latches(function);
        for (site, rank) in sites(function).into_iter().zip(&mut ranks) {
            let rank = Metadata::node(&[Metadata::value(Value::i32(rank))]);
            site.call.set_metadata(RANK, Some(rank));
        }
    }
    Ok(())
}

/// Whether a lane could tell from this instruction that another is ahead of it.
fn shows_order(instruction: Value, escapes: Escapes) -> bool {
    let is_seen_in_step = |access: &Access| {
        let is_signal = memory::is_racing(instruction)
            && (access.action == Action::Write || instruction.is_used());
        access.action != Action::Read
            && (is_signal || escapes.places(access.pointer).may_be(Places::SHARED))
    };
    Kind::of(instruction).is_some_and(Kind::is_in_step)
        || Access::all_of(instruction).iter().any(is_seen_in_step)
}

pub fn rank(site: Value) -> Option<u64> {
    site.metadata(RANK)?
        .members()
        .pop()??
        .as_constant()?
        .as_u64()
}

/// The calls that change a thread's depth, by their one argument.
pub fn marks(kernel: Value) -> Vec<Value> {
    let mut all = kernel.instructions();
    all.retain(|it| {
        it.called_function()
            .is_some_and(|callee| callee.name() == MARK)
    });
    all
}
