//! Writes a kernel's integers as formulas in what a launch knows: its grid and its arguments.

use super::Sum;
use hipparcos_container::Slot;
use hipparcos_container::reach::{Index, Number, Operation, Relation, Rule, Test};
use hipparcos_ir::Primitive;
use hipparcos_llvm::{IntPredicate, Opcode, Value};
use hipparcos_simt::{Fact, Structure};
use std::collections::HashMap;

/// Each launch works out the formulas, so an access may look at only so many values. That also ends cycles.
const MOST_VISITS: u32 = 200;
/// Any value of a type this narrow is a small index.
const NARROW_BITS: u32 = 16;

pub struct Formulas<'a> {
    structure: &'a Structure,
    block: [u32; 3],
    /// Where each parameter lies in the argument block.
    places: HashMap<Value, u32>,
    numbers: Vec<Number>,
    visits_left: u32,
}

impl<'a> Formulas<'a> {
    pub fn new(structure: &'a Structure, kernel: Value, slots: &[Slot], block: [u32; 3]) -> Self {
        let places = slots.iter().map(|slot| slot.offset);
        Self {
            structure,
            block,
            places: kernel.parameters().into_iter().zip(places).collect(),
            numbers: Vec::new(),
            visits_left: 0,
        }
    }

    pub fn finish(self) -> Vec<Number> {
        self.numbers
    }

    pub fn place_of(&self, parameter: Value) -> Option<u32> {
        self.places.get(&parameter).copied()
    }

    /// `None` if the offset depends on memory, or on anything else that a launch does not know.
    pub fn offset(&mut self, sum: &Sum, access: Value) -> Option<Index> {
        let facts = self.structure.facts_in(self.structure.home(access)?);
        let earlier = self.numbers.len();
        self.visits_left = MOST_VISITS;
        let constant = self.constant(64, sum.constant);
        let offset = sum
            .terms
            .iter()
            .try_fold(constant, |total, (index, scale)| {
                let (index, scale) = (self.number(*index, &facts)?, self.constant(64, *scale));
                let term = self.add(64, Rule::Binary(Operation::Multiply, index, scale));
                Some(self.add(64, Rule::Binary(Operation::Add, total, term)))
            });
        if offset.is_none() {
            self.numbers.truncate(earlier);
        }
        offset
    }

    fn add(&mut self, bits: u32, rule: Rule) -> Index {
        let number = Number { bits, rule };
        let known = self.numbers.iter().position(|it| *it == number);
        known.unwrap_or_else(|| {
            self.numbers.push(number);
            self.numbers.len() - 1
        })
    }

    fn constant(&mut self, bits: u32, value: i64) -> Index {
        self.add(bits, Rule::Between(value, value))
    }

    /// The value, wherever these facts hold.
    fn number(&mut self, value: Value, facts: &[Fact]) -> Option<Index> {
        self.visits_left = self.visits_left.checked_sub(1)?;
        let bits = value.ty().int_bits()?;
        if let Some(constant) = value.as_i64() {
            return Some(self.constant(bits, constant));
        }
        let rule = self.rule(value, facts);
        let mut number = self.add(bits, rule.or((bits <= NARROW_BITS).then_some(Rule::Any))?);
        for fact in facts {
            if let Some(test) = self.test(value, *fact) {
                number = self.add(bits, Rule::Tested(number, test));
            }
        }
        Some(number)
    }

    fn rule(&mut self, value: Value, facts: &[Fact]) -> Option<Rule> {
        let Some(opcode) = value.opcode() else {
            return self.place_of(value).map(Rule::Argument);
        };
        let mut operand = |index| self.number(value.operand(index), facts);
        Some(match opcode {
            Opcode::SExt | Opcode::Trunc => Rule::Signed(operand(0)?),
            Opcode::ZExt => Rule::Unsigned(operand(0)?),
            Opcode::And if value.operand(1).as_i64().is_some_and(|mask| mask >= 0) => {
                let masked =
                    operand(0).map(|it| Some(Rule::Binary(Operation::And, it, operand(1)?)));
                masked.unwrap_or(Some(Rule::Between(0, value.operand(1).as_i64()?)))?
            }
            Opcode::Sub if pair_index(value).is_some() => self.spread(pair_index(value)?, facts)?,
            Opcode::Select => {
                let mut arm = |index, truth| {
                    let facts = [facts, &[(value.operand(0), truth)]].concat();
                    self.number(value.operand(index), &facts)
                };
                Rule::Binary(Operation::Either, arm(1, true)?, arm(2, false)?)
            }
            Opcode::Phi => self.merged(value)?,
            Opcode::Call => match Primitive::called_by(value)? {
                Primitive::ThreadIndex => {
                    Rule::Between(0, i64::from(self.block[Primitive::axis(value)]) - 1)
                }
                Primitive::Lane => Rule::Between(0, 31),
                Primitive::BlockIndex => Rule::BlockIndex(Primitive::axis(value)),
                Primitive::GridSize => Rule::GridSize(Primitive::axis(value)),
                _ => return None,
            },
            _ => Rule::Binary(operation(value, opcode)?, operand(0)?, operand(1)?),
        })
    }

