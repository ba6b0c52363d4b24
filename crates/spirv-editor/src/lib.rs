//! Tools that read and edit a finished SPIR-V module word by word, without LLVM.

#![forbid(unsafe_code)]

mod atomic_operands;
mod barrier;
mod box_kernel;
mod coherent;
mod constant;
mod dot;
mod fused;
#[cfg(test)]
mod fuzz;
mod interface;
mod scopes;
mod stack;
mod strip;
mod synchronisation;
mod tile;
mod trial_kernel;
mod undefined;
mod wrapping;
mod writer;

pub use atomic_operands::with_integer_operands;
pub use barrier::with_leading_barrier;
pub use box_kernel::{BOX_KERNEL, BoxSource, box_kernel};
pub use coherent::{has_volatile_vectors, with_coherent_accesses};
pub use constant::with_constant;
pub use dot::fma_by_dot;
pub use fused::with_llvm_fma;
pub use interface::{EntryPoint, entry_points, has_vector_hint};
pub use scopes::add_scopes;
pub use stack::{private_array_bytes, with_longer_arrays};
pub use strip::{strip_block_size, strip_debug};
pub use synchronisation::{Synchronisation, synchronisations};
pub use tile::{Factors, TILE_SUMS, tile_product};
pub use trial_kernel::{Approximation, TRIAL_KERNEL, trial_kernel};
pub use undefined::with_undefined_as_zero;
pub use wrapping::strip_wrap_promises;

/// The first word of a module.
pub const MAGIC: u32 = 0x0723_0203;
const HEADER_WORDS: usize = 5;
/// Holds a number above every id.
const BOUND_WORD: usize = 3;
/// The specification promises only 2²². This leaves room for the ids that the tools add.
const LARGEST_BOUND: u32 = 1 << 28;
const MOST_BYTES: usize = 1 << 30;

/// The opcodes that these tools look at.
pub mod op {
    pub const UNDEF: u16 = 1;
    pub const SOURCE_CONTINUED: u16 = 2;
    pub const SOURCE: u16 = 3;
    pub const SOURCE_EXTENSION: u16 = 4;
    pub const NAME: u16 = 5;
    pub const STRING: u16 = 7;
    pub const LINE: u16 = 8;
    pub const EXTENSION: u16 = 10;
    pub const EXT_INST_IMPORT: u16 = 11;
    pub const EXT_INST: u16 = 12;
    pub const MEMORY_MODEL: u16 = 14;
    pub const ENTRY_POINT: u16 = 15;
    pub const EXECUTION_MODE: u16 = 16;
    pub const CAPABILITY: u16 = 17;
    pub const TYPE_VOID: u16 = 19;
    pub const TYPE_BOOL: u16 = 20;
    pub const TYPE_INT: u16 = 21;
    pub const TYPE_FLOAT: u16 = 22;
    pub const TYPE_VECTOR: u16 = 23;
    pub const TYPE_ARRAY: u16 = 28;
    pub const TYPE_STRUCT: u16 = 30;
    pub const TYPE_POINTER: u16 = 32;
    pub const TYPE_FUNCTION: u16 = 33;
    pub const TYPE_FORWARD_POINTER: u16 = 39;
    pub const CONSTANT: u16 = 43;
    pub const CONSTANT_NULL: u16 = 46;
    pub const SPEC_CONSTANT: u16 = 50;
    pub const FUNCTION: u16 = 54;
    pub const FUNCTION_PARAMETER: u16 = 55;
    pub const FUNCTION_END: u16 = 56;
    pub const VARIABLE: u16 = 59;
    pub const FUNCTION_CALL: u16 = 57;
    pub const LOAD: u16 = 61;
    pub const STORE: u16 = 62;
    pub const IN_BOUNDS_ACCESS_CHAIN: u16 = 66;
    pub const IN_BOUNDS_PTR_ACCESS_CHAIN: u16 = 70;
    pub const DECORATE: u16 = 71;
    pub const MEMBER_DECORATE: u16 = 72;
    pub const GROUP_DECORATE: u16 = 74;
    pub const COMPOSITE_EXTRACT: u16 = 81;
    pub const BITCAST: u16 = 124;
    pub const I_ADD: u16 = 128;
    pub const I_MUL: u16 = 132;
    pub const LOGICAL_AND: u16 = 167;
    pub const U_LESS_THAN: u16 = 176;
    pub const PHI: u16 = 245;
    pub const LABEL: u16 = 248;
    pub const BRANCH: u16 = 249;
    pub const BRANCH_CONDITIONAL: u16 = 250;
    pub const RETURN: u16 = 253;
    pub const CONTROL_BARRIER: u16 = 224;
    pub const NO_LINE: u16 = 317;
    pub const MODULE_PROCESSED: u16 = 330;
    pub const EXECUTION_MODE_ID: u16 = 331;
    pub const EXT_INST_WITH_FORWARD_REFS: u16 = 4433;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpirvError {
    #[error("this is not a SPIR-V module")]
    NotSpirv,
    #[error("the SPIR-V module is damaged at word {0}")]
    Damaged(usize),
    #[error("the SPIR-V module has more than 1 GiB, or more than 2²⁸ ids")]
    TooLarge,
    #[error("parameter {index} of kernel {kernel} has a type or size that a launch cannot pass")]
    Parameter { kernel: String, index: usize },
}

/// A module whose instructions are known to tile it.
#[derive(Clone, Debug)]
pub struct Module {
    words: Vec<u32>,
}

/// One instruction, with its first word.
#[derive(Clone, Copy, Debug)]
pub struct Instruction<'a>(&'a [u32]);

