//! What the maths libraries share: statuses, handles, element types, and the way to a stream.
//!
//! The libraries are clients of the runtime like any other, and reach it through HIP's C calls.

pub mod boundary;
mod codes;
mod context;
mod launch;
mod objects;
mod options;
mod pointer;
mod runtime;
mod scalar;
mod status;
mod types;
pub mod vendor;

pub use boundary::Call;
pub use codes::{Code, Dialect, version_part};
pub use context::Context;
pub use launch::{Argument, Kernel, Kernels, THREADS, blocks_for};
pub use objects::{Kept, Object, ShortName};
pub use options::{Diagonal, Fill, Operation, PointerMode, Side};
pub use pointer::Pointer;
pub use runtime::{Device, Event, Memory, Scratch, Stream};
pub use scalar::{Factors, Scalar};
pub use status::{Error, Result, Status, require, require_sizes, supported};
pub use types::{Indices, Type};
