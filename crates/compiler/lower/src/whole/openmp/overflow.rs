//! Ends a statically scheduled loop when its counter overflows.
//!
//! clang counts rounds in the type of the loop's variable, and takes one step past the last chunk:
//!
//! ```text
//! static_init(&lower, &upper, &stride);
//! while (lower <= min(upper, last)) { ...; lower += stride; upper += stride; }
//! ```
//!
//! Near the type's limit that step wraps, and the loop would start again. Here the test also asks
//! that `lower` has not wrapped, and `upper` saturates. `lower` stays a plain sum, which the
//! vectoriser can follow, and the test folds away once the count is compiled in.

use crate::edit::base_and_offset;
use hipparcos_ir::{Flow, Loops};
use hipparcos_llvm::{Builder, DataLayout, IntPredicate, Module, Opcode, Type, Value};

/// The arguments of the calls that start a loop.
const LOWER: usize = 4;
const UPPER: usize = 5;
const STRIDE: usize = 6;
const CHUNK: usize = 8;

const STARTS: [&str; 2] = ["__kmpc_for_static_init_", "__kmpc_distribute_static_init_"];
/// A dynamic schedule's call, whose chunks the device library keeps in range, and its upper bound.
const NEXT_CHUNK: &str = "__kmpc_dispatch_next_";
const NEXT_UPPER: usize = 4;

pub fn guard_counters(module: &Module) {
    let layout = module.layout();
    for function in module.functions() {
        let name = function.name();
        if STARTS.iter().any(|start| name.starts_with(start)) {
            let signed = !name.ends_with('u');
            for start in function.calls() {
                guard(&layout, start, signed);
                exclude_bound(reads_of(&layout, start, UPPER));
            }
        } else if name.starts_with(NEXT_CHUNK) {
            for next in function.calls() {
                exclude_bound(reads_of(&layout, next, NEXT_UPPER));
            }
        }
    }
}

/// The loads of the stride of the loop that this call starts.
pub fn stride_reads(layout: &DataLayout, start: Value) -> Vec<Value> {
    reads_of(layout, start, STRIDE)
}

fn reads_of(layout: &DataLayout, start: Value, argument: usize) -> Vec<Value> {
    let variable = |pointer| base_and_offset(layout, pointer).0;
    let wanted = variable(start.operand(argument));
    let mut reads = start.function().instructions();
    reads.retain(|read| read.is(Opcode::Load) && variable(read.operand(0)) == wanted);
    reads
}

/// Turns `counter <= upper` into `counter < upper + 1`, as the last round's number is below the
/// type's limit. LLVM can then count a chunk's rounds, although the counter may wrap.
fn exclude_bound(uppers: Vec<Value>) {
    for test in uppers.into_iter().flat_map(Value::users) {
        if test.is(Opcode::ICmp) && test.int_predicate() == IntPredicate::Sle {
            let (builder, upper) = (Builder::before(test), test.operand(1));
            let end = builder.add(upper, Value::int(upper.ty(), 1));
            test.replace(builder.icmp(IntPredicate::Slt, test.operand(0), end));
        }
    }
}

fn guard(layout: &DataLayout, start: Value, signed: bool) {
    let reads = stride_reads(layout, start);
    let Some(test) = reads.first().and_then(|read| test_of_loop_around(*read)) else {
        return;
    };
    let not_below = if signed {
        IntPredicate::Sge
    } else {
        IntPredicate::Uge
    };
    let (ty, lower) = (start.operand(CHUNK).ty(), start.operand(LOWER));

    // A worker's first chunk may lie past the limit already.
    let builder = Builder::before(start);
    let (goes_on, first) = (builder.alloca(Type::i1()), builder.load(ty, lower));
    let builder = Builder::after(start);
    builder.store(
        builder.icmp(not_below, builder.load(ty, lower), first),
        goes_on,
    );

    let uppers = reads_of(layout, start, UPPER);
    for step in reads.into_iter().flat_map(Value::users) {
        let (builder, old) = (Builder::after(step), step.operand(0));
        if uppers.contains(&old) {
            let name = if signed {
                "llvm.sadd.sat"
            } else {
                "llvm.uadd.sat"
            };
            step.replace(builder.intrinsic(name, &[ty], &step.operands()));
        } else {
            builder.store(builder.icmp(not_below, step, old), goes_on);
        }
    }

    let builder = Builder::before(test);
    let both = builder.and(builder.load(Type::i1(), goes_on), test.operand(0));
    test.set_operand(0, both);
}

/// The first branch that leaves the loop, which it does when its condition is false.
fn test_of_loop_around(instruction: Value) -> Option<Value> {
    let flow = Flow::of(instruction.function());
    let (loops, block) = (Loops::of(&flow), flow.find(instruction.block())?);
    let around = loops
        .all
        .iter()
        .rfind(|candidate| candidate.contains(block))?;
    Some(flow.blocks[around.exits.first()?.0].terminator())
}
