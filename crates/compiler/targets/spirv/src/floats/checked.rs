//! Quotients and roots from the driver's estimates, with a proof of each result, for a driver whose
//! `fma` is fused. The slow routine serves only where the proof fails.
//!
//! A result is the nearest if the remainder that it leaves is less than what half a unit in its last
//! place would add. Rounding cannot carry a remainder below that bound, which is a normal number.

use super::format::Format;
use crate::builtin;
use crate::emit::{Term, scalar_bits};
use crate::hidden::make_pure;
use hipparcos_llvm::{FloatPredicate, Opcode, Type};
use rspirv::spirv::OpenclStd100Op;

/// A result, and whether it is proved to be correctly rounded.
pub type Attempt<'a> = (Term<'a>, Term<'a>);

/// `sum` less the product, rounded once.
fn less_product<'a>(sum: Term<'a>, x: Term<'a>, y: Term<'a>) -> Term<'a> {
    let negated = x.emit.term(x.emit.fneg(x.value));
    negated.intrinsic("llvm.fma", &[y.value, sum.value])
}

fn plus_product<'a>(sum: Term<'a>, x: Term<'a>, y: Term<'a>) -> Term<'a> {
    x.intrinsic("llvm.fma", &[y.value, sum.value])
}

fn absolute(number: Term) -> Term {
    number.intrinsic("llvm.fabs", &[])
}

/// A driver's `double` may be no better than its `float`.
fn reciprocal(number: Term) -> Term {
    let estimate = number.like(1.0).binary(Opcode::FDiv, number);
    match number.ty() == Type::double() {
        true => plus_product(
            estimate,
            less_product(number.like(1.0), number, estimate),
            estimate,
        ),
        false => estimate,
    }
}

/// Whether `remainder` is less than `slope` times half the gap between `result` and its nearer
/// neighbour. It never is for a result that is zero, subnormal or not finite.
fn is_nearest<'a>(result: Term<'a>, remainder: Term<'a>, slope: Term<'a>) -> Term<'a> {
    let word = Type::int(scalar_bits(result.ty()));
    let format = Format::of(result.reinterpret(word));
    let half_unit = 0.5 / format.unit() as f64;
    // Just under a power of two, the gaps are half as wide.
    let under = (result * (half_unit * (1.0 - half_unit))).reinterpret(word);
    let half_gap = (under & format.infinity()).reinterpret(result.ty());
    let bound = absolute(slope) * half_gap;
    let least = bound.like(
        result
            .emit
            .number(word, 4 * format.unit())
            .reinterpret(bound.ty()),
    );
    absolute(remainder).compare_float(FloatPredicate::Olt, bound)
        & bound.compare_float(FloatPredicate::Ogt, least)
}

pub fn divide<'a>(x: Term<'a>, y: Term<'a>) -> Attempt<'a> {
    let inverse = reciprocal(y);
    let first = x * inverse;
    let quotient = plus_product(first, less_product(x, y, first), inverse);
    (
        quotient,
        is_nearest(quotient, less_product(x, y, quotient), y),
    )
}

pub fn root(x: Term) -> Attempt {
    let (mut root, step) = if x.ty() == Type::float() {
        let inverse = builtin::opencl(OpenclStd100Op::native_rsqrt, x, &[]);
        make_pure(inverse.value);
        (x * inverse, inverse * 0.5)
    } else {
        let root = x.intrinsic("llvm.sqrt", &[]);
        (root, reciprocal(root + root))
    };
    for _ in 0..scalar_bits(x.ty()) / 32 {
        root = plus_product(root, less_product(x, root, root), step);
    }
    (
        root,
        is_nearest(root, less_product(x, root, root), root + root),
    )
}
