//! Removes the inner loop of the usual `teams distribute parallel for`.
//!
//! A team's chunk there has a round for each thread, so no thread has a second. The optimiser
//! cannot see that, and a loop that lanes may leave at different times is costly to vectorise.

use super::overflow::stride_reads;
use hipparcos_llvm::{Builder, Module, Opcode, Value};

/// clang's numbers for the schedules.
const THREADS_IN_CHUNKS: u64 = 33;
const TEAMS_IN_CHUNKS: u64 = 91;

/// The arguments of the calls that start a loop.
const SCHEDULE: usize = 2;
const CHUNK: usize = 8;

/// `kernel` is an SPMD kernel whose teams reduce nothing.
pub fn remove_loop(module: &Module, kernel: Value) {
    let callees = kernel.instructions().into_iter();
    for teams in callees.filter_map(Value::called_function) {
        if let Some(start) = start_of_one_round(teams) {
            cut_back_edge(module, start);
        }
    }
}

fn only_call(function: Value, prefix: &str) -> Option<Value> {
    let mut calls = function.instructions();
    calls.retain(|at| {
        (at.called_function()).is_some_and(|callee| callee.name().starts_with(prefix))
    });
    (calls.len() == 1).then(|| calls[0])
}

fn start_of_one_round(teams: Value) -> Option<Value> {
    let outer = only_call(teams, "__kmpc_distribute_static_init")?;
    let mut chunk = outer.operand(CHUNK);
    if chunk.opcode().is_some_and(Opcode::is_cast) {
        chunk = chunk.operand(0);
    }
    let is_block_size =
        chunk.called_function()?.name() == "__kmpc_get_hardware_num_threads_in_block";
    let body = only_call(teams, "__kmpc_parallel_")?.operand(5);
    let inner = only_call(body, "__kmpc_for_static_init")?;
    let numbers = [
        outer.operand(SCHEDULE),
        inner.operand(SCHEDULE),
        inner.operand(CHUNK),
    ];
    let is_usual = numbers.map(Value::as_u64) == [TEAMS_IN_CHUNKS, THREADS_IN_CHUNKS, 1].map(Some);
    (is_block_size && is_usual).then_some(inner)
}

/// The block that reads the stride goes back to the loop's test, and now leaves as the test does.
fn cut_back_edge(module: &Module, start: Value) {
    for step in stride_reads(&module.layout(), start) {
        let latch = step.block();
        if let [test] = latch.successors()[..]
            && let [_, exit] = test.successors()[..]
            && test.phis().is_empty()
            && exit.phis().is_empty()
        {
            latch.terminator().erase();
            Builder::at_end(latch).br(exit);
        }
    }
}
