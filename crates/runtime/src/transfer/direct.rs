//! The runtime's own copies and fills, which are done when they return.

use super::Place;
use super::place::{extent, packed};
use crate::{Address, Context, Result, memory, raw};
use hipparcos_device::{Extent, MemoryKind, Queue, Region};
use hipparcos_system::locks::about_to_wait;

pub(super) fn copy_now(context: &Context, to: Region, from: Region, extent: Extent) -> Result<()> {
    about_to_wait();
    let queue = context.own_queue()?;
    context.watch(raw::copy(&*queue, to, from, extent).and_then(|()| queue.finish()))
}

pub(super) fn fill_now(
    context: &Context,
    to: Region,
    pattern: &[u8],
    extent: Extent,
) -> Result<()> {
    about_to_wait();
    let queue = context.own_queue()?;
    context.watch(raw::fill(&*queue, to, pattern, extent).and_then(|()| queue.finish()))
}

/// A plain range of memory that the device allocated.
pub(crate) fn range(kind: MemoryKind, address: Address, bytes: usize) -> (Region, Extent) {
    let extent = extent([bytes, 1, 1]);
    (
        Region {
            kind: Some(kind),
            ..packed(address, extent)
        },
        extent,
    )
}

/// For as few bytes as the queue takes along.
pub(crate) fn queue_write(
    queue: &dyn Queue,
    to: Region,
    bytes: &[u8],
) -> hipparcos_device::Result<()> {
    let extent = extent([bytes.len(), 1, 1]);
    raw::copy(queue, to, packed(bytes.as_ptr() as Address, extent), extent)
}

/// Writes to the device's own memory now, in no order with any stream.
pub fn upload(context: &Context, address: Address, bytes: &[u8]) -> Result<()> {
    if bytes.is_empty() {
        return Ok(());
    }
    let (to, extent) = range(MemoryKind::Device, address, bytes.len());
    copy_now(
        context,
        to,
        packed(bytes.as_ptr() as Address, extent),
        extent,
    )
}

/// Reads the start of a buffer now, in no order with any stream.
pub fn read_start(buffer: &memory::Buffer, bytes: usize) -> Result<Vec<u8>> {
    let mut content = vec![0; bytes];
    let (from, extent) = range(buffer.kind, buffer.address, bytes);
    let to = packed(content.as_mut_ptr() as Address, extent);
    copy_now(buffer.context, to, from, extent).map(|()| content)
}

/// Reads any allocation now, in no order with any stream.
pub fn download(address: Address, bytes: &mut [u8]) -> Result<()> {
    let context = memory::find_range(address, bytes.len())?.context;
    let size = [bytes.len(), 1, 1];
    let (context, from) = Place::linear(address, bytes.len())
        .resolve(size)?
        .at_home(context);
    copy_now(
        context,
        packed(bytes.as_mut_ptr() as Address, extent(size)),
        from,
        extent(size),
    )
}

/// Zeroes the device's own memory now, in no order with any stream.
pub fn clear(context: &Context, address: Address, bytes: usize) -> Result<()> {
    clear_as(context, MemoryKind::Device, address, bytes)
}

pub fn clear_as(context: &Context, kind: MemoryKind, address: Address, bytes: usize) -> Result<()> {
    if bytes == 0 {
        return Ok(());
    }
    let (to, extent) = range(kind, address, bytes);
    fill_now(context, to, &[0], extent)
}
