//! Turns `memcpy`, `memmove` and `memset` into loads and stores.

use crate::emit::{Emit, Term, alignment_at};
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{Attribute, Module, Position, Type, Value};

/// The most words that are moved without a loop.
const UNROLLED_WORDS: u64 = 32;

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    for function in module.functions() {
        let name = function.intrinsic_name().unwrap_or_default();
        let expand = match name.trim_end_matches(".inline") {
            "llvm.memcpy" | "llvm.memset" => forwards,
            "llvm.memmove" => overlapping,
            _ => continue,
        };
        for call in function.calls() {
            expand(&Transfer::new(&Emit::before(call), call));
            call.erase();
        }
    }
    Ok(())
}

struct Transfer<'a> {
    to: Term<'a>,
    /// A pointer, or the byte to fill with.
    from: Term<'a>,
    bytes: Term<'a>,
    alignment: u32,
    volatile: bool,
}

impl<'a> Transfer<'a> {
    fn new(emit: &'a Emit, call: Value) -> Self {
        let pointers = (0..2).filter(|index| call.operand(*index).ty().is_pointer());
        let alignments = pointers.map(|index| {
            let given = call.attribute(Position::Parameter(index), "align");
            given.and_then(Attribute::as_number).unwrap_or(1)
        });
        Self {
            to: emit.term(call.operand(0)),
            from: emit.term(call.operand(1)),
            bytes: emit.term(call.operand(2)).unsigned(Type::i64()),
            alignment: alignments.min().unwrap_or(1).min(16) as u32,
            volatile: !call.operand(3).is_zero(),
        }
    }

    /// The size of the widest word that divides the length. Four bytes suit every device.
    fn word(&self) -> u64 {
        let length = self.bytes.value.as_u64().unwrap_or(1);
        alignment_at(self.alignment, length).min(4).into()
    }

    fn read(&self, offset: Term<'a>) -> Value {
        let ty = Type::int(8 * self.word() as u32);
        if !self.from.ty().is_pointer() {
            return (self.from.unsigned(ty) * 0x0101_0101).value;
        }
        self.describe(self.from.at(offset).load(ty).value, offset)
    }

    fn write(&self, offset: Term<'a>, word: Value) {
        self.describe(offset.emit.store(word, self.to.at(offset).value), offset);
    }

    fn describe(&self, access: Value, offset: Term) -> Value {
        let multiple = offset.value.as_u64().unwrap_or(self.word());
        access.set_alignment(alignment_at(self.alignment, multiple));
        access.set_volatile(self.volatile);
        access
    }

    /// Moves a short, known length with all reads first, which is right for an overlap too.
    fn unrolled(&self) -> bool {
        let word = self.word();
        let short = |bytes: &u64| *bytes <= UNROLLED_WORDS * word;
        let Some(bytes) = self.bytes.value.as_u64().filter(short) else {
            return false;
        };
        let offsets = (0..bytes / word).map(|index| self.bytes.like(index * word));
        let words: Vec<_> = offsets.map(|offset| (offset, self.read(offset))).collect();
        for (offset, word) in words {
            self.write(offset, word);
        }
        true
    }

    fn words(&self) -> Term<'a> {
        self.bytes >> u64::from(self.word().trailing_zeros())
    }

    fn move_word(&self, index: Term<'a>) {
        let offset = index * self.word();
        self.write(offset, self.read(offset));
    }
}

fn forwards(transfer: &Transfer) {
    if !transfer.unrolled() {
        let emit = transfer.to.emit;
        emit.count(transfer.words(), |index| transfer.move_word(index));
    }
}

fn overlapping(transfer: &Transfer) {
    if transfer.unrolled() {
        return;
    }
    let (emit, words) = (transfer.to.emit, transfer.words());
    let flat = |pointer: Term| emit.term(emit.to_space(pointer.value, 0)).address();
    let backwards = flat(transfer.to).above(flat(transfer.from));
    emit.count(words, |index| {
        transfer.move_word(index.unless(backwards, words - 1 - index))
    });
}
