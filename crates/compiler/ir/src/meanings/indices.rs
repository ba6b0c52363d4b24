//! Adds the small constant of a signed index to the address, as nvcc does.
//!
//! ```text
//! a[3 * i + 1]    // means (a + 3 * i)[1]
//! ```
//!
//! The two differ only where the sum overflows, some two billion elements from `a`. The second form
//! shows that `a[3 * i]` and `a[3 * i + 1]` are neighbours, before anything is known of `i`. Other
//! uses of the sum still wrap.

use hipparcos_llvm::{Builder, Opcode, Value};

const LARGEST_OFFSET: u64 = 1 << 16;

/// Runs while clang's flags still tell which sums are signed.
pub fn widen_offsets(address: Value) {
    if !address.is(Opcode::GetElementPtr) {
        return;
    }
    for (position, index) in address.operands().into_iter().enumerate() {
        if index.is(Opcode::SExt)
            && let Some((rest, offset)) = without_offset(index.operand(0))
        {
            let builder = Builder::before(address);
            let wide = builder.sext(rest, index.ty());
            address.set_operand(
                position,
                builder.add(wide, Value::signed(index.ty(), offset)),
            );
        }
    }
}

fn without_offset(sum: Value) -> Option<(Value, i64)> {
    let small =
        |side| (sum.operand(side).as_i64()).filter(|it| it.unsigned_abs() <= LARGEST_OFFSET);
    match sum.opcode().filter(|_| sum.no_signed_wrap())? {
        Opcode::Add => (0..2).find_map(|side| Some((sum.operand(1 - side), small(side)?))),
        Opcode::Sub => Some((sum.operand(0), -small(1)?)),
        _ => None,
    }
}
