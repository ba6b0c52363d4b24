//! A kernel's private arrays, among them the one in which it keeps the frames of its recursion.

use super::{BOUND_WORD, HEADER_WORDS, Module, encode, op, to_bytes};
use std::collections::HashMap;

const FUNCTION_STORAGE: u32 = 7;

/// The room that a thread needs for its numbers and its arrays of them.
pub fn private_array_bytes(bytes: &[u8]) -> u64 {
    let Ok(module) = Module::parse(bytes) else {
        return 0;
    };
    // For a type its size, for a pointer type that of its target, and for a constant its value.
    let (mut known, mut total) = (HashMap::<u32, u64>::new(), 0_u64);
    for at in module.instructions() {
        let of = |id| known.get(id).copied().unwrap_or(0);
        let (id, number) = match (at.opcode(), at.operands()) {
            (op::TYPE_INT | op::TYPE_FLOAT, [id, bits, ..]) => (id, u64::from(bits / 8)),
            (op::CONSTANT, [_, id, value, ..]) => (id, u64::from(*value)),
            (op::TYPE_ARRAY, [id, element, length]) => (id, of(element).saturating_mul(of(length))),
            (op::TYPE_POINTER, [id, FUNCTION_STORAGE, target]) => (id, of(target)),
            (op::VARIABLE, [ty, _, FUNCTION_STORAGE, ..]) => {
                total = total.saturating_add(of(ty));
                continue;
            }
            _ => continue,
        };
        known.insert(*id, number);
    }
    total
}

/// The compiler gives no other array the stack's length.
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
    fn private_arrays_are_summed() {
        let module = assemble(&[
            (op::TYPE_INT, &[1, 64, 0], ""),
            (op::CONSTANT, &[1, 2, 100, 0], ""),
            (op::TYPE_ARRAY, &[3, 1, 2], ""),
            (op::TYPE_POINTER, &[4, FUNCTION_STORAGE, 3], ""),
            (op::TYPE_POINTER, &[5, 4, 3], ""),
            (op::VARIABLE, &[5, 10, 4], ""),
            (op::VARIABLE, &[4, 11, FUNCTION_STORAGE], ""),
            (op::VARIABLE, &[4, 12, FUNCTION_STORAGE], ""),
        ]);
        assert_eq!(private_array_bytes(&module), 1600);
    }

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
