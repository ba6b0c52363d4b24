//! Keeps each `double` as 64 bits, for a device that has none.

use super::format::{Exact, Format, is_nan, magnitude};
use super::{Routine, arithmetic};
use crate::emit::{Emit, Term};
use crate::legalise::parts::{self, Parts, Rules};
use crate::unsupported;
use hipparcos_ir::Result;
use hipparcos_llvm::{
    Builder, FloatPredicate, IntPredicate, Module, Opcode, Type, Value, ValueKind,
};

const DOUBLE: Format = Format::DOUBLE;

/// Only the kernel has such parameters. The pass `entry` makes them integers.
pub fn emulate(module: &Module) -> Result<()> {
    for function in module.defined_functions() {
        for parameter in function.parameters() {
            if parameter.ty() == Type::double() && parameter.is_used() {
                read_as_integer(parameter);
            }
        }
        parts::split(function, &Doubles(module))?;
    }
    Ok(())
}

fn read_as_integer(parameter: Value) {
    let (users, builder) = (
        parameter.users(),
        Builder::at_start(parameter.function().entry()),
    );
    let again = builder.bitcast(builder.bitcast(parameter, Type::i64()), Type::double());
    for user in users {
        user.replace_operand(parameter, again);
    }
}

struct Doubles<'a>(&'a Module);

impl Rules for Doubles<'_> {
    fn part_types(&self, ty: Type) -> Option<Vec<Type>> {
        (ty == Type::double()).then(|| vec![Type::i64()])
    }

    fn constant(&self, constant: Value) -> Vec<Value> {
        vec![Builder::detached().bitcast(constant, Type::i64())]
    }

    fn rewrite(&self, emit: &Emit, old: Value, parts: &Parts<Self>) -> Result<Option<Vec<Value>>> {
        let bits = |index| emit.term(parts.of(old.operand(index))[0]);
        let call = |routine: Routine, operands: &[Term]| routine.call(self.0, emit, operands);
        let new = match old.opcode().expect("an instruction") {
            Opcode::Load => {
                let new = emit.load_aligned(Type::i64(), old.operand(0), old.alignment());
                new.set_volatile(old.is_volatile());
                new.set_metadata("invariant.load", old.metadata("invariant.load"));
                emit.term(new)
            }
            Opcode::Store => {
                old.set_operand(0, bits(0).value);
                return Ok(None);
            }
            Opcode::BitCast => {
                let source = old.operand(0);
                if source.kind() == ValueKind::Argument && source.ty() == Type::double() {
                    return Ok(None);
                }
                bits(0)
            }
            Opcode::FNeg => bits(0) ^ DOUBLE.sign(),
            Opcode::FAdd => call(Routine::Add, &[bits(0), bits(1)]),
            Opcode::FSub => call(Routine::Add, &[bits(0), bits(1) ^ DOUBLE.sign()]),
            Opcode::FMul => call(Routine::Multiply, &[bits(0), bits(1)]),
            Opcode::FDiv => call(Routine::Divide, &[bits(0), bits(1)]),
            Opcode::FCmp => compare(old.float_predicate(), bits(0), bits(1)),
            Opcode::FPExt => arithmetic::convert(bits(0).reinterpret(Type::i32()), DOUBLE),
            Opcode::FPTrunc => arithmetic::convert(bits(0), Format::FLOAT).reinterpret(old.ty()),
            Opcode::SIToFP if bits(0).bits() <= 64 => from_integer(bits(0), true),
            Opcode::UIToFP if bits(0).bits() <= 64 => from_integer(bits(0), false),
            Opcode::FPToSI | Opcode::FPToUI if old.ty().int_bits() <= Some(64) => {
                to_integer(bits(0)).unsigned(old.ty())
            }
            _ => match old.called_intrinsic().as_deref() {
                Some("llvm.fma") => call(Routine::MultiplyAndAdd, &[bits(0), bits(1), bits(2)]),
                Some("llvm.sqrt") => call(Routine::Root, &[bits(0)]),
                Some("llvm.fabs") => magnitude(bits(0)),
                Some("llvm.copysign") => magnitude(bits(0)) | bits(1) & DOUBLE.sign(),
                Some("llvm.minnum") => first_if(FloatPredicate::Olt, bits(0), bits(1)),
                Some("llvm.maxnum") => first_if(FloatPredicate::Ogt, bits(0), bits(1)),
                Some(name) => whole_number(name, bits(0)),
                None => return Err(unsupported(old, "this operation on emulated doubles")),
            },
        };
        Ok(Some(vec![new.value]))
    }
}

