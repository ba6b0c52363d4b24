//! Makes the kernel a PTX entry, and hands the parameters that a launch adds to all that need them.

use crate::services;
use hipparcos_container::SlotKind;
use hipparcos_ir::{Primitive, Result, kernel_function, recursive_functions, space};
use hipparcos_job::Job;
use hipparcos_job::ptx_abi;
use hipparcos_llvm::{Attribute, Builder, Linkage, Module, Position, Type, Value};

/// LLVM's number for the `ptx_kernel` calling convention.
const KERNEL_CONVENTION: u32 = 71;

/// In the order of their parameters.
const ADDRESSES: [Primitive; 2] = [Primitive::Data, Primitive::Services];

pub fn make(module: &Module, job: &Job) -> Result<()> {
    services::poll_status_rarely(module);
    pass_added(module, ptx_abi::copied_services(&job.kernel));
    let kernel = kernel_function(module)?;
    kernel.set_name(&ptx_abi::entry_name(&job.kernel));
    kernel.set_linkage(Linkage::External);
    kernel.set_convention(KERNEL_CONVENTION);
    pass_bytes_by_value(kernel, job);
    bound(kernel, job);
    Ok(())
}

/// Gives every function both addresses, and the `copied` fields of the services block. The optimiser
/// drops those that are not used.
fn pass_added(module: &Module, copied: &[usize]) {
    let mut types = vec![Type::pointer(space::GLOBAL); ADDRESSES.len()];
    types.extend(copied.iter().map(|_| Type::i64()));
    let added_in = |function: Value| {
        let mut parameters = function.parameters();
        parameters.split_off(parameters.len() - types.len())
    };
    let functions = module.defined_functions();
    let widened: Vec<_> = functions
        .iter()
        .map(|old| widen(module, *old, &types))
        .collect();
    for (old, new) in functions.into_iter().zip(widened) {
        for call in old.calls() {
            let arguments = [call.arguments(), added_in(call.function())].concat();
            let replacement = Builder::before(call).call(new, &arguments);
            copy_attributes(call, replacement, old.parameters().len());
            call.replace(replacement);
        }
        let name = old.name();
        old.erase();
        new.set_name(&name);
    }
    for (index, offset) in (ADDRESSES.len()..).zip(copied) {
        for load in services::loads(module, *offset, Type::i64()) {
            load.replace(added_in(load.function())[index]);
        }
    }
    for (index, primitive) in ADDRESSES.into_iter().enumerate() {
        for call in primitive.calls(module) {
            let address = added_in(call.function())[index];
            call.replace(Builder::before(call).to_space(address, space::FLAT));
        }
    }
}

fn widen(module: &Module, old: Value, added: &[Type]) -> Value {
    let mut types = old.value_type().parameters();
    let own = types.len();
    types.extend(added);
    let new = module.add_function("", Type::function(old.value_type().result(), &types));
    new.set_linkage(Linkage::Internal);
    copy_attributes(old, new, own);
    // What the function did through the primitives, it now does through parameters.
    new.remove_attribute(Position::Function, "memory");
    let data_alignment = Attribute::number("align", 256);
    new.add_attribute(Position::Parameter(own), data_alignment);
    old.move_body_to(new);
    for (before, after) in old.parameters().into_iter().zip(new.parameters()) {
        before.replace_uses(after);
    }
    new
}

fn copy_attributes(from: Value, to: Value, parameters: usize) {
    let positions = (0..parameters).map(Position::Parameter);
    for position in positions.chain([Position::Function, Position::Result]) {
        for attribute in from.attributes(position) {
            to.add_attribute(position, attribute);
        }
    }
}

/// Such bytes stay in the launch's constant memory, with no copy for each thread.
fn pass_bytes_by_value(kernel: Value, job: &Job) {
    for (index, slot) in job.kernel.slots.iter().enumerate() {
        if slot.kind != SlotKind::Bytes {
            continue;
        }
        let position = Position::Parameter(index);
        let bytes = Type::i8().array(slot.size.into());
        // The type's alignment is not known, but its size and its offset are multiples of it.
        let alignment = 1 << (slot.size | slot.offset | 64).trailing_zeros();
        kernel.add_attribute(position, Attribute::typed("byval", bytes));
        kernel.add_attribute(position, Attribute::number("align", alignment));
        kernel.add_attribute(position, Attribute::text("nvvm.grid_constant", ""));
        kernel.remove_attribute(position, "readnone");
        kernel.add_attribute(position, Attribute::flag("readonly"));
    }
}

/// Tells the driver's compiler how many threads must fit, which sets how many registers it uses.
fn bound(kernel: Value, job: &Job) {
    let set = |key: &str, value: String| {
        kernel.add_attribute(Position::Function, Attribute::text(key, &value));
    };
    match (job.specialisation.block, job.kernel.max_threads) {
        (Some([x, y, z]), _) => set("nvvm.maxntid", format!("{x},{y},{z}")),
        (None, Some(threads)) => set("nvvm.maxntid", threads.to_string()),
        (None, None) => return,
    }
    if let Some(blocks) = job.kernel.min_blocks.filter(|blocks| *blocks > 0) {
        set("nvvm.minctasm", blocks.to_string());
    }
}

pub fn mark_recursion(module: &Module) -> Result<()> {
    if !recursive_functions(module).is_empty() {
        let marker = module.add_variable(ptx_abi::RECURSION_MARKER, Type::i32(), space::GLOBAL);
        marker.set_initializer(Value::i32(1));
    }
    Ok(())
}
