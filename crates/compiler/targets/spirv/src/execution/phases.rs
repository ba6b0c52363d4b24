//! Rebuilds a kernel whose threads may be at different meeting points, or have ended.
//!
//! ```text
//! for each phase:
//!     do
//!         if the thread may go on: run from its site to its next one
//!     while the scheduler says that some thread waits at a warp's site or has yielded
//!     barrier
//! repeat the last phases while any thread is alive
//! ```
//!
//! Every thread, even one that has ended, passes the same barriers. A kernel that only returns
//! early needs no loop and no scheduler: its phases are the code between its barriers.

use super::depth;
use super::exchange::Exchange;
use super::regions::{self, Regions};
use super::scheduler::{self, ENDED, Thread};
use super::site::{Kind, Site, sites};
use super::slots::Slots;
use crate::builtin::{self, ALL_MEMORY, Scope};
use crate::edit::add_open_block;
use crate::emit::{Emit, branch, jump};
use hipparcos_ir::{Flow, Primitive};
use hipparcos_llvm::{Block, Builder, Value};
use hipparcos_simt::Structure;

/// The number of the kernel's start; the sites follow it in program order.
const START: u32 = 1;

/// A site that has become an edge between two blocks.
pub struct Cut {
    pub number: u32,
    pub kind: Kind,
    /// Its mask may leave out some lanes.
    pub is_partial: bool,
    pub before: Block,
    pub resume: Block,
}

struct Phase<'a> {
    head: Block,
    /// Where threads go once they have reached a site, or have nothing to do.
    join: Block,
    /// Where its threads come in, by the numbers of their sites.
    entries: Vec<(Value, Block)>,
    cuts: Vec<&'a Cut>,
}

/// Rebuilds what follows `prologue`, and gives the block in which all threads end.
pub fn build(kernel: Value, prologue: Block, exchange: &Exchange) -> Block {
    regions::separate_returns(kernel);
    let start = prologue.successors()[0];
    let thread = Thread::new(&Emit::at_end(prologue), START, &depth::marks(kernel));
    let numbered = sites(kernel).into_iter().zip(START + 1..);
    let cuts: Vec<_> = numbered
        .map(|(site, number)| cut(site, number, &thread))
        .collect();

    let flow = Flow::of(kernel);
    let barriers = cuts.iter().filter(|cut| cut.kind.is_barrier());
    let edges: Vec<_> = barriers
        .map(|cut| (flow.index(cut.before), flow.index(cut.resume)))
        .collect();
    let regions = Regions::of(&flow, &edges);
    let slots = Slots::carry(&flow, &cuts);

    let phase_of = |block| regions.phase_of[flow.index(block)];
    let mut phases: Vec<_> = (0..regions.count).map(|_| Phase::new(kernel)).collect();
    phases[0].entries.push((Value::i32(START), start));
    jump(prologue, phases[0].head);
    for &block in flow.blocks.iter().filter(|block| regions::returns(**block)) {
        let emit = Emit::at_end(block);
        thread.end(&emit);
        slots.forget_except(&emit, &[]);
        jump(block, phases[phase_of(block)].join);
    }
    for cut in &cuts {
        phases[phase_of(cut.resume)]
            .entries
            .push((Value::i32(cut.number), cut.resume));
        phases[phase_of(cut.before)].cuts.push(cut);
        jump(cut.before, phases[phase_of(cut.before)].join);
    }
    let end = kernel.add_block("end");
    Builder::at_end(end).ret(None);
    for (index, phase) in phases.iter().enumerate() {
        let repeats = regions.repeats_from.is_some_and(|first| first <= index);
        if exchange.conceals_sites && (repeats || !phase.warp_cuts().is_empty()) {
            thread.conceal(&Emit::at_end(phase.head));
            thread.conceal(&Emit::at_end(phase.join));
        }
        phase.dispatch(&thread, &slots);
        let settled = phase.settle(&thread, exchange);
        match (phases.get(index + 1), regions.repeats_from) {
            (Some(next), _) => phase.meet(settled, &thread, exchange, next.head, None),
            (None, Some(first)) => {
                phase.meet(settled, &thread, exchange, phases[first].head, Some(end))
            }
            (None, None) => jump(settled, end),
        }
    }
    end
}

