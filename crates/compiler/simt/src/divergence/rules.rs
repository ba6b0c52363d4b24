//! The [`Shape`] of each instruction's result, from those of its operands.

use super::shape::{Runs, Shape, WHOLE_GANG};
use super::{Divergence, Group};
use crate::{Geometry, memory};
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{DataLayout, IntPredicate, Opcode, Value};

/// A load that differs only between this many runs or fewer stays in scalars.
const MOST_LOADED_RUNS: u32 = 4;

pub struct Rules<'a> {
    known: &'a Divergence,
    layout: &'a DataLayout,
    group: &'a Group<'a>,
    geometry: Geometry,
}

impl<'a> Rules<'a> {
    pub fn new(known: &'a Divergence, layout: &'a DataLayout, group: &'a Group) -> Self {
        Self {
            known,
            layout,
            group,
            // In a whole block nothing has a stride, so any gang of several lanes will do.
            geometry: (group.gangs).unwrap_or(Geometry::dense([WARP_SIZE, 1, 1], WARP_SIZE)),
        }
    }

    pub fn apply(&self, instruction: Value, in_join: bool) -> Shape {
        let runs = match instruction.opcode().expect("an instruction") {
            Opcode::Phi => return self.phi(instruction, in_join),
            Opcode::AtomicRmw | Opcode::CmpXchg => None,
            Opcode::Alloca => (self.group.private_stride)(instruction)
                .map(|stride| self.runs(WHOLE_GANG, stride as i64, 0)),
            Opcode::Load if !(self.group.is_steady)(instruction) => None,
            Opcode::Load => self.load(instruction),
            Opcode::Call => match Primitive::called_by(instruction) {
                Some(primitive) => self.primitive(instruction, primitive),
                None if instruction.called_intrinsic().is_none()
                    && !(self.group.is_steady)(instruction) =>
                {
                    None
                }
                // A run with no active lane may have arguments that the function cannot take.
                None => self
                    .alike_in_runs(instruction, &instruction.arguments())
                    .filter(|runs| runs.length == WHOLE_GANG || !memory::has_body(instruction)),
            },
            Opcode::Br
            | Opcode::Switch
            | Opcode::Ret
            | Opcode::Unreachable
            | Opcode::Store
            | Opcode::Fence => None,
            opcode => self.operation(instruction, opcode),
        };
        let Some(runs) = runs else {
            return Shape::Varying;
        };
        // A stride counts only as far as the type holds it.
        let spare = 64 - instruction.ty().int_bits().unwrap_or(64).min(64);
        let stride = runs.stride << spare >> spare;
        let is_wide = instruction.ty().int_bits().is_some_and(|bits| bits > 64);
        if is_wide && stride != 0 {
            Shape::Varying
        } else {
            Shape::Runs(Runs {
                stride,
                zeros: runs.zeros.min(64),
                ..runs
            })
        }
    }

    fn runs(&self, length: u32, stride: i64, zeros: u32) -> Runs {
        let length = if length >= self.geometry.lanes {
            WHOLE_GANG
        } else {
            length
        };
        let stride = if self.geometry.lanes == 1 { 0 } else { stride };
        Runs {
            length,
            stride,
            zeros,
        }
    }

    fn operand(&self, instruction: Value, index: usize) -> Option<Runs> {
        self.known.shape(instruction.operand(index)).runs()
    }

    fn phi(&self, phi: Value, in_join: bool) -> Shape {
        let mut incoming = phi.operands();
        incoming.retain(|value| !value.is_undefined());
        if in_join
            && !incoming
                .iter()
                .all(|value| *value == incoming[0] && !value.is_instruction())
        {
            return Shape::Varying;
        }
        incoming.retain(|value| !value.is_instruction() || self.known.known.contains_key(value));
        incoming
            .iter()
            .map(|value| self.known.shape(*value))
            .reduce(Shape::join)
            .unwrap_or(Shape::UNIFORM)
    }

    fn load(&self, load: Value) -> Option<Runs> {
        let address = self.alike_in_runs(load, &[load.operand(0)])?;
        let few = self.geometry.lanes / address.lanes(self.geometry.lanes) <= MOST_LOADED_RUNS;
        few.then_some(address)
    }

    /// Any operation is constant in each run if its operands are. Several runs are worth keeping
    /// apart only for what may become an address or a condition.
    fn alike_in_runs(&self, instruction: Value, operands: &[Value]) -> Option<Runs> {
        let mut length = WHOLE_GANG;
        for operand in operands {
            let runs = self
                .known
                .shape(*operand)
                .runs()
                .filter(|runs| runs.stride == 0)?;
            length = length.min(runs.length);
        }
        let fits =
            length == WHOLE_GANG || instruction.ty().is_int() || instruction.ty().is_pointer();
        fits.then(|| self.runs(length, 0, 0))
    }

