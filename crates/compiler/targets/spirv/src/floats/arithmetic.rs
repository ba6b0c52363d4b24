//! Correctly rounded arithmetic on the bits of `float`s and `double`s.
//!
//! Quotients and roots take their digits from the driver's own `float` operations, which need be
//! right to 20 bits only: an integer remainder, which is exact, corrects each estimate.

use super::format::{Exact, Format, is_infinite, is_nan, is_zero, shift_out};
use crate::emit::Term;
use hipparcos_llvm::{IntPredicate, Opcode, Type};

/// The most bits that one estimate adds to a quotient or a root.
const STEP_BITS: u64 = 14;
/// The bits after the point in the first estimate of a root.
const FIRST_ROOT_BITS: u64 = 18;

/// A result that is not a finite number's rounding.
struct Exceptions<'a> {
    is_nan: Term<'a>,
    is_infinite: Term<'a>,
    /// The sign of an infinite result.
    is_negative: Term<'a>,
}

impl<'a> Exceptions<'a> {
    fn or_rounded(self, format: Format, number: Exact<'a>) -> Term<'a> {
        let rounded = format.round(number);
        let infinity = format.signed(rounded.like(format.infinity()), self.is_negative);
        (rounded.unless(self.is_infinite, infinity)).unless(self.is_nan, format.nan())
    }

    fn of(x: Term<'a>) -> Self {
        Self {
            is_nan: is_nan(x),
            is_infinite: is_infinite(x),
            is_negative: x.is_negative(),
        }
    }

    fn of_product(x: Term<'a>, y: Term<'a>) -> Self {
        let is_infinite = is_infinite(x) | is_infinite(y);
        Self {
            is_nan: is_nan(x) | is_nan(y) | is_infinite & (is_zero(x) | is_zero(y)),
            is_infinite,
            is_negative: (x ^ y).is_negative(),
        }
    }

    fn plus(self, other: Self) -> Self {
        let cancel = self.is_infinite & other.is_infinite & (self.is_negative ^ other.is_negative);
        Self {
            is_nan: self.is_nan | other.is_nan | cancel,
            is_infinite: self.is_infinite | other.is_infinite,
            is_negative: (self.is_negative).only_if(self.is_infinite, other.is_negative),
        }
    }
}

pub fn convert(x: Term, to: Format) -> Term {
    Exceptions::of(x).or_rounded(to, Exact::of(x))
}

pub fn add<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a> {
    let format = Format::of(x);
    let room = format.bits - format.fraction_bits - 3;
    let [left, right] = [x, y].map(|bits| Exact::of(bits).raised(format.word(), room));
    (Exceptions::of(x).plus(Exceptions::of(y))).or_rounded(format, sum(left, right))
}

pub fn multiply<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a> {
    Exceptions::of_product(x, y).or_rounded(Format::of(x), product(x, y))
}

pub fn multiply_and_add<'a>(x: Term<'a>, y: Term<'a>, z: Term<'a>) -> Term<'a> {
    let (format, product) = (Format::of(x), product(x, y));
    let (wide, top) = (product.digits.ty(), 2 * format.bits - 4);
    let product = product.raised(wide, top - 2 * format.fraction_bits);
    let addend = Exact::of(z).raised(wide, top - format.fraction_bits);
    (Exceptions::of_product(x, y).plus(Exceptions::of(z))).or_rounded(format, sum(product, addend))
}

/// Its digits take two words.
fn product<'a>(x: Term<'a>, y: Term<'a>) -> Exact<'a> {
    let wide = Type::int(2 * x.bits() as u32);
    let (x, y) = (Exact::of(x), Exact::of(y));
    Exact {
        is_negative: x.is_negative ^ y.is_negative,
        digits: x.digits.unsigned(wide) * y.digits.unsigned(wide),
        exponent: x.exponent + y.exponent,
    }
}

/// The leading digits lie within one place of each other, under two spare bits, and the last three
/// bits are zero. So digits are lost only where little can cancel.
fn sum<'a>(x: Exact<'a>, y: Exact<'a>) -> Exact<'a> {
    let is_x_higher = x.exponent.compare(IntPredicate::Sgt, y.exponent);
    let exponent = x.exponent.only_if(is_x_higher, y.exponent);
    let [left, right] = [x, y].map(|number| {
        let digits = shift_out(number.digits, exponent - number.exponent);
        digits.unless(number.is_negative, digits.negated())
    });
    let total = left + right;
    Exact {
        is_negative: total.is_negative() | x.is_negative & y.is_negative,
        digits: total.unless(total.is_negative(), total.negated()),
        exponent,
    }
}

