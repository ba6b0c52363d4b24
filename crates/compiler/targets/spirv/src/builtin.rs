//! The calls that LLVM's back end turns into SPIR-V's own instructions and variables.

use crate::emit::{Emit, Term};
use hipparcos_llvm::{Type, TypeKind, Value};

/// Address spaces, by the back end's numbers.
pub const PRIVATE: u32 = 0;
pub const GLOBAL: u32 = 1;
pub const SHARED: u32 = 3;
pub const GENERIC: u32 = 4;

pub const FUNCTION_CONVENTION: u32 = 75;
pub const KERNEL_CONVENTION: u32 = 76;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    System = 0,
    Device = 1,
    Block = 2,
    Warp = 3,
}

impl Scope {
    pub fn value(self) -> Value {
        Value::i32(self as u32)
    }
}

/// Bits of SPIR-V's memory semantics.
pub const ACQUIRE: u32 = 0x2;
pub const RELEASE: u32 = 0x4;
pub const ACQUIRE_RELEASE: u32 = 0x8;
pub const SEQUENTIAL: u32 = 0x10;
pub const SHARED_MEMORY: u32 = 0x100;
pub const ALL_MEMORY: u32 = 0x300;

/// Calls a built-in. The back end reads a pointer's element type from the mangled name; here that
/// is `element`.
pub fn call<'a>(
    emit: &'a Emit,
    name: &str,
    result: Type,
    element: Type,
    arguments: &[Value],
) -> Term<'a> {
    let types = arguments.iter().map(|value| mangle(value.ty(), element));
    let name = format!("_Z{}{name}{}", name.len(), types.collect::<String>());
    emit.term(emit.call_named(&name, result, arguments))
}

fn mangle(ty: Type, element: Type) -> String {
    let letter = match ty.kind() {
        TypeKind::Pointer { space } => return format!("PU3AS{space}{}", mangle(element, element)),
        TypeKind::Integer { bits: 1 } => "b",
        TypeKind::Integer { bits: 32 } => "j",
        TypeKind::Integer { bits: 64 } => "m",
        TypeKind::Float => "f",
        TypeKind::Double => "d",
        _ => unreachable!("no built-in takes {ty}"),
    };
    letter.to_owned()
}

/// One axis of an index or size, such as `LocalInvocationId`, in 32 bits.
pub fn variable<'a>(emit: &'a Emit, name: &str, axis: u32) -> Term<'a> {
    wide_variable(emit, name, axis).unsigned(Type::i32())
}

pub fn wide_variable<'a>(emit: &'a Emit, name: &str, axis: u32) -> Term<'a> {
    let name = format!("__spirv_BuiltIn{name}");
    call(emit, &name, Type::i64(), Type::i8(), &[Value::i32(axis)])
}

pub fn reads_variable(value: Value, name: &str, axis: u32) -> bool {
    let callee = value.called_function();
    callee.is_some_and(|at| at.name().contains(name)) && value.operand(0) == Value::i32(axis)
}

/// A word that is zero unless the runtime sets it, by its number.
pub fn specialisation_constant(emit: &Emit, number: u32) -> Term<'_> {
    let (name, arguments) = ("__spirv_SpecConstant", [number, 0].map(Value::i32));
    call(emit, name, Type::i32(), Type::i8(), &arguments)
}

pub fn barrier(emit: &Emit, scope: Scope, memory: u32) {
    let arguments = [
        scope.value(),
        scope.value(),
        Value::i32(SEQUENTIAL | memory),
    ];
    call(
        emit,
        "__spirv_ControlBarrier",
        Type::void(),
        Type::i8(),
        &arguments,
    );
}

pub fn fence(emit: &Emit, scope: Scope, order: u32) {
    let arguments = [scope.value(), Value::i32(order | ALL_MEMORY)];
    call(
        emit,
        "__spirv_MemoryBarrier",
        Type::void(),
        Type::i8(),
        &arguments,
    );
}

pub fn ballot(condition: Term) -> Term {
    let (emit, words) = (condition.emit, Type::i32().vector(4));
    let arguments = [Scope::Warp.value(), condition.value];
    let name = "__spirv_GroupNonUniformBallot";
    let all = call(emit, name, words, Type::i8(), &arguments);
    emit.term(emit.extract_element(all.value, Value::i32(0)))
}

pub fn shuffle<'a>(value: Term<'a>, lane: Term) -> Term<'a> {
    let arguments = [Scope::Warp.value(), value.value, lane.value];
    let name = "__spirv_GroupNonUniformShuffle";
    call(value.emit, name, value.ty(), Type::i8(), &arguments)
}

/// A function of OpenCL's extended instruction set, whose operands and result have one type.
pub fn opencl<'a>(name: &str, left: Term<'a>, right: Term) -> Term<'a> {
    let (name, arguments) = (format!("__spirv_ocl_{name}"), [left.value, right.value]);
    call(left.emit, &name, left.ty(), Type::i8(), &arguments)
}
