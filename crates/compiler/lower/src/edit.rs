//! Small queries and edits that several passes of the lowering need.

use hipparcos_container::services::Failure;
use hipparcos_ir::{KERNEL_ATTRIBUTE, space};
use hipparcos_llvm::{Block, Builder, DataLayout, Linkage, Module, Opcode, Position, Type, Value};
use std::collections::HashSet;

/// Marks the functions that come from the device library.
pub const LIBRARY_ATTRIBUTE: &str = "hipparcos-library";

/// Starts the name of an undefined function whose call stands for an error. The rest is the message.
pub const REFUSED_PREFIX: &str = "hipparcos.refused: ";

/// Replaces `instruction` by an error that counts only if a kernel can reach it.
pub fn refuse_later(instruction: Value, message: &str) {
    let builder = Builder::before(instruction);
    builder.call_named(&format!("{REFUSED_PREFIX}{message}"), Type::void(), &[]);
    if instruction.is_used() {
        instruction.replace_uses(builder.freeze(Value::poison(instruction.ty())));
    }
    instruction.erase();
}

pub fn demangled(name: &str) -> String {
    let symbol = cpp_demangle::Symbol::new(name).ok();
    let symbol = symbol.filter(|_| name.starts_with("_Z"));
    let text = symbol.and_then(|symbol| symbol.demangle(&Default::default()).ok());
    text.unwrap_or_else(|| name.to_owned())
}

pub fn is_kernel(function: Value) -> bool {
    function.has_attribute(Position::Function, KERNEL_ATTRIBUTE)
}

pub fn is_from_library(function: Value) -> bool {
    function.has_attribute(Position::Function, LIBRARY_ATTRIBUTE)
}

pub fn calls_of(module: &Module, name: &str) -> Vec<Value> {
    module.function(name).map(Value::calls).unwrap_or_default()
}

pub fn add_shared(module: &Module, ty: Type, alignment: u32) -> Value {
    let variable = module.add_variable("team", ty, space::SHARED);
    variable.set_initializer(Value::undef(ty));
    variable.set_linkage(Linkage::Internal);
    variable.set_alignment(alignment);
    variable
}

/// Replaces a call by its result, which a call of no type ignores.
pub fn replace_call(call: Value, result: Option<Value>) {
    match result.filter(|_| !call.ty().is_void()) {
        Some(result) => call.replace(result),
        None => call.erase(),
    }
}

/// `functions`, and all that call them, directly or not.
pub fn with_callers(functions: impl IntoIterator<Item = Value>) -> HashSet<Value> {
    let (mut pending, mut found): (Vec<_>, _) = (functions.into_iter().collect(), HashSet::new());
    while let Some(function) = pending.pop() {
        if found.insert(function) {
            pending.extend(function.calls().into_iter().map(Value::function));
        }
    }
    found
}

/// Ends the builder's block with a failure of the kernel.
pub fn fail(builder: &Builder, failure: Failure) {
    hipparcos_ir::fail(builder, failure);
    builder.unreachable();
}

/// Splits the block before `instruction`, and leaves the first half, at whose end the builder
/// stands, unfinished.
pub fn open_before(instruction: Value) -> (Builder, Block) {
    let head = instruction.block();
    let rest = Block::split_before(instruction, "");
    head.terminator().erase();
    let builder = Builder::at_end(head);
    builder.locate_like(instruction);
    (builder, rest)
}

/// Gives the body, name and attributes of `old` to a function with other parameters. The caller
/// replaces the uses of the old parameters, then erases `old`.
pub fn with_signature(module: &Module, old: Value, signature: Type) -> Value {
    let name = old.name();
    old.set_name("");
    let new = module.add_function(&name, signature);
    new.set_linkage(old.linkage());
    new.set_metadata("dbg", old.metadata("dbg"));
    copy_attributes((old, Position::Function), (new, Position::Function));
    old.move_body_to(new);
    new
}

pub fn copy_attributes(from: (Value, Position), to: (Value, Position)) {
    for attribute in from.0.attributes(from.1) {
        to.0.add_attribute(to.1, attribute);
    }
}

/// Applies a scalar operation to each lane, if the operands are vectors.
pub fn by_lanes(
    builder: &Builder,
    ty: Type,
    operands: &[Value],
    operation: impl Fn(&[Value]) -> Value,
) -> Value {
    let Some(length) = ty.vector_length() else {
        return operation(operands);
    };
    (0..length)
        .map(Value::i32)
        .fold(Value::poison(ty), |whole, lane| {
            let pick = |operand: &Value| match operand.ty().is_vector() {
                true => builder.extract_element(*operand, lane),
                false => *operand,
            };
            let scalars: Vec<_> = operands.iter().map(pick).collect();
            builder.insert_element(whole, operation(&scalars), lane)
        })
}

/// What is left of `pointer` without casts and constant offsets, and their sum.
pub fn base_and_offset(layout: &DataLayout, mut pointer: Value) -> (Value, i64) {
    let mut offset = 0_i64;
    loop {
        match pointer.expression_opcode() {
            Some(Opcode::AddrSpaceCast) => {}
            Some(Opcode::GetElementPtr) => match layout.address_terms(pointer) {
                (bytes, indices) if indices.is_empty() => offset = offset.wrapping_add(bytes),
                _ => return (pointer, offset),
            },
            _ => return (pointer, offset),
        }
        pointer = pointer.operand(0);
    }
}

/// The text, without its terminator, of the constant string that `pointer` points into.
pub fn constant_text(layout: &DataLayout, pointer: Value) -> Option<Vec<u8>> {
    let (variable, offset) = base_and_offset(layout, pointer);
    let is_fixed = variable.kind() == hipparcos_llvm::ValueKind::Variable
        && variable.is_read_only()
        && !variable.is_externally_initialized();
    let content = is_fixed.then(|| variable.initializer())??;
    if content.is_zero() {
        return Some(Vec::new());
    }
    let bytes = content.as_bytes()?;
    let text = bytes.get(usize::try_from(offset).ok()?..)?;
    Some(text[..text.iter().position(|byte| *byte == 0)?].to_vec())
}

/// Whether a target may replace this function's body.
pub fn is_native(function: Value) -> bool {
    function.name().starts_with(hipparcos_ir::NATIVE_PREFIX)
}
