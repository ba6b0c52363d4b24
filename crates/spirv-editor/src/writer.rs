//! Writes the runtime's own small kernels, as SPIR-V 1.0.

use crate::{MAGIC, encode, literal, op, to_bytes};

const ADDRESSES: u32 = 4;
const KERNEL: u32 = 6;
const INT64: u32 = 11;
const PHYSICAL_64: u32 = 2;
const OPENCL: u32 = 2;
const INPUT_STORAGE: u32 = 1;
pub const GLOBAL_STORAGE: u32 = 5;
const BUILT_IN: u32 = 11;
const GLOBAL_INVOCATION_ID: u32 = 28;

/// The ids that are used before they are defined: the kernel, and the variable of its global index.
pub const FUNCTION: u32 = 1;
pub const POSITION: u32 = 2;

pub struct Writer {
    words: Vec<u32>,
    last_id: u32,
}

impl Writer {
    /// With these capabilities beside those of every kernel.
    pub fn new(capabilities: &[u32]) -> Self {
        let all = [ADDRESSES, KERNEL, INT64].iter().chain(capabilities);
        Self {
            words: all.flat_map(|it| encode(op::CAPABILITY, &[*it])).collect(),
            last_id: POSITION,
        }
    }

    pub fn id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    pub fn line(&mut self, opcode: u16, operands: &[u32]) {
        self.words.extend(encode(opcode, operands));
    }

    /// A type or a label.
    pub fn define(&mut self, opcode: u16, operands: &[u32]) -> u32 {
        let id = self.id();
        self.line(opcode, &[&[id], operands].concat());
        id
    }

    pub fn value(&mut self, opcode: u16, kind: u32, operands: &[u32]) -> u32 {
        let id = self.id();
        self.line(opcode, &[&[kind, id], operands].concat());
        id
    }

    /// Gives the types of nothing, of a size, and of three sizes.
    pub fn start_kernel(&mut self, name: &str) -> [u32; 3] {
        self.line(op::MEMORY_MODEL, &[PHYSICAL_64, OPENCL]);
        let entry = [&[KERNEL, FUNCTION], &literal(name)[..], &[POSITION]];
        self.line(op::ENTRY_POINT, &entry.concat());
        self.line(op::DECORATE, &[POSITION, BUILT_IN, GLOBAL_INVOCATION_ID]);
        let size = self.define(op::TYPE_INT, &[64, 0]);
        let sizes = self.define(op::TYPE_VECTOR, &[size, 3]);
        let input = self.define(op::TYPE_POINTER, &[INPUT_STORAGE, sizes]);
        self.line(op::VARIABLE, &[input, POSITION, INPUT_STORAGE]);
        [self.define(op::TYPE_VOID, &[]), size, sizes]
    }

    /// Ends the kernel's last block.
    pub fn finish(mut self) -> Vec<u8> {
        self.line(op::RETURN, &[]);
        self.line(op::FUNCTION_END, &[]);
        let header = [MAGIC, 1 << 16, 0, self.last_id + 1, 0];
        to_bytes(header.into_iter().chain(self.words))
    }
}
