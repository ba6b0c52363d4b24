//! Expands LLVM's intrinsics into plain arithmetic of any width, except the few that OpenCL has
//! with the same meaning, and fits integer division to the driver.

use super::replace_pair;
use crate::emit::{Emit, Term, scalar_bits};
use crate::pipeline::State;
use crate::unsupported;
use crate::{builtin, indices};
use hipparcos_ir::{Result, order_zeros};
use hipparcos_job::spirv::Quirk;
use hipparcos_llvm::{FloatPredicate, IntPredicate, Module, Opcode, Type, Value};
use rspirv::spirv::OpenclStd100Op;

/// The writer turns these into OpenCL's functions.
pub const KEPT: [&str; 11] = [
    "fma", "sqrt", "fabs", "copysign", "floor", "ceil", "trunc", "rint", "round", "minnum",
    "maxnum",
];

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let mut all = module.instructions();
    // These are erased with the intrinsic whose pair they take apart.
    all.retain(|at| !at.is(Opcode::ExtractValue));
    for old in all {
        match old.opcode().expect("an instruction") {
            Opcode::Call => {
                if let Some(name) = old.called_intrinsic() {
                    expand(old, name.trim_start_matches("llvm."))?;
                }
            }
            opcode if opcode.is_integer_division() => divide(
                old,
                opcode,
                state.works_around(Quirk::DividesInInactiveLanes),
            ),
            Opcode::FRem => {
                let emit = Emit::before(old);
                let [x, y] = [0, 1].map(|index| widened(emit.term(old.operand(index))));
                old.replace(
                    builtin::opencl(OpenclStd100Op::fmod, x, &[y.value])
                        .cast(Opcode::FPTrunc, old.ty())
                        .value,
                );
            }
            _ => {}
        }
    }
    order_zeros(module);
    Ok(())
}

fn expand(old: Value, name: &str) -> Result<()> {
    if KEPT.contains(&name) {
        return Ok(());
    }
    let emit = Emit::before(old);
    let arguments: Vec<_> = old
        .arguments()
        .into_iter()
        .map(|value| emit.term(value))
        .collect();
    if let Some(operation) = name.strip_suffix(".with.overflow") {
        let pair = with_overflow(operation, arguments[0], arguments[1]);
        replace_pair(old, pair.map(|term| term.value));
        return Ok(());
    }
    let new = match arguments.first() {
        Some(first) if first.ty().is_float() => float(name, &arguments, old.ty()),
        Some(first) if first.ty().is_int() => integer(name, &arguments, old.ty()),
        _ => None,
    };
    let refuse = || unsupported(old, &format!("the intrinsic llvm.{name}"));
    old.replace(new.ok_or_else(refuse)?.value);
    Ok(())
}

fn integer<'a>(name: &str, arguments: &[Term<'a>], result: Type) -> Option<Term<'a>> {
    let (x, y) = (arguments[0], *arguments.get(1).unwrap_or(&arguments[0]));
    let keep_if = |predicate| x.only_if(x.compare(predicate, y), y);
    let order = |less, greater| {
        x.compare(greater, y).unsigned(result) - x.compare(less, y).unsigned(result)
    };
    Some(match name {
        "smin" => keep_if(IntPredicate::Slt),
        "smax" => keep_if(IntPredicate::Sgt),
        "umin" => keep_if(IntPredicate::Ult),
        "umax" => keep_if(IntPredicate::Ugt),
        "scmp" => order(IntPredicate::Slt, IntPredicate::Sgt),
        "ucmp" => order(IntPredicate::Ult, IntPredicate::Ugt),
        "abs" => magnitude(x),
        "ctpop" => count_ones(x),
        "ctlz" => leading_zeros(x),
        "cttz" => trailing_zeros(x),
        "bswap" => reverse(x, 8),
        "bitreverse" => reverse(x, 1),
        "fshl" | "fshr" => funnel(name == "fshl", x, y, arguments[2]),
        "uadd.sat" => (x + y).unless((!x).below(y), Value::ones(x.ty())),
        "usub.sat" => (x - y).unless(x.below(y), 0),
        "sadd.sat" | "ssub.sat" => {
            let [wrapped, overflows] = with_overflow(&name[..4], x, y);
            let lowest = lowest(x);
            wrapped.unless(overflows, lowest.only_if(x.is_negative(), !lowest))
        }
        "expect" | "expect.with.probability" => x,
        "is.constant" => x.emit.truth(false),
        _ => return None,
    })
}

/// The most negative number of the type of `like`.
fn lowest(like: Term) -> Term {
    like.like(1) << (like.bits() - 1)
}

fn magnitude(x: Term) -> Term {
    x.unless(x.is_negative(), x.negated())
}

