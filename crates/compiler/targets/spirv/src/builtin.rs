//! The calls that stand for SPIR-V's own instructions and variables until the module is written.

use crate::emit::{Emit, Term};
use hipparcos_llvm::{Type, Value};
use rspirv::spirv::{BuiltIn, Op, OpenclStd100Op};

/// Address spaces, by the numbers that LLVM uses for SPIR-V.
pub const PRIVATE: u32 = 0;
pub const GLOBAL: u32 = 1;
pub const SHARED: u32 = 3;
pub const GENERIC: u32 = 4;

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

const PREFIX: &str = "spirv.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    /// One whose operands are all ids.
    Instruction(Op),
    OpenCl(OpenclStd100Op),
    /// Reads one axis.
    Variable(BuiltIn),
    SpecialisationConstant,
}

/// The callee's name holds the built-in's number, its name for a reader, and the types.
pub fn call<'a>(emit: &'a Emit, builtin: Builtin, result: Type, arguments: &[Value]) -> Term<'a> {
    let name = match builtin {
        Builtin::Instruction(op) => format!("op.{}.{op:?}", op as u32),
        Builtin::OpenCl(function) => format!("cl.{}.{function:?}", function as u32),
        Builtin::Variable(which) => format!("variable.{}.{which:?}", which as u32),
        Builtin::SpecialisationConstant => "constant.0".to_owned(),
    };
    let types = [result]
        .into_iter()
        .chain(arguments.iter().map(|value| value.ty()));
    let types = types.map(|ty| {
        ty.address_space()
            .map_or(format!(".{ty}"), |space| format!(".p{space}"))
    });
    let name = format!("{PREFIX}{name}{}", String::from_iter(types));
    emit.term(emit.call_named(&name, result, arguments))
}

pub fn called_by(value: Value) -> Option<Builtin> {
    let name = value.called_function()?.name();
    let mut parts = name.strip_prefix(PREFIX)?.split('.');
    let (kind, number) = (parts.next()?, parts.next()?.parse().ok()?);
    match kind {
        "op" => Op::from_u32(number).map(Builtin::Instruction),
        "cl" => OpenclStd100Op::from_u32(number).map(Builtin::OpenCl),
        "variable" => BuiltIn::from_u32(number).map(Builtin::Variable),
        _ => Some(Builtin::SpecialisationConstant),
    }
}

pub fn is(value: Value, op: Op) -> bool {
    called_by(value) == Some(Builtin::Instruction(op))
}

/// The type of what an atomic instruction works on.
pub fn atomic_type(call: Value) -> Type {
    match call.ty().is_void() {
        true => call.arguments().last().expect("a value").ty(),
        false => call.ty(),
    }
}

/// OpenCL's function that has this intrinsic's meaning.
pub fn for_intrinsic(name: &str) -> Option<OpenclStd100Op> {
    Some(match name.strip_prefix("llvm.")? {
        "fma" => OpenclStd100Op::fma,
        "sqrt" => OpenclStd100Op::sqrt,
        "fabs" => OpenclStd100Op::fabs,
        "copysign" => OpenclStd100Op::copysign,
        "floor" => OpenclStd100Op::floor,
        "ceil" => OpenclStd100Op::ceil,
        "trunc" => OpenclStd100Op::trunc,
        "rint" => OpenclStd100Op::rint,
        "round" => OpenclStd100Op::round,
        "minnum" => OpenclStd100Op::fmin,
        "maxnum" => OpenclStd100Op::fmax,
        "ctpop" => OpenclStd100Op::popcount,
        "ctlz" => OpenclStd100Op::clz,
        _ => return None,
    })
}

pub fn instruction<'a>(emit: &'a Emit, op: Op, result: Type, arguments: &[Value]) -> Term<'a> {
    call(emit, Builtin::Instruction(op), result, arguments)
}

/// One axis of an index or size, in 32 bits.
pub fn variable(emit: &Emit, which: BuiltIn, axis: u32) -> Term<'_> {
    wide_variable(emit, which, axis).unsigned(Type::i32())
}

pub fn wide_variable(emit: &Emit, which: BuiltIn, axis: u32) -> Term<'_> {
    call(
        emit,
        Builtin::Variable(which),
        Type::i64(),
        &[Value::i32(axis)],
    )
}

pub fn reads_variable(value: Value, which: BuiltIn, axis: u32) -> bool {
    called_by(value) == Some(Builtin::Variable(which)) && value.operand(0) == Value::i32(axis)
}

/// A word that is zero unless the runtime sets it, by its number.
pub fn specialisation_constant(emit: &Emit, number: u32) -> Term<'_> {
    call(
        emit,
        Builtin::SpecialisationConstant,
        Type::i32(),
        &[Value::i32(number)],
    )
}

pub fn barrier(emit: &Emit, scope: Scope, memory: u32) {
    let arguments = [
        scope.value(),
        scope.value(),
        Value::i32(SEQUENTIAL | memory),
    ];
    instruction(emit, Op::ControlBarrier, Type::void(), &arguments);
}

pub fn fence(emit: &Emit, scope: Scope, order: u32) {
    let arguments = [scope.value(), Value::i32(order | ALL_MEMORY)];
    instruction(emit, Op::MemoryBarrier, Type::void(), &arguments);
}

pub fn ballot(condition: Term) -> Term {
    let (emit, words) = (condition.emit, Type::i32().vector(4));
    let arguments = [Scope::Warp.value(), condition.value];
    let all = instruction(emit, Op::GroupNonUniformBallot, words, &arguments);
    emit.term(emit.extract_element(all.value, Value::i32(0)))
}

pub fn shuffle<'a>(value: Term<'a>, lane: Term) -> Term<'a> {
    let arguments = [Scope::Warp.value(), value.value, lane.value];
    instruction(
        value.emit,
        Op::GroupNonUniformShuffle,
        value.ty(),
        &arguments,
    )
}

/// A function of OpenCL's extended instruction set, whose operands and result have one type.
pub fn opencl<'a>(function: OpenclStd100Op, first: Term<'a>, others: &[Value]) -> Term<'a> {
    call(
        first.emit,
        Builtin::OpenCl(function),
        first.ty(),
        &[&[first.value], others].concat(),
    )
}
