//! How many blocks of a kernel run at once.

use super::function;
use crate::devices::figures;
use crate::prelude::*;
use hipparcos_container::WARP_SIZE;
use hipparcos_runtime::function::Kernel;

/// These give the dynamic shared memory for a block's size.
pub type SharedBytesFunction = Option<extern "C" fn(i32) -> usize>;
pub type SharedBytesClosure = Option<extern "C" fn(Address, i32) -> usize>;

fn check_flags(flags: u32) -> Result<()> {
    require(
        flags <= c::hipOccupancyDisableCachingOverride,
        "unknown flags",
    )
}

fn resident(kernel: &Kernel, threads: u32, shared_bytes: usize) -> Result<u32> {
    let blocks = kernel.resident_blocks(threads, shared_bytes)?;
    Ok(figures::resident_blocks(
        kernel.context.info(),
        blocks,
        threads,
    ))
}

pub fn active_blocks(
    blocks: Out<i32>,
    kernel: Address,
    threads: i32,
    shared_bytes: usize,
    flags: u32,
) -> Result<()> {
    blocks.check().and(check_flags(flags))?;
    let kernel = function::on_current_device(kernel)?;
    require(threads > 0, "the block is empty")?;
    blocks.write(resident(&kernel, threads as u32, shared_bytes)? as i32)
}

pub fn best_block(
    blocks: Out<i32>,
    threads: Out<i32>,
    kernel: Address,
    shared_bytes_for: SharedBytesFunction,
    shared_bytes: usize,
    limit: i32,
    flags: u32,
) -> Result<()> {
    let shared_bytes_for = |size| shared_bytes_for.map_or(shared_bytes, |function| function(size));
    search(blocks, threads, kernel, &shared_bytes_for, limit, flags)
}

pub fn best_block_for_closure(
    blocks: Out<i32>,
    threads: Out<i32>,
    kernel: Address,
    (call, closure): (SharedBytesClosure, Address),
    shared_bytes: usize,
    limit: i32,
    flags: u32,
) -> Result<()> {
    let shared_bytes_for = |size| call.map_or(shared_bytes, |call| call(closure, size));
    search(blocks, threads, kernel, &shared_bytes_for, limit, flags)
}

/// The largest of the block sizes with which the most threads run at once.
fn search(
    blocks: Out<i32>,
    threads: Out<i32>,
    kernel: Address,
    shared_bytes_for: &dyn Fn(i32) -> usize,
    limit: i32,
    flags: u32,
) -> Result<()> {
    blocks
        .check()
        .and(threads.check())
        .and(check_flags(flags))?;
    let kernel = function::on_current_device(kernel)?;
    let most = kernel.limits()?.max_threads_per_block;
    let most = if limit > 0 {
        most.min(limit as u32)
    } else {
        most
    };
    let (mut best_size, mut best_count) = (0, 0);
    for warps in (1..=most.div_ceil(WARP_SIZE)).rev() {
        let size = most.min(warps * WARP_SIZE);
        let count = resident(&kernel, size, shared_bytes_for(size as i32))?;
        if size * count > best_size * best_count {
            (best_size, best_count) = (size, count);
        }
    }
    threads.write(best_size as i32)?;
    blocks.write((best_count * kernel.context.info().processors) as i32)
}

pub fn available_shared(
    bytes: Out<usize>,
    kernel: Address,
    blocks: i32,
    threads: i32,
) -> Result<()> {
    let kernel = function::on_current_device(kernel)?;
    let fits = |bytes: u32| {
        Ok::<_, Error>(resident(&kernel, threads as u32, bytes as usize)? >= blocks as u32)
    };
    require(
        blocks > 0 && threads > 0 && fits(0)?,
        "so many blocks never run at once",
    )?;
    let (mut enough, mut too_much) = (0, kernel.max_dynamic_shared_bytes(u32::MAX) + 1);
    while too_much - enough > 1 {
        let middle = enough.midpoint(too_much);
        *(if fits(middle)? {
            &mut enough
        } else {
            &mut too_much
        }) = middle;
    }
    bytes.write(enough as usize)
}
