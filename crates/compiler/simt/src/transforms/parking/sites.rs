//! The calls at which lanes may park, and the tests by which they do.

use super::blocks_from;
use super::scheduler::{Scheduler, lanes_where};
use crate::Structure;
use hipparcos_container::PATIENCE;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{Block, Builder, IntPredicate, Type, Value};
use std::collections::HashSet;

pub struct Site {
    /// From one, rising in the order of the flow.
    pub number: u32,
    pub call: Value,
    pub primitive: Primitive,
    /// The block that starts just after the call.
    pub after: Block,
    /// A lane may park here though no other has.
    is_cause: bool,
    /// For a yield, the stack cell that counts its wait's yields since the warp was last whole.
    pub patience: Option<Value>,
}

/// Finds the causes, and the meetings and yields that may follow one. Each gets a block of its own.
pub fn isolate(structure: &Structure, causes: &HashSet<Value>, waits: bool) -> Vec<Site> {
    let flow = &structure.flow;
    let successors = causes.iter().flat_map(|call| call.block().successors());
    let later = blocks_from(structure, successors);
    let may_wait = |primitive: Primitive| match primitive {
        Primitive::Yield => waits,
        _ => {
            primitive.is_barrier() || primitive.has_mask() || primitive == Primitive::ConvergedMask
        }
    };
    let mut calls = Vec::new();
    for block in 0..flow.blocks.len() {
        let found = structure.calls_in(block, may_wait);
        let is_early = |call: &Value| !later.contains(&block) && !causes.contains(call);
        for call in found.into_iter().skip_while(is_early) {
            let primitive = Primitive::called_by(call).expect("a primitive");
            match primitive {
                // Only a yield in a loop can be repeated for ever.
                Primitive::Yield => calls.extend(
                    (structure.loops.innermost(block))
                        .map(|number| (call, primitive, Some(new_count(structure, number)))),
                ),
                _ => calls.push((call, primitive, None)),
            }
        }
    }
    let isolated = |((call, primitive, patience), number): ((Value, _, _), _)| {
        let after = Block::split_before(call.next().expect("a terminator"), "met");
        Block::split_before(call, "site");
        Site {
            number,
            call,
            primitive,
            after,
            is_cause: causes.contains(&call),
            patience,
        }
    };
    // Last first, so that a later split leaves each `after` as it is.
    let numbered: Vec<_> = calls.into_iter().zip(1..).collect();
    let mut sites: Vec<_> = numbered.into_iter().rev().map(isolated).collect();
    sites.reverse();
    sites
}

/// A stack cell that is zero when lanes enter the loop.
fn new_count(structure: &Structure, number: usize) -> Value {
    let header = structure.loops.all[number].header;
    let preheader = structure.dominators.parent(header).expect("a preheader");
    let builder = Builder::before(structure.flow.blocks[preheader].terminator());
    let cell = builder.alloca(Type::i32());
    builder.store(Value::i32(0), cell);
    cell
}

impl Site {
    /// All the lanes that are here give one answer, so that they stay together.
    pub fn test_in_first_copy(&self, scheduler: &Scheduler) -> Value {
        let builder = Builder::before(self.call);
        let has_parked = |parks| builder.is_not_zero(Primitive::HasParked.call(&builder, &[parks]));
        if !self.is_cause {
            return has_parked(Value::i32(0));
        }
        let test = self.test(&builder, self.call, scheduler.all_lanes);
        let parks = builder.is_not_zero(lanes_where(&builder, test));
        has_parked(builder.zext(parks, Type::i32()));
        parks
    }

    pub fn test_in_second_copy(&self, call: Value, scheduler: &Scheduler) -> Value {
        let builder = Builder::before(call);
        self.test(&builder, call, builder.load(Type::i32(), scheduler.alive))
    }

    /// Whether a lane must park, since some of `alive` are elsewhere.
    fn test(&self, builder: &Builder, call: Value, alive: Value) -> Value {
        let here = Primitive::ActiveMask.call(builder, &[]);
        let mut absent = builder.and(alive, builder.not(here));
        if self.primitive.has_mask() {
            absent = builder.and(absent, call.operand(0));
        }
        let lacks_lanes = builder.is_not_zero(absent);
        let Some(cell) = self.patience else {
            return lacks_lanes;
        };
        let more = builder.add(builder.load(Type::i32(), cell), Value::i32(1));
        let count = builder.select(lacks_lanes, more, Value::i32(0));
        builder.store(count, cell);
        builder.icmp(IntPredicate::Ugt, count, Value::i32(PATIENCE))
    }
}
