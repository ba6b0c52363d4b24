//! Dominators, loops and the normal form of flow, on seeded random graphs. Each is compared with
//! its definition, and a rewritten function must compute what the original does.

mod structured;

use hipparcos_ir::{Dominators, Flow, Loops, make_reducible, normalise_flow, reachable};
use hipparcos_llvm::{Builder, IntPredicate, Module, Opcode, Type, Value};
use std::collections::{HashMap, HashSet};

const GRAPHS: u64 = 200;

/// Any block may jump to any but the first. Each mixes its number into a hash, which decides
/// where it goes, and uses up fuel, so the result tells the whole path.
fn random_function(seed: u64) -> Module {
    let mut dice = fastrand::Rng::with_seed(seed);
    let module = Module::new("graph");
    let function = module.add_function("f", Type::function(Type::i64(), &[Type::i64()]));
    let blocks: Vec<_> = (0..dice.usize(3..12))
        .map(|_| function.add_block(""))
        .collect();
    let (end, start) = (function.add_block("end"), function.add_block("start"));
    start.move_before(blocks[0]);
    let builder = Builder::at_end(start);
    builder.br(blocks[0]);
    builder.position_before(start.terminator());
    let [hash, fuel] = [function.parameters()[0], Value::i64(40)].map(|initial| {
        let variable = builder.alloca(Type::i64());
        builder.store(initial, variable);
        variable
    });
    for (number, block) in (1..).zip(&blocks) {
        builder.position_at_end(*block);
        let old = builder.load(Type::i64(), hash);
        let mixed = builder.mul(
            builder.add(old, Value::i64(number)),
            Value::i64(0x9e37_79b9_7f4a_7c15),
        );
        builder.store(mixed, hash);
        let left = builder.sub(builder.load(Type::i64(), fuel), Value::i64(1));
        builder.store(left, fuel);
        let choice = builder.lshr(mixed, Value::i64(60));
        let choice = builder.select(builder.is_zero(left), Value::i64(99), choice);
        let mut cases = vec![(Value::i64(99), end)];
        let targets: Vec<_> = (0..dice.usize(1..4))
            .map(|_| blocks[dice.usize(1..blocks.len())])
            .collect();
        for case in 0..dice.u64(..14) {
            cases.push((Value::i64(case), targets[dice.usize(..targets.len())]));
        }
        builder.switch(choice, targets[0], &cases);
    }
    builder.position_at_end(end);
    builder.ret(Some(builder.load(Type::i64(), hash)));
    module
        .run("function(unreachableblockelim,mem2reg)")
        .unwrap();
    module
}

fn function_of(module: &Module) -> Value {
    module.function("f").expect("the function")
}

fn interpret(function: Value, argument: u64) -> u64 {
    let mut known = HashMap::from([(function.parameters()[0], argument)]);
    let (mut block, mut previous) = (function.entry(), function.entry());
    for _ in 0..10_000 {
        let read = |known: &HashMap<Value, u64>, value: Value| {
            let undefined = value.is_undefined().then_some(0xbad);
            value
                .as_u64()
                .or(undefined)
                .unwrap_or_else(|| known[&value])
        };
        let arriving = |phi: Value| (phi, read(&known, phi.incoming_from(previous).unwrap()));
        let phis: Vec<_> = block.phis().into_iter().map(arriving).collect();
        known.extend(phis);
        previous = block;
        for instruction in block.instructions() {
            let operand = |index| read(&known, instruction.operand(index));
            let result = match instruction.opcode().unwrap() {
                Opcode::Phi => continue,
                Opcode::Ret => return operand(0),
                Opcode::Br => {
                    let is_false = instruction.condition().is_some_and(|_| operand(0) == 0);
                    block = block.successors()[usize::from(is_false)];
                    break;
                }
                Opcode::Switch => {
                    let mut cases = instruction.cases().into_iter();
                    let case = cases.find(|(case, _)| case.as_u64() == Some(operand(0)));
                    block = case.map_or(block.successors()[0], |(_, target)| target);
                    break;
                }
                opcode => compute(instruction, opcode, operand),
            };
            known.insert(instruction, result);
        }
    }
    panic!("the function does not end");
}

