//! A thread's place in its block and grid.

use crate::builtin;
use crate::emit::{Emit, Term};
use crate::pipeline::State;
use hipparcos_ir::{KERNEL_ATTRIBUTE, Primitive, Result, kernel_function};
use hipparcos_job::Specialisation;
use hipparcos_job::spirv::{Driver, MOST_THREADS_ALONG_X};
use hipparcos_llvm::{Attribute, Module, Opcode, Position, Type, Value};
use rspirv::spirv::BuiltIn;

fn on_axis(emit: &Emit, primitive: Primitive, axis: u32) -> Term<'_> {
    emit.term(primitive.call(emit, &[Value::i32(axis)]))
}

/// The thread's number in its block, x fastest.
pub fn thread_number(emit: &Emit) -> Term<'_> {
    let index = |axis| on_axis(emit, Primitive::ThreadIndex, axis);
    let size = |axis| on_axis(emit, Primitive::BlockSize, axis);
    (index(2) * size(1) + index(1)) * size(0) + index(0)
}

pub fn thread_count(emit: &Emit) -> Term<'_> {
    let size = |axis| on_axis(emit, Primitive::BlockSize, axis);
    size(0) * size(1) * size(2)
}

pub fn block_count(emit: &Emit) -> Term<'_> {
    let size = |axis| on_axis(emit, Primitive::GridSize, axis);
    size(0) * size(1) * size(2)
}

pub fn dynamic_bytes(emit: &Emit) -> Term<'_> {
    emit.term(Primitive::DynamicSharedBytes.call(emit, &[]))
}

/// Zero, though no optimiser can tell: no device has 16 MB of shared memory. Only the kernel knows
/// that size, so another function asks whether its block lies past the grid's end.
pub fn hidden_zero(emit: &Emit) -> Term<'_> {
    if (emit.block().function()).has_attribute(Position::Function, KERNEL_ATTRIBUTE) {
        return dynamic_bytes(emit) >> 24;
    }
    let [own, all] = [Primitive::BlockIndex, Primitive::GridSize].map(|it| on_axis(emit, it, 0));
    own.eq(all).unsigned(Type::i32())
}

/// Lets a GPU's form for one shape of block count on a thread's index in the grid not being negative.
/// Then `index / 32` is provably alike in a warp.
pub fn bound_blocks(module: &Module, state: &State) {
    let (Some([threads, ..]), None, Driver::Gpu) =
        (state.block, state.known.grid, state.target.driver)
    else {
        return;
    };
    let range = Attribute::range(32, 0, MOST_THREADS_ALONG_X / u64::from(threads));
    for call in Primitive::BlockIndex.calls(module) {
        if Primitive::axis(call) == 0 {
            call.add_attribute(Position::Result, range);
        }
    }
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    for call in Primitive::Lane.calls(module) {
        let emit = Emit::before(call);
        // No native warp spans two rows.
        let number = match state.form.native_warps {
            true => on_axis(&emit, Primitive::ThreadIndex, 0),
            false => thread_number(&emit),
        };
        call.replace((number & 31).value);
    }
    // The passes since the first have asked again for what it compiled in.
    let known = Specialisation {
        block: state.block,
        grid: state.known.grid,
        ..Specialisation::default()
    };
    hipparcos_ir::specialise(module, kernel_function(module)?, &known);
    for sum in module.instructions() {
        if let Some(axis) = global_index_axis(sum, state.block) {
            sum.replace(
                builtin::variable(&Emit::before(sum), BuiltIn::GlobalInvocationId, axis).value,
            );
        }
    }
    for (primitive, name) in [
        (Primitive::ThreadIndex, BuiltIn::LocalInvocationId),
        (Primitive::BlockIndex, BuiltIn::WorkgroupId),
        (Primitive::BlockSize, BuiltIn::WorkgroupSize),
        (Primitive::GridSize, BuiltIn::NumWorkgroups),
    ] {
        for call in primitive.calls(module) {
            if call.is_used() {
                let axis = Primitive::axis(call) as u32;
                let narrow = builtin::variable(&Emit::before(call), name, axis).value;
                // The number fits in 31 bits, so a widened one is the driver's own.
                let widens = |user: &Value| {
                    user.ty() == Type::i64() && (user.is(Opcode::ZExt) || user.is(Opcode::SExt))
                };
                for user in call.users().into_iter().filter(widens) {
                    user.replace(narrow.operand(0));
                }
                call.replace_uses(narrow);
            }
            call.erase();
        }
    }
    Ok(())
}

/// Recognises `blockIdx * blockDim + threadIdx`. Drivers know that the global index counts up
/// by one without wrapping, and so use plain vector loads with it.
fn global_index_axis(sum: Value, block: Option<[u32; 3]>) -> Option<u32> {
    let is_sum = sum.is(Opcode::Add) || sum.is(Opcode::Or) && sum.is_disjoint();
    let reads = |value, primitive, axis| {
        Primitive::called_by(value) == Some(primitive) && Primitive::axis(value) == axis
    };
    let both_ways =
        |value: Value| [0, 1].map(|side| (value.operand(side), value.operand(1 - side)));
    let is_start = |product: Value, axis: usize| {
        let known = block.map(|sizes| u64::from(sizes[axis]));
        let is_size = |size: Value| {
            reads(size, Primitive::BlockSize, axis) || known.is_some() && size.as_u64() == known
        };
        let is_shift =
            |shift: Value| known.is_some() && shift.as_u64().map(|bits| 1 << (bits & 63)) == known;
        match product.opcode() {
            Some(Opcode::Mul) => (both_ways(product).into_iter())
                .any(|(index, size)| reads(index, Primitive::BlockIndex, axis) && is_size(size)),
            Some(Opcode::Shl) => {
                reads(product.operand(0), Primitive::BlockIndex, axis)
                    && is_shift(product.operand(1))
            }
            _ => false,
        }
    };
    let matches = |axis: &usize| {
        (both_ways(sum).into_iter()).any(|(start, thread)| {
            reads(thread, Primitive::ThreadIndex, *axis) && is_start(start, *axis)
        })
    };
    (0..3)
        .find(|axis| is_sum && matches(axis))
        .map(|axis| axis as u32)
}
