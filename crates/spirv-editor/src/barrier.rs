//! Starts each kernel with a barrier, which changes nothing but how a CPU driver compiles it.

use super::{BOUND_WORD, HEADER_WORDS, Module, encode, op, to_bytes};
use std::collections::HashSet;

const WORK_GROUP_SCOPE: u32 = 2;
/// Sequentially consistent, in local memory.
const SEMANTICS: u32 = 0x110;
/// These come before a function's first statement.
const LEADING: [u16; 5] = [
    op::FUNCTION_PARAMETER,
    op::LABEL,
    op::VARIABLE,
    op::LINE,
    op::NO_LINE,
];

/// `None` for a module that has a barrier or no kernel, or cannot be walked.
pub fn with_leading_barrier(bytes: &[u8]) -> Option<Vec<u8>> {
    let module = Module::parse(bytes).ok()?;
    let entries = module.all(op::ENTRY_POINT);
    let mut kernels: HashSet<_> = entries.filter_map(|at| at.operands().get(1)).collect();
    // A kernel may call another from divergent code, where no barrier may stand.
    for call in module.all(op::FUNCTION_CALL) {
        call.operands().get(2).map(|callee| kernels.remove(callee));
    }
    if kernels.is_empty() || module.all(op::CONTROL_BARRIER).next().is_some() {
        return None;
    }
    let all: Vec<_> = module.instructions().collect();
    let functions = all.iter().position(|at| at.opcode() == op::FUNCTION)?;
    let mut words = module.words[..HEADER_WORDS].to_vec();
    words.extend(all[..functions].iter().flat_map(|at| at.0));
    let scope = words[BOUND_WORD];
    words[BOUND_WORD] = scope + 3;
    let (semantics, new_type) = (scope + 1, scope + 2);
    let (word_type, declaration) = module.word_type(new_type);
    words.extend(declaration);
    words.extend(encode(op::CONSTANT, &[word_type, scope, WORK_GROUP_SCOPE]));
    words.extend(encode(op::CONSTANT, &[word_type, semantics, SEMANTICS]));
    let mut is_due = false;
    for at in &all[functions..] {
        if at.opcode() == op::FUNCTION {
            is_due = at.operands().get(1).is_some_and(|id| kernels.contains(id));
        } else if !LEADING.contains(&at.opcode()) && std::mem::take(&mut is_due) {
            words.extend(encode(op::CONTROL_BARRIER, &[scope, scope, semantics]));
        }
        words.extend(at.0);
    }
    Some(to_bytes(words))
}

#[cfg(test)]
mod tests {
    use super::super::tests::assemble;
    use super::*;

    #[test]
    fn each_kernel_that_nothing_calls_gets_one_after_its_variables() {
        let module = assemble(&[
            (op::ENTRY_POINT, &[6, 10], "a"),
            (op::ENTRY_POINT, &[6, 20], "b"),
            (op::ENTRY_POINT, &[6, 30], "c"),
            (op::FUNCTION, &[1, 10, 0, 2], ""),
            (op::LABEL, &[11], ""),
            (op::VARIABLE, &[3, 12, 7], ""),
            (op::FUNCTION_END, &[], ""),
            (op::FUNCTION, &[1, 20, 0, 2], ""),
            (op::FUNCTION_CALL, &[1, 21, 30], ""),
            (op::FUNCTION, &[1, 30, 0, 2], ""),
            (op::FUNCTION_END, &[], ""),
        ]);
        let edited = Module::parse(&with_leading_barrier(&module).unwrap()).unwrap();
        let opcodes: Vec<_> = edited.instructions().map(|at| at.opcode()).collect();
        let pairs = opcodes
            .windows(2)
            .filter(|two| two[1] == op::CONTROL_BARRIER);
        let before: Vec<_> = pairs.map(|two| two[0]).collect();
        assert_eq!(before, [op::VARIABLE, op::FUNCTION]);
    }
}
