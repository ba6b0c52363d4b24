//! A function's flow graph, by index, and its dominators.

use hipparcos_llvm::{Block, Value};
use std::collections::{HashMap, HashSet};

/// The reachable blocks in reverse post-order, with each loop's blocks side by side. In a
/// reducible graph an edge goes back exactly when it closes a loop.
pub struct Flow {
    pub blocks: Vec<Block>,
    /// In the terminator's order, one for each edge.
    pub successors: Vec<Vec<usize>>,
    pub predecessors: Vec<Vec<usize>>,
    indices: HashMap<Block, usize>,
}

impl Flow {
    pub fn of(function: Value) -> Self {
        let plain = Self::in_reverse_post_order(function);
        let order = crate::Loops::of(&plain).compact_order();
        Self::in_order(order.into_iter().map(|index| plain.blocks[index]).collect())
    }

    pub(crate) fn in_reverse_post_order(function: Value) -> Self {
        Self::in_order(reverse_post_order(function.entry(), Block::successors))
    }

    fn in_order(blocks: Vec<Block>) -> Self {
        let indices: HashMap<_, _> = blocks
            .iter()
            .enumerate()
            .map(|(at, block)| (*block, at))
            .collect();
        let numbered = |block: &Block| {
            block
                .successors()
                .iter()
                .map(|next| indices[next])
                .collect()
        };
        let successors: Vec<Vec<usize>> = blocks.iter().map(numbered).collect();
        let predecessors = reversed(&successors);
        Self {
            blocks,
            successors,
            predecessors,
            indices,
        }
    }

    /// `None` for an unreachable block.
    pub fn find(&self, block: Block) -> Option<usize> {
        self.indices.get(&block).copied()
    }

    pub fn index(&self, block: Block) -> usize {
        self.indices[&block]
    }

    pub fn dominators(&self) -> Dominators {
        Dominators::of(0, &self.successors)
    }

    /// The root, numbered after the last block, stands for the function's end.
    pub fn post_dominators(&self) -> Dominators {
        let mut backwards = self.predecessors.clone();
        let end = self.blocks.len();
        backwards.push(
            (0..end)
                .filter(|at| self.successors[*at].is_empty())
                .collect(),
        );
        Dominators::of(end, &backwards)
    }
}

/// The blocks to which `edges` lead from `pending`, those included, without entering `end`.
pub fn reachable(
    mut pending: Vec<usize>,
    edges: &[Vec<usize>],
    end: Option<usize>,
) -> HashSet<usize> {
    let mut seen = HashSet::new();
    while let Some(block) = pending.pop() {
        if Some(block) != end && seen.insert(block) {
            pending.extend(&edges[block]);
        }
    }
    seen
}

fn reversed(successors: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut predecessors = vec![Vec::new(); successors.len()];
    for (from, targets) in successors.iter().enumerate() {
        for to in targets {
            predecessors[*to].push(from);
        }
    }
    predecessors
}

/// A node's first successor comes first where the order is free, so branches keep source order.
fn reverse_post_order<T: Copy + Eq + std::hash::Hash>(
    root: T,
    successors: impl Fn(T) -> Vec<T>,
) -> Vec<T> {
    let (mut order, mut seen) = (Vec::new(), HashSet::from([root]));
    let mut path = vec![(root, successors(root))];
    while let Some((node, rest)) = path.last_mut() {
        match rest.pop() {
            Some(next) if seen.insert(next) => path.push((next, successors(next))),
            Some(_) => {}
            None => {
                order.push(*node);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}

pub struct Dominators {
    parents: Vec<Option<usize>>,
    /// Each node's place in reverse post-order, where a dominator always comes earlier.
    ranks: Vec<usize>,
}

impl Dominators {
    /// The iterative algorithm of Cooper, Harvey and Kennedy.
    pub fn of(root: usize, successors: &[Vec<usize>]) -> Self {
        let order = reverse_post_order(root, |at| successors[at].clone());
        let predecessors = reversed(successors);
        let mut tree = Self {
            parents: vec![None; successors.len()],
            ranks: vec![usize::MAX; successors.len()],
        };
        for (rank, node) in order.iter().enumerate() {
            tree.ranks[*node] = rank;
        }
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for node in &order[1..] {
                let placed = |at: &usize| *at == root || tree.parents[*at].is_some();
                let parent = predecessors[*node]
                    .iter()
                    .copied()
                    .filter(placed)
                    .reduce(|a, b| tree.common(a, b));
                changed |= std::mem::replace(&mut tree.parents[*node], parent) != parent;
            }
        }
        tree
    }

    /// The nearest node that dominates both, which the root must reach.
    pub fn common(&self, mut a: usize, mut b: usize) -> usize {
        while a != b {
            let later = if self.ranks[a] > self.ranks[b] {
                &mut a
            } else {
                &mut b
            };
            *later = self.parents[*later].expect("a node that the root reaches");
        }
        a
    }

    /// `None` for the root, and for a node that it does not reach.
    pub fn parent(&self, node: usize) -> Option<usize> {
        self.parents[node]
    }

    /// A node dominates itself.
    pub fn dominates(&self, above: usize, below: usize) -> bool {
        std::iter::successors(Some(below), |at| self.parents[*at])
            .take_while(|at| self.ranks[*at] >= self.ranks[above])
            .any(|at| at == above)
    }
}
