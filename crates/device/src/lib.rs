//! The contract between the runtime and a back end, and what all back ends share.

mod contract;
mod error;
mod info;

pub use contract::*;
pub use error::{Error, ErrorKind, Result};
pub use info::{Backend, DeviceInfo, Discovery, KernelLimits};
