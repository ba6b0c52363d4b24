//! The dense solvers of cuSOLVER and hipSOLVER. LU and QR are those of `hipparcos-dense`.

mod cholesky;
mod eigen;
mod factors;
mod singular;
mod systems;
mod vendor;

#[allow(non_snake_case, unused, clippy::all)]
mod exports {
    use crate::eigen::{Job, Pencil, Range};
    use crate::factors::{Options, done};
    use crate::singular::Vectors;
    use crate::*;
    use hipparcos_dense::*;
    use hipparcos_maths::*;

    include!(concat!(env!("OUT_DIR"), "/exports.rs"));
}

use hipparcos_maths::{Pointer, Result};

/// No routine uses the program's workspace. Its size is not zero, which some programs cannot allocate.
fn tell_size(size: Pointer) -> Result {
    size.write(1i32)
}

fn tell_sizes(on_device: Pointer, on_host: Pointer) -> Result {
    on_device.write(16usize).and(on_host.write(0usize))
}
