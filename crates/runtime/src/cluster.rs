//! Which clusters a kernel may be launched with, and how many of them run at once.

use crate::function::Kernel;
use crate::launch::Shape;
use crate::{Code, Result, ensure};
use hipparcos_device::{MOST_CLUSTER_BLOCKS, ONE_BLOCK};

/// What a kernel may have unless the program opts in to more.
const PORTABLE_BLOCKS: u32 = 8;

/// What the source, or else `cudaFuncSetAttribute`, demands of every launch.
#[inline]
pub fn required(kernel: &Kernel) -> Option<[u32; 3]> {
    let is_set = kernel.function.has_cluster_setting();
    let set = || {
        kernel
            .function
            .settings
            .lock()
            .cluster
            .map(|size| size.max(1))
    };
    kernel.interface.cluster.or_else(|| is_set.then(set))
}

pub fn most_blocks(kernel: &Kernel) -> u32 {
    if !kernel.context.info().abilities.clusters {
        1
    } else if kernel.function.settings.lock().allows_large_clusters {
        MOST_CLUSTER_BLOCKS
    } else {
        PORTABLE_BLOCKS
    }
}

pub(crate) fn check(kernel: &Kernel, sizes: [u32; 3], grid: [u32; 3]) -> Result<()> {
    let require = |holds, otherwise| ensure(holds, Code::InvalidClusterSize, otherwise);
    let divides = |axis: usize| grid[axis].checked_rem(sizes[axis]) == Some(0);
    require(
        (0..3).all(divides),
        "the grid is no whole number of clusters",
    )?;
    let is_as_required = required(kernel).is_none_or(|own| own == sizes);
    require(is_as_required, "the kernel needs clusters of another size")?;
    let is_offered = sizes == ONE_BLOCK || kernel.context.info().abilities.clusters;
    ensure(
        is_offered,
        Code::NotSupported,
        "this device has only clusters of one block",
    )
    .inspect_err(|error| kernel.function.report(error))?;
    let blocks = sizes.into_iter().fold(1, u32::saturating_mul);
    require(
        blocks <= most_blocks(kernel),
        "the cluster has too many blocks",
    )
}

/// How many clusters of this shape run at once; zero if one does not fit.
pub fn resident(kernel: &Kernel, shape: &Shape) -> Result<u32> {
    let (launch, info) = (shape.without_arguments(), kernel.context.info());
    check(kernel, launch.cluster, launch.grid)?;
    let threads = launch.block.into_iter().fold(1, u32::saturating_mul);
    ensure(threads > 0, Code::InvalidValue, "the block is empty")?;
    let blocks = kernel.resident_blocks(threads, shape.dynamic_shared_bytes)?;
    if blocks == 0 || !info.abilities.clusters {
        return Ok(blocks * info.processors);
    }
    let known = kernel
        .context
        .watch(kernel.code.resident_clusters(&launch))?;
    Ok(known.unwrap_or(info.processors))
}
