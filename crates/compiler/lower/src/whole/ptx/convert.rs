//! Conversions, comparisons and selections.

use super::float::{flush, limit, take_rounding};
use super::machine::Machine;
use super::parse::Instruction;
use super::types::{Class, Ty};
use super::{Outcome, library};
use crate::whole::conversions::to_integer;
use hipparcos_llvm::{FloatPredicate, IntPredicate, Opcode, Type, Value};

/// In the order of the device library's kinds.
const FLOAT8_PAIRS: [&str; 2] = ["e4m3x2", "e5m2x2"];

pub fn cvt(m: &Machine, at: &mut Instruction) -> Outcome {
    if at.take("tf32") {
        return to_tensor_float(m, at);
    }
    if let Some(place) = (at.modifiers.iter()).position(|it| FLOAT8_PAIRS.contains(&it.as_str())) {
        return float8_pair(m, at, place);
    }
    let (to, from, flushes) = (at.take_type()?, at.take_type()?, at.take("ftz"));
    if from.is_pair {
        return Err("it cannot convert from a pair".into());
    }
    let flush_if_asked = |value: Value| match flushes && value.ty() == Type::float() {
        true => flush(m, value),
        false => value,
    };
    let rounding = take_rounding(at).unwrap_or("rn");
    if to.is_pair {
        let [high, low] = m
            .sources(at, [from; 2])?
            .map(|at| to_real(m, at, from, to, rounding));
        let pair = m.insert_element(m.splat(low, 2), high, Value::i32(1));
        let pair = limit(m, at, pair);
        return m.give(at, pair);
    }
    let [mut value] = m.sources(at, [from])?.map(flush_if_asked);
    if from.is_real() {
        value = to_whole(m, at, value);
    }
    let result = match (to.is_real(), from.is_real()) {
        (true, _) => limit(m, at, flush_if_asked(to_real(m, value, from, to, rounding))),
        (false, true) => {
            at.take("sat");
            to_integer(m, value, to.llvm(), to.is_signed())
        }
        (false, false) if at.take("sat") => {
            let room = Type::int(2 * from.bits.max(to.bits));
            m.saturate(m.resize(value, room, from.is_signed()), to)
        }
        (false, false) => m.resize(value, to.llvm(), from.is_signed()),
    };
    m.write_extended(at.operand(0)?, result, to.is_signed())
}

fn to_whole(m: &Machine, at: &mut Instruction, value: Value) -> Value {
    let ways = [
        ("rni", "rint"),
        ("rzi", "trunc"),
        ("rmi", "floor"),
        ("rpi", "ceil"),
    ];
    let way = ways.iter().find(|(name, _)| at.take(name));
    way.map_or(value, |(_, intrinsic)| m.llvm(intrinsic, &[value]))
}

fn to_real(m: &Machine, value: Value, from: Ty, to: Ty, way: &str) -> Value {
    let result = to.llvm().scalar();
    if from.is_real() && (from.bits < to.bits || value.ty() == result) {
        return m.fpext(value, result);
    } else if to.bits == 16 {
        return to_narrow(m, value, from, to, way);
    }
    let (source, ty) = match (from.class, from.bits) {
        (Class::Signed, 64) => ("ll", Type::i64()),
        (Class::Unsigned, 64) => ("ull", Type::i64()),
        (Class::Signed, _) => ("int", Type::i32()),
        (Class::Unsigned, _) => ("uint", Type::i32()),
        _ => return library(m, &format!("double2float_{way}"), result, &[value]),
    };
    if to.bits == 64 && from.bits < 64 {
        let opcode = if from.is_signed() {
            Opcode::SIToFP
        } else {
            Opcode::UIToFP
        };
        return m.cast(opcode, value, result);
    }
    let target = if to.bits == 64 { "double" } else { "float" };
    let whole = m.resize(value, ty, from.is_signed());
    library(m, &format!("{source}2{target}_{way}"), result, &[whole])
}

fn to_narrow(m: &Machine, value: Value, from: Ty, to: Ty, way: &str) -> Value {
    let float = Ty {
        class: Class::Float,
        bits: 32,
        is_pair: false,
    };
    let bits = |way| m.bitcast(to_real(m, value, from, float, way), Type::i32());
    // Rounded to odd, a float rounds again as the exact number does.
    let is_inexact = m.icmp(IntPredicate::Ne, bits("rd"), bits("ru"));
    let odd = m.or(bits("rz"), m.zext(is_inexact, Type::i32()));
    let (odd, result) = (m.bitcast(odd, Type::float()), to.llvm().scalar());
    let Some(number) = ["rz", "ru", "rd"].iter().position(|other| *other == way) else {
        return m.fptrunc(odd, result);
    };
    let name = if to.class == Class::BFloat {
        "round_bfloat"
    } else {
        "round_half"
    };
    let way = Value::i32(number as u32 + 1);
    m.bitcast(library(m, name, Type::i16(), &[odd, way]), result)
}

/// Converts to or from two 8-bit numbers, whose type is the modifier at `place`.
fn float8_pair(m: &Machine, at: &mut Instruction, place: usize) -> Outcome {
    let kind = Value::i32((at.modifiers.remove(place) == FLOAT8_PAIRS[1]).into());
    let is_source = place == at.modifiers.len();
    let rectifies = Value::i32(at.take("relu").into());
    at.require(&["rn"])?;
    if is_source {
        at.require(&["f16x2"])?;
        let [pair] = m.sources(at, [Ty::unsigned(16)])?;
        let arguments = [m.zext(pair, Type::i32()), kind, rectifies];
        return m.give(at, library(m, "ptx_from_float8", Type::i32(), &arguments));
    }
    at.require(&["satfinite"])?;
    let from = Ty::named(at.require(&["f32", "f16x2"])?).ok_or("a type is missing")?;
    let [high, low] = if from.is_pair {
        let [pair] = m.sources(at, [from])?;
        [1, 0].map(|lane| m.fpext(m.extract_element(pair, Value::i32(lane)), Type::float()))
    } else {
        m.sources(at, [from; 2])?
    };
    let arguments = [low, high, kind, rectifies];
    m.give(at, library(m, "ptx_to_float8", Type::i32(), &arguments))
}