    /// As `t + (t & ~mask)`, both terms rise with `t`, and so the interval is exact.
    fn spread(&mut self, [index, mask]: [Value; 2], facts: &[Fact]) -> Option<Rule> {
        let bits = index.ty().int_bits()?;
        let (index, mask) = (self.number(index, facts)?, self.number(mask, facts)?);
        let ones = self.constant(bits, -1);
        let kept = self.add(bits, Rule::Binary(Operation::Subtract, ones, mask));
        let high = self.add(bits, Rule::Binary(Operation::And, index, kept));
        Some(Rule::Binary(Operation::Add, index, high))
    }

    fn merged(&mut self, phi: Value) -> Option<Rule> {
        let structure = self.structure;
        let home = structure.home(phi)?;
        let facts_from = |from| {
            [
                structure.facts_in(from),
                structure.facts_on_edge(from, home),
            ]
            .concat()
        };
        let Some((number, start, next)) = structure.carried(phi) else {
            let [(first, one), (second, other)] = phi.incoming()[..] else {
                return None;
            };
            let mut arm = |value, from| self.number(value, &facts_from(structure.flow.find(from)?));
            return Some(Rule::Binary(
                Operation::Either,
                arm(first, one)?,
                arm(second, other)?,
            ));
        };
        let side = [0, 1]
            .into_iter()
            .find(|it| next.is(Opcode::Add) && next.operand(*it) == phi)?;
        let entering = structure.facts_in(structure.flow.index(structure.preheader(number)));
        let start = self.number(start, &entering)?;
        let step = self.number(next.operand(1 - side), &[])?;
        let mut facts = facts_from(structure.loops.all[number].latches[0]).into_iter();
        facts.find_map(|fact| {
            let (test, lags) = (self.test(next, fact).map(|test| (test, false)))
                .or_else(|| self.test(phi, fact).map(|test| (test, true)))?;
            let bounds = [Relation::Less, Relation::AtMost, Relation::Unequal];
            (bounds.contains(&test.relation)).then_some(Rule::Counter {
                start,
                step,
                test,
                lags,
            })
        })
    }

    /// What the fact says of the value.
    fn test(&mut self, value: Value, (condition, truth): Fact) -> Option<Test> {
        let compares =
            |side: &usize| condition.is(Opcode::ICmp) && condition.operand(*side) == value;
        let side = [0, 1].into_iter().find(compares)?;
        let (relation, is_signed) = relation(condition.int_predicate());
        let relation = if truth { relation } else { relation.negated() };
        Some(Test {
            relation: if side == 0 {
                relation
            } else {
                relation.mirrored()
            },
            is_signed,
            limit: self.number(condition.operand(1 - side), &[])?,
        })
    }
}

/// `t` and `mask` of `2 * t - (t & mask)`, by which a thread of a sort or a transform finds its pair.
fn pair_index(difference: Value) -> Option<[Value; 2]> {
    let (twice, masked) = (difference.operand(0), difference.operand(1));
    let is_twice = twice.is(Opcode::Shl) && twice.operand(1).as_u64() == Some(1);
    let holds_index = |side: &usize| masked.operand(*side) == twice.operand(0);
    let side = (is_twice && masked.is(Opcode::And)).then(|| (0..2).find(holds_index))??;
    Some([twice.operand(0), masked.operand(1 - side)])
}

fn operation(instruction: Value, opcode: Opcode) -> Option<Operation> {
    Some(match opcode {
        Opcode::Add => Operation::Add,
        Opcode::Or if instruction.is_disjoint() => Operation::Add,
        Opcode::Or | Opcode::Xor => Operation::Mix,
        Opcode::Sub => Operation::Subtract,
        Opcode::Mul => Operation::Multiply,
        Opcode::SDiv => Operation::SignedDivide,
        Opcode::UDiv => Operation::UnsignedDivide,
        Opcode::URem => Operation::UnsignedRemainder,
        Opcode::Shl => Operation::ShiftLeft,
        Opcode::AShr => Operation::SignedShiftRight,
        Opcode::LShr => Operation::UnsignedShiftRight,
        Opcode::And => Operation::And,
        _ => return None,
    })
}

/// Also whether it is signed.
fn relation(predicate: IntPredicate) -> (Relation, bool) {
    match predicate {
        IntPredicate::Eq => (Relation::Equal, true),
        IntPredicate::Ne => (Relation::Unequal, true),
        IntPredicate::Slt => (Relation::Less, true),
        IntPredicate::Sle => (Relation::AtMost, true),
        IntPredicate::Sgt => (Relation::Greater, true),
        IntPredicate::Sge => (Relation::AtLeast, true),
        IntPredicate::Ult => (Relation::Less, false),
        IntPredicate::Ule => (Relation::AtMost, false),
        IntPredicate::Ugt => (Relation::Greater, false),
        IntPredicate::Uge => (Relation::AtLeast, false),
    }
}
