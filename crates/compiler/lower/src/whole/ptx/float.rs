//! Floating-point arithmetic.

use super::machine::Machine;
use super::parse::Instruction;
use super::types::Ty;
use super::{Outcome, library, unknown};
use crate::edit::by_lanes;
use crate::kernel::fuse::CONTRACT;
use hipparcos_llvm::{FloatPredicate, Type, Value};

/// PTX's roundings, with the suffixes of the device library's functions.
const ROUNDINGS: [(&str, &str); 4] = [("rn", "rn"), ("rz", "rz"), ("rm", "rd"), ("rp", "ru")];

pub fn take_rounding(at: &mut Instruction) -> Option<&'static str> {
    let found = ROUNDINGS.iter().find(|(name, _)| at.take(name));
    found.map(|(_, suffix)| *suffix)
}

pub fn translate(m: &Machine, at: &mut Instruction) -> Outcome {
    let (ty, flushes) = (at.take_type()?, at.take("ftz"));
    if !ty.is_real() {
        return Err("it takes only floating-point types".into());
    }
    let count = match at.opcode.as_str() {
        "fma" | "mad" => 3,
        "add" | "sub" | "mul" | "div" | "min" | "max" | "copysign" => 2,
        _ => 1,
    };
    at.expect_operands(count + 1)?;
    let flush_if_asked = |value| if flushes { flush(m, value) } else { value };
    let read = |operand| m.read(operand, ty).map(flush_if_asked);
    let sources = at.operands[1..]
        .iter()
        .map(read)
        .collect::<Outcome<Vec<_>>>()?;
    let result = match at.opcode.as_str() {
        "testp" => return classify(m, at, sources[0]),
        "abs" => m.llvm("fabs", &sources),
        "neg" => m.fneg(sources[0]),
        "copysign" => m.llvm("copysign", &[sources[1], sources[0]]),
        "min" | "max" => extreme(m, at, &sources),
        _ => match at.take_any(&["approx", "full"]) {
            Some(_) => approximate(m, at, ty, &sources)?,
            None => rounded(m, at, ty, &sources)?,
        },
    };
    let result = limit(m, at, flush_if_asked(result));
    m.give(at, result)
}

/// Applies `.sat` and `.relu`.
pub fn limit(m: &Machine, at: &mut Instruction, value: Value) -> Value {
    let [zero, one] = [0.0, 1.0].map(|number| Value::float(value.ty(), number));
    let unless = |predicate| m.select(m.fcmp(predicate, value, zero), zero, value);
    match at.take_any(&["sat", "relu"]) {
        Some("sat") => m.llvm("minnum", &[unless(FloatPredicate::Ule), one]),
        Some(_) => unless(FloatPredicate::Olt),
        None => value,
    }
}

fn least_normal(ty: Type) -> Value {
    let exponent = match ty.scalar() {
        scalar if scalar == Type::half() => -14,
        scalar if scalar == Type::double() => -1022,
        _ => -126,
    };
    Value::float(ty, 2_f64.powi(exponent))
}

/// Makes a subnormal number a zero of its sign.
pub fn flush(m: &Machine, value: Value) -> Value {
    let size = m.llvm("fabs", &[value]);
    let is_tiny = m.fcmp(FloatPredicate::Olt, size, least_normal(value.ty()));
    let zero = m.llvm("copysign", &[Value::zero(value.ty()), value]);
    m.select(is_tiny, zero, value)
}

fn classify(m: &Machine, at: &mut Instruction, value: Value) -> Outcome {
    use FloatPredicate::*;
    let size = m.llvm("fabs", &[value]);
    let is = |predicate, bound| m.fcmp(predicate, size, bound);
    let (infinity, least) = (
        Value::float(size.ty(), f64::INFINITY),
        least_normal(size.ty()),
    );
    let subnormal = m.and(is(Olt, least), is(One, Value::zero(size.ty())));
    let classes = [
        "finite",
        "infinite",
        "number",
        "notanumber",
        "normal",
        "subnormal",
    ];
    let result = match at.require(&classes)? {
        "finite" => is(Olt, infinity),
        "infinite" => is(Oeq, infinity),
        "number" => is(Ord, size),
        "notanumber" => is(Uno, size),
        // PTX counts the zeros as normal.
        "normal" => m.and(is(Olt, infinity), m.not(subnormal)),
        _ => subnormal,
    };
    m.give(at, result)
}

fn extreme(m: &Machine, at: &mut Instruction, sources: &[Value]) -> Value {
    let ending = if at.take("NaN") { "imum" } else { "num" };
    m.llvm(&format!("{}{ending}", at.opcode), sources)
}

fn rounded(m: &Machine, at: &mut Instruction, ty: Ty, sources: &[Value]) -> Outcome<Value> {
    let rounding = take_rounding(at);
    let name = if at.opcode == "mad" {
        "fma"
    } else {
        &at.opcode
    };
    let nearest = match (name, sources) {
        ("add", &[a, b]) => m.fadd(a, b),
        ("sub", &[a, b]) => m.fsub(a, b),
        ("mul", &[a, b]) => m.fmul(a, b),
        ("div", &[a, b]) => m.fdiv(a, b),
        ("rcp", &[a]) => m.fdiv(Value::float(a.ty(), 1.0), a),
        ("sqrt" | "fma", _) => m.llvm(name, sources),
        _ => return unknown(),
    };
    let function = match (rounding, name, ty.bits) {
        // Only an operation that names no rounding may be fused.
        (None, ..) => return Ok(nearest.with_fast_maths(CONTRACT)),
        (Some("rn"), ..) => return Ok(nearest),
        (Some(way), "fma", 32) => format!("fmaf_{way}"),
        (Some(way), "fma", 64) => format!("fma_{way}"),
        (Some(way), _, 32) => format!("f{name}_{way}"),
        (Some(way), _, 64) => format!("d{name}_{way}"),
        _ => return Err("16-bit arithmetic rounds only to nearest".into()),
    };
    if nearest.is_instruction() {
        nearest.erase();
    }
    Ok(library(m, &function, ty.llvm(), sources))
}

fn approximate(m: &Machine, at: &Instruction, ty: Ty, sources: &[Value]) -> Outcome<Value> {
    let name = match (at.opcode.as_str(), ty.bits) {
        ("rcp", 64) => "native_reciprocal_double",
        ("rsqrt", 64) => "native_rsqrt_double",
        (_, 64) => return unknown(),
        ("div", _) if at.text.contains(".full") => return Ok(m.fdiv(sources[0], sources[1])),
        ("sqrt", _) => return Ok(m.llvm("sqrt", sources)),
        ("div", _) => "native_divide",
        ("rcp", _) => "native_reciprocal",
        ("rsqrt", _) => "native_rsqrt",
        ("sin", _) => "native_sin",
        ("cos", _) => "native_cos",
        ("tanh", _) => "native_tanh",
        ("ex2", _) => "native_exp2",
        ("lg2", _) => "native_log2",
        _ => return unknown(),
    };
    let working = if ty.bits == 64 {
        Type::double()
    } else {
        Type::float()
    };
    Ok(by_lanes(m, ty.llvm(), sources, |scalars| {
        let arguments: Vec<_> = scalars.iter().map(|at| m.fpext(*at, working)).collect();
        m.fptrunc(library(m, name, working, &arguments), ty.llvm().scalar())
    }))
}