fn compute(instruction: Value, opcode: Opcode, operand: impl Fn(usize) -> u64) -> u64 {
    let (left, right) = (operand(0), operand(1));
    match opcode {
        Opcode::Add => left.wrapping_add(right),
        Opcode::Sub => left.wrapping_sub(right),
        Opcode::Mul => left.wrapping_mul(right),
        Opcode::And => left & right,
        Opcode::Or => left | right,
        Opcode::Xor => left ^ right,
        Opcode::LShr => left >> right,
        Opcode::Select => operand(if left != 0 { 1 } else { 2 }),
        Opcode::ICmp => u64::from(match instruction.int_predicate() {
            IntPredicate::Eq => left == right,
            IntPredicate::Ne => left != right,
            IntPredicate::Ugt => left > right,
            IntPredicate::Uge => left >= right,
            IntPredicate::Ult => left < right,
            IntPredicate::Ule => left <= right,
            other => panic!("{other:?}"),
        }),
        other => panic!("{other:?}"),
    }
}

fn is_reducible(flow: &Flow) -> bool {
    let dominators = flow.dominators();
    let mut edges = flow.successors.iter().enumerate();
    edges.all(|(from, targets)| {
        targets
            .iter()
            .all(|to| *to > from || dominators.dominates(*to, from))
    })
}

#[test]
fn the_normal_form_computes_the_same() {
    let mut irreducible = 0;
    for seed in 0..GRAPHS {
        let original = random_function(seed);
        irreducible += u64::from(!is_reducible(&Flow::of(function_of(&original))));
        for (rewrite, most_ways) in [
            (make_reducible as fn(&Module) -> _, usize::MAX),
            (normalise_flow, 2),
        ] {
            let module = original.clone();
            rewrite(&module).unwrap();
            module
                .verify()
                .unwrap_or_else(|why| panic!("seed {seed}: {why}"));
            let flow = Flow::of(function_of(&module));
            assert!(is_reducible(&flow), "seed {seed}");
            assert!(
                flow.successors
                    .iter()
                    .all(|targets| targets.len() <= most_ways)
            );
            for argument in 0..4 {
                let [before, after] =
                    [&original, &module].map(|it| interpret(function_of(it), argument));
                assert_eq!(before, after, "seed {seed}");
            }
        }
    }
    assert!(
        irreducible > GRAPHS / 5,
        "only {irreducible} were irreducible"
    );
}

/// A node dominates those that the root cannot reach without it.
fn assert_dominators(tree: &Dominators, root: usize, edges: &[Vec<usize>], seed: u64) {
    let all = reachable(vec![root], edges, None);
    for &above in &all {
        let without = reachable(vec![root], edges, Some(above));
        for &below in &all {
            assert_eq!(
                tree.dominates(above, below),
                !without.contains(&below),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn dominators_follow_their_definition() {
    for seed in 0..GRAPHS {
        let module = random_function(seed);
        let flow = Flow::of(function_of(&module));
        assert_dominators(&flow.dominators(), 0, &flow.successors, seed);
        let (end, mut backwards) = (flow.blocks.len(), flow.predecessors.clone());
        backwards.push(
            (0..end)
                .filter(|block| flow.successors[*block].is_empty())
                .collect(),
        );
        assert_dominators(&flow.post_dominators(), end, &backwards, seed);
    }
}

#[test]
fn loops_follow_their_definition() {
    for seed in 0..GRAPHS {
        let module = random_function(seed);
        normalise_flow(&module).unwrap();
        let flow = Flow::of(function_of(&module));
        let loops = Loops::of(&flow);
        for block in 0..flow.blocks.len() {
            let onward = reachable(flow.successors[block].clone(), &flow.successors, None);
            assert_eq!(
                loops.innermost(block).is_some(),
                onward.contains(&block),
                "seed {seed}"
            );
        }
        for found in &loops.all {
            let mut body = reachable(
                found.latches.clone(),
                &flow.predecessors,
                Some(found.header),
            );
            body.insert(found.header);
            assert_eq!(
                HashSet::from_iter(found.blocks.iter().copied()),
                body,
                "seed {seed}"
            );
            assert_eq!(found.latches.len(), 1, "seed {seed}");
            assert_eq!(
                found.last() + 1 - found.header,
                body.len(),
                "seed {seed}: not side by side"
            );
            let leaves = |(from, to): &(usize, usize)| body.contains(from) && !body.contains(to);
            assert!(found.exits.iter().all(leaves), "seed {seed}");
            let parent = found.parent.map(|parent| &loops.all[parent]);
            assert!(parent.is_none_or(|parent| body.iter().all(|block| parent.contains(*block))));
        }
    }
}
