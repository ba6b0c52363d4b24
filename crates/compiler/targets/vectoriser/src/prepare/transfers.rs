//! Short `memcpy`, `memmove` and `memset` calls become loads and stores, which widen well.

use hipparcos_llvm::{Block, Builder, IntPredicate, Position, Type, Value};
use hipparcos_simt::memory::{Access, Places};

const MOST_PIECES: u64 = 32;

pub fn expand(kernel: Value) {
    for call in kernel.instructions() {
        let Some(name) = call.called_intrinsic() else {
            continue;
        };
        let name = name.trim_end_matches(".inline");
        if !matches!(name, "llvm.memcpy" | "llvm.memmove" | "llvm.memset") {
            continue;
        }
        let Some(bytes) = call.operand(2).as_u64() else {
            continue;
        };
        let transfer = Transfer::of(call, bytes);
        if transfer.pieces <= MOST_PIECES {
            transfer.unroll();
        } else if name != "llvm.memmove" && touches_private(call) {
            transfer.repeat();
        }
    }
}

fn touches_private(call: Value) -> bool {
    (Access::all_of(call).iter()).any(|access| Places::of(access.pointer).may_be(Places::PRIVATE))
}

struct Transfer {
    call: Value,
    piece_bytes: u32,
    pieces: u64,
}

impl Transfer {
    fn of(call: Value, bytes: u64) -> Self {
        let alignment = |index: usize| {
            let stated = call.attribute(Position::Parameter(index), "align");
            let stated = stated
                .and_then(|attribute| attribute.as_number())
                .unwrap_or(1);
            if call.operand(index).ty().is_pointer() {
                stated
            } else {
                8
            }
        };
        // Structures aligned to 16 mostly hold four floats, and those aligned to 8, doubles.
        let widest = match alignment(0).min(alignment(1)) {
            16.. => 4,
            other => other,
        };
        let piece_bytes = 1 << (bytes | widest).trailing_zeros();
        Self {
            call,
            piece_bytes,
            pieces: bytes / u64::from(piece_bytes),
        }
    }

    fn read(&self, builder: &Builder, offset: Value) -> Value {
        let (source, ty) = (self.call.operand(1), Type::int(8 * self.piece_bytes));
        match source.ty().is_pointer() {
            true => builder.load_aligned(ty, builder.offset(source, offset), self.piece_bytes),
            false => builder.mul(builder.zext(source, ty), Value::int(ty, u64::MAX / 255)),
        }
    }

    fn write(&self, builder: &Builder, offset: Value, piece: Value) {
        builder.store_aligned(
            piece,
            builder.offset(self.call.operand(0), offset),
            self.piece_bytes,
        );
    }

    fn unroll(self) {
        let builder = Builder::before(self.call);
        let offsets = (0..self.pieces).map(|piece| Value::i64(piece * u64::from(self.piece_bytes)));
        let pieces: Vec<_> = offsets
            .map(|offset| (offset, self.read(&builder, offset)))
            .collect();
        for (offset, piece) in pieces {
            self.write(&builder, offset, piece);
        }
        self.call.erase();
    }

    fn repeat(self) {
        let before = self.call.block();
        let after = Block::split_before(self.call, "transferred");
        let body = before.function().add_block("transfer");
        before.redirect(after, body);
        let builder = Builder::at_end(body);
        let offset = builder.phi(Type::i64(), &[(Value::i64(0), before)]);
        self.write(&builder, offset, self.read(&builder, offset));
        let next = builder.add(offset, Value::i64(self.piece_bytes.into()));
        offset.add_incoming(next, body);
        let end = Value::i64(self.pieces * u64::from(self.piece_bytes));
        builder.cond_br(builder.icmp(IntPredicate::Ult, next, end), body, after);
        self.call.erase();
    }
}
