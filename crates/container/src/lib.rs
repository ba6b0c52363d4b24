//! The frozen formats: the container that a program carries, and the layouts that its kernels
//! have compiled in. Every later release must read them.

#![forbid(unsafe_code)]

mod format;
pub mod image;
mod manifest;
pub mod openmp;
pub mod reach;
pub mod services;
pub mod spirv_abi;
pub mod tensor_map;
pub mod texture;
mod validate;

pub use format::{Blob, Container, Digest, FormatError, HEADER_BYTES, MAGIC, VERSION, Writer};
pub use manifest::{
    DataSegment, Kernel, KernelCode, Needs, Parameter, Relocation, Slot, SlotKind, Storage,
    Variable,
};
pub use validate::MOST_ARGUMENT_BYTES;

/// Lanes in a warp, on every device.
pub const WARP_SIZE: u32 = 32;
/// The yields of one lane for which the other lanes of its warp stay in step with it.
pub const PATIENCE: u32 = 128;
/// The compute capability, without its dot, of code for which no higher one was named.
pub const BASE_CAPABILITY: u32 = 80;
/// In clang's bitcode, the attribute of the functions for which a higher one was named.
pub const CAPABILITY_ATTRIBUTE: &str = "hipparcos-capability";
