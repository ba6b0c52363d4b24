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

use crate::{MAGIC, encode, literal, op, to_bytes};

pub const BOX_KERNEL: &str = "move_box";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxSource {
    Memory,
    Pattern,
}

const ADDRESSES: u32 = 4;
const KERNEL: u32 = 6;
const INT64: u32 = 11;
const INT16: u32 = 22;
const INT8: u32 = 39;
const PHYSICAL_64: u32 = 2;
const OPENCL: u32 = 2;
const INPUT_STORAGE: u32 = 1;
const GLOBAL_STORAGE: u32 = 5;
const BUILT_IN: u32 = 11;
const GLOBAL_INVOCATION_ID: u32 = 28;

/// The ids that are used before they are defined.
const FUNCTION: u32 = 1;
const POSITION: u32 = 2;
const INSIDE: u32 = 3;
const END: u32 = 4;

struct Writer {
    words: Vec<u32>,
    last_id: u32,
}

struct Types {
    void: u32,
    truth: u32,
    size: u32,
    sizes: u32,
    element: u32,
    pointer: u32,
}

impl Writer {
    fn line(&mut self, opcode: u16, operands: &[u32]) {
        self.words.extend(encode(opcode, operands));
    }

    /// A type or a label.
    fn define(&mut self, opcode: u16, operands: &[u32]) -> u32 {
        self.last_id += 1;
        self.line(opcode, &[&[self.last_id], operands].concat());
        self.last_id
    }

    fn value(&mut self, opcode: u16, kind: u32, operands: &[u32]) -> u32 {
        self.last_id += 1;
        self.line(opcode, &[&[kind, self.last_id], operands].concat());
        self.last_id
    }

    fn preamble(&mut self, bits: u32) {
        let narrow = [(8, INT8), (16, INT16)].into_iter();
        let narrow = narrow.filter_map(|(width, capability)| (width == bits).then_some(capability));
        for capability in [ADDRESSES, KERNEL, INT64].into_iter().chain(narrow) {
            self.line(op::CAPABILITY, &[capability]);
        }
        self.line(op::MEMORY_MODEL, &[PHYSICAL_64, OPENCL]);
        let entry = [&[KERNEL, FUNCTION], &literal(BOX_KERNEL)[..], &[POSITION]];
        self.line(op::ENTRY_POINT, &entry.concat());
        self.line(op::DECORATE, &[POSITION, BUILT_IN, GLOBAL_INVOCATION_ID]);
    }

    fn types(&mut self, bits: u32) -> Types {
        let size = self.define(op::TYPE_INT, &[64, 0]);
        let element = match bits {
            64 => size,
            _ => self.define(op::TYPE_INT, &[bits, 0]),
        };
        let sizes = self.define(op::TYPE_VECTOR, &[size, 3]);
        let input = self.define(op::TYPE_POINTER, &[INPUT_STORAGE, sizes]);
        self.line(op::VARIABLE, &[input, POSITION, INPUT_STORAGE]);
        Types {
            void: self.define(op::TYPE_VOID, &[]),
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
        self.line(op::BRANCH_CONDITIONAL, &[is_inside, INSIDE, END]);

        self.line(op::LABEL, &[INSIDE]);
        let element = match source {
            BoxSource::Pattern => from[0],
            BoxSource::Memory => {
                let address = self.address(types, from, position);
                self.value(op::LOAD, types.element, &[address])
            }
        };
        let address = self.address(types, to, position);
        self.line(op::STORE, &[address, element]);
        self.line(op::BRANCH, &[END]);

        self.line(op::LABEL, &[END]);
        self.line(op::RETURN, &[]);
        self.line(op::FUNCTION_END, &[]);
    }
}

/// A SPIR-V 1.0 module for elements of 1, 2, 4 or 8 bytes. Its sizes and pitches count elements.
pub fn box_kernel(source: BoxSource, element_bytes: usize) -> Vec<u8> {
    let bits = element_bytes as u32 * 8;
    let mut writer = Writer {
        words: Vec::new(),
        last_id: END,
    };
    writer.preamble(bits);
    let types = writer.types(bits);
    writer.function(&types, source);
    let header = [MAGIC, 1 << 16, 0, writer.last_id + 1, 0];
    to_bytes(header.into_iter().chain(writer.words))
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