impl<'a> Instruction<'a> {
    pub fn opcode(self) -> u16 {
        self.0[0] as u16
    }

    pub fn operands(self) -> &'a [u32] {
        &self.0[1..]
    }

    /// The literal string that starts at this operand.
    pub fn text(self, operand: usize) -> String {
        let words = self.operands().iter().skip(operand);
        let bytes = words.flat_map(|word| word.to_le_bytes());
        String::from_utf8_lossy(&bytes.take_while(|byte| *byte != 0).collect::<Vec<_>>()).into()
    }
}

fn word(bytes: &[u8]) -> u32 {
    u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])
}

fn to_bytes(words: impl IntoIterator<Item = u32>) -> Vec<u8> {
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

/// The words of one instruction.
fn encode(opcode: u16, operands: &[u32]) -> Vec<u32> {
    let first = (operands.len() as u32 + 1) << 16 | u32::from(opcode);
    [&[first], operands].concat()
}

/// The words of a literal string.
fn literal(text: &str) -> Vec<u32> {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize((bytes.len() + 1).next_multiple_of(4), 0);
    bytes.chunks_exact(4).map(word).collect()
}

impl Module {
    /// Reads a little-endian module.
    pub fn parse(bytes: &[u8]) -> Result<Self, SpirvError> {
        if !bytes.starts_with(&MAGIC.to_le_bytes()) {
            return Err(SpirvError::NotSpirv);
        }
        if bytes.len() > MOST_BYTES {
            return Err(SpirvError::TooLarge);
        }
        let words: Vec<u32> = bytes.chunks_exact(4).map(word).collect();
        let mut at = HEADER_WORDS;
        while let Some(length @ 1..) = words.get(at).map(|first| first >> 16) {
            at += length as usize;
        }
        if at * 4 != bytes.len() {
            return Err(SpirvError::Damaged(at.min(words.len())));
        }
        if words[BOUND_WORD] > LARGEST_BOUND {
            return Err(SpirvError::TooLarge);
        }
        Ok(Self { words })
    }

    /// The major and minor version.
    pub fn version(&self) -> (u8, u8) {
        let [_, minor, major, _] = self.words[1].to_le_bytes();
        (major, minor)
    }

    pub fn instructions(&self) -> impl Iterator<Item = Instruction<'_>> {
        let mut rest = &self.words[HEADER_WORDS..];
        std::iter::from_fn(move || {
            let (words, after) = rest.split_at(*rest.first()? as usize >> 16);
            rest = after;
            Some(Instruction(words))
        })
    }

    pub fn all(&self, opcode: u16) -> impl Iterator<Item = Instruction<'_>> {
        self.instructions()
            .filter(move |instruction| instruction.opcode() == opcode)
    }

    pub fn capabilities(&self) -> impl Iterator<Item = u32> {
        self.all(op::CAPABILITY)
            .filter_map(|instruction| instruction.operands().first().copied())
    }

    /// The type of 32-bit integers, and the words that declare it as `new` if the module has none.
    fn word_type(&self, new: u32) -> (u32, Vec<u32>) {
        let mut integers = self.all(op::TYPE_INT);
        match integers.find(|it| it.operands().get(1) == Some(&32)) {
            Some(known) => (known.operands()[0], Vec::new()),
            None => (new, encode(op::TYPE_INT, &[new, 32, 0])),
        }
    }

    /// The module's bytes, with only the instructions that `keep` accepts.
    fn filtered(&self, keep: impl Fn(&Instruction) -> bool) -> Vec<u8> {
        let kept = self.instructions().filter(keep).flat_map(|kept| kept.0);
        to_bytes(self.words[..HEADER_WORDS].iter().chain(kept).copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An instruction: its opcode, its operands and a closing string.
    pub(super) type Line<'a> = (u16, &'a [u32], &'a str);

    pub(super) fn assemble(instructions: &[Line]) -> Vec<u8> {
        let header = [MAGIC, 0x0001_0200, 0, 100, 0];
        let mut bytes: Vec<u8> = header.iter().flat_map(|word| word.to_le_bytes()).collect();
        for (opcode, operands, text) in instructions {
            let mut body: Vec<u8> = operands.iter().flat_map(|w| w.to_le_bytes()).collect();
            if !text.is_empty() {
                body.extend(text.bytes());
                body.resize((body.len() + 1).next_multiple_of(4), 0);
            }
            bytes.extend(opcode.to_le_bytes());
            bytes.extend((body.len() as u16 / 4 + 1).to_le_bytes());
            bytes.extend(body);
        }
        bytes
    }

    #[test]
    fn the_header_and_capabilities_are_read() {
        let bytes = assemble(&[(op::CAPABILITY, &[6], ""), (op::CAPABILITY, &[10], "")]);
        let module = Module::parse(&bytes).unwrap();
        assert_eq!(module.version(), (1, 2));
        assert_eq!(module.capabilities().collect::<Vec<_>>(), [6, 10]);
    }

    #[test]
    fn a_module_that_is_cut_or_has_an_empty_instruction_is_refused() {
        let mut bytes = assemble(&[(op::NAME, &[1], "kernel")]);
        for length in (0..bytes.len()).filter(|length| *length != HEADER_WORDS * 4) {
            assert!(Module::parse(&bytes[..length]).is_err(), "{length}");
        }
        bytes.extend([0; 4]);
        assert_eq!(Module::parse(&bytes).err(), Some(SpirvError::Damaged(9)));
    }
}
