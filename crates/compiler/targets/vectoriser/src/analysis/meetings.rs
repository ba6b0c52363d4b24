//! Whether masked execution gives barriers and warp calls their meaning, and whether a kernel
//! can tell which threads run in step.

use super::Analysis;
use hipparcos_ir::{Flow, Primitive};
use hipparcos_llvm::{Opcode, Value};
use hipparcos_simt::divergence::blocks_apart;
use std::collections::BTreeSet;

/// Why lanes could wait for each other at different places, which one mask cannot express.
pub fn obstacle(analysis: &Analysis) -> Option<&'static str> {
    let meets = analysis.reaching(Primitive::is_barrier);
    let exchanges = analysis.reaching(Primitive::has_mask);
    for branch in analysis.shapes.divergent_branches() {
        let apart = blocks_apart(analysis, branch, &meets);
        if apart
            .iter()
            .any(|block| !analysis.calls_in(*block, Primitive::is_barrier).is_empty())
        {
            return Some("lanes of a warp may wait at different barriers");
        }
        if meet_across_sides(analysis, branch, &exchanges) {
            return Some("lanes of a warp may meet at warp calls on both sides of a branch");
        }
    }
    None
}

/// Looks at the calls that only one side of the branch leads to within this round of its loops.
fn meet_across_sides(analysis: &Analysis, branch: usize, exchanges: &[bool]) -> bool {
    let flow = &analysis.flow;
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
            .flat_map(|block| analysis.calls_in(*block, Primitive::has_mask))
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
    let is_active = |mask| {
        matches!(
            Primitive::called_by(mask),
            Some(Primitive::ActiveMask | Primitive::ConvergedMask)
        )
    };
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
    let instructions = flow.blocks.iter().flat_map(|block| block.instructions());
    let primitives: Vec<_> = instructions.filter_map(Primitive::called_by).collect();
    if (primitives.iter())
        .any(|primitive| primitive.is_warp_call() || *primitive == Primitive::Lane)
    {
        Awareness::Lanes
    } else if primitives.contains(&Primitive::Step) {
        Awareness::Step
    } else {
        Awareness::None
    }
}
