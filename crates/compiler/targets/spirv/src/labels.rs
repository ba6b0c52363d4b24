//! Guards against a fault of LLVM's back end when one process emits several modules.
//!
//! It remembers each block's number for ever, under the address of the block's function. A later
//! function that is allocated at the same address gets those numbers, which may be taken.

use hipparcos_spirv_editor::Module;
use hipparcos_spirv_editor::op::{EXT_INST_IMPORT, LABEL, LINE, STRING};
use std::collections::HashSet;

const TYPES: std::ops::RangeInclusive<u16> = 19..=38;

/// Whether every label has a number of its own, below the module's bound.
pub fn are_distinct(code: &[u8]) -> bool {
    let Ok(module) = Module::parse(code) else {
        return false;
    };
    let bound = u32::from_le_bytes(code[12..16].try_into().expect("a word"));
    let (mut types, mut results) = (HashSet::new(), HashSet::new());
    module.instructions().all(|instruction| {
        let result = match (instruction.opcode(), instruction.operands()) {
            (LABEL | STRING | EXT_INST_IMPORT, [result, ..]) => *result,
            (opcode, [result, ..]) if TYPES.contains(&opcode) => {
                types.insert(*result);
                *result
            }
            // After the types, only an instruction that has a result starts with one.
            (opcode, [ty, result, ..]) if opcode != LINE && types.contains(ty) => *result,
            _ => return true,
        };
        result < bound && results.insert(result)
    })
}

/// Takes freed memory of the sizes that a function may have, so that the next lies elsewhere.
pub fn occupy_freed_memory() -> Vec<Vec<u8>> {
    let sizes = (256..4096).step_by(16).flat_map(|bytes| [bytes; 8]);
    std::hint::black_box(sizes.map(Vec::with_capacity).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An integer type, a constant numbered 2, and these labels.
    fn module(labels: &[u32]) -> Vec<u8> {
        let start = [
            0x0723_0203,
            0x10200,
            0,
            5,
            0,
            4 << 16 | 21,
            1,
            32,
            0,
            4 << 16 | 43,
            1,
            2,
            7,
        ];
        let labels = labels
            .iter()
            .flat_map(|label| [2 << 16 | u32::from(LABEL), *label]);
        start
            .into_iter()
            .chain(labels)
            .flat_map(u32::to_le_bytes)
            .collect()
    }

    #[test]
    fn a_label_that_is_taken_or_too_large_is_found() {
        assert!(are_distinct(&module(&[3, 4])));
        for labels in [[3, 3], [3, 2], [1, 4], [3, 5]] {
            assert!(!are_distinct(&module(&labels)), "{labels:?}");
        }
    }
}
