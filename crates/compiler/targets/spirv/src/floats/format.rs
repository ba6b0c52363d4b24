//! Takes a floating-point number's bits apart, and rounds an exact number to such bits.

use crate::emit::Term;
use hipparcos_llvm::{IntPredicate, Type, Value};

/// A `float` or a `double`, held in an integer of its size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Format {
    pub bits: u64,
    pub fraction_bits: u64,
}

/// `digits` times two to the `exponent`. The lowest bit of `digits` may stand for all that was cut
/// off below it, where two more bits than the format has are kept.
#[derive(Clone, Copy)]
pub struct Exact<'a> {
    pub is_negative: Term<'a>,
    pub digits: Term<'a>,
    pub exponent: Term<'a>,
}

/// Zero's exponent, which is below that of every product.
const ZERO_EXPONENT: u64 = -100_000_i64 as u64;

impl Format {
    pub const FLOAT: Self = Self {
        bits: 32,
        fraction_bits: 23,
    };
    pub const DOUBLE: Self = Self {
        bits: 64,
        fraction_bits: 52,
    };

    pub fn of(bits: Term) -> Self {
        match bits.bits() {
            32 => Self::FLOAT,
            _ => Self::DOUBLE,
        }
    }

    pub fn word(self) -> Type {
        Type::int(self.bits as u32)
    }

    pub fn sign(self) -> u64 {
        1 << (self.bits - 1)
    }

    /// The bits of the least normal number.
    pub fn unit(self) -> u64 {
        1 << self.fraction_bits
    }

    pub fn infinity(self) -> u64 {
        self.sign() - self.unit()
    }

    pub fn nan(self) -> u64 {
        self.infinity() + self.unit() / 2
    }

    pub fn bias(self) -> u64 {
        self.infinity() >> self.fraction_bits >> 1
    }

    /// Rounds to nearest, with ties to even.
    pub fn round(self, number: Exact) -> Term {
        let Exact {
            digits, exponent, ..
        } = number.in_word(self.word());
        let field = exponent + (self.bits - 1 + self.bias());
        let is_subnormal = field.compare(IntPredicate::Slt, 1);
        let lost = (field.like(1) - field).only_if(is_subnormal, 0);
        // Two bits are left below the result's last: its half, and whether anything is below that.
        let cut = shift_out(digits, lost + (self.bits - self.fraction_bits - 3));
        let rounded = (cut + 1 + (cut >> 2 & 1)) >> 2;
        // The leading digit adds one to the field, and so does a carry out of it.
        let start = (field - 1).unless(is_subnormal, 0).unsigned(self.word());
        let overflows = field.compare(IntPredicate::Sgt, 2 * self.bias());
        let magnitude =
            ((start << self.fraction_bits) + rounded).unless(overflows, self.infinity());
        self.signed(magnitude.unless(digits.eq(0), 0), number.is_negative)
    }

    pub fn signed<'a>(self, magnitude: Term<'a>, is_negative: Term<'a>) -> Term<'a> {
        magnitude | magnitude.like(self.sign()).only_if(is_negative, 0)
    }
}

pub fn magnitude(bits: Term) -> Term {
    bits & (Format::of(bits).sign() - 1)
}

pub fn is_zero(bits: Term) -> Term {
    magnitude(bits).eq(0)
}

pub fn is_infinite(bits: Term) -> Term {
    magnitude(bits).eq(Format::of(bits).infinity())
}

pub fn is_nan(bits: Term) -> Term {
    magnitude(bits).above(Format::of(bits).infinity())
}

impl<'a> Exact<'a> {
    /// The leading digit of any finite number but zero is where a normal number's is.
    pub fn of(bits: Term<'a>) -> Self {
        let format = Format::of(bits);
        let field = (magnitude(bits) >> format.fraction_bits).unsigned(Type::i32());
        let fraction = bits & (format.unit() - 1);
        let digits = fraction.only_if(field.eq(0), fraction | format.unit());
        let lacking = leading_zeros(digits) - (format.bits - 1 - format.fraction_bits);
        let exponent =
            field.unless(field.eq(0), 1) - lacking - (format.bias() + format.fraction_bits);
        Self {
            is_negative: bits.is_negative(),
            digits: digits << lacking.unsigned(format.word()),
            exponent: exponent.unless(digits.eq(0), ZERO_EXPONENT),
        }
    }

    /// The same number, with its digits this far up in an integer of this type.
    pub fn raised(self, ty: Type, places: u64) -> Self {
        Self {
            digits: self.digits.unsigned(ty) << places,
            exponent: self.exponent - places,
            ..self
        }
    }

    /// With its leading digit at the top of this word.
    fn in_word(self, word: Type) -> Self {
        let bits = u64::from(word.int_bits().expect("an integer"));
        let own = self.digits.bits().max(bits);
        let digits = self.digits.unsigned(Type::int(own as u32));
        let places = leading_zeros(digits) & (own - 1);
        let raised = digits << places.unsigned(digits.ty());
        Self {
            digits: shift_out(raised, places.like(own - bits)).unsigned(word),
            exponent: self.exponent - places + (own - bits),
            ..self
        }
    }
}

/// Shifts right by any count, and sets the lowest bit if a one is lost.
pub fn shift_out<'a>(digits: Term<'a>, count: Term<'a>) -> Term<'a> {
    let most = digits.bits() - 1;
    let count = count.only_if(count.below(most), most).unsigned(digits.ty());
    let kept = digits >> count;
    kept | (kept << count).ne(digits).unsigned(digits.ty())
}

fn leading_zeros(digits: Term) -> Term {
    if digits.bits() <= 64 {
        let count = digits.intrinsic("llvm.ctlz", &[Value::bool(false)]);
        return count.unsigned(Type::i32());
    }
    let [low, high] = [digits, digits >> 64].map(|half| half.unsigned(Type::i64()));
    (leading_zeros(low) + 64).only_if(high.eq(0), leading_zeros(high))
}
