//! Writes an `fma` as a dot product, which NVIDIA's Vulkan driver makes its only fused instruction
//! that keeps subnormal numbers.

use rspirv::dr::{Builder, Error};
use rspirv::spirv::Word;

/// The result must be decorated as one that is not to be contracted. `number` is the operands' type.
pub fn fma_by_dot(out: &mut Builder, number: Word, [x, y, z]: [Word; 3]) -> Result<Word, Error> {
    let pair = out.type_vector(number, 2);
    let one = out.constant_bit32(number, 1_f32.to_bits());
    let left = out.composite_construct(pair, None, [z, x])?;
    let right = out.composite_construct(pair, None, [one, y])?;
    out.dot(number, None, left, right)
}
