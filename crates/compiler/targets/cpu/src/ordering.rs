//! Keeps the order that GPU programs count on, on a processor whose memory model is weaker.
//!
//! ```cuda
//! while (atomicCAS(&lock, 0, 1) != 0) {}
//! int seen = *(volatile int *)&total;
//! ```
//!
//! CUDA's atomics and volatile accesses promise no order. But a GPU does not read `total` before it
//! has the lock, and neither does x86-64, so programs leave out the fence. An Arm core guesses the
//! branch and reads early. So there each such read acquires and each such write releases, which is
//! what x86-64 gives to all.

use hipparcos_job::{CpuTarget, Executor};
use hipparcos_llvm::{Builder, Module, Opcode, Ordering, Value};
use hipparcos_simt::memory::{self, Places};

/// Runs before either executor's passes, since vectorising an access drops its `volatile`.
pub fn order_signals(module: &Module, target: &CpuTarget) {
    // The checker would take these for the program's own order, and miss its races.
    if !target.system.is_arm() || target.executor == Executor::Checked {
        return;
    }
    for access in module.instructions().into_iter().filter(is_signal) {
        match access.is_atomic() {
            true => strengthen(access),
            false => add_fences(access),
        }
    }
}

/// Whether it is meant for another host thread. One runs a whole block.
fn is_signal(access: &Value) -> bool {
    let is_within_block = |pointer| Places::of(pointer).is_within_block();
    memory::is_racing(*access)
        && !access.has_scope("block")
        && !access.address().is_some_and(is_within_block)
}

fn strengthen(atomic: Value) {
    atomic.set_ordering(match atomic.opcode() {
        _ if atomic.ordering() == Ordering::Sequential => Ordering::Sequential,
        Some(Opcode::Load) => Ordering::Acquire,
        Some(Opcode::Store) => Ordering::Release,
        _ => Ordering::AcquireRelease,
    });
}

/// A volatile copy gets both.
fn add_fences(volatile: Value) {
    if !volatile.is(Opcode::Load) {
        Builder::before(volatile).fence(Ordering::Release, "");
    }
    if !volatile.is(Opcode::Store) {
        Builder::after(volatile).fence(Ordering::Acquire, "");
    }
}
