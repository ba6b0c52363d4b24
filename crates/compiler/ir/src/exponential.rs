//! The exponential function, for a device that has an instruction for powers of two.

use hipparcos_llvm::{Builder, FloatPredicate, Type, Value};

/// 2^n * 2^(x log2(e) - n). As `n` stays in the normal range, the rest takes up what is beyond
/// it, and the last product overflows or becomes denormal as it should.
///
/// `given` is `x`, perhaps with a small addition to it and a factor for the result.
pub fn exponential(builder: &Builder, given: &[Value], exp2: impl Fn(Value) -> Value) -> Value {
    let (x, more) = (given[0], given[1..].first_chunk().copied());
    let fma = |a: Value, b, c| builder.intrinsic("llvm.fma", &[a.ty()], &[a, b, c]);
    let float = |number: f64| Value::float(Type::float(), number);
    let log2_e = f64::from(std::f32::consts::LOG2_E);
    // Adding this leaves the exponent field of 2^n in the low bits.
    let rounder = float(f64::from((3 << 22) + 127));
    let limit = |name, value, bound| builder.intrinsic(name, &[x.ty()], &[value, float(bound)]);
    let limited = limit("llvm.minnum", limit("llvm.maxnum", x, -87.0), 88.0);
    let biased = fma(limited, float(log2_e), rounder);
    let rest = fma(x, float(log2_e), builder.fsub(rounder, biased));
    let lack = float(std::f64::consts::LOG2_E - log2_e);
    let rest = match more {
        None => fma(x, lack, rest),
        Some([low, _]) => {
            // The error of a product that overflowed is not finite.
            let size = builder.intrinsic("llvm.fabs", &[x.ty()], &[low]);
            let is_small = builder.fcmp(FloatPredicate::Olt, size, float(1.0));
            let low = builder.select(is_small, builder.fmul(low, float(log2_e)), float(0.0));
            builder.fadd(rest, fma(x, lack, low))
        }
    };
    let power = builder.shl(builder.bitcast(biased, Type::i32()), Value::i32(23));
    let fraction = exp2(rest);
    let scaled = more.map_or(fraction, |[_, factor]| builder.fmul(fraction, factor));
    builder.fmul(scaled, builder.bitcast(power, x.ty()))
}
