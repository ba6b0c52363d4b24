//! Sets a specialisation constant in the module itself, which needs no call of any driver.

use super::{HEADER_WORDS, Module, op};

const SPEC_ID: u32 = 1;

/// `None` for a module that has no constant of 32 bits with this number, or cannot be walked.
pub fn with_constant(bytes: &[u8], number: u32, value: u32) -> Option<Vec<u8>> {
    let module = Module::parse(bytes).ok()?;
    let mut decorations = module.all(op::DECORATE).map(|at| at.operands());
    let id = decorations.find(|at| at.get(1..) == Some(&[SPEC_ID, number]))?[0];
    let mut end = HEADER_WORDS;
    module.instructions().find(|at| {
        end += at.0.len();
        at.opcode() == op::SPEC_CONSTANT && matches!(at.operands(), [_, own, _] if *own == id)
    })?;
    let mut edited = bytes.to_vec();
    edited[4 * end - 4..4 * end].copy_from_slice(&value.to_le_bytes());
    Some(edited)
}

#[cfg(test)]
mod tests {
    use super::super::tests::assemble;
    use super::*;

    #[test]
    fn only_the_constant_with_the_number_changes() {
        let module = |value| {
            assemble(&[
                (op::DECORATE, &[2, SPEC_ID, 6], ""),
                (op::DECORATE, &[3, SPEC_ID, 7], ""),
                (op::SPEC_CONSTANT, &[1, 2, 0], ""),
                (op::SPEC_CONSTANT, &[1, 3, value], ""),
            ])
        };
        assert_eq!(with_constant(&module(0), 7, 5), Some(module(5)));
        assert_eq!(with_constant(&module(0), 8, 5), None);
    }
}
