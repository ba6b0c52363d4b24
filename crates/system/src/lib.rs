//! All that the runtime asks of the operating system.
//!
//! [`os`] is the one module that differs between systems: `linux` or `macos`, each with the same
//! items. The other files need only POSIX.

mod callers;
mod child;
mod drivers;
mod faults;
mod files;
mod libraries;
#[cfg(not(target_os = "macos"))]
mod linux;
pub mod locks;
pub mod log;
#[cfg(target_os = "macos")]
mod macos;
mod memory;
mod process;
pub mod sharing;
mod signals;
mod spares;
mod thread_locals;
mod time;
mod unfinished;

#[cfg(not(target_os = "macos"))]
use linux as os;
#[cfg(target_os = "macos")]
use macos as os;

pub use callers::{Caller, program_callers};
pub use child::{Ending, Finished, run};
pub use drivers::{KeptHandlers, show_variable_to, starting_driver};
pub use faults::{Fault, Resumption, intercept_faults};
pub use files::{
    anonymous_file, can_be_replaced, create_private_folder, is_private, own_path, try_lock, unlock,
    user_id,
};
pub use libraries::own_function;
pub use memory::{HUGE_PAGE_BYTES, Mapping, clear_memory, page_bytes};
pub use os::{
    c_error, c_output, clock_khz, descriptor_path, graphics_processors, is_main_thread,
    largest_cache_bytes, memory_bytes, processor_identity, processor_name, thread_id,
};
pub use process::{
    at_exit, available_processors, monotonic_nanoseconds, outlive_interrupts, spawn_thread,
};
pub use signals::SignalMask;
pub use spares::{Spare, Spares};
pub use time::{cycles_at, nanoseconds_since_1970};
pub use unfinished::Unfinished;
