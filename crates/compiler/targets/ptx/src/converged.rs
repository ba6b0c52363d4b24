//! Makes a warp call without a mask wait for the lanes that are still in a wait.
//!
//! The hardware lets other lanes pass a wait, so `activemask` after it misses some. Instead the mask
//! is read before the wait, and a vote narrows it at each branch that leads to the call.

use crate::primitives::nvvm;
use hipparcos_ir::{Dominators, Flow, Primitive, Result, normalise_flow, reachable};
use hipparcos_llvm::{Builder, Module, Type, Value};
use std::collections::{HashMap, HashSet};

pub fn keep_masks_over_waits(module: &Module) -> Result<()> {
    let has = |primitive: Primitive| !primitive.calls(module).is_empty();
    if !has(Primitive::ConvergedMask) || !has(Primitive::Yield) {
        return Ok(());
    }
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
    Ok(())
}

struct Masks {
    flow: Flow,
    dominators: Dominators,
    after_a_wait: HashSet<usize>,
    known: HashMap<usize, Value>,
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
        if !self.after_a_wait.contains(&first) || sources.len() != 1 && !is_header {
            let place = Builder::before(self.flow.blocks[first].first_after_phis());
            let mask = nvvm(&place, "activemask", Type::i32(), &[]);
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
