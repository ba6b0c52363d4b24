//! Leaves a team's serial code to its first thread, with all threads at the same barriers.
//!
//! The serial code is cut at each parallel region, and the kernel becomes this loop:
//!
//! ```text
//! loop {
//!     if first thread { go on to the next cut; publish the region's number and arguments }
//!     barrier
//!     run that region, or return if there is none
//!     barrier
//! }
//! ```

use super::region_calls;
use crate::edit::add_shared;
use hipparcos_ir::{Primitive, Result};
use hipparcos_llvm::{Block, Builder, Module, Opcode, Type, Value};

/// The region's number when there is none. It also stands if the first thread fails.
const NONE: u32 = 0;

pub fn run_on_first_thread(module: &Module, kernel: Value) -> Result<()> {
    for call in region_calls(kernel) {
        isolate(module, call);
    }
    // No value lives across a cut once all that cross blocks are in memory.
    module.run("function(reg2mem)")?;
    let start = kernel.entry();
    let [entry, round, resume, meet, join, end] =
        ["", "round", "resume", "meet", "join", "end"].map(|name| kernel.add_block(name));
    let published = add_shared(module, Type::i32(), 4);
    let publish = |terminator: Value, number| {
        let builder = Builder::before(terminator);
        builder.store(Value::i32(number), published);
        builder.br(meet);
        terminator.erase();
    };
    for ret in kernel
        .instructions()
        .into_iter()
        .filter(|at| at.is(Opcode::Ret))
    {
        publish(ret, NONE);
    }
    let (mut regions, mut continuations) = (Vec::new(), Vec::new());
    for (number, call) in (NONE + 1..).zip(region_calls(kernel)) {
        let region = call.block();
        publish(region.predecessors()[0].terminator(), number);
        let continuation = region.successors()[0];
        region.redirect(continuation, join);
        regions.push((Value::i32(number), region));
        continuations.push((Value::i32(number), continuation));
    }

    entry.move_before(start);
    let builder = Builder::at_end(entry);
    let is_static = |at: &Value| at.is(Opcode::Alloca) && at.operand(0).is_constant();
    for alloca in start.instructions().into_iter().filter(is_static) {
        builder.move_here(alloca);
    }
    builder.br(round);
    builder.position_at_end(round);
    let last = builder.phi(Type::i32(), &[(Value::i32(NONE), entry)]);
    let thread = Primitive::ThreadIndex.call(&builder, &[Value::i32(0)]);
    builder.cond_br(builder.is_zero(thread), resume, meet);
    builder.position_at_end(resume);
    builder.store(Value::i32(NONE), published);
    builder.switch(last, start, &continuations);
    builder.position_at_end(meet);
    Primitive::Barrier.call(&builder, &[]);
    let next = builder.load(Type::i32(), published);
    builder.switch(next, end, &regions);
    builder.position_at_end(join);
    Primitive::Barrier.call(&builder, &[]);
    last.add_incoming(next, join);
    builder.br(round);
    builder.position_at_end(end);
    builder.ret(None);
    module.run("function(sroa)")?;
    hipparcos_ir::make_reducible(module)
}

/// Gives the call a block of its own, which gets its arguments through shared memory.
fn isolate(module: &Module, call: Value) {
    let (before, layout) = (call.block(), module.layout());
    Block::split_before(call, "region");
    Block::split_before(call.next().expect("a terminator"), "serial");
    let (sender, receiver) = (Builder::before(before.terminator()), Builder::before(call));
    for (index, argument) in call.arguments().into_iter().enumerate() {
        if argument.is(Opcode::Alloca) {
            let (ty, alignment) = (argument.allocated_type(), argument.alignment());
            let (copy, bytes) = (
                add_shared(module, ty, alignment),
                Value::i64(layout.size(ty)),
            );
            sender.memcpy(copy, argument, bytes, alignment);
            receiver.memcpy(argument, copy, bytes, alignment);
        } else if argument.is_instruction() {
            let copy = add_shared(module, argument.ty(), layout.alignment(argument.ty()));
            sender.store(argument, copy);
            call.set_operand(index, receiver.load(argument.ty(), copy));
        }
    }
}
