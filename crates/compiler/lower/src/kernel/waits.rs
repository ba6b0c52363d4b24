//! Puts a yield on the back edge of each loop that may wait for another thread.
//!
//! A loop waits if its exit depends on a *poll*: a read that can see another thread's write.
//! A yield costs speed, and some devices refuse a kernel that has one, so these are no polls:
//!
//! - a compare-and-swap that retries only because another thread's succeeded;
//! - taking a number from a work counter;
//! - a read of a new place in every round, as in a hash table or a linked structure;
//! - a read of shared memory in a loop with a barrier, where the others run anyway.

use super::optimise::optimise;
use crate::edit::{is_from_library, with_callers};
use crate::{Mode, State};
use hipparcos_ir::{Dominators, Flow, Loop, Loops, Primitive, Result, space, underlying_objects};
use hipparcos_llvm::{AtomicOperation, Block, Builder, Module, Opcode, Type, Value, ValueKind};
use std::collections::HashSet;

/// A loop that ends by itself waits only if it does nothing else: it polls with a time limit.
const LONGEST_TIMED_WAIT: usize = 12;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if polling_functions(module).is_empty() {
        return Ok(());
    }
    if state.options.mode == Mode::Optimised {
        return add_yields(module, |at| at.waits()).map(drop);
    }
    // Variables in memory hide the patterns. An optimised copy tells whether any loop waits.
    let copy = module.clone();
    hipparcos_ir::inline_all(&copy)?;
    optimise(&copy)?;
    if add_yields(&copy, |at| at.waits())? {
        add_yields(module, |at| !at.reads().is_empty())?;
    }
    Ok(())
}

/// Returns whether it added any.
fn add_yields(module: &Module, waits: impl Fn(&Candidate) -> bool) -> Result<bool> {
    hipparcos_ir::normalise_flow(module)?;
    let (polling, mut back_edges) = (polling_functions(module), Vec::new());
    for function in module.defined_functions() {
        if !polling.contains(&function) {
            continue;
        }
        let flow = Flow::of(function);
        let (dominators, loops) = (flow.dominators(), Loops::of(&flow));
        for shape in &loops.all {
            let blocks = shape.blocks.iter().map(|block| flow.blocks[*block]);
            let candidate = Candidate {
                flow: &flow,
                dominators: &dominators,
                shape,
                polling: &polling,
                body: blocks.flat_map(Block::instructions).collect(),
            };
            if waits(&candidate) {
                let edge = |latch: &usize| (flow.blocks[*latch], flow.blocks[shape.header]);
                back_edges.extend(shape.latches.iter().map(edge));
            }
        }
    }
    for &(latch, header) in &back_edges {
        let builder = Builder::before(latch.terminator());
        let edge = builder.add_block("wait");
        builder.position_at_end(edge);
        Primitive::Yield.call(&builder, &[]);
        builder.br(header);
        latch.redirect(header, edge);
        for phi in header.phis() {
            let mut incoming = phi.incoming();
            incoming.retain(|(_, from)| *from != latch);
            incoming.extend(phi.incoming_from(latch).map(|value| (value, edge)));
            phi.with_incoming(&incoming);
        }
    }
    Ok(!back_edges.is_empty())
}

/// The functions that read what other threads may write, or call one that does.
fn polling_functions(module: &Module) -> HashSet<Value> {
    let mut functions = module.defined_functions();
    let polls = |at: Value| is_racing_read(at) || at.is(Opcode::Fence);
    functions.retain(|at| !is_from_library(*at) && at.instructions().into_iter().any(polls));
    with_callers(functions)
}

fn is_racing_read(at: Value) -> bool {
    let is_private = || objects(at).iter().all(|object| object.is(Opcode::Alloca));
    at.address().is_some() && at.is_used() && (at.is_atomic() || at.is_volatile()) && !is_private()
}

fn objects(access: Value) -> Vec<Value> {
    access.address().map(underlying_objects).unwrap_or_default()
}

fn is_shared(access: Value) -> bool {
    let in_shared = |object: &Value| object.ty().address_space() == Some(space::SHARED);
    access.address().is_some() && objects(access).iter().all(in_shared)
}

fn without_casts(mut value: Value) -> Value {
    while value.opcode().is_some_and(Opcode::is_cast) || value.is(Opcode::Freeze) {
        value = value.operand(0);
    }
    value
}

