//! Barriers that lie in shared memory, at which arriving and waiting are separate steps.
//! `devlib/mbarrier.cpp` has their layout.

use super::machine::Machine;
use super::memory::{address, take_space};
use super::parse::Instruction;
use super::types::Ty;
use super::{Outcome, library, unknown};
use hipparcos_ir::space;
use hipparcos_llvm::{Type, Value};

pub fn translate(m: &Machine, at: &mut Instruction) -> Outcome {
    let names = [
        "init",
        "inval",
        "arrive",
        "arrive_drop",
        "test_wait",
        "try_wait",
        "pending_count",
        "expect_tx",
        "complete_tx",
    ];
    let Some(name) = at.take_any(&names) else {
        return unknown();
    };
    at.require(&["b64"])?;
    // Every arrival releases and every test acquires, within the block.
    while at
        .take_any(&[
            "release",
            "acquire",
            "relaxed",
            "cta",
            "cluster",
            "noComplete",
        ])
        .is_some()
    {}
    match name {
        "init" => {
            let arguments = [barrier(m, at, 0)?, m.read(at.operand(1)?, Ty::WORD)?];
            call(m, "init", Type::void(), &arguments);
            at.expect_operands(2)
        }
        "inval" => barrier(m, at, 0).map(drop),
        "expect_tx" | "complete_tx" => {
            let arguments = [barrier(m, at, 0)?, m.read(at.operand(1)?, Ty::WORD)?];
            call(m, name, Type::void(), &arguments);
            at.expect_operands(2)
        }
        "arrive" | "arrive_drop" if at.take("expect_tx") => {
            let (barrier, bytes) = (barrier(m, at, 1)?, m.read(at.operand(2)?, Ty::WORD)?);
            call(m, "expect_tx", Type::void(), &[barrier, bytes]);
            m.give(at, call(m, name, Type::i64(), &[barrier, Value::i32(1)]))
        }
        "arrive" | "arrive_drop" => {
            let count = at.operands.get(2).map(|count| m.read(count, Ty::WORD));
            let arguments = [barrier(m, at, 1)?, count.unwrap_or(Ok(Value::i32(1)))?];
            m.give(at, call(m, name, Type::i64(), &arguments))
        }
        "pending_count" => m.give(
            at,
            call(m, name, Type::i32(), &m.sources(at, [Ty::ADDRESS])?),
        ),
        _ => test(m, at),
    }
}

/// `cp.async.mbarrier.arrive`. The copies are done, so only an arrival that the barrier's count
/// expects has any effect.
pub fn arrive_after_copies(m: &Machine, at: &mut Instruction) -> Outcome {
    at.require(&["arrive"])?;
    at.require(&["b64"])?;
    let barrier = barrier(m, at, 0)?;
    if at.take("noinc") {
        call(m, "arrive", Type::i64(), &[barrier, Value::i32(1)]);
    }
    at.expect_operands(1)
}

/// Counts the bytes of a copy that is done.
pub fn complete(m: &Machine, barrier: Value, bytes: Value) {
    let barrier = m.to_space(barrier, space::FLAT);
    call(m, "complete_tx", Type::void(), &[barrier, bytes]);
}

/// `try_wait` may give up at once, so it is a test too.
fn test(m: &Machine, at: &mut Instruction) -> Outcome {
    let (name, ty) = match at.take("parity") {
        true => ("test_parity", Ty::WORD),
        false => ("test", Ty::ADDRESS),
    };
    let arguments = [barrier(m, at, 1)?, m.read(at.operand(2)?, ty)?];
    m.give(at, m.is_not_zero(call(m, name, Type::i32(), &arguments)))
}

fn barrier(m: &Machine, at: &mut Instruction, index: usize) -> Outcome<Value> {
    let space = take_space(at);
    Ok(m.to_space(address(m, at.operand(index)?, space)?, space::FLAT))
}

fn call(m: &Machine, name: &str, result: Type, arguments: &[Value]) -> Value {
    library(m, &format!("mbarrier_{name}"), result, arguments)
}
