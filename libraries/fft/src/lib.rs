//! cuFFT and hipFFT.
//!
//! A [plan](plan) transforms one [axis] after another, and an axis takes one [pass] or several.

mod axis;
mod factors;
mod pass;
mod plan;
mod vendor;

#[allow(non_snake_case, unused, clippy::all)]
mod exports {
    use crate::plan::{Description, Plan, Transform};
    use hipparcos_maths::*;

    include!(concat!(env!("OUT_DIR"), "/exports.rs"));
}
