//! Moves, logic, shifts and bit fields.

use super::machine::Machine;
use super::parse::{Instruction, Operand};
use super::types::Ty;
use super::{Outcome, library};
use hipparcos_llvm::{IntPredicate, Type, Value};

const WORD: Ty = Ty::WORD;

pub fn mov(m: &Machine, at: &mut Instruction) -> Outcome {
    let ty = at.take_type()?;
    at.expect_operands(2)?;
    if at.take_any(&["v2", "v4"]).is_some() {
        return move_lanes(m, at.operands[0].members(), at.operands[1].members(), ty);
    }
    let value = match &at.operands[1] {
        Operand::Vector(parts) => pack(m, parts, ty.storage())?,
        single => m.read(single, ty)?,
    };
    let parts = at.operands[0].members();
    unpack(m, parts, m.bitcast(value, ty.storage().llvm()), false)
}

fn move_lanes(m: &Machine, to: &[Operand], from: &[Operand], ty: Ty) -> Outcome {
    if to.len() != from.len() {
        return Err("its vectors differ in length".into());
    }
    let values = from
        .iter()
        .map(|lane| m.read(lane, ty))
        .collect::<Outcome<Vec<_>>>()?;
    (to.iter().zip(values)).try_for_each(|(lane, value)| m.write(lane, value))
}

/// Joins registers into one integer, the first lowest.
pub fn pack(m: &Machine, parts: &[Operand], whole: Ty) -> Outcome<Value> {
    let (bits, mut packed) = (whole.bits / parts.len() as u32, Value::zero(whole.llvm()));
    for (index, part) in (0..).zip(parts) {
        let part = m.zext(m.read(part, Ty::unsigned(bits.max(1)))?, whole.llvm());
        packed = m.or(
            packed,
            m.shl(part, Value::int(whole.llvm(), u64::from(index * bits))),
        );
    }
    Ok(packed)
}

pub fn unpack(m: &Machine, parts: &[Operand], whole: Value, signed: bool) -> Outcome {
    let bits = whole.ty().int_bits().unwrap_or_default() / parts.len() as u32;
    for (index, part) in (0..).zip(parts) {
        let shifted = m.lshr(whole, Value::int(whole.ty(), u64::from(index * bits)));
        m.write_extended(part, m.trunc(shifted, Type::int(bits.max(1))), signed)?;
    }
    Ok(())
}

pub fn translate(m: &Machine, at: &mut Instruction) -> Outcome {
    let ty = at.take_type()?;
    if ty.is_real() {
        return Err("it takes no floating-point type".into());
    }
    let result = match at.opcode.as_str() {
        "not" | "cnot" | "popc" | "clz" | "brev" | "bfind" => unary(m, at, ty)?,
        "and" => m.sources(at, [ty; 2]).map(|[a, b]| m.and(a, b))?,
        "or" => m.sources(at, [ty; 2]).map(|[a, b]| m.or(a, b))?,
        "xor" => m.sources(at, [ty; 2]).map(|[a, b]| m.xor(a, b))?,
        "shl" => m.sources(at, [ty, WORD]).map(|[a, b]| m.shift_left(a, b))?,
        "shr" => m
            .sources(at, [ty, WORD])
            .map(|[a, b]| m.shift_right(a, b, ty.is_signed()))?,
        "lop3" => lookup(m, m.sources(at, [WORD; 4])?),
        "shf" => funnel_shift(m, at)?,
        "bfe" => extract(m, m.sources(at, [ty, WORD, WORD])?, ty),
        "bfi" => insert(m, m.sources(at, [ty, ty, WORD, WORD])?),
        "bmsk" | "szext" => low_bits(m, at, ty)?,
        "fns" => library(m, "ptx_find_nth", Type::i32(), &m.sources(at, [WORD; 3])?),
        _ => permute(m, at)?,
    };
    m.give(at, result)
}

fn unary(m: &Machine, at: &mut Instruction, ty: Ty) -> Outcome<Value> {
    let [a] = m.sources(at, [ty])?;
    let word = |count| m.resize(count, Type::i32(), false);
    let leading_zeros = |value| word(m.llvm("ctlz", &[value, Value::bool(false)]));
    Ok(match at.opcode.as_str() {
        "not" => m.not(a),
        "cnot" => m.zext(m.is_zero(a), a.ty()),
        "popc" => word(m.llvm("ctpop", &[a])),
        "clz" => leading_zeros(a),
        "brev" => m.llvm("bitreverse", &[a]),
        _ => {
            let sign = m.shift_right(a, Value::i32(ty.bits), ty.is_signed());
            let magnitude = m.xor(a, sign);
            let zeros = leading_zeros(magnitude);
            match at.take("shiftamt") {
                true => m.select(m.is_zero(magnitude), Value::i32(u32::MAX), zeros),
                false => m.sub(Value::i32(ty.bits - 1), zeros),
            }
        }
    })
}

