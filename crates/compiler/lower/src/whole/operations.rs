//! Decides, for each operation that no target must know, what stands for it: an instruction, an
//! exact intrinsic or a function of the device library.

use super::conversions;
use crate::edit::{by_lanes, replace_call};
use hipparcos_container::services::Failure;
use hipparcos_ir::space;
use hipparcos_llvm::{Builder, FloatPredicate, Module, Opcode, Type, TypeKind, Value};

/// Intrinsics that the library implements under their C names.
const INEXACT: &[&str] = &[
    "acos", "asin", "atan", "atan2", "cos", "cosh", "exp", "exp10", "exp2", "ldexp", "log",
    "log10", "log2", "pow", "sin", "sinh", "tan", "tanh",
];

pub fn replace(module: &Module) {
    for function in module.functions() {
        if !function.is_declaration() {
            function.instructions().into_iter().for_each(instruction);
            continue;
        }
        let intrinsic = function.intrinsic_name();
        let name = function.name();
        for call in function.calls() {
            let builder = Builder::before(call);
            let result = match &intrinsic {
                Some(name) => of_intrinsic(&builder, &name["llvm.".len()..], call),
                None => of_c_function(&builder, &name, call),
            };
            if result.is_some() {
                replace_call(call, result);
            }
        }
        // These are reached through virtual tables.
        if name == "__cxa_pure_virtual" || name == "__cxa_deleted_virtual" {
            function.replace_uses(module.declare("__hipparcos_bad_call", function.value_type()));
        }
    }
}

fn library(builder: &Builder, name: &str, result: Type, arguments: &[Value]) -> Value {
    builder.call_named(&format!("__hipparcos_{name}"), result, arguments)
}

/// Calls `name` or `namef` on each lane. 16-bit numbers are computed as floats.
fn maths(builder: &Builder, name: &str, ty: Type, operands: &[Value]) -> Option<Value> {
    let (real, suffix) = match ty.scalar().kind() {
        TypeKind::Double => (Type::double(), ""),
        TypeKind::LongDouble => return None,
        _ => (Type::float(), "f"),
    };
    let widen = |operand: &Value| match operand.ty().is_float() {
        true => builder.fpext(*operand, real),
        false => builder.resize(*operand, Type::i32(), true),
    };
    Some(by_lanes(builder, ty, operands, |scalars| {
        let arguments: Vec<_> = scalars.iter().map(widen).collect();
        let result = library(builder, &format!("{name}{suffix}"), real, &arguments);
        builder.fptrunc(result, ty.scalar())
    }))
}

fn of_intrinsic(builder: &Builder, name: &str, call: Value) -> Option<Value> {
    let (ty, arguments) = (call.ty(), call.arguments());
    let exact = |name: &str, arguments: &[Value]| {
        builder.intrinsic(&format!("llvm.{name}"), &[arguments[0].ty()], arguments)
    };
    let to_integer = |real: Value| conversions::to_integer(builder, real, ty, true);
    Some(match name {
        _ if INEXACT.contains(&name) => maths(builder, name, ty, &arguments)?,
        "powi" => {
            let exponent = builder.cast(Opcode::SIToFP, arguments[1], ty.scalar());
            maths(builder, "pow", ty, &[arguments[0], exponent])?
        }
        "nearbyint" => exact("rint", &arguments),
        "minimumnum" => exact("minnum", &arguments),
        "maximumnum" => exact("maxnum", &arguments),
        "minimum" => with_nan(builder, exact("minnum", &arguments), &arguments),
        "maximum" => with_nan(builder, exact("maxnum", &arguments), &arguments),
        "lround" | "llround" => to_integer(exact("round", &arguments)),
        "lrint" | "llrint" => to_integer(exact("rint", &arguments)),
        // As an offset, it still tells what the result points into.
        "ptrmask" => {
            let address = builder.ptr_to_int(arguments[0], arguments[1].ty());
            let distance = builder.sub(builder.and(address, arguments[1]), address);
            builder.offset(arguments[0], distance)
        }
        "frexp" | "modf" => with_second_result(builder, name, ty, arguments[0])?,
        "sincos" => {
            let part = |name| maths(builder, name, arguments[0].ty(), &arguments);
            pair(builder, ty, part("sin")?, part("cos")?)
        }
        "trap" | "debugtrap" | "ubsantrap" => {
            let failure = Value::i32(Failure::Trap as u32);
            library(builder, "fail", Type::void(), &[failure])
        }
        "readcyclecounter" => library(builder, "clock", ty, &[]),
        "readsteadycounter" => library(builder, "nanoseconds", ty, &[]),
        _ => return None,
    })
}

fn with_nan(builder: &Builder, number: Value, operands: &[Value]) -> Value {
    let has_nan = builder.fcmp(FloatPredicate::Uno, operands[0], operands[1]);
    builder.select(has_nan, Value::float(number.ty(), f64::NAN), number)
}

fn pair(builder: &Builder, ty: Type, first: Value, second: Value) -> Value {
    builder.insert_value(builder.insert_value(Value::poison(ty), first, 0), second, 1)
}

