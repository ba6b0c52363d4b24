//! Replaces the device library's replaceable functions by the driver's own, where the device has
//! shown that those keep CUDA's bounds.

use crate::builtin;
use crate::emit::{Emit, Term};
use crate::floats::subnormals::may_be_subnormal;
use crate::hidden::make_pure;
use crate::pipeline::State;
use hipparcos_ir::{NATIVE_PREFIX, Result, exponential};
use hipparcos_job::spirv::{Ability, SpirvTarget};
use hipparcos_llvm::{FloatPredicate, Module, Value};
use rspirv::spirv::{Op, OpenclStd100Op as Function};

/// Functions that are one of the driver's, with the same arguments.
const SAME_ARGUMENTS: [(&str, Function, Ability); 8] = [
    ("exp2", Function::native_exp2, Ability::FastExponentials),
    ("log2", Function::native_log2, Ability::FastLogarithms),
    ("sin", Function::native_sin, Ability::FastSines),
    ("cos", Function::native_cos, Ability::FastSines),
    ("rsqrt", Function::native_rsqrt, Ability::FastRoots),
    ("sqrt", Function::native_sqrt, Ability::FastRoots),
    ("reciprocal", Function::native_recip, Ability::FastQuotients),
    ("divide", Function::native_divide, Ability::FastQuotients),
];

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    // The portable bodies flush where the kernel is to, and the driver's functions do not.
    let flushes = hipparcos_ir::meanings::flushes_subnormals(module);
    let mut has_replaced = false;
    for function in module.defined_functions() {
        let name = function.name();
        let Some(name) = name.strip_prefix(NATIVE_PREFIX) else {
            continue;
        };
        for call in function.calls() {
            if let Some(new) = replacement(&Emit::before(call), call, name, state.target, flushes) {
                call.replace(new);
                has_replaced = true;
            }
        }
    }
    match has_replaced {
        true => Ok(module.run("globaldce")?),
        false => Ok(()),
    }
}

fn replacement(
    emit: &Emit,
    call: Value,
    name: &str,
    target: SpirvTarget,
    flushes: bool,
) -> Option<Value> {
    let given = call.arguments();
    let flushed = |number| match flushes {
        true => hipparcos_ir::meanings::flush(emit, number),
        false => number,
    };
    let native = |function, first, others: &[Value]| match target.has(Ability::Shaders) && !flushes
    {
        true => scaled_native(function, first, others),
        false => native(function, first, others),
    };
    let exp2 = |power| native(Function::native_exp2, emit.term(power), &[]);
    Some(match name.trim_end_matches("_flushing") {
        "exp" | "scaled_exp" if target.has(Ability::FastExponentials) => {
            exponential(emit, &given, exp2)
        }
        "dp4a" if target.has(Ability::DotProducts) => dot_product(emit, Op::SDot, &given),
        "udp4a" if target.has(Ability::DotProducts) => dot_product(emit, Op::UDot, &given),
        name => {
            let (_, function, ability) = SAME_ARGUMENTS.iter().find(|row| row.0 == name)?;
            target.has(*ability).then_some(())?;
            let given = Vec::from_iter(given.into_iter().map(flushed));
            flushed(native(*function, emit.term(given[0]), &given[1..]))
        }
    })
}

/// Vulkan's drivers flush in these, whatever they are told. The trial of them scales in the same way.
fn scaled_native(function: Function, x: Term, others: &[Value]) -> Value {
    let call = |operand| x.emit.term(native(function, operand, others));
    let power = |exponent| 2_f64.powi(exponent);
    if function == Function::native_exp2 {
        let is_tiny = x.compare_float(FloatPredicate::Olt, -126.0);
        let result = call(x.unless(is_tiny, x + 24.0));
        return result.unless(is_tiny, result * power(-24)).value;
    }
    let scales = [
        Function::native_log2,
        Function::native_sqrt,
        Function::native_rsqrt,
    ];
    if !scales.contains(&function) || !may_be_subnormal(x.value) {
        return call(x).value;
    }
    let is_tiny = (x.intrinsic("llvm.fabs", &[])).compare_float(FloatPredicate::Olt, power(-126));
    let result = call(x.unless(is_tiny, x * power(24)));
    let restored = match function {
        Function::native_log2 => result - 24.0,
        Function::native_sqrt => result * power(-12),
        _ => result * power(12),
    };
    result.unless(is_tiny, restored).value
}

fn native(function: Function, first: Term, others: &[Value]) -> Value {
    let call = builtin::opencl(function, first, others).value;
    make_pure(call);
    call
}

fn dot_product(emit: &Emit, op: Op, given: &[Value]) -> Value {
    let product = builtin::instruction(emit, op, given[2].ty(), &given[..2]);
    make_pure(product.value);
    (product + given[2]).value
}
