//! Turns a `memcpy`, `memmove` or `memset` of a known length into loads and stores.

use hipparcos_llvm::{Block, Builder, IntPredicate, Position, Type, Value};

pub struct Transfer {
    call: Value,
    piece_bytes: u32,
    pub pieces: u64,
    /// Of both sides.
    pub alignment: u64,
    pub may_overlap: bool,
}

impl Transfer {
    pub fn of(call: Value) -> Option<Self> {
        let name = call.called_intrinsic()?;
        let name = name.trim_end_matches(".inline");
        if !matches!(name, "llvm.memcpy" | "llvm.memmove" | "llvm.memset") {
            return None;
        }
        let bytes = call.operand(2).as_u64()?;
        let stated = |index: usize| {
            let stated = call.attribute(Position::Parameter(index), "align");
            let stated = stated
                .and_then(|attribute| attribute.as_number())
                .unwrap_or(1);
            if call.operand(index).ty().is_pointer() {
                stated
            } else {
                u64::MAX
            }
        };
        let alignment = stated(0).min(stated(1));
        // Structures aligned to 16 mostly hold four floats, and those aligned to 8, doubles.
        let widest = match alignment {
            16.. if call.operand(1).ty().is_pointer() => 4,
            other => other.min(8),
        };
        let piece_bytes = 1 << (bytes | widest).trailing_zeros();
        Some(Self {
            call,
            piece_bytes,
            pieces: bytes / u64::from(piece_bytes),
            alignment,
            may_overlap: name == "llvm.memmove",
        })
    }

    fn read(&self, builder: &Builder, offset: Value, alignment: u32) -> Value {
        let (source, ty) = (self.call.operand(1), Type::int(8 * self.piece_bytes));
        match source.ty().is_pointer() {
            true => builder.load_aligned(ty, builder.offset(source, offset), alignment),
            false => builder.mul(builder.zext(source, ty), Value::int(ty, u64::MAX / 255)),
        }
    }

    fn write(&self, builder: &Builder, offset: Value, piece: Value, alignment: u32) {
        builder.store_aligned(
            piece,
            builder.offset(self.call.operand(0), offset),
            alignment,
        );
    }

    /// The pieces tell that their start is a multiple of `alignment`, so that they can be joined.
    pub fn unroll(self, alignment: u64) {
        let builder = Builder::before(self.call);
        let alignment = alignment.max(self.piece_bytes.into());
        let offsets = (0..self.pieces).map(|piece| piece * u64::from(self.piece_bytes));
        let places =
            offsets.map(|bytes| (Value::i64(bytes), 1 << (bytes | alignment).trailing_zeros()));
        let pieces: Vec<_> = places
            .map(|(offset, known)| (offset, self.read(&builder, offset, known), known))
            .collect();
        for (offset, piece, known) in pieces {
            self.write(&builder, offset, piece, known);
        }
        self.call.erase();
    }

    pub fn repeat(self) {
        let before = self.call.block();
        let after = Block::split_before(self.call, "transferred");
        let body = before.function().add_block("transfer");
        before.redirect(after, body);
        let builder = Builder::at_end(body);
        let offset = builder.phi(Type::i64(), &[(Value::i64(0), before)]);
        self.write(
            &builder,
            offset,
            self.read(&builder, offset, self.piece_bytes),
            self.piece_bytes,
        );
        let next = builder.add(offset, Value::i64(self.piece_bytes.into()));
        offset.add_incoming(next, body);
        let end = Value::i64(self.pieces * u64::from(self.piece_bytes));
        builder.cond_br(builder.icmp(IntPredicate::Ult, next, end), body, after);
        self.call.erase();
    }
}
