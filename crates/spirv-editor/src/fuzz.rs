//! Whatever a module holds, the tools refuse it or give one that can be walked.

use super::tests::{Line, assemble};
use super::*;
use hipparcos_mutation::{Grain, fuzz};

/// A kernel with a line, which takes a structure, a vector and two pointers.
const KERNEL: &[Line] = &[
    (op::CAPABILITY, &[6], ""),
    (op::CAPABILITY, &[5], ""),
    (op::EXT_INST_IMPORT, &[30], "DebugInfo"),
    (op::EXT_INST_IMPORT, &[34], "OpenCL.std"),
    (op::ENTRY_POINT, &[6, 50], "scale"),
    (op::STRING, &[31], "a.hip"),
    (op::NAME, &[50], "scale"),
    (op::DECORATE, &[32, 10], ""),
    (op::DECORATE, &[35, 1, 1], ""),
    (op::GROUP_DECORATE, &[32, 6], ""),
    (op::TYPE_VOID, &[20], ""),
    (op::TYPE_INT, &[1, 32, 0], ""),
    (op::TYPE_FLOAT, &[2, 64], ""),
    (op::TYPE_VECTOR, &[3, 2, 3], ""),
    (op::CONSTANT, &[1, 4, 5], ""),
    (op::SPEC_CONSTANT, &[1, 35, 0], ""),
    (op::TYPE_ARRAY, &[5, 1, 4], ""),
    (op::TYPE_STRUCT, &[6, 5, 2, 3], ""),
    (op::TYPE_POINTER, &[7, 7, 6], ""),
    (op::TYPE_POINTER, &[8, 5, 2], ""),
    (op::TYPE_POINTER, &[9, 4, 2], ""),
    (op::EXT_INST, &[20, 33, 30, 35, 31], ""),
    (op::FUNCTION, &[20, 50, 0, 21], ""),
    (op::FUNCTION_PARAMETER, &[7, 60], ""),
    (op::FUNCTION_PARAMETER, &[3, 61], ""),
    (op::FUNCTION_PARAMETER, &[8, 62], ""),
    (op::FUNCTION_PARAMETER, &[9, 63], ""),
    (op::LABEL, &[64], ""),
    (op::LINE, &[31, 10, 1], ""),
    (op::FUNCTION_CALL, &[20, 65, 50], ""),
    (op::EXT_INST, &[2, 66, 34, 26, 67, 68, 69], ""),
    (op::LOAD, &[2, 70, 62, 1], ""),
    (op::FUNCTION_END, &[], ""),
];

fn use_every_tool(bytes: &[u8]) -> bool {
    let Ok(module) = Module::parse(bytes) else {
        assert!(strip_debug(bytes) == bytes && add_scopes(bytes) == bytes);
        return false;
    };
    for (kernel, _) in entry_points(&module).into_values().flatten() {
        assert!(kernel.argument_bytes <= hipparcos_container::MOST_ARGUMENT_BYTES);
        let mut ends = kernel.slots.iter().map(|slot| slot.offset + slot.size);
        assert!(ends.all(|end| end <= kernel.argument_bytes));
    }
    let edited = [
        strip_debug(bytes).into_owned(),
        strip_wrap_promises(bytes).into_owned(),
        add_scopes(bytes),
    ];
    let adapted = [
        with_leading_barrier(bytes),
        with_coherent_accesses(bytes),
        with_integer_operands(bytes),
        with_llvm_fma(bytes),
        with_constant(bytes, 1, 1),
        with_undefined_as_zero(bytes),
    ];
    private_array_bytes(bytes);
    has_volatile_vectors(&module);
    for edited in edited.into_iter().chain(adapted.into_iter().flatten()) {
        let damage = Module::parse(&edited).err();
        assert!(matches!(damage, None | Some(SpirvError::TooLarge)));
    }
    true
}

#[test]
fn fuzz_modules() {
    fuzz(Grain::Words, &[assemble(KERNEL)], 4000, use_every_tool);
}

#[test]
fn a_bound_past_the_limit_is_refused() {
    let mut bytes = assemble(KERNEL);
    bytes[4 * BOUND_WORD..][..4].fill(0xff);
    assert_eq!(Module::parse(&bytes).err(), Some(SpirvError::TooLarge));
}

#[test]
fn a_parameter_of_a_gigabyte_is_refused() {
    let mut lines = KERNEL.to_vec();
    let length = lines.iter_mut().find(|line| line.0 == op::CONSTANT);
    length.unwrap().1 = &[1, 4, 1 << 28];
    let module = Module::parse(&assemble(&lines)).unwrap();
    assert!(entry_points(&module)["scale"].is_err());
}
