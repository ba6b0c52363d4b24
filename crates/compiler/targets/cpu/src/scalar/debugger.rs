//! Shows a debugger the variables that have no fixed address. Indices and shared variables belong to the thread that is
//! running, so each function gets them as local variables that lie in its thread and its block.

use super::thread::{self, flat};
use hipparcos_ir::{Primitive, VARIABLES_METADATA, shared, space};
use hipparcos_job::cpu_abi::{RUN_THREAD, Thread};
use hipparcos_llvm::{Builder, DebugVariable, DebugWriter, Linkage, Metadata, Module, Value};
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
    let is_shared = |symbol: &String| {
        shared
            .iter()
            .any(|(variable, _)| variable.symbol == *symbol)
    };
    let others = module.retain_debug_variables(|variable| !is_shared(&variable.symbol));
    show_data_segment(module, &writer, &others);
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

/// Each variable gets a real one that holds its address, which the kernel sets as it starts.
fn show_data_segment(module: &Module, writer: &DebugWriter, variables: &[DebugVariable]) {
    let Some(entry) = module.function(RUN_THREAD) else {
        return;
    };
    // A launch has no segment unless its kernel reads the address.
    if Primitive::Data.calls(module).is_empty() {
        return;
    }
    let builder = Builder::before(entry.entry().first_after_phis());
    builder.clear_location();
    let read = |node: Metadata| {
        let [name, offset, is_indirect] = node.members()[..] else {
            return None;
        };
        let name = name?.as_text()?;
        let variable = variables.iter().find(|variable| variable.symbol == name)?;
        Some((
            variable,
            offset?.as_constant()?,
            !is_indirect?.as_constant()?.is_zero(),
        ))
    };
    let nodes = module.named_metadata(VARIABLES_METADATA).into_iter();
    for (variable, offset, is_indirect) in nodes.filter_map(read) {
        let holder = module.add_variable("address", flat(), space::FLAT);
        holder.set_initializer(Value::zero(flat()));
        holder.set_linkage(Linkage::Internal);
        writer.relocate(variable, holder);
        let segment = thread::field(&builder, flat(), offset_of!(Thread, launch.data));
        let mut address = builder.offset(segment, offset);
        if is_indirect {
            address = builder.load(flat(), address);
        }
        builder.store(address, holder);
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
