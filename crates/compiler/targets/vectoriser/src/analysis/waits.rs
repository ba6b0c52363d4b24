//! Whether loops that wait for other threads can run under a mask.
//!
//! Such a loop gives way to the other gangs, but not to the lanes of its own gang that are off.
//! That is right only if those lanes have nothing to do that it could be waiting for.

use super::Analysis;
use super::meetings::{blocks_apart, may_write, reaching};
use hipparcos_ir::{Flow, Primitive};
use hipparcos_llvm::Value;
use std::collections::HashSet;

pub fn may_starve_lanes(analysis: &Analysis) -> bool {
    let flow = &analysis.flow;
    let may_wait = reaching(flow, |at| at == Primitive::Yield);
    let (joins, writes) = (flow.post_dominators(), writes_before_meeting(flow));
    let everywhere = vec![true; flow.blocks.len()];
    let mut branches = analysis.varying_branches().filter(|at| may_wait[*at]);
    branches.any(|branch| {
        let apart = blocks_apart(analysis, branch, &everywhere);
        let is_join = |block| Some(block) == joins.parent(branch) && !apart.contains(&block);
        let starves = |waiting: usize, other: usize| {
            writes[other] && yields_before(flow, waiting, |at| !may_wait[at] || is_join(at))
        };
        let sides = &flow.successors[branch];
        starves(sides[0], sides[1]) || starves(sides[1], sides[0])
    })
}

fn yields_before(flow: &Flow, start: usize, stops: impl Fn(usize) -> bool) -> bool {
    let yields = |at: &Value| Primitive::called_by(*at) == Some(Primitive::Yield);
    let (mut pending, mut seen) = (vec![start], HashSet::new());
    while let Some(block) = pending.pop() {
        if stops(block) || !seen.insert(block) {
            continue;
        }
        if flow.blocks[block].instructions().iter().any(yields) {
            return true;
        }
        pending.extend(&flow.successors[block]);
    }
    false
}

/// For each block, whether a thread that enters it may write before it must wait for its warp.
fn writes_before_meeting(flow: &Flow) -> Vec<bool> {
    let first_event = |block: &hipparcos_llvm::Block| {
        let mut instructions = block.instructions().into_iter();
        instructions.find(|at| may_write(*at) || meets_whole_warp(*at))
    };
    let events: Vec<_> = flow.blocks.iter().map(first_event).collect();
    let mut writes = vec![false; events.len()];
    let mut pending: Vec<_> = (0..events.len())
        .filter(|at| events[*at].is_some_and(may_write))
        .collect();
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut writes[block], true) {
            let earlier = flow.predecessors[block].iter();
            pending.extend(earlier.filter(|at| events[**at].is_none()));
        }
    }
    writes
}

fn meets_whole_warp(at: Value) -> bool {
    match Primitive::called_by(at) {
        Some(Primitive::SyncWarp | Primitive::Ballot | Primitive::Shuffle) => {
            at.operand(0).as_i64() == Some(-1)
        }
        other => other.is_some_and(Primitive::is_barrier),
    }
}
