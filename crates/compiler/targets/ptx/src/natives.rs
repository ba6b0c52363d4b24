//! Replaces the device library's replaceable functions by instructions, where there are any.

use crate::primitives::{assembly, nvvm};
use crate::{bfloat, denormals, matrix};
use hipparcos_ir::{NATIVE_PREFIX, exponential, meanings};
use hipparcos_llvm::{Builder, Module, Position, Value};

/// Functions that are one intrinsic with the same arguments, from this capability on.
const SAME_ARGUMENTS: [(&str, &str, u32); 18] = [
    ("exp2", "ex2.approx.f32", 0),
    ("exp2_flushing", "ex2.approx.ftz.f32", 0),
    ("log2", "lg2.approx.f", 0),
    ("log2_flushing", "lg2.approx.ftz.f", 0),
    ("sin", "sin.approx.f", 0),
    ("cos", "cos.approx.f", 0),
    ("rsqrt", "rsqrt.approx.f", 0),
    ("rsqrt_flushing", "rsqrt.approx.ftz.f", 0),
    ("rsqrt_double", "rsqrt.approx.d", 0),
    ("sqrt_flushing", "sqrt.approx.ftz.f", 0),
    ("divide", "div.approx.f", 0),
    ("divide_flushing", "div.approx.ftz.f", 0),
    ("reciprocal", "rcp.approx.ftz.f", 0),
    ("match_any", "match.any.sync.i32", 70),
    ("dp4a", "idp4a.s.s", 61),
    ("udp4a", "idp4a.u.u", 61),
    ("byte_perm", "prmt", 0),
    ("sleep", "nanosleep", 70),
];

/// Operations with a directed rounding, and what comes before and after it in the intrinsic's name.
const ROUNDED: [(&str, &str, &str); 17] = [
    ("fadd", "add", ".f"),
    ("fmul", "mul", ".f"),
    ("fdiv", "div", ".f"),
    ("fsqrt", "sqrt", ".f"),
    ("fmaf", "fma", ".f"),
    ("dadd", "add", ".d"),
    ("dmul", "mul", ".d"),
    ("ddiv", "div", ".d"),
    ("dsqrt", "sqrt", ".d"),
    ("fma", "fma", ".d"),
    ("double2float", "d2f", ""),
    ("int2float", "i2f", ""),
    ("uint2float", "ui2f", ""),
    ("ll2float", "ll2f", ""),
    ("ull2float", "ull2f", ""),
    ("ll2double", "ll2d", ""),
    ("ull2double", "ull2d", ""),
];

pub fn replace(module: &Module, capability: u32) {
    let flushes = meanings::flushes_subnormals(module);
    for function in module.defined_functions() {
        let name = function.name();
        let Some(name) = name.strip_prefix(NATIVE_PREFIX) else {
            continue;
        };
        for call in function.calls() {
            call.remove_attribute(Position::Function, "noinline");
            if let Some(result) = translate(call, name, capability, flushes) {
                call.replace(result);
            }
        }
        function.remove_attribute(Position::Function, "optnone");
        function.remove_attribute(Position::Function, "noinline");
        function.add_flags(&["alwaysinline"]);
    }
}

fn translate(call: Value, name: &str, capability: u32, flushes: bool) -> Option<Value> {
    let (builder, given) = (&Builder::before(call), call.arguments());
    let may_flush =
        flushes || matches!(name, "rsqrt" | "log2") && denormals::are_impossible(given[0]);
    let flushing = may_flush.then(|| same_arguments(&format!("{name}_flushing"), capability));
    let plain = || same_arguments(name, capability).or_else(|| rounded(name, flushes));
    if let Some(intrinsic) = flushing.flatten().or_else(plain) {
        return Some(nvvm(builder, &intrinsic, call.ty(), &given));
    }
    if let Some(kind) = name.strip_prefix("mma_") {
        return matrix::multiply(builder, kind, call, capability);
    }
    if let Some(operation) = name.strip_prefix("bfloat_") {
        // The instructions keep subnormal numbers.
        let has_them = capability >= bfloat::SINCE_CAPABILITY && !flushes;
        return has_them.then(|| bfloat::compute(builder, operation, &given))?;
    }
    let moves_matrices = capability >= matrix::MOVES_SINCE_CAPABILITY;
    match name {
        "has_warp_instructions" => Some(Value::i32((capability >= 80).into())),
        "load_matrices" if moves_matrices => matrix::load(builder, call),
        "transpose" if moves_matrices => Some(matrix::transpose(builder, call)),
        "exp" | "scaled_exp" => Some(exponential(builder, &given, |power| {
            nvvm(builder, "ex2.approx.ftz.f32", power.ty(), &[power])
        })),
        "reciprocal_double" => Some(reciprocal_double(builder, given[0])),
        "tanh" if capability >= 75 => {
            Some(assembly(builder, "tanh.approx.f32 $0, $1;", "=f,f", call))
        }
        _ => {
            let operation = name.strip_prefix("reduce_").filter(|_| capability >= 80)?;
            let intrinsic = format!("redux.sync.{operation}");
            Some(nvvm(builder, &intrinsic, call.ty(), &[given[1], given[0]]))
        }
    }
}

fn same_arguments(name: &str, capability: u32) -> Option<String> {
    let (_, intrinsic, since) = SAME_ARGUMENTS.iter().find(|row| row.0 == name)?;
    (capability >= *since).then(|| intrinsic.to_string())
}

fn rounded(name: &str, flushes: bool) -> Option<String> {
    let (operation, rounding) = name.rsplit_once('_')?;
    let (_, before, after) = ROUNDED.iter().find(|row| row.0 == operation)?;
    let rounding = match rounding {
        "rz" => "rz",
        "ru" => "rp",
        "rd" => "rm",
        _ => return None,
    };
    let has_mode = *after == ".f" || *before == "d2f";
    let mode = if flushes && has_mode { ".ftz" } else { "" };
    Some(format!("{before}.{rounding}{mode}{after}"))
}

fn fma(builder: &Builder, a: Value, b: Value, c: Value) -> Value {
    builder.intrinsic("llvm.fma", &[a.ty()], &[a, b, c])
}

/// The instruction gives 20 bits, and one step of third order the rest.
fn reciprocal_double(builder: &Builder, x: Value) -> Value {
    let estimate = nvvm(builder, "rcp.approx.ftz.d", x.ty(), &[x]);
    let one = Value::float(x.ty(), 1.0);
    let error = fma(builder, builder.fneg(x), estimate, one);
    let correction = fma(builder, error, error, error);
    fma(builder, estimate, correction, estimate)
}
