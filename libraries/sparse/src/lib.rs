//! cuSPARSE and hipSPARSE.
//!
//! Every format becomes a [`sparse::Sparse`], which kernels read by rows.

mod conversions;
mod descriptors;
mod indices;
mod products;
mod schedule;
mod solves;
mod sparse;
mod sums;
mod vectors;
mod vendor;

#[allow(non_snake_case, unused, clippy::all)]
mod exports {
    use crate::conversions::{Hybrid, Sorting};
    use crate::descriptors::*;
    use crate::products::{Direction, VectorAlgorithm};
    use crate::solves::{Analysis, Part, Triangle};
    use crate::sparse::{Operand, Sparse, narrow};
    use crate::sums::{Pattern, Terms};
    use crate::*;
    use hipparcos_dense::Matrix;
    use hipparcos_maths::*;

    include!(concat!(env!("OUT_DIR"), "/exports.rs"));
}

use hipparcos_maths::{Pointer, Result};

/// No routine uses the program's buffer. Its size is not zero, since a null buffer is how some calls
/// are asked for that size.
const BUFFER_BYTES: i32 = 16;

fn tell_size(bytes: Pointer) -> Result {
    bytes.write(BUFFER_BYTES as usize)
}