    fn primitive(&self, call: Value, primitive: Primitive) -> Option<Runs> {
        if let Some(axis) = self.known.block_axis {
            let differs = match primitive {
                Primitive::BlockIndex => Primitive::axis(call) == axis,
                Primitive::Barrier | Primitive::Step => false,
                _ => !primitive.is_pure(),
            };
            return self
                .alike_in_runs(call, &call.arguments())
                .filter(|_| !differs);
        }
        let is_by_lane = primitive.is_warp_call()
            || matches!(primitive, Primitive::ThreadIndex | Primitive::Lane);
        match primitive {
            _ if is_by_lane && self.group.gangs.is_none() => None,
            _ if primitive.reads_time() && !(self.group.is_steady)(call) => None,
            Primitive::ThreadIndex => {
                let length = self.geometry.index_run(Primitive::axis(call))?;
                Some(match Primitive::axis(call) {
                    0 if self.geometry.pitch <= length => self.runs(length, 1, 64),
                    0 => self.runs(length, 1, length.trailing_zeros()),
                    _ => self.runs(length, 0, 0),
                })
            }
            Primitive::Lane => Some(self.runs(WHOLE_GANG, 1, 64)),
            Primitive::BarrierCount => Shape::UNIFORM.runs(),
            Primitive::Ballot => self
                .known
                .shape(call.operand(0))
                .is_uniform()
                .then(|| self.runs(WHOLE_GANG, 0, 0)),
            Primitive::Shuffle => {
                let uniform = |index| self.known.shape(call.operand(index)).is_uniform();
                (uniform(1) || uniform(2)).then(|| self.runs(WHOLE_GANG, 0, 0))
            }
            _ => self.alike_in_runs(call, &call.arguments()),
        }
    }

    fn operation(&self, instruction: Value, opcode: Opcode) -> Option<Runs> {
        let linear = match opcode {
            Opcode::Add => self.sum(instruction, 1),
            Opcode::Or if instruction.is_disjoint() => self.sum(instruction, 1),
            Opcode::Sub => self.sum(instruction, -1),
            Opcode::Mul | Opcode::Shl => self.product(instruction, opcode),
            Opcode::GetElementPtr => self.address(instruction),
            Opcode::Trunc
            | Opcode::Freeze
            | Opcode::AddrSpaceCast
            | Opcode::PtrToInt
            | Opcode::PtrToAddr => self
                .operand(instruction, 0)
                .filter(|_| instruction.ty().is_int() || instruction.ty().is_pointer()),
            Opcode::IntToPtr | Opcode::ZExt | Opcode::SExt => self.extension(instruction),
            Opcode::Select => self.choice(instruction),
            Opcode::And
            | Opcode::Or
            | Opcode::Xor
            | Opcode::LShr
            | Opcode::AShr
            | Opcode::UDiv
            | Opcode::URem
            | Opcode::ICmp => self.in_longest_runs(instruction, opcode),
            _ => None,
        };
        linear.or_else(|| self.alike_in_runs(instruction, &instruction.operands()))
    }

    fn pair(&self, instruction: Value) -> Option<(Runs, Runs)> {
        let (left, right) = (self.operand(instruction, 0)?, self.operand(instruction, 1)?);
        (!instruction.ty().is_vector()).then(|| (left.cut(right.length), right.cut(left.length)))
    }

    fn sum(&self, instruction: Value, sign: i64) -> Option<Runs> {
        let (left, right) = self.pair(instruction)?;
        let stride = left.stride.wrapping_add(right.stride.wrapping_mul(sign));
        Some(Runs {
            stride,
            zeros: left.zeros.min(right.zeros),
            ..left
        })
    }

    fn product(&self, instruction: Value, opcode: Opcode) -> Option<Runs> {
        let (left, right) = self.pair(instruction)?;
        let factor = match (opcode, instruction.operand(1).as_i64()) {
            (Opcode::Mul, factor) => factor,
            (_, shift) => shift
                .filter(|shift| (0..63).contains(shift))
                .map(|shift| 1 << shift),
        };
        let gained = factor.map_or(
            if opcode == Opcode::Mul {
                right.zeros
            } else {
                0
            },
            i64::trailing_zeros,
        );
        let stride = match factor {
            Some(factor) => left.stride.wrapping_mul(factor),
            None => (left.stride == 0 && right.stride == 0).then_some(0)?,
        };
        Some(Runs {
            stride,
            zeros: left.zeros + gained,
            ..left
        })
    }

