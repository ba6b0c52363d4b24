//! Proves, for one launch, that a form's accesses stay within the allocations that its pointers point into.
//!
//! That cannot be taken for granted, since a program may pass a pointer that it has shifted into another.

use hipparcos_container::reach::{Number, Operation, Reach, Relation, Rule, Test};
use hipparcos_device::{Address, Launch};
use hipparcos_job::interval::Interval;
use std::collections::BTreeSet;
use std::ops::Range;

/// Offsets of 32 bits reach all of one so large.
const LARGEST_ALLOCATION: u64 = 1 << 31;

pub fn stays_within(
    reach: &Reach,
    launch: &Launch,
    allocation_around: impl Fn(Address) -> Option<Range<Address>>,
) -> bool {
    let values = Values::of(&reach.numbers, launch);
    let mut by_pointer = reach.accesses.chunk_by(|a, b| a.pointer == b.pointer);
    by_pointer.all(|accesses| {
        let pointer = argument(launch, accesses[0].pointer, 64);
        let room = allocation_around(pointer as Address)
            .filter(|it| it.end - it.start <= LARGEST_ALLOCATION)
            .map(|it| Interval::new(i128::from(it.start) - pointer, i128::from(it.end) - pointer));
        accesses.iter().all(|access| {
            values.all[access.offset].is_none_or(|offsets| {
                let end = offsets.greatest + i128::from(access.bytes);
                room.is_some_and(|room| room.holds(Interval::new(offsets.least, end)))
            })
        })
    })
}

/// The pointers through which the accesses go.
pub fn pointers(reach: &Reach, launch: &Launch) -> Vec<Address> {
    let each = (reach.accesses.iter()).map(|it| argument(launch, it.pointer, 64) as Address);
    Vec::from_iter(BTreeSet::from_iter(each))
}

fn argument(launch: &Launch, offset: u32, bits: u32) -> i128 {
    let bytes = &launch.arguments[offset as usize..][..bits as usize / 8];
    let top = i128::from(bytes[bytes.len() - 1] as i8);
    (bytes.iter().rev().skip(1)).fold(top, |high, byte| high << 8 | i128::from(*byte))
}

struct Values<'a> {
    numbers: &'a [Number],
    /// `None` for a number that no thread computes.
    all: Vec<Option<Interval>>,
}

impl<'a> Values<'a> {
    fn of(numbers: &'a [Number], launch: &Launch) -> Self {
        let all = Vec::with_capacity(numbers.len());
        let mut values = Self { numbers, all };
        for number in numbers {
            let whole = Interval::of_bits(number.bits);
            let exact = values.without_wrapping(*number, launch);
            (values.all).push(exact.map(|it| wrapped(it, whole)));
        }
        values
    }

    fn without_wrapping(&self, Number { bits, rule }: Number, launch: &Launch) -> Option<Interval> {
        let (whole, point) = (Interval::of_bits(bits), |it| Interval::new(it, it));
        Some(match rule {
            Rule::Any => whole,
            Rule::Between(least, greatest) => Interval::new(least.into(), greatest.into()),
            Rule::Argument(offset) => point(argument(launch, offset, bits)),
            Rule::BlockIndex(axis) => Interval::new(0, i128::from(launch.grid[axis]) - 1),
            Rule::GridSize(axis) => point(launch.grid[axis].into()),
            Rule::Binary(Operation::Either, left, right) => {
                let both = [left, right].into_iter().filter_map(|it| self.all[it]);
                both.reduce(Interval::join)?
            }
            Rule::Binary(operation, left, right) => {
                apply(operation, self.all[left]?, self.all[right]?, bits).unwrap_or(whole)
            }
            Rule::Signed(narrow) => self.all[narrow]?,
            Rule::Unsigned(narrow) => (self.all[narrow]?.unless_negative())
                .unwrap_or(Interval::new(0, (1 << self.numbers[narrow].bits) - 1)),
            Rule::Tested(number, test) => self.passing(self.all[number]?, test)?,
            Rule::Counter {
                start,
                step,
                test,
                lags,
            } => {
                (self.counted(self.all[start]?, self.all[step], test, lags, whole)).unwrap_or(whole)
            }
        })
    }

    fn passing(&self, value: Interval, test: Test) -> Option<Interval> {
        use Relation::*;
        let (Interval { least, greatest }, limit) = (value, self.all[test.limit]?);
        let is_below = matches!(test.relation, Less | AtMost);
        let least = match test.is_signed {
            true => least,
            false if limit.least >= 0 && (is_below || least >= 0) => least.max(0),
            false => return Some(value),
        };
        let (least, greatest) = match test.relation {
            Less => (least, greatest.min(limit.greatest - 1)),
            AtMost => (least, greatest.min(limit.greatest)),
            Greater => (least.max(limit.least + 1), greatest),
            AtLeast => (least.max(limit.least), greatest),
            Equal => (least.max(limit.least), greatest.min(limit.greatest)),
            Unequal if limit == Interval::new(least, least) => (least + 1, greatest),
            Unequal => (least, greatest),
        };
        (least <= greatest).then(|| Interval::new(least, greatest))
    }