fn with_overflow<'a>(operation: &str, x: Term<'a>, y: Term<'a>) -> [Term<'a>; 2] {
    let double = Type::int(2 * x.bits() as u32);
    let wrapped = match &operation[1..] {
        "add" => x + y,
        "sub" => x - y,
        _ => x * y,
    };
    let overflows = match operation {
        "uadd" => wrapped.below(x),
        "usub" => x.below(y),
        "sadd" => ((wrapped ^ x) & (wrapped ^ y)).is_negative(),
        "ssub" => ((wrapped ^ x) & (x ^ y)).is_negative(),
        "umul" => (x.unsigned(double) * y.unsigned(double)).ne(wrapped.unsigned(double)),
        _ => (x.signed(double) * y.signed(double)).ne(wrapped.signed(double)),
    };
    [wrapped, overflows]
}

/// The low 64 bits of a wider integer, and the rest.
fn low_and_high(x: Term) -> (Term, Term) {
    (
        x.unsigned(Type::i64()),
        (x >> 64).unsigned(Type::int(x.bits() as u32 - 64)),
    )
}

/// An integer of up to 64 bits, extended to 32 or 64.
fn in_word(x: Term) -> Term {
    x.unsigned(Type::int(x.bits().next_multiple_of(32) as u32))
}

fn count_ones(x: Term) -> Term {
    if x.bits() <= 64 {
        return in_word(x).intrinsic("llvm.ctpop", &[]).unsigned(x.ty());
    }
    let (low, high) = low_and_high(x);
    count_ones(low).unsigned(x.ty()) + count_ones(high).unsigned(x.ty())
}

/// NVIDIA's Vulkan driver miscounts those of a narrow zero, so that gets a bit above its own.
fn trailing_zeros(x: Term) -> Term {
    let word = if x.bits() < 32 {
        in_word(x) | 1 << x.bits()
    } else {
        x
    };
    count_ones(!word & (word - 1)).unsigned(x.ty())
}

fn leading_zeros(x: Term) -> Term {
    if x.bits() <= 64 {
        let word = in_word(x);
        let count = word.intrinsic("llvm.ctlz", &[Value::bool(false)]);
        return (count - (word.bits() - x.bits())).unsigned(x.ty());
    }
    let (low, high) = low_and_high(x);
    let in_low = leading_zeros(low).unsigned(x.ty()) + high.bits();
    in_low.only_if(high.eq(0), leading_zeros(high).unsigned(x.ty()))
}

/// Reverses the order of the groups of `unit` bits, by swapping ever wider neighbours.
fn reverse(x: Term, unit: u64) -> Term {
    let bits = x.bits().next_power_of_two().max(32);
    let mut all = x.unsigned(Type::int(bits as u32));
    let mut width = bits / 2;
    let mut low_halves = all.like(Value::ones(all.ty())) >> width;
    while width >= unit {
        all = (all >> width) & low_halves | (all & low_halves) << width;
        width /= 2;
        low_halves = low_halves ^ low_halves << width;
    }
    (all >> (bits - x.bits())).unsigned(x.ty())
}

fn funnel<'a>(left: bool, high: Term<'a>, low: Term<'a>, amount: Term<'a>) -> Term<'a> {
    let bits = high.bits();
    let amount = match bits.is_power_of_two() {
        true => amount & (bits - 1),
        false => (amount.unsigned(Type::i64()).binary(Opcode::URem, bits)).unsigned(high.ty()),
    };
    let rest = high.like(bits - 1) - amount;
    match left {
        true => high << amount | low >> 1 >> rest,
        false => high << 1 << rest | low >> amount,
    }
}

/// A `half` as a `float`; any other number as it is.
fn widened(x: Term) -> Term {
    match x.ty() == Type::half() {
        true => x.cast(Opcode::FPExt, Type::float()),
        false => x,
    }
}

fn float<'a>(name: &str, arguments: &[Term<'a>], result: Type) -> Option<Term<'a>> {
    let (x, y) = (arguments[0], *arguments.get(1).unwrap_or(&arguments[0]));
    Some(match name {
        "roundeven" | "nearbyint" => x.intrinsic("llvm.rint", &[]),
        "fmuladd" => x.intrinsic("llvm.fma", &[y.value, arguments[2].value]),
        "canonicalize" | "arithmetic.fence" => x,
        "fptosi.sat" => saturate(widened(x), result, true),
        "fptoui.sat" => saturate(widened(x), result, false),
        "is.fpclass" => is_class(x, y.value.as_u64()?),
        "minimum" | "maximum" => {
            let number = x.intrinsic(&format!("llvm.{}num", &name[..3]), &[y.value]);
            number.unless(x.is_nan() | y.is_nan(), x + y)
        }
        "minimumnum" => x.intrinsic("llvm.minnum", &[y.value]),
        "maximumnum" => x.intrinsic("llvm.maxnum", &[y.value]),
        "is.constant" => x.emit.truth(false),
        _ => return None,
    })
}

