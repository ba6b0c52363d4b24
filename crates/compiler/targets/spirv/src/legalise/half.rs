//! Keeps each `half` as 16 bits, and computes in `float` all that the device cannot do in fp16. A
//! `float` has so many more digits that rounding twice gives the right sum, product, quotient and root.

use super::parts::{self, Parts, Rules};
use crate::emit::{Emit, Term, scalar_bits};
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_job::spirv::Ability;
use hipparcos_llvm::{Builder, FloatPredicate, Module, Opcode, Type, Value};

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let is_native = state.target.has(Ability::Halves);
    for function in module.defined_functions() {
        parts::split(function, &Half { is_native })?;
    }
    Ok(())
}

struct Half {
    is_native: bool,
}

const SIGN: u64 = 0x8000;
/// The difference of the two formats' exponent biases, in a `float`'s exponent field.
const BIAS: u64 = (127 - 15) << 23;

impl Rules for Half {
    fn part_types(&self, ty: Type) -> Option<Vec<Type>> {
        (ty == Type::half()).then(|| vec![Type::i16()])
    }

    fn constant(&self, constant: Value) -> Vec<Value> {
        vec![Builder::detached().bitcast(constant, Type::i16())]
    }

    fn rewrite(&self, emit: &Emit, old: Value, parts: &Parts<Self>) -> Result<Option<Vec<Value>>> {
        let bits = |index| emit.term(parts.of(old.operand(index))[0]);
        let half = |index| bits(index).reinterpret(Type::half());
        let number = |index| match self.is_native {
            true => half(index).cast(Opcode::FPExt, Type::float()),
            false => widen(bits(index)),
        };
        let narrow = |float| self.narrow(float);
        let is_fused = old.called_intrinsic().as_deref() == Some("llvm.fma");
        let new = match old.opcode().expect("an instruction") {
            opcode @ (Opcode::FAdd | Opcode::FSub | Opcode::FMul) if self.is_native => {
                half(0).binary(opcode, half(1)).reinterpret(Type::i16())
            }
            Opcode::Call if self.is_native && is_fused => {
                let sum = half(0).intrinsic("llvm.fma", &[half(1).value, half(2).value]);
                sum.reinterpret(Type::i16())
            }
            Opcode::FCmp if self.is_native => half(0).compare_float(old.float_predicate(), half(1)),
            Opcode::Load => {
                let new = emit.load_aligned(Type::i16(), old.operand(0), old.alignment());
                new.set_volatile(old.is_volatile());
                emit.term(new)
            }
            Opcode::Store => {
                old.set_operand(0, bits(0).value);
                return Ok(None);
            }
            Opcode::BitCast => bits(0),
            Opcode::FNeg => bits(0) ^ SIGN,
            Opcode::FCmp => number(0).compare_float(old.float_predicate(), number(1)),
            Opcode::FPTrunc => narrow(to_float(emit.term(old.operand(0)))),
            opcode @ (Opcode::SIToFP | Opcode::UIToFP) => {
                narrow(emit.term(old.operand(0)).cast(opcode, Type::float()))
            }
            opcode if opcode.is_cast() => number(0).cast(opcode, old.ty()),
            Opcode::Call => match old.called_intrinsic().expect("an intrinsic").as_str() {
                "llvm.fabs" => bits(0) & (SIGN - 1),
                "llvm.copysign" => bits(0) & (SIGN - 1) | bits(1) & SIGN,
                "llvm.fma" => narrow(add_to_odd(number(0) * number(1), number(2))),
                name => {
                    let others = (1..old.arguments().len()).map(|index| number(index).value);
                    narrow(number(0).intrinsic(name, &others.collect::<Vec<_>>()))
                }
            },
            opcode => narrow(number(0).binary(opcode, number(1))),
        };
        Ok(Some(vec![new.value]))
    }
}

impl Half {
    fn narrow<'a>(&self, float: Term<'a>) -> Term<'a> {
        match self.is_native {
            true => (float.cast(Opcode::FPTrunc, Type::half())).reinterpret(Type::i16()),
            false => narrow(float),
        }
    }
}

/// No step makes or reads a subnormal `float`, which a device may flush to zero.
fn widen(half: Term) -> Term {
    let bits = half.unsigned(Type::i32());
    let magnitude = bits & (SIGN - 1);
    let subnormal = magnitude.cast(Opcode::SIToFP, Type::float()) * 2_f64.powi(-24);
    let normal = (magnitude << 13) + BIAS;
    let unsigned = normal
        .only_if(magnitude.below(0x7c00), normal + BIAS)
        .unless(magnitude.below(0x400), subnormal.reinterpret(Type::i32()));
    (unsigned | (bits & SIGN) << 16).reinterpret(Type::float())
}

/// Rounds to nearest, with ties to even.
fn narrow(float: Term) -> Term {
    let bits = float.reinterpret(Type::i32());
    let magnitude = bits & 0x7fff_ffff;
    // The last digit of one half weighs as much as a subnormal's, so the addition rounds.
    let subnormal = (magnitude.reinterpret(Type::float()) + 0.5).reinterpret(Type::i32()) & 0xffff;
    let normal = (magnitude - BIAS + 0xfff + (magnitude >> 13 & 1)) >> 13;
    let unsigned = normal
        .unless(magnitude.below(BIAS + (1 << 23)), subnormal)
        .only_if(magnitude.below(u64::from(65536_f32.to_bits())), 0x7c00)
        .unless(magnitude.above(u64::from(f32::INFINITY.to_bits())), 0x7fff);
    (unsigned | bits >> 16 & SIGN).unsigned(Type::i16())
}

/// Moves a rounded number that missed by `error` to the odd one of the two beside the exact
/// number, after which a second rounding is as good as the only one.
fn to_odd<'a>(rounded: Term<'a>, error: Term<'a>) -> Term<'a> {
    let bits = rounded.reinterpret(Type::int(scalar_bits(rounded.ty())));
    let too_large = bits.is_negative() ^ error.compare_float(FloatPredicate::Olt, 0.0);
    let odd = (bits - too_large.unsigned(bits.ty())) | 1;
    let inexact = error.compare_float(FloatPredicate::One, 0.0);
    odd.only_if(inexact, bits).reinterpret(rounded.ty())
}

fn to_float(number: Term) -> Term {
    if number.ty() == Type::float() {
        return number;
    }
    let rounded = number.cast(Opcode::FPTrunc, Type::float());
    to_odd(
        rounded,
        number - rounded.cast(Opcode::FPExt, Type::double()),
    )
}

pub fn add_to_odd<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a> {
    let sum = x + y;
    let y_share = sum - x;
    to_odd(sum, (x - (sum - y_share)) + (y - y_share))
}
