//! Starts a kernel with a barrier, which changes nothing but how a CPU driver compiles it.

use super::{BOUND_WORD, HEADER_WORDS, Instruction, Module, encode, op, to_bytes};

const WORK_GROUP_SCOPE: u32 = 2;
/// Sequentially consistent, in local memory.
const SEMANTICS: u32 = 0x110;

/// `None` for a module that has a barrier, has several kernels, or cannot be walked.
pub fn with_leading_barrier(bytes: &[u8]) -> Option<Vec<u8>> {
    let module = Module::parse(bytes).ok()?;
    let entries: Vec<_> = module.all(op::ENTRY_POINT).collect();
    if entries.len() != 1 || module.all(op::CONTROL_BARRIER).next().is_some() {
        return None;
    }
    let (kernel, all): (_, Vec<_>) = (
        entries[0].operands().get(1),
        module.instructions().collect(),
    );
    let after = |start: usize, wanted: &dyn Fn(&Instruction) -> bool| {
        Some(start + all[start..].iter().position(wanted)?)
    };
    let functions = after(0, &|at| at.opcode() == op::FUNCTION)?;
    let head = after(functions, &|at| {
        at.opcode() == op::FUNCTION && at.operands().get(1) == kernel
    })?;
    let leading = [
        op::FUNCTION_PARAMETER,
        op::LABEL,
        op::VARIABLE,
        op::LINE,
        op::NO_LINE,
    ];
    let body = after(head + 1, &|at| !leading.contains(&at.opcode()))?;

    let copy = |part: &[Instruction]| part.iter().flat_map(|at| at.0).copied().collect::<Vec<_>>();
    let mut words = [&module.words[..HEADER_WORDS], &copy(&all[..functions])].concat();
    let scope = words[BOUND_WORD];
    words[BOUND_WORD] = scope + 3;
    let (semantics, new_type) = (scope + 1, scope + 2);
    let known_type = module
        .all(op::TYPE_INT)
        .find(|at| at.operands().get(1) == Some(&32));
    let word_type = known_type.map_or(new_type, |at| at.operands()[0]);
    if known_type.is_none() {
        words.extend(encode(op::TYPE_INT, &[word_type, 32, 0]));
    }
    words.extend(encode(op::CONSTANT, &[word_type, scope, WORK_GROUP_SCOPE]));
    words.extend(encode(op::CONSTANT, &[word_type, semantics, SEMANTICS]));
    words.extend(copy(&all[functions..body]));
    words.extend(encode(op::CONTROL_BARRIER, &[scope, scope, semantics]));
    words.extend(copy(&all[body..]));
    Some(to_bytes(words))
}
