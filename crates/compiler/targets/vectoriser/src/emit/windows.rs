//! Accesses to shared memory whose lanes are irregular but close together, as in the butterflies of
//! a sort or a transform. A test at run time finds that each register's lanes lie in one *window*
//! of two registers' length. The window then moves whole, which is far faster than a gather.

use super::Emitter;
use crate::analysis::groups::Group;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{IntPredicate, Opcode, Type, Value};
use hipparcos_simt::memory::Places;
use std::collections::HashSet;

const WORD_BYTES: i64 = 4;

pub struct Windows {
    /// One for each register of lanes.
    starts: Vec<Value>,
    /// Each lane's word within its window.
    places: Value,
    /// Whether every active lane is inside, and for a store, whether the places rise.
    pub holds: Value,
}

impl Emitter<'_> {
    fn register_lanes(&self) -> u32 {
        self.input.processor.vector_bytes / WORD_BYTES as u32
    }

    fn registers_of(&self, vector: Value) -> Vec<Value> {
        let (length, lanes) = (vector.ty().vector_length(), self.register_lanes());
        let firsts = (0..length.expect("a vector")).step_by(lanes as usize);
        let register = |first| self.builder.permute(vector, first..first + lanes);
        firsts.map(register).collect()
    }

    /// Whether [`Self::look_up`] can be used.
    pub(super) fn permutes_words(&self) -> bool {
        self.input.processor.gathers && self.lanes() >= self.register_lanes()
    }

    /// Each lane's word of `table`. Both fill whole registers, and no place is past the table.
    pub(super) fn look_up(&self, table: Value, places: Value) -> Value {
        let (builder, table) = (&self.builder, self.registers_of(table));
        let in_pairs = self.input.processor.mask_registers;
        let span = self.register_lanes() << u32::from(in_pairs);
        let in_register = |places: Value| {
            let from = |part: &[Value]| match (in_pairs, part[0], part[part.len() - 1]) {
                (true, low, high) => {
                    let name = "llvm.x86.avx512.vpermi2var.d.512";
                    builder.call_named(name, places.ty(), &[low, places, high])
                }
                (false, only, _) => {
                    builder.call_named("llvm.x86.avx2.permd", places.ty(), &[only, places])
                }
            };
            let parts = (0..).zip(table.chunks(1 + usize::from(in_pairs)).map(from));
            let later = |(_, below), (number, part): (u32, Value)| {
                let first = Value::int(places.ty(), (number * span).into());
                let is_reached = builder.icmp(IntPredicate::Sge, places, first);
                (number, builder.select(is_reached, part, below))
            };
            parts.reduce(later).expect("a register").1
        };
        builder.join(
            self.registers_of(places)
                .into_iter()
                .map(in_register)
                .collect(),
        )
    }

    /// `None` where windows are not worth a test.
    pub(super) fn windows(&self, group: &Group, region: Places, stores: bool) -> Option<Windows> {
        let ([term], [(access, _)]) = (&self.varying_terms(&group.address)[..], &group.members[..])
        else {
            return None;
        };
        let is_word = self.input.layout.store_size(access.accessed_type()) == WORD_BYTES as u64;
        let suits = is_word
            && term.scale == WORD_BYTES
            && term.value.ty().int_bits() >= Some(32)
            && region.is_only(Places::SHARED)
            && self.shape(group.address.root).is_uniform()
            && self.permutes_words()
            && (!stores || self.input.processor.mask_registers)
            && !self.is_thrifty
            && self.shape(term.value).is_varying()
            && self.follows_from_indices(term.value);
        suits.then(|| self.place_windows(self.uniform_part(&group.address), term.value, stores))
    }

    /// An index that comes from data would seldom pass the test.
    fn follows_from_indices(&self, index: Value) -> bool {
        let (mut pending, mut seen) = (vec![index], HashSet::new());
        while let Some(value) = pending.pop() {
            if !self.shape(value).is_varying() || !seen.insert(value) {
                continue;
            }
            let is_call = value.is(Opcode::Call) && value.called_intrinsic().is_none();
            let is_index = Primitive::called_by(value) == Some(Primitive::ThreadIndex);
            if value.address().is_some() || is_call && !is_index {
                return false;
            }
            pending.extend(value.operands());
        }
        true
    }

    fn place_windows(&self, base: Value, index: Value, stores: bool) -> Windows {
        let (builder, lanes) = (&self.builder, self.register_lanes());
        let words = self.wide_type(Type::i32());
        let indices = builder.freeze(builder.resize(self.vector(index), words, true));
        let lowest = builder.and(indices, Value::int(words, u64::from(!(lanes - 1))));
        let firsts = builder.permute(lowest, (0..self.lanes()).map(|lane| lane / lanes * lanes));
        let places = builder.sub(indices, firsts);
        let outside = builder.icmp(
            IntPredicate::Uge,
            places,
            Value::int(words, (2 * lanes).into()),
        );
        let mut astray = builder.and(self.bits(outside), self.mask.bits);
        if stores {
            let before = (0..self.lanes()).map(|lane| (lane % lanes != 0).then(|| lane - 1));
            let before = before.map(|lane| lane.or(Some(self.lanes())));
            let earlier = builder.shuffle(places, Value::ones(words), before);
            let falls = builder.icmp(IntPredicate::Sle, places, earlier);
            astray = builder.or(astray, self.bits(falls));
        }
        let start = |register: u32| {
            let first = builder.extract_element(lowest, Value::i32(register * lanes));
            let pointer = self.in_scratch(base, builder.mul(first, Value::i32(WORD_BYTES as u32)));
            self.readable(pointer, register, lanes)
        };
        Windows {
            starts: (0..self.lanes() / lanes).map(start).collect(),
            places,
            holds: builder.is_zero(astray),
        }
    }

    /// All of scratch memory is within 32 bits of its start, so an index that wraps changes nothing.
    fn in_scratch(&self, base: Value, bytes: Value) -> Value {
        let (builder, scratch) = (&self.builder, self.gang.scratch);
        let [from, origin] = [base, scratch].map(|it| builder.ptr_to_int(it, Type::i32()));
        let offset = builder.add(builder.sub(from, origin), bytes);
        builder.offset(scratch, builder.resize(offset, Type::i64(), true))
    }

    /// Gives words.
    pub(super) fn load_windows(&self, windows: &Windows) -> Value {
        let window = Type::i32().vector(2 * self.register_lanes());
        let load = |(start, places): (&Value, Value)| {
            self.look_up(self.builder.load_aligned(window, *start, 1), places)
        };
        let registers = windows.starts.iter().zip(self.registers_of(windows.places));
        self.builder.join(registers.map(load).collect())
    }

    /// The active lanes' words are packed together, and then spread over the cells that they fill.
    pub(super) fn store_windows(&self, windows: &Windows, words: Value) {
        let (builder, lanes) = (&self.builder, self.register_lanes());
        let [words, places, flags] =
            [words, windows.places, self.flags(self.mask.bits)].map(|it| self.registers_of(it));
        for (register, start) in windows.starts.iter().enumerate() {
            let (words, places, flags) = (words[register], places[register], flags[register]);
            let (ty, none) = (words.ty(), Value::zero(words.ty()));
            let cells = builder.select(flags, builder.shl(Value::int(ty, 1), places), none);
            let cells = builder.intrinsic("llvm.vector.reduce.or", &[ty], &[cells]);
            for half in 0..2 {
                let is_upper =
                    builder.icmp(IntPredicate::Uge, places, Value::int(ty, lanes.into()));
                let is_here = if half == 1 {
                    is_upper
                } else {
                    builder.not(is_upper)
                };
                let chosen = [words, none, builder.and(flags, is_here)];
                let packed = builder.intrinsic("llvm.x86.avx512.mask.compress", &[ty], &chosen);
                let filled = builder.lshr(cells, Value::i32(half * lanes));
                let filled = builder.bitcast(builder.trunc(filled, Type::int(lanes)), flags.ty());
                // A load that follows a masked store would wait for it, so the rest is rewritten.
                let pointer = self.advance(*start, i64::from(half * lanes) * WORD_BYTES);
                let spread = [packed, builder.load_aligned(ty, pointer, 1), filled];
                let spread = builder.intrinsic("llvm.x86.avx512.mask.expand", &[ty], &spread);
                builder.store_aligned(spread, pointer, 1);
            }
        }
    }
}
