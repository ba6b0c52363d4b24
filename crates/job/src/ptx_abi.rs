//! How the NVIDIA back end calls the PTX that the compiler makes.
//!
//! The entry's parameters are the kernel's slots in order, then the address of the data segment,
//! then that of the services block.

use hipparcos_container::Kernel;

/// The oldest compute capability, times ten, whose lanes can wait for each other.
pub const OLDEST_CAPABILITY: u32 = 70;

/// A variable that a module has if its kernel is recursive, so that the driver cannot size its
/// stack.
pub const RECURSION_MARKER: &str = "__hipparcos_recursive";

/// The kernel's own name, for profilers, with what PTX does not allow replaced.
pub fn entry_name(kernel: &Kernel) -> String {
    let name = (kernel.name).replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    match name.starts_with("_Z") {
        true => name,
        false => format!("kernel_{name}"),
    }
}
