//! Conditions as masks. Without mask registers, a vector of flags is costly to keep and to
//! combine, so every varying condition also exists as an integer; LLVM drops the unused form.

use super::Emitter;
use super::values::Wide;
use hipparcos_llvm::{IntPredicate, Opcode, Type, Value};
use hipparcos_simt::divergence::WHOLE_GANG;

impl Emitter<'_> {
    /// Called once `at` has been emitted.
    pub(super) fn note_condition(&mut self, at: Value) {
        if at.ty() != Type::i1() || !self.shape(at).is_varying() || !self.values.contains_key(&at) {
            return;
        }
        if let Some(mask) = self.compare_consecutive(at) {
            self.values.insert(at, Wide::Vector(self.flags(mask)));
            self.conditions.insert(at, (mask, self.builder.block()));
            return;
        }
        let (builder, bits) = (&self.builder, |index| {
            self.condition_bits(at.operand(index))
        });
        let mask = match at.opcode() {
            Some(opcode @ (Opcode::And | Opcode::Or | Opcode::Xor)) => {
                builder.binary(opcode, bits(0), bits(1))
            }
            Some(Opcode::Select) => builder.or(
                builder.and(bits(0), bits(1)),
                builder.and(builder.not(bits(0)), bits(2)),
            ),
            Some(Opcode::Freeze) => bits(0),
            _ => self.bits(self.vector(at)),
        };
        self.conditions.insert(at, (mask, builder.block()));
    }

    /// The mask of a comparison of consecutive 64-bit numbers with a bound. Their vectors are
    /// long, and the mask follows from the first lane alone.
    fn compare_consecutive(&self, at: Value) -> Option<Value> {
        use IntPredicate::*;
        if !at.is(Opcode::ICmp) || at.operand(0).ty() != Type::i64() {
            return None;
        }
        let runs = self.shape(at.operand(0)).runs()?;
        if runs.length != WHOLE_GANG || runs.stride != 1 || !self.shape(at.operand(1)).is_uniform()
        {
            return None;
        }
        let builder = &self.builder;
        let [first, bound] = [0, 1].map(|index| builder.freeze(self.scalar(at.operand(index))));
        // `x <= bound` is `x < bound + 1`, and the lanes' truth flips there and where they wrap.
        let (past, wrap) = match at.int_predicate() {
            Ult | Uge => (0, 0),
            Ule | Ugt => (1, 0),
            Slt | Sge => (0, 1 << 63),
            Sle | Sgt => (1, 1 << 63),
            Eq | Ne => return None,
        };
        let flips = |place: Value| {
            let earlier = builder.sub(builder.sub(place, first), Value::i64(1));
            let earlier =
                builder.intrinsic("llvm.umin", &[Type::i64()], &[earlier, Value::i64(63)]);
            builder.shl(Value::i64(!1), earlier)
        };
        let at_first = builder.sext(builder.icmp(at.int_predicate(), first, bound), Type::i64());
        let changes = builder.xor(
            flips(builder.add(bound, Value::i64(past))),
            flips(Value::i64(wrap)),
        );
        Some(builder.resize(builder.xor(at_first, changes), self.mask_type(), false))
    }

    pub(super) fn condition_bits(&self, condition: Value) -> Value {
        let Some(runs) = self.shape(condition).runs().filter(|runs| runs.stride == 0) else {
            let known = self.conditions.get(&condition).map(|(bits, _)| *bits);
            return known.unwrap_or_else(|| self.bits(self.vector(condition)));
        };
        let (length, none) = (runs.lanes(self.lanes()), Value::zero(self.mask_type()));
        (0..)
            .zip(self.bases(condition, length))
            .fold(none, |bits, (run, holds)| {
                let lanes = Value::int(
                    self.mask_type(),
                    u64::MAX >> (64 - length) << (run * length),
                );
                let holds = if holds.as_u64().is_some() {
                    holds
                } else {
                    self.builder.freeze(holds)
                };
                self.builder
                    .or(bits, self.builder.select(holds, lanes, none))
            })
    }

    /// The flags of a condition from another block, which crosses over best as an integer.
    pub(super) fn distant_flags(&self, condition: Value) -> Option<Value> {
        let (bits, block) = self.conditions.get(&condition)?;
        (*block != self.builder.block()).then(|| self.flags(*bits))
    }
}
