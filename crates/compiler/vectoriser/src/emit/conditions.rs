//! Conditions as masks. Without mask registers, a vector of flags is costly to keep and to
//! combine, so every varying condition also exists as an integer; LLVM drops the unused form.

use super::Emitter;
use hipparcos_llvm::{Opcode, Type, Value};

impl Emitter<'_> {
    /// Called once `at` has been emitted.
    pub(super) fn note_condition(&mut self, at: Value) {
        if at.ty() != Type::i1() || !self.shape(at).is_varying() || !self.values.contains_key(&at) {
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
