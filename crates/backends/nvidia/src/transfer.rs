//! Copies and fills of boxes, in as few of the driver's calls as their shapes allow.

use crate::driver::{Copy3d, CopySide, Driver, FillNode, Handle, call};
use hipparcos_device::{Address, Error, ErrorKind, Extent, Region, Result};

/// `CU_MEMORYTYPE_HOST`
const HOST_MEMORY: u32 = 1;
/// `CU_MEMORYTYPE_UNIFIED`
const UNIFIED_MEMORY: u32 = 4;

fn slice_address(region: Region, slice: usize) -> Address {
    region.address + (slice * region.slice_pitch) as Address
}

fn is_contiguous(region: Region, extent: Extent) -> bool {
    (extent.rows == 1 || region.row_pitch == extent.row_bytes)
        && (extent.slices == 1 || region.slice_pitch == extent.rows * extent.row_bytes)
}

/// The driver knows the distance between slices only as a number of rows.
fn has_whole_rows(region: Region, extent: Extent) -> bool {
    region.row_pitch >= extent.row_bytes
        && region.slice_pitch.is_multiple_of(region.row_pitch)
        && region.slice_pitch / region.row_pitch >= extent.rows
}

fn side(region: Region, extent: Extent, slice: usize) -> CopySide {
    let pitch = region.row_pitch.max(extent.row_bytes);
    let address = slice_address(region, slice);
    CopySide {
        memory_type: region.kind.map_or(HOST_MEMORY, |_| UNIFIED_MEMORY),
        host: address,
        device: address,
        pitch,
        height: (region.slice_pitch / pitch).max(extent.rows),
        ..CopySide::default()
    }
}

fn slices_of(to: Region, from: Region, extent: Extent, first: usize, count: usize) -> Copy3d {
    Copy3d {
        from: side(from, extent, first),
        to: side(to, extent, first),
        size: [extent.row_bytes, extent.rows, count],
    }
}

/// `None` if one node cannot make the copy.
pub fn copy_node(to: Region, from: Region, extent: Extent) -> Option<Copy3d> {
    let is_one = extent.slices == 1 || has_whole_rows(to, extent) && has_whole_rows(from, extent);
    is_one.then(|| slices_of(to, from, extent, 0, extent.slices))
}

/// `None` if one node cannot make the fill.
pub fn fill_node(to: Region, pattern: &[u8], extent: Extent) -> Option<FillNode> {
    let mut value = [0; 4];
    value.get_mut(..pattern.len())?.copy_from_slice(pattern);
    (extent.slices == 1).then(|| FillNode {
        to: to.address,
        pitch: to.row_pitch,
        value: u32::from_le_bytes(value),
        element_bytes: pattern.len() as u32,
        width: extent.row_bytes / pattern.len(),
        height: extent.rows,
    })
}

/// # Safety
/// Both regions stay valid until the copy has run, and the stream's context is current.
pub unsafe fn copy(
    driver: &Driver,
    stream: Handle,
    to: Region,
    from: Region,
    extent: Extent,
) -> Result<()> {
    if is_contiguous(to, extent) && is_contiguous(from, extent) {
        let bytes = extent.row_bytes * extent.rows * extent.slices;
        // SAFETY: the caller vouches for both ranges.
        return unsafe {
            call!(
                driver,
                cuMemcpyAsync(to.address, from.address, bytes, stream)
            )
        };
    }
    let depth = match has_whole_rows(to, extent) && has_whole_rows(from, extent) {
        true => extent.slices,
        false => 1,
    };
    for slice in (0..extent.slices).step_by(depth) {
        let description = slices_of(to, from, extent, slice, depth);
        // SAFETY: these slices lie in the caller's regions.
        unsafe { call!(driver, cuMemcpy3DAsync_v2(&description, stream)) }?;
    }
    Ok(())
}

/// # Safety
/// The region stays valid until the fill has run, and the stream's context is current.
pub unsafe fn fill(
    driver: &Driver,
    stream: Handle,
    to: Region,
    pattern: &[u8],
    mut extent: Extent,
) -> Result<()> {
    if is_contiguous(to, extent) {
        extent = Extent {
            row_bytes: extent.row_bytes * extent.rows * extent.slices,
            rows: 1,
            slices: 1,
        };
    }
    let (count, rows, pitch) = (extent.row_bytes / pattern.len(), extent.rows, to.row_pitch);
    for at in (0..extent.slices).map(|slice| slice_address(to, slice)) {
        // SAFETY: this slice lies in the caller's region.
        unsafe {
            match (pattern, rows) {
                (&[byte], 1) => call!(driver, cuMemsetD8Async(at, byte, count, stream)),
                (&[byte], _) => {
                    call!(
                        driver,
                        cuMemsetD2D8Async(at, pitch, byte, count, rows, stream)
                    )
                }
                (&[a, b], _) => match (u16::from_ne_bytes([a, b]), rows) {
                    (half, 1) => call!(driver, cuMemsetD16Async(at, half, count, stream)),
                    (half, _) => {
                        call!(
                            driver,
                            cuMemsetD2D16Async(at, pitch, half, count, rows, stream)
                        )
                    }
                },
                (&[a, b, c, d], _) => match (u32::from_ne_bytes([a, b, c, d]), rows) {
                    (word, 1) => call!(driver, cuMemsetD32Async(at, word, count, stream)),
                    (word, _) => {
                        call!(
                            driver,
                            cuMemsetD2D32Async(at, pitch, word, count, rows, stream)
                        )
                    }
                },
                _ => Err(Error::new(
                    ErrorKind::InvalidValue,
                    "a pattern has 1, 2 or 4 bytes",
                )),
            }
        }?;
    }
    Ok(())
}
