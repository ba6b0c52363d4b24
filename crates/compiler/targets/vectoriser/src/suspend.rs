//! Cuts the gang's function at its barriers: it returns there, and a later call goes on from
//! there. Values that live across a cut wait in the gang's frame.

use crate::gang::{FINISHED, Gang, NOT_STARTED, REASON_BITS};
use hipparcos_ir::Flow;
use hipparcos_llvm::{Block, Builder, DataLayout, Module, Opcode, Type, Value};
use hipparcos_simt::liveness::{Use, is_recomputable, live_blocks, recompute, uses};
use std::collections::{HashMap, HashSet};

const MARK: &str = "gang.suspend";

/// A value that takes this many instructions or fewer is computed again rather than kept.
const MOST_RECOMPUTED: usize = 6;

/// `flags` are returned beside the state.
pub fn mark(builder: &Builder, why: u32, flags: Value) {
    builder.call_named(MARK, Type::void(), &[Value::i32(why), flags]);
}

#[derive(Clone, Copy)]
pub struct Frame {
    pub bytes: u64,
    /// The reasons, together, for which the gang ever stops early.
    pub reasons: u32,
}

/// The frame's first `used` bytes are taken.
pub fn cut(module: &Module, gang: &Gang, used: u64) -> Frame {
    let marks = module.function(MARK).map(Value::calls).unwrap_or_default();
    let mut frame = Frame {
        bytes: used,
        reasons: 0,
    };
    if marks.is_empty() {
        return frame;
    }
    let resumes: Vec<_> = marks
        .iter()
        .map(|mark| Block::split_before(mark.next().expect("a terminator"), "resume"))
        .collect();
    let (flow, layout) = (Flow::of(gang.function), module.layout());
    let resumes_at = resumes
        .iter()
        .filter_map(|block| flow.find(*block))
        .collect();
    let mut keeper = Keeper {
        flow: &flow,
        layout: &layout,
        frame: gang.frame,
        bytes: used,
        resumes: resumes_at,
    };
    // Users come first, so that a value's operands are still whole when it is recomputed.
    for value in flow
        .blocks
        .iter()
        .flat_map(|block| block.instructions())
        .rev()
    {
        if value.is_used() && !value.is(Opcode::Alloca) {
            keeper.keep(value);
        }
    }
    frame.bytes = keeper.bytes;

    let start = gang.function.entry();
    let mut cases = vec![(Value::i32(NOT_STARTED), start)];
    for (number, (mark, resume)) in (2..).zip(marks.into_iter().zip(resumes)) {
        let (block, why) = (
            mark.block(),
            mark.operand(0).as_u64().expect("a reason") as u32,
        );
        let state = Value::i32(number << REASON_BITS | why);
        frame.reasons |= why;
        let flags = mark.operand(1);
        mark.erase();
        block.terminator().erase();
        let builder = Builder::at_end(block);
        builder.ret(Some(builder.or(state, flags)));
        cases.push((state, resume));
    }
    let [entry, finished] = ["dispatch", "finished"].map(|name| gang.function.add_block(name));
    entry.move_before(start);
    Builder::at_end(finished).ret(Some(Value::i32(FINISHED)));
    let builder = Builder::at_end(entry);
    start
        .instructions()
        .into_iter()
        .filter(|at| at.is(Opcode::Alloca))
        .for_each(|at| builder.move_here(at));
    builder.switch(gang.state, finished, &cases);
    frame
}

struct Keeper<'a> {
    flow: &'a Flow,
    layout: &'a DataLayout,
    frame: Value,
    bytes: u64,
    resumes: HashSet<usize>,
}

impl Keeper<'_> {
    fn keep(&mut self, value: Value) {
        let home = self.flow.index(value.block());
        let place_of = |at: &Use| {
            self.flow
                .find(at.before.block())
                .filter(|block| *block != home)
        };
        let live = live_blocks(self.flow, value);
        let crossed: Vec<_> = self
            .resumes
            .iter()
            .copied()
            .filter(|at| live.contains(at))
            .collect();
        if crossed.is_empty() {
            return;
        }
        // Blocks that may be reached with a cut since the definition, and without one.
        let stale = walk(
            crossed.clone(),
            |at| &self.flow.successors[at],
            |at| live.contains(&at),
        );
        let fresh = walk(
            self.flow.successors[home].clone(),
            |at| &self.flow.successors[at],
            |at| !self.resumes.contains(&at),
        );
        let stale_uses = || {
            uses(value)
                .into_iter()
                .filter(|at| place_of(at).is_some_and(|block| stale.contains(&block)))
        };

        if is_recomputable(value, MOST_RECOMPUTED, is_cheap, |_| false) {
            return replace_all(stale_uses().collect(), |builder, _| {
                recompute(builder, value, &mut HashMap::new())
            });
        }
        let (ty, alignment) = (value.ty(), self.layout.alignment(value.ty()).min(64));
        let offset = self.bytes.next_multiple_of(alignment.into());
        self.bytes = offset + self.layout.size(ty);
        let slot = |builder: &Builder| builder.offset(self.frame, Value::i64(offset));
        let reload = |builder: &Builder| builder.load_aligned(ty, slot(builder), alignment);
        if !fresh.contains(&home) {
            let (stale_uses, builder) = (stale_uses().collect(), Builder::after(value));
            builder.store_aligned(value, slot(&builder), alignment);
            return replace_all(stale_uses, |builder, _| reload(builder));
        }

        // It is defined in a loop with no cut, where a store in every round would cost too much.
        let builder = Builder::after(value);
        let variable = builder.alloca(ty);
        builder.store(value, variable);
        for resume in crossed {
            let builder = Builder::before(self.flow.blocks[resume].first_after_phis());
            builder.store(reload(&builder), variable);
            let last = self.flow.predecessors[resume][0];
            if fresh.contains(&last) {
                let builder = Builder::before(self.flow.blocks[last].terminator());
                builder.store_aligned(value, slot(&builder), alignment);
            }
        }
        replace_all(stale_uses().collect(), |builder, block| {
            match fresh.contains(&self.flow.index(block)) {
                true => builder.load(ty, variable),
                false => reload(builder),
            }
        });
    }
}

/// The blocks that `next` leads to from `pending`, through those that are `allowed`.
fn walk<'a>(
    mut pending: Vec<usize>,
    next: impl Fn(usize) -> &'a Vec<usize>,
    allowed: impl Fn(usize) -> bool,
) -> HashSet<usize> {
    let mut found = HashSet::new();
    while let Some(block) = pending.pop() {
        if allowed(block) && found.insert(block) {
            pending.extend(next(block));
        }
    }
    found
}

/// A phi may name one block twice, and then needs the same value both times.
fn replace_all(uses: Vec<Use>, make: impl Fn(&Builder, Block) -> Value) {
    let mut made = HashMap::new();
    for at in uses {
        let new = *made
            .entry(at.before)
            .or_insert_with(|| make(&Builder::before(at.before), at.before.block()));
        at.user.set_operand(at.operand, new);
    }
}

fn is_cheap(instruction: Value) -> bool {
    !instruction.is(Opcode::Alloca) && (instruction.ty().is_int() || instruction.ty().is_pointer())
}
