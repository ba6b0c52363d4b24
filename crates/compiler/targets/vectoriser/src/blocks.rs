//! The entry point: a loop over blocks, and the schedule of their gangs.
//!
//! Where it makes memory accesses run in longer lines, neighbouring blocks form a *cohort*,
//! whose gangs are scheduled together.

use crate::emit::SCRATCH_MARGIN;
use crate::gang::{AT_BARRIER, GIVING_WAY, Gang, HOLDS_LANES, NOT_STARTED};
use crate::processor::Processor;
use crate::suspend::Frame;
use hipparcos_container::{Kernel, Slot, SlotKind};
use hipparcos_ir::{shared, space};
use hipparcos_job::cpu_abi::{Launch, RUN_BLOCKS, SCRATCH_ALIGNMENT, Waiter};
use hipparcos_llvm::{Attribute, Builder, IntPredicate, Linkage, Module, Position, Type, Value};
use hipparcos_simt::Geometry;
use std::mem::offset_of;

const LONGEST_INLINED: usize = 3000;

/// A cohort is this many threads wide, if the frames and shared memory of its blocks fit here.
const COHORT_WIDTH: u32 = 2048;
const COHORT_BYTES: u64 = 128 << 10;
/// Launches with more dynamic shared memory than this run their blocks one by one.
const COHORT_DYNAMIC_BYTES: u32 = 4096;

/// Scratch memory holds a margin, the gangs' frames, and each block's shared memory. The cohort's
/// first block has the last of those, which the launch's dynamic bytes follow.
pub struct Scratch {
    cohort: u32,
    frame_stride: u64,
    shared_stride: u64,
    frames_end: u64,
    /// Where the first block's shared memory starts.
    shared: u64,
    /// Where the launch's dynamic shared bytes start.
    pub bytes: u64,
}

impl Scratch {
    pub fn new(
        frame: Frame,
        geometry: Geometry,
        layout: &shared::Layout,
        runs_alone: bool,
    ) -> Self {
        // An odd number of cache lines keeps the frames out of each other's cache sets. Gangs
        // that never stop run one after another, in one frame.
        let frame_bytes = (frame.bytes.div_ceil(64) | 1) * 64;
        let frame_stride = if frame.reasons == 0 { 0 } else { frame_bytes };
        let shared_stride = match layout.variables.last() {
            Some((last, offset)) if last.name() == shared::DYNAMIC => offset + COHORT_DYNAMIC_BYTES,
            _ => layout.static_bytes,
        };
        let shared_stride = u64::from(shared_stride.next_multiple_of(layout.alignment.max(64)));
        let block_bytes = frame_stride * u64::from(geometry.gangs()) + shared_stride;
        let gains = frame.reasons & GIVING_WAY != 0 || geometry.rows() > 1 && block_bytes == 0;
        let fitting = (COHORT_BYTES / block_bytes.max(1)) as u32;
        let cohort = if gains && !runs_alone {
            (COHORT_WIDTH / geometry.block[0]).min(fitting).clamp(1, 64)
        } else {
            1
        };

        let frames_end =
            SCRATCH_MARGIN + frame_bytes + frame_stride * u64::from(cohort * geometry.gangs() - 1);
        let shared = (frames_end + shared_stride * u64::from(cohort - 1))
            .next_multiple_of(SCRATCH_ALIGNMENT as u64);
        Self {
            cohort,
            frame_stride,
            shared_stride,
            frames_end,
            shared,
            bytes: shared + u64::from(layout.dynamic_offset),
        }
    }
}

pub struct Entry<'a> {
    pub kernel: &'a Kernel,
    pub geometry: Geometry,
    pub frame: Frame,
    /// A gang that gives way is waiting for another thread.
    pub waits: bool,
    pub scratch: &'a Scratch,
    pub processor: &'a Processor,
}

/// The blocks being run: `size` of them along x, from the one that `gang` names.
struct Cohort<'a> {
    builder: &'a Builder,
    gang: &'a Gang,
    size: Value,
    waiter: Value,
}

