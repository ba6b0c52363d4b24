//! How the NVIDIA back end calls the PTX that the compiler makes.
//!
//! The entry's parameters are the kernel's slots in order, then the address of the data segment,
//! then that of the services block, then the fields that [`copied_services`] lists.

use hipparcos_container::Kernel;
use hipparcos_container::services::Services;
use std::mem::offset_of;

/// The oldest compute capability, times ten, whose lanes can wait for each other.
pub const OLDEST_CAPABILITY: u32 = 70;

/// The first that has clusters, bulk copies and tensor maps.
pub const CLUSTER_CAPABILITY: u32 = 90;

/// A variable that a module has if its kernel is recursive, so that the driver cannot size its
/// stack.
pub const RECURSION_MARKER: &str = "__hipparcos_recursive";

/// Arguments of fewer bytes leave room for all added parameters within the 4 kB that any driver takes.
pub const USUAL_ARGUMENT_BYTES: u32 = 4000;

/// The offsets of the 64-bit fields of the services block that the entry takes by value.
#[inline]
pub fn copied_services(kernel: &Kernel) -> &'static [usize] {
    const FIELDS: [usize; 3] = [
        offset_of!(Services, heap),
        offset_of!(Services, heap_bytes),
        offset_of!(Services, grid_barrier),
    ];
    let reads_them = kernel.needs.heap || kernel.needs.grid_barrier;
    match reads_them && kernel.argument_bytes < USUAL_ARGUMENT_BYTES {
        true => &FIELDS,
        false => &[],
    }
}

/// The kernel's own name, for profilers, with what PTX does not allow replaced.
pub fn entry_name(kernel: &Kernel) -> String {
    let name = (kernel.name).replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    match name.starts_with("_Z") {
        true => name,
        false => format!("kernel_{name}"),
    }
}
