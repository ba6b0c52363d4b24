//! Puts barriers around the regions of a kernel whose serial code all threads run.
//!
//! The usual kernel is one region and little else. It needs none, and without one at the end its
//! threads count as having returned, which every target handles best.

use super::{is_own, is_region_call};
use hipparcos_ir::Primitive;
use hipparcos_llvm::{Block, Builder, Opcode, Value};
use std::collections::HashSet;

pub fn enclose(calls: &[Value]) {
    let mut places = Vec::new();
    for &call in calls {
        // An earlier region has a barrier after it.
        if nearest_accesses(call, Way::Back)
            .into_iter()
            .any(|at| !is_region_call(at))
        {
            places.push(Builder::before(call));
        }
        if !nearest_accesses(call, Way::On).is_empty() {
            places.push(Builder::after(call));
        }
    }
    for builder in places {
        Primitive::Barrier.call(&builder, &[]);
    }
}

#[derive(Clone, Copy)]
enum Way {
    Back,
    On,
}

impl Way {
    fn next(self, at: Value) -> Vec<Value> {
        let block = at.block();
        match (self, at.previous(), at.next()) {
            (Way::Back, Some(other), _) | (Way::On, _, Some(other)) => vec![other],
            (Way::Back, ..) => {
                Vec::from_iter(block.predecessors().into_iter().map(Block::terminator))
            }
            (Way::On, ..) => {
                Vec::from_iter(block.successors().into_iter().filter_map(Block::first))
            }
        }
    }
}

/// On each path from `start`, the first instruction that may touch what other threads do.
fn nearest_accesses(start: Value, way: Way) -> Vec<Value> {
    let (mut pending, mut seen, mut found) = (way.next(start), HashSet::new(), Vec::new());
    while let Some(at) = pending.pop() {
        if !seen.insert(at) {
            continue;
        }
        match touches_common_memory(at) {
            true => found.push(at),
            false => pending.extend(way.next(at)),
        }
    }
    found
}

fn touches_common_memory(at: Value) -> bool {
    if !at.is(Opcode::Call) {
        return at.is(Opcode::Fence) || at.address().is_some_and(|pointer| !is_own(pointer));
    }
    let is_common = |argument: Value| argument.ty().is_pointer() && !is_own(argument);
    match (Primitive::called_by(at), at.called_intrinsic()) {
        (Some(primitive), _) => !primitive.is_pure(),
        (_, Some(_)) => at.arguments().into_iter().any(is_common),
        _ => true,
    }
}
