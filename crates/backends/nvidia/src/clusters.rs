//! Launches whose clusters have several blocks.

use crate::code::Attribute;
use crate::driver::{Driver, Handle, LaunchAttribute, LaunchConfig, call};
use hipparcos_device::{Launch, Result};
use std::ptr::null_mut;

/// What a kernel may have without asking.
const PORTABLE_BLOCKS: u32 = 8;

#[derive(Clone, Copy)]
enum Key {
    /// `CU_LAUNCH_ATTRIBUTE_COOPERATIVE`
    Cooperative = 2,
    /// `CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION`
    ClusterSizes = 4,
}

fn attribute(key: Key, words: &[u32]) -> LaunchAttribute {
    let mut value = [0; 16];
    value[..words.len()].copy_from_slice(words);
    let id = key as u32;
    LaunchAttribute {
        id,
        padding: 0,
        value,
    }
}

/// Lends the driver's description of the launch, once the function allows its clusters.
fn describe<T>(
    driver: &Driver,
    function: Handle,
    stream: Handle,
    launch: &Launch,
    call: impl FnOnce(&LaunchConfig) -> Result<T>,
) -> Result<T> {
    if launch.cluster.iter().product::<u32>() > PORTABLE_BLOCKS {
        let large = Attribute::LargeClusters as u32;
        // SAFETY: the driver checks its handle.
        unsafe { call!(driver, cuFuncSetAttribute(function, large, 1)) }?;
    }
    let attributes = [
        attribute(Key::ClusterSizes, &launch.cluster),
        attribute(Key::Cooperative, &[1]),
    ];
    call(&LaunchConfig {
        grid: launch.grid,
        block: launch.block,
        shared_bytes: launch.dynamic_shared_bytes,
        stream,
        attributes: attributes.as_ptr(),
        attribute_count: 1 + u32::from(launch.cooperative),
    })
}

/// # Safety
/// There is a pointer for each parameter of the function, and the stream is of its context.
pub unsafe fn launch(
    driver: &Driver,
    function: Handle,
    stream: Handle,
    launch: &Launch,
    parameters: *const *const u8,
) -> Result<()> {
    // SAFETY: as the caller promises.
    describe(driver, function, stream, launch, |described| unsafe {
        call!(
            driver,
            cuLaunchKernelEx(described, function, parameters, null_mut())
        )
    })
}

pub fn resident(driver: &Driver, function: Handle, launch: &Launch) -> Result<u32> {
    let mut count = 0;
    let ask = |described: &LaunchConfig| {
        // SAFETY: it writes one integer.
        unsafe {
            call!(
                driver,
                cuOccupancyMaxActiveClusters(&mut count, function, described)
            )
        }
    };
    describe(driver, function, Handle::default(), launch, ask)?;
    Ok(count as u32)
}