/// Lanes in step go in the order of their sites' numbers. Where a lane can skip a site of a loop
/// that has steps, a site at the loop's end keeps it from running into the next iteration alone.
pub fn step_at_latches(function: Value) {
    let (structure, all) = (Structure::of(function), sites(function));
    let block_of = |site: &Site| structure.flow.index(site.call.block());
    for (number, around) in structure.loops.all.iter().enumerate() {
        let mut inside = all.iter().filter(|site| around.contains(block_of(site)));
        let is_skipped = |site: &Site| {
            !site.kind.is_barrier() && !structure.is_in_every_iteration(block_of(site), number)
        };
        if inside.clone().any(|site| site.kind.is_in_step()) && inside.any(is_skipped) {
            Primitive::Step.call(&Emit::at_end(structure.flow.blocks[around.latches[0]]), &[]);
        }
    }
}

fn cut(site: Site, number: u32, thread: &Thread) -> Cut {
    let Site { call, kind } = site;
    thread.arrive(&Emit::before(call), site, number);
    let before = call.block();
    let resume = Block::split_before(call, "resume");
    let is_partial = kind.has_mask() && call.operand(0).as_i64() != Some(-1);
    if !call.ty().is_void() {
        call.replace_uses(Emit::before(call).get(thread.result).value);
    }
    call.erase();
    Cut {
        number,
        kind,
        is_partial,
        before,
        resume,
    }
}

impl Phase<'_> {
    fn new(kernel: Value) -> Self {
        Self {
            head: add_open_block(kernel, "phase"),
            join: add_open_block(kernel, "join"),
            entries: Vec::new(),
            cuts: Vec::new(),
        }
    }

    fn warp_cuts(&self) -> Vec<&Cut> {
        self.cuts
            .iter()
            .copied()
            .filter(|cut| !cut.kind.is_barrier())
            .collect()
    }

    /// Sends each thread that may go on to where it stopped.
    fn dispatch(&self, thread: &Thread, slots: &Slots) {
        let idle = add_open_block(self.head.function(), "idle");
        if self.warp_cuts().is_empty() {
            // Only threads that have ended are idle.
            slots.forget_except(&Emit::at_end(idle), &[]);
        }
        jump(idle, self.join);
        let emit = Emit::at_end(self.head);
        emit.switch(emit.get(thread.next).value, idle, &self.entries);
        self.head.terminator().erase();
    }

    /// Repeats the phase until its threads are at a barrier or have ended, and gives the open
    /// block that they then reach.
    fn settle(&self, thread: &Thread, exchange: &Exchange) -> Block {
        let cuts = self.warp_cuts();
        if cuts.is_empty() {
            return self.join;
        }
        let emit = Emit::at_end(self.join);
        let again = scheduler::round(&emit, thread, exchange, &cuts).value;
        let settled = add_open_block(self.head.function(), "settled");
        branch(emit.block(), again, self.head, settled);
        settled
    }

    /// The barrier. With an `end`, all go there if no thread is left.
    fn meet(
        &self,
        settled: Block,
        thread: &Thread,
        exchange: &Exchange,
        next: Block,
        end: Option<Block>,
    ) {
        let emit = Emit::at_end(settled);
        let counts = self.cuts.iter().any(|cut| cut.kind == Kind::Count);
        if counts {
            let is_counted = thread.is_at(&emit, Kind::Count) & emit.get(thread.value).ne(0);
            emit.set(thread.result, exchange.count_in_block(is_counted));
        }
        emit.set(thread.next, emit.get(thread.site));
        if let Some(end) = end {
            let any_alive = exchange.any_in_block(emit.get(thread.site).ne(ENDED));
            return branch(emit.block(), any_alive.value, next, end);
        }
        if !counts {
            builtin::barrier(&emit, Scope::Block, ALL_MEMORY);
        }
        jump(emit.block(), next);
    }
}
