//! CUDA's extended launch, which takes a list of attributes.

use super::launch::{self, Request};
use crate::prelude::*;

/// `cudaLaunchConfig_t`. The driver's has a size of 32 bits, and padding where the rest would be.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Configuration {
    grid: Dim3,
    block: Dim3,
    shared_bytes: usize,
    stream: StreamHandle,
    attributes: In<Attribute>,
    attribute_count: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
struct Attribute {
    id: i32,
    padding: u32,
    value: [u32; 16],
}

pub fn launch(
    configuration: In<Configuration>,
    kernel: Address,
    arguments: Out<Untyped>,
    extra: Out<Untyped>,
    default_stream: StreamHandle,
    dialect: Dialect,
) -> Result<()> {
    let given = configuration.read()?;
    let mut request = match dialect {
        Dialect::Driver => Request::module(
            kernel,
            given.grid.0,
            given.block.0,
            given.shared_bytes as u32,
            arguments,
            extra,
        ),
        _ => Request::new(
            kernel,
            given.grid,
            given.block,
            given.shared_bytes,
            arguments,
        ),
    };
    for attribute in given.attributes.to_vec(given.attribute_count as usize)? {
        match attribute.id {
            c::cudaLaunchAttributeCooperative => {
                request = request.cooperative(attribute.value[0] != 0)
            }
            c::cudaLaunchAttributeClusterDimension if attribute.value[..3] == [1; 3] => {}
            // These are hints, or allow an overlap that need not happen.
            c::cudaLaunchAttributeIgnore
            | c::cudaLaunchAttributeAccessPolicyWindow
            | c::cudaLaunchAttributePriority
            | c::cudaLaunchAttributeProgrammaticStreamSerialization
            | c::cudaLaunchAttributeMemSyncDomain
            | c::cudaLaunchAttributeMemSyncDomainMap
            | c::cudaLaunchAttributePreferredSharedMemoryCarveout => {}
            _ => return Err(Code::NotSupported.because("this attribute of a launch is not built")),
        }
    }
    launch::launch(request, given.stream.or(default_stream), dialect)
}
