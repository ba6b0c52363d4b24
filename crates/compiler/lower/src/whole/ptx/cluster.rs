//! A block's cluster, in terms of the replaceable functions of `devlib/cluster.cpp`.

use super::machine::Machine;
use super::memory::{CLUSTER, cluster_pointer, flat_pointer, take_space};
use super::parse::Instruction;
use super::types::Ty;
use super::{Outcome, library};
use hipparcos_ir::{Primitive, space};
use hipparcos_llvm::{IntPredicate, Type, Value};

const AXES: [(&str, &str); 3] = [("x", "width"), ("y", "height"), ("z", "depth")];

pub fn register(m: &Machine, name: &str) -> Option<Value> {
    let size = |axis: usize| {
        let name = format!("native_cluster_{}", AXES[axis].1);
        library(m, &name, Type::i32(), &[])
    };
    let ask = |primitive: Primitive, axis: usize| primitive.call(m, &[Value::i32(axis as u32)]);
    let index = |axis| m.urem(ask(Primitive::BlockIndex, axis), size(axis));
    let blocks = || m.mul(m.mul(size(0), size(1)), size(2));
    let (register, axis) = name.split_once('.').unwrap_or((name, ""));
    let axis = AXES.iter().position(|known| known.0 == axis);
    Some(match register {
        "cluster_ctaid" => index(axis?),
        "cluster_nctaid" => size(axis?),
        "clusterid" => m.udiv(ask(Primitive::BlockIndex, axis?), size(axis?)),
        "nclusterid" => m.udiv(ask(Primitive::GridSize, axis?), size(axis?)),
        "cluster_ctarank" => (0..3).rev().fold(Value::i32(0), |outer, axis| {
            m.add(m.mul(outer, size(axis)), index(axis))
        }),
        "cluster_nctarank" => blocks(),
        "is_explicit_cluster" => m.icmp(IntPredicate::Ugt, blocks(), Value::i32(1)),
        _ => return None,
    })
}

/// `mapa` and `getctarank`.
pub fn translate(m: &Machine, at: &mut Instruction) -> Outcome {
    let is_shared = take_space(at) == CLUSTER;
    at.take_type()?;
    let pointer = match is_shared {
        true => cluster_pointer(m, m.read(at.operand(1)?, Ty::WORD)?),
        false => flat_pointer(m, at.operand(1)?)?,
    };
    if at.opcode == "getctarank" {
        return m.give(at, owner(m, pointer));
    }
    let arguments = [pointer, m.read(at.operand(2)?, Ty::WORD)?];
    let flat = Type::pointer(space::FLAT);
    let mapped = library(m, "native_cluster_map", flat, &arguments);
    match is_shared {
        true => m.give(at, Primitive::SharedOffset.call(m, &[mapped])),
        false => m.give(at, mapped),
    }
}

/// The rank of the block whose shared memory this points into, or else -1.
pub fn owner(m: &Machine, pointer: Value) -> Value {
    library(m, "native_cluster_owner", Type::i32(), &[pointer])
}

/// `barrier.cluster`
pub fn barrier(m: &Machine, at: &mut Instruction) -> Outcome {
    at.take_any(&["release", "relaxed", "acquire"]);
    let step = at.require(&["arrive", "wait"])?;
    library(m, &format!("native_cluster_{step}"), Type::void(), &[]);
    at.expect_operands(0)
}
