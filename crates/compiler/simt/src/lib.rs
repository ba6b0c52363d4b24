//! How a kernel's threads run together: the analyses and transforms behind the contract of
//! `docs/execution-model.md`, for every target.
//!
//! Each analysis answers "proved" or "unknown", and its callers take the safe path for unknown.
//! The scalar executor uses none of this, so that it can serve as the oracle.

#![forbid(unsafe_code)]

pub mod addresses;
pub mod divergence;
mod geometry;
pub mod hazards;
pub mod intervals;
pub mod liveness;
pub mod meetings;
pub mod memory;
pub mod progress;
pub mod ranges;
mod structure;
pub mod transforms;

pub use geometry::Geometry;
pub use structure::{Fact, Structure};
