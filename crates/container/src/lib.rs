//! What the compiler and the runtime agree on: the container that a program carries, the
//! layouts that kernels rely on, and the jobs that the runtime gives to the compiler.

#![forbid(unsafe_code)]

pub mod cpu_abi;
mod format;
pub mod image;
pub mod job;
mod manifest;
pub mod openmp;
pub mod ptx_abi;
pub mod services;
pub mod spirv;
pub mod spirv_abi;
pub mod texture;
mod validate;

pub use format::{Blob, Container, Digest, FormatError, HEADER_BYTES, MAGIC, VERSION, Writer};
pub use manifest::{
    DataSegment, Kernel, KernelCode, Needs, Parameter, Relocation, Slot, SlotKind, Storage,
    Variable,
};

/// Lanes in a warp, on every device.
pub const WARP_SIZE: u32 = 32;
