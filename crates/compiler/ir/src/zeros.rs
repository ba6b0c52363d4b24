//! NVIDIA's minimum and maximum count negative zero as the lesser. Those of processors and of
//! OpenCL may give either zero.

use hipparcos_llvm::{Builder, FloatPredicate, Module, Type, Value};

/// LLVM's fast-maths flag `nsz`.
const NO_SIGNED_ZEROS: u32 = 1 << 3;

/// Gives each minimum and maximum that may meet both zeros NVIDIA's result.
pub fn order_zeros(module: &Module) {
    let layout = module.layout();
    for old in module.instructions() {
        let name = match old.called_intrinsic() {
            Some(name) if name == "llvm.minnum" || name == "llvm.maxnum" => name,
            _ => continue,
        };
        let (x, y, ty) = (old.operand(0), old.operand(1), old.ty());
        let is_never_zero = |value: Value| value.as_f64().is_some_and(|number| number != 0.0);
        if old.fast_maths() & NO_SIGNED_ZEROS != 0 || is_never_zero(x) || is_never_zero(y) {
            continue;
        }
        let (builder, is_minimum) = (Builder::before(old), name == "llvm.minnum");
        if !is_minimum && y == Value::zero(ty) {
            old.replace(builder.select(builder.fcmp(FloatPredicate::Ogt, x, y), x, y));
            continue;
        }
        let integer = ty.with_scalar(Type::int(layout.bits(ty.scalar()) as u32));
        let [left, right] = [x, y].map(|number| builder.bitcast(number, integer));
        let tie = match is_minimum {
            true => builder.or(left, right),
            false => builder.and(left, right),
        };
        let (is_tie, other) = (
            builder.fcmp(FloatPredicate::Oeq, x, y),
            builder.intrinsic(&name, &[ty], &[x, y]),
        );
        old.replace(builder.select(is_tie, builder.bitcast(tie, ty), other));
    }
}
