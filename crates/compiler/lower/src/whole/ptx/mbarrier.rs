//! Barriers that lie in shared memory, at which arriving and waiting are separate steps.
//! `devlib/mbarrier.cpp` has their portable layout.

use super::machine::Machine;
use super::memory::take_space;
use super::parse::{Instruction, Operand};
use super::replaceable::Replaceable;
use super::types::Ty;
use super::{Outcome, library, unknown};
use hipparcos_llvm::{Builder, Type, Value};

/// Every portable arrival releases, and every test acquires.
const ORDERS: [&str; 6] = [
    "release",
    "acquire",
    "relaxed",
    "cta",
    "cluster",
    "noComplete",
];

pub fn translate(m: &Machine, at: &mut Instruction) -> Outcome {
    at.require(&["b64"])?;
    while at.take_any(&ORDERS).is_some() {}
    if let Some(name) = at.take_any(&["arrive", "arrive_drop"]) {
        arrive(m, at, name)
    } else if let Some(name) = at.take_any(&["init", "expect_tx", "complete_tx"]) {
        at.expect_operands(2)?;
        let mut change = on_barrier(m, at)?;
        change.values(&[m.read(&at.operands[1], Ty::WORD)?]);
        change.call(at, |body, given| {
            Some(call(body, name, Type::void(), given))
        });
        Ok(())
    } else if at.take_any(&["test_wait", "try_wait"]).is_some() {
        test(m, at)
    } else if at.take("inval") {
        on_barrier(m, at)?.call(at, |_, _| None);
        at.expect_operands(1)
    } else if at.take("pending_count") {
        let mut question = Replaceable::new(m, Type::i32());
        question.literal("$0");
        question.values(&m.sources(at, [Ty::ADDRESS])?);
        let count = question.call(at, |body, given| {
            Some(call(body, "pending_count", Type::i32(), given))
        });
        m.give(at, count)
    } else {
        unknown()
    }
}

/// For an instruction that has no result.
fn on_barrier<'a>(m: &'a Machine<'a>, at: &mut Instruction) -> Outcome<Replaceable<'a>> {
    let (mut replaceable, space) = (Replaceable::new(m, Type::void()), take_space(at));
    replaceable.address(at.operand(0)?, space)?;
    Ok(replaceable)
}

fn arrive(m: &Machine, at: &mut Instruction, name: &str) -> Outcome {
    let (announces, space) = (at.take("expect_tx"), take_space(at));
    let gives_state = *at.operand(0)? != Operand::Name("_".to_owned());
    let mut arrival = Replaceable::new(
        m,
        if gives_state {
            Type::i64()
        } else {
            Type::void()
        },
    );
    arrival.literal(if gives_state { "$0" } else { "_" });
    arrival.address(at.operand(1)?, space)?;
    match at.operands.len() {
        2 if !announces => arrival.values(&[Value::i32(1)]),
        _ => arrival.values(&[m.read(at.operand(2)?, Ty::WORD)?]),
    }
    let state = arrival.call(at, |body, given| {
        let count = if announces {
            call(body, "expect_tx", Type::void(), given);
            Value::i32(1)
        } else {
            given[1]
        };
        Some(call(body, name, Type::i64(), &[given[0], count]))
    });
    if gives_state {
        m.give(at, state)
    } else {
        Ok(())
    }
}

/// `cp.async.mbarrier.arrive`. Portable copies are done, so only an arrival that the barrier's
/// count expects has any effect.
pub fn arrive_after_copies(m: &Machine, at: &mut Instruction) -> Outcome {
    at.require(&["arrive"])?;
    at.require(&["b64"])?;
    let is_expected = at.take("noinc");
    on_barrier(m, at)?.call(at, |body, given| {
        is_expected.then(|| call(body, "arrive", Type::i64(), &[given[0], Value::i32(1)]))
    });
    at.expect_operands(1)
}

/// Counts the bytes of a portable copy that is done.
pub fn complete(body: &Builder, barrier: Value, bytes: Value) -> Value {
    call(body, "complete_tx", Type::void(), &[barrier, bytes])
}

/// `try_wait` may give up at once, so its portable form is a test too.
fn test(m: &Machine, at: &mut Instruction) -> Outcome {
    let (name, ty) = match at.take("parity") {
        true => ("test_parity", Ty::WORD),
        false => ("test", Ty::ADDRESS),
    };
    let (mut test, space) = (Replaceable::new(m, Type::i32()), take_space(at));
    test.literal("%is_over");
    test.address(at.operand(1)?, space)?;
    test.values(&[m.read(at.operand(2)?, ty)?]);
    let text = test.text(at);
    let ptx = format!("{{ .reg .pred %is_over; {text} selp.u32 $0, 1, 0, %is_over; }}");
    let is_over = test.call_as(&ptx, |body, given| {
        Some(call(body, name, Type::i32(), given))
    });
    m.give(at, m.is_not_zero(is_over))
}

fn call(body: &Builder, name: &str, result: Type, arguments: &[Value]) -> Value {
    library(body, &format!("mbarrier_{name}"), result, arguments)
}
