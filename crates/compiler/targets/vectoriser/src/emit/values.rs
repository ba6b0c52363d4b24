//! A scalar value's counterpart for the whole gang, and masks.

use super::Emitter;
use hipparcos_llvm::{Type, TypeKind, Value};
use hipparcos_simt::Geometry;
use hipparcos_simt::divergence::{Runs, Shape};

#[derive(Clone)]
pub enum Wide {
    /// A scalar for each run of the value's shape.
    Bases(Vec<Value>),
    /// A vector, or an aggregate of vectors.
    Vector(Value),
}

/// An integer with a bit for each lane.
#[derive(Clone, Copy)]
pub struct Mask {
    pub bits: Value,
    /// The bits are [`Geometry::whole`].
    pub whole: bool,
}

impl Mask {
    pub fn whole(geometry: Geometry) -> Self {
        Self {
            bits: Value::int(Type::int(geometry.lanes), geometry.whole()),
            whole: true,
        }
    }

    pub fn partial(bits: Value) -> Self {
        Self { bits, whole: false }
    }
}

/// A vector, or an aggregate of vectors.
pub fn widened(ty: Type, lanes: u32) -> Type {
    match ty.kind() {
        TypeKind::Struct | TypeKind::Array { .. } => {
            let members = ty
                .members()
                .into_iter()
                .map(|member| widened(member, lanes));
            Type::structure(&members.collect::<Vec<_>>(), false)
        }
        _ => ty.vector(lanes),
    }
}

impl Emitter<'_> {
    pub(super) fn lanes(&self) -> u32 {
        self.input.geometry.lanes
    }

    pub(super) fn shape(&self, value: Value) -> Shape {
        self.input.analysis.shapes.shape(value)
    }

    pub(super) fn mask_type(&self) -> Type {
        Type::int(self.lanes())
    }

    pub(super) fn all_on(&self) -> bool {
        self.mask.bits.as_u64() == Some(self.input.geometry.all_lanes())
    }

    pub(super) fn flags(&self, bits: Value) -> Value {
        match bits.as_u64() {
            Some(bits) => Value::vector(
                &(0..self.lanes())
                    .map(|lane| Value::bool(bits >> lane & 1 == 1))
                    .collect::<Vec<_>>(),
            ),
            None => self.builder.bitcast(bits, Type::i1().vector(self.lanes())),
        }
    }

    /// Inactive lanes may hold poison, which must not spread to the other bits.
    pub(super) fn bits(&self, flags: Value) -> Value {
        let constant = |lane: u32| Some(flags.member(lane as usize)?.as_u64()? << lane);
        match (0..self.lanes()).map(constant).sum::<Option<u64>>() {
            Some(bits) => Value::int(self.mask_type(), bits),
            None => self
                .builder
                .bitcast(self.builder.freeze(flags), self.mask_type()),
        }
    }

    pub(super) fn wide_type(&self, ty: Type) -> Type {
        widened(ty, self.lanes())
    }

    fn wide(&self, value: Value) -> Wide {
        self.values.get(&value).cloned().unwrap_or_else(|| {
            assert!(value.is_constant(), "{value} is used before it is emitted");
            Wide::Bases(vec![value])
        })
    }

    /// The one value of a uniform value.
    pub(super) fn scalar(&self, value: Value) -> Value {
        self.bases(value, self.lanes())[0]
    }

    /// The first lane of each run of `length` lanes, which is no longer than the value's own.
    pub(super) fn bases(&self, value: Value, length: u32) -> Vec<Value> {
        let (Wide::Bases(bases), Shape::Runs(runs)) = (self.wide(value), self.shape(value)) else {
            panic!("{value} has no runs");
        };
        let own = runs.lanes(self.lanes());
        assert!(length <= own, "{value} has shorter runs");
        let first_lanes = (0..self.lanes()).step_by(length as usize);
        first_lanes
            .map(|lane| {
                self.advance(
                    bases[(lane / own) as usize],
                    runs.stride.wrapping_mul((lane % own).into()),
                )
            })
            .collect()
    }

    pub(super) fn advance(&self, value: Value, amount: i64) -> Value {
        match amount {
            0 => value,
            _ if value.ty().is_pointer() => self.builder.offset(value, Value::i64(amount as u64)),
            _ => self.builder.add(value, Value::signed(value.ty(), amount)),
        }
    }

    /// Built anew at each use, so that only scalars stay live in between.
    pub(super) fn vector(&self, value: Value) -> Value {
        match (self.wide(value), self.shape(value)) {
            (Wide::Vector(vector), _) => self.distant_flags(value).unwrap_or(vector),
            (Wide::Bases(bases), Shape::Runs(Runs { stride, .. })) => self.spread(&bases, stride),
            (Wide::Bases(_), Shape::Varying) => panic!("{value} varies"),
        }
    }

    /// The scalar of a uniform value, else the vector.
    pub(super) fn narrowest(&self, value: Value) -> Value {
        if self.shape(value).is_uniform() {
            self.scalar(value)
        } else {
            self.vector(value)
        }
    }

    pub(super) fn spread(&self, bases: &[Value], stride: i64) -> Value {
        let (builder, ty) = (&self.builder, bases[0].ty());
        if ty.is_aggregate() {
            return (0..ty.members().len() as u32).fold(
                Value::poison(self.wide_type(ty)),
                |whole, index| {
                    let member = self.spread(&[builder.extract_value(bases[0], index)], 0);
                    builder.insert_value(whole, member, index)
                },
            );
        }
        let length = self.lanes() / bases.len() as u32;
        let repeated = self.builder.join(
            bases
                .iter()
                .map(|base| builder.splat(*base, length))
                .collect(),
        );
        if stride == 0 {
            return repeated;
        }
        let step_type = if ty.is_pointer() { Type::i64() } else { ty };
        let step =
            |lane: u32| Value::signed(step_type, stride.wrapping_mul((lane % length).into()));
        let steps = Value::vector(&(0..self.lanes()).map(step).collect::<Vec<_>>());
        if ty.is_pointer() {
            builder.offset(repeated, steps)
        } else {
            builder.add(repeated, steps)
        }
    }

    /// `select`, also of aggregates of vectors.
    pub(super) fn choose(&self, flags: Value, yes: Value, no: Value) -> Value {
        let builder = &self.builder;
        if !yes.ty().is_aggregate() {
            return builder.select(flags, yes, no);
        }
        (0..yes.ty().members().len() as u32).fold(yes, |whole, index| {
            let member = self.choose(
                flags,
                builder.extract_value(yes, index),
                builder.extract_value(no, index),
            );
            builder.insert_value(whole, member, index)
        })
    }

    /// Whether any lane of this run is active.
    pub(super) fn run_is_active(&self, run: u32, length: u32) -> Value {
        if length == self.lanes() {
            return Value::bool(true);
        }
        let lanes = Value::int(self.mask_type(), ((1 << length) - 1) << (run * length));
        self.builder
            .is_not_zero(self.builder.and(self.mask.bits, lanes))
    }

    pub(super) fn define(&mut self, scalar: Value, vector: Value) {
        assert!(self.shape(scalar).is_varying(), "{scalar} has runs");
        self.conditions.remove(&scalar);
        self.values.insert(scalar, Wide::Vector(vector));
    }

    pub(super) fn define_bases(&mut self, scalar: Value, bases: Vec<Value>) {
        self.values.insert(scalar, Wide::Bases(bases));
    }
}
