//! Gives the kernel the signature by which drivers call it, and leaves the module as the back end
//! wants it.

use crate::builtin::{FUNCTION_CONVENTION, KERNEL_CONVENTION};
use crate::hidden;
use crate::pipeline::State;
use hipparcos_container::spirv_abi::SpirvParameter;
use hipparcos_container::{Kernel, SlotKind, WARP_SIZE};
use hipparcos_ir::{Flow, Primitive, Result, kernel_function};
use hipparcos_llvm::{Attribute, Metadata, Module, Opcode, Position, Type, Value};

/// Some drivers make a file name of the entry point's.
const LONGEST_NAME: usize = 100;

/// A parameter of the entry point, and the values that it replaces.
struct Input {
    parameter: SpirvParameter,
    replaces: Vec<Value>,
    is_restricted: bool,
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let (table, form) = (&state.kernel, &mut state.form);
    let kernel = kernel_function(module)?;
    let inputs = inputs(module, kernel, table);
    let types: Vec<_> = inputs.iter().map(|input| input.replaces[0].ty()).collect();
    kernel.set_name("");
    let entry = module.add_function(
        &entry_name(&table.name),
        Type::function(Type::void(), &types),
    );
    kernel.move_body_to(entry);
    for (index, (input, new)) in inputs.iter().zip(entry.parameters()).enumerate() {
        if input.is_restricted {
            entry.add_attribute(Position::Parameter(index), Attribute::flag("noalias"));
        }
        new.set_name(&input.replaces[0].name());
        for old in &input.replaces {
            match old.is_instruction() {
                true => old.replace(new),
                false => old.replace_uses(new),
            }
        }
    }
    kernel.erase();
    entry.set_convention(KERNEL_CONVENTION);
    if form.native_warps {
        let size = Metadata::node(&[Metadata::value(Value::i32(WARP_SIZE))]);
        entry.set_metadata("intel_reqd_sub_group_size", Some(size));
    }
    form.entry = entry.name();
    form.parameters = inputs.iter().map(|input| input.parameter).collect();
    tidy(module, table.debug);
    Ok(())
}

/// The prefix keeps it apart from OpenCL's own functions, and from `main`.
fn entry_name(name: &str) -> String {
    let plain = name
        .chars()
        .map(|at| if at.is_ascii_alphanumeric() { at } else { '_' });
    "kernel_".chars().chain(plain).take(LONGEST_NAME).collect()
}

fn inputs(module: &Module, kernel: Value, table: &Kernel) -> Vec<Input> {
    // A driver may move an access through a restricted pointer across a barrier.
    let synchronises = module
        .functions()
        .iter()
        .any(|at| at.is_used() && at.name().contains("Barrier"));
    let mut inputs = Vec::new();
    for (index, (old, slot)) in kernel
        .parameters()
        .into_iter()
        .zip(&table.slots)
        .enumerate()
    {
        let has = |name| kernel.has_attribute(Position::Parameter(index), name);
        let parameter = match slot.kind {
            _ if !old.is_used() => continue,
            SlotKind::Pointer => SpirvParameter::Pointer {
                offset: slot.offset,
            },
            _ => SpirvParameter::Value {
                offset: slot.offset,
                size: slot.size,
            },
        };
        let is_restricted = has("noalias") && (has("readonly") || !synchronises);
        inputs.push(Input {
            parameter,
            replaces: vec![old],
            is_restricted,
        });
    }
    let pointers = hidden::POINTERS.map(|(parameter, name, _)| (parameter, name));
    let sizes = [
        (
            SpirvParameter::DynamicSharedBytes,
            Primitive::DynamicSharedBytes.name(),
        ),
        (SpirvParameter::StackBytes, hidden::STACK_BYTES),
    ];
    for (parameter, name) in pointers.into_iter().chain(sizes) {
        let replaces = module.function(name).map(Value::calls).unwrap_or_default();
        if !replaces.is_empty() {
            inputs.push(Input {
                parameter,
                replaces,
                is_restricted: false,
            });
        }
    }
    inputs
}

/// Takes away all that the back end would turn into decorations, or trip over.
fn tidy(module: &Module, keep_names: bool) {
    for function in module.functions() {
        if function.convention() == KERNEL_CONVENTION {
            continue;
        }
        if !function.is_used() {
            function.erase();
        } else if function.intrinsic_name().is_none() {
            for holder in function.calls().into_iter().chain([function]) {
                holder.set_convention(FUNCTION_CONVENTION);
                drop_attributes(holder, function.parameters().len());
            }
        }
    }
    for function in module.defined_functions() {
        let blocks = Flow::of(function).blocks;
        for pair in blocks.windows(2) {
            pair[1].move_after(pair[0]);
        }
        function
            .instructions()
            .into_iter()
            .for_each(tidy_instruction);
        if !keep_names {
            let values = function
                .parameters()
                .into_iter()
                .chain(function.instructions());
            values
                .chain(blocks.iter().map(|block| block.as_value()))
                .for_each(|at| at.set_name(""));
        }
    }
}

fn drop_attributes(holder: Value, parameters: usize) {
    for position in (0..parameters)
        .map(Position::Parameter)
        .chain([Position::Result])
    {
        for name in ["signext", "zeroext", "range", "nofpclass"] {
            holder.remove_attribute(position, name);
        }
    }
    holder.remove_attribute(Position::Function, "memory");
}

fn tidy_instruction(instruction: Value) {
    for name in [
        "llvm.loop",
        "alias.scope",
        "noalias",
        "range",
        "nontemporal",
        "tbaa",
        "fpmath",
    ] {
        instruction.set_metadata(name, None);
    }
    if !instruction.is(Opcode::Phi) {
        for operand in instruction
            .operands()
            .into_iter()
            .filter(|at| at.is_undefined())
        {
            instruction.replace_operand(operand, Value::zero(operand.ty()));
        }
    }
}
