//! Proves that integers stay within intervals, given the sizes of a launch, and so that their
//! arithmetic does not wrap.
//!
//! ```text
//! int x = blockIdx.x * 32 + threadIdx.x;   // 0 to 1,023, in a grid of 32 blocks
//! for (int z = 1; z < 23; ++z)             // 1 to 22
//!   use(in[z * 100000 + x]);               // 100,000 to 2,201,023, so neither step wraps
//! ```
//!
//! Integers wrap in a portable module, and an index that may do so costs a test at run time. LLVM
//! proves much of this by itself, but loses the range of a loop's counter in the sums that use it.

use crate::Structure;
use hipparcos_ir::Primitive;
pub use hipparcos_job::interval::Interval;
use hipparcos_llvm::{IntPredicate, Opcode, Value};
use std::collections::HashMap;

/// All that an integer of this value's type can hold.
fn whole_type(value: Value) -> Option<Interval> {
    (value.ty().int_bits().filter(|bits| *bits <= 64)).map(Interval::of_bits)
}

/// What is proved holds wherever a value is computed, so it survives any later motion of code.
pub struct Intervals<'a> {
    structure: &'a Structure,
    block: [u32; 3],
    grid: [u32; 3],
    proved: HashMap<Value, Interval>,
}

impl<'a> Intervals<'a> {
    /// `block` and `grid` are the launch's sizes, or bounds on them.
    pub fn of(structure: &'a Structure, block: [u32; 3], grid: [u32; 3]) -> Self {
        let mut intervals = Self {
            structure,
            block,
            grid,
            proved: HashMap::new(),
        };
        for instruction in structure
            .flow
            .blocks
            .iter()
            .flat_map(|block| block.instructions())
        {
            if let Some(whole) = whole_type(instruction)
                && let Some(exact) = intervals.without_wrapping(instruction)
                && whole.holds(exact)
            {
                intervals.proved.insert(instruction, exact);
            }
        }
        intervals
    }

    /// `None` stands for unknown.
    pub fn proved(&self, instruction: Value) -> Option<Interval> {
        self.proved.get(&instruction).copied()
    }

    /// Gives the flag `nsw` to each sum and product that is proved not to wrap.
    pub fn mark_arithmetic(&self) {
        use Opcode::*;
        for instruction in self.proved.keys() {
            if matches!(instruction.opcode(), Some(Add | Sub | Mul | Shl)) {
                instruction.set_no_wrap(true, instruction.no_unsigned_wrap());
            }
        }
    }

    fn interval(&self, value: Value) -> Option<Interval> {
        let constant = value
            .as_i64()
            .map(|number| Interval::new(number.into(), number.into()));
        constant
            .or_else(|| self.proved(value))
            .or_else(|| whole_type(value))
    }

    /// The interval of the result, if its type were wide enough.
    fn without_wrapping(&self, instruction: Value) -> Option<Interval> {
        let operand = |index| self.interval(instruction.operand(index));
        let natural = |index| operand(index)?.unless_negative();
        let positive = |index| operand(index).filter(|divisor| divisor.least > 0);
        let bits = i128::from(instruction.ty().int_bits()?);
        let count = || natural(1).filter(|count| count.greatest < bits);
        Some(match instruction.opcode()? {
            Opcode::Add => operand(0)?.combine(operand(1)?, |a, b| a + b),
            Opcode::Or if instruction.is_disjoint() => {
                natural(0)?.combine(natural(1)?, |a, b| a + b)
            }
            Opcode::Sub => operand(0)?.combine(operand(1)?, |a, b| a - b),
            Opcode::Mul => operand(0)?.combine(operand(1)?, |a, b| a * b),
            Opcode::Shl => operand(0)?.combine(count()?, |a, b| a << b),
            Opcode::AShr => operand(0)?.combine(count()?, |a, b| a >> b),
            Opcode::LShr => natural(0)?.combine(count()?, |a, b| a >> b),
            Opcode::SDiv => operand(0)?.combine(positive(1)?, |a, b| a / b),
            Opcode::UDiv => natural(0)?.combine(positive(1)?, |a, b| a / b),
            Opcode::URem => Interval::new(0, positive(1)?.greatest - 1),
            Opcode::And => Interval::new(0, natural(1)?.greatest),
            Opcode::SExt | Opcode::Trunc => operand(0)?,
            Opcode::ZExt => natural(0)?,
            Opcode::Select => operand(1)?.join(operand(2)?),
            Opcode::Phi => self.merged(instruction)?,
            Opcode::Call => self.called(instruction)?,
            _ => return None,
        })
    }

    fn called(&self, call: Value) -> Option<Interval> {
        let below =
            |sizes: [u32; 3]| Interval::new(0, i128::from(sizes[Primitive::axis(call)]) - 1);
        let operand = |index| self.interval(call.operand(index));
        Some(
            match (
                Primitive::called_by(call),
                call.called_intrinsic().as_deref(),
            ) {
                (Some(Primitive::ThreadIndex), _) => below(self.block),
                (Some(Primitive::BlockIndex), _) => below(self.grid),
                (_, Some("llvm.smin")) => operand(0)?.combine(operand(1)?, i128::min),
                (_, Some("llvm.smax")) => operand(0)?.combine(operand(1)?, i128::max),
                _ => return None,
            },
        )
    }

    fn merged(&self, phi: Value) -> Option<Interval> {
        let Some((number, start, next)) = self.structure.carried(phi) else {
            let incoming = phi.operands().into_iter().map(|value| self.interval(value));
            return incoming.reduce(|left, right| Some(left?.join(right?)))?;
        };
        // A counter rises by a step that is known before the loop, while a test at its end holds.
        let counts = next.is(Opcode::Add) && next.operand(0) == phi;
        let step = counts
            .then(|| self.interval(next.operand(1)))??
            .unless_negative()?;
        let (start, around) = (self.interval(start)?, &self.structure.loops.all[number]);
        let facts = self
            .structure
            .facts_on_edge(around.latches[0], around.header);
        let greatest_next = facts.into_iter().find_map(|(test, truth)| {
            let tested = test.is(Opcode::ICmp).then(|| test.operand(0))?;
            // How far the tested value is behind the next one, and its first value.
            let (lag, first) = match tested {
                _ if tested == next => (0, start.combine(step, |a, b| a + b)),
                _ if tested == phi => (step.greatest, start),
                _ => return None,
            };
            Some(self.greatest_passing(test, truth, first, step)? + lag)
        })?;
        let counter = Interval::new(start.least, start.greatest.max(greatest_next));
        let stepped = counter.combine(step, |a, b| a + b);
        whole_type(phi)?.holds(stepped).then_some(counter)
    }

    /// The greatest value that a rising counter can have while `test` gives `truth`.
    fn greatest_passing(
        &self,
        test: Value,
        truth: bool,
        first: Interval,
        step: Interval,
    ) -> Option<i128> {
        use IntPredicate::*;
        let limit = self.interval(test.operand(1))?;
        let is_natural = first.least >= 0 && limit.least >= 0;
        let meets_limit =
            step.greatest == 1 && limit.least == limit.greatest && first.greatest <= limit.least;
        match (test.int_predicate(), truth) {
            (Slt, true) | (Sge, false) => Some(limit.greatest - 1),
            (Sle, true) | (Sgt, false) => Some(limit.greatest),
            (Ult, true) | (Uge, false) if is_natural => Some(limit.greatest - 1),
            (Ule, true) | (Ugt, false) if is_natural => Some(limit.greatest),
            (Ne, true) | (Eq, false) if meets_limit => Some(limit.greatest - 1),
            _ => None,
        }
    }
}
