//! Addresses as sums of terms, so that an access can be planned from each term's shape.

use hipparcos_llvm::{DataLayout, Opcode, Value};
use hipparcos_simt::addresses::{Address, Reading};
use hipparcos_simt::divergence::Divergence;

/// The root is the last uniform pointer on the way. The sum equals the address in every active lane.
pub fn take_apart(pointer: Value, shapes: &Divergence, layout: &DataLayout) -> Address {
    let opens_offset = |offset| shapes.varies(offset) || layout.address_terms(offset).1.is_empty();
    read(pointer, shapes, layout, opens_offset)
}

/// Goes on through uniform offsets, to the variable from which `pointer` is derived.
pub fn from_variable(pointer: Value, shapes: &Divergence, layout: &DataLayout) -> Address {
    read(pointer, shapes, layout, |_| true)
}

/// Leaves arithmetic whole where it is one scalar, or where one narrow vector makes the better index.
fn read(
    pointer: Value,
    shapes: &Divergence,
    layout: &DataLayout,
    opens_offset: impl Fn(Value) -> bool,
) -> Address {
    let opens = |value: Value| match value.ty().int_bits() {
        None => opens_offset(value),
        Some(bits) => {
            let shape = shapes.shape(value);
            let is_better_whole = shape.is_uniform() || bits < 64 && shape.is_varying();
            !is_better_whole || value.operand_count() != 2 || value.operand(1).as_i64().is_some()
        }
    };
    let reading = Reading {
        layout,
        exact_bits: 64,
        opens: &opens,
    };
    Address::of(pointer, &reading)
}

/// The stride that a varying value probably has in most gangs, as `i % n` and `min(i, n)` have
/// that of `i`. It is only a guess, for code that tests it.
pub fn likely_stride(value: Value, shapes: &Divergence, layout: &DataLayout) -> Option<i64> {
    Guess {
        shapes,
        layout,
        steps: std::cell::Cell::new(200),
    }
    .of(value)
}

struct Guess<'a> {
    shapes: &'a Divergence,
    layout: &'a DataLayout,
    steps: std::cell::Cell<u32>,
}

impl Guess<'_> {
    fn of(&self, value: Value) -> Option<i64> {
        if let Some(runs) = self.shapes.shape(value).runs() {
            return Some(runs.stride);
        }
        self.steps.set(self.steps.get().checked_sub(1)?);
        let operand = |index| self.of(value.operand(index));
        let either =
            |a: i64, b: i64| (a == b || a == 0 || b == 0).then_some(if a == 0 { b } else { a });
        let small = || {
            value
                .operand(1)
                .as_u64()
                .is_some_and(|constant| constant < 16)
        };
        match value.opcode()? {
            Opcode::Add => operand(0)?.checked_add(operand(1)?),
            Opcode::Sub => operand(0)?.checked_sub(operand(1)?),
            Opcode::Or | Opcode::Xor => either(operand(0)?, operand(1)?),
            Opcode::And | Opcode::URem | Opcode::SRem if !small() => {
                either(operand(0)?, operand(1)?)
            }
            Opcode::UDiv | Opcode::SDiv if !small() => operand(0).and(operand(1)).map(|_| 0),
            Opcode::LShr | Opcode::AShr
                if value.operand(1).as_u64().is_none_or(|shift| shift > 4) =>
            {
                operand(0).map(|_| 0)
            }
            Opcode::Mul | Opcode::Shl => match (value.operand(1).as_i64(), operand(0)?) {
                (Some(factor), stride) if value.is(Opcode::Mul) => stride.checked_mul(factor),
                (Some(shift), stride) => stride.checked_shl(shift as u32),
                (None, stride) => (stride == 0 && operand(1)? == 0).then_some(0),
            },
            Opcode::Select => either(operand(1)?, operand(2)?),
            Opcode::Phi => {
                let (start, _) = *value
                    .incoming()
                    .iter()
                    .find(|(at, _)| !at.operands().contains(&value))?;
                self.of(start)
            }
            Opcode::Load => operand(0).filter(|stride| *stride == 0),
            Opcode::GetElementPtr => {
                let mut terms = self.layout.address_terms(value).1.into_iter();
                terms.try_fold(operand(0)?, |sum, (index, scale)| {
                    sum.checked_add(self.of(index)?.checked_mul(scale)?)
                })
            }
            Opcode::ZExt
            | Opcode::SExt
            | Opcode::Trunc
            | Opcode::Freeze
            | Opcode::AddrSpaceCast => operand(0),
            Opcode::Call => match value.called_intrinsic()?.as_str() {
                "llvm.smin" | "llvm.smax" | "llvm.umin" | "llvm.umax" => {
                    either(operand(0)?, operand(1)?)
                }
                "llvm.abs" => operand(0),
                _ => None,
            },
            _ => None,
        }
    }
}
