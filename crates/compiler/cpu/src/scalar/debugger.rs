//! Shows a debugger the indices and the shared variables. They belong to the thread that is
//! running, so each function gets them as local variables that lie in its thread and its block.

use super::thread::{self, flat};
use hipparcos_container::cpu_abi::Thread;
use hipparcos_ir::shared;
use hipparcos_llvm::{Builder, DebugWriter, Module, Value};
use std::collections::HashSet;
use std::mem::offset_of;

const INDICES: [(&str, usize); 4] = [
    ("threadIdx", offset_of!(Thread, index)),
    ("blockIdx", offset_of!(Thread, block_index)),
    ("blockDim", offset_of!(Thread, launch.block)),
    ("gridDim", offset_of!(Thread, launch.grid)),
];

pub fn show_variables(module: &Module, layout: &shared::Layout) {
    let writer = DebugWriter::new(module);
    let index_type = writer.unsigned_structure("uint3", &["x", "y", "z"]);
    let describe = |(variable, offset): &(Value, u32)| Some((variable.debug_variable()?, *offset));
    let shared: Vec<_> = layout.variables.iter().filter_map(describe).collect();
    for function in module.defined_functions() {
        let (instructions, mut seen) = (function.instructions(), HashSet::new());
        let [thread, block] = hold_addresses(function);
        // A debugger does not look for names beyond an inlined function, so each copy gets them.
        let scopes = instructions.into_iter().filter_map(Value::debug_function);
        for scope in scopes.filter(|scope| seen.insert(*scope)) {
            for (name, offset) in INDICES {
                writer.declare(scope, name, index_type, thread, offset as u64);
            }
            for (variable, offset) in &shared {
                if variable.function.is_none_or(|owner| owner == scope.scope) {
                    writer.declare(scope, &variable.name, variable.ty, block, (*offset).into());
                }
            }
        }
    }
}

/// Keeps the addresses of the thread and of shared memory in the frame.
fn hold_addresses(function: Value) -> [Value; 2] {
    let builder = Builder::before(function.entry().first_after_phis());
    builder.clear_location();
    let shared = thread::field(&builder, flat(), offset_of!(Thread, shared));
    [thread::current(&builder), shared].map(|address| {
        let holder = builder.alloca(flat());
        builder.store(address, holder);
        holder
    })
}
