//! Undoes a fold of LLVM's that hides which lanes share a number.
//!
//! ```text
//! threadIdx.x / 32 * 16        // the same in a whole warp, at each step
//! (threadIdx.x >> 1) & ~15     // as LLVM writes it: the shift differs from lane to lane
//! ```

use hipparcos_llvm::{Builder, Opcode, Value};

pub fn shift_down_first(kernel: Value) {
    for masked in kernel.instructions() {
        if let Some((number, shift, mask)) = field_of(masked) {
            let (builder, ty) = (Builder::before(masked), masked.ty());
            let zeros = u64::from(mask.trailing_zeros());
            let lowered = builder.lshr(number, Value::int(ty, shift + zeros));
            let field = builder.and(lowered, Value::int(ty, mask >> zeros));
            masked.replace(builder.shl(field, Value::int(ty, zeros)));
        }
    }
}

/// The parts of `number >> shift & mask`, where the mask has low zeros.
fn field_of(masked: Value) -> Option<(Value, u64, u64)> {
    let shifted = masked.is(Opcode::And).then(|| masked.operand(0))?;
    let bits = masked.ty().int_bits().filter(|bits| *bits <= 64)?;
    let shift = shifted
        .is(Opcode::LShr)
        .then(|| shifted.operand(1))?
        .as_u64()?;
    let mask = masked.operand(1).as_u64().filter(|mask| mask % 2 == 0)?;
    let fits = shift.checked_add(mask.trailing_zeros().into())? < bits.into();
    fits.then(|| (shifted.operand(0), shift, mask))
}
