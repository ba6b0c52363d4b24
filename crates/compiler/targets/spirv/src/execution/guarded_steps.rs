//! Moves steps out of simple conditions, so that all lanes reach them and they need no rounds.
//!
//! ```text
//! if (a > b) {                    if (a > b) keys[i] = b;
//!   keys[i] = b;                  step;
//!   step;                         if (a > b) keys[j] = a;
//!   keys[j] = a;
//! }
//! ```

use super::site::{Kind, sites};
use crate::emit::branch;
use hipparcos_ir::demote;
use hipparcos_llvm::{Block, Opcode, Value};

/// Leaves stack cells for `mem2reg`, and says whether it moved any step.
pub fn hoist(kernel: Value) -> bool {
    let mut has_moved = false;
    for site in sites(kernel)
        .into_iter()
        .filter(|site| site.kind == Kind::Step)
    {
        if let Some(guard) = Guard::of(site.call.block()) {
            guard.split_at(site.call);
            has_moved = true;
        }
    }
    has_moved
}

/// A branch that either runs one block or skips it.
struct Guard {
    head: Block,
    body: Block,
    join: Block,
}

impl Guard {
    fn of(body: Block) -> Option<Self> {
        let ([head], [join]) = (&body.predecessors()[..], &body.successors()[..]) else {
            return None;
        };
        let ways = head.successors();
        let has_only_steps = (body.instructions().into_iter())
            .all(|it| Kind::of(it).is_none_or(|kind| kind == Kind::Step));
        let is_guard =
            ways.len() == 2 && ways.contains(join) && head != join && body.phis().is_empty();
        (is_guard && has_only_steps).then_some(Self {
            head: *head,
            body,
            join: *join,
        })
    }

    fn split_at(self, step: Value) {
        let Self { head, body, join } = self;
        let condition = head.terminator().condition().expect("two ways");
        let runs_if_true = head.successors()[0] == body;
        let middle = Block::split_before(step, "step");
        let rest = Block::split_before(step.next().expect("a terminator"), "guarded");
        // What the first half computes no longer dominates the second.
        let is_used_later = |value: &Value| {
            value
                .users()
                .iter()
                .any(|user| user.block() != body || user.is(Opcode::Phi))
        };
        let carried = Vec::from_iter(body.instructions().into_iter().filter(is_used_later));
        carried.into_iter().for_each(|value| _ = demote(value));
        join.rename_predecessor(head, middle);
        let [yes, no] = if runs_if_true {
            [body, middle]
        } else {
            [middle, body]
        };
        branch(head, condition, yes, no);
        let [yes, no] = if runs_if_true {
            [rest, join]
        } else {
            [join, rest]
        };
        branch(middle, condition, yes, no);
    }
}
