//! Reads the time from pinned memory, where the host keeps it: drivers offer no clock of a
//! known rate.
//!
//! The host writes it only every so often. In between, each of a thread's readings is a step later
//! than its last, so that short work still seems to take time.

use crate::builtin::GLOBAL;
use crate::edit::after_allocas;
use crate::emit::Emit;
use crate::pipeline::State;
use hipparcos_container::services::Services;
use hipparcos_ir::{Primitive, Result};
use hipparcos_llvm::{Module, Opcode, Type, Value};
use std::mem::offset_of;

const STEP: u64 = 32;
/// How far such steps may run ahead of the host's time.
const LONGEST_LEAD: u64 = 1 << 14;

/// Runs once all that has an effect is in the kernel.
pub fn run(module: &Module, _: &mut State) -> Result<()> {
    read(
        &Primitive::Clock.calls(module),
        offset_of!(Services, cycles),
    );
    read(
        &Primitive::Nanoseconds.calls(module),
        offset_of!(Services, nanoseconds),
    );
    Ok(())
}

fn read(readings: &[Value], offset: usize) {
    let Some(first) = readings.first() else {
        return;
    };
    let start = Emit::before(after_allocas(first.function()));
    let last = start.variable(start.number(Type::i64(), 0));
    for &reading in readings {
        let emit = Emit::before(reading);
        let services = emit.term(Primitive::Services.call(&emit, &[]));
        let address = services
            .at(offset_of!(Services, time) as u64)
            .load(Type::i64());
        let block = address.cast(Opcode::IntToPtr, Type::pointer(GLOBAL));
        // Not every GPU has atomics on host memory.
        let told = block.at(offset as u64).load(Type::i64());
        told.value.set_volatile(true);
        let stepped =
            (emit.get(last) + STEP).intrinsic("llvm.umin", &[(told + LONGEST_LEAD).value]);
        let now = told.intrinsic("llvm.umax", &[stepped.value]);
        emit.set(last, now);
        reading.replace(now.value);
    }
}