/// Bit `4a + 2b + c` of the table is the result for those bits.
fn lookup(m: &Machine, [a, b, c, table]: [Value; 4]) -> Value {
    let entry = |index| {
        m.sext(
            m.trunc(m.lshr(table, Value::i32(index)), Type::i1()),
            a.ty(),
        )
    };
    let mut level: Vec<_> = (0..8).map(entry).collect();
    for chooser in [c, b, a] {
        let choose = |pair: &[Value]| m.xor(pair[0], m.and(chooser, m.xor(pair[0], pair[1])));
        level = level.chunks(2).map(choose).collect();
    }
    level[0]
}

fn limit_count(m: &Machine, mode: &str, count: Value) -> Value {
    match mode {
        "clamp" => m.llvm("umin", &[count, Value::i32(32)]),
        _ => m.and(count, Value::i32(31)),
    }
}

fn funnel_shift(m: &Machine, at: &mut Instruction) -> Outcome<Value> {
    let (way, mode) = (at.require(&["l", "r"])?, at.require(&["wrap", "clamp"])?);
    let [low, high, count] = m.sources(at, [WORD; 3])?;
    let shifted = m.llvm(&format!("fsh{way}"), &[high, low, count]);
    let is_whole = m.icmp(
        IntPredicate::Eq,
        limit_count(m, mode, count),
        Value::i32(32),
    );
    Ok(m.select(is_whole, if way == "l" { low } else { high }, shifted))
}

fn mask(m: &Machine, ty: Type, length: Value) -> Value {
    m.not(m.shift_left(Value::ones(ty), length))
}

/// Extends the lowest `length` bits, which may be none or all.
fn extend(m: &Machine, value: Value, length: Value, ty: Ty) -> Value {
    if !ty.is_signed() {
        return m.and(value, mask(m, value.ty(), length));
    }
    let unused = m.llvm("usub.sat", &[Value::i32(ty.bits), length]);
    m.shift_right(m.shift_left(value, unused), unused, true)
}

fn low_byte(m: &Machine, word: Value) -> Value {
    m.and(word, Value::i32(0xff))
}

fn extract(m: &Machine, [value, start, length]: [Value; 3], ty: Ty) -> Value {
    let shifted = m.shift_right(value, low_byte(m, start), ty.is_signed());
    extend(m, shifted, low_byte(m, length), ty)
}

fn insert(m: &Machine, [field, base, start, length]: [Value; 4]) -> Value {
    let start = low_byte(m, start);
    let place = m.shift_left(mask(m, base.ty(), low_byte(m, length)), start);
    m.or(
        m.and(base, m.not(place)),
        m.and(m.shift_left(field, start), place),
    )
}

fn low_bits(m: &Machine, at: &mut Instruction, ty: Ty) -> Outcome<Value> {
    let mode = at.require(&["wrap", "clamp"])?;
    let [a, length] = m.sources(at, [WORD; 2])?;
    let length = limit_count(m, mode, length);
    Ok(match at.opcode.as_str() {
        "bmsk" => m.shift_left(mask(m, a.ty(), length), limit_count(m, mode, a)),
        _ => extend(m, a, length, ty.with_bits(32)),
    })
}

fn permute(m: &Machine, at: &mut Instruction) -> Outcome<Value> {
    /// Each mode's selectors, for the four values of its operand, the first lowest.
    const MODES: [(&str, u64); 6] = [
        ("f4e", 0x6543_5432_4321_3210),
        ("b4e", 0x0123_7012_6701_5670),
        ("rc8", 0x3333_2222_1111_0000),
        ("ecl", 0x3333_3222_3211_3210),
        ("ecr", 0x3210_2210_1110_0000),
        ("rc16", 0x3232_1010_3232_1010),
    ];
    let [a, b, mut selector] = m.sources(at, [WORD; 3])?;
    if let Some((_, selectors)) = MODES.iter().find(|(name, _)| at.take(name)) {
        let shift = m.shl(m.and(selector, Value::i32(3)), Value::i32(4));
        selector = m.trunc(
            m.shift_right(Value::i64(*selectors), shift, false),
            Type::i32(),
        );
    }
    Ok(library(m, "ptx_permute", Type::i32(), &[a, b, selector]))
}
