//! Arithmetic that keeps subnormal numbers, made of a driver's that does not.
//!
//! A *lifted* number is the number times two to the width of its type. Subnormal results lie on the
//! same grid as the numbers between the *floor*, which is the least normal number lifted, and twice
//! that. So adding the floor to a lifted result rounds it rightly, and leaves its bits in the sum's.

use super::format::{Format, magnitude};
use crate::emit::{Term, scalar_bits};
use hipparcos_llvm::{FloatPredicate, Opcode, Type};

fn bits(number: Term) -> Term {
    number.reinterpret(Type::int(scalar_bits(number.ty())))
}

fn format(number: Term) -> Format {
    Format::of(bits(number))
}

fn size(number: Term) -> Term {
    magnitude(bits(number))
}

/// The bits of the least normal number, times two to this power.
fn least_times(number: Term, power: u64) -> u64 {
    (1 + power) * format(number).unit()
}

fn floor(number: Term) -> u64 {
    least_times(number, format(number).bits)
}

/// Above this power of the least normal number, no product or sum has a digit that is subnormal.
fn tiny_power(number: Term) -> u64 {
    2 * format(number).fraction_bits + 6
}

fn scaled(number: Term, power: i64) -> Term {
    number * 2_f64.powi(power as i32)
}

fn lowered(number: Term) -> Term {
    scaled(number, -(format(number).bits as i64))
}

fn with_sign<'a>(size: Term<'a>, model: Term<'a>) -> Term<'a> {
    (size | bits(model) & format(model).sign()).reinterpret(model.ty())
}

/// A driver may flush even in choosing between numbers.
pub fn choose<'a>(condition: Term<'a>, yes: Term<'a>, no: Term<'a>) -> Term<'a> {
    bits(yes).only_if(condition, bits(no)).reinterpret(yes.ty())
}

pub fn is_subnormal(number: Term) -> Term {
    (size(number) - 1).below(format(number).unit() - 1)
}

pub fn negated(number: Term) -> Term {
    (bits(number) ^ format(number).sign()).reinterpret(number.ty())
}

pub fn absolute(number: Term) -> Term {
    size(number).reinterpret(number.ty())
}

/// Makes a subnormal number normal, for where only its sign matters, and that it is tiny.
pub fn sticky(number: Term) -> Term {
    let normal = bits(number) | format(number).unit();
    choose(
        is_subnormal(number),
        normal.reinterpret(number.ty()),
        number,
    )
}

fn lift(number: Term) -> Term {
    let (raised, floor) = (bits(number) | floor(number), floor(number));
    let offset = with_sign(raised.like(floor), number);
    let exact = raised.reinterpret(number.ty()) - offset;
    exact.only_if(
        is_subnormal(number),
        scaled(number, format(number).bits as i64),
    )
}

/// Lowers a lifted `result`. `plus_floor` is its size plus the floor, rounded once.
fn lower<'a>(result: Term<'a>, plus_floor: Term<'a>) -> Term<'a> {
    let subnormal = with_sign(bits(plus_floor) - floor(result), result);
    choose(
        size(result).below(floor(result)),
        subnormal,
        lowered(result),
    )
}

fn plus_floor(number: Term) -> Term {
    absolute(number) + bits(number).like(floor(number)).reinterpret(number.ty())
}

fn multiply_and_add<'a>(x: Term<'a>, y: Term<'a>, z: Term<'a>) -> Term<'a> {
    x.intrinsic("llvm.fma", &[y.value, z.value])
}

/// The smaller first.
fn by_size<'a>(x: Term<'a>, y: Term<'a>) -> [Term<'a>; 2] {
    let is_in_order = size(x).below(size(y));
    [choose(is_in_order, x, y), choose(is_in_order, y, x)]
}

fn is_tiny(number: Term) -> Term {
    size(number).below(least_times(number, tiny_power(number)))
}

pub fn sum<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a> {
    let lifted = lift(x) + lift(y);
    choose(
        is_tiny(x) & is_tiny(y),
        lower(lifted, plus_floor(lifted)),
        x + y,
    )
}

pub fn product<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a> {
    let ([small, large], format) = (by_size(x, y), format(x));
    let (factor, floor) = (lift(small), bits(x).like(floor(x)).reinterpret(x.ty()));
    let rounded = multiply_and_add(absolute(factor), absolute(large), floor);
    let cannot_overflow = size(small).below((format.bias() - format.bits) * format.unit());
    choose(cannot_overflow, lower(factor * large, rounded), x * y)
}

pub fn fma<'a>(x: Term<'a>, y: Term<'a>, z: Term<'a>) -> Term<'a> {
    let ([small, large], format) = (by_size(x, y), format(x));
    let (factor, large, addend) = (lift(small), sticky(large), lift(z));
    let has_tiny_product = size(factor * large).below(least_times(x, tiny_power(x) + format.bits));
    let lifted = multiply_and_add(factor, large, addend);
    // This shift is exact, since it goes against the addend, and leaves the sum just above the floor.
    let agrees = !(bits(lifted) ^ bits(z)).is_negative();
    let distance = bits(x)
        .like(floor(x) + format.unit())
        .only_if(agrees, floor(x));
    let shift = with_sign(distance, negated(z));
    let on_grid = multiply_and_add(factor, large, addend + shift) - shift;
    // Beside a larger addend, a subnormal result is exact.
    let is_exact = size(z).above(least_times(z, format.fraction_bits + 1));
    let tiny = lower(lifted, plus_floor(lifted.only_if(is_exact, on_grid)));

    let is_lifted = is_subnormal(small);
    let others = [
        factor.only_if(is_lifted, small),
        lowered(large).only_if(is_lifted, large),
    ];
    choose(
        has_tiny_product & is_tiny(z),
        tiny,
        multiply_and_add(others[0], others[1], sticky(z)),
    )
}

pub fn compare<'a>(predicate: FloatPredicate, x: Term<'a>, y: Term<'a>) -> Term<'a> {
    let are_small = (size(x) | size(y)).below(format(x).unit());
    let [x, y] = [x, y].map(|number| {
        let normal = (bits(number) | format(number).unit()).reinterpret(number.ty());
        normal.only_if(are_small & size(number).ne(0), number)
    });
    x.compare_float(predicate, y)
}

pub fn extend(float: Term) -> Term {
    let wide = |number: Term<'_>| number.cast(Opcode::FPExt, Type::double()).value;
    let exact = scaled(
        float.emit.term(wide(lift(float))),
        -(Format::FLOAT.bits as i64),
    );
    exact.only_if(is_subnormal(float), wide(float))
}

pub fn truncate(double: Term) -> Term {
    let least = f64::from(f32::MIN_POSITIVE);
    // A double of this size has a last digit that weighs as much as a subnormal float's.
    let spare_digits = Format::DOUBLE.fraction_bits - Format::FLOAT.fraction_bits;
    let rounded = bits(absolute(double) + least * (1_u64 << spare_digits) as f64);
    let sign = bits(double) >> 32 & Format::FLOAT.sign();
    let subnormal = (rounded | sign)
        .unsigned(Type::i32())
        .reinterpret(Type::float());
    choose(
        size(double).below(least.to_bits()),
        subnormal,
        double.cast(Opcode::FPTrunc, Type::float()),
    )
}
