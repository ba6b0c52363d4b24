//! The contract between the runtime and a back end, and what all back ends share.

pub mod block_sizes;
pub mod bundle;
pub mod cache;
pub mod compiler;
mod contract;
mod error;
pub mod finding;
mod info;
mod lazy;
pub mod log;
pub mod records;
pub mod specialise;
pub mod system;
pub mod trace;
mod virtual_memory;

pub use contract::*;
pub use error::{Error, ErrorKind, Result};
pub use info::{Backend, DeviceInfo, Discovery, KernelLimits};
pub use lazy::Lazy;
pub use virtual_memory::{Physical, VirtualMemory};