/// Keeps ten bits of the fraction.
fn to_tensor_float(m: &Machine, at: &mut Instruction) -> Outcome {
    let rounding = at.require(&["rna", "rn", "rz"])?;
    let ty = at.take_type()?;
    if (ty.class, ty.bits) != (Class::Float, 32) {
        return Err("it converts only from .f32".into());
    }
    let [value] = m.sources(at, [ty])?;
    let bits = m.bitcast(value, Type::i32());
    let last_kept = m.and(m.lshr(bits, Value::i32(13)), Value::i32(1));
    let nudge = match rounding {
        "rna" => Value::i32(0x1000),
        "rn" => m.add(last_kept, Value::i32(0xfff)),
        _ => Value::i32(0),
    };
    let rounded = m.and(m.add(bits, nudge), Value::i32(!0x1fff));
    let is_nan = m.fcmp(FloatPredicate::Uno, value, value);
    m.give(at, m.select(is_nan, Value::i32(0x7fff_e000), rounded))
}

pub fn compare(m: &Machine, at: &mut Instruction) -> Outcome {
    let result = (at.opcode == "set").then(|| at.take_type()).transpose()?;
    let ty = at.take_type()?;
    let logic = at.take_any(&["and", "or", "xor"]);
    at.expect_operands(3 + usize::from(logic.is_some()))?;
    let [a, b] = [m.read(&at.operands[1], ty)?, m.read(&at.operands[2], ty)?];
    let holds = match ty.is_real() {
        true if at.take("ftz") => m.fcmp(real_predicate(at)?, flush(m, a), flush(m, b)),
        true => m.fcmp(real_predicate(at)?, a, b),
        false => m.icmp(integer_predicate(at, ty.is_signed())?, a, b),
    };
    let other = logic
        .map(|_| m.read(&at.operands[3], Ty::PREDICATE))
        .transpose()?;
    let combine = |truth| match (logic, other) {
        (Some("and"), Some(other)) => m.and(truth, other),
        (Some("or"), Some(other)) => m.or(truth, other),
        (_, Some(other)) => m.xor(truth, other),
        (_, None) => truth,
    };
    let [first, second] = match ty.is_pair {
        true => [0, 1].map(|lane| combine(m.extract_element(holds, Value::i32(lane)))),
        false => [holds, m.not(holds)].map(combine),
    };
    let Some(result) = result else {
        return m.give_both(at, first, second);
    };
    let (truth, ty) = match ty.is_pair {
        true => {
            let lane = if result.is_real() {
                result.llvm().scalar()
            } else {
                Type::i16()
            };
            (
                m.insert_element(m.splat(first, 2), second, Value::i32(1)),
                lane.vector(2),
            )
        }
        false => (first, result.llvm()),
    };
    let yes = if result.is_real() {
        Value::float(ty, 1.0)
    } else {
        Value::ones(ty)
    };
    m.give(at, m.select(truth, yes, Value::zero(ty)))
}

fn take_from<T: Copy>(at: &mut Instruction, choices: &[(&str, T)]) -> Outcome<T> {
    let found = choices.iter().find(|(name, _)| at.take(name));
    found
        .map(|(_, choice)| *choice)
        .ok_or_else(|| "it needs a comparison".into())
}

fn real_predicate(at: &mut Instruction) -> Outcome<FloatPredicate> {
    use FloatPredicate::*;
    #[rustfmt::skip]
    let choices = [
        ("eq", Oeq), ("ne", One), ("lt", Olt), ("le", Ole), ("gt", Ogt), ("ge", Oge), ("num", Ord),
        ("equ", Ueq), ("neu", Une), ("ltu", Ult), ("leu", Ule), ("gtu", Ugt), ("geu", Uge), ("nan", Uno),
    ];
    take_from(at, &choices)
}

fn integer_predicate(at: &mut Instruction, signed: bool) -> Outcome<IntPredicate> {
    use IntPredicate::*;
    let [lt, le, gt, ge] = if signed {
        [Slt, Sle, Sgt, Sge]
    } else {
        [Ult, Ule, Ugt, Uge]
    };
    #[rustfmt::skip]
    let choices = [
        ("eq", Eq), ("ne", Ne), ("lt", lt), ("le", le), ("gt", gt), ("ge", ge),
        ("lo", Ult), ("ls", Ule), ("hi", Ugt), ("hs", Uge),
    ];
    take_from(at, &choices)
}

pub fn select(m: &Machine, at: &mut Instruction) -> Outcome {
    let ty = at.take_type()?;
    let chooser = if at.opcode == "slct" {
        at.take_type()?
    } else {
        Ty::PREDICATE
    };
    let [a, b, c] = m.sources(at, [ty, ty, chooser])?;
    let zero = Value::zero(c.ty());
    let first = match chooser.class {
        Class::Float if at.take("ftz") => m.fcmp(FloatPredicate::Oge, flush(m, c), zero),
        Class::Float => m.fcmp(FloatPredicate::Oge, c, zero),
        Class::Signed => m.icmp(IntPredicate::Sge, c, zero),
        _ => m.is_not_zero(c),
    };
    m.give(at, m.select(first, a, b))
}
