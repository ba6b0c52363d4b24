//! Integer arithmetic, with carries, and the scalar video instructions.

use super::machine::Machine;
use super::parse::{Instruction, Operand};
use super::types::Ty;
use super::{Outcome, library, unknown};
use hipparcos_llvm::{IntPredicate, Type, Value};

pub fn translate(m: &Machine, at: &mut Instruction) -> Outcome {
    let result = match at.opcode.as_str() {
        "add" | "addc" | "sub" | "subc" => add(m, at)?,
        "mul" | "mad" | "madc" | "mul24" | "mad24" => multiply(m, at)?,
        "div" | "rem" | "min" | "max" | "sad" => binary(m, at)?,
        "dp4a" | "dp2a" => dot_product(m, at)?,
        "vadd" | "vsub" | "vabsdiff" | "vmin" | "vmax" | "vshl" | "vshr" => video(m, at)?,
        "abs" | "neg" => {
            let ty = at.take_type()?;
            let [a] = m.sources(at, [ty])?;
            match at.opcode.as_str() {
                "abs" => m.llvm("abs", &[a, Value::bool(false)]),
                _ => m.sub(Value::zero(a.ty()), a),
            }
        }
        _ => return unknown(),
    };
    m.give(at, result)
}

fn add(m: &Machine, at: &mut Instruction) -> Outcome<Value> {
    let ty = at.take_type()?;
    let [a, b] = m.sources(at, [ty; 2])?;
    Ok(sum(m, at, a, b))
}

/// Adds or subtracts, as the opcode and `.cc` and `.sat` say. After a subtraction the flag is a borrow.
fn sum(m: &Machine, at: &mut Instruction, a: Value, b: Value) -> Value {
    let subtracts = at.opcode.starts_with("sub");
    if at.take("sat") {
        return m.llvm(if subtracts { "ssub.sat" } else { "sadd.sat" }, &[a, b]);
    }
    let step = |a, b| match subtracts {
        true => (m.sub(a, b), m.icmp(IntPredicate::Ult, a, b)),
        false => (m.add(a, b), m.icmp(IntPredicate::Ult, m.add(a, b), a)),
    };
    let (mut result, mut carry) = step(a, b);
    if at.opcode.ends_with('c') {
        let (with_flag, more) = step(result, m.zext(m.carry(), a.ty()));
        (result, carry) = (with_flag, m.or(carry, more));
    }
    if at.take("cc") {
        m.set_carry(carry);
    }
    result
}

fn multiply(m: &Machine, at: &mut Instruction) -> Outcome<Value> {
    let (ty, part) = (at.take_type()?, at.require(&["lo", "hi", "wide"])?);
    let (wide, is_24) = (ty.with_bits(2 * ty.bits), at.opcode.ends_with("24"));
    let adds = at.opcode.starts_with("mad");
    at.expect_operands(3 + usize::from(adds))?;
    let factor = |index: usize| {
        let value = m.read(
            &at.operands[index],
            if is_24 { ty.with_bits(24) } else { ty },
        );
        value.map(|value| m.resize(value, wide.llvm(), ty.is_signed()))
    };
    let whole = m.mul(factor(1)?, factor(2)?);
    let low_bits = Value::int(wide.llvm(), if is_24 { 16 } else { ty.bits.into() });
    let (product, result) = match part {
        "lo" => (m.trunc(whole, ty.llvm()), ty),
        "hi" => (m.trunc(m.lshr(whole, low_bits), ty.llvm()), ty),
        _ => (whole, wide),
    };
    if !adds {
        return Ok(product);
    }
    let addend = m.read(&at.operands[3], result)?;
    Ok(sum(m, at, product, addend))
}

