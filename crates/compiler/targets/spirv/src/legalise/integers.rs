//! Leaves only integers of 1, 8, 16, 32 and 64 bits. Any other becomes a list of 64-bit limbs,
//! lowest first, whose spare bits are zero.

use super::parts::{self, Parts, Rules};
use crate::builtin;
use crate::emit::{Emit, Term, alignment_at};
use crate::pipeline::State;
use crate::unsupported;
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, IntPredicate, Module, Opcode, Type, Value};
use rspirv::spirv::OpenclStd100Op;

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    for function in module.defined_functions() {
        parts::split(function, &Limbs)?;
    }
    Ok(())
}

pub fn is_odd_integer(ty: Type) -> bool {
    ty.int_bits()
        .is_some_and(|bits| !matches!(bits, 1 | 8 | 16 | 32 | 64))
}

struct Limbs;

type Number<'a> = Vec<Term<'a>>;

fn width(ty: Type) -> u64 {
    ty.int_bits().expect("an integer").into()
}

fn limb_count(ty: Type) -> usize {
    width(ty).div_ceil(64) as usize
}

impl Rules for Limbs {
    fn part_types(&self, ty: Type) -> Option<Vec<Type>> {
        is_odd_integer(ty).then(|| vec![Type::i64(); limb_count(ty)])
    }

    fn constant(&self, constant: Value) -> Vec<Value> {
        let (fold, ty) = (Builder::detached(), constant.ty());
        let shifted = |index| fold.lshr(constant, Value::int(ty, 64 * index as u64));
        (0..limb_count(ty))
            .map(|index| fold.resize(shifted(index), Type::i64(), false))
            .collect()
    }

    fn rewrite(&self, emit: &Emit, old: Value, parts: &Parts<Self>) -> Result<Option<Vec<Value>>> {
        let unsigned = |index| -> Number {
            let limbs = parts.of(old.operand(index)).into_iter();
            limbs
                .map(|limb| emit.term(limb).unsigned(Type::i64()))
                .collect()
        };
        let signed = |index| extend_sign(unsigned(index), width(old.operand(index).ty()));
        let only_limb = |number: Number| match number[..] {
            [limb] => Ok(emit.term(limb.value)),
            _ => Err(unsupported(
                old,
                "converting a float to or from over 64 bits",
            )),
        };
        let opcode = old.opcode().expect("an instruction");
        let limbs = match opcode {
            Opcode::Load => load(emit, old),
            Opcode::Store => {
                store(emit, old, &unsigned(0));
                return Ok(Some(Vec::new()));
            }
            Opcode::ICmp if old.int_predicate().is_signed() => {
                vec![compare(old.int_predicate(), &signed(0), &signed(1))]
            }
            Opcode::ICmp => vec![compare(old.int_predicate(), &unsigned(0), &unsigned(1))],
            Opcode::Trunc | Opcode::ZExt => unsigned(0),
            Opcode::SExt => {
                let mut limbs = signed(0);
                limbs.resize(limb_count(old.ty()), sign_fill(&limbs));
                limbs
            }
            Opcode::UIToFP => vec![only_limb(unsigned(0))?.cast(opcode, old.ty())],
            Opcode::SIToFP => vec![only_limb(signed(0))?.cast(opcode, old.ty())],
            Opcode::FPToUI | Opcode::FPToSI => {
                let limb = emit.term(old.operand(0)).cast(opcode, Type::i64());
                vec![only_limb(vec![limb; limb_count(old.ty())])?]
            }
            Opcode::And | Opcode::Or | Opcode::Xor | Opcode::UDiv | Opcode::URem => {
                let pairs = unsigned(0).into_iter().zip(unsigned(1));
                pairs
                    .map(|(left, right)| left.binary(opcode, right))
                    .collect()
            }
            Opcode::SDiv | Opcode::SRem => vec![signed(0)[0].binary(opcode, signed(1)[0])],
            Opcode::Add | Opcode::Sub => add(&unsigned(0), &unsigned(1), opcode == Opcode::Sub),
            Opcode::Mul => multiply(&unsigned(0), &unsigned(1)),
            Opcode::Shl | Opcode::LShr => shift(opcode, unsigned(0), unsigned(1)[0]),
            Opcode::AShr => shift(opcode, signed(0), unsigned(1)[0]),
            _ => {
                return Err(unsupported(
                    old,
                    &format!("{opcode:?} of an integer of odd width"),
                ));
            }
        };
        Ok(Some(
            fit(limbs, old.ty())
                .into_iter()
                .map(|limb| limb.value)
                .collect(),
        ))
    }
}

/// Cuts limbs, or extends them with zeros, to the parts of a value of this type.
fn fit(mut limbs: Number, ty: Type) -> Number {
    if !is_odd_integer(ty) {
        return vec![if ty.is_int() {
            limbs[0].unsigned(ty)
        } else {
            limbs[0]
        }];
    }
    let (count, spare) = (limb_count(ty), width(ty).next_multiple_of(64) - width(ty));
    limbs.resize(count, limbs[0].like(0));
    if spare != 0 {
        limbs[count - 1] = limbs[count - 1] & (u64::MAX >> spare);
    }
    limbs
}

fn extend_sign(mut limbs: Number, bits: u64) -> Number {
    let spare = bits.next_multiple_of(64) - bits;
    if let Some(top) = limbs.last_mut().filter(|_| spare != 0) {
        *top = (*top << spare).binary(Opcode::AShr, spare);
    }
    limbs
}

