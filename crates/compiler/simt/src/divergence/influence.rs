//! Where threads that part at one branch come together again.

use hipparcos_ir::{Flow, Loops};
use std::collections::BTreeMap;

/// What follows when threads part at one branch.
#[derive(Debug, Default)]
pub struct Influence {
    /// Blocks that they reach by separate paths, whose phis therefore vary.
    pub joins: Vec<usize>,
    /// Loops that they leave in different rounds or by different exits.
    pub loops: Vec<usize>,
}

impl Influence {
    /// Labels each block with the successor that it is reached from; where labels meet, the block
    /// is a join and starts a label of its own. A loop's next round may take any of its exits.
    pub fn of(flow: &Flow, loops: &Loops, branch: usize) -> Self {
        let mut walk = Walk {
            loops,
            branch,
            pending: BTreeMap::new(),
            influence: Self::default(),
        };
        for next in &flow.successors[branch] {
            walk.follow(branch, *next, *next);
        }
        while walk.pending.len() > 1 {
            let ((block, round), label) = walk.pending.pop_first().expect("two are pending");
            match round {
                None => flow.successors[block]
                    .iter()
                    .for_each(|next| walk.follow(block, *next, label)),
                Some(std::cmp::Reverse(number)) => walk.go_round(number, label),
            }
        }
        walk.influence.joins.sort_unstable();
        walk.influence.joins.dedup();
        walk.influence
    }
}

/// A block, or the next round of a loop that ends with that block; inner loops sort first.
type Step = (usize, Option<std::cmp::Reverse<usize>>);

struct Walk<'a> {
    loops: &'a Loops,
    branch: usize,
    pending: BTreeMap<Step, usize>,
    influence: Influence,
}

impl Walk<'_> {
    fn follow(&mut self, from: usize, to: usize, label: usize) {
        if to > from {
            let known = self.pending.entry((to, None)).or_insert(label);
            if *known != label {
                *known = to;
                self.influence.joins.push(to);
            }
        } else if let Some(number) = self.loops.headed_by(to) {
            let around = &self.loops.all[number];
            if around.contains(self.branch) {
                self.pending
                    .insert((around.last(), Some(std::cmp::Reverse(number))), label);
            }
        }
    }

    fn go_round(&mut self, number: usize, label: usize) {
        let exits = &self.loops.all[number].exits;
        let differs = |to: usize| {
            self.pending
                .get(&(to, None))
                .is_some_and(|other| *other != label)
        };
        let parted = exits.iter().any(|(_, to)| differs(*to));
        if parted {
            self.influence.loops.push(number);
        }
        for (from, to) in exits {
            if parted {
                self.influence.joins.push(*to);
                self.pending.insert((*to, None), *to);
            } else {
                self.follow(*from, *to, label);
            }
        }
    }
}
