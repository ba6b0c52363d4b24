//! All that the runtime asks of the operating system.
//!
//! [`os`] is the one module that differs between systems: `linux` or `macos`, each with the same
//! items. The other files need only POSIX.

mod callers;
mod faults;
mod files;
#[cfg(not(target_os = "macos"))]
mod linux;
pub mod log;
#[cfg(target_os = "macos")]
mod macos;
mod memory;
mod process;

#[cfg(not(target_os = "macos"))]
use linux as os;
#[cfg(target_os = "macos")]
use macos as os;

pub use callers::{Caller, program_callers};
pub use faults::{Fault, Resumption, intercept_faults};
pub use files::{
    anonymous_file, can_be_replaced, create_private_folder, is_private, own_path, try_lock, unlock,
    user_id,
};
pub use memory::{HUGE_PAGE_BYTES, Mapping, page_bytes};
pub use os::{
    c_error, c_output, clock_khz, descriptor_path, largest_cache_bytes, memory_bytes,
    processor_identity, processor_name, thread_id,
};
pub use process::{
    Ending, Finished, at_exit, available_processors, monotonic_nanoseconds, outlive_interrupts,
    run, spawn_thread,
};
