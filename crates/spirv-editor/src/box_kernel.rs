//! The kernel that copies or fills a box, which must work where no compiler is installed.
//!
//! ```c
//! kernel void move_box(global T *to, ulong to_row, ulong to_slice, ulong width, ulong height,
//!                      global T *from, ulong from_row, ulong from_slice) {   // or: T pattern
//!   size_t x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);
//!   if (x < width && y < height)
//!     to[z * to_slice + y * to_row + x] = from[z * from_slice + y * from_row + x];
//! }
//! ```

use crate::op;
use crate::writer::{FUNCTION, GLOBAL_STORAGE, POSITION, Writer};

pub const BOX_KERNEL: &str = "move_box";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxSource {
    Memory,
    Pattern,
}

const INT16: u32 = 22;
const INT8: u32 = 39;

struct Types {
    void: u32,
    truth: u32,
    size: u32,
    sizes: u32,
    element: u32,
    pointer: u32,
}

impl Writer {
    fn types(&mut self, bits: u32) -> Types {
        let [void, size, sizes] = self.start_kernel(BOX_KERNEL);
        let element = match bits {
            64 => size,
            _ => self.define(op::TYPE_INT, &[bits, 0]),
        };
        Types {
            void,
            truth: self.define(op::TYPE_BOOL, &[]),
            pointer: self.define(op::TYPE_POINTER, &[GLOBAL_STORAGE, element]),
            size,
            sizes,
            element,
        }
    }

    /// `side` is a pointer and its two pitches.
    fn address(&mut self, types: &Types, side: &[u32], [x, y, z]: [u32; 3]) -> u32 {
        let mut index = x;
        for (pitch, count) in [(side[1], y), (side[2], z)] {
            let offset = self.value(op::I_MUL, types.size, &[pitch, count]);
            index = self.value(op::I_ADD, types.size, &[index, offset]);
        }
        self.value(
            op::IN_BOUNDS_PTR_ACCESS_CHAIN,
            types.pointer,
            &[side[0], index],
        )
    }

    fn function(&mut self, types: &Types, source: BoxSource) {
        let Types {
            size,
            pointer,
            truth,
            ..
        } = *types;
        let mut signature = vec![pointer, size, size, size, size];
        match source {
            BoxSource::Memory => signature.extend([pointer, size, size]),
            BoxSource::Pattern => signature.push(types.element),
        }
        let kind = self.define(op::TYPE_FUNCTION, &[&[types.void], &signature[..]].concat());
        self.line(op::FUNCTION, &[types.void, FUNCTION, 0, kind]);
        let parameters: Vec<u32> = (signature.iter())
            .map(|kind| self.value(op::FUNCTION_PARAMETER, *kind, &[]))
            .collect();
        let (to, limits, from) = (&parameters[..3], &parameters[3..5], &parameters[5..]);

        self.define(op::LABEL, &[]);
        let all = self.value(op::LOAD, types.sizes, &[POSITION]);
        let position = [0, 1, 2].map(|axis| self.value(op::COMPOSITE_EXTRACT, size, &[all, axis]));
        let within =
            [0, 1].map(|axis| self.value(op::U_LESS_THAN, truth, &[position[axis], limits[axis]]));
        let is_inside = self.value(op::LOGICAL_AND, truth, &within);
        let (inside, end) = (self.id(), self.id());
        self.line(op::BRANCH_CONDITIONAL, &[is_inside, inside, end]);

        self.line(op::LABEL, &[inside]);
        let element = match source {
            BoxSource::Pattern => from[0],
            BoxSource::Memory => {
                let address = self.address(types, from, position);
                self.value(op::LOAD, types.element, &[address])
            }
        };
        let address = self.address(types, to, position);
        self.line(op::STORE, &[address, element]);
        self.line(op::BRANCH, &[end]);

        self.line(op::LABEL, &[end]);
    }
}

/// A SPIR-V 1.0 module for elements of 1, 2, 4 or 8 bytes. Its sizes and pitches count elements.
pub fn box_kernel(source: BoxSource, element_bytes: usize) -> Vec<u8> {
    let bits = element_bytes as u32 * 8;
    let mut writer = Writer::new(match bits {
        8 => &[INT8],
        16 => &[INT16],
        _ => &[],
    });
    let types = writer.types(bits);
    writer.function(&types, source);
    writer.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Module, entry_points};

    #[test]
    fn the_arguments_lie_side_by_side() {
        for (source, bytes) in [(BoxSource::Memory, 64), (BoxSource::Pattern, 42)] {
            let module = Module::parse(&box_kernel(source, 2)).unwrap();
            let (table, _) = entry_points(&module)[BOX_KERNEL].clone().unwrap();
            assert_eq!(table.argument_bytes, bytes);
        }
    }
}
