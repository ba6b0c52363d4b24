//! Addresses as sums of terms, so that an access can be planned from each term's shape.

use super::Shapes;
use hipparcos_ir::{Primitive, space, underlying_objects};
use hipparcos_llvm::{DataLayout, Opcode, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Global,
    Shared,
    Private,
    Unknown,
}

impl Region {
    /// Such memory is small, and only the host thread that runs the block touches it.
    pub fn is_scratch(self) -> bool {
        matches!(self, Self::Shared | Self::Private)
    }
}

pub fn region(pointer: Value) -> Region {
    let by_type = |value: Value| match value.ty().address_space() {
        Some(space::GLOBAL) => Some(Region::Global),
        Some(space::SHARED) => Some(Region::Shared),
        _ => None,
    };
    let of_object = |object: Value| match Primitive::called_by(object) {
        Some(Primitive::Data | Primitive::Services) => Region::Global,
        Some(Primitive::SharedPointer) => Region::Shared,
        _ if object.is(Opcode::Alloca) => Region::Private,
        _ if object.kind() == hipparcos_llvm::ValueKind::Argument => Region::Global,
        _ => by_type(object).unwrap_or(Region::Unknown),
    };
    by_type(pointer).unwrap_or_else(|| {
        let objects = underlying_objects(pointer)
            .into_iter()
            .filter(|at| !at.is_undefined());
        objects
            .map(of_object)
            .reduce(|a, b| if a == b { a } else { Region::Unknown })
            .unwrap_or(Region::Unknown)
    })
}

/// `value`, extended to 64 bits, times `scale`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    pub value: Value,
    pub signed: bool,
    pub scale: i64,
}

/// Equals the original address in every active lane.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    pub root: Value,
    pub terms: Vec<Term>,
    pub offset: i64,
}

/// Keeps the work for one address bounded.
const DEEPEST: u32 = 8;

impl Address {
    pub fn of(pointer: Value, shapes: &Shapes, layout: &DataLayout) -> Self {
        let mut address = Self::at(pointer);
        for _ in 0..DEEPEST {
            match address.root.expression_opcode() {
                Some(Opcode::AddrSpaceCast) => {}
                Some(Opcode::GetElementPtr)
                    if !shapes.of(address.root).is_uniform()
                        || layout.address_terms(address.root).1.is_empty() => {}
                _ => break,
            }
            address.step_back(shapes, layout);
        }
        address
    }

    /// Goes on through uniform offsets, to the variable from which `pointer` is derived by offsets
    /// and casts alone.
    pub fn from_variable(
        variable: Value,
        pointer: Value,
        shapes: &Shapes,
        layout: &DataLayout,
    ) -> Self {
        let mut address = Self::at(pointer);
        while address.root != variable {
            address.step_back(shapes, layout);
        }
        address
    }

    fn at(root: Value) -> Self {
        Self {
            root,
            terms: Vec::new(),
            offset: 0,
        }
    }

    /// Takes apart the root, which is an offset or a cast.
    fn step_back(&mut self, shapes: &Shapes, layout: &DataLayout) {
        if self.root.expression_opcode() == Some(Opcode::GetElementPtr) {
            let (constant, terms) = layout.address_terms(self.root);
            self.offset = self.offset.wrapping_add(constant);
            for (value, scale) in terms {
                let signed = true;
                self.add(
                    Term {
                        value,
                        signed,
                        scale,
                    },
                    shapes,
                    DEEPEST,
                );
            }
        }
        self.root = self.root.operand(0);
    }

    fn add(&mut self, term: Term, shapes: &Shapes, depth: u32) {
        let constant = if term.signed {
            term.value.as_i64()
        } else {
            term.value.as_u64().map(|at| at as i64)
        };
        if let Some(constant) = constant {
            self.offset = self.offset.wrapping_add(constant.wrapping_mul(term.scale));
            return;
        }
        match parts(term, shapes).filter(|_| depth > 0) {
            Some(parts) => parts
                .into_iter()
                .for_each(|part| self.add(part, shapes, depth - 1)),
            None => self.terms.push(term),
        }
    }
}

