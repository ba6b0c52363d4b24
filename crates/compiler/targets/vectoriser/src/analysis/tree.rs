//! The order in which a gang runs the blocks, as a tree, with what is known of each one's mask.
//!
//! A block hangs under its dominator, or, if that is in a loop that the block is outside of,
//! under the outermost such loop. A subtree whose root has no lanes is skipped whole, so every
//! block that runs has a lane, and definitions still dominate their uses.

use super::Analysis;
use std::collections::HashSet;

/// Which of the lanes that entered its parent reach a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    All,
    AllOrNone,
    Some,
}

#[derive(Clone, Default)]
pub struct Node {
    /// Successors that nothing else leads to, which run inside the branch itself.
    pub arms: Vec<usize>,
    /// The other blocks under this one, in order.
    pub followers: Vec<(usize, Arrival)>,
    /// For a loop's header, the blocks under the loop as a whole, in order.
    pub sequels: Vec<(usize, Arrival)>,
    /// The instructions in the subtree.
    pub size: usize,
    /// Whether the subtree gains from knowing that all lanes are on.
    pub uses_mask: bool,
}

pub fn build(analysis: &Analysis) -> Vec<Node> {
    let (flow, loops) = (&analysis.flow, &analysis.loops);
    let dominators = flow.dominators();
    let mut nodes = vec![Node::default(); flow.blocks.len()];
    for block in (0..nodes.len()).rev() {
        let instructions = flow.blocks[block].instructions();
        nodes[block].followers.reverse();
        nodes[block].sequels.reverse();
        nodes[block].size += instructions.len();
        let varies = |address| !analysis.shapes.shape(address).is_uniform();
        nodes[block].uses_mask |= instructions
            .iter()
            .any(|at| at.address().is_some_and(varies));

        let Some(dominator) = dominators.parent(block) else {
            continue;
        };
        let left = loops
            .around(dominator)
            .take_while(|at| !loops.all[*at].contains(block))
            .last();
        let parent = left.map_or(dominator, |at| loops.all[at].header);
        let entries = flow.predecessors[block]
            .iter()
            .filter(|from| **from < block)
            .count();
        match left {
            None if entries == 1 => nodes[parent].arms.push(block),
            None => nodes[parent]
                .followers
                .push((block, arrival(analysis, parent, block, false))),
            Some(_) => nodes[parent]
                .sequels
                .push((block, arrival(analysis, parent, block, true))),
        }
        nodes[parent].size += nodes[block].size;
        nodes[parent].uses_mask |= nodes[block].uses_mask;
    }
    nodes
}

/// Looks at the blocks between `parent` and `block`, and among them at those from which a lane
/// can still go elsewhere. Going round to `parent` again is elsewhere, unless it `repeats`.
fn arrival(analysis: &Analysis, parent: usize, block: usize, repeats: bool) -> Arrival {
    let flow = &analysis.flow;
    let mut pending: Vec<_> = flow.predecessors[block]
        .iter()
        .copied()
        .filter(|from| *from < block)
        .collect();
    let mut between = HashSet::new();
    while let Some(at) = pending.pop() {
        if between.insert(at) && (at != parent || repeats) {
            pending.extend(flow.predecessors[at].iter().filter(|from| **from >= parent));
        }
    }
    let is_elsewhere =
        |to: &usize| *to != block && (!between.contains(to) || *to == parent && !repeats);
    pending.extend(
        between
            .iter()
            .filter(|at| flow.successors[**at].iter().any(is_elsewhere)),
    );
    let mut unsure = HashSet::new();
    while let Some(at) = pending.pop() {
        if unsure.insert(at) && (at != parent || repeats) {
            pending.extend(
                flow.predecessors[at]
                    .iter()
                    .filter(|from| between.contains(from)),
            );
        }
    }
    match unsure.iter().any(|at| analysis.shapes.parts_at(*at)) {
        true => Arrival::Some,
        false if unsure.is_empty() => Arrival::All,
        false => Arrival::AllOrNone,
    }
}
