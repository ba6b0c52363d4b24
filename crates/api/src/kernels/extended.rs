//! CUDA's extended launch, which takes a list of attributes, and the questions about its clusters.

use super::function;
use super::launch::{self, Request};
use crate::prelude::*;
use hipparcos_runtime::cluster;
use hipparcos_runtime::function::Kernel;
use hipparcos_runtime::launch::Shape;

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
    let request = request(&given, kernel, arguments, extra, dialect)?;
    launch::launch(request, given.stream.or(default_stream), dialect)
}

/// The kernel, and the shape that the configuration gives it.
fn planned(
    configuration: In<Configuration>,
    kernel: Address,
    dialect: Dialect,
) -> Result<(Arc<Kernel>, Shape)> {
    let mut shape = request(
        &configuration.read()?,
        kernel,
        Out::NULL,
        Out::NULL,
        dialect,
    )?
    .shape;
    let kernel = function::on_current_device(kernel)?;
    shape.cluster = shape.cluster.or(cluster::required(&kernel));
    Ok((kernel, shape))
}

pub fn resident_clusters(
    count: Out<i32>,
    kernel: Address,
    configuration: In<Configuration>,
    dialect: Dialect,
) -> Result<()> {
    count.check()?;
    let (kernel, shape) = planned(configuration, kernel, dialect)?;
    ensure(
        shape.cluster.is_some(),
        Code::InvalidClusterSize,
        "no size of a cluster is given",
    )?;
    count.write(cluster::resident(&kernel, &shape)? as i32)
}

pub fn largest_cluster(
    blocks: Out<i32>,
    kernel: Address,
    configuration: In<Configuration>,
    dialect: Dialect,
) -> Result<()> {
    blocks.check()?;
    let (kernel, shape) = planned(configuration, kernel, dialect)?;
    if let Some(sizes) = cluster::required(&kernel) {
        return blocks.write(sizes.into_iter().fold(1, u32::saturating_mul) as i32);
    }
    for size in (1..=cluster::most_blocks(&kernel)).rev() {
        let (grid, cluster) = ([size, 1, 1], Some([size, 1, 1]));
        if cluster::resident(
            &kernel,
            &Shape {
                grid,
                cluster,
                ..shape
            },
        )? > 0
        {
            return blocks.write(size as i32);
        }
    }
    blocks.write(0)
}

fn request(
    given: &Configuration,
    kernel: Address,
    arguments: Out<Untyped>,
    extra: Out<Untyped>,
    dialect: Dialect,
) -> Result<Request> {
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
            c::cudaLaunchAttributeClusterDimension => {
                let [x, y, z, ..] = attribute.value;
                request = request.in_clusters([x, y, z])
            }
            // These are hints, or allow an overlap that need not happen.
            c::cudaLaunchAttributeIgnore
            | c::cudaLaunchAttributeAccessPolicyWindow
            | c::cudaLaunchAttributeClusterSchedulingPolicyPreference
            | c::cudaLaunchAttributePreferredClusterDimension
            | c::cudaLaunchAttributePriority
            | c::cudaLaunchAttributeProgrammaticStreamSerialization
            | c::cudaLaunchAttributeMemSyncDomain
            | c::cudaLaunchAttributeMemSyncDomainMap
            | c::cudaLaunchAttributePreferredSharedMemoryCarveout => {}
            _ => return Err(Code::NotSupported.because("this attribute of a launch is not built")),
        }
    }
    Ok(request)
}