/// Terms that add up to `term`. A narrow operation can be taken apart only if it cannot wrap,
/// and is left whole where one narrow vector makes the better index.
fn parts(term: Term, shapes: &Shapes) -> Option<Vec<Term>> {
    let Term {
        value,
        signed,
        scale,
    } = term;
    let (opcode, bits) = (
        value.opcode()?,
        value.ty().int_bits().filter(|bits| *bits <= 64)?,
    );
    let part = |index: usize, factor: i64| Term {
        value: value.operand(index),
        signed,
        scale: scale.wrapping_mul(factor),
    };
    if matches!(opcode, Opcode::SExt | Opcode::ZExt) {
        let keeps_sign = opcode == Opcode::SExt || value.is_non_negative();
        let exact = opcode == Opcode::ZExt || signed || bits == 64;
        return exact.then(|| {
            vec![Term {
                signed: keeps_sign,
                ..part(0, 1)
            }]
        });
    }
    let never_wraps = if signed {
        value.no_signed_wrap()
    } else {
        value.no_unsigned_wrap()
    };
    if !opcode.is_binary() || !(bits == 64 || never_wraps || value.is_disjoint()) {
        return None;
    }
    let constant = if signed {
        value.operand(1).as_i64()
    } else {
        value.operand(1).as_u64().map(|at| at as i64)
    };
    let shape = shapes.of(value);
    if constant.is_none() && (shape.is_uniform() || bits < 64 && shape.is_varying()) {
        return None;
    }
    match opcode {
        Opcode::Add => Some(vec![part(0, 1), part(1, 1)]),
        Opcode::Or if value.is_disjoint() => Some(vec![part(0, 1), part(1, 1)]),
        Opcode::Sub => Some(vec![part(0, 1), part(1, -1)]),
        Opcode::Mul => Some(vec![part(0, constant?)]),
        Opcode::Shl => Some(vec![part(
            0,
            1 << constant.filter(|shift| (0..63).contains(shift))?,
        )]),
        _ => None,
    }
}

/// A bound on a value that follows from the thread's index alone, given the largest on each axis.
pub fn bound(value: Value, largest: &impl Fn(usize) -> u32, depth: u32) -> Option<u64> {
    let of = |index| bound(value.operand(index), largest, depth.checked_sub(1)?);
    let limit = match value.opcode() {
        None => value.as_u64(),
        Some(Opcode::Call) if Primitive::called_by(value) == Some(Primitive::ThreadIndex) => {
            Some(largest(Primitive::axis(value)).into())
        }
        Some(Opcode::Add | Opcode::Or | Opcode::Xor) => of(0)?.checked_add(of(1)?),
        Some(Opcode::Mul) => of(0)?.checked_mul(of(1)?),
        Some(Opcode::Shl) => {
            of(0)?.checked_mul(1_u64.checked_shl(value.operand(1).as_u64()? as u32)?)
        }
        Some(Opcode::And) => value.operand(1).as_u64(),
        Some(Opcode::URem) => value.operand(1).as_u64()?.checked_sub(1),
        Some(Opcode::LShr) => of(0)?.checked_shr(value.operand(1).as_u64().unwrap_or(0) as u32),
        Some(Opcode::UDiv) => of(0)?.checked_div(value.operand(1).as_u64().unwrap_or(1)),
        Some(Opcode::ZExt | Opcode::SExt | Opcode::Trunc) => of(0),
        _ => None,
    };
    // Past this it could look negative.
    limit.filter(|limit| *limit < 1 << (value.ty().int_bits().unwrap_or(1).min(32) - 1))
}

/// The stride that a varying value probably has in most gangs, as `i % n` and `min(i, n)` have
/// that of `i`. It is only a guess, for code that tests it.
pub fn likely_stride(value: Value, shapes: &Shapes, layout: &DataLayout) -> Option<i64> {
    Guess {
        shapes,
        layout,
        steps: std::cell::Cell::new(200),
    }
    .of(value)
}

struct Guess<'a> {
    shapes: &'a Shapes,
    layout: &'a DataLayout,
    steps: std::cell::Cell<u32>,
}

impl Guess<'_> {
    fn of(&self, value: Value) -> Option<i64> {
        if let Some(runs) = self.shapes.of(value).runs() {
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
