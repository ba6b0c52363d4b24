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
mod suspend;
mod ternary;
