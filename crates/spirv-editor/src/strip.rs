//! Removes debug information, which slows drivers' compilers and makes some of them fail.

use super::{Instruction, Module, op};
use std::borrow::Cow;
use std::collections::HashSet;

/// The module without its debug instructions, or unchanged if it cannot be walked: the driver
/// then says what is wrong with it. Names stay, since drivers link and profile by them.
pub fn strip_debug(bytes: &[u8]) -> Cow<'_, [u8]> {
    let Ok(module) = Module::parse(bytes) else {
        return Cow::Borrowed(bytes);
    };
    let sets: Vec<String> = (module.all(op::EXT_INST_IMPORT))
        .map(|import| import.text(1))
        .collect();
    // An instruction set that we do not know may read strings.
    let only_known_sets = sets
        .iter()
        .all(|set| is_debug_set(set) || set == "OpenCL.std");

    let mut removed = HashSet::new();
    for instruction in module.instructions() {
        match (instruction.opcode(), instruction.operands()) {
            (op::EXT_INST_IMPORT, [id, ..]) if is_debug_set(&instruction.text(1)) => {
                removed.insert(*id);
            }
            (op::STRING, [id, ..]) if only_known_sets && !describes_parameters(instruction) => {
                removed.insert(*id);
            }
            (op::EXT_INST | op::EXT_INST_WITH_FORWARD_REFS, [_, id, set, ..])
                if removed.contains(set) =>
            {
                removed.insert(*id);
            }
            _ => {}
        }
    }

    Cow::Owned(module.filtered(|instruction| {
        match (instruction.opcode(), instruction.operands()) {
            (op::SOURCE_CONTINUED | op::SOURCE_EXTENSION | op::MODULE_PROCESSED, _) => false,
            (op::LINE | op::NO_LINE, _) => false,
            // Drivers read the language from a source instruction that names no file.
            (op::SOURCE, operands) => operands.len() <= 2,
            (op::EXTENSION, _) => {
                !only_known_sets || instruction.text(0) != "SPV_KHR_non_semantic_info"
            }
            (op::EXT_INST_IMPORT | op::STRING | op::NAME | op::DECORATE, [id, ..])
            | (op::EXT_INST | op::EXT_INST_WITH_FORWARD_REFS, [_, id, ..]) => !removed.contains(id),
            _ => true,
        }
    }))
}

fn is_debug_set(name: &str) -> bool {
    matches!(name, "DebugInfo" | "SPIRV.debug" | "OpenCL.DebugInfo.100")
        || name.starts_with("NonSemantic.Shader.DebugInfo")
}

/// Khronos's translator passes the types of a kernel's parameters to drivers in such strings.
fn describes_parameters(string: Instruction) -> bool {
    string.text(1).starts_with("kernel_arg_type")
}

/// The module with no fixed shape of block. `None` for one that cannot be walked.
pub fn strip_block_size(bytes: &[u8]) -> Option<Vec<u8>> {
    const LOCAL_SIZE: u32 = 17;
    let module = Module::parse(bytes).ok()?;
    Some(module.filtered(|at| {
        !matches!(
            (at.opcode(), at.operands()),
            (op::EXECUTION_MODE, [_, LOCAL_SIZE, ..])
        )
    }))
}

#[cfg(test)]
mod tests {
    use super::super::tests::{Line, assemble};
    use super::*;

    #[test]
    fn only_debug_instructions_go() {
        let marked: [(bool, Line); 11] = [
            (false, (op::EXTENSION, &[], "SPV_KHR_non_semantic_info")),
            (true, (op::EXT_INST_IMPORT, &[1], "OpenCL.std")),
            (false, (op::EXT_INST_IMPORT, &[2], "OpenCL.DebugInfo.100")),
            (false, (op::STRING, &[3], "main.hip")),
            (true, (op::SOURCE, &[3, 200_000], "")),
            (false, (op::SOURCE, &[3, 200_000, 3], "")),
            (false, (op::NAME, &[5], "scope")),
            (true, (op::NAME, &[6], "root")),
            (false, (op::EXT_INST, &[4, 5, 2, 35, 3], "")),
            (false, (op::LINE, &[3, 10, 1], "")),
            (true, (op::EXT_INST, &[4, 6, 1, 61, 7], "")),
        ];
        let all = marked.map(|(_, instruction)| instruction);
        let kept: Vec<_> = marked.iter().filter(|m| m.0).map(|m| m.1).collect();
        assert_eq!(strip_debug(&assemble(&all)), assemble(&kept));
    }

    #[test]
    fn strings_stay_for_an_unknown_instruction_set() {
        let bytes = assemble(&[
            (op::EXTENSION, &[], "SPV_KHR_non_semantic_info"),
            (op::EXT_INST_IMPORT, &[1], "NonSemantic.DebugPrintf"),
            (op::STRING, &[2], "%d"),
        ]);
        assert_eq!(strip_debug(&bytes), bytes);
    }

    #[test]
    fn a_module_that_cannot_be_walked_is_unchanged() {
        let mut bytes = assemble(&[(op::LINE, &[3, 10, 1], ""), (op::NAME, &[1], "cut")]);
        bytes.truncate(bytes.len() - 4);
        assert_eq!(strip_debug(&bytes), bytes);
    }
}
