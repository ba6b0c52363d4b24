//! Restates the scopes and semantics of barriers, fences and atomics in Vulkan's memory model.
//!
//! There a release or an acquire orders other accesses only if it also makes them available or
//! visible. Nothing is sequentially consistent, so such an access comes after a full fence.

use crate::builtin::{
    self, ACQUIRE, ACQUIRE_RELEASE, ALL_MEMORY, Builtin, RELEASE, SEQUENTIAL, SHARED_MEMORY, Scope,
};
use crate::emit::Emit;
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{Module, Type, Value};
use rspirv::spirv::{self, MemorySemantics, Op};

/// All of a device's streams belong to one family of queues, and every driver has this scope.
pub const DEVICE_SCOPE: u32 = spirv::Scope::QueueFamily as u32;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    for call in module.instructions() {
        let (op, scope) = match builtin::called_by(call) {
            Some(Builtin::Instruction(op @ Op::MemoryBarrier)) => (op, 0),
            Some(Builtin::Instruction(op @ Op::ControlBarrier)) => (op, 1),
            Some(Builtin::Instruction(op)) if call.operand(0).ty().is_pointer() => (op, 1),
            _ => continue,
        };
        let old = number(call, scope + 1);
        if state.form.spills && old & SHARED_MEMORY != 0 {
            call.set_operand(scope + 1, Value::i32(old | ALL_MEMORY));
        }
        match op {
            Op::MemoryBarrier | Op::ControlBarrier => restate(call, scope, ACQUIRE_RELEASE),
            _ => atomic(call, op),
        }
    }
    Ok(())
}

fn number(call: Value, index: usize) -> u32 {
    call.operand(index).as_u64().expect("a constant") as u32
}

fn atomic(call: Value, op: Op) {
    if number(call, 2) & SEQUENTIAL != 0 {
        let arguments = [call.operand(1), Value::i32(ACQUIRE_RELEASE | ALL_MEMORY)];
        let emit = Emit::before(call);
        let fence = builtin::instruction(&emit, Op::MemoryBarrier, Type::void(), &arguments);
        restate(fence.value, 0, ACQUIRE_RELEASE);
    }
    let strongest = match op {
        Op::AtomicLoad => ACQUIRE,
        Op::AtomicStore => RELEASE,
        _ => ACQUIRE_RELEASE,
    };
    restate(call, 1, strongest);
    if op == Op::AtomicCompareExchange {
        call.set_operand(3, semantics(number(call, 3), ACQUIRE));
    }
}

/// The semantics follow the scope.
fn restate(call: Value, scope: usize, strongest: u32) {
    if number(call, scope) <= Scope::Device as u32 {
        call.set_operand(scope, Value::i32(DEVICE_SCOPE));
    }
    call.set_operand(scope + 1, semantics(number(call, scope + 1), strongest));
}

fn semantics(old: u32, strongest: u32) -> Value {
    let order = match old & SEQUENTIAL {
        0 => old & !ALL_MEMORY,
        _ => strongest,
    };
    let mut new = MemorySemantics::from_bits_retain(order | old & SHARED_MEMORY);
    let has_global = old & ALL_MEMORY & !SHARED_MEMORY != 0;
    new.set(MemorySemantics::UNIFORM_MEMORY, has_global);
    let [releases, acquires] = [RELEASE, ACQUIRE].map(|side| order & (side | ACQUIRE_RELEASE) != 0);
    new.set(MemorySemantics::MAKE_AVAILABLE, releases);
    new.set(MemorySemantics::MAKE_VISIBLE, acquires);
    Value::i32(new.bits())
}