    /// `None` stands for unknown.
    fn counted(
        &self,
        start: Interval,
        step: Option<Interval>,
        test: Test,
        lags: bool,
        whole: Interval,
    ) -> Option<Interval> {
        let (step, limit) = (step?.unless_negative()?, self.all[test.limit]?);
        let stepped = |counter: Interval| counter.combine(step, |a, b| a + b);
        let first = if lags { start } else { stepped(start) };
        let meets_limit =
            step.greatest == 1 && limit.least == limit.greatest && first.greatest <= limit.least;
        let passing = match test.relation {
            Relation::Unequal if meets_limit => Some(limit.least - 1),
            _ => (self.passing(Interval::new(first.least, whole.greatest), test))
                .map(|it| it.greatest),
        };
        let next = passing.map(|tested| tested + if lags { step.greatest } else { 0 });
        let greatest = next.map_or(start.greatest, |next| next.max(start.greatest));
        let counter = Interval::new(start.least, greatest);
        whole.holds(stepped(counter)).then_some(counter)
    }
}

fn wrapped(exact: Interval, whole: Interval) -> Interval {
    if whole.holds(exact) {
        return exact;
    }
    let count = whole.greatest - whole.least + 1;
    let shift = (exact.least - whole.least).div_euclid(count) * count;
    let moved = Interval::new(exact.least - shift, exact.greatest - shift);
    if whole.holds(moved) { moved } else { whole }
}

