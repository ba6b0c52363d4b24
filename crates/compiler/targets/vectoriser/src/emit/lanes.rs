//! The fallback for any operation: a short scalar loop over the active lanes.

use super::Emitter;
use hipparcos_llvm::{IntPredicate, Metadata, Opcode, Type, Value};

/// Holds a vector of the widest scalar.
const SPILL_BYTES: u64 = 64 * 32;
/// With AVX-512, a lane that is loaded from a wider store can wait for many cycles.
const FORWARDED_BYTES: u32 = 16;

/// The odds against a path that should not run at all.
pub const RARE: u32 = 1000;
const LONGEST_UNROLLED: usize = 24;

/// Lanes in memory must each have an address.
fn storable(ty: Type) -> Type {
    match ty.scalar().int_bits() {
        Some(bits) => ty.with_scalar(Type::int(bits.next_power_of_two().max(8))),
        None => ty,
    }
}

impl Emitter<'_> {
    /// Memory that one operation may use, and the next will overwrite.
    pub(super) fn spill_area(&mut self, number: usize) -> Value {
        while self.spills.len() <= number {
            let area = self.builder.alloca(Type::i8().array(SPILL_BYTES));
            area.set_alignment(64);
            self.spills.push(area);
        }
        self.spills[number]
    }

    /// Stores a vector from which single lanes are loaded next.
    fn spill(&self, vector: Value, area: Value) {
        let lane_bytes = self.input.layout.store_size(vector.ty().scalar()) as u32;
        let lanes = FORWARDED_BYTES / lane_bytes;
        let is_wide = self.input.processor.mask_registers;
        if self.is_thrifty || !is_wide || !(2..self.lanes()).contains(&lanes) {
            self.builder.store_aligned(vector, area, 64);
            return;
        }
        for first in (0..self.lanes()).step_by(lanes as usize) {
            let part = self.builder.permute(vector, first..first + lanes);
            let place = self
                .builder
                .offset(area, Value::i64((first * lane_bytes).into()));
            // Otherwise LLVM joins them again.
            self.builder
                .store_aligned(part, place, FORWARDED_BYTES)
                .set_volatile(true);
        }
    }

    /// Calls `body` with each active lane's part of `operands`, lowest lane first; a scalar
    /// operand is passed as it is. Gives a vector for each scalar that `body` gives.
    pub(super) fn each_lane(
        &mut self,
        operands: &[Value],
        body: impl FnOnce(&mut Self, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        self.each_numbered_lane(operands, |this, _, scalars| body(this, scalars))
    }

    /// The same, where `body` also takes the lane's number.
    pub(super) fn each_numbered_lane(
        &mut self,
        operands: &[Value],
        body: impl FnOnce(&mut Self, Value, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        let convert = |this: &Self, value: Value, to: Type| {
            if value.ty() == to {
                value
            } else {
                this.builder.resize(value, to, false)
            }
        };
        for (number, operand) in operands
            .iter()
            .enumerate()
            .filter(|(_, at)| at.ty().is_vector())
        {
            let area = self.spill_area(number);
            self.spill(convert(self, *operand, storable(operand.ty())), area);
        }
        let (before, first) = (self.builder.block(), self.builder.add_block("lane"));
        self.builder.br(first);
        self.builder.position_at_end(first);
        // A loop over all lanes counts, and is unrolled. Any other walks the mask's bits.
        let counts = self.all_on();
        let start = if counts {
            Value::i64(0)
        } else {
            self.mask.bits
        };
        let left = self.builder.phi(start.ty(), &[(start, before)]);
        let lowest = || {
            self.builder
                .intrinsic("llvm.cttz", &[left.ty()], &[left, Value::bool(true)])
        };
        let lane = if counts {
            left
        } else {
            self.builder.resize(lowest(), Type::i64(), false)
        };
        let place = |this: &mut Self, number: usize, ty: Type| {
            let area = this.spill_area(number);
            this.builder.gep(storable(ty), area, &[lane])
        };

        let mut scalars = operands.to_vec();
        for (number, operand) in scalars
            .iter_mut()
            .enumerate()
            .filter(|(_, at)| at.ty().is_vector())
        {
            let ty = operand.ty().scalar();
            let address = place(self, number, ty);
            *operand = convert(self, self.builder.load(storable(ty), address), ty);
        }
        let results = body(self, lane, &scalars);
        for (number, result) in (operands.len()..).zip(&results) {
            let address = place(self, number, result.ty());
            self.builder
                .store(convert(self, *result, storable(result.ty())), address);
        }

        let one = Value::int(left.ty(), 1);
        let (rest, end) = match counts {
            true => (self.builder.add(left, one), Value::i64(self.lanes().into())),
            false => (
                self.builder.and(left, self.builder.sub(left, one)),
                Value::zero(left.ty()),
            ),
        };
        left.add_incoming(rest, self.builder.block());
        let is_short =
            self.builder.block() == first && first.instructions().len() < LONGEST_UNROLLED;
        let after = self.builder.add_block("lanes.done");
        let again =
            self.builder
                .cond_br(self.builder.icmp(IntPredicate::Ne, rest, end), first, after);
        if counts && is_short && !self.is_thrifty {
            let hint = Metadata::node(&[
                Metadata::text("llvm.loop.unroll.count"),
                Metadata::value(Value::i32(8)),
            ]);
            again.set_metadata("llvm.loop", Some(Metadata::self_referring(&[hint])));
        }
        self.builder.position_at_end(after);
        let collect = |(number, result): (usize, Value)| {
            let (area, ty) = (self.spill_area(number), result.ty().vector(self.lanes()));
            convert(self, self.builder.load_aligned(storable(ty), area, 64), ty)
        };
        (operands.len()..).zip(results).map(collect).collect()
    }

    /// Runs a copy of the instruction in each active lane.
    pub(super) fn replicate(&mut self, at: Value) {
        let operands: Vec<_> = at
            .operands()
            .into_iter()
            .map(|operand| self.narrowest(operand))
            .collect();
        let (was_thrifty, is_call) = (self.is_thrifty, at.is(Opcode::Call));
        self.is_thrifty |= is_call;
        let results = self.each_lane(&operands, |this, scalars| {
            let copy = this.copy_with(at, scalars);
            this.members_of(copy)
        });
        self.is_thrifty = was_thrifty;
        self.define_members(at, &results);
    }

    /// Claims about aliasing are left behind: they hold for one thread, not among a gang's.
    pub(super) fn copy_with(&self, at: Value, operands: &[Value]) -> Value {
        if let Some(moved) = self.move_at_once(at, operands) {
            return moved;
        }
        let copy = self.builder.copy(at);
        operands
            .iter()
            .enumerate()
            .for_each(|(index, operand)| copy.set_operand(index, *operand));
        for claim in ["alias.scope", "noalias", "noundef"] {
            copy.set_metadata(claim, None);
        }
        copy
    }

    /// The processor moves sixteen bytes at once only as a vector.
    fn move_at_once(&self, at: Value, operands: &[Value]) -> Option<Value> {
        let is_plain = (at.is(Opcode::Load) || at.is(Opcode::Store)) && !at.is_atomic();
        if !is_plain || !at.is_volatile() || at.accessed_type() != Type::int(128) {
            return None;
        }
        let (builder, ty) = (&self.builder, Type::i64().vector(2));
        let moved = match *operands {
            [value, pointer] => builder.store_aligned(builder.bitcast(value, ty), pointer, 1),
            _ => builder.load_aligned(ty, operands[0], 1),
        };
        moved.set_volatile(true);
        Some(if at.is(Opcode::Load) {
            builder.bitcast(moved, at.ty())
        } else {
            moved
        })
    }

    pub(super) fn members_of(&self, value: Value) -> Vec<Value> {
        match value.ty() {
            ty if ty.is_void() => Vec::new(),
            ty if ty.is_aggregate() => (0..ty.members().len() as u32)
                .flat_map(|at| self.members_of(self.builder.extract_value(value, at)))
                .collect(),
            _ => vec![value],
        }
    }

    pub(super) fn define_members(&mut self, at: Value, members: &[Value]) {
        if !members.is_empty() {
            let whole = self.assemble(at.ty(), &mut members.iter().copied());
            self.define(at, whole);
        }
    }

    fn assemble(&self, ty: Type, members: &mut dyn Iterator<Item = Value>) -> Value {
        if !ty.is_aggregate() {
            return members.next().expect("a vector for each scalar");
        }
        (0..).zip(ty.members()).fold(
            Value::poison(self.wide_type(ty)),
            |whole, (index, member)| {
                self.builder
                    .insert_value(whole, self.assemble(member, members), index)
            },
        )
    }

    /// Gives the values of `fast` if `condition` holds, else those of `slow`.
    pub(super) fn fast_or_slow(
        &mut self,
        condition: Value,
        odds: u32,
        fast: impl FnOnce(&mut Self) -> Vec<Value>,
        slow: impl FnOnce(&mut Self) -> Vec<Value>,
    ) -> Vec<Value> {
        match condition.as_u64() {
            Some(0) => return slow(self),
            Some(_) => return fast(self),
            None => {}
        }
        let (mut first, mut second) = (None, None);
        let branch = self.either(
            self.builder.freeze(condition),
            |this| first = Some((fast(this), this.builder.block())),
            |this| {
                let was_thrifty = this.is_thrifty;
                this.is_thrifty |= odds >= RARE;
                second = Some((slow(this), this.builder.block()));
                this.is_thrifty = was_thrifty;
            },
        );
        super::control::expect(branch, odds);
        let ((fast, from_fast), (slow, from_slow)) =
            first.zip(second).expect("both sides were emitted");
        let merge =
            |(a, b): (Value, Value)| self.builder.phi(a.ty(), &[(a, from_fast), (b, from_slow)]);
        fast.into_iter().zip(slow).map(merge).collect()
    }
}
