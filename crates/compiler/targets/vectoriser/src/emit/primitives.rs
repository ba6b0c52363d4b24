//! The primitives. A warp is one vector, so its exchanges are operations on registers.

use super::Emitter;
use crate::gang::{AT_BARRIER, GIVING_WAY, HOLDS_LANES};
use hipparcos_ir::Primitive;
use hipparcos_llvm::{IntPredicate, Type, Value};

impl Emitter<'_> {
    pub(super) fn primitive(&mut self, call: Value, primitive: Primitive) {
        let gang = self.gang;
        let uniform = match primitive {
            Primitive::ThreadIndex => return self.thread_index(call),
            Primitive::Barrier => return self.suspend(AT_BARRIER),
            Primitive::Yield => return self.suspend(GIVING_WAY),
            Primitive::PatientYield => return self.yield_patiently(call),
            Primitive::SyncWarp | Primitive::Step => return,
            Primitive::Ballot => return self.ballot(call),
            Primitive::Shuffle => return self.shuffle(call),
            Primitive::IsShared
            | Primitive::IsPrivate
            | Primitive::SharedOffset
            | Primitive::SharedPointer => return self.address_query(call, primitive),
            Primitive::BlockIndex => gang.block_index[Primitive::axis(call)],
            Primitive::GridSize => gang.grid[Primitive::axis(call)],
            Primitive::DynamicSharedBytes => gang.dynamic_shared_bytes,
            Primitive::Data => gang.data,
            Primitive::Services => gang.services,
            Primitive::ClusterRecord => gang.cluster,
            Primitive::Lane => Value::i32(0),
            Primitive::ActiveMask | Primitive::ConvergedMask => self.mask.bits,
            Primitive::HasParked => self.has_parked(call),
            Primitive::BarrierCount => self.barrier_count(call),
            Primitive::Clock => self.builder.intrinsic("llvm.readcyclecounter", &[], &[]),
            Primitive::Nanoseconds => self.builder.intrinsic("llvm.readsteadycounter", &[], &[]),
            Primitive::BlockSize | Primitive::Exit => unreachable!("{primitive:?} is gone by now"),
        };
        self.define_bases(call, vec![uniform]);
    }

    fn has_parked(&self, call: Value) -> Value {
        let builder = &self.builder;
        let any = builder.or(
            builder.load(Type::i32(), self.parked),
            self.scalar(call.operand(0)),
        );
        builder.store(any, self.parked);
        any
    }

    fn yield_patiently(&self, call: Value) {
        let holds_lanes = self.builder.is_not_zero(self.scalar(call.operand(0)));
        let flags = (self.builder).select(holds_lanes, Value::i32(HOLDS_LANES), Value::i32(0));
        crate::suspend::mark(&self.builder, GIVING_WAY, flags);
    }

    fn suspend(&self, why: u32) {
        if self.input.geometry.gangs() > 1 || why == GIVING_WAY {
            crate::suspend::mark(&self.builder, why, Value::i32(0));
        }
    }

    fn thread_index(&mut self, call: Value) {
        let (builder, geometry) = (&self.builder, self.input.geometry);
        let index = |place: Value| {
            let constant = |number: u32| Value::int(place.ty(), number.into());
            match Primitive::axis(call) {
                0 if geometry.rows() == 1 => place,
                0 => builder.urem(place, constant(geometry.pitch)),
                1 => builder.urem(
                    builder.udiv(place, constant(geometry.pitch)),
                    constant(geometry.block[1]),
                ),
                _ => builder.udiv(place, constant(geometry.pitch * geometry.block[1])),
            }
        };
        let first = match geometry.gangs() {
            1 => Value::i32(0),
            _ => builder.mul(self.gang.number, Value::i32(self.lanes())),
        };
        first.set_no_wrap(true, true);
        match self.shape(call).runs() {
            Some(runs) => {
                let lanes = (0..self.lanes()).step_by(runs.lanes(self.lanes()) as usize);
                let base = |lane: u32| {
                    if runs.zeros >= 32 {
                        Value::i32(0)
                    } else {
                        index(self.advance(first, lane.into()))
                    }
                };
                let bases = lanes.map(base).collect();
                self.define_bases(call, bases);
            }
            None => {
                // Sixteen bits hold a place, and divide by a constant much faster.
                let places = self.spread(&[builder.trunc(first, Type::i16())], 1);
                self.define(
                    call,
                    builder.zext(index(places), self.wide_type(Type::i32())),
                );
            }
        }
    }

    fn votes(&self, value: Value) -> Value {
        self.builder.and(
            self.bits(self.builder.is_not_zero(self.vector(value))),
            self.mask.bits,
        )
    }

    fn barrier_count(&self, call: Value) -> Value {
        let builder = &self.builder;
        let own = builder.intrinsic(
            "llvm.ctpop",
            &[self.mask_type()],
            &[self.votes(call.operand(0))],
        );
        let own = builder.resize(own, Type::i32(), false);
        if self.input.geometry.gangs() == 1 {
            return own;
        }
        builder.store(
            builder.add(builder.load(Type::i32(), self.gang.counting), own),
            self.gang.counting,
        );
        self.suspend(AT_BARRIER);
        builder.load(Type::i32(), self.gang.counted)
    }

    fn ballot(&mut self, call: Value) {
        let members = self.narrowest(call.operand(0));
        let result = self
            .builder
            .and(self.fit(self.votes(call.operand(1)), members), members);
        self.define_as_shaped(call, result);
    }

    fn shuffle(&mut self, call: Value) {
        if self.shape(call.operand(1)).is_uniform() {
            return self.define_as_shaped(call, self.scalar(call.operand(1)));
        }
        let (values, source) = (
            self.builder.freeze(self.vector(call.operand(1))),
            self.narrowest(call.operand(2)),
        );
        let source = self
            .builder
            .and(source, Value::int(source.ty(), (self.lanes() - 1).into()));
        let constant = |lane: u32| Some(source.member(lane as usize)?.as_u64()? as u32);
        let result = if !source.ty().is_vector() {
            self.builder.extract_element(values, source)
        } else if let Some(lanes) = (0..self.lanes()).map(constant).collect::<Option<Vec<_>>>() {
            self.builder.permute(values, lanes)
        } else if self.permutes_words() {
            self.look_up(values, self.builder.freeze(source))
        } else {
            let area = self.spill_area(0);
            self.builder.store_aligned(values, area, 64);
            let source = self.builder.and(
                self.builder.freeze(source),
                Value::int(source.ty(), (self.lanes() - 1).into()),
            );
            let operands = [
                self.builder.gep(Type::i32(), area, &[source]),
                Value::ones(self.wide_type(Type::i1())),
                values,
            ];
            self.masked("llvm.masked.gather", values.ty(), &operands, 0)
        };
        self.define_as_shaped(call, result);
    }

    fn define_as_shaped(&mut self, call: Value, result: Value) {
        match self.shape(call).is_varying() {
            true if result.ty().is_vector() => self.define(call, result),
            true => self.define(call, self.spread(&[result], 0)),
            false => self.define_bases(call, vec![result]),
        }
    }

    fn address_query(&mut self, call: Value, primitive: Primitive) {
        let (builder, gang) = (&self.builder, self.gang);
        let distance = |pointer: Value, from: Value| {
            let number = |at: Value| builder.ptr_to_int(at, at.ty().with_scalar(Type::i64()));
            builder.sub(number(pointer), self.fit(number(from), pointer))
        };
        let within = |pointer: Value, start: Value, end: Value| {
            let inside = builder.icmp(
                IntPredicate::Ult,
                distance(pointer, start),
                self.fit(distance(end, start), pointer),
            );
            builder.zext(inside, pointer.ty().with_scalar(Type::i32()))
        };
        let answer = |operand: Value| match primitive {
            Primitive::IsShared => within(operand, gang.frames_end, gang.shared_end),
            Primitive::IsPrivate => within(operand, gang.scratch, gang.frames_end),
            Primitive::SharedOffset => builder.trunc(
                distance(operand, gang.shared),
                operand.ty().with_scalar(Type::i32()),
            ),
            _ => builder.offset(
                gang.shared,
                builder.zext(operand, operand.ty().with_scalar(Type::i64())),
            ),
        };
        match self.shape(call).runs() {
            Some(runs) => {
                let bases = self
                    .bases(call.operand(0), runs.lanes(self.lanes()))
                    .into_iter()
                    .map(answer)
                    .collect();
                self.define_bases(call, bases);
            }
            None => self.define(call, answer(self.vector(call.operand(0)))),
        }
    }
}
