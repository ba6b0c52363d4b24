//! Computes a number for every thread of a block, where it follows from the thread's index and from
//! the counters of short loops.

use crate::Structure;
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{IntPredicate, Opcode, Value};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::rc::Rc;

const MOST_ITERATIONS: u32 = 64;
/// Keeps the work for one value bounded.
const MOST_INSTRUCTIONS: usize = 96;

/// For each of some loops, how often it has gone round. An outer loop has the lower number.
pub type Iterations = BTreeMap<usize, u32>;
pub type Loops = BTreeSet<usize>;
/// One for each thread, x fastest, and without sign extension.
pub type Numbers = Rc<[u64]>;

pub struct Evaluator<'a> {
    structure: &'a Structure,
    block: [u32; 3],
    needs: RefCell<HashMap<Value, Option<Loops>>>,
    known: RefCell<HashMap<(Value, Iterations), Option<Numbers>>>,
}

impl<'a> Evaluator<'a> {
    pub fn new(structure: &'a Structure, block: [u32; 3]) -> Self {
        Self {
            structure,
            block,
            needs: RefCell::default(),
            known: RefCell::default(),
        }
    }

    pub fn threads(&self) -> usize {
        self.block.iter().product::<u32>() as usize
    }

    /// The loops on whose iterations the value depends, if it depends on nothing else that is unknown.
    pub fn needs(&self, value: Value) -> Option<Loops> {
        if let Some(known) = self.needs.borrow().get(&value) {
            return known.clone();
        }
        let found = self.find_needs(value);
        self.needs.borrow_mut().insert(value, found.clone());
        found
    }

    fn find_needs(&self, value: Value) -> Option<Loops> {
        let (mut pending, mut seen, mut loops) = (vec![value], HashSet::new(), Loops::new());
        while let Some(value) = pending.pop() {
            value.ty().int_bits().filter(|bits| *bits <= 64)?;
            if !seen.insert(value) || value.as_u64().is_some() || index_primitive(value).is_some() {
                continue;
            }
            (seen.len() <= MOST_INSTRUCTIONS).then_some(())?;
            match self.structure.carried(value) {
                Some((number, start, next)) => {
                    loops.insert(number);
                    pending.extend([start, next]);
                }
                None => pending.extend(Operation::of(value)?.operands),
            }
        }
        Some(loops)
    }

    /// Every way to extend `fixed` by iterations of these loops, unless there are more than `most`.
    pub fn all_iterations(
        &self,
        fixed: &Iterations,
        loops: &Loops,
        most: usize,
    ) -> Option<Vec<Iterations>> {
        let mut all = vec![fixed.clone()];
        for &number in loops.iter().filter(|number| !fixed.contains_key(number)) {
            let mut extended = Vec::new();
            for outer in &all {
                let with = |iteration| {
                    outer
                        .clone()
                        .into_iter()
                        .chain([(number, iteration)])
                        .collect()
                };
                extended.extend((0..self.iteration_count(number, outer)?).map(with));
                (extended.len() <= most).then_some(())?;
            }
            all = extended;
        }
        Some(all)
    }

    /// The facts that hold in each iteration that goes round again, as far as they can be computed.
    fn conditions_to_go_round(&self, number: usize) -> Vec<(Value, bool, Loops)> {
        let around = &self.structure.loops.all[number];
        let mut facts = self.structure.facts_in(around.latches[0]);
        facts.extend(
            self.structure
                .facts_on_edge(around.latches[0], around.header),
        );
        let with_needs = |(condition, truth)| {
            let needs = self.needs(condition)?;
            let is_own = needs.contains(&number) && self.are_around(&needs, around.header);
            is_own.then_some((condition, truth, needs))
        };
        facts.into_iter().filter_map(with_needs).collect()
    }

    /// Whether a thread in this block is in all of these loops.
    pub fn are_around(&self, loops: &Loops, block: usize) -> bool {
        (loops.iter()).all(|number| self.structure.loops.all[*number].contains(block))
    }

