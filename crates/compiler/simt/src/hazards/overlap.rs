//! Proves that no two lanes of a warp touch one byte in two accesses.
//!
//! Only the low 32 bits of addresses are compared, in which all arithmetic is exact however it
//! wraps. Each address is a sum of terms of three kinds:
//!
//! - those that follow from the thread's index are computed for every thread;
//! - one that both accesses have, and that is the same in all lanes at both times, cancels;
//! - any other may be any multiple of its scale, so the addresses are compared modulo that.

use super::lanes::{Evaluator, Iterations, Loops, sign_extended};
use crate::addresses::{Address, Reading, Term};
use crate::divergence::Divergence;
use crate::memory::accessed_bytes;
use crate::{Fact, Structure};
use hipparcos_container::WARP_SIZE;
use hipparcos_llvm::{DataLayout, IntPredicate, Opcode, Value};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;

const ADDRESS_BITS: u32 = 32;
/// The most combinations of loop iterations that one proof goes through.
const MOST_COMBINATIONS: usize = 128;
/// One function's proofs look at this many threads' accesses at most. Later pairs are unknown.
const BUDGET: usize = 40_000_000;

/// Where the threads make one access.
pub struct Footprint {
    bytes: u32,
    block: usize,
    /// With the counters of loops computed, if it uses any, and with them taken as unknown.
    counted: Option<Sum>,
    uncounted: Sum,
}

#[derive(Clone, Default)]
struct Sum {
    offset: u32,
    computed: Computed,
    /// Each with its scale.
    unknown: HashMap<Unknown, u32>,
}

/// The part of an address that is computed, and the conditions under which a thread gets there.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Computed {
    terms: Vec<Term>,
    facts: Vec<Fact>,
    loops: Loops,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Unknown {
    /// A number with its signedness, or a pointer.
    Value(Value, bool),
    /// How far a phi that all lanes advance alike has come since its loop was entered.
    Advance(Value),
}

/// All that decides the outcome of one proof.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Question {
    sides: [(Computed, u32); 2],
    /// What the second access adds that the first does not.
    distance: u32,
    /// The low bits in which the addresses are known.
    mask: u32,
    /// The loops that are in the same iteration at both accesses.
    common_loops: Loops,
}

pub struct Prover<'a> {
    pub structure: &'a Structure,
    divergence: &'a Divergence,
    layout: &'a DataLayout,
    evaluator: Option<Evaluator<'a>>,
    answers: RefCell<HashMap<Question, bool>>,
    budget: Cell<usize>,
}

impl<'a> Prover<'a> {
    pub fn new(
        structure: &'a Structure,
        divergence: &'a Divergence,
        layout: &'a DataLayout,
        block: Option<[u32; 3]>,
    ) -> Self {
        Self {
            structure,
            divergence,
            layout,
            evaluator: block.map(|block| Evaluator::new(structure, block)),
            answers: RefCell::default(),
            budget: Cell::new(BUDGET),
        }
    }

    pub fn footprint(&self, instruction: Value, pointer: Value, block: usize) -> Option<Footprint> {
        let counted = self.sum(pointer, block, true);
        Some(Footprint {
            bytes: accessed_bytes(instruction, self.layout)?.try_into().ok()?,
            block,
            counted: (!counted.computed.loops.is_empty()).then_some(counted),
            uncounted: self.sum(pointer, block, false),
        })
    }

    fn sum(&self, pointer: Value, block: usize, counts: bool) -> Sum {
        let needs = |value| {
            let evaluator = self.evaluator.as_ref()?;
            let is_usable =
                |loops: &Loops| loops.is_empty() || counts && evaluator.are_around(loops, block);
            evaluator.needs(value).filter(is_usable)
        };
        let (mut sum, mut pending) = (Sum::default(), vec![Term::whole(pointer)]);
        while let Some(whole) = pending.pop() {
            let (offset, terms) = self.take_apart(whole);
            sum.offset = sum.offset.wrapping_add(offset);
            for term in terms {
                if let Some(loops) = needs(term.value) {
                    sum.computed.terms.push(term);
                    sum.computed.loops.extend(loops);
                } else if let Some((value, step)) = self.counter(term.value) {
                    sum.add(
                        Unknown::Advance(term.value),
                        step.wrapping_mul(term.scale as u32),
                    );
                    pending.push(Term { value, ..term });
                } else {
                    sum.add(Unknown::Value(term.value, term.signed), term.scale as u32);
                }
            }
        }
        for fact in self.structure.facts_in(block) {
            if let Some(loops) = needs(fact.0) {
                sum.computed.facts.push(fact);
                sum.computed.loops.extend(loops);
            }
        }
        sum
    }

