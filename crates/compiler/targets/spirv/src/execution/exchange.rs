//! How threads that are all at one place tell each other things: through sub-group operations, or
//! through shared memory that lies after the program's own.
//!
//! That memory starts with two words for [`Exchange::any_in_block`] and two for counting. Columns
//! follow, which hold a word for each thread. All of it exists twice, and rounds use the copies in
//! turn, so one barrier a round is enough: nobody writes a copy before all have read it.

use crate::builtin::{self, ALL_MEMORY, Scope};
use crate::emit::{Emit, Term, Variable};
use crate::pipeline::State;
use crate::{hidden, indices};
use hipparcos_container::spirv_abi::SpirvForm;
use hipparcos_ir::Primitive;
use hipparcos_job::spirv::{Ability, Quirk};
use hipparcos_llvm::{Block, Type, Value};
use rspirv::spirv::Op;
use std::cell::Cell;

const FLAG_OFFSET: u64 = 0;
const COUNT_OFFSET: u64 = 8;
const HEADER_BYTES: u64 = 16;
const ALIGNMENT: u64 = 16;

pub struct Exchange {
    pub native_warps: bool,
    pub shuffles_by_distance: bool,
    /// The driver must not see which site a thread has come from.
    pub conceals_sites: bool,
    prologue: Block,
    dynamic_offset: u64,
    /// Counts the rounds, alike in all threads.
    round: Variable,
    uses_memory: Cell<bool>,
    uses_flags: Cell<bool>,
    columns: Cell<usize>,
}

/// What the lanes of a warp have told each other.
pub struct Board<'a> {
    exchange: &'a Exchange,
    emit: &'a Emit,
    words: Vec<Term<'a>>,
    flags: Vec<Term<'a>>,
}

impl Exchange {
    pub fn new(prologue: Block, state: &State) -> Self {
        let form = &state.form;
        let emit = Emit::at_end(prologue);
        Self {
            native_warps: form.native_warps,
            shuffles_by_distance: form.native_warps && state.target.has(Ability::RelativeShuffles),
            conceals_sites: state.works_around(Quirk::SplitsBarrierLoops),
            prologue,
            dynamic_offset: form.shared_bytes.into(),
            round: emit.variable(emit.number(Type::i32(), 0)),
            uses_memory: Cell::new(false),
            uses_flags: Cell::new(false),
            columns: Cell::new(0),
        }
    }

    /// Clears what must start clear, and asks the launch for the memory in use.
    pub fn finish(self, form: &mut SpirvForm) {
        if self.uses_flags.get() {
            let emit = Emit::at_end(self.prologue);
            self.memory(&emit)
                .at(FLAG_OFFSET)
                .store(emit.number(Type::i64(), 0));
            builtin::barrier(&emit, Scope::Block, builtin::SHARED_MEMORY);
        }
        if self.uses_memory.get() {
            form.shared_bytes += (ALIGNMENT + HEADER_BYTES) as u32;
            form.shared_bytes_per_thread = 8 * self.columns.get() as u32;
        }
    }

