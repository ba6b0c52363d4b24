//! cuBLAS, hipBLAS and rocBLAS, with cuBLASLt and hipBLASLt.
//!
//! The table turns a call's arguments into descriptions of matrices, and `hipparcos-dense` does
//! most of the work.

mod anywhere;
mod batched;
mod copies;
mod description;
mod epilogue;
mod legacy;
mod light;
mod matrices;
mod members;
mod vectors;

#[allow(non_snake_case, unused, clippy::all)]
mod exports {
    use crate::light::{
        Attribute, Layout, LayoutAttribute, Order, Preference, PreferenceAttribute, Product,
    };
    use crate::matrices::{Compute, Gemm, Members, Rank, computing_in, factor_type, order};
    use crate::members::Operand;
    use crate::vectors::{Reduction, Update};
    use crate::*;
    use hipparcos_dense::Symmetry::{Hermitian, Symmetric};
    use hipparcos_dense::*;
    use hipparcos_maths::*;

    include!(concat!(env!("OUT_DIR"), "/exports.rs"));
}

const VERSION: [i32; 3] = [12, 8, 0];
