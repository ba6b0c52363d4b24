//! Clears the counters of PTX's barriers for a part of a block, before a kernel's first statement.

use crate::State;
use crate::edit::is_kernel;
use crate::whole::ptx::{NAMED_BARRIER_COUNT, NAMED_BARRIERS};
use hipparcos_ir::{Primitive, Result};
use hipparcos_llvm::{Builder, Module, Opcode, Ordering, Value};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let Some(counters) = module.variable(NAMED_BARRIERS).filter(|it| it.is_used()) else {
        return Ok(());
    };
    for kernel in module
        .defined_functions()
        .into_iter()
        .filter(|it| is_kernel(*it))
    {
        let mut instructions = kernel.instructions().into_iter();
        let Some(first) = instructions.find(|it| !it.is(Opcode::Alloca)) else {
            continue;
        };
        let builder = Builder::before(first);
        for number in 0..NAMED_BARRIER_COUNT {
            // Every thread writes the same, which is a race unless it is atomic.
            let clearing = builder.store(
                Value::i32(0),
                builder.offset(counters, Value::i32(4 * number)),
            );
            clearing.set_ordering(Ordering::Relaxed);
            clearing.set_scope("block");
        }
        Primitive::Barrier.call(&builder, &[]);
    }
    Ok(())
}
