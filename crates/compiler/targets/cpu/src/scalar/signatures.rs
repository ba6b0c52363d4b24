//! Gives every function its thread, and makes the kernel read its own arguments.

use super::thread::{self, flat};
use hipparcos_container::{Kernel, SlotKind};
use hipparcos_ir::{Result, kernel_function};
use hipparcos_job::cpu_abi::{RUN_THREAD, Thread};
use hipparcos_llvm::{Attribute, Builder, Linkage, Module, Position, Type, Value};
use std::mem::offset_of;

/// The attributes of a parameter that change how it is passed. The rest may not hold once a
/// function can be suspended while other threads run.
const PASSING: [&str; 2] = ["byval", "align"];

/// Adds two parameters: the position at which the call stands among the meetings, and the thread.
/// The kernel becomes [`RUN_THREAD`], and takes only the thread.
pub fn pass_thread(module: &Module, table: &Kernel) -> Result<()> {
    let kernel = kernel_function(module)?;
    let mut helpers = module.defined_functions();
    helpers.retain(|function| *function != kernel);
    let entry = replace(module, kernel, RUN_THREAD, &[flat()], table.debug);
    read_arguments(kernel, entry, table);
    kernel.erase();

    let widen = |old: &Value| {
        let mut types = old.value_type().parameters();
        types.extend([Type::i64(), flat()]);
        let name = old.name();
        old.set_name("");
        let new = replace(module, *old, &name, &types, table.debug);
        new.set_linkage(Linkage::Internal);
        for (before, after) in old.parameters().into_iter().zip(new.parameters()) {
            before.replace_uses(after);
        }
        copy_passing(*old, new, old.parameters().len());
        new
    };
    let widened: Vec<_> = helpers.iter().map(widen).collect();
    for (old, new) in helpers.into_iter().zip(widened) {
        for call in old.calls() {
            let builder = Builder::before(call);
            let mut arguments = call.arguments();
            arguments.extend([Value::i64(0), thread::current(&builder)]);
            let new_call = builder.call(new, &arguments);
            copy_passing(old, new_call, arguments.len() - 2);
            call.replace(new_call);
        }
        old.erase();
    }
    Ok(())
}

/// A new function that takes over the body of `old`.
fn replace(module: &Module, old: Value, name: &str, parameters: &[Type], debug: bool) -> Value {
    let new = module.add_function(name, Type::function(old.value_type().result(), parameters));
    hipparcos_ir::meanings::inherit(old, new);
    old.move_body_to(new);
    if let Some(description) = old.metadata("dbg") {
        old.set_metadata("dbg", None);
        new.set_metadata("dbg", Some(description));
    }
    new.add_flags(&["nounwind"]);
    // Unwind tables let debuggers and profilers walk out of a kernel.
    new.add_attribute(Position::Function, Attribute::number("uwtable", 2));
    if debug {
        new.add_attribute(Position::Function, Attribute::text("frame-pointer", "all"));
    }
    let thread = Position::Parameter(parameters.len() - 1);
    let bytes = size_of::<Thread>() as u64;
    new.add_attribute(thread, Attribute::number("dereferenceable", bytes));
    new.add_attribute(thread, Attribute::number("align", 8));
    new
}

fn copy_passing(from: Value, to: Value, count: usize) {
    for position in (0..count).map(Position::Parameter) {
        for attribute in PASSING.map(|name| from.attribute(position, name)) {
            attribute.inspect(|attribute| to.add_attribute(position, *attribute));
        }
    }
}

fn read_arguments(kernel: Value, entry: Value, table: &Kernel) {
    let builder = Builder::before(entry.entry().first_after_phis());
    builder.clear_location();
    let block = thread::field(&builder, flat(), offset_of!(Thread, launch.arguments));
    for (parameter, slot) in kernel.parameters().into_iter().zip(&table.slots) {
        let address = builder.offset(block, Value::i64(slot.offset.into()));
        parameter.replace_uses(match slot.kind {
            SlotKind::Bytes => address,
            _ => thread::invariant(builder.load_aligned(parameter.ty(), address, 1)),
        });
    }
}
