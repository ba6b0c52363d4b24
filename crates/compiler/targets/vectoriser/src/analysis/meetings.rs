//! Whether masked execution gives barriers and warp calls their meaning, and whether a kernel
//! can tell which threads run in step.

use super::Analysis;
use super::address::{Region, region};
use crate::prepare::calls;
use hipparcos_ir::{Flow, Primitive};
use hipparcos_llvm::{Opcode, Value};
use std::cmp::Reverse;
use std::collections::BTreeSet;

fn calls(flow: &Flow, block: usize, wanted: impl Fn(Primitive) -> bool) -> Vec<Value> {
    let mut all = flow.blocks[block].instructions();
    all.retain(|at| Primitive::called_by(*at).is_some_and(&wanted));
    all
}

/// For each block, whether a thread that enters it may yet call such a primitive.
pub fn reaching(flow: &Flow, wanted: impl Fn(Primitive) -> bool + Copy) -> Vec<bool> {
    let mut reaches = vec![false; flow.blocks.len()];
    let mut pending: Vec<_> = (0..reaches.len())
        .filter(|at| !calls(flow, *at, wanted).is_empty())
        .collect();
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut reaches[block], true) {
            pending.extend(&flow.predecessors[block]);
        }
    }
    reaches
}

/// `start`, then the other blocks that it leads to.
pub fn reachable(flow: &Flow, start: usize) -> Vec<usize> {
    let (mut found, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some(block) = pending.pop() {
        pending.extend(
            flow.successors[block]
                .iter()
                .filter(|next| found.insert(**next)),
        );
    }
    found.remove(&start);
    std::iter::once(start).chain(found).collect()
}

/// Whether another thread could see what this instruction does.
pub fn may_write(at: Value) -> bool {
    match at.opcode() {
        Some(Opcode::Store | Opcode::AtomicRmw | Opcode::CmpXchg) => {
            at.address().map(region) != Some(Region::Private)
        }
        _ => is_transfer(at) || calls::has_effects(at),
    }
}

pub fn is_transfer(at: Value) -> bool {
    at.called_intrinsic()
        .is_some_and(|name| name.starts_with("llvm.mem"))
}

/// Why lanes could wait for each other at different places, which one mask cannot express.
pub fn obstacle(analysis: &Analysis) -> Option<&'static str> {
    let flow = &analysis.flow;
    let meets = reaching(flow, Primitive::is_barrier);
    let exchanges = reaching(flow, waits_for_lanes);
    for branch in analysis.varying_branches() {
        let apart = blocks_apart(analysis, branch, &meets);
        if apart
            .iter()
            .any(|block| !calls(flow, *block, Primitive::is_barrier).is_empty())
        {
            return Some("lanes of a warp may wait at different barriers");
        }
        if meet_across_sides(flow, branch, &exchanges) {
            return Some("lanes of a warp may meet at warp calls on both sides of a branch");
        }
    }
    None
}

fn waits_for_lanes(primitive: Primitive) -> bool {
    primitive.is_warp_call() && primitive != Primitive::ActiveMask
}

/// The blocks that some lanes may run after `branch` while others wait elsewhere. Lanes count
/// only as long as they are in blocks that `matter`.
pub fn blocks_apart(analysis: &Analysis, branch: usize, matter: &[bool]) -> BTreeSet<usize> {
    let (flow, loops) = (&analysis.flow, &analysis.loops);
    // A block, or the next round of a loop, which comes after its last block.
    let step = |from: usize, to: usize| match loops.headed_by(to) {
        _ if !matter[to] => None,
        Some(number) if to <= from => {
            let around = &loops.all[number];
            around
                .contains(branch)
                .then(|| (around.last(), Some(Reverse(number))))
        }
        _ => Some((to, None)),
    };
    let steps_from = |from: usize| {
        flow.successors[from]
            .iter()
            .filter_map(move |to| step(from, *to))
    };
    let (mut pending, mut apart): (BTreeSet<_>, _) =
        (steps_from(branch).collect(), BTreeSet::new());
    while pending.len() > 1 {
        match pending.pop_first().expect("two are pending") {
            (block, None) => {
                apart.insert(block);
                pending.extend(steps_from(block));
            }
            (_, Some(Reverse(number))) => {
                apart.extend(&loops.all[number].blocks);
                pending.extend(
                    loops.all[number]
                        .exits
                        .iter()
                        .filter_map(|(from, to)| step(*from, *to)),
                );
            }
        }
    }
    apart
}