/// The C function gives its second result through a pointer.
fn with_second_result(builder: &Builder, name: &str, ty: Type, x: Value) -> Option<Value> {
    let suffix = match x.ty().kind() {
        TypeKind::Float => "f",
        TypeKind::Double => "",
        _ => return None,
    };
    let second = ty.members()[1];
    let place = builder.alloca(second);
    let first = library(builder, &format!("{name}{suffix}"), x.ty(), &[x, place]);
    Some(pair(builder, ty, first, builder.load(second, place)))
}

fn of_c_function(builder: &Builder, name: &str, call: Value) -> Option<Value> {
    let (ty, arguments) = (call.ty(), call.arguments());
    if ty.is_float() && arguments.iter().all(|argument| argument.ty() == ty) {
        let name = exact_intrinsic(name, arguments.len())?;
        return Some(builder.intrinsic(&format!("llvm.{name}"), &[ty], &arguments));
    }
    let is_aligned = name.contains("St11align_val_t");
    Some(match (name, &arguments[..]) {
        ("memcpy" | "memmove", &[to, from, bytes]) => {
            let types = [to.ty(), from.ty(), bytes.ty()];
            let arguments = [to, from, bytes, Value::bool(false)];
            builder.intrinsic(&format!("llvm.{name}"), &types, &arguments);
            to
        }
        ("memset", &[to, byte, bytes]) => {
            builder.memset(to, builder.trunc(byte, Type::i8()), bytes, 1);
            to
        }
        _ if name.starts_with("_Znwm") || name.starts_with("_Znam") => {
            let pointer = Type::pointer(space::FLAT);
            match is_aligned {
                true => library(builder, "aligned_new", pointer, &arguments[..2]),
                false => library(builder, "malloc", pointer, &arguments[..1]),
            }
        }
        _ if name.starts_with("_ZdlPv") || name.starts_with("_ZdaPv") => {
            let name = if is_aligned { "aligned_delete" } else { "free" };
            library(builder, name, Type::void(), &arguments[..1])
        }
        _ => return None,
    })
}

fn exact_intrinsic(name: &str, operands: usize) -> Option<&str> {
    let stem = name.strip_suffix('f').unwrap_or(name);
    Some(match (stem, operands) {
        ("sqrt" | "fabs" | "floor" | "ceil" | "trunc" | "rint" | "round", 1) => stem,
        ("copysign", 2) | ("fma", 3) => stem,
        ("nearbyint", 1) => "rint",
        ("fmin", 2) => "minnum",
        ("fmax", 2) => "maxnum",
        _ => return None,
    })
}

fn instruction(at: Value) {
    use Opcode::*;
    let is_wide = |ty: Type| {
        ty.scalar()
            .int_bits()
            .is_some_and(|bits| (65..=128).contains(&bits))
    };
    let result = match at.opcode() {
        Some(FRem) => maths(&Builder::before(at), "fmod", at.ty(), &at.operands()),
        Some(FDiv) if may_approximate(at) => Some(library(
            &Builder::before(at),
            "fast_fdividef",
            at.ty(),
            &at.operands(),
        )),
        Some(opcode @ (UDiv | SDiv | URem | SRem)) if is_wide(at.ty()) => wide(at, opcode),
        Some(opcode @ (SIToFP | UIToFP)) if is_wide(at.operand(0).ty()) => wide(at, opcode),
        _ if is_wide(at.ty()) => conversions::cast_is_signed(at)
            .and_then(|signed| wide(at, if signed { FPToSI } else { FPToUI })),
        _ => None,
    };
    if let Some(result) = result {
        at.replace(result);
    }
}

/// Under `-use_fast_math`, a division of floats is `__fdividef`.
fn may_approximate(division: Value) -> bool {
    const APPROXIMATE: u32 = 64;
    division.ty() == Type::float() && division.fast_maths() & APPROXIMATE != 0
}

/// A division or a conversion of integers of more than 64 bits.
fn wide(at: Value, opcode: Opcode) -> Option<Value> {
    use Opcode::*;
    let (builder, ty) = (Builder::before(at), at.ty().scalar());
    let operands = &at.operands()[..if opcode.is_cast() { 1 } else { 2 }];
    let signed = matches!(opcode, SDiv | SRem | FPToSI | SIToFP);
    let (sign, integer) = (if signed { 's' } else { 'u' }, Type::int(128));
    let (real, bits) = match [ty, at.operand(0).ty().scalar()].map(Type::kind) {
        kinds if kinds.contains(&TypeKind::LongDouble) => return None,
        kinds if kinds.contains(&TypeKind::Double) => (Type::double(), 64),
        _ => (Type::float(), 32),
    };
    let (name, result) = match opcode {
        UDiv | SDiv => (format!("{sign}div128"), integer),
        URem | SRem => (format!("{sign}rem128"), integer),
        FPToSI | FPToUI => (format!("f{bits}_to_{sign}128"), integer),
        _ => (format!("{sign}128_to_f{bits}"), real),
    };
    let widen = |operand: &Value| match operand.ty().is_float() {
        true => builder.fpext(*operand, real),
        false => builder.resize(*operand, integer, signed),
    };
    Some(by_lanes(&builder, at.ty(), operands, |scalars| {
        let arguments: Vec<_> = scalars.iter().map(widen).collect();
        let narrowing = if ty.is_float() { FPTrunc } else { Trunc };
        builder.cast(narrowing, library(&builder, &name, result, &arguments), ty)
    }))
}
