//! The contract between the runtime and a back end, and what all back ends share.

pub mod cache;
pub mod compiler;
mod contract;
mod error;
mod info;
pub mod log;
pub mod specialise;
pub mod system;

pub use contract::*;
pub use error::{Error, ErrorKind, Result};
pub use info::{Backend, DeviceInfo, Discovery, KernelLimits};
