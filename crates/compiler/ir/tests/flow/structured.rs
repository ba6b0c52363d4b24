//! Structured flow computes the same, copies nothing, nests as shaders must, and reconverges.

use super::{GRAPHS, function_of, interpret, random_function};
use hipparcos_ir::{Construct, Dominators, Flow, Loops, make_structured, normalise_flow};
use hipparcos_llvm::{Block, Builder, Module, Opcode, Type, Value};
use std::collections::HashMap;

/// As [`random_function`], but larger, and most jumps go forwards and not far. Each block goes one
/// of two ways, and only one that jumps back uses fuel.
fn mostly_forwards(seed: u64) -> Module {
    let mut dice = fastrand::Rng::with_seed(seed);
    let count = dice.usize(4..40);
    let ways = |number: usize| {
        let forwards = |dice: &mut fastrand::Rng| (number + dice.usize(1..6)).min(count);
        match dice.u32(..5) {
            0 => [dice.usize(number.saturating_sub(6)..=number), number + 1],
            1 => [number + 1; 2],
            _ => [forwards(&mut dice), forwards(&mut dice)],
        }
    };
    function_with(&Vec::from_iter((0..count).map(ways)))
}

/// Each block has two targets. The one after the last returns.
fn function_with(ways: &[[usize; 2]]) -> Module {
    let module = Module::new("graph");
    let function = module.add_function("f", Type::function(Type::i64(), &[Type::i64()]));
    let builder = Builder::at_end(function.add_block("start"));
    let blocks: Vec<_> = (0..=ways.len()).map(|_| function.add_block("")).collect();
    let [hash, fuel] = [function.parameters()[0], Value::i64(0)].map(|initial| {
        let variable = builder.alloca(Type::i64());
        builder.store(initial, variable);
        variable
    });
    builder.br(blocks[0]);
    for (number, [first, second]) in ways.iter().enumerate() {
        builder.position_at_end(blocks[number]);
        let old = builder.add(builder.load(Type::i64(), hash), Value::i64(number as u64));
        let mixed = builder.mul(old, Value::i64(0x9e37_79b9_7f4a_7c15));
        builder.store(mixed, hash);
        let used = builder.load(Type::i64(), fuel);
        builder.store(
            builder.add(used, Value::i64((*first <= number).into())),
            fuel,
        );
        let refusal = builder.or(
            builder.lshr(mixed, Value::i64(63)),
            builder.lshr(used, Value::i64(4)),
        );
        builder.cond_br(builder.is_zero(refusal), blocks[*first], blocks[*second]);
    }
    builder.position_at_end(blocks[ways.len()]);
    builder.ret(Some(builder.load(Type::i64(), hash)));
    (module.run("function(unreachableblockelim,mem2reg)")).unwrap();
    module
}

struct Structured {
    flow: Flow,
    dominators: Dominators,
    constructs: HashMap<Block, Construct>,
}

impl Structured {
    fn of(module: &Module) -> Self {
        let constructs = make_structured(module).unwrap();
        module.verify().unwrap();
        let flow = Flow::of(function_of(module));
        // As in SPIR-V, a header counts as leading straight to its merge block.
        let mut edges = flow.successors.clone();
        for (header, construct) in &constructs {
            let (Construct::Selection { merge } | Construct::Loop { merge, .. }) = construct;
            edges[flow.index(*header)].push(flow.index(*merge));
        }
        Self {
            dominators: Dominators::of(0, &edges),
            flow,
            constructs,
        }
    }

    /// The constructs that hold a block, each with its header and merge block, innermost first.
    fn around(&self, block: usize) -> Vec<(usize, usize, Construct)> {
        let above = std::iter::successors(Some(block), |block| self.dominators.parent(*block));
        let holding = |header: usize| {
            let construct = *self.constructs.get(&self.flow.blocks[header])?;
            let (Construct::Selection { merge } | Construct::Loop { merge, .. }) = construct;
            let merge = self.flow.index(merge);
            assert!(self.dominators.dominates(header, merge));
            (!self.dominators.dominates(merge, block)).then_some((header, merge, construct))
        };
        above.filter_map(holding).collect()
    }