    /// A pointer's root becomes one of the terms.
    fn take_apart(&self, whole: Term) -> (u32, Vec<Term>) {
        let reading = Reading {
            layout: self.layout,
            exact_bits: ADDRESS_BITS,
            opens: &|_| true,
        };
        let (offset, terms) = match whole.value.ty().is_pointer() {
            true => {
                let address = Address::of(whole.value, &reading);
                (
                    address.offset,
                    [vec![Term::whole(address.root)], address.terms].concat(),
                )
            }
            false => Term { scale: 1, ..whole }.take_apart(&reading),
        };
        let scaled = |term: Term| Term {
            scale: term.scale.wrapping_mul(whole.scale),
            ..term
        };
        (
            offset.wrapping_mul(whole.scale) as u32,
            terms.into_iter().map(scaled).collect(),
        )
    }

    /// For a loop's phi that all lanes advance alike: its start, and a divisor of each advance.
    fn counter(&self, phi: Value) -> Option<(Value, u32)> {
        let (_, start, next) = self.structure.carried(phi)?;
        phi.ty()
            .int_bits()
            .is_none_or(|bits| bits >= ADDRESS_BITS)
            .then_some(())?;
        let (constant, mut terms) = self.take_apart(Term::whole(next));
        terms.remove(terms.iter().position(|term| *term == Term::whole(phi))?);
        let is_common = terms.iter().all(|term| !self.divergence.varies(term.value));
        let steps = terms
            .iter()
            .fold(constant, |all, term| all | term.scale as u32);
        is_common.then_some((start, steps & steps.wrapping_neg()))
    }

    /// Between the two, a thread goes round no loop that is nested less deeply than `outermost_loop`.
    pub fn are_apart(&self, earlier: &Footprint, later: &Footprint, outermost_loop: usize) -> bool {
        let has_counters = earlier.counted.is_some() || later.counted.is_some();
        let prove = |counts: bool| {
            let sums = [earlier, later].map(|side| {
                side.counted
                    .as_ref()
                    .filter(|_| counts)
                    .unwrap_or(&side.uncounted)
            });
            self.answer(self.question([earlier, later], sums, outermost_loop))
        };
        prove(false)
            || has_counters && prove(true)
            || self.have_one_lane(earlier.block, later.block, outermost_loop)
    }

    /// Whether all lanes have one number for this value, at both accesses.
    fn is_steady(&self, value: Value, outermost_loop: usize) -> bool {
        !self.divergence.varies(value) && self.is_unchanged(value, outermost_loop)
    }

    fn is_unchanged(&self, value: Value, outermost_loop: usize) -> bool {
        (self.structure.home(value))
            .is_none_or(|block| self.structure.depth(block) < outermost_loop)
    }

    fn question(
        &self,
        sides: [&Footprint; 2],
        [first, second]: [&Sum; 2],
        outermost_loop: usize,
    ) -> Question {
        let mut scales = 0;
        for unknown in first.unknown.keys().chain(second.unknown.keys()) {
            let [left, right] =
                [first, second].map(|sum| sum.unknown.get(unknown).copied().unwrap_or(0));
            let cancels = match *unknown {
                Unknown::Value(value, _) => self.is_steady(value, outermost_loop),
                Unknown::Advance(phi) => self.is_unchanged(phi, outermost_loop),
            };
            scales |= if cancels {
                left.wrapping_sub(right)
            } else {
                left | right
            };
        }
        let mask = (scales & scales.wrapping_neg()).wrapping_sub(1);
        let is_common = |number: &usize| {
            let around = &self.structure.loops.all[*number];
            sides.iter().all(|side| around.contains(side.block))
                && self.structure.depth(around.header) < outermost_loop
        };
        let mut needed = &first.computed.loops | &second.computed.loops;
        if let Some(evaluator) = &self.evaluator {
            needed = evaluator.with_bounding_loops(needed);
        }
        Question {
            sides: [
                (first.computed.clone(), sides[0].bytes),
                (second.computed.clone(), sides[1].bytes),
            ],
            distance: second.offset.wrapping_sub(first.offset) & mask,
            mask,
            common_loops: needed.into_iter().filter(is_common).collect(),
        }
    }

    fn answer(&self, question: Question) -> bool {
        let mut answers = self.answers.borrow_mut();
        let entry = answers.entry(question);
        *entry.or_insert_with_key(|question| match &self.evaluator {
            Some(evaluator) => self.search(evaluator, question).is_some(),
            // Nothing tells lanes apart, so any two may be at these addresses.
            None => {
                let room = u64::from(question.mask) + 1 - u64::from(question.distance);
                question.distance >= question.sides[0].1 && room >= question.sides[1].1.into()
            }
        })
    }