struct Candidate<'a> {
    flow: &'a Flow,
    dominators: &'a Dominators,
    shape: &'a Loop,
    polling: &'a HashSet<Value>,
    body: Vec<Value>,
}

impl Candidate<'_> {
    fn waits(&self) -> bool {
        let mut polls = self.reads();
        if polls.is_empty() {
            return false;
        }
        let racing = self.dependents(&polls);
        let has_barrier = (self.body.iter())
            .any(|at| Primitive::called_by(*at).is_some_and(Primitive::is_barrier));
        polls.retain(|read| {
            !(has_barrier && is_shared(*read)
                || self.is_lock_free(*read)
                || self.is_work_counter(*read)
                || self.moves_on(*read, &racing))
        });
        let polled = self.dependents(&polls);
        let exits = self.shape.exits.iter();
        let exits: Vec<_> = exits
            .map(|(from, _)| self.flow.blocks[*from].terminator())
            .collect();
        let is_counted = exits.iter().any(|exit| self.is_counted(*exit, &racing));
        exits.iter().any(|exit| polled.contains(exit)) && (!is_counted || self.only_polls(&polls))
    }

    /// The reads in the loop that can see another thread's write.
    fn reads(&self) -> Vec<Value> {
        // A fence makes a plain load of a fixed place read it anew.
        let has_fence = self.body.iter().any(|at| at.is(Opcode::Fence));
        let is_read = |at: &Value| match at.called_function() {
            Some(callee) => self.polling.contains(&callee),
            None if has_fence && at.is(Opcode::Load) && !self.contains(at.operand(0)) => true,
            None => is_racing_read(*at),
        };
        self.body.iter().copied().filter(is_read).collect()
    }

    fn contains(&self, value: Value) -> bool {
        let block = value
            .is_instruction()
            .then(|| self.flow.find(value.block()));
        block.flatten().is_some_and(|at| self.shape.contains(at))
    }

    fn is_carried(&self, value: Value) -> bool {
        value.is(Opcode::Phi) && value.block() == self.flow.blocks[self.shape.header]
    }

    fn runs_every_round(&self, at: Value) -> bool {
        let block = self.flow.index(at.block());
        (self.shape.latches.iter()).all(|latch| self.dominators.dominates(block, *latch))
    }

    /// What in the loop depends on `sources`: through values, branches or memory.
    fn dependents(&self, sources: &[Value]) -> HashSet<Value> {
        let (mut pending, mut found) = (sources.to_vec(), HashSet::new());
        while let Some(value) = pending.pop() {
            if !self.contains(value) || !found.insert(value) {
                continue;
            }
            pending.extend(value.users());
            if value.is(Opcode::Br) || value.is(Opcode::Switch) {
                pending.extend(self.decided_by(value));
            } else if value.is(Opcode::Store) {
                let written = objects(value);
                let is_local =
                    |at: &Value| at.is(Opcode::Alloca) || at.kind() == ValueKind::Variable;
                let reads_back = |load: &&Value| {
                    let shares = |object: &Value| is_local(object) && written.contains(object);
                    load.is(Opcode::Load) && objects(**load).iter().any(shares)
                };
                pending.extend(self.body.iter().filter(reads_back));
            } else if value.is(Opcode::Call) {
                // The callee may give its result through a pointer.
                let passed: Vec<_> = value
                    .arguments()
                    .into_iter()
                    .flat_map(underlying_objects)
                    .collect();
                let shares = |object: &Value| object.is(Opcode::Alloca) && passed.contains(object);
                pending.extend(
                    self.body
                        .iter()
                        .filter(|at| objects(**at).iter().any(shares)),
                );
            }
        }
        found
    }

    /// The phis, stores and branches that only some ways from `branch` to the next round pass.
    fn decided_by(&self, branch: Value) -> Vec<Value> {
        let start = self.flow.index(branch.block());
        let inside = |block: usize| {
            let successors = self.flow.successors[block].iter().copied();
            successors.filter(|next| self.shape.contains(*next))
        };
        if inside(start).count() < 2 {
            return Vec::new();
        }
        let (mut pending, mut seen): (Vec<_>, _) = (inside(start).collect(), HashSet::new());
        let mut decided = Vec::new();
        while let Some(index) = pending.pop() {
            if index == self.shape.header || !seen.insert(index) {
                continue;
            }
            let block = self.flow.blocks[index];
            decided.extend(block.phis());
            if !self.runs_every_round(block.terminator()) {
                let acts = |at: &Value| at.is(Opcode::Store) || *at == block.terminator();
                decided.extend(block.instructions().into_iter().filter(acts));
                pending.extend(inside(index));
            }
        }
        decided
    }

    /// What in the loop `value` is computed from, itself included.
    fn inputs(&self, value: Value) -> HashSet<Value> {
        let (mut pending, mut found) = (vec![value], HashSet::new());
        while let Some(value) = pending.pop() {
            if self.contains(value) && found.insert(value) {
                pending.extend(value.operands());
            }
        }
        found
    }

    /// A compare-and-swap that expects what was last read from its place, or that read.
    fn is_lock_free(&self, read: Value) -> bool {
        let place = read.address();
        let reads_place = |value: Value| {
            let value = without_casts(value);
            let access = if value.is(Opcode::ExtractValue) {
                value.operand(0)
            } else {
                value
            };
            access.address() == place
        };
        let retries = |swap: &Value| {
            if !swap.is(Opcode::CmpXchg) || swap.address() != place {
                return false;
            }
            let expected = without_casts(swap.operand(1));
            let is_fresh = match self.is_carried(expected) {
                true => {
                    (expected.operands().into_iter()).any(|at| self.contains(at) && reads_place(at))
                }
                false => self.contains(expected) && reads_place(expected),
            };
            // A loop inside this one may be a lock-free step of a wait.
            is_fresh && self.runs_every_round(*swap)
        };
        self.body.iter().any(retries)
    }

    /// An addition that nothing in the loop takes back, as a semaphore would.
    fn is_work_counter(&self, read: Value) -> bool {
        use AtomicOperation::{Add, IncrementWrap, Sub};
        let is_other_write =
            |at: &Value| *at != read && !at.is(Opcode::Load) && at.address() == read.address();
        read.is(Opcode::AtomicRmw)
            && matches!(read.atomic_operation(), Add | Sub | IncrementWrap)
            && !read.operand(1).is_zero()
            && !self.body.iter().any(is_other_write)
    }

    /// Whether the place read changes in every round, whatever other threads do.
    fn moves_on(&self, read: Value, racing: &HashSet<Value>) -> bool {
        let inputs = read.address().map(|at| self.inputs(at)).unwrap_or_default();
        let may_stay = |at: &Value| {
            let chooses = at.ty() == Type::i1() || at.is(Opcode::Phi) && !self.is_carried(*at);
            chooses && racing.contains(at)
        };
        let may_wrap = |at: &Value| {
            matches!(
                at.opcode(),
                Some(Opcode::URem | Opcode::SRem | Opcode::And | Opcode::Select)
            )
        };
        // Going round a ring is a search if it inserts, and may be a wait if it only looks.
        let circles = read.is(Opcode::Load) && inputs.iter().any(may_wrap);
        inputs.iter().any(|at| self.is_carried(*at)) && !inputs.iter().any(may_stay) && !circles
    }

    /// Whether this exit is tested in every round, on something that changes by itself.
    fn is_counted(&self, exit: Value, racing: &HashSet<Value>) -> bool {
        let mut tests: Vec<_> = exit.condition().into_iter().collect();
        let leaves_if_true = !self
            .shape
            .contains(self.flow.index(exit.block().successors()[0]));
        while let Some(test) = tests.pop() {
            if !racing.contains(&test) {
                if self.inputs(test).iter().any(|at| self.is_carried(*at)) {
                    return self.runs_every_round(exit);
                }
            } else if exit.is(Opcode::Br) {
                tests.extend(sufficient_parts(test, leaves_if_true));
            }
        }
        false
    }

    fn only_polls(&self, polls: &[Value]) -> bool {
        let is_work = |at: &Value| at.address().is_some() && !polls.contains(at);
        self.body.len() <= LONGEST_TIMED_WAIT && !self.body.iter().any(is_work)
    }
}

/// The parts of a condition of which each alone can give it the value `truth`.
fn sufficient_parts(test: Value, truth: bool) -> Vec<Value> {
    let parts = test.operands();
    match (test.opcode(), truth) {
        (Some(Opcode::Or), true) | (Some(Opcode::And), false) => parts,
        (Some(Opcode::Select), true) if parts[1] == Value::bool(true) => vec![parts[0], parts[2]],
        (Some(Opcode::Select), false) if parts[2] == Value::bool(false) => vec![parts[0], parts[1]],
        _ => Vec::new(),
    }
}
