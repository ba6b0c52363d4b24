//! Edits that make a kernel keep the contract, each on the strength of an analysis.

pub mod converging;
pub mod merging;
pub mod parking;
mod revisits;
pub mod staging;
pub mod steps;
pub mod yields;