    fn address(&self, instruction: Value) -> Option<Runs> {
        let mut sum = self.operand(instruction, 0)?;
        for (index, scale) in self.layout.address_terms(instruction).1 {
            let runs = self
                .known
                .shape(index)
                .runs()
                .filter(|runs| self.extends(index, *runs))?;
            sum.length = sum.length.min(runs.length);
            sum.stride = sum.stride.wrapping_add(runs.stride.wrapping_mul(scale));
        }
        Some(Runs { zeros: 0, ..sum })
    }

    /// Whether no run of `value` straddles the point at which it wraps, signed or unsigned.
    fn extends(&self, value: Value, runs: Runs) -> bool {
        let bits = value.ty().int_bits().unwrap_or(64);
        bits >= 64
            || runs
                .lane_bits(self.geometry.lanes)
                .is_some_and(|lane_bits| lane_bits < bits)
    }

    fn extension(&self, instruction: Value) -> Option<Runs> {
        let runs = self.operand(instruction, 0)?;
        (runs.stride == 0 || self.extends(instruction.operand(0), runs)).then_some(runs)
    }

    fn choice(&self, instruction: Value) -> Option<Runs> {
        let condition = self
            .operand(instruction, 0)
            .filter(|runs| runs.stride == 0)?;
        let either = self
            .known
            .shape(instruction.operand(1))
            .join(self.known.shape(instruction.operand(2)));
        either
            .runs()
            .filter(|_| instruction.ty().is_int() || instruction.ty().is_pointer())
            .map(|runs| runs.cut(condition.length))
    }

    /// Bit tricks on a thread's index often keep a pattern in shorter runs, as `x / 8` does.
    fn in_longest_runs(&self, instruction: Value, opcode: Opcode) -> Option<Runs> {
        let (left, right) = self.pair(instruction)?;
        if right.stride != 0 {
            return None;
        }
        let mut length = left.lanes(self.geometry.lanes);
        while length >= self.geometry.shortest_run() {
            let left = if length < self.geometry.lanes {
                left.cut(length)
            } else {
                left
            };
            if let Some(found) = self.bit_trick(instruction, opcode, left, right) {
                return Some(found);
            }
            length /= 2;
        }
        None
    }

    fn bit_trick(
        &self,
        instruction: Value,
        opcode: Opcode,
        left: Runs,
        right: Runs,
    ) -> Option<Runs> {
        let width = instruction.operand(0).ty().int_bits()?;
        let bits = left
            .lane_bits(self.geometry.lanes)
            .filter(|bits| *bits < width.min(64))?;
        let constant = instruction.operand(1).as_u64();
        // The bits that tell lanes apart, and whether the right operand has none of them.
        let field = ((1_u64 << bits) - 1)
            & u64::MAX
                .checked_shl(left.stride.trailing_zeros())
                .unwrap_or(0);
        let misses = constant.map_or(right.zeros >= bits, |constant| constant & field == 0);
        let with = |stride, zeros| {
            Some(Runs {
                stride,
                zeros,
                ..left
            })
        };
        match opcode {
            Opcode::And if misses => with(0, left.zeros.max(right.zeros)),
            Opcode::And if constant? & field == field => {
                let kept = constant?
                    .checked_shr(left.zeros)
                    .map_or(64, u64::trailing_zeros);
                with(left.stride, left.zeros + kept)
            }
            Opcode::Or | Opcode::Xor if misses => with(left.stride, left.zeros.min(right.zeros)),
            Opcode::LShr | Opcode::AShr => match constant.filter(|shift| *shift < 64)? as u32 {
                shift if shift >= bits => with(0, left.zeros.saturating_sub(shift)),
                shift if shift <= left.stride.trailing_zeros() => {
                    with(left.stride >> shift, left.zeros - shift)
                }
                _ => None,
            },
            Opcode::UDiv if right.zeros >= bits => with(0, 0),
            Opcode::URem if right.zeros >= bits => with(left.stride, left.zeros.min(right.zeros)),
            Opcode::ICmp => {
                use IntPredicate::*;
                let bound_zeros = match instruction.int_predicate() {
                    Ult | Slt | Uge | Sge => right.zeros,
                    Ugt | Sgt | Ule | Sle => constant?.wrapping_add(1).trailing_zeros(),
                    Eq | Ne => 0,
                };
                if bound_zeros >= bits {
                    with(0, 0)
                } else {
                    None
                }
            }
            _ => None,
        }
    }
}
