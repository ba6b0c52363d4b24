//! Code that reads a [`Thread`], which is every function's last parameter.

use hipparcos_ir::{space, underlying_objects};
use hipparcos_job::cpu_abi::{Request, Thread};
use hipparcos_llvm::{Builder, IntPredicate, Metadata, Opcode, Type, Value, ValueKind};
use std::mem::offset_of;

pub fn flat() -> Type {
    Type::pointer(space::FLAT)
}

/// The thread that runs the function in which `builder` stands.
pub fn current(builder: &Builder) -> Value {
    let parameters = builder.block().function().parameters();
    parameters[parameters.len() - 1]
}

pub fn field_address(builder: &Builder, offset: usize) -> Value {
    builder.offset(current(builder), Value::i64(offset as u64))
}

pub fn field(builder: &Builder, ty: Type, offset: usize) -> Value {
    invariant(builder.load(ty, field_address(builder, offset)))
}

pub fn invariant(load: Value) -> Value {
    load.set_metadata("invariant.load", Some(Metadata::node(&[])));
    load
}

/// Whether `object` is the thread, or the argument block, whose address is read from the thread.
pub fn is_launch_data(object: Value) -> bool {
    let is_thread = |value: Value| {
        value.kind() == ValueKind::Argument && value.function().parameters().last() == Some(&value)
    };
    let source = || underlying_objects(object.operand(0));
    is_thread(object) || object.is(Opcode::Load) && source().into_iter().all(is_thread)
}

/// How far `pointer` lies past the address that a field holds.
pub fn distance(builder: &Builder, pointer: Value, start: usize) -> Value {
    let address = builder.ptr_to_int(pointer, Type::i64());
    builder.sub(address, field(builder, Type::i64(), start))
}

pub fn is_shared(builder: &Builder, pointer: Value) -> Value {
    let bytes = field(builder, Type::i32(), offset_of!(Thread, shared_bytes));
    let offset = distance(builder, pointer, offset_of!(Thread, shared));
    builder.icmp(IntPredicate::Ule, offset, builder.zext(bytes, Type::i64()))
}

/// Calls the device with a request and up to three arguments, and gives its answer.
pub fn meet(builder: &Builder, request: Request, position: Value, given: &[Value]) -> Value {
    let mut arguments = vec![current(builder), Value::i32(request as u32), position];
    arguments.extend(given);
    arguments.resize(6, Value::i32(0));
    call_device(builder, offset_of!(Thread, meet), Type::i32(), &arguments)
}

/// Calls the function that a field holds.
pub fn call_device(builder: &Builder, offset: usize, result: Type, arguments: &[Value]) -> Value {
    let types: Vec<_> = arguments.iter().map(|argument| argument.ty()).collect();
    let callee = field(builder, flat(), offset);
    let call = builder.call_as(Type::function(result, &types), callee, arguments);
    call.add_flags(&["nounwind"]);
    call
}