/// `None` stands for unknown.
fn apply(operation: Operation, left: Interval, right: Interval, bits: u32) -> Option<Interval> {
    let positive = || Some(right).filter(|divisor| divisor.least > 0);
    let count = || (right.unless_negative()).filter(|count| count.greatest < bits.into());
    // The sign bit of a mask means nothing to a number that is not negative, and LLVM makes use of that.
    let mask = right.least | if left.least >= 0 { -1 << (bits - 1) } else { 0 };
    let clears_low_bits =
        right.least == right.greatest && mask < 0 && mask.unsigned_abs().is_power_of_two();
    Some(match operation {
        Operation::Add => left.combine(right, |a, b| a + b),
        Operation::Subtract => left.combine(right, |a, b| a - b),
        Operation::Multiply => left.combine(right, |a, b| a * b),
        Operation::SignedDivide => left.combine(positive()?, |a, b| a / b),
        Operation::UnsignedDivide => left.unless_negative()?.combine(positive()?, |a, b| a / b),
        Operation::UnsignedRemainder => Interval::new(0, positive()?.greatest - 1),
        Operation::ShiftLeft => left.combine(count()?, |a, b| a << b),
        Operation::SignedShiftRight => left.combine(count()?, |a, b| a >> b),
        Operation::UnsignedShiftRight => left.unless_negative()?.combine(count()?, |a, b| a >> b),
        Operation::And if clears_low_bits => left.combine(right, |a, b| a & b),
        Operation::And => {
            let masks = [left, right]
                .into_iter()
                .filter_map(Interval::unless_negative);
            Interval::new(0, masks.map(|mask| mask.greatest).min()?)
        }
        Operation::Mix => {
            let greatest = left.join(right).unless_negative()?.greatest as u128;
            Interval::new(0, (greatest + 1).next_power_of_two() as i128 - 1)
        }
        Operation::Either => left.join(right),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use Operation::*;
    use Relation::*;

    const ENDS: [i8; 9] = [-128, -9, -4, 0, 1, 3, 8, 120, 127];

    /// Intervals of bytes, so that every value can be tried.
    fn intervals() -> Vec<[i8; 2]> {
        let pairs = ENDS
            .into_iter()
            .flat_map(|least| ENDS.map(|greatest| [least, greatest]));
        pairs
            .filter(|[least, greatest]| least <= greatest)
            .collect()
    }

    fn samples([least, greatest]: [i8; 2]) -> impl Iterator<Item = i8> {
        (least..=greatest).step_by(7).chain([greatest])
    }

    /// What the rule gives of these numbers.
    fn evaluate(operands: &[[i8; 2]], rule: Rule) -> Option<Interval> {
        let given =
            (operands.iter()).map(|[low, high]| Rule::Between((*low).into(), (*high).into()));
        let numbers = Vec::from_iter(given.chain([rule]).map(|rule| Number { bits: 8, rule }));
        let launch = Launch {
            grid: [1; 3],
            block: [1; 3],
            dynamic_shared_bytes: 0,
            arguments: &[],
            data: 0,
            services: 0,
            cooperative: false,
            cluster: hipparcos_device::ONE_BLOCK,
        };
        Values::of(&numbers, &launch).all[operands.len()]
    }

    fn has(interval: Option<Interval>, value: i8) -> bool {
        interval.is_some_and(|it| (it.least..=it.greatest).contains(&value.into()))
    }

    fn exactly(operation: Operation, a: i8, b: i8) -> Option<i8> {
        match operation {
            Add => Some(a.wrapping_add(b)),
            Subtract => Some(a.wrapping_sub(b)),
            Multiply => Some(a.wrapping_mul(b)),
            SignedDivide => a.checked_div(b),
            UnsignedDivide => (a as u8).checked_div(b as u8).map(|it| it as i8),
            UnsignedRemainder => (a as u8).checked_rem(b as u8).map(|it| it as i8),
            ShiftLeft => a.checked_shl(b as u32),
            SignedShiftRight => a.checked_shr(b as u32),
            UnsignedShiftRight => (a as u8).checked_shr(b as u32).map(|it| it as i8),
            And => Some(a & b),
            Mix => Some(a | b),
            Either => Some(a),
        }
    }

    fn passes(value: i8, test: Test, limit: i8) -> bool {
        let order = match test.is_signed {
            true => value.cmp(&limit),
            false => (value as u8).cmp(&(limit as u8)),
        };
        match test.relation {
            Less => order.is_lt(),
            AtMost => order.is_le(),
            Greater => order.is_gt(),
            AtLeast => order.is_ge(),
            Equal => order.is_eq(),
            Unequal => order.is_ne(),
        }
    }

    /// Each compares with the second operand.
    fn tests() -> impl Iterator<Item = Test> {
        let both = |relation| {
            [true, false].map(|is_signed| Test {
                relation,
                is_signed,
                limit: 1,
            })
        };
        [Less, AtMost, Greater, AtLeast, Equal, Unequal]
            .into_iter()
            .flat_map(both)
    }

    fn for_each_pair(check: impl Fn([i8; 2], [i8; 2])) {
        for left in intervals() {
            intervals().into_iter().for_each(|right| check(left, right));
        }
    }

    #[test]
    fn every_result_and_every_value_that_passes_a_test_lies_in_its_interval() {
        let arithmetic = [
            Add,
            Subtract,
            Multiply,
            SignedDivide,
            UnsignedDivide,
            UnsignedRemainder,
        ];
        let bitwise = [
            ShiftLeft,
            SignedShiftRight,
            UnsignedShiftRight,
            And,
            Mix,
            Either,
        ];
        for_each_pair(|left, right| {
            let pairs = || samples(left).flat_map(|a| samples(right).map(move |b| (a, b)));
            for operation in arithmetic.into_iter().chain(bitwise) {
                let found = evaluate(&[left, right], Rule::Binary(operation, 0, 1));
                let mut results = pairs().filter_map(|(a, b)| exactly(operation, a, b));
                assert!(
                    results.all(|it| has(found, it)),
                    "{left:?} {operation:?} {right:?}"
                );
            }
            for test in tests() {
                let found = evaluate(&[left, right], Rule::Tested(0, test));
                let mut passing = pairs().filter(|(a, b)| passes(*a, test, *b));
                assert!(
                    passing.all(|(a, _)| has(found, a)),
                    "{left:?} {test:?} {right:?}"
                );
            }
        });
    }

    #[test]
    fn a_counter_stays_in_its_interval() {
        let ways = [(1, true), (1, false), (8, true), (8, false)];
        for_each_pair(|starts, limits| {
            for (test, (step, lags)) in tests().flat_map(|test| ways.map(|way| (test, way))) {
                let rule = Rule::Counter {
                    start: 0,
                    step: 2,
                    test,
                    lags,
                };
                let found = evaluate(&[starts, limits, [step; 2]], rule);
                if found == Some(Interval::of_bits(8)) {
                    continue;
                }
                for (start, limit) in starts
                    .into_iter()
                    .flat_map(|it| limits.map(|end| (it, end)))
                {
                    let advance = |counter: &i8| {
                        let next = counter.wrapping_add(step);
                        passes(if lags { *counter } else { next }, test, limit).then_some(next)
                    };
                    let mut run = std::iter::successors(Some(start), advance).take(300);
                    assert!(
                        run.all(|it| has(found, it)),
                        "{starts:?} {rule:?} {limits:?}"
                    );
                }
            }
        });
    }
}
