//! What the processor lacks of `half`.

use crate::avx512::{self, Rounding, has_feature};
use hipparcos_ir::Result;
use hipparcos_llvm::{
    Builder, FloatPredicate, IntPredicate, Module, Opcode, TargetMachine, Type, Value,
};

/// Their result in `float` rounds to the right `half`.
const WIDENED: [&str; 10] = [
    "llvm.minnum",
    "llvm.maxnum",
    "llvm.sqrt",
    "llvm.floor",
    "llvm.ceil",
    "llvm.trunc",
    "llvm.rint",
    "llvm.nearbyint",
    "llvm.round",
    "llvm.roundeven",
];

/// LLVM would do these lane by lane, some with a call for each. No optimiser may run afterwards,
/// since it narrows them again.
pub fn compute_in_floats(module: &Module, machine: &TargetMachine) {
    let [has_halves, directs_rounding] =
        ["avx512fp16", "avx512f"].map(|it| has_feature(machine, it));
    for at in module.instructions() {
        if at.ty().scalar() != Type::half() || at.is(Opcode::Phi) {
            continue;
        }
        let (builder, floats) = (Builder::before(at), at.ty().with_scalar(Type::float()));
        let widened = || -> Vec<_> {
            at.arguments()
                .into_iter()
                .map(|half| builder.fpext(half, floats))
                .collect()
        };
        let result = match at.called_intrinsic().as_deref() {
            Some("llvm.fma") if has_halves => continue,
            Some("llvm.fma") if directs_rounding && fills_registers(at.ty()) => {
                fused_both_ways(&builder, &widened())
            }
            Some("llvm.fma") => fused(&builder, &widened()),
            Some(name) if WIDENED.contains(&name) => builder.intrinsic(name, &[floats], &widened()),
            None if at.is(Opcode::FPTrunc) && at.operand(0).ty().scalar() == Type::double() => {
                narrowed(&builder, at.operand(0))
            }
            _ => continue,
        };
        at.replace(builder.cast(Opcode::FPTrunc, result, at.ty()));
    }
}

fn fills_registers(ty: Type) -> bool {
    ty.vector_length().is_some_and(u32::is_power_of_two)
}

/// Takes the odd one of the sum's two roundings. An exact zero gets the sign of the upper one.
fn fused_both_ways(builder: &Builder, operands: &[Value]) -> Value {
    let [lower, upper] =
        [Rounding::Down, Rounding::Up].map(|it| avx512::fma(builder, operands, it));
    let words = lower.ty().with_scalar(Type::i32());
    let last_bit = builder.and(builder.bitcast(lower, words), Value::int(words, 1));
    builder.select(builder.is_not_zero(last_bit), lower, upper)
}

/// The product of two halves is exact in `float`, and so is the error of the sum.
fn fused(builder: &Builder, operands: &[Value]) -> Value {
    let (product, addend) = (builder.fmul(operands[0], operands[1]), operands[2]);
    let sum = builder.fadd(product, addend);
    let added = builder.fsub(sum, product);
    let lost = builder.fsub(product, builder.fsub(sum, added));
    rounded_to_odd(
        builder,
        sum,
        builder.fadd(lost, builder.fsub(addend, added)),
    )
}

fn narrowed(builder: &Builder, double: Value) -> Value {
    let floats = double.ty().with_scalar(Type::float());
    let nearest = builder.cast(Opcode::FPTrunc, double, floats);
    let error = builder.fsub(double, builder.fpext(nearest, double.ty()));
    rounded_to_odd(
        builder,
        nearest,
        builder.cast(Opcode::FPTrunc, error, floats),
    )
}

/// Of the two floats around `nearest + error`, the odd one is never a tie between halves, so
/// rounding it again gives what one rounding would.
fn rounded_to_odd(builder: &Builder, nearest: Value, error: Value) -> Value {
    let words = nearest.ty().with_scalar(Type::i32());
    let bits = builder.bitcast(nearest, words);
    let signs = builder.xor(bits, builder.bitcast(error, words));
    let is_too_large = builder.icmp(IntPredicate::Slt, signs, Value::zero(words));
    let cut = builder.add(bits, builder.resize(is_too_large, words, true));
    let odd = builder.bitcast(builder.or(cut, Value::int(words, 1)), nearest.ty());
    let is_inexact = builder.fcmp(FloatPredicate::One, error, Value::zero(error.ty()));
    builder.select(is_inexact, odd, nearest)
}

/// For x86-64, LLVM calls the conversions by libgcc's names, and the program's libgcc may be too
/// old to have them.
pub fn add_conversions(module: &Module, machine: &TargetMachine) -> Result<()> {
    let is_half = |value: &Value| value.ty().scalar() == Type::half();
    let in_hardware = machine.features().contains("+f16c");
    let needs_help = |instruction: &Value| match in_hardware {
        true => {
            is_half(instruction)
                && (instruction.is(Opcode::Call)
                    || instruction.is(Opcode::FPTrunc)
                        && instruction.operand(0).ty().scalar() == Type::double())
        }
        false => is_half(instruction) || instruction.operands().iter().any(is_half),
    };
    if module.instructions().iter().any(needs_help) {
        let conversions = Module::parse(include_bytes!("half.ll"))?;
        machine.adopt(&conversions);
        module.link(conversions)?;
    }
    Ok(())
}
