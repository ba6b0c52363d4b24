//! Atomic updates and fences.
//!
//! One host thread runs a whole block, so shared memory needs no atomic instruction. Lanes that
//! update the same global address take their turns on a copy, and the gang updates it once.

use super::Emitter;
use crate::analysis::address;
use hipparcos_llvm::{AtomicOperation, Builder, IntPredicate, Opcode, Ordering, Type, Value};
use hipparcos_simt::memory::Places;

impl Emitter<'_> {
    pub(super) fn atomic(&mut self, at: Value) {
        let Some(pointer) = at.address() else {
            let scope = if at.has_scope("block") {
                "singlethread"
            } else {
                ""
            };
            self.builder.fence(at.ordering(), scope);
            return;
        };
        let (region, is_uniform) = (Places::of(pointer), self.shape(pointer).is_uniform());
        let results = if is_uniform
            && at.is(Opcode::AtomicRmw)
            && let Some(fold) = Fold::of(at)
        {
            self.update_by_total(at, fold, region.is_within_block())
        } else if is_uniform && !region.is_within_block() && at.is(Opcode::AtomicRmw) {
            self.update_by_exchange(at)
        } else if is_uniform && !region.is_within_block() && at.operand(1).ty().is_int() {
            self.compare_first(at, region)
        } else {
            self.update_in_turn(at, region)
        };
        self.define_members(at, &results);
    }

    /// A compare-and-swap that fails only reads, so one read serves a gang that waits for a lock.
    fn compare_first(&mut self, at: Value, region: Places) -> Vec<Value> {
        let seen = (self.builder).load(at.operand(1).ty(), self.scalar(at.operand(0)));
        seen.set_ordering(Ordering::Sequential);
        let seen = self.builder.splat(seen, self.lanes());
        let matches = (self.builder).icmp(IntPredicate::Eq, seen, self.vector(at.operand(1)));
        let any = self.builder.and(self.bits(matches), self.mask.bits);
        let failed = [seen, Value::zero(matches.ty())];
        let cells = failed.map(|member| {
            let cell = self.builder.alloca(member.ty());
            self.builder.store(member, cell);
            cell
        });
        let try_each = |this: &mut Self| {
            for (member, cell) in this.update_in_turn(at, region).into_iter().zip(cells) {
                this.builder.store(member, cell);
            }
        };
        self.either(self.builder.is_not_zero(any), try_each, |_| {});
        Vec::from(cells.map(|cell| self.builder.load(cell.allocated_type(), cell)))
    }

    fn update_in_turn(&mut self, at: Value, region: Places) -> Vec<Value> {
        let pointer = at.operand(0);
        let address = address::take_apart(pointer, &self.input.analysis.shapes, self.input.layout);
        let indexed = self.indexed(&address, region);
        let values = at
            .operands()
            .into_iter()
            .skip(1)
            .map(|value| self.narrowest(value));
        let operands: Vec<_> = [indexed.base, indexed.index]
            .into_iter()
            .chain(values)
            .collect();
        self.each_lane(&operands, |this, lane| {
            let pointer = this.locate(indexed, lane[0], lane[1]);
            match region.is_within_block() {
                true => update_plainly(&this.builder, at, pointer, &lane[2..]),
                false => this.members_of(this.copy_with(at, &[&[pointer], &lane[2..]].concat())),
            }
        })
    }

    /// Gives each lane's old value.
    fn take_turns(&mut self, at: Value, cell: Value) -> Vec<Value> {
        self.each_lane(&[self.narrowest(at.operand(1))], |this, lane| {
            update_plainly(&this.builder, at, cell, lane)
        })
    }

    fn update_by_total(&mut self, at: Value, fold: Fold, is_scratch: bool) -> Vec<Value> {
        let (pointer, ty) = (self.scalar(at.operand(0)), at.ty());
        let (total, earlier) = if at.is_used() {
            let cell = self.builder.alloca(ty);
            self.builder.store(fold.identity, cell);
            let earlier = self.take_turns(at, cell);
            (self.builder.load(ty, cell), Some(earlier[0]))
        } else {
            let neutral = self.builder.splat(fold.identity, self.lanes());
            let values = self.builder.select(
                self.flags(self.mask.bits),
                self.vector(at.operand(1)),
                neutral,
            );
            (
                self.builder
                    .intrinsic(fold.reduction, &[values.ty()], &[values]),
                None,
            )
        };
        let old = match is_scratch {
            true => update_plainly(&self.builder, at, pointer, &[total])[0],
            false => self.copy_with(at, &[pointer, total]),
        };
        let seen = |earlier| {
            apply(
                &self.builder,
                at.atomic_operation(),
                self.builder.splat(old, self.lanes()),
                earlier,
            )
        };
        earlier.into_iter().map(seen).collect()
    }

    fn update_by_exchange(&mut self, at: Value) -> Vec<Value> {
        let (pointer, ty) = (self.scalar(at.operand(0)), at.ty());
        let bits = if ty.is_pointer() {
            ty
        } else {
            Type::int(self.input.layout.bits(ty) as u32)
        };
        let (cell, again) = (self.builder.alloca(ty), self.builder.add_block("exchange"));
        self.builder.br(again);
        self.builder.position_at_end(again);
        let old = self.builder.load(bits, pointer);
        old.set_ordering(Ordering::Relaxed);
        self.builder.store(self.builder.bitcast(old, ty), cell);
        let seen = self.take_turns(at, cell);
        let new = self.builder.bitcast(self.builder.load(ty, cell), bits);
        let exchange = self.builder.cmpxchg(pointer, old, new, at.ordering(), "");
        let after = self.builder.add_block("exchanged");
        self.builder
            .cond_br(self.builder.extract_value(exchange, 1), after, again);
        self.builder.position_at_end(after);
        seen
    }
}

