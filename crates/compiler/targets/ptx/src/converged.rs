//! Makes a warp call without a mask wait for the lanes that are still in a wait.
//!
//! The hardware lets other lanes pass a wait, so `activemask` after it misses some. Instead the mask
//! is read before the wait, and a vote narrows it at each branch that leads to the call. Where
//! several ways lead there, each lane names the join as it arrives, or none as it turns away.

use crate::primitives::nvvm;
use hipparcos_ir::{
    Dominators, Flow, Loops, Primitive, Result, inline_all, normalise_flow, reachable,
};
use hipparcos_llvm::{Block, Builder, Module, Type, Value};
use hipparcos_simt::transforms::converging::may_wait_for_waits;
use std::collections::{BTreeMap, HashMap, HashSet};

pub fn keep_masks_over_waits(module: &Module) -> Result<()> {
    if !may_wait_for_waits(module) {
        return Ok(());
    }
    // The wait and the call may lie in different functions.
    inline_all(module)?;
    normalise_flow(module)?;
    let mut functions = HashMap::new();
    for call in Primitive::ConvergedMask.calls(module) {
        let function = call.function();
        let masks = (functions.entry(function)).or_insert_with(|| Masks::of(module, function));
        let block = masks.flow.find(call.block());
        if let Some(block) = block.filter(|block| masks.after_a_wait.contains(block)) {
            let mask = masks.in_block(block);
            call.replace(vote(&Builder::before(call), mask, Value::bool(true)));
        }
    }
    let turns = functions.into_values().flat_map(|masks| masks.turns);
    turns.for_each(|((from, to), masks)| turn_away(from, to, &masks));
    Ok(())
}

/// The lanes that take the edge tell each of these masks that they go to no join.
fn turn_away(from: Block, to: Block, masks: &BTreeMap<usize, Value>) {
    let between = from.function().add_block("turn");
    let builder = Builder::at_end(between);
    for mask in masks.values() {
        with_same_goal(&builder, *mask, u32::MAX);
    }
    builder.br(to);
    from.redirect(to, between);
    to.rename_predecessor(from, between);
}

struct Masks {
    flow: Flow,
    dominators: Dominators,
    after_a_wait: HashSet<usize>,
    known: HashMap<usize, Value>,
    loops: Loops,
    /// The edges by which lanes turn away from joins, with the mask that each join waits for.
    turns: HashMap<(Block, Block), BTreeMap<usize, Value>>,
}

impl Masks {
    fn of(module: &Module, function: Value) -> Self {
        let flow = Flow::of(function);
        let yields = Primitive::Yield.calls(module).into_iter();
        let waits = yields.filter_map(|call| flow.find(call.block()));
        Self {
            after_a_wait: reachable(waits.collect(), &flow.successors, None),
            dominators: flow.dominators(),
            known: HashMap::new(),
            loops: Loops::of(&flow),
            turns: HashMap::new(),
            flow,
        }
    }

    /// The lanes that pass the block together.
    fn in_block(&mut self, block: usize) -> Value {
        let first = self.first_equivalent(block);
        if let Some(mask) = self.known.get(&first) {
            return *mask;
        }
        let sources = self.flow.predecessors[first].clone();
        let is_header = sources.iter().any(|from| *from >= first);
        let place = Builder::before(self.flow.blocks[first].first_after_phis());
        let is_after_a_wait = self.after_a_wait.contains(&first);
        if !is_after_a_wait || sources.len() != 1 && !is_header {
            let mask = match is_after_a_wait {
                true => with_same_goal(&place, self.before_join(first), first as u32),
                false => nvvm(&place, "activemask", Type::i32(), &[]),
            };
            self.known.insert(first, mask);
            return mask;
        }
        let mask = Builder::at_start(self.flow.blocks[first]).phi(Type::i32(), &[]);
        self.known.insert(first, mask);
        for from in sources {
            mask.add_incoming(self.on_edge(from, first), self.flow.blocks[from]);
        }
        mask
    }

    /// The lanes that may yet come to the join. Those that do not will say so as they turn away.
    fn before_join(&mut self, join: usize) -> Value {
        let is_outside_other_loops = |block: &usize| {
            (self.loops.around(*block)).all(|number| self.loops.all[number].contains(join))
        };
        let above = |block: &usize| self.dominators.parent(*block);
        let start = (std::iter::successors(above(&join), above).find(is_outside_other_loops))
            .expect("the entry is in no loop");
        let mask = self.in_block(start);
        let sources = self.flow.predecessors[join].clone();
        let mut between = reachable(sources, &self.flow.predecessors, Some(start));
        between.extend([start]);
        for &from in &between {
            for &to in &self.flow.successors[from] {
                if to != join && (to == start || !between.contains(&to)) {
                    let edge = (self.flow.blocks[from], self.flow.blocks[to]);
                    self.turns.entry(edge).or_default().insert(join, mask);
                }
            }
        }
        mask
    }

    fn on_edge(&mut self, from: usize, to: usize) -> Value {
        let mask = self.in_block(from);
        let [taken, _] = self.flow.successors[from][..] else {
            return mask;
        };
        let branch = self.flow.blocks[from].terminator();
        let (builder, condition) = (Builder::before(branch), branch.operand(0));
        match taken == to {
            true => vote(&builder, mask, condition),
            false => vote(&builder, mask, builder.not(condition)),
        }
    }

    /// The highest dominator that takes turns with the block, so that the same lanes pass both.
    fn first_equivalent(&self, block: usize) -> usize {
        let successors = &self.flow.successors;
        let from = |start: usize, end| reachable(successors[start].clone(), successors, Some(end));
        let takes_turns = |above: &usize| {
            let mut between = from(*above, block).into_iter();
            !between.any(|it| it == *above || successors[it].is_empty())
                && !from(block, *above).contains(&block)
        };
        let above = std::iter::successors(self.dominators.parent(block), |it| {
            self.dominators.parent(*it)
        });
        above.filter(takes_turns).last().unwrap_or(block)
    }
}

fn vote(builder: &Builder, mask: Value, condition: Value) -> Value {
    nvvm(builder, "vote.ballot.sync", Type::i32(), &[mask, condition])
}

/// A vote would not do, since lanes at two joins may call this at once with one mask.
fn with_same_goal(builder: &Builder, mask: Value, join: u32) -> Value {
    nvvm(
        builder,
        "match.any.sync.i32",
        Type::i32(),
        &[mask, Value::i32(join)],
    )
}
