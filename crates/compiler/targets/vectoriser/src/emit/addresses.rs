//! The addresses of an access: as a pointer for each run, or as an index for each lane.

use super::Emitter;
use crate::analysis::address::likely_stride;
use hipparcos_llvm::{IntPredicate, Opcode, Type, Value, ValueKind};
use hipparcos_simt::addresses::Address;
use hipparcos_simt::addresses::Term;
use hipparcos_simt::memory::Places;

/// Each run's lanes are evenly spaced from its pointer, provided that `holds` is true.
pub struct Spaced {
    pub pointers: Vec<Value>,
    pub length: u32,
    pub holds: Value,
    /// `holds` tests a guess, rather than only that nothing wraps.
    pub guessed: bool,
}

/// A lane's address is `base`, which may be a vector too, plus its index times `scale`.
#[derive(Clone, Copy)]
pub struct Indexed {
    pub base: Value,
    pub index: Value,
    signed: bool,
    scale: i64,
}

impl Emitter<'_> {
    /// The address must have a known or likely stride.
    pub(super) fn spaced(&self, address: &Address, region: Places) -> Spaced {
        let parts = address
            .terms
            .iter()
            .map(|term| term.value)
            .chain([address.root]);
        let row = self.input.geometry.row_run().unwrap_or(self.lanes());
        let length = parts
            .map(|at| {
                self.shape(at)
                    .runs()
                    .map_or(row, |runs| runs.lanes(self.lanes()))
            })
            .min()
            .expect("a root");
        let mut spaced = Spaced {
            pointers: Vec::new(),
            length,
            holds: Value::bool(true),
            guessed: false,
        };
        spaced.pointers = self.first_lanes(address.root, &mut spaced).0;
        // The only index into a small object is itself small, so it is far from wrapping if signed.
        let is_object =
            address.root.kind() == ValueKind::Variable || address.root.is(Opcode::Alloca);
        let is_small = region.is_within_block() && is_object && address.terms.len() == 1;
        let is_small = |term: &Term| is_small && term.value.ty() == Type::i32();
        let needs_test = |term: &Term| self.may_wrap(term.value) && !is_small(term);
        if region.is_within_block()
            && address
                .terms
                .iter()
                .any(|at| needs_test(at) && at.value.ty() == Type::i32())
            && address
                .terms
                .iter()
                .all(|at| at.value.ty().int_bits() >= Some(32))
        {
            return self.spaced_in_scratch(address, spaced);
        }
        for term in &address.terms {
            let (firsts, stride) = self.first_lanes(term.value, &mut spaced);
            for (run, first) in firsts.into_iter().enumerate() {
                if stride != 0 && needs_test(term) {
                    let stays = self.does_not_wrap(
                        first,
                        term.signed,
                        i128::from(stride) * i128::from(length - 1),
                    );
                    spaced.holds = self.both(spaced.holds, stays);
                }
                let index = self
                    .builder
                    .resize(first, Type::i64(), term.signed || is_small(term));
                spaced.pointers[run] = self.scaled(spaced.pointers[run], index, term.scale);
            }
        }
        spaced
            .pointers
            .iter_mut()
            .for_each(|pointer| *pointer = self.advance(*pointer, address.offset));
        spaced
    }

    /// Whether a run of this index may straddle the point at which it wraps.
    fn may_wrap(&self, index: Value) -> bool {
        let bits = index.ty().int_bits().expect("an index");
        let lane_bits = self
            .shape(index)
            .runs()
            .and_then(|runs| runs.lane_bits(self.lanes()));
        bits < 64 && lane_bits.is_none_or(|lane_bits| lane_bits >= bits)
    }

    /// All of scratch memory is within 32 bits of its start, so an index that wraps there changes nothing.
    fn spaced_in_scratch(&self, address: &Address, mut spaced: Spaced) -> Spaced {
        let builder = &self.builder;
        let low = |pointer: Value| builder.ptr_to_int(pointer, Type::i32());
        let start = |root: &Value| {
            builder.sub(
                low(self.advance(*root, address.offset)),
                low(self.gang.scratch),
            )
        };
        let mut offsets: Vec<_> = spaced.pointers.iter().map(start).collect();
        for term in &address.terms {
            for (offset, first) in offsets
                .iter_mut()
                .zip(self.first_lanes(term.value, &mut spaced).0)
            {
                let index = builder.resize(first, Type::i32(), term.signed);
                *offset = builder.add(*offset, builder.mul(index, Value::i32(term.scale as u32)));
            }
        }
        let locate =
            |offset| builder.offset(self.gang.scratch, builder.resize(offset, Type::i64(), true));
        spaced.pointers = offsets.into_iter().map(locate).collect();
        spaced
    }

    pub(super) fn both(&self, a: Value, b: Value) -> Value {
        match (a.as_u64(), b.as_u64()) {
            (Some(1), _) | (_, Some(0)) => b,
            (_, Some(1)) | (Some(0), _) => a,
            _ => self.builder.and(a, b),
        }
    }

    fn first_lanes(&self, value: Value, spaced: &mut Spaced) -> (Vec<Value>, i64) {
        if let Some(runs) = self.shape(value).runs() {
            return (self.bases(value, spaced.length), runs.stride);
        }
        let stride = likely_stride(value, &self.input.analysis.shapes, self.input.layout)
            .expect("a likely stride");
        let vector = self.builder.freeze(self.vector(value));
        let lanes = (0..self.lanes()).step_by(spaced.length as usize);
        let firsts: Vec<_> = lanes
            .map(|lane| self.builder.extract_element(vector, Value::i32(lane)))
            .collect();
        let astray = self.bits(self.builder.icmp(
            IntPredicate::Ne,
            vector,
            self.spread(&firsts, stride),
        ));
        spaced.holds = self.both(
            spaced.holds,
            self.builder
                .is_zero(self.builder.and(astray, self.mask.bits)),
        );
        spaced.guessed = true;
        (firsts, stride)
    }

    fn does_not_wrap(&self, first: Value, signed: bool, span: i128) -> Value {
        use IntPredicate::*;
        let count = 1_i128 << first.ty().int_bits().expect("an index");
        let least = if signed { -count / 2 } else { 0 };
        if span.abs() >= count {
            return Value::bool(false);
        }
        let (predicate, bound) = match span > 0 {
            true => (if signed { Sle } else { Ule }, least + count - 1 - span),
            false => (if signed { Sge } else { Uge }, least - span),
        };
        self.builder
            .icmp(predicate, first, Value::wide_int(first.ty(), bound as u128))
    }

    fn scaled(&self, base: Value, index: Value, scale: i64) -> Value {
        match u64::try_from(scale) {
            Ok(scale @ 1..=8) => self.builder.gep(Type::i8().array(scale), base, &[index]),
            _ => self.builder.offset(
                base,
                self.builder.mul(index, Value::signed(index.ty(), scale)),
            ),
        }
    }

    pub(super) fn varying_terms<'a>(&self, address: &'a Address) -> Vec<&'a Term> {
        let varies = |term: &&Term| !self.shape(term.value).is_uniform();
        address.terms.iter().filter(varies).collect()
    }

    /// Each lane's bytes past the [uniform part](Self::uniform_part), if they are all constants.
    pub(super) fn constant_distances(&self, address: &Address) -> Option<Vec<i64>> {
        self.shape(address.root).is_uniform().then_some(())?;
        let mut distances = vec![0_i64; self.lanes() as usize];
        for term in self.varying_terms(address) {
            let indices = self.vector(term.value);
            for (lane, distance) in distances.iter_mut().enumerate() {
                let index = term.constant(indices.member(lane)?)?;
                *distance = distance.checked_add(index.checked_mul(term.scale)?)?;
            }
        }
        distances
            .iter()
            .all(|it| i32::try_from(*it).is_ok())
            .then_some(distances)
    }

    /// The address without its varying terms. It is a vector if the root varies.
    pub(super) fn uniform_part(&self, address: &Address) -> Value {
        let mut base = self.narrowest(address.root);
        for term in (address.terms.iter()).filter(|term| self.shape(term.value).is_uniform()) {
            base = self.scaled(
                base,
                self.builder
                    .resize(self.scalar(term.value), Type::i64(), term.signed),
                term.scale,
            );
        }
        self.builder.offset(base, Value::i64(address.offset as u64))
    }

    pub(super) fn indexed(&self, address: &Address, region: Places) -> Indexed {
        let (base, varying) = (self.uniform_part(address), self.varying_terms(address));
        let sum = |ty: Type| {
            varying
                .iter()
                .fold(Value::zero(self.wide_type(ty)), |sum, term| {
                    let index = self
                        .builder
                        .resize(self.vector(term.value), sum.ty(), term.signed);
                    self.builder.add(
                        sum,
                        self.builder.mul(index, Value::signed(sum.ty(), term.scale)),
                    )
                })
        };
        match varying[..] {
            [term]
                if !base.ty().is_vector()
                    && (matches!(term.scale, 1 | 2 | 4 | 8) && term.signed
                        || !region.is_within_block()) =>
            {
                Indexed {
                    base,
                    index: self.vector(term.value),
                    signed: term.signed,
                    scale: term.scale,
                }
            }
            // All of scratch memory is within 32 bits of its start, and narrow indices gather faster.
            _ if region.is_within_block() => {
                let low = |pointer: Value| {
                    self.builder
                        .ptr_to_int(pointer, pointer.ty().with_scalar(Type::i32()))
                };
                let origin = self.fit(low(self.gang.scratch), base);
                let start = self.fit(self.builder.sub(low(base), origin), sum(Type::i32()));
                Indexed {
                    base: self.gang.scratch,
                    index: self.builder.add(start, sum(Type::i32())),
                    signed: true,
                    scale: 1,
                }
            }
            _ => Indexed {
                base,
                index: sum(Type::i64()),
                signed: true,
                scale: 1,
            },
        }
    }

    /// `value`, repeated if it is a scalar and `other` a vector.
    pub(super) fn fit(&self, value: Value, other: Value) -> Value {
        if other.ty().is_vector() && !value.ty().is_vector() {
            self.builder.splat(value, self.lanes())
        } else {
            value
        }
    }

    /// With the `base` and `index` of all lanes or of one.
    pub(super) fn locate(&self, indexed: Indexed, base: Value, index: Value) -> Value {
        let index = self
            .builder
            .resize(index, index.ty().with_scalar(Type::i64()), indexed.signed);
        self.scaled(base, index, indexed.scale)
    }
}
