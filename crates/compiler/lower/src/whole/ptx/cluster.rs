//! A block's cluster. A launch that asks for more than one block in each is refused, so the
//! cluster is the block itself.

use super::machine::Machine;
use super::memory::take_space;
use super::parse::Instruction;
use super::{Outcome, special};
use hipparcos_ir::Primitive;
use hipparcos_llvm::Value;

pub fn register(m: &Machine, name: &str) -> Option<Value> {
    let (register, axis) = name.split_once('.').unwrap_or((name, ""));
    match register {
        "cluster_ctaid" | "cluster_ctarank" | "is_explicit_cluster" => Some(Value::i32(0)),
        "cluster_nctaid" | "cluster_nctarank" => Some(Value::i32(1)),
        "clusterid" => special::index(m, &format!("ctaid.{axis}")),
        "nclusterid" => special::index(m, &format!("nctaid.{axis}")),
        _ => None,
    }
}

/// `mapa` and `getctarank`.
pub fn translate(m: &Machine, at: &mut Instruction) -> Outcome {
    take_space(at);
    let ty = at.take_type()?;
    match at.opcode.as_str() {
        "mapa" => m.give(at, m.read(at.operand(1)?, ty)?),
        _ => m.give(at, Value::i32(0)),
    }
}

/// `barrier.cluster`. A thread that has come to wait has arrived before.
pub fn barrier(m: &Machine, at: &mut Instruction) -> Outcome {
    at.take_any(&["release", "relaxed", "acquire"]);
    if at.require(&["arrive", "wait"])? == "wait" {
        Primitive::Barrier.call(m, &[]);
    }
    at.expect_operands(0)
}