fn saturate(x: Term, to: Type, signed: bool) -> Term {
    let bits = scalar_bits(to) as i32;
    if !signed {
        let too_large = x.compare_float(FloatPredicate::Oge, 2_f64.powi(bits));
        let positive = x.compare_float(FloatPredicate::Ogt, 0.0);
        return x
            .cast(Opcode::FPToUI, to)
            .only_if(positive, 0)
            .unless(too_large, Value::ones(to));
    }
    let (limit, plain) = (2_f64.powi(bits - 1), x.cast(Opcode::FPToSI, to));
    plain
        .unless(x.compare_float(FloatPredicate::Oge, limit), !lowest(plain))
        .unless(x.compare_float(FloatPredicate::Ole, -limit), lowest(plain))
        .unless(x.is_nan(), 0)
}

/// `classes` has a bit each for signalling NaN and quiet NaN, then for negative infinity, normal,
/// subnormal and zero, then for the positive ones in the opposite order.
fn is_class(x: Term, classes: u64) -> Term {
    let width = scalar_bits(x.ty());
    let fraction = match width {
        16 => 10,
        32 => 23,
        _ => 52,
    };
    let (sign, normal) = (1_u64 << (width - 1), 1_u64 << fraction);
    let (infinity, bits) = (sign - normal, x.reinterpret(Type::int(width)));
    let starts = [
        0,
        1,
        normal,
        infinity,
        infinity + 1,
        infinity + normal / 2,
        sign,
    ];
    let mut found = x.emit.truth(false);
    for class in (0..10).filter(|class| classes >> class & 1 == 1) {
        let (value, range) = match class {
            0 | 1 => (bits & (sign - 1), class + 4),
            2..=5 => (bits ^ sign, 5 - class),
            _ => (bits, class - 6),
        };
        found = found | (value - starts[range]).below(starts[range + 1] - starts[range]);
    }
    found
}

/// The portable module guards against the divisors on which a processor traps.
fn divide(old: Value, opcode: Opcode, hides_divisor: bool) {
    let emit = Emit::before(old);
    let (x, y) = (emit.term(old.operand(0)), emit.term(old.operand(1)));
    let signed = matches!(opcode, Opcode::SDiv | Opcode::SRem);
    if x.bits() > 64 {
        let (top, bottom) = if signed {
            (magnitude(x), magnitude(y))
        } else {
            (x, y)
        };
        let (quotient, remainder) = long_division(top, bottom);
        let result = match opcode {
            Opcode::UDiv => quotient,
            Opcode::URem => remainder,
            Opcode::SDiv => quotient.unless((x ^ y).is_negative(), quotient.negated()),
            _ => remainder.unless(x.is_negative(), remainder.negated()),
        };
        old.replace(result.value);
    } else if hides_divisor && x.bits() <= 16 && !y.value.is_constant() {
        old.replace(narrow_division(opcode, x, y).value);
    } else if hides_divisor
        && y.value
            .as_i64()
            .is_none_or(|known| known == 0 || known == -1)
    {
        // Intel's CPU driver drops a guard that it proves needless, and then divides by whatever
        // its inactive lanes hold.
        let y = y ^ indices::hidden_zero(&emit).unsigned(y.ty()).negated();
        let traps = match signed {
            true => y.eq(0) | x.eq(lowest(x)) & y.eq(Value::ones(y.ty())),
            false => y.eq(0),
        };
        old.replace(x.binary(opcode, y.unless(traps, 1)).value);
    }
}

/// Intel's CPU driver divides narrow integers in inactive lanes too, whose divisor may be zero
/// whatever guards it. Floats do not trap, and half a unit more keeps an inexact quotient right.
fn narrow_division<'a>(opcode: Opcode, x: Term<'a>, y: Term<'a>) -> Term<'a> {
    let [top, bottom] = [x, y].map(|term| match opcode {
        Opcode::SDiv | Opcode::SRem => term.signed(Type::i32()),
        _ => term.unsigned(Type::i32()),
    });
    let real = |term: Term<'a>| term.cast(Opcode::SIToFP, Type::float());
    let half = real(top).like(0.5).unless(top.is_negative(), -0.5);
    let ratio = real(top)
        .binary(Opcode::FAdd, half)
        .binary(Opcode::FDiv, real(bottom.unless(bottom.eq(0), 1)));
    let quotient = ratio.cast(Opcode::FPToSI, Type::i32());
    match opcode {
        Opcode::UDiv | Opcode::SDiv => quotient.unsigned(x.ty()),
        _ => (top - quotient * bottom).unsigned(x.ty()),
    }
}

fn long_division<'a>(x: Term<'a>, y: Term<'a>) -> (Term<'a>, Term<'a>) {
    let emit = x.emit;
    let (quotient, remainder) = (emit.variable(x), emit.variable(x.like(0)));
    emit.count(emit.number(Type::i32(), x.bits()), |_| {
        let (bits, before) = (emit.get(quotient), emit.get(remainder));
        let shifted = before << 1 | bits >> (x.bits() - 1);
        let fits = before.is_negative() | !shifted.below(y);
        emit.set(remainder, shifted.unless(fits, shifted - y));
        emit.set(quotient, bits << 1 | fits.unsigned(x.ty()));
    });
    (emit.get(quotient), emit.get(remainder))
}