/// An update that may be applied to the lanes' values first, in any grouping.
struct Fold {
    reduction: &'static str,
    identity: Value,
}

impl Fold {
    fn of(at: Value) -> Option<Self> {
        let least = 1_u128 << (at.ty().int_bits()? - 1);
        let (reduction, identity) = match at.atomic_operation() {
            AtomicOperation::Add => ("llvm.vector.reduce.add", 0),
            AtomicOperation::And => ("llvm.vector.reduce.and", u128::MAX),
            AtomicOperation::Or => ("llvm.vector.reduce.or", 0),
            AtomicOperation::Xor => ("llvm.vector.reduce.xor", 0),
            AtomicOperation::Max => ("llvm.vector.reduce.smax", least),
            AtomicOperation::Min => ("llvm.vector.reduce.smin", least - 1),
            AtomicOperation::UMax => ("llvm.vector.reduce.umax", 0),
            AtomicOperation::UMin => ("llvm.vector.reduce.umin", u128::MAX),
            _ => return None,
        };
        Some(Self {
            reduction,
            identity: Value::wide_int(at.ty(), identity),
        })
    }
}

/// Gives the members of the instruction's result.
fn update_plainly(builder: &Builder, at: Value, pointer: Value, operands: &[Value]) -> Vec<Value> {
    let old = builder.load(at.accessed_type(), pointer);
    if at.is(Opcode::AtomicRmw) {
        builder.store(
            apply(builder, at.atomic_operation(), old, operands[0]),
            pointer,
        );
        return vec![old];
    }
    let equal = builder.icmp(IntPredicate::Eq, old, operands[0]);
    builder.store(builder.select(equal, operands[1], old), pointer);
    vec![old, equal]
}

fn apply(builder: &Builder, operation: AtomicOperation, old: Value, value: Value) -> Value {
    use AtomicOperation::*;
    let call = |name| builder.intrinsic(name, &[old.ty()], &[old, value]);
    let old_is = |predicate| builder.icmp(predicate, old, value);
    let one = || Value::int(old.ty(), 1);
    match operation {
        Exchange => value,
        Add => builder.add(old, value),
        Sub => builder.sub(old, value),
        And => builder.and(old, value),
        Nand => builder.not(builder.and(old, value)),
        Or => builder.or(old, value),
        Xor => builder.xor(old, value),
        Max => call("llvm.smax"),
        Min => call("llvm.smin"),
        UMax => call("llvm.umax"),
        UMin => call("llvm.umin"),
        FAdd => builder.fadd(old, value),
        FSub => builder.fsub(old, value),
        FMax => call("llvm.maxnum"),
        FMin => call("llvm.minnum"),
        FMaximum => call("llvm.maximum"),
        FMinimum => call("llvm.minimum"),
        IncrementWrap => builder.select(
            old_is(IntPredicate::Uge),
            Value::zero(old.ty()),
            builder.add(old, one()),
        ),
        DecrementWrap => {
            let wraps = builder.or(builder.is_zero(old), old_is(IntPredicate::Ugt));
            builder.select(wraps, value, builder.sub(old, one()))
        }
        SubIfFits => builder.select(old_is(IntPredicate::Uge), builder.sub(old, value), old),
        SubSaturating => call("llvm.usub.sat"),
    }
}
