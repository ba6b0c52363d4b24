//! The whole-kernel vectoriser: turns a kernel into code that runs whole blocks, with
//! neighbouring threads in the lanes of SIMD vectors. `docs/cpu-device.md` gives the design.

#![forbid(unsafe_code)]

mod analysis;
mod blocks;
mod emit;
mod gang;
pub mod pipeline;
mod prepare;
mod processor;
mod signs;
mod streaming;
mod suspend;
mod ternary;
mod tiles;

/// Starts the name of a declared function of one number, which the caller replaces afterwards.
/// A gang calls it on a whole vector, with the number of lanes added to the name.
pub const ELEMENTWISE_PREFIX: &str = "hipparcos.elementwise.";
