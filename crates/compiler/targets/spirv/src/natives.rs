//! Replaces the device library's replaceable functions by the driver's own, where the device has
//! shown that those keep CUDA's bounds.

use crate::builtin;
use crate::emit::{Emit, Term};
use crate::hidden::make_pure;
use crate::pipeline::State;
use hipparcos_ir::{NATIVE_PREFIX, Result, exponential};
use hipparcos_job::spirv::{Ability, SpirvTarget};
use hipparcos_llvm::{Module, Value};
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
