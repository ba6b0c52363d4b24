//! Calls that stand for something which a later pass supplies.

use crate::builtin::{GLOBAL, SHARED};
use crate::emit::{Emit, Term};
use hipparcos_container::spirv_abi::SpirvParameter;
use hipparcos_llvm::{Attribute, Builder, Position, Type, Value};

/// The pointers that become parameters of the entry point.
pub const POINTERS: [(SpirvParameter, &str, u32); 4] = [
    (SpirvParameter::ArgumentBlock, "hidden.arguments", GLOBAL),
    (SpirvParameter::Shared, "hidden.shared", SHARED),
    (SpirvParameter::Data, "hidden.data", GLOBAL),
    (SpirvParameter::Services, "hidden.services", GLOBAL),
];

pub const STACK_BYTES: &str = "hidden.stack_bytes";

pub fn pointer(builder: &Builder, which: SpirvParameter) -> Value {
    let found = POINTERS.iter().find(|(parameter, ..)| *parameter == which);
    let (_, name, space) = found.expect("a hidden pointer");
    parameter(builder, name, Type::pointer(*space))
}

/// The room in the stack for recursion.
pub fn stack_bytes(emit: &Emit) -> Term<'_> {
    emit.term(parameter(emit, STACK_BYTES, Type::i32()))
}

fn parameter(builder: &Builder, name: &str, ty: Type) -> Value {
    let call = builder.call_named(name, ty, &[]);
    make_pure(call);
    call
}

/// Lets the optimiser merge such calls, and drop unused ones.
pub fn make_pure(call: Value) {
    call.callee().add_flags(&["nounwind", "willreturn"]);
    call.callee()
        .add_attribute(Position::Function, Attribute::number("memory", 0));
}

/// The first byte of the block's shared memory.
pub fn shared(emit: &Emit) -> Term<'_> {
    emit.term(pointer(emit, SpirvParameter::Shared))
}

pub fn is_pointer(call: Value) -> bool {
    let name = call.called_function().map(Value::name).unwrap_or_default();
    POINTERS.iter().any(|(_, known, _)| *known == name)
}

pub fn is_shared(call: Value) -> bool {
    call.called_function()
        .is_some_and(|callee| callee.name() == POINTERS[1].1)
}

pub fn is_argument_block(call: Value) -> bool {
    call.called_function()
        .is_some_and(|callee| callee.name() == POINTERS[0].1)
}
