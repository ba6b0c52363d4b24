//! Turns masks into vectors for processors whose masked instructions look at each lane's sign.
//!
//! One shift brings each lane's bit there, where LLVM would spread the bits into bytes and then
//! widen those. This runs last, so that the optimiser has seen plain casts, which it can cancel.

use hipparcos_llvm::{Builder, IntPredicate, Module, Opcode, Type, Value};

pub fn expand_masks(module: &Module) {
    for cast in module.instructions() {
        let makes_flags = cast.is(Opcode::BitCast)
            && cast.ty().scalar() == Type::i1()
            && cast.operand(0).ty().is_int();
        match cast.ty().vector_length() {
            Some(lanes @ 8..=64) if makes_flags => {
                cast.replace(flags(&Builder::before(cast), cast.operand(0), lanes));
            }
            _ => {}
        }
    }
}

fn flags(builder: &Builder, bits: Value, lanes: u32) -> Value {
    let word = |number: u64| {
        let low = builder.lshr(bits, Value::int(bits.ty(), 32 * number));
        builder.splat(builder.resize(low, Type::i32(), false), lanes.min(32))
    };
    let words = match lanes {
        ..=32 => word(0),
        _ => builder.shuffle(word(0), word(1), (0..lanes).map(Some)),
    };
    let shifts: Vec<_> = (0..lanes).map(|lane| Value::i32(31 - lane % 32)).collect();
    let signs = builder.shl(words, Value::vector(&shifts));
    builder.icmp(IntPredicate::Slt, signs, Value::zero(signs.ty()))
}
