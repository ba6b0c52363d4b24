//! Edits that make a kernel keep the contract, each on the strength of an analysis.

pub mod converging;
pub mod merging;
pub mod parking;
mod revisits;
pub mod separating;
pub mod staging;
pub mod steps;
pub mod yields;

/// These move no access to memory, so they need no pins.
const FOLD_CONSTANTS: &str =
    "function(sroa,sccp,correlated-propagation,instsimplify,sccp,adce,mergereturn)";