    /// Succeeds if no iteration has an overlap.
    fn search(&self, evaluator: &Evaluator, question: &Question) -> Option<()> {
        let common = evaluator.all_iterations(
            &Iterations::new(),
            &question.common_loops,
            MOST_COMBINATIONS,
        )?;
        for fixed in &common {
            let mut starts = [Vec::new(), Vec::new()];
            for (side, offset) in [(0, 0), (1, question.distance)] {
                let computed = &question.sides[side].0;
                let loops = evaluator.with_bounding_loops(computed.loops.clone());
                for iterations in
                    evaluator.all_iterations(fixed, &loops, MOST_COMBINATIONS / common.len())?
                {
                    self.spend(evaluator.threads())?;
                    starts[side].extend(addresses(evaluator, computed, &iterations, offset)?);
                }
            }
            self.keep_apart(question, &starts)?;
        }
        Some(())
    }

    /// Divides memory into the largest cells of which each access covers a whole number.
    fn keep_apart(&self, question: &Question, starts: &[Vec<(usize, u32)>; 2]) -> Option<()> {
        let [first_bytes, second_bytes] = [0, 1].map(|side| question.sides[side].1);
        let all = starts
            .iter()
            .flatten()
            .fold(first_bytes | second_bytes, |all, (_, start)| all | start);
        let cell = 1 << (all | !question.mask | 1 << 16).trailing_zeros();
        let cells = |(thread, start): (usize, u32), bytes: u32| {
            let count = bytes.min(question.mask.saturating_add(1)).div_ceil(cell);
            let warp = thread / WARP_SIZE as usize;
            (0..count).map(move |index| (warp, start.wrapping_add(index * cell) & question.mask))
        };
        self.spend(
            (starts[0].len() + starts[1].len()) * (first_bytes.max(second_bytes) / cell) as usize,
        )?;
        // A cell that several lanes touch has no owner.
        let mut owners = HashMap::new();
        for &access in &starts[0] {
            for place in cells(access, first_bytes) {
                let owner = owners.entry(place).or_insert(Some(access.0));
                *owner = owner.filter(|thread| *thread == access.0);
            }
        }
        let is_apart = |access: &(usize, u32)| {
            cells(*access, second_bytes).all(|place| {
                owners
                    .get(&place)
                    .is_none_or(|owner| *owner == Some(access.0))
            })
        };
        starts[1].iter().all(is_apart).then_some(())
    }

    fn spend(&self, work: usize) -> Option<()> {
        self.budget.set(self.budget.get().checked_sub(work)?);
        Some(())
    }

    /// Whether a test such as `threadIdx.x == leader` leaves both blocks to the same single lane.
    fn have_one_lane(&self, first: usize, second: usize, outermost_loop: usize) -> bool {
        let tells_lanes_apart = |value: Value| {
            let numbers =
                (self.evaluator.as_ref()).and_then(|it| it.evaluate(value, &Iterations::new()));
            let differ =
                |warp: &[u64]| (1..warp.len()).all(|lane| !warp[..lane].contains(&warp[lane]));
            numbers.is_some_and(|numbers| numbers.chunks(WARP_SIZE as usize).all(differ))
        };
        let picks_one = |&(test, truth): &Fact| {
            let wanted = if truth {
                IntPredicate::Eq
            } else {
                IntPredicate::Ne
            };
            let pins = |index: usize| {
                self.is_steady(test.operand(1 - index), outermost_loop)
                    && tells_lanes_apart(test.operand(index))
            };
            test.is(Opcode::ICmp) && test.int_predicate() == wanted && (0..2).any(pins)
        };
        let others = self.structure.facts_in(second);
        let mut common = self
            .structure
            .facts_in(first)
            .into_iter()
            .filter(|fact| others.contains(fact));
        common.any(|fact| picks_one(&fact))
    }
}

impl Sum {
    fn add(&mut self, unknown: Unknown, scale: u32) {
        let total = self.unknown.entry(unknown).or_insert(0);
        *total = total.wrapping_add(scale);
    }
}

/// Each thread that may make the access, with its address.
fn addresses(
    evaluator: &Evaluator,
    computed: &Computed,
    iterations: &Iterations,
    offset: u32,
) -> Option<Vec<(usize, u32)>> {
    let mut starts = vec![Some(offset); evaluator.threads()];
    for (condition, truth) in &computed.facts {
        let values = evaluator.evaluate(*condition, iterations)?;
        for (start, value) in starts.iter_mut().zip(values.iter()) {
            *start = start.filter(|_| (*value != 0) == *truth);
        }
    }
    for term in &computed.terms {
        let (values, bits) = (
            evaluator.evaluate(term.value, iterations)?,
            term.value.ty().int_bits()?,
        );
        for (start, value) in starts.iter_mut().zip(values.iter()) {
            let value = if term.signed {
                sign_extended(*value, bits) as u32
            } else {
                *value as u32
            };
            *start = start.map(|start| start.wrapping_add(value.wrapping_mul(term.scale as u32)));
        }
    }
    let threads = starts.into_iter().enumerate();
    Some(
        threads
            .filter_map(|(thread, start)| Some((thread, start?)))
            .collect(),
    )
}
