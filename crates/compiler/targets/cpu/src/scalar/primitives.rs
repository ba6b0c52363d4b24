//! The primitives that need no other thread, and shared variables.

use super::thread::{self, distance, field, flat};
use hipparcos_ir::{Primitive, shared, space};
use hipparcos_job::cpu_abi::{Request, Thread};
use hipparcos_llvm::{Builder, IntPredicate, Module, Opcode, Type, Value};
use std::mem::offset_of;

pub fn lower(module: &Module, layout: shared::Layout) {
    let shared = Type::pointer(space::SHARED);
    layout.place(|builder| field(builder, shared, offset_of!(Thread, shared)));
    for primitive in Primitive::all() {
        for call in primitive.calls(module) {
            let value = expand(&Builder::before(call), primitive, call);
            match call.ty().is_void() {
                true => call.erase(),
                false => call.replace(value),
            }
        }
    }
    // A block's threads share one host thread, so the processor needs no fence between them.
    // For x86-64, LLVM emits one only where the scope is the system's.
    for instruction in module.instructions() {
        if instruction.is(Opcode::Fence) {
            instruction.set_scope(match instruction.has_scope("block") {
                true => "singlethread",
                false => "",
            });
        }
    }
}

fn expand(builder: &Builder, primitive: Primitive, call: Value) -> Value {
    let read = |offset| field(builder, call.ty(), offset);
    let on_axis = |offset| read(offset + size_of::<u32>() * Primitive::axis(call));
    match primitive {
        Primitive::ThreadIndex => on_axis(offset_of!(Thread, index)),
        Primitive::BlockIndex => on_axis(offset_of!(Thread, block_index)),
        Primitive::BlockSize => on_axis(offset_of!(Thread, launch.block)),
        Primitive::GridSize => on_axis(offset_of!(Thread, launch.grid)),
        Primitive::Lane => read(offset_of!(Thread, lane)),
        Primitive::DynamicSharedBytes => read(offset_of!(Thread, launch.dynamic_shared_bytes)),
        Primitive::Data => read(offset_of!(Thread, launch.data)),
        Primitive::Services => read(offset_of!(Thread, launch.services)),
        Primitive::ClusterRecord => read(offset_of!(Thread, launch.cluster)),
        Primitive::Clock => builder.intrinsic("llvm.readcyclecounter", &[], &[]),
        Primitive::Nanoseconds => builder.intrinsic("llvm.readsteadycounter", &[], &[]),
        Primitive::Exit => thread::meet(builder, Request::Exit, Value::i64(0), &[]),
        Primitive::IsShared => builder.zext(thread::is_shared(builder, call.operand(0)), call.ty()),
        Primitive::IsPrivate => {
            let offset = distance(builder, call.operand(0), offset_of!(Thread, stack));
            let bytes = field(builder, Type::i64(), offset_of!(Thread, stack_bytes));
            builder.zext(builder.icmp(IntPredicate::Ult, offset, bytes), call.ty())
        }
        Primitive::SharedOffset => {
            let offset = distance(builder, call.operand(0), offset_of!(Thread, shared));
            builder.trunc(offset, call.ty())
        }
        Primitive::SharedPointer => {
            let base = field(builder, flat(), offset_of!(Thread, shared));
            builder.offset(base, builder.zext(call.operand(0), Type::i64()))
        }
        // Meetings are left only in code that cannot be reached.
        Primitive::Barrier
        | Primitive::BarrierCount
        | Primitive::ActiveMask
        | Primitive::ConvergedMask
        | Primitive::Step
        | Primitive::HasParked
        | Primitive::PatientYield
        | Primitive::SyncWarp
        | Primitive::Ballot
        | Primitive::Shuffle
        | Primitive::Yield => Value::poison(Type::i32()),
    }
}
