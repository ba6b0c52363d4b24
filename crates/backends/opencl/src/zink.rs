//! Mesa's OpenCL over Vulkan.
//!
//! It sizes a kernel's local memory when it makes the pipeline. It does that before any launch for a
//! kernel whose block is fixed, with no room at all, and otherwise at the first launch only. So no
//! kernel fixes its block, and each gets all of the local memory.

use hipparcos_device::{Error, ErrorKind, Result};
use hipparcos_spirv_editor::private_array_bytes;

/// NVIDIA's compiler fails on some larger arrays, and zink then crashes.
const MOST_PRIVATE_BYTES: u64 = 16 << 10;

pub fn check(spirv: &[u8]) -> Result<()> {
    match private_array_bytes(spirv) {
        bytes if bytes > MOST_PRIVATE_BYTES => Err(Error::new(
            ErrorKind::OutOfResources,
            format!(
                "a thread needs {bytes} bytes of private memory, and zink is safe with {MOST_PRIVATE_BYTES}"
            ),
        )),
        _ => Ok(()),
    }
}
