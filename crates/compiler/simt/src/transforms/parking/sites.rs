//! The calls at which lanes may park, and the tests by which they do.

use super::blocks_from;
use super::scheduler::{Scheduler, lanes_where};
use crate::Structure;
use hipparcos_container::PATIENCE;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{Block, Builder, IntPredicate, Type, Value};
use std::collections::HashSet;

/// The count of a lane that has parked in a wait. It stays for the rest of that wait, or each lane
/// that takes a lock would be held back for as long as the first.
pub const IMPATIENT: u32 = 1 << 31;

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
    let builder = Builder::before(structure.preheader(number).terminator());
    let cell = builder.alloca(Type::i32());
    builder.store(Value::i32(0), cell);
    cell
}

/// Where a lane may park.
pub struct Test {
    pub parks: Value,
    /// Some lanes that the call concerns are elsewhere.
    pub lacks_lanes: Option<Value>,
}

impl Site {
    /// All the lanes that are here give one answer, so that they stay together.
    pub fn test_in_first_copy(&self, scheduler: &Scheduler) -> Test {
        let builder = Builder::before(self.call);
        let has_parked = |parks| builder.is_not_zero(Primitive::HasParked.call(&builder, &[parks]));
        if !self.is_cause {
            return Test {
                parks: has_parked(Value::i32(0)),
                lacks_lanes: None,
            };
        }
        let mut test = self.test(&builder, self.call, scheduler.all_lanes);
        test.parks = builder.is_not_zero(lanes_where(&builder, test.parks));
        has_parked(builder.zext(test.parks, Type::i32()));
        test
    }

    pub fn test_in_second_copy(&self, call: Value, scheduler: &Scheduler) -> Test {
        let builder = Builder::before(call);
        self.test(&builder, call, builder.load(Type::i32(), scheduler.alive))
    }

    fn test(&self, builder: &Builder, call: Value, alive: Value) -> Test {
        let here = Primitive::ActiveMask.call(builder, &[]);
        let mut absent = builder.and(alive, builder.not(here));
        if self.primitive.has_mask() {
            absent = builder.and(absent, call.operand(0));
        }
        let lacks_lanes = builder.is_not_zero(absent);
        let mut parks = lacks_lanes;
        if let Some(cell) = self.patience {
            let count = builder.load(Type::i32(), cell);
            let more = builder.add(count, Value::i32(1));
            let anew = builder.and(count, Value::i32(IMPATIENT));
            builder.store(builder.select(lacks_lanes, more, anew), cell);
            parks = builder.and(
                parks,
                builder.icmp(IntPredicate::Ugt, more, Value::i32(PATIENCE)),
            );
        }
        Test {
            parks,
            lacks_lanes: Some(lacks_lanes),
        }
    }
}
