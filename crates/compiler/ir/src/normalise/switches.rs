//! Turns each switch into a binary search over its cases.

use hipparcos_llvm::{Block, Builder, IntPredicate, Module, Opcode, Value};
use std::collections::HashSet;

/// Up to this many ranges are tested one after another.
const LONGEST_CHAIN: usize = 3;

/// Consecutive cases with one target.
struct Range {
    first: Value,
    last: Value,
    target: Block,
}

pub fn lower(module: &Module) {
    for function in module.defined_functions() {
        let ends = function.blocks().into_iter().map(Block::terminator);
        ends.filter(|end| end.is(Opcode::Switch)).for_each(replace);
    }
}

fn replace(switch: Value) {
    let (home, subject) = (switch.block(), switch.operand(0));
    let (targets, ranges) = (home.successors(), ranges(switch));
    let builder = Builder::before(switch);
    switch.erase();
    builder.position_at_end(home);
    let mut search = Search {
        builder,
        subject,
        default: targets[0],
        edges: Vec::new(),
    };
    search.among(&ranges);

    let mut seen = HashSet::new();
    for target in targets.into_iter().filter(|target| seen.insert(*target)) {
        for phi in target.phis() {
            let value = phi.incoming_from(home).expect("an edge from the switch");
            let mut incoming = phi.incoming();
            incoming.retain(|(_, from)| *from != home);
            let entering = search.edges.iter().filter(|(_, to)| *to == target);
            incoming.extend(entering.map(|(from, _)| (value, *from)));
            phi.with_incoming(&incoming);
        }
    }
}

/// In rising unsigned order, without the cases that go where the default does.
fn ranges(switch: Value) -> Vec<Range> {
    let (default, mut cases) = (switch.block().successors()[0], switch.cases());
    cases.retain(|(_, target)| *target != default);
    // LLVM folds these, so cases of any width can be compared.
    let constants = Builder::detached();
    let holds = |predicate, left, right| !constants.icmp(predicate, left, right).is_zero();
    cases.sort_by(|(left, _), (right, _)| {
        holds(IntPredicate::Ugt, *left, *right).cmp(&holds(IntPredicate::Ult, *left, *right))
    });
    let mut ranges: Vec<Range> = Vec::new();
    for (case, target) in cases {
        let before = constants.sub(case, Value::int(case.ty(), 1));
        match ranges.last_mut() {
            Some(range) if range.target == target && range.last == before => range.last = case,
            _ => ranges.push(Range {
                first: case,
                last: case,
                target,
            }),
        }
    }
    ranges
}

struct Search {
    builder: Builder,
    subject: Value,
    default: Block,
    /// Every edge that has been made.
    edges: Vec<(Block, Block)>,
}

impl Search {
    /// Ends the builder's block.
    fn among(&mut self, ranges: &[Range]) {
        match ranges {
            [] => {
                self.edges.push((self.builder.block(), self.default));
                self.builder.br(self.default);
            }
            [only] => self.test(only, self.default),
            [first, rest @ ..] if ranges.len() <= LONGEST_CHAIN => {
                let next = self.builder.add_block("case");
                self.test(first, next);
                self.builder.position_at_end(next);
                self.among(rest);
            }
            _ => self.halve(ranges),
        }
    }

    fn halve(&mut self, ranges: &[Range]) {
        let (low, high) = ranges.split_at(ranges.len() / 2);
        let [above, below] = ["cases", "cases"].map(|name| self.builder.add_block(name));
        let is_low = (self.builder).icmp(IntPredicate::Ult, self.subject, high[0].first);
        self.builder.cond_br(is_low, below, above);
        for (block, half) in [(below, low), (above, high)] {
            self.builder.position_at_end(block);
            self.among(half);
        }
    }

    fn test(&mut self, range: &Range, otherwise: Block) {
        let builder = &self.builder;
        let matches = if range.first == range.last {
            builder.icmp(IntPredicate::Eq, self.subject, range.first)
        } else {
            let distance = builder.sub(self.subject, range.first);
            let span = builder.sub(range.last, range.first);
            builder.icmp(IntPredicate::Ule, distance, span)
        };
        builder.cond_br(matches, range.target, otherwise);
        (self.edges).extend([range.target, otherwise].map(|to| (builder.block(), to)));
    }
}
