//! Makes each operand of a 32-bit atomic instruction the result of an integer instruction.
//!
//! Zink forgets the cast from a `float` there, and NVIDIA's compiler then fails. The operand is mixed with
//! the lowest bit of the address, which is zero.

use super::{BOUND_WORD, HEADER_WORDS, Module, encode, op, to_bytes};

const EXCHANGE: u16 = 229;
const COMPARE_EXCHANGE: u16 = 230;
const ADD: u16 = 234;
const XOR: u16 = 242;
const CONVERT_POINTER: u16 = 117;
const BITWISE_XOR: u16 = 198;
const BITWISE_AND: u16 = 199;

/// `None` for a module that has no such integers or no function, or cannot be walked.
pub fn with_integer_operands(bytes: &[u8]) -> Option<Vec<u8>> {
    let module = Module::parse(bytes).ok()?;
    let all: Vec<_> = module.instructions().collect();
    let functions = all.iter().position(|it| it.opcode() == op::FUNCTION)?;
    let (word, missing) = module.word_type(0);
    let mut ids = module.words[BOUND_WORD]..;
    let one = ids.next().filter(|_| missing.is_empty())?;
    let mut words = module.words[..HEADER_WORDS].to_vec();
    words.extend(all[..functions].iter().flat_map(|it| it.0));
    words.extend(encode(op::CONSTANT, &[word, one, 1]));
    for instruction in &all[functions..] {
        let (opcode, mut operands) = (instruction.opcode(), instruction.operands().to_vec());
        let first_value = match opcode {
            COMPARE_EXCHANGE => 6,
            EXCHANGE | ADD..=XOR => 5,
            _ => usize::MAX,
        };
        if first_value < operands.len() && operands[0] == word {
            let (address, zero) = (ids.next()?, ids.next()?);
            words.extend(encode(CONVERT_POINTER, &[word, address, operands[2]]));
            words.extend(encode(BITWISE_AND, &[word, zero, address, one]));
            for value in &mut operands[first_value..] {
                let old = std::mem::replace(value, ids.next()?);
                words.extend(encode(BITWISE_XOR, &[word, *value, old, zero]));
            }
        }
        words.extend(encode(opcode, &operands));
    }
    words[BOUND_WORD] = ids.start;
    Some(to_bytes(words))
}

#[cfg(test)]
mod tests {
    use super::super::tests::assemble;
    use super::*;

    #[test]
    fn both_values_of_a_swap_are_mixed() {
        let module = assemble(&[
            (op::TYPE_INT, &[1, 32, 0], ""),
            (op::FUNCTION, &[6, 10, 0, 7], ""),
            (COMPARE_EXCHANGE, &[1, 20, 11, 2, 3, 3, 12, 13], ""),
        ]);
        let edited = Module::parse(&with_integer_operands(&module).unwrap()).unwrap();
        let mixed = Vec::from_iter(edited.all(BITWISE_XOR).map(|it| it.operands()));
        assert_eq!([mixed[0][2], mixed[1][2]], [12, 13]);
        let swap = edited.all(COMPARE_EXCHANGE).next().unwrap().operands();
        assert_eq!(swap[6..], [mixed[0][1], mixed[1][1]]);
    }
}
