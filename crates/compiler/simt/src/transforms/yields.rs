//! Puts a yield on the back edge of each loop that [`progress`] cannot prove to be no wait.

use super::{converging, revisits};
use crate::Structure;
use crate::memory::Escapes;
use crate::progress::{self, Finding, Wait};
use hipparcos_ir::{Primitive, Result, normalise_loops};
use hipparcos_llvm::{Block, Builder, Module, Type, Value};

/// A loop that may be doing work gives way once in this many iterations.
pub const PERIOD: u32 = 8;

/// Looks at the functions that `is_wanted` picks, and returns whether any has a wait.
pub fn insert(module: &Module, is_wanted: impl Fn(Value) -> bool) -> Result<bool> {
    normalise_loops(module)?;
    let (escapes, mut has_wait) = (Escapes::of(module), false);
    let mut has_cells = false;
    for function in module
        .defined_functions()
        .into_iter()
        .filter(|it| is_wanted(*it))
    {
        let structure = Structure::of(function);
        let mut waits = progress::waits(&structure, escapes);
        has_wait |= !waits.is_empty();
        waits.retain(|(number, _)| !always_yields(&structure, *number));
        let watch =
            |(number, found): &(usize, Finding)| revisits::watch(&structure, *number, &found.polls);
        let watches: Vec<_> = waits.iter().map(watch).collect();
        for ((number, found), has_returned) in waits.into_iter().zip(watches) {
            let around = &structure.loops.all[number];
            let [header, latch] =
                [around.header, around.latches[0]].map(|it| structure.flow.blocks[it]);
            let period = if found.wait == Wait::Spin { 1 } else { PERIOD };
            give_way(header, latch, period, has_returned);
            has_cells |= has_returned.is_some();
        }
    }
    if has_cells {
        // A debug build's functions are `optnone`, so their variables stay in memory.
        module.run("function(mem2reg)")?;
    }
    if converging::may_wait_for_waits(module) {
        for function in module.defined_functions() {
            let structure = Structure::of(function);
            converging::hold_at_latches(&structure, |around| {
                converging::calls(&structure, around, Primitive::Yield)
            });
        }
    }
    Ok(has_wait)
}

fn always_yields(structure: &Structure, number: usize) -> bool {
    let yields =
        |block| !(structure.calls_in(block, |primitive| primitive == Primitive::Yield)).is_empty();
    let mut blocks = structure.loops.all[number].blocks.iter();
    blocks.any(|block| structure.is_in_every_iteration(*block, number) && yields(*block))
}

/// Gives the number of the loop's iteration, from one. `latch` is the source of its back edge.
pub fn count_iterations(header: Block, latch: Block) -> Value {
    let earlier = Builder::at_start(header).phi(Type::i32(), &[]);
    let iteration = Builder::after(earlier).add(earlier, Value::i32(1));
    for from in header.predecessors() {
        earlier.add_incoming(
            if from == latch {
                iteration
            } else {
                Value::i32(0)
            },
            from,
        );
    }
    iteration
}

/// Yields before `place` if `iteration` is a multiple of `period`, which is a power of two.
pub fn yield_every(period: u32, iteration: Value, place: Value) {
    let builder = Builder::before(place);
    let is_due = builder.is_zero(builder.and(iteration, Value::i32(period - 1)));
    Primitive::Yield.call(&hipparcos_ir::only_if(is_due, place), &[]);
}

/// With a cell `has_returned`, the loop gives way only once that holds.
fn give_way(header: Block, latch: Block, period: u32, has_returned: Option<Value>) {
    let builder = Builder::before(latch.terminator());
    let edge = builder.add_block("wait");
    builder.position_at_end(edge);
    let back = builder.br(header);
    latch.redirect(header, edge);
    header.rename_predecessor(latch, edge);
    let iteration = (period > 1).then(|| count_iterations(header, edge));
    let place = has_returned.map_or(back, |cell| {
        let is_waiting = Builder::before(back).load(Type::i1(), cell);
        hipparcos_ir::only_if(is_waiting, back).block().terminator()
    });
    match iteration {
        Some(iteration) => yield_every(period, iteration, place),
        None => _ = Primitive::Yield.call(&Builder::before(place), &[]),
    }
}
