//! Mesa's OpenCL over Vulkan.
//!
//! It sizes a kernel's local memory when it makes the pipeline. It does that before any launch for a
//! kernel whose block is fixed, with no room at all, and otherwise at the first launch only. So no
//! kernel fixes its block, and each gets all of the local memory.

use hipparcos_device::{Error, Result};
use hipparcos_spirv_editor::{
    Module, has_volatile_vectors, private_array_bytes, strip_block_size, with_coherent_accesses,
    with_integer_operands,
};

/// NVIDIA's compiler fails on some larger arrays, and zink then crashes.
const MOST_PRIVATE_BYTES: u64 = 16 << 10;

pub fn adapt(spirv: &[u8]) -> Vec<u8> {
    let edits = [
        strip_block_size,
        with_coherent_accesses,
        with_integer_operands,
    ];
    (edits.into_iter()).fold(spirv.to_vec(), |module, edit| {
        edit(&module).unwrap_or(module)
    })
}

pub fn check(spirv: &[u8]) -> Result<()> {
    if Module::parse(spirv).is_ok_and(|module| has_volatile_vectors(&module)) {
        let message = "it reads 16 volatile bytes in one piece, and zink would read them in two";
        return Err(Error::unsupported(message));
    }
    match private_array_bytes(spirv) {
        bytes if bytes > MOST_PRIVATE_BYTES => Err(Error::unsupported(format!(
            "a thread needs {bytes} bytes of private memory, and zink is safe with {MOST_PRIVATE_BYTES}"
        ))),
        _ => Ok(()),
    }
}