    fn memory<'a>(&self, emit: &'a Emit) -> Term<'a> {
        self.uses_memory.set(true);
        let end = indices::dynamic_bytes(emit) + (self.dynamic_offset + ALIGNMENT - 1);
        hidden::shared(emit).at(end & !(ALIGNMENT - 1))
    }

    /// This round's copy of a word of the header.
    fn header<'a>(&self, emit: &'a Emit, offset: u64) -> Term<'a> {
        self.memory(emit)
            .at((emit.get(self.round) & 1) * 4 + offset)
    }

    /// This round's copy of this warp's 128 bytes of a column.
    fn column<'a>(&self, emit: &'a Emit, column: usize) -> Term<'a> {
        self.columns.set(self.columns.get().max(column + 1));
        let padded_threads = (indices::thread_count(emit) + 31) & !31;
        let copy = (emit.get(self.round) & 1) + 2 * column as u64;
        let first_word = copy * padded_threads + (indices::thread_number(emit) & !31);
        self.memory(emit).at(first_word * 4 + HEADER_BYTES)
    }

    fn start_round(&self, emit: &Emit) {
        emit.set(self.round, emit.get(self.round) + 1);
    }

    /// A barrier that also tells whether the condition holds in any thread.
    pub fn any_in_block<'a>(&self, condition: Term<'a>) -> Term<'a> {
        self.start_round(condition.emit);
        self.end_round_with_any(condition)
    }

    /// The flag is set to the round's number, so it never needs clearing.
    fn end_round_with_any<'a>(&self, condition: Term<'a>) -> Term<'a> {
        self.uses_flags.set(true);
        let emit = condition.emit;
        emit.when(condition, || {
            self.header(emit, FLAG_OFFSET).store(emit.get(self.round))
        });
        builtin::barrier(emit, Scope::Block, ALL_MEMORY);
        self.header(emit, FLAG_OFFSET)
            .load(Type::i32())
            .eq(emit.get(self.round))
    }

    /// A barrier that also tells in how many threads the condition holds.
    pub fn count_in_block<'a>(&self, condition: Term<'a>) -> Term<'a> {
        let emit = condition.emit;
        self.start_round(emit);
        let is_first = indices::thread_number(emit).eq(0);
        emit.when(is_first, || {
            self.header(emit, COUNT_OFFSET)
                .store(emit.number(Type::i32(), 0))
        });
        builtin::barrier(emit, Scope::Block, builtin::SHARED_MEMORY);
        emit.when(condition, || {
            let counter = self.header(emit, COUNT_OFFSET).value;
            let arguments = [counter, Scope::Block.value(), Value::i32(0), Value::i32(1)];
            builtin::instruction(emit, Op::AtomicIAdd, Type::i32(), &arguments);
        });
        builtin::barrier(emit, Scope::Block, ALL_MEMORY);
        self.header(emit, COUNT_OFFSET).load(Type::i32())
    }

    /// Orders the memory accesses of a warp's lanes.
    pub fn synchronise_warp(&self, emit: &Emit) {
        builtin::barrier(
            emit,
            if self.native_warps {
                Scope::Warp
            } else {
                Scope::Block
            },
            ALL_MEMORY,
        );
    }

    /// Each lane tells its warp some words and truths.
    pub fn publish<'a>(
        &'a self,
        emit: &'a Emit,
        words: &[Term<'a>],
        flags: &[Term<'a>],
    ) -> Board<'a> {
        let board = self.write(emit, words, flags);
        if !self.native_warps {
            builtin::barrier(emit, Scope::Block, builtin::SHARED_MEMORY);
        }
        board
    }

    /// Also tells whether `condition` holds in any of the threads that had to come here: the
    /// warp's if warps are native, else the block's.
    pub fn publish_with_any<'a>(
        &'a self,
        words: &[Term<'a>],
        flags: &[Term<'a>],
        condition: Term<'a>,
    ) -> (Board<'a>, Term<'a>) {
        let board = self.write(condition.emit, words, flags);
        match self.native_warps {
            true => (
                board,
                (builtin::ballot(condition) & existing_lanes(condition.emit)).ne(0),
            ),
            false => (board, self.end_round_with_any(condition)),
        }
    }

    /// Flags take the column after the words: a row of 32 bytes for every eight of them.
    fn write<'a>(&'a self, emit: &'a Emit, words: &[Term<'a>], flags: &[Term<'a>]) -> Board<'a> {
        if !self.native_warps {
            assert!(flags.len() <= 32, "the flags overflow their column");
            self.start_round(emit);
            for (column, word) in words.iter().enumerate() {
                self.column(emit, column).at(lane(emit) * 4).store(*word);
            }
            for (eight, row) in flags.chunks(8).zip(0..) {
                let bits = eight
                    .iter()
                    .zip(0..)
                    .map(|(flag, bit)| emit.number(Type::i32(), 1 << bit).only_if(*flag, 0));
                let byte = bits
                    .reduce(|low, high| low | high)
                    .expect("a flag")
                    .unsigned(Type::i8());
                self.column(emit, words.len())
                    .at(lane(emit) + 32 * row)
                    .store(byte);
            }
        }
        Board {
            exchange: self,
            emit,
            words: words.to_vec(),
            flags: flags.to_vec(),
        }
    }
}

impl<'a> Board<'a> {
    /// One of the words of the lane `source` modulo 32.
    pub fn word(&self, index: usize, source: Term<'a>) -> Term<'a> {
        match self.exchange.native_warps {
            true => builtin::shuffle(self.words[index], source & 31),
            false => self
                .exchange
                .column(self.emit, index)
                .at((source & 31) * 4)
                .load(Type::i32()),
        }
    }

    /// The lanes that set one of the flags, which is given as it was published.
    pub fn lanes_with(&self, flag: Term<'a>) -> Term<'a> {
        if self.exchange.native_warps {
            return builtin::ballot(flag) & existing_lanes(self.emit);
        }
        let index = self
            .flags
            .iter()
            .position(|known| known.value == flag.value);
        let index = index.expect("a published flag") as u64;
        let row = self
            .exchange
            .column(self.emit, self.words.len())
            .at(index / 8 * 32);
        // The product gathers the lowest bits of four bytes into its top four bits.
        let four_lanes = |group: u64| {
            let bits = row.at(4 * group).load(Type::i32()) >> (index % 8) & 0x0101_0101;
            (bits * 0x1020_4080) >> 28 << (4 * group)
        };
        (1..8).fold(four_lanes(0), |low, group| low | four_lanes(group)) & existing_lanes(self.emit)
    }
}

pub fn lane(emit: &Emit) -> Term<'_> {
    emit.term(Primitive::Lane.call(emit, &[]))
}

/// The last warp of a block may be short.
pub fn existing_lanes(emit: &Emit) -> Term<'_> {
    let from_here = indices::thread_count(emit) - (indices::thread_number(emit) & !31);
    ((from_here.like(1) << (from_here & 31)) - 1).only_if(from_here.below(32), u64::MAX)
}