    /// An edge stays in its construct, goes to that one's merge block, breaks, or closes its loop.
    fn assert_nested(&self) {
        for (from, targets) in self.flow.successors.iter().enumerate() {
            let around = self.around(from);
            assert!(targets.len() < 2 || around[0].0 == from);
            let innermost_loop = around.iter().find_map(|(header, merge, it)| match it {
                Construct::Loop { latch, .. } => Some((*header, *merge, self.flow.index(*latch))),
                Construct::Selection { .. } => None,
            });
            for &to in targets {
                let mut outside = self.around(to);
                outside.retain(|(header, ..)| *header != to);
                let is_allowed = match innermost_loop {
                    Some((header, _, latch)) if to <= from => (from, to) == (latch, header),
                    Some((_, merge, _)) if to == merge => true,
                    _ => to > from && (outside == around || to == around[0].1),
                };
                assert!(is_allowed, "from {from} to {to}");
            }
        }
    }
}

/// These stand for barriers and warp calls: each block has one.
fn products(module: &Module) -> Vec<Value> {
    let mut all = module.instructions();
    all.retain(|instruction| instruction.is(Opcode::Mul));
    all
}

/// Each product that all threads reach once, or in every iteration of a loop with one exit, with
/// the number of loops around it.
fn reached_together(module: &Module) -> Vec<(Value, usize)> {
    let flow = Flow::of(function_of(module));
    let (loops, below) = (Loops::of(&flow), flow.post_dominators());
    let together = |product: Value| {
        let home = flow.index(product.block());
        let start = loops.innermost(home).map(|number| &loops.all[number]);
        let is_met = match start {
            None => below.dominates(home, 0),
            Some(around) => {
                around.parent.is_none()
                    && below.dominates(around.header, 0)
                    && flow.dominators().dominates(home, around.latches[0])
            }
        };
        is_met.then_some((product, usize::from(start.is_some())))
    };
    products(module).into_iter().filter_map(together).collect()
}

#[test]
fn structured_flow_computes_the_same_and_copies_nothing() {
    for seed in 0..GRAPHS {
        for original in [random_function(seed), mostly_forwards(seed)] {
            let module = original.clone();
            Structured::of(&module).assert_nested();
            assert_eq!(products(&module).len(), products(&original).len());
            for argument in 0..4 {
                let [before, after] =
                    [&original, &module].map(|it| interpret(function_of(it), argument));
                assert_eq!(before, after, "seed {seed}");
            }
        }
    }
}

#[test]
fn threads_reconverge_before_what_all_of_them_reach() {
    let mut checked = 0;
    for seed in 0..GRAPHS {
        let module = mostly_forwards(seed);
        normalise_flow(&module).unwrap();
        let together = reached_together(&module);
        let structured = Structured::of(&module);
        for (product, loops) in together {
            let around = structured.around(structured.flow.index(product.block()));
            let outer = around
                .iter()
                .map(|(header, ..)| structured.flow.blocks[*header]);
            let others = outer.filter(|header| *header != product.block());
            assert_eq!(others.count(), loops, "seed {seed}");
            checked += 1;
        }
    }
    assert!(checked > GRAPHS);
}

#[test]
fn many_early_returns_do_not_nest_deeply() {
    let original = function_with(&Vec::from_iter((1..=200).map(|next| [next, 200])));
    let module = original.clone();
    let structured = Structured::of(&module);
    structured.assert_nested();
    let blocks = 0..structured.flow.blocks.len();
    assert!(blocks.map(|block| structured.around(block).len()).max() < Some(30));
    for argument in 0..20 {
        let [before, after] = [&original, &module].map(|it| interpret(function_of(it), argument));
        assert_eq!(before, after);
    }
}

#[test]
fn an_endless_loop_has_a_merge_block() {
    Structured::of(&function_with(&[[1, 3], [2, 2], [1, 2]])).assert_nested();
}
