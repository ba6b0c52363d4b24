//! Gives the kernel the signature by which drivers call it, and drops what the writer does not need.

use crate::pipeline::State;
use crate::{builtin, hidden};
use hipparcos_container::spirv_abi::SpirvParameter;
use hipparcos_container::{Kernel, SlotKind};
use hipparcos_ir::{KERNEL_ATTRIBUTE, Primitive, Result, kernel_function};
use hipparcos_llvm::{Attribute, Module, Opcode, Position, Type, Value};
use rspirv::spirv::Op;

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
    entry.add_attribute(Position::Function, Attribute::text(KERNEL_ATTRIBUTE, ""));
    form.entry = entry.name();
    form.parameters = inputs.iter().map(|input| input.parameter).collect();
    tidy(module, entry);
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
    let orders = |instruction| {
        builtin::is(instruction, Op::ControlBarrier) || builtin::is(instruction, Op::MemoryBarrier)
    };
    let synchronises = kernel.instructions().into_iter().any(orders);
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
            replaces: as_integer(old).unwrap_or(vec![old]),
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

/// The casts through which alone a `double` is read. The device may have no such type.
fn as_integer(parameter: Value) -> Option<Vec<Value>> {
    let is_cast = |user: &Value| user.is(Opcode::BitCast) && user.ty() == Type::i64();
    Some(parameter.users()).filter(|users| users.iter().all(is_cast))
}

/// Only a phi keeps an undefined operand, where it spares the driver a value.
fn tidy(module: &Module, entry: Value) {
    let functions = module.functions().into_iter();
    functions
        .filter(|function| *function != entry && !function.is_used())
        .for_each(Value::erase);
    for instruction in module
        .instructions()
        .into_iter()
        .filter(|it| !it.is(Opcode::Phi))
    {
        for operand in instruction
            .operands()
            .into_iter()
            .filter(|it| it.is_undefined())
        {
            instruction.replace_operand(operand, Value::zero(operand.ty()));
        }
    }
}