    /// Adds the loops that decide how often these go round.
    pub fn with_bounding_loops(&self, mut loops: Loops) -> Loops {
        let mut pending: Vec<_> = loops.iter().copied().collect();
        while let Some(number) = pending.pop() {
            let bounding = self
                .conditions_to_go_round(number)
                .into_iter()
                .flat_map(|(.., needs)| needs);
            pending.extend(bounding.filter(|other| loops.insert(*other)));
        }
        loops
    }

    /// No thread starts more iterations than this.
    fn iteration_count(&self, number: usize, outer: &Iterations) -> Option<u32> {
        let conditions = self.conditions_to_go_round(number);
        let (mut goes_on, mut iterations) = (vec![true; self.threads()], outer.clone());
        for iteration in (0..MOST_ITERATIONS).take_while(|_| !conditions.is_empty()) {
            iterations.insert(number, iteration);
            for (condition, truth, _) in &conditions {
                let values = self.evaluate(*condition, &iterations)?;
                for (goes_on, value) in goes_on.iter_mut().zip(values.iter()) {
                    *goes_on &= (*value != 0) == *truth;
                }
            }
            if !goes_on.contains(&true) {
                return Some(iteration + 1);
            }
        }
        None
    }

    /// Fails for an operation that has no fixed result in some thread.
    pub fn evaluate(&self, value: Value, iterations: &Iterations) -> Option<Numbers> {
        let needed = self.needs(value)?.into_iter();
        let needed = needed.map(|number| Some((number, *iterations.get(&number)?)));
        let key = (value, needed.collect::<Option<Iterations>>()?);
        if let Some(known) = self.known.borrow().get(&key) {
            return known.clone();
        }
        let found = self.compute(value, &key.1);
        self.known.borrow_mut().insert(key, found.clone());
        found
    }

    fn compute(&self, value: Value, iterations: &Iterations) -> Option<Numbers> {
        let threads = 0..self.threads();
        if let Some(number) = value.as_u64() {
            return Some(threads.map(|_| number).collect());
        }
        if let Some(primitive) = index_primitive(value) {
            let axis = (primitive != Primitive::Lane).then(|| Primitive::axis(value));
            return Some(
                threads
                    .map(|thread| self.index(primitive, axis, thread as u32).into())
                    .collect(),
            );
        }
        if let Some((number, start, next)) = self.structure.carried(value) {
            let Some(last) = iterations[&number].checked_sub(1) else {
                return self.evaluate(start, iterations);
            };
            let mut before = iterations.clone();
            before.insert(number, last);
            return self.evaluate(next, &before);
        }
        let operation = Operation::of(value)?;
        let operands =
            (operation.operands.iter()).map(|operand| self.evaluate(*operand, iterations));
        let operands = operands.collect::<Option<Vec<_>>>()?;
        let of_thread = |thread: usize| {
            std::array::from_fn(|index| operands.get(index).map_or(0, |it| it[thread]))
        };
        threads
            .map(|thread| operation.apply(of_thread(thread)))
            .collect()
    }

    fn index(&self, primitive: Primitive, axis: Option<usize>, thread: u32) -> u32 {
        match (primitive, axis) {
            (Primitive::BlockSize, Some(axis)) => self.block[axis],
            (_, Some(axis)) => {
                thread / self.block[..axis].iter().product::<u32>() % self.block[axis]
            }
            (_, None) => thread % WARP_SIZE,
        }
    }
}

fn index_primitive(value: Value) -> Option<Primitive> {
    use Primitive::{BlockSize, Lane, ThreadIndex};
    Primitive::called_by(value)
        .filter(|primitive| matches!(primitive, ThreadIndex | BlockSize | Lane))
}

enum Kind {
    Plain(Opcode),
    Compare(IntPredicate),
    /// The first operand if this holds of the two, and otherwise the second.
    Choose(IntPredicate),
}

