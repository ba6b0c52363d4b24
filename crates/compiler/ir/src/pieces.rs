//! Makes a load or a store of a scalar in narrower pieces.

use hipparcos_llvm::{Builder, DataLayout, Opcode, Type, Value};

/// Each has `piece` bytes, and their starts lie `spacing` times that apart.
pub fn split_access(access: Value, layout: &DataLayout, piece: u64, spacing: u64) {
    let (builder, ty) = (Builder::before(access), access.accessed_type());
    let (whole, part) = (
        Type::int(layout.bits(ty) as u32),
        Type::int(8 * piece as u32),
    );
    let base = access.address().expect("a load or a store");
    let parts = (0..layout.store_size(ty) / piece).map(|index| {
        (
            builder.offset(base, Value::i64(index * piece * spacing)),
            Value::int(whole, 8 * piece * index),
        )
    });
    let alike = |new: Value| {
        new.set_volatile(access.is_volatile());
        new
    };
    if access.is(Opcode::Load) {
        let bits = parts.fold(Value::zero(whole), |sum, (address, shift)| {
            builder.or(
                sum,
                builder.shl(
                    builder.zext(alike(builder.load(part, address)), whole),
                    shift,
                ),
            )
        });
        let opcode = if ty.is_pointer() {
            Opcode::IntToPtr
        } else {
            Opcode::BitCast
        };
        return access.replace(builder.cast(opcode, bits, ty));
    }
    let opcode = if ty.is_pointer() {
        Opcode::PtrToInt
    } else {
        Opcode::BitCast
    };
    let bits = builder.cast(opcode, access.operand(0), whole);
    for (address, shift) in parts {
        alike(builder.store(builder.trunc(builder.lshr(bits, shift), part), address));
    }
    access.erase();
}