/// Looks at the calls that only one side of the branch leads to within this round of its loops.
fn meet_across_sides(flow: &Flow, branch: usize, exchanges: &[bool]) -> bool {
    let side = |index: usize| {
        let (mut found, mut pending) = (
            BTreeSet::new(),
            vec![(branch, flow.successors[branch][index])],
        );
        while let Some((from, block)) = pending.pop() {
            if block > from && exchanges[block] && found.insert(block) {
                pending.extend(flow.successors[block].iter().map(|to| (block, *to)));
            }
        }
        found
    };
    let calls_in = |ours: &BTreeSet<usize>, theirs| -> Vec<_> {
        ours.difference(theirs)
            .flat_map(|block| calls(flow, *block, waits_for_lanes))
            .collect()
    };
    let (first, second) = (side(0), side(1));
    let (first, second) = (calls_in(&first, &second), calls_in(&second, &first));
    first.iter().any(|a| {
        second
            .iter()
            .any(|b| a.callee() == b.callee() && may_be_equal(a.operand(0), b.operand(0)))
    })
}

fn may_be_equal(a: Value, b: Value) -> bool {
    let is_active = |mask| Primitive::called_by(mask) == Some(Primitive::ActiveMask);
    let inverts =
        |a: Value, b| a.is(Opcode::Xor) && a.operand(0) == b && a.operand(1).as_i64() == Some(-1);
    let differ = a.is_constant() && b.is_constant() && a != b;
    !(differ || is_active(a) || is_active(b) || inverts(a, b) || inverts(b, a))
}

/// What a kernel could notice of the threads that share its vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awareness {
    None,
    /// It may count on a warp's threads running in step.
    Step,
    /// It names lanes.
    Lanes,
}

pub fn awareness(flow: &Flow) -> Awareness {
    let blocks: Vec<_> = flow
        .blocks
        .iter()
        .map(|block| block.instructions())
        .collect();
    let names_lanes = |at: &Value| {
        Primitive::called_by(*at).is_some_and(|at| at.is_warp_call() || at == Primitive::Lane)
    };
    if blocks.iter().flatten().any(names_lanes) {
        Awareness::Lanes
    } else if blocks.iter().flatten().any(|at| at.is_volatile())
        || shares_without_barrier(flow, &blocks)
    {
        Awareness::Step
    } else {
        Awareness::None
    }
}

/// Whether shared memory is both read and written with no barrier between.
fn shares_without_barrier(flow: &Flow, blocks: &[Vec<Value>]) -> bool {
    const READ: u8 = 1;
    const WRITTEN: u8 = 2;
    let is_shared = |address| matches!(region(address), Region::Shared | Region::Unknown);
    let has_shared = flow.blocks.iter().any(|block| {
        block.instructions().iter().any(|at| {
            at.operands()
                .into_iter()
                .any(|at| at.ty().is_pointer() && region(at) == Region::Shared)
        })
    });
    let effect = |at: Value| match at.opcode() {
        Some(Opcode::Load) if is_shared(at.operand(0)) => READ,
        Some(Opcode::Store) if is_shared(at.operand(1)) => WRITTEN,
        Some(Opcode::AtomicRmw | Opcode::CmpXchg) if is_shared(at.operand(0)) => WRITTEN,
        _ if is_transfer(at)
            && at
                .arguments()
                .into_iter()
                .any(|at| at.ty().is_pointer() && is_shared(at)) =>
        {
            READ | WRITTEN
        }
        _ => 0,
    };
    let mut on_entry = vec![0; blocks.len()];
    let mut pending: Vec<_> = (0..blocks.len()).rev().filter(|_| has_shared).collect();
    while let Some(block) = pending.pop() {
        let mut seen = on_entry[block];
        for at in &blocks[block] {
            let effect = effect(*at);
            if seen & !effect != 0 && effect != 0 || effect == READ | WRITTEN {
                return true;
            }
            seen = if Primitive::called_by(*at).is_some_and(Primitive::is_barrier) {
                0
            } else {
                seen | effect
            };
        }
        for next in &flow.successors[block] {
            if on_entry[*next] | seen != on_entry[*next] {
                on_entry[*next] |= seen;
                pending.push(*next);
            }
        }
    }
    false
}
