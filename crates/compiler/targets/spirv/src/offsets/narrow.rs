//! Lets the driver use offsets of 32 bits for the accesses whose reach is stated, and for no others.
//!
//! It takes them wherever it can follow an address back to a parameter, and cuts an index that it knows
//! to be positive. So all other addresses become sums of integers, from a start that it cannot follow.
//! Such a GPU adds 64-bit numbers in halves, so those sums are arranged to need few additions.

use super::{Sum, is_global};
use crate::edit::after_allocas;
use crate::emit::{Emit, Term};
use crate::indices;
use hipparcos_llvm::{DataLayout, Opcode, Type, Value};

pub fn rewrite(kernel: Value, bounded: &[(Value, Sum)], layout: &DataLayout) {
    (kernel
        .instructions()
        .into_iter()
        .filter(|it| it.is(Opcode::IntToPtr)))
    .for_each(add_offsets_first);
    hide_parameters(kernel);
    for step in kernel.instructions() {
        if step.is(Opcode::GetElementPtr) && is_global(step) {
            as_integers(step, layout);
        }
    }
    for (access, sum) in bounded {
        let emit = Emit::before(*access);
        let offset = offset(&emit, sum, |index, scale| index * scale);
        let address = emit.term(sum.base).at(offset).value;
        access.set_operand(usize::from(access.is(Opcode::Store)), address);
    }
}

fn offset<'a>(emit: &'a Emit, sum: &Sum, scaled: fn(Term<'a>, u64) -> Term<'a>) -> Term<'a> {
    let term = |(index, scale): &(Value, i64)| {
        scaled(emit.term(*index).signed(Type::i64()), *scale as u64)
    };
    let constant = emit.number(Type::i64(), sum.constant as u64);
    (sum.terms.iter().map(term)).fold(constant, |sum, term| term + sum)
}

fn hide_parameters(kernel: Value) {
    let start = Emit::before(after_allocas(kernel));
    let zero = indices::hidden_zero(&start).unsigned(Type::i64());
    for parameter in kernel.parameters().into_iter().filter(|it| is_global(*it)) {
        let users = parameter.users();
        let hidden =
            (start.term(parameter).address() ^ zero).cast(Opcode::IntToPtr, parameter.ty());
        for user in users {
            user.replace_operand(parameter, hidden.value);
        }
    }
}

/// A small constant step stays, since by those the driver merges neighbouring accesses.
fn as_integers(step: Value, layout: &DataLayout) {
    let sum = Sum::of_step(step, layout);
    if !sum.terms.is_empty() || i16::try_from(sum.constant).is_err() {
        let emit = Emit::before(step);
        let address = emit.term(sum.base).address() + offset(&emit, &sum, product_in_halves);
        step.replace(address.cast(Opcode::IntToPtr, step.ty()).value);
    }
}

/// A widened `int` times a power of two is two shifts.
fn product_in_halves(index: Term, scale: u64) -> Term {
    let is_widened = index.value.is(Opcode::SExt) && index.value.operand(0).ty() == Type::i32();
    let shift = u64::from(scale.trailing_zeros());
    if !is_widened || !scale.is_power_of_two() || !(1..32).contains(&shift) {
        return index * scale;
    }
    let (emit, narrow) = (index.emit, index.emit.term(index.value.operand(0)));
    let halves = [narrow << shift, narrow.binary(Opcode::AShr, 32 - shift)];
    let insert =
        |both, (half, place): (Term, u32)| emit.insert_element(both, half.value, Value::i32(place));
    let both = (halves.into_iter().zip(0..)).fold(Value::zero(Type::i32().vector(2)), insert);
    emit.term(both).reinterpret(Type::i64())
}

/// In `start + row + column`, as of a texel, the last two often add up within 32 bits.
fn add_offsets_first(pointer: Value) {
    let outer = pointer.operand(0);
    let pairs = |sum: Value| {
        let sides = (0..2).filter(move |_| sum.is(Opcode::Add));
        sides.map(move |side| (sum.operand(side), sum.operand(1 - side)))
    };
    let mut ways = pairs(outer).flat_map(|(inner, last)| pairs(inner).map(move |it| (it, last)));
    if let Some(((start, first), last)) = ways.find(|((start, _), _)| start.is(Opcode::Load)) {
        let emit = Emit::before(pointer);
        pointer.set_operand(0, (emit.term(first) + last + start).value);
    }
}