fn compare<'a>(predicate: FloatPredicate, x: Term<'a>, y: Term<'a>) -> Term<'a> {
    use FloatPredicate::*;
    let rank = |bits: Term<'a>| bits.unless(bits.is_negative(), magnitude(bits).negated());
    let ranks = |predicate| rank(x).compare(predicate, rank(y));
    let if_ordered = match predicate {
        Oeq | Ueq => ranks(IntPredicate::Eq),
        One | Une => ranks(IntPredicate::Ne),
        Olt | Ult => ranks(IntPredicate::Slt),
        Ole | Ule => ranks(IntPredicate::Sle),
        Ogt | Ugt => ranks(IntPredicate::Sgt),
        Oge | Uge => ranks(IntPredicate::Sge),
        _ => x.emit.truth(matches!(predicate, Ord | True)),
    };
    let is_unordered = is_nan(x) | is_nan(y);
    match predicate {
        Ueq | Une | Ult | Ule | Ugt | Uge | Uno | True => if_ordered | is_unordered,
        _ => if_ordered & !is_unordered,
    }
}

fn first_if<'a>(predicate: FloatPredicate, x: Term<'a>, y: Term<'a>) -> Term<'a> {
    x.only_if(compare(predicate, x, y) | is_nan(y), y)
}

fn from_integer(integer: Term, is_signed: bool) -> Term {
    let emit = integer.emit;
    let wide = emit.term(emit.resize(integer.value, Type::i64(), is_signed));
    let is_negative = wide.is_negative() & emit.truth(is_signed);
    DOUBLE.round(Exact {
        is_negative,
        digits: wide.unless(is_negative, wide.negated()),
        exponent: emit.number(Type::i32(), 0),
    })
}

/// Any value serves for a number that does not fit.
fn to_integer(bits: Term) -> Term {
    let number = Exact::of(bits);
    let places = number.exponent.signed(Type::i64());
    let whole = (number.digits >> (places.negated() & 63)).only_if(places.negated().below(64), 0);
    let whole = whole.only_if(places.is_negative(), number.digits << (places & 63));
    whole.unless(number.is_negative, whole.negated())
}

/// The intrinsics `floor`, `ceil`, `trunc`, `rint` and `round`.
pub fn whole_number<'a>(name: &str, bits: Term<'a>) -> Term<'a> {
    let (size, [half, one]) = (magnitude(bits), [0.5_f64, 1.0].map(f64::to_bits));
    let places = bits.like(DOUBLE.bias() + DOUBLE.fraction_bits) - (size >> DOUBLE.fraction_bits);
    let fraction = (bits.like(1) << (places & 63)) - 1;
    let outwards = |truth: Term<'a>| (fraction.only_if(truth, 0), truth & size.ne(0));
    let (increase, becomes_one) = match name {
        "llvm.floor" => outwards(bits.is_negative()),
        "llvm.ceil" => outwards(!bits.is_negative()),
        "llvm.trunc" => outwards(bits.emit.truth(false)),
        "llvm.round" => ((fraction >> 1) + 1, !size.below(half)),
        _ => (
            (fraction >> 1) + (size >> (places & 63) & 1),
            size.above(half),
        ),
    };
    let small = bits.like(one).only_if(becomes_one, 0);
    let rounded = ((size + increase) & !fraction).unless(size.below(one), small);
    (rounded | bits & DOUBLE.sign()).only_if(places.compare(IntPredicate::Sgt, 0), bits)
}