fn sign_fill<'a>(limbs: &[Term<'a>]) -> Term<'a> {
    limbs[limbs.len() - 1].binary(Opcode::AShr, 63)
}

/// The offset and size of each access into which one of this type falls. None crosses a limb.
fn pieces(ty: Type) -> Vec<(u64, u64)> {
    let (bytes, mut offset, mut pieces) = (width(ty).div_ceil(8), 0, Vec::new());
    while offset < bytes {
        let size = 1 << (bytes - offset).min(8).ilog2();
        pieces.push((offset, size));
        offset += size;
    }
    pieces
}

fn load(emit: &Emit, old: Value) -> Number<'_> {
    let mut limbs: Number = Vec::new();
    for (offset, size) in pieces(old.ty()) {
        let address = emit.term(old.operand(0)).at(offset).value;
        let alignment = alignment_at(old.alignment(), offset);
        let piece = emit.load_aligned(Type::int(8 * size as u32), address, alignment);
        piece.set_volatile(old.is_volatile());
        let piece = emit.term(piece).unsigned(Type::i64());
        match limbs.get_mut(offset as usize / 8) {
            Some(limb) => *limb = *limb | piece << (offset % 8 * 8),
            None => limbs.push(piece),
        }
    }
    limbs
}

fn store(emit: &Emit, old: Value, limbs: &[Term]) {
    for (offset, size) in pieces(old.operand(0).ty()) {
        let piece = limbs[offset as usize / 8] >> (offset % 8 * 8);
        let piece = piece.unsigned(Type::int(8 * size as u32)).value;
        let address = emit.term(old.operand(1)).at(offset).value;
        let new = emit.store_aligned(piece, address, alignment_at(old.alignment(), offset));
        new.set_volatile(old.is_volatile());
    }
}

/// The highest limbs that differ decide, and only the top ones have a sign.
fn compare<'a>(predicate: IntPredicate, left: &[Term<'a>], right: &[Term<'a>]) -> Term<'a> {
    let unsigned = match predicate {
        IntPredicate::Slt => IntPredicate::Ult,
        IntPredicate::Sle => IntPredicate::Ule,
        IntPredicate::Sgt => IntPredicate::Ugt,
        IntPredicate::Sge => IntPredicate::Uge,
        other => other,
    };
    let limb = |index: usize| {
        let is_top = index + 1 == left.len();
        left[index].compare(if is_top { predicate } else { unsigned }, right[index])
    };
    (1..left.len()).fold(limb(0), |lower, index| {
        lower.only_if(left[index].eq(right[index]), limb(index))
    })
}

fn add<'a>(left: &[Term<'a>], right: &[Term<'a>], subtract: bool) -> Number<'a> {
    let mut carry = left[0].like(u64::from(subtract));
    let limb = |(&left, &right): (&Term<'a>, &Term<'a>)| {
        let partial = left + if subtract { !right } else { right };
        let sum = partial + carry;
        carry = (partial.below(left) | sum.below(partial)).unsigned(Type::i64());
        sum
    };
    left.iter().zip(right).map(limb).collect()
}

fn multiply<'a>(left: &[Term<'a>], right: &[Term<'a>]) -> Number<'a> {
    let mut total = vec![left[0].like(0); left.len()];
    for (place, &factor) in right
        .iter()
        .enumerate()
        .filter(|(_, limb)| !limb.value.is_zero())
    {
        let low: Number = left[..left.len() - place]
            .iter()
            .map(|&limb| limb * factor)
            .collect();
        let high =
            |&limb: &Term<'a>| builtin::opencl(OpenclStd100Op::u_mul_hi, limb, &[factor.value]);
        let high: Number = left[..low.len() - 1].iter().map(high).collect();
        for (start, row) in [(place, low), (place + 1, high)] {
            if !row.is_empty() {
                let sum = add(&total[start..], &row, false);
                total[start..].copy_from_slice(&sum);
            }
        }
    }
    total
}

/// Moves bits within and between neighbouring limbs, then whole limbs.
fn shift<'a>(opcode: Opcode, mut limbs: Number<'a>, amount: Term<'a>) -> Number<'a> {
    let leftwards = opcode == Opcode::Shl;
    let fill = if opcode == Opcode::AShr {
        sign_fill(&limbs)
    } else {
        amount.like(0)
    };
    if leftwards {
        limbs.reverse();
    }
    let at = |limbs: &[Term<'a>], index: usize| *limbs.get(index).unwrap_or(&fill);
    let (bits, whole) = (amount & 63, amount >> 6);
    let within = |index| match leftwards {
        true => limbs[index] << bits | at(&limbs, index + 1) >> 1 >> (bits ^ 63),
        false => limbs[index] >> bits | at(&limbs, index + 1) << 1 << (bits ^ 63),
    };
    let moved: Number = (0..limbs.len()).map(within).collect();
    let pick = |index: usize| match whole.value.as_u64() {
        Some(known) => at(&moved, index.saturating_add(known as usize)),
        None => (1..moved.len()).fold(moved[index], |chosen, by| {
            chosen.unless(whole.eq(by as u64), at(&moved, index + by))
        }),
    };
    let mut result: Number = (0..moved.len()).map(pick).collect();
    if leftwards {
        result.reverse();
    }
    result
}
