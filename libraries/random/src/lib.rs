//! The host interfaces of cuRAND, hipRAND and rocRAND, with cuRAND's sequences.
//!
//! The engines are those of the device interface, in `include/hipparcos/random_engines.h`.

mod directions;
mod generator;
mod pseudo;
mod quasi;

#[allow(non_snake_case, unused, clippy::all)]
mod exports {
    use crate::directions::{self, Set};
    use crate::generator::{Algorithm, Distribution, Generator, Order};
    use hipparcos_maths::*;

    include!(concat!(env!("OUT_DIR"), "/exports.rs"));
}
