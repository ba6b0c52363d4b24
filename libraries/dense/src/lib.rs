//! Dense linear algebra on batches of matrices, for BLAS and the solvers.
//!
//! Everything here only puts work in a stream, and so can be captured.

mod batch;
mod lu;
mod matrix;
mod packed;
mod panels;
mod product;
mod qr;
mod triangular;
mod vendor;

pub use batch::{Batch, Temporary, walk};
pub use lu::Pivots;
pub use matrix::{Matrix, Symmetry};
pub use product::Sink;
pub use triangular::{PANEL, first_half};
