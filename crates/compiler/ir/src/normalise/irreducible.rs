//! Gives each cycle one entry.
//!
//! Where a cycle has several, every edge to one of them goes to a new *hub* instead, with the number
//! of the entry that it meant, and the hub branches on that number.
//!
//! ```text
//! if (c) goto b;                    next = c ? B : A;
//! a: ...; goto b;       becomes     hub: if (next == A) { ...; next = B; goto hub; }
//! b: ...; if (d) goto a;            ...; if (d) { next = A; goto hub; }
//! ```
//!
//! Only the entries' phis need mending. Each entry could already be reached without passing through
//! the cycle, so whatever dominated a block before still lies on every path to it.

use crate::{Flow, reachable};
use hipparcos_llvm::{Block, Builder, IntPredicate, Type, Value};
use std::collections::HashSet;

/// The function has no unreachable block.
pub fn give_cycles_one_entry(function: Value) {
    loop {
        let flow = Flow::in_reverse_post_order(function);
        let Some(entries) = entries_of_a_cycle(&flow) else {
            return;
        };
        add_hub(&flow, &entries);
    }
}

pub fn has_cycle_with_several_entries(function: Value) -> bool {
    entries_of_a_cycle(&Flow::in_reverse_post_order(function)).is_some()
}

/// Looks at the outermost cycles first. Those inside a loop are what remains without its header.
fn entries_of_a_cycle(flow: &Flow) -> Option<Vec<usize>> {
    let dominators = flow.dominators();
    let is_irreducible = |header: &usize| {
        let mut sources = flow.predecessors[*header].iter();
        sources.any(|from| from >= header && !dominators.dominates(*header, *from))
    };
    // In reverse post-order, a cycle's first block comes before those of the cycles inside it.
    let first = (0..flow.blocks.len()).find(is_irreducible)?;
    let from_first = |edges: &[Vec<usize>]| {
        let later =
            |targets: &Vec<usize>| targets.iter().copied().filter(|to| *to >= first).collect();
        reachable(
            vec![first],
            &edges.iter().map(later).collect::<Vec<_>>(),
            None,
        )
    };
    let cycle = &from_first(&flow.successors) & &from_first(&flow.predecessors);
    let is_entry = |block: &usize| {
        flow.predecessors[*block]
            .iter()
            .any(|from| !cycle.contains(from))
    };
    let mut entries: Vec<_> = cycle.iter().copied().filter(is_entry).collect();
    entries.sort_unstable();
    Some(entries)
}

/// An edge to an entry, which now passes through a block of its own to the hub.
struct Detour {
    from: Block,
    through: Block,
    /// The entry's place among the entries.
    entry: usize,
}

fn add_hub(flow: &Flow, entries: &[usize]) {
    let first = flow.blocks[entries[0]];
    let hub = first.function().add_block("hub");
    hub.move_before(first);
    let detours = redirect_edges(flow, entries, hub);
    let builder = Builder::at_end(hub);
    let number = |detour: &Detour| (Value::i32(detour.entry as u32), detour.through);
    let next = builder.phi(Type::i32(), &detours.iter().map(number).collect::<Vec<_>>());
    let entries: Vec<_> = entries.iter().map(|entry| flow.blocks[*entry]).collect();
    let tests = dispatch(&builder, next, &entries);
    for (number, (entry, test)) in entries.iter().zip(tests).enumerate() {
        for phi in entry.phis() {
            move_to_hub(phi, number, &detours, hub, test);
        }
    }
}

/// The edges that close an entry's own natural loop stay, so that it remains an inner loop.
fn redirect_edges(flow: &Flow, entries: &[usize], hub: Block) -> Vec<Detour> {
    let (dominators, mut detours) = (flow.dominators(), Vec::new());
    for (number, &entry) in entries.iter().enumerate() {
        let mut seen = HashSet::new();
        let sources = flow.predecessors[entry].iter().copied();
        for from in sources.filter(|from| !dominators.dominates(entry, *from) && seen.insert(*from))
        {
            let from = flow.blocks[from];
            let builder = Builder::before(from.terminator());
            let through = builder.add_block("to.hub");
            builder.position_at_end(through);
            builder.br(hub);
            from.redirect(flow.blocks[entry], through);
            detours.push(Detour {
                from,
                through,
                entry: number,
            });
        }
    }
    detours
}

/// Gives for each entry the block that branches to it.
fn dispatch(builder: &Builder, next: Value, entries: &[Block]) -> Vec<Block> {
    let (last, others) = entries.split_last().expect("a cycle has an entry");
    let mut tests = Vec::new();
    for (number, entry) in (0..).zip(others) {
        let otherwise = builder.add_block("hub");
        let is_meant = builder.icmp(IntPredicate::Eq, next, Value::i32(number));
        builder.cond_br(is_meant, *entry, otherwise);
        tests.push(builder.block());
        builder.position_at_end(otherwise);
    }
    builder.br(*last);
    tests.push(builder.block());
    tests
}

fn move_to_hub(phi: Value, entry: usize, detours: &[Detour], hub: Block, test: Block) {
    let carried = |detour: &Detour| {
        let value = phi
            .incoming_from(detour.from)
            .filter(|_| detour.entry == entry);
        (value.unwrap_or(Value::undef(phi.ty())), detour.through)
    };
    let carried: Vec<_> = detours.iter().map(carried).collect();
    let at_hub = Builder::at_start(hub).phi(phi.ty(), &carried);
    let is_redirected =
        |from: Block| (detours.iter()).any(|detour| detour.entry == entry && detour.from == from);
    let mut incoming = phi.incoming();
    incoming.retain(|(_, from)| !is_redirected(*from));
    incoming.push((at_hub, test));
    phi.with_incoming(&incoming);
}