impl Entry<'_> {
    pub fn build(&self, module: &Module) {
        let flat = Type::pointer(space::FLAT);
        let signature = Type::function(Type::void(), &[flat, Type::i64(), Type::i64(), flat, flat]);
        let (function, callee) = (
            module.add_function(RUN_BLOCKS, signature),
            Gang::find(module),
        );
        let [launch, first, count, scratch, waiter] = function.parameters()[..] else {
            unreachable!()
        };
        hipparcos_ir::meanings::inherit(callee.function, function);
        callee.function.set_linkage(Linkage::Internal);
        // In a loop around a long function, LLVM hoists more than any registers can hold.
        let is_long = callee.function.instructions().len() > LONGEST_INLINED;
        callee
            .function
            .add_flags(&[if is_long { "noinline" } else { "alwaysinline" }]);
        function.add_attribute(
            Position::Parameter(3),
            Attribute::number("align", SCRATCH_ALIGNMENT as u64),
        );
        for function in [function, callee.function] {
            self.processor.describe(function);
        }

        let builder = Builder::at_end(function.add_block("entry"));
        let mut gang = self.read_launch(&builder, callee, launch, scratch);
        let (cells, left) = (
            [0, 1, 2].map(|_| builder.alloca(Type::i32())),
            builder.alloca(Type::i64()),
        );
        let mut rest = first;
        for (cell, size) in cells.into_iter().zip(gang.grid) {
            let size = builder.zext(size, Type::i64());
            builder.store(builder.trunc(builder.urem(rest, size), Type::i32()), cell);
            rest = builder.udiv(rest, size);
        }
        builder.store(count, left);
        let [blocks, done] = ["blocks", "done"].map(|name| function.add_block(name));
        builder.cond_br(builder.is_zero(count), done, blocks);

        builder.position_at_end(blocks);
        gang.block_index = cells.map(|cell| builder.load(Type::i32(), cell));
        let remaining = builder.load(Type::i64(), left);
        let size = self.cohort_size(&builder, &gang, remaining);
        self.run(&Cohort {
            builder: &builder,
            gang: &gang,
            size,
            waiter,
        });
        let mut step = size;
        for (axis, cell) in cells.into_iter().enumerate() {
            let next = builder.add(gang.block_index[axis], step);
            let wraps = builder.icmp(IntPredicate::Eq, next, gang.grid[axis]);
            builder.store(builder.select(wraps, Value::i32(0), next), cell);
            step = builder.zext(wraps, Type::i32());
        }
        let remaining = builder.sub(remaining, builder.zext(size, Type::i64()));
        builder.store(remaining, left);
        builder.cond_br(builder.is_zero(remaining), done, blocks);
        builder.position_at_end(done);
        builder.ret(None);
    }

    /// The arguments that are the same for all blocks.
    fn read_launch(&self, builder: &Builder, callee: Gang, launch: Value, scratch: Value) -> Gang {
        let at = |base: Value, offset: u64| builder.offset(base, Value::i64(offset));
        let field = |ty: Type, offset: usize| builder.load(ty, at(launch, offset as u64));
        let arguments = field(launch.ty(), offset_of!(Launch, arguments));
        let read = |(slot, parameter): (&Slot, &Value)| match slot.kind {
            SlotKind::Bytes => at(arguments, slot.offset.into()),
            _ => builder.load_aligned(parameter.ty(), at(arguments, slot.offset.into()), 1),
        };
        let dynamic_shared_bytes = field(Type::i32(), offset_of!(Launch, dynamic_shared_bytes));
        Gang {
            grid: [0, 4, 8].map(|axis| field(Type::i32(), offset_of!(Launch, grid) + axis)),
            dynamic_shared_bytes,
            data: field(launch.ty(), offset_of!(Launch, data)),
            services: field(launch.ty(), offset_of!(Launch, services)),
            stack_start: field(launch.ty(), offset_of!(Launch, stack_start)),
            cluster: field(launch.ty(), offset_of!(Launch, cluster)),
            scratch,
            frames_end: at(scratch, self.scratch.frames_end),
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

    fn cohort_size(&self, builder: &Builder, gang: &Gang, remaining: Value) -> Value {
        if self.scratch.cohort == 1 {
            return Value::i32(1);
        }
        let least = |a: Value, b: Value| builder.intrinsic("llvm.umin", &[a.ty()], &[a, b]);
        let size = builder.trunc(
            least(remaining, Value::i64(self.scratch.cohort.into())),
            Type::i32(),
        );
        let size = least(size, builder.sub(gang.grid[0], gang.block_index[0]));
        let fits = builder.icmp(
            IntPredicate::Ule,
            gang.dynamic_shared_bytes,
            Value::i32(COHORT_DYNAMIC_BYTES),
        );
        builder.select(fits, size, Value::i32(1))
    }

    /// Calls `body` with each gang's block and number, in the order of their memory.
    fn each_gang(&self, cohort: &Cohort, body: impl FnOnce(Value, Value)) {
        let (builder, gangs) = (cohort.builder, Value::i32(self.geometry.gangs()));
        match self.geometry.rows() {
            1 => repeat(builder, cohort.size, |block| {
                repeat(builder, gangs, |number| body(block, number))
            }),
            _ => repeat(builder, gangs, |number| {
                repeat(builder, cohort.size, |block| body(block, number))
            }),
        }
    }

    fn place(&self, builder: &Builder, block: Value, number: Value) -> Value {
        builder.zext(
            builder.add(
                builder.mul(block, Value::i32(self.geometry.gangs())),
                number,
            ),
            Type::i64(),
        )
    }

    fn call(&self, cohort: &Cohort, block: Value, number: Value, state: Value) -> Value {
        let (builder, gang) = (cohort.builder, cohort.gang);
        let at = |start: u64, index: Value, stride: u64| {
            builder.offset(
                gang.scratch,
                builder.add(Value::i64(start), builder.mul(index, Value::i64(stride))),
            )
        };
        let [x, y, z] = gang.block_index;
        let own = Gang {
            state,
            number,
            block_index: [builder.add(x, block), y, z],
            frame: at(
                SCRATCH_MARGIN,
                self.place(builder, block, number),
                self.scratch.frame_stride,
            ),
            shared: at(
                self.scratch.shared,
                builder.zext(block, Type::i64()),
                self.scratch.shared_stride.wrapping_neg(),
            ),
            slots: gang.slots.clone(),
            ..*gang
        };
        builder.call(gang.function, &own.in_order())
    }

    /// Each round takes every gang to its next stop. Barriers open once none is just giving way.
    fn run(&self, cohort: &Cohort) {
        let (builder, gang) = (cohort.builder, cohort.gang);
        if self.frame.reasons == 0 {
            return self.each_gang(cohort, |block, number| {
                _ = self.call(cohort, block, number, Value::i32(NOT_STARTED))
            });
        }
        let states =
            builder.alloca(Type::i32().array((self.scratch.cohort * self.geometry.gangs()).into()));
        let reasons = builder.alloca(Type::i32());
        let state_of =
            |block, number| builder.gep(Type::i32(), states, &[self.place(builder, block, number)]);
        let has = |states: Value, reason: u32| {
            builder.is_not_zero(builder.and(states, Value::i32(reason & self.frame.reasons)))
        };
        self.each_gang(cohort, |block, number| {
            _ = builder.store(Value::i32(NOT_STARTED), state_of(block, number))
        });
        builder.store(Value::i32(0), reasons);
        builder.store(Value::i32(0), gang.counting);

        let round = builder.add_block("round");
        builder.br(round);
        builder.position_at_end(round);
        let is_closed = has(builder.load(Type::i32(), reasons), GIVING_WAY);
        if self.waits {
            let holds_lanes =
                builder.and(builder.load(Type::i32(), reasons), Value::i32(HOLDS_LANES));
            pause_if(builder, is_closed, cohort.waiter, holds_lanes);
        }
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
        self.each_gang(cohort, |block, number| {
            let cell = state_of(block, number);
            let old = builder.load(Type::i32(), cell);
            let stays = builder.and(is_closed, has(old, AT_BARRIER));
            let (before, next, run) = (
                builder.block(),
                builder.add_block("next"),
                builder.add_block("run"),
            );
            builder.cond_br(stays, next, run);
            builder.position_at_end(run);
            let new = self.call(cohort, block, number, old);
            builder.br(next);
            builder.position_at_end(next);
            let state = builder.phi(Type::i32(), &[(old, before), (new, run)]);
            let kept = if self.waits { !HOLDS_LANES } else { u32::MAX };
            builder.store(builder.and(state, Value::i32(kept)), cell);
            builder.store(
                builder.or(builder.load(Type::i32(), reasons), state),
                reasons,
            );
        });
        let after = builder.add_block("cohort.done");
        builder.cond_br(
            has(builder.load(Type::i32(), reasons), AT_BARRIER | GIVING_WAY),
            round,
            after,
        );
        builder.position_at_end(after);
    }
}

/// Returns from the entry point if the device says that waiting is in vain.
fn pause_if(builder: &Builder, is_waiting: Value, waiter: Value, holds_lanes: Value) {
    let [after, give_up, pause] = ["paused", "give.up", "pause"].map(|at| builder.add_block(at));
    builder.cond_br(is_waiting, pause, after);
    builder.position_at_end(pause);
    let field = builder.offset(waiter, Value::i64(offset_of!(Waiter, pause) as u64));
    let signature = Type::function(Type::i32(), &[waiter.ty(), Type::i32()]);
    let goes_on = builder.call_as(
        signature,
        builder.load(waiter.ty(), field),
        &[waiter, holds_lanes],
    );
    builder.cond_br(builder.is_zero(goes_on), give_up, after);
    builder.position_at_end(give_up);
    builder.ret(None);
    builder.position_at_end(after);
}

/// Emits a loop over the numbers below `count`, which is not zero.
fn repeat(builder: &Builder, count: Value, body: impl FnOnce(Value)) {
    if count.as_u64() == Some(1) {
        return body(Value::zero(count.ty()));
    }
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
