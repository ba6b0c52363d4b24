//! Expands the arithmetic that OpenCL has and Vulkan lacks, or defines for fewer operands.

use crate::builtin::{self, Builtin};
use crate::emit::{Emit, Term, scalar_bits};
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{FloatPredicate, Module, Opcode, Type, Value};
use rspirv::spirv::{Op, OpenclStd100Op};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    for old in module.instructions() {
        let is_candidate = matches!(
            old.opcode(),
            Some(Opcode::SRem | Opcode::FCmp | Opcode::Call)
        );
        if is_candidate && let Some(new) = expand(&Emit::before(old), old) {
            old.replace(new);
        }
    }
    Ok(())
}

fn expand(emit: &Emit, old: Value) -> Option<Value> {
    let operand = |index| emit.term(old.operand(index));
    let is_nan = |index| builtin::instruction(emit, Op::IsNan, Type::i1(), &[old.operand(index)]);
    let new = match old.opcode()? {
        // Vulkan leaves the remainder of a negative number undefined.
        Opcode::SRem => operand(0) - operand(0).binary(Opcode::SDiv, operand(1)) * operand(1),
        Opcode::FCmp => match old.float_predicate() {
            FloatPredicate::Uno => is_nan(0) | is_nan(1),
            FloatPredicate::Ord => !(is_nan(0) | is_nan(1)),
            _ => return None,
        },
        _ => match function_of(old)? {
            OpenclStd100Op::copysign => with_sign(operand(0), operand(1)),
            OpenclStd100Op::round => round(operand(0)),
            OpenclStd100Op::popcount => count_ones(operand(0)),
            OpenclStd100Op::clz => leading_zeros(operand(0)),
            OpenclStd100Op::u_mul_hi => high_product(operand(0), operand(1)),
            _ => return None,
        },
    };
    Some(new.value)
}

fn function_of(call: Value) -> Option<OpenclStd100Op> {
    match builtin::called_by(call) {
        Some(Builtin::OpenCl(function)) => Some(function),
        _ => builtin::for_intrinsic(&call.called_intrinsic()?),
    }
}

/// A number's bits, and the bit of its sign.
fn bits_and_sign(number: Term) -> (Term, u64) {
    let width = scalar_bits(number.ty());
    (number.reinterpret(Type::int(width)), 1 << (width - 1))
}

fn with_sign<'a>(magnitude: Term<'a>, model: Term<'a>) -> Term<'a> {
    let (bits, sign) = bits_and_sign(magnitude);
    (bits & (sign - 1) | bits_and_sign(model).0 & sign).reinterpret(magnitude.ty())
}

/// Ties go away from zero.
fn round(number: Term) -> Term {
    let whole = number.intrinsic("llvm.trunc", &[]);
    let fraction = (number - whole).intrinsic("llvm.fabs", &[]);
    let goes_away = fraction.compare_float(FloatPredicate::Oge, 0.5);
    whole.unless(goes_away, whole + with_sign(number.like(1.0), number))
}

/// The low and the high 32 bits.
fn halves(number: Term) -> [Term; 2] {
    [number, number >> 32].map(|half| half.unsigned(Type::i32()))
}

fn count_ones(number: Term) -> Term {
    if number.bits() == 32 {
        return builtin::instruction(number.emit, Op::BitCount, number.ty(), &[number.value]);
    }
    let [low, high] = halves(number).map(count_ones);
    (low + high).unsigned(number.ty())
}

/// The writer knows the intrinsic for 32 bits.
fn leading_zeros(number: Term) -> Term {
    if number.bits() == 32 {
        return number.intrinsic("llvm.ctlz", &[Value::bool(false)]);
    }
    let [low, high] = halves(number);
    let count = (leading_zeros(low) + 32).only_if(high.eq(0), leading_zeros(high));
    count.unsigned(number.ty())
}

/// The high word of the product of two words of 64 bits.
fn high_product<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a> {
    const LOW: u64 = 0xffff_ffff;
    let [(x_low, x_high), (y_low, y_high)] = [x, y].map(|word| (word & LOW, word >> 32));
    let first = x_high * y_low + ((x_low * y_low) >> 32);
    let second = x_low * y_high + (first & LOW);
    x_high * y_high + (first >> 32) + (second >> 32)
}
