//! The entry point: a loop over blocks, and in each the schedule of its gangs.

use crate::emit::SCRATCH_MARGIN;
use crate::gang::{AT_BARRIER, GIVING_WAY, Gang, NOT_STARTED};
use crate::geometry::Geometry;
use crate::processor::Processor;
use crate::suspend::Frame;
use hipparcos_container::cpu_abi::{Launch, RUN_BLOCKS, SCRATCH_ALIGNMENT};
use hipparcos_container::{Kernel, SlotKind};
use hipparcos_ir::space;
use hipparcos_llvm::{Attribute, Builder, IntPredicate, Linkage, Module, Position, Type, Value};
use std::mem::offset_of;

/// Scratch memory holds a margin, the gangs' frames, and shared memory.
pub struct Scratch {
    frame_stride: u64,
    shared: u64,
    /// Where the launch's dynamic shared bytes start.
    pub bytes: u64,
}

impl Scratch {
    pub fn new(frame: Frame, geometry: Geometry, static_shared_bytes: u32) -> Self {
        // An odd number of cache lines keeps the frames out of each other's cache sets. Gangs
        // that never stop run one after another, in one frame.
        let frame_bytes = (frame.bytes.div_ceil(64) | 1) * 64;
        let frame_stride = if frame.reasons == 0 { 0 } else { frame_bytes };
        let frames_end =
            SCRATCH_MARGIN + frame_bytes + frame_stride * u64::from(geometry.gangs() - 1);
        let shared = frames_end.next_multiple_of(SCRATCH_ALIGNMENT as u64);
        Self {
            frame_stride,
            shared,
            bytes: shared + u64::from(static_shared_bytes),
        }
    }
}

pub struct Entry<'a> {
    pub kernel: &'a Kernel,
    pub geometry: Geometry,
    pub frame: Frame,
    pub scratch: &'a Scratch,
    pub processor: &'a Processor,
}

