//! Gives atomics and fences the scope that clang drops. `include/hipparcos/scopes.h` puts it in
//! the name of the function that holds them.

use crate::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{AtomicOperation, Module, Opcode, Ordering, Value};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    for function in module.defined_functions() {
        let name = function.name();
        for (tag, scope) in [("block", "block"), ("device", "device"), ("system", "")] {
            if name.contains(&format!("__hipparcos_{tag}_scope")) {
                narrow(function, scope);
                function.instructions().into_iter().for_each(relax_wrapping);
            }
        }
    }
    Ok(())
}

/// Gives `scope` to the function's atomics that have the system's.
pub fn narrow(function: Value, scope: &str) {
    for instruction in function.instructions() {
        if instruction.has_scope("") {
            instruction.set_scope(scope);
        }
    }
}

/// The builtins behind `atomicInc` and `atomicDec` take no ordering, and choose the strongest.
fn relax_wrapping(at: Value) {
    use AtomicOperation::{DecrementWrap, IncrementWrap};
    if at.is(Opcode::AtomicRmw) && matches!(at.atomic_operation(), IncrementWrap | DecrementWrap) {
        at.set_ordering(Ordering::Relaxed);
    }
}
