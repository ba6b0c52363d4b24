//! A thread's place in its block and grid.

use crate::builtin;
use crate::emit::{Emit, Term};
use crate::pipeline::State;
use hipparcos_ir::Primitive;
use hipparcos_ir::Result;
use hipparcos_llvm::{Module, Opcode, Type, Value};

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

/// Zero, though no optimiser can tell: no device has 16 MB of shared memory.
pub fn hidden_zero(emit: &Emit) -> Term<'_> {
    dynamic_bytes(emit) >> 24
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
    for sum in module.instructions() {
        if let Some(axis) = global_index_axis(sum) {
            sum.replace(builtin::variable(&Emit::before(sum), "GlobalInvocationId", axis).value);
        }
    }
    for (primitive, name) in [
        (Primitive::ThreadIndex, "LocalInvocationId"),
        (Primitive::BlockIndex, "WorkgroupId"),
        (Primitive::BlockSize, "WorkgroupSize"),
        (Primitive::GridSize, "NumWorkgroups"),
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
fn global_index_axis(sum: Value) -> Option<u32> {
    let axis_of = |value, primitive| {
        (Primitive::called_by(value) == Some(primitive)).then(|| Primitive::axis(value) as u32)
    };
    let both_ways = |value: Value, opcode| {
        let sides = value
            .is(opcode)
            .then(|| (value.operand(0), value.operand(1)));
        sides
            .into_iter()
            .flat_map(|(left, right)| [(left, right), (right, left)])
    };
    both_ways(sum, Opcode::Add).find_map(|(product, thread)| {
        let axis = axis_of(thread, Primitive::ThreadIndex);
        let matches = |(block, size)| {
            axis_of(block, Primitive::BlockIndex) == axis
                && axis_of(size, Primitive::BlockSize) == axis
        };
        axis.filter(|_| both_ways(product, Opcode::Mul).any(matches))
    })
}
