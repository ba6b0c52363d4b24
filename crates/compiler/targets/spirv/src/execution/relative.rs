//! Finds the shuffles in which each lane reads the one a fixed distance away. A GPU then moves whole
//! registers, where it would otherwise work out an address for each lane.

use super::exchange::lane;
use crate::builtin::{self, Scope};
use crate::emit::Term;
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{Builder, Opcode, Value};
use rspirv::spirv::Op;

const MOST_DEPTH: u32 = 8;

/// `None` for any other shuffle. A lane with nobody at that distance keeps its own value.
pub fn shuffle(value: Term, source: Value) -> Option<Term> {
    let lanes = u64::from(WARP_SIZE);
    let in_lane = |own| Some(fold(source, own, MOST_DEPTH)?.as_u64()? % lanes);
    let sources: Vec<_> = (0..lanes).map(in_lane).collect::<Option<_>>()?;
    let (above, below) = (sources[0], lanes - 1 - sources[sources.len() - 1]);
    let all = |wanted: &dyn Fn(u64) -> Option<u64>| {
        (sources.iter().zip(0..)).all(|(source, own)| *source == wanted(own).unwrap_or(own))
    };
    let (emit, own) = (value.emit, || lane(value.emit));
    let (op, distance, has_source) = match (above, below) {
        (1.., 0) if all(&|own| Some(own + above).filter(|it| *it < lanes)) => (
            Op::GroupNonUniformShuffleDown,
            above,
            own().below(lanes - above),
        ),
        (0, 1..) if all(&|own| own.checked_sub(below)) => {
            (Op::GroupNonUniformShuffleUp, below, own().above(below - 1))
        }
        _ => return None,
    };
    let arguments = [
        Scope::Warp.value(),
        value.value,
        Value::i32(distance as u32),
    ];
    Some(builtin::instruction(emit, op, value.ty(), &arguments).only_if(has_source, value))
}

/// The constant that the value is in this lane.
fn fold(value: Value, own: u64, depth: u32) -> Option<Value> {
    let Some(opcode) = value.opcode() else {
        return value.as_u64().map(|_| value);
    };
    if Primitive::called_by(value) == Some(Primitive::Lane) {
        return Some(Value::int(value.ty(), own));
    }
    let is_plain =
        opcode.is_binary() || opcode.is_cast() || matches!(opcode, Opcode::ICmp | Opcode::Select);
    let depth = depth.checked_sub(1).filter(|_| is_plain)?;
    let operands = value.operands().into_iter().map(|it| fold(it, own, depth));
    let operands: Vec<_> = operands.collect::<Option<_>>()?;
    Some(Builder::detached().like(value, &operands, value.ty())).filter(|it| it.as_u64().is_some())
}