/// An instruction of integer arithmetic.
struct Operation {
    kind: Kind,
    operands: Vec<Value>,
    /// Of the first operand.
    bits: u32,
    result_bits: u32,
}

impl Operation {
    fn of(instruction: Value) -> Option<Self> {
        use Opcode::*;
        let (kind, operands) = match instruction.opcode()? {
            ICmp => (
                Kind::Compare(instruction.int_predicate()),
                instruction.operands(),
            ),
            Call => {
                let predicate = match instruction.called_intrinsic()?.as_str() {
                    "llvm.umin" => IntPredicate::Ult,
                    "llvm.umax" => IntPredicate::Ugt,
                    "llvm.smin" => IntPredicate::Slt,
                    "llvm.smax" => IntPredicate::Sgt,
                    _ => return None,
                };
                (Kind::Choose(predicate), instruction.arguments())
            }
            opcode @ (Add | Sub | Mul | And | Or | Xor | Shl | LShr | AShr | UDiv | URem | SDiv
            | SRem | ZExt | SExt | Trunc | Freeze | Select) => {
                (Kind::Plain(opcode), instruction.operands())
            }
            _ => return None,
        };
        Some(Self {
            kind,
            bits: operands[0].ty().int_bits()?,
            result_bits: instruction.ty().int_bits()?,
            operands,
        })
    }

    fn apply(&self, [left, right, third]: [u64; 3]) -> Option<u64> {
        let signed = |number| sign_extended(number, self.bits);
        let shift = || (right < self.bits.into()).then_some(right);
        let result = match self.kind {
            Kind::Compare(predicate) => self.holds(predicate, left, right).into(),
            Kind::Choose(predicate) if self.holds(predicate, left, right) => left,
            Kind::Choose(_) => right,
            Kind::Plain(Opcode::Add) => left.wrapping_add(right),
            Kind::Plain(Opcode::Sub) => left.wrapping_sub(right),
            Kind::Plain(Opcode::Mul) => left.wrapping_mul(right),
            Kind::Plain(Opcode::And) => left & right,
            Kind::Plain(Opcode::Or) => left | right,
            Kind::Plain(Opcode::Xor) => left ^ right,
            Kind::Plain(Opcode::Shl) => left << shift()?,
            Kind::Plain(Opcode::LShr) => left >> shift()?,
            Kind::Plain(Opcode::AShr) => (signed(left) >> shift()?) as u64,
            Kind::Plain(Opcode::UDiv) => left.checked_div(right)?,
            Kind::Plain(Opcode::URem) => left.checked_rem(right)?,
            Kind::Plain(Opcode::SDiv) => signed(left).checked_div(signed(right))? as u64,
            Kind::Plain(Opcode::SRem) => signed(left).checked_rem(signed(right))? as u64,
            Kind::Plain(Opcode::SExt) => signed(left) as u64,
            Kind::Plain(Opcode::Select) if left != 0 => right,
            Kind::Plain(Opcode::Select) => third,
            Kind::Plain(_) => left,
        };
        Some(result & u64::MAX >> (64 - self.result_bits))
    }

    fn holds(&self, predicate: IntPredicate, left: u64, right: u64) -> bool {
        use IntPredicate::*;
        let order = match predicate.is_signed() {
            true => sign_extended(left, self.bits).cmp(&sign_extended(right, self.bits)),
            false => left.cmp(&right),
        };
        match predicate {
            Eq => order.is_eq(),
            Ne => order.is_ne(),
            Ult | Slt => order.is_lt(),
            Ule | Sle => order.is_le(),
            Ugt | Sgt => order.is_gt(),
            Uge | Sge => order.is_ge(),
        }
    }
}

pub fn sign_extended(number: u64, bits: u32) -> i64 {
    (number << (64 - bits)) as i64 >> (64 - bits)
}
