//! Expresses shared variables, the data segment, the services block and large arguments as offsets
//! from the entry point's hidden pointers.

use crate::edit::after_allocas;
use crate::emit::{Emit, Term};
use crate::pipeline::State;
use crate::{hidden, indices, shader};
use hipparcos_container::spirv_abi::SpirvParameter;
use hipparcos_container::{Kernel, SlotKind};
use hipparcos_ir::{Primitive, Result, kernel_function, shared, space};
use hipparcos_job::spirv::Ability;
use hipparcos_llvm::{Builder, DataLayout, Metadata, Module, Opcode, Type, Value, ValueKind};

/// OpenCL promises 1,024 bytes of parameters; this many slots and the hidden ones always fit.
const MOST_PARAMETERS: usize = 100;

/// How well drivers align a shared-memory argument: Intel's does no better.
const DRIVER_ALIGNMENT: u32 = 16;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let kernel = kernel_function(module)?;
    let layout = shared::Layout::of(module);
    let alignment = layout.alignment;
    let slack = alignment.saturating_sub(DRIVER_ALIGNMENT);
    // With the slack, this is the furthest that the dynamic bytes can start.
    let dynamic_offset = layout.dynamic_offset + slack;
    layout.place(|builder| {
        let base = hidden::pointer(builder, SpirvParameter::Shared);
        let emit = Emit::before(base.next().expect("a call never ends a block"));
        aligned(emit.term(base), alignment).value
    });
    let most_parameters = match state.target.has(Ability::Shaders) {
        true => shader::most_parameters(state.target),
        false => MOST_PARAMETERS,
    };
    read_argument_block(kernel, &state.kernel, most_parameters);
    for call in module.instructions() {
        if let Some(primitive) = Primitive::called_by(call)
            && let Some(new) = expand(
                &Emit::before(call),
                primitive,
                call,
                dynamic_offset,
                alignment,
                &module.layout(),
            )
        {
            call.replace(new);
        }
    }
    expand_constants(module, state)?;
    state.form.shared_bytes = dynamic_offset;
    Ok(())
}

/// Where the variables start in the driver's shared memory.
fn aligned(base: Term, alignment: u32) -> Term {
    if alignment <= DRIVER_ALIGNMENT {
        return base;
    }
    let low_bits = u64::from(alignment - 1);
    base.at((base.address() & low_bits).negated() & low_bits)
}

/// Replaces the uses of the slots that are not passed as parameters.
fn read_argument_block(kernel: Value, table: &Kernel, most_parameters: usize) {
    let emit = Emit::before(kernel.entry().first_after_phis());
    let mut used: Vec<_> = kernel.parameters().into_iter().zip(&table.slots).collect();
    used.retain(|(parameter, _)| parameter.is_used());
    let too_many = used.len() > most_parameters;
    for (parameter, slot) in used {
        if slot.kind != SlotKind::Bytes && !too_many {
            continue;
        }
        let block = emit.term(hidden::pointer(&emit, SpirvParameter::ArgumentBlock));
        let address = block.at(u64::from(slot.offset)).value;
        parameter.replace_uses(if slot.kind == SlotKind::Bytes {
            emit.to_space(address, space::FLAT)
        } else {
            let alignment = crate::emit::alignment_at(slot.size, slot.offset.into());
            let load = emit.load_aligned(parameter.ty(), address, alignment);
            load.set_metadata("invariant.load", Some(Metadata::node(&[])));
            load
        });
    }
}

fn expand(
    emit: &Emit,
    primitive: Primitive,
    call: Value,
    dynamic_offset: u32,
    alignment: u32,
    layout: &DataLayout,
) -> Option<Value> {
    let flat = |pointer: Value| emit.to_space(pointer, space::FLAT);
    let distance = |start: Value| emit.term(call.operand(0)).address() - emit.term(start).address();
    let in_shared = || distance(flat(hidden::shared(emit).value));
    // Swizzles count on a variable's 32-bit address being as aligned as the variable.
    let start = || aligned(hidden::shared(emit), alignment);
    let word = |term: Term| term.unsigned(Type::i32()).value;
    Some(match primitive {
        Primitive::Data => flat(hidden::pointer(emit, SpirvParameter::Data)),
        Primitive::Services => flat(hidden::pointer(emit, SpirvParameter::Services)),
        Primitive::SharedOffset => word(distance(flat(start().value))),
        Primitive::SharedPointer => flat(start().at(call.operand(0)).value),
        Primitive::IsShared => {
            let bytes = indices::dynamic_bytes(emit) + u64::from(dynamic_offset);
            word(in_shared().below(bytes.unsigned(Type::i64())))
        }
        Primitive::IsPrivate => {
            let mut allocas = call.function().entry().instructions();
            allocas.retain(|at| at.is(Opcode::Alloca));
            word(
                allocas
                    .into_iter()
                    .fold(emit.truth(false), |found, alloca| {
                        found | distance(alloca).below(layout.size(alloca.allocated_type()))
                    }),
            )
        }
        _ => return None,
    })
}

/// What is left of constant expressions, such as an integer made a pointer, becomes instructions.
pub fn expand_constants(module: &Module, _: &mut State) -> Result<()> {
    module
        .instructions()
        .into_iter()
        .for_each(expand_constant_operands);
    Ok(())
}

fn expand_constant_operands(instruction: Value) {
    for operand in instruction.operands() {
        if operand.kind() == ValueKind::ConstantExpression {
            let place = after_allocas(instruction.function());
            instruction.replace_operand(operand, as_instruction(&Builder::before(place), operand));
        }
    }
}

/// A builder folds constants, so the first operand hides behind `freeze` while it works.
fn as_instruction(builder: &Builder, constant: Value) -> Value {
    if constant.kind() != ValueKind::ConstantExpression {
        return constant;
    }
    let operands = constant.operands().into_iter();
    let mut operands: Vec<_> = operands.map(|at| as_instruction(builder, at)).collect();
    let first = operands[0];
    operands[0] = builder.freeze(first);
    let copy = match constant.expression_opcode() {
        Some(Opcode::GetElementPtr) => {
            builder.gep(constant.indexed_type(), operands[0], &operands[1..])
        }
        _ => builder.like(constant, &operands, constant.ty()),
    };
    operands[0].replace(first);
    copy
}