/// A signed integer, divided by two to the `scale`. Its size is within a few times that.
fn as_float(number: Term, scale: u64) -> Term {
    let dropped = scale.saturating_sub(26);
    let high = number.binary(Opcode::AShr, dropped).unsigned(Type::i32());
    high.cast(Opcode::SIToFP, Type::float()) * power(dropped as i32 - scale as i32)
}

fn nearest_integer(estimate: Term, word: Type) -> Term {
    let whole = estimate.intrinsic("llvm.rint", &[]);
    whole.cast(Opcode::FPToSI, Type::i32()).signed(word)
}

fn power(exponent: i32) -> f64 {
    2_f64.powi(exponent)
}

/// Digits that are less than one off, rounded down and marked if they are inexact.
fn settled<'a>(digits: Term<'a>, remainder: Term<'a>) -> Term<'a> {
    let one_if = |truth: Term<'a>| truth.unsigned(digits.ty());
    (digits - one_if(remainder.is_negative())) | one_if(remainder.ne(0))
}

pub fn divide<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a> {
    let (format, top, bottom) = (Format::of(x), Exact::of(x), Exact::of(y));
    // With this, a division by zero converts no infinite estimate to an integer.
    let divisor = bottom.digits | format.unit();
    let real = as_float(divisor, format.fraction_bits);
    let reciprocal = real.like(1.0).binary(Opcode::FDiv, real);
    let steps = (format.fraction_bits + 3).div_ceil(STEP_BITS);
    let (mut quotient, mut remainder) = (x.like(0), top.digits);
    for _ in 0..steps {
        let ratio = as_float(remainder, format.fraction_bits) * reciprocal;
        let digit = nearest_integer(ratio * power(STEP_BITS as i32), format.word());
        quotient = (quotient << STEP_BITS) + digit;
        remainder = (remainder << STEP_BITS) - digit * divisor;
    }
    let number = Exact {
        is_negative: (x ^ y).is_negative(),
        digits: settled(quotient, remainder).unless(is_infinite(y), 0),
        exponent: top.exponent - bottom.exponent - steps * STEP_BITS,
    };
    let exceptions = Exceptions {
        is_nan: is_nan(x) | is_nan(y) | is_zero(x) & is_zero(y) | is_infinite(x) & is_infinite(y),
        is_infinite: is_infinite(x) | is_zero(y),
        is_negative: number.is_negative,
    };
    exceptions.or_rounded(format, number)
}

pub fn root(x: Term) -> Term {
    let (format, square) = (Format::of(x), Exact::of(x));
    let (fraction_bits, word) = (format.fraction_bits, format.word());
    // The digits are taken to lie between one and four, with an even exponent.
    let exponent = square.exponent + fraction_bits;
    let digits = (square.digits | format.unit()) << (exponent & 1).unsigned(word);
    let first = as_float(digits, fraction_bits).intrinsic("llvm.sqrt", &[]);
    let slope = first.like(0.5).binary(Opcode::FDiv, first);
    let (mut places, wanted) = (FIRST_ROOT_BITS, fraction_bits + 3);
    let mut root = nearest_integer(first * power(places as i32), word);
    let remainder = |root, places: u64| {
        let scaled = match (2 * places).checked_sub(fraction_bits) {
            Some(up) => digits << up,
            None => digits >> (fraction_bits - 2 * places),
        };
        scaled - digits.like(root) * root
    };
    while places < wanted {
        let more = STEP_BITS.min(wanted - places);
        let error = as_float(remainder(root, places), places) * slope;
        root = (root << more) + nearest_integer(error * power(more as i32), word);
        places += more;
    }
    let number = Exact {
        is_negative: x.is_negative(),
        digits: settled(root, remainder(root, places)).unless(is_zero(x), 0),
        exponent: exponent.binary(Opcode::AShr, 1) - places,
    };
    let exceptions = Exceptions {
        is_nan: is_nan(x) | x.above(format.sign()),
        ..Exceptions::of(x)
    };
    exceptions.or_rounded(format, number)
}
