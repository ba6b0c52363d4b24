//! Proves an upper bound on a number that follows from the thread's index alone.
//!
//! ```text
//! int row = threadIdx.x / 8;      // at most 31, in a block of 256
//! int place = row * 9 + (n & 7);  // at most 286
//! ```

use hipparcos_ir::Primitive;
use hipparcos_llvm::{Opcode, Value};

/// A bound on a value that follows from the thread's index alone, given the largest on each axis.
pub fn bound(value: Value, largest: &impl Fn(usize) -> u32, depth: u32) -> Option<u64> {
    let of = |index| bound(value.operand(index), largest, depth.checked_sub(1)?);
    let limit = match value.opcode() {
        None => value.as_u64(),
        Some(Opcode::Call) if Primitive::called_by(value) == Some(Primitive::ThreadIndex) => {
            Some(largest(Primitive::axis(value)).into())
        }
        Some(Opcode::Add | Opcode::Or | Opcode::Xor) => of(0)?.checked_add(of(1)?),
        Some(Opcode::Mul) => of(0)?.checked_mul(of(1)?),
        Some(Opcode::Shl) => {
            of(0)?.checked_mul(1_u64.checked_shl(value.operand(1).as_u64()? as u32)?)
        }
        Some(Opcode::And) => value.operand(1).as_u64(),
        Some(Opcode::URem) => value.operand(1).as_u64()?.checked_sub(1),
        Some(Opcode::LShr) => of(0)?.checked_shr(value.operand(1).as_u64().unwrap_or(0) as u32),
        Some(Opcode::UDiv) => of(0)?.checked_div(value.operand(1).as_u64().unwrap_or(1)),
        Some(Opcode::ZExt | Opcode::SExt | Opcode::Trunc) => of(0),
        _ => None,
    };
    // Past this it could look negative.
    limit.filter(|limit| *limit < 1 << (value.ty().int_bits().unwrap_or(1).min(32) - 1))
}
