//! The C boundary: HIP, CUDA's runtime and CUDA's driver API, as thin faces of one runtime.
//!
//! The exports are generated from `table/`. Each entry there names a function here, which turns C's
//! arguments into the runtime's objects and writes back the results.

mod abi;
mod boundary;
mod devices;
mod entry_points;
mod errors;
mod graphs;
mod kernels;
mod libraries;
mod memory;
mod native;
mod openmp;
mod random;
mod ranges;
mod rtc;
mod streams;
mod textures;

/// The enumerators and flags of the C headers.
#[allow(dead_code, non_upper_case_globals)]
mod c {
    include!(concat!(env!("OUT_DIR"), "/constants.rs"));
}

#[allow(non_snake_case, unused_variables, clippy::all)]
mod exports {
    use crate::abi::*;
    use crate::boundary::{self, Dialect};
    use crate::c;
    use crate::devices::*;
    use crate::entry_points::{self, Entry};
    use crate::errors;
    use crate::graphs::*;
    use crate::kernels::launch::Request;
    use crate::kernels::*;
    use crate::memory::{allocation as memory, *};
    use crate::rtc::program::Part;
    use crate::rtc::*;
    use crate::streams::stream::StreamHandle;
    use crate::streams::*;
    use crate::textures::array_copy::Side;
    use crate::textures::*;
    use hipparcos_runtime::{Operation, process};
    use std::sync::atomic::AtomicBool;

    include!(concat!(env!("OUT_DIR"), "/exports.rs"));
}

/// What nearly every module here uses.
mod prelude {
    pub use crate::abi::*;
    pub use crate::boundary::Dialect;
    pub(crate) use crate::c;
    pub(crate) use crate::devices::device;
    pub use crate::streams::stream::StreamHandle;
    pub use hipparcos_runtime::handle::Handle;
    pub use hipparcos_runtime::{Code, Context, Error, Operation, Result, ensure, process};
    pub use std::sync::Arc;

    /// Fails with "invalid value" unless `condition` holds.
    pub fn require(condition: bool, otherwise: &'static str) -> Result<()> {
        ensure(condition, Code::InvalidValue, otherwise)
    }
}