fn binary(m: &Machine, at: &mut Instruction) -> Outcome<Value> {
    let ty = at.take_type()?;
    let sign = if ty.is_signed() { 's' } else { 'u' };
    let extreme = |name: &str, a, b| m.llvm(&format!("{sign}{name}"), &[a, b]);
    if at.opcode == "sad" {
        let [a, b, c] = m.sources(at, [ty; 3])?;
        return Ok(m.add(c, m.sub(extreme("max", a, b), extreme("min", a, b))));
    }
    let [a, b] = m.sources(at, [ty; 2])?;
    Ok(match (at.opcode.as_str(), ty.is_signed()) {
        ("div", true) => m.sdiv(a, b),
        ("div", false) => m.udiv(a, b),
        ("rem", true) => m.srem(a, b),
        ("rem", false) => m.urem(a, b),
        (name, _) => extreme(name, a, b),
    })
}

fn dot_product(m: &Machine, at: &mut Instruction) -> Outcome<Value> {
    let signs = [at.take_type()?.is_signed(), at.take_type()?.is_signed()];
    let [a, b, c] = m.sources(at, [Ty::WORD; 3])?;
    let (count, first_byte) = match (at.opcode.as_str(), signs) {
        ("dp4a", [true, true]) => return Ok(library(m, "native_dp4a", a.ty(), &[a, b, c])),
        ("dp4a", [false, false]) => return Ok(library(m, "native_udp4a", a.ty(), &[a, b, c])),
        ("dp4a", _) => (4, 0),
        _ => (2, 2 * u32::from(at.require(&["lo", "hi"])? == "hi")),
    };
    let term = |index| {
        let left = field(m, a, 32 / count, index, signs[0]);
        m.mul(left, field(m, b, 8, first_byte + index, signs[1]))
    };
    Ok((0..count).fold(c, |sum, index| m.add(sum, term(index))))
}

fn field(m: &Machine, word: Value, bits: u32, index: u32, signed: bool) -> Value {
    let field = m.trunc(m.lshr(word, Value::i32(bits * index)), Type::int(bits));
    m.resize(field, Type::i32(), signed)
}

/// A video instruction's source, which may name a byte or half of its register, in 64 bits.
fn video_source(m: &Machine, operand: &Operand, ty: Ty) -> Outcome<Value> {
    let (name, selector) = match operand {
        Operand::Name(name) => name.rsplit_once('.').unwrap_or((name, "")),
        _ => ("", ""),
    };
    let word = match selector.as_bytes() {
        [size @ (b'b' | b'h'), index @ b'0'..=b'3'] => {
            let whole = m.read(&Operand::Name(name.into()), Ty::WORD)?;
            let bits = if *size == b'b' { 8 } else { 16 };
            field(
                m,
                whole,
                bits,
                u32::from(index - b'0') % (32 / bits),
                ty.is_signed(),
            )
        }
        _ => m.read(operand, Ty::WORD)?,
    };
    Ok(m.resize(word, Type::i64(), ty.is_signed()))
}

fn video(m: &Machine, at: &mut Instruction) -> Outcome<Value> {
    let [result, left, right] = [at.take_type()?, at.take_type()?, at.take_type()?];
    let a = video_source(m, at.operand(1)?, left)?;
    let mut b = video_source(m, at.operand(2)?, right)?;
    if at.opcode.starts_with("vsh") {
        b = match at.require(&["clamp", "wrap"])? {
            "clamp" => m.llvm("umin", &[b, Value::i64(32)]),
            _ => m.and(b, Value::i64(31)),
        };
    }
    let mut value = match at.opcode.as_str() {
        "vadd" => m.add(a, b),
        "vsub" => m.sub(a, b),
        "vabsdiff" => m.llvm("abs", &[m.sub(a, b), Value::bool(false)]),
        "vmin" => m.llvm("smin", &[a, b]),
        "vmax" => m.llvm("smax", &[a, b]),
        "vshl" => m.shl(a, b),
        _ => m.ashr(a, b),
    };
    if at.take("sat") {
        value = m.resize(m.saturate(value, result), Type::i64(), result.is_signed());
    }
    let second = at.take_any(&["add", "min", "max"]);
    at.expect_operands(3 + usize::from(second.is_some()))?;
    if let Some(second) = second {
        let c = video_source(m, at.operand(3)?, result)?;
        value = match second {
            "add" => m.add(value, c),
            _ => m.llvm(&format!("s{second}"), &[value, c]),
        };
    }
    Ok(m.trunc(value, Type::i32()))
}