impl Entry<'_> {
    pub fn build(&self, module: &Module) {
        let flat = Type::pointer(space::FLAT);
        let signature = Type::function(Type::void(), &[flat, Type::i64(), Type::i64(), flat]);
        let (function, callee) = (
            module.add_function(RUN_BLOCKS, signature),
            Gang::find(module),
        );
        let [launch, first, count, scratch] = function.parameters()[..] else {
            unreachable!()
        };
        callee.function.set_linkage(Linkage::Internal);
        callee.function.add_flags(&["alwaysinline"]);
        function.add_attribute(
            Position::Parameter(3),
            Attribute::number("align", SCRATCH_ALIGNMENT as u64),
        );
        for function in [function, callee.function] {
            self.processor.describe(function);
        }

        let builder = Builder::at_end(function.add_block("entry"));
        let mut gang = self.read_launch(&builder, callee, launch, scratch);
        let cells = [0, 1, 2].map(|_| builder.alloca(Type::i32()));
        let mut rest = first;
        for (cell, size) in cells.into_iter().zip(gang.grid) {
            let size = builder.zext(size, Type::i64());
            builder.store(builder.trunc(builder.urem(rest, size), Type::i32()), cell);
            rest = builder.udiv(rest, size);
        }
        let [blocks, done] = ["blocks", "done"].map(|name| function.add_block(name));
        builder.cond_br(builder.is_zero(count), done, blocks);
        builder.position_at_end(blocks);
        repeat(&builder, count, |_| {
            gang.block_index = cells.map(|cell| builder.load(Type::i32(), cell));
            self.run_block(&builder, &mut gang);
            let mut carry = Value::bool(true);
            for axis in 0..3 {
                let next = builder.add(gang.block_index[axis], builder.zext(carry, Type::i32()));
                carry = builder.icmp(IntPredicate::Eq, next, gang.grid[axis]);
                builder.store(builder.select(carry, Value::i32(0), next), cells[axis]);
            }
        });
        builder.br(done);
        builder.position_at_end(done);
        builder.ret(None);
    }

    /// The arguments that are the same for all blocks.
    fn read_launch(&self, builder: &Builder, callee: Gang, launch: Value, scratch: Value) -> Gang {
        let at = |base: Value, offset: u64| builder.offset(base, Value::i64(offset));
        let field = |ty: Type, offset: usize| builder.load(ty, at(launch, offset as u64));
        let arguments = field(launch.ty(), offset_of!(Launch, arguments));
        let read = |(slot, parameter): (&hipparcos_container::Slot, &Value)| match slot.kind {
            SlotKind::Bytes => at(arguments, slot.offset.into()),
            _ => builder.load_aligned(parameter.ty(), at(arguments, slot.offset.into()), 1),
        };
        let dynamic_shared_bytes = field(Type::i32(), offset_of!(Launch, dynamic_shared_bytes));
        Gang {
            grid: [0, 4, 8].map(|axis| field(Type::i32(), offset_of!(Launch, grid) + axis)),
            dynamic_shared_bytes,
            data: field(launch.ty(), offset_of!(Launch, data)),
            services: field(launch.ty(), offset_of!(Launch, services)),
            scratch,
            shared: at(scratch, self.scratch.shared),
            shared_end: builder.offset(
                at(scratch, self.scratch.bytes),
                builder.zext(dynamic_shared_bytes, Type::i64()),
            ),
            counting: builder.alloca(Type::i32()),
            counted: builder.alloca(Type::i32()),
            slots: self
                .kernel
                .slots
                .iter()
                .zip(&callee.slots)
                .map(read)
                .collect(),
            ..callee
        }
    }

    fn call(&self, builder: &Builder, gang: &mut Gang, number: Value, state: Value) -> Value {
        let frame = builder.mul(
            builder.zext(number, Type::i64()),
            Value::i64(self.scratch.frame_stride),
        );
        gang.frame = builder.offset(gang.scratch, builder.add(frame, Value::i64(SCRATCH_MARGIN)));
        (gang.number, gang.state) = (number, state);
        builder.call(gang.function, &gang.in_order())
    }

    /// Each round takes every gang to its next stop. A barrier opens once none is just giving way.
    fn run_block(&self, builder: &Builder, gang: &mut Gang) {
        let gangs = Value::i32(self.geometry.gangs());
        if self.frame.reasons == 0 {
            return repeat(builder, gangs, |number| {
                _ = self.call(builder, gang, number, Value::i32(NOT_STARTED))
            });
        }
        let (states, reasons) = (
            builder.alloca(Type::i32().array(self.geometry.gangs().into())),
            builder.alloca(Type::i32()),
        );
        let state_of = |number: Value| builder.gep(Type::i32(), states, &[number]);
        let has = |states: Value, reason: u32| {
            builder.is_not_zero(builder.and(states, Value::i32(reason & self.frame.reasons)))
        };
        repeat(builder, gangs, |number| {
            _ = builder.store(Value::i32(NOT_STARTED), state_of(number))
        });
        builder.store(Value::i32(0), reasons);
        builder.store(Value::i32(0), gang.counting);

        let round = builder.add_block("round");
        builder.br(round);
        builder.position_at_end(round);
        let is_closed = has(builder.load(Type::i32(), reasons), GIVING_WAY);
        let (counting, counted) = (
            builder.load(Type::i32(), gang.counting),
            builder.load(Type::i32(), gang.counted),
        );
        builder.store(builder.select(is_closed, counted, counting), gang.counted);
        builder.store(
            builder.select(is_closed, counting, Value::i32(0)),
            gang.counting,
        );
        builder.store(Value::i32(0), reasons);
        repeat(builder, gangs, |number| {
            let old = builder.load(Type::i32(), state_of(number));
            let stays = builder.and(is_closed, has(old, AT_BARRIER));
            let (before, next, run) = (
                builder.block(),
                builder.add_block("next"),
                builder.add_block("run"),
            );
            builder.cond_br(stays, next, run);
            builder.position_at_end(run);
            let new = self.call(builder, gang, number, old);
            builder.br(next);
            builder.position_at_end(next);
            let state = builder.phi(Type::i32(), &[(old, before), (new, run)]);
            builder.store(state, state_of(number));
            builder.store(
                builder.or(builder.load(Type::i32(), reasons), state),
                reasons,
            );
        });
        let after = builder.add_block("block.done");
        builder.cond_br(
            has(builder.load(Type::i32(), reasons), AT_BARRIER | GIVING_WAY),
            round,
            after,
        );
        builder.position_at_end(after);
    }
}

/// Emits a loop over the numbers below `count`, which is not zero.
fn repeat(builder: &Builder, count: Value, body: impl FnOnce(Value)) {
    let (before, first) = (builder.block(), builder.add_block("repeat"));
    builder.br(first);
    builder.position_at_end(first);
    let number = builder.phi(count.ty(), &[(Value::zero(count.ty()), before)]);
    body(number);
    let next = builder.add(number, Value::int(count.ty(), 1));
    next.set_no_wrap(true, true);
    number.add_incoming(next, builder.block());
    let after = builder.add_block("repeated");
    builder.cond_br(builder.icmp(IntPredicate::Ult, next, count), first, after);
    builder.position_at_end(after);
}
