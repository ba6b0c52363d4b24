//! All that depends on the operating system, which today is Linux.

mod callers;
mod files;
mod machine;
mod memory;
mod process;

pub use callers::{Caller, program_callers};
pub use files::{
    anonymous_file, create_private_folder, is_private, own_path, try_lock, unlock, user_id,
};
pub use machine::{
    available_processors, clock_khz, free_memory_bytes, largest_cache_bytes, memory_bytes,
    processor_identity, processor_name,
};
pub use memory::{HUGE_PAGE_BYTES, Mapping, page_bytes};
pub use process::{
    Ending, Finished, at_exit, monotonic_nanoseconds, outlive_interrupts, run, spawn_thread,
    thread_id,
};
