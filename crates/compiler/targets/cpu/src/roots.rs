//! Reciprocal square roots by Newton's method. With AVX-512, a root and a division of sixteen lanes
//! take several times as long as an estimate and these multiplications.

use crate::avx512;
use hipparcos_ir::{NATIVE_PREFIX, meanings};
use hipparcos_llvm::{Attribute, Builder, FloatPredicate, Module, Position, TargetMachine, Value};
use hipparcos_vectoriser::ELEMENTWISE_PREFIX;

fn estimate_name() -> String {
    format!("{ELEMENTWISE_PREFIX}reciprocal_root")
}

pub fn refine_estimates(module: &Module, machine: &TargetMachine) {
    if !avx512::has_feature(machine, "avx512f") {
        return;
    }
    let flushes = meanings::flushes_subnormals(module);
    let names = ["rsqrt", "rsqrt_flushing"].map(|name| format!("{NATIVE_PREFIX}{name}"));
    let functions = names.iter().filter_map(|name| module.function(name));
    for call in functions.flat_map(Value::calls) {
        let builder = Builder::before(call);
        let number = match flushes {
            true => meanings::flush(&builder, call.operand(0)),
            false => call.operand(0),
        };
        call.replace(reciprocal_root(&builder, number));
    }
}

fn reciprocal_root(builder: &Builder, x: Value) -> Value {
    let y = builder.call_named(&estimate_name(), x.ty(), &[x]);
    (y.callee()).add_flags(&["nounwind", "willreturn", "speculatable"]);
    (y.callee()).add_attribute(Position::Function, Attribute::number("memory", 0));
    let number = |number: f64| Value::float(x.ty(), number);
    let fma = |a, b, c| builder.intrinsic("llvm.fma", &[x.ty()], &[a, b, c]);
    let lack = fma(builder.fneg(builder.fmul(x, y)), y, number(1.0));
    let refined = fma(builder.fmul(y, number(0.5)), lack, y);
    // Zero and infinity lack no number, and their estimates are exact.
    builder.select(builder.fcmp(FloatPredicate::Uno, lack, lack), y, refined)
}

/// Comes after widening, when the length of each vector is known.
pub fn place_estimates(module: &Module) {
    let mut functions = module.functions();
    functions.retain(|function| function.name().starts_with(&estimate_name()));
    for call in functions.into_iter().flat_map(Value::calls) {
        let builder = Builder::before(call);
        call.replace(avx512::estimate_reciprocal_root(&builder, call.operand(0)));
    }
}
