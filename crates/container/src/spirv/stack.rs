//! Lengthens the array in which a kernel keeps the frames of its recursion.

use super::{BOUND_WORD, HEADER_WORDS, Module, encode, op, to_bytes};
use std::collections::HashMap;

/// The compiler's only arrays are private variables, so a namesake that grows too does no harm.
/// `None` for a module that has no array of `words` elements, or cannot be walked.
pub fn with_longer_arrays(bytes: &[u8], words: u32, new_words: u32) -> Option<Vec<u8>> {
    let module = Module::parse(bytes).ok()?;
    let mut output = module.words[..HEADER_WORDS].to_vec();
    // The constants that hold the old length, each with its type.
    let mut lengths = HashMap::new();
    for instruction in module.instructions() {
        match (instruction.opcode(), instruction.operands()) {
            (op::CONSTANT, &[ty, result, value]) if value == words => {
                lengths.insert(result, ty);
            }
            (op::TYPE_ARRAY, &[result, element, length]) if lengths.contains_key(&length) => {
                let new = output[BOUND_WORD];
                output[BOUND_WORD] += 1;
                output.extend(encode(op::CONSTANT, &[lengths[&length], new, new_words]));
                output.extend(encode(op::TYPE_ARRAY, &[result, element, new]));
                continue;
            }
            _ => {}
        }
        output.extend(instruction.0);
    }
    let grew = output.len() > module.words.len();
    grew.then(|| to_bytes(output))
}

#[cfg(test)]
mod tests {
    use super::super::tests::assemble;
    use super::*;

    #[test]
    fn an_array_grows_and_other_users_of_its_length_keep_it() {
        let integer = (op::TYPE_INT, &[1, 32, 0][..], "");
        let length = (op::CONSTANT, &[1, 2, 512][..], "");
        let module = assemble(&[integer, length, (op::TYPE_ARRAY, &[3, 1, 2], "")]);
        let expected = assemble(&[
            integer,
            length,
            (op::CONSTANT, &[1, 100, 2048], ""),
            (op::TYPE_ARRAY, &[3, 1, 100], ""),
        ]);
        let grown = with_longer_arrays(&module, 512, 2048).unwrap();
        assert_eq!(grown[20..], expected[20..]);
        assert_eq!(Module::parse(&grown).unwrap().words[BOUND_WORD], 101);
        assert_eq!(with_longer_arrays(&module, 256, 2048), None);
    }
}
