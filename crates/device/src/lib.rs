//! The contract between the runtime and a back end.

mod abilities;
mod contract;
mod error;
mod info;
mod lazy;
pub mod recording;
mod tensors;
pub mod textures;
mod virtual_memory;

pub use abilities::{Abilities, Figures};
pub use contract::*;
pub use error::{Error, ErrorKind, Result};
pub use info::{Backend, DeviceInfo, Discovery, Identity, KernelLimits};
pub use lazy::Lazy;
pub use tensors::{TensorHardware, TiledTensor};
pub use virtual_memory::{Access, Physical, VirtualMemory};
