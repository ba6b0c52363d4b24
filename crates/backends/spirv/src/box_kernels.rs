//! Copies and fills a box of many rows by one kernel, since a driver's call for each row is slow.
//!
//! Each method gives false, having queued nothing, for a box that is better left to the driver.

use crate::boxes::{are_disjoint, is_contiguous, joined};
use crate::staging::{OwnMemory, plain_range};
use hipparcos_device::{
    Device, Error, Extent, Kernel, Launch, Lazy, MemoryKind, Queue, Region, Result,
};
use hipparcos_spirv_editor::{BOX_KERNEL, BoxSource, box_kernel};
use hipparcos_system::locks::Mutex;
use std::sync::Arc;

/// Fewer calls than this cost too little to build a kernel for.
const FEWEST_ROWS: usize = 32;
/// One shape serves all boxes, since some drivers compile again for each.
const BLOCK: [u32; 3] = [32, 4, 1];
/// The most that passes through a queue's own buffer at once.
const BAND_BYTES: usize = 4 << 20;

/// A device's kernels, by their source and by the logarithm of their element's size.
#[derive(Default)]
pub struct BoxKernels([[Lazy<Arc<dyn Kernel>>; 4]; 2]);

pub trait BoxQueue: Queue {
    /// Launches a kernel that touches no memory but `regions`.
    ///
    /// # Safety
    /// As [`Queue::launch`].
    unsafe fn launch_within(
        &self,
        kernel: &Arc<dyn Kernel>,
        launch: &Launch,
        _regions: &[Region],
    ) -> Result<()> {
        // SAFETY: the caller vouches for the launch.
        unsafe { self.launch(kernel, launch) }
    }
}

/// What one queue needs to use them.
pub struct BoxMover {
    device: Arc<dyn Device>,
    kernels: Arc<BoxKernels>,
    /// Stand in for ordinary memory that kernels cannot reach. A queue runs in order, so there is
    /// one for each thread that copies at once.
    bands: Mutex<Vec<OwnMemory>>,
}

/// The widest element, of up to 8 bytes, to which all is aligned.
fn element_bytes(regions: &[Region], extent: Extent) -> usize {
    let used = |pitch: usize, count: usize| if count > 1 { pitch } else { 0 };
    let bits = regions.iter().fold(extent.row_bytes | 8, |bits, it| {
        bits | it.address as usize
            | used(it.row_pitch, extent.rows)
            | used(it.slice_pitch, extent.slices)
    });
    1 << bits.trailing_zeros()
}

fn side(region: Region, element_bytes: usize) -> [u64; 3] {
    let pitches = [region.row_pitch, region.slice_pitch].map(|it| (it / element_bytes) as u64);
    [region.address, pitches[0], pitches[1]]
}

impl BoxMover {
    pub fn new(device: Arc<dyn Device>, kernels: &Arc<BoxKernels>) -> Self {
        Self {
            device,
            kernels: kernels.clone(),
            bands: Mutex::default(),
        }
    }

    /// The driver moves a long row faster than the kernel does.
    fn has_many_short_rows(&self, extent: Extent) -> bool {
        let longest = if self.device.info().is_gpu {
            1 << 20
        } else {
            16 << 10
        };
        extent.rows * extent.slices >= FEWEST_ROWS && extent.row_bytes <= longest
    }

    /// # Safety
    /// As [`Queue::copy`], and the queue is this device's.
    pub unsafe fn copy(
        &self,
        queue: &dyn BoxQueue,
        to: Region,
        from: Region,
        extent: Extent,
    ) -> Result<bool> {
        let whole = joined(&[to, from], extent);
        if !self.has_many_short_rows(whole) || !are_disjoint(to, from, extent) {
            return Ok(false);
        }
        let reaches =
            |it: Region| it.kind.is_some() || self.device.info().device_reaches_host_memory;
        let is_packed = |it: Region| is_contiguous(&[it], extent);
        // SAFETY: the caller vouches for the regions, and kernels get only those that they reach.
        unsafe {
            match (reaches(to), reaches(from)) {
                (true, true) => self.launch_copy(queue, to, from, whole)?,
                (true, false) if is_packed(from) => self.copy_in_bands(queue, to, from, whole)?,
                (false, true) if is_packed(to) => self.copy_in_bands(queue, to, from, whole)?,
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    /// # Safety
    /// As [`Queue::fill`], and the queue is this device's.
    pub unsafe fn fill(
        &self,
        queue: &dyn BoxQueue,
        to: Region,
        pattern: &[u8],
        extent: Extent,
    ) -> Result<bool> {
        if !self.has_many_short_rows(joined(&[to], extent)) {
            return Ok(false);
        }
        // SAFETY: the caller vouches for the region.
        unsafe { self.launch_fill(queue, to, pattern, extent) }.map(|()| true)
    }

    /// Fills a box of any shape.
    ///
    /// # Safety
    /// As [`Self::fill`].
    pub unsafe fn launch_fill(
        &self,
        queue: &dyn BoxQueue,
        to: Region,
        pattern: &[u8],
        extent: Extent,
    ) -> Result<()> {
        let extent = joined(&[to], extent);
        let bytes = element_bytes(&[to], extent);
        let element: Vec<u8> = pattern.iter().copied().cycle().take(bytes).collect();
        // SAFETY: the caller vouches for the region, which is aligned to the pattern.
        unsafe { self.launch(queue, BoxSource::Pattern, bytes, &[to], &element, extent) }
    }

    /// # Safety
    /// As [`Self::copy`], and kernels reach both regions.
    unsafe fn launch_copy(
        &self,
        queue: &dyn BoxQueue,
        to: Region,
        from: Region,
        extent: Extent,
    ) -> Result<()> {
        let bytes = element_bytes(&[to, from], extent);
        let last = side(from, bytes).map(u64::to_ne_bytes);
        // SAFETY: the caller vouches for the regions.
        unsafe {
            self.launch(
                queue,
                BoxSource::Memory,
                bytes,
                &[to, from],
                last.as_flattened(),
                extent,
            )
        }
    }

    /// The driver copies the ordinary side, and the kernel spreads or gathers the rows.
    ///
    /// # Safety
    /// As [`Self::copy`]. One side is ordinary memory with no gaps, and kernels reach the other.
    unsafe fn copy_in_bands(
        &self,
        queue: &dyn BoxQueue,
        to: Region,
        from: Region,
        extent: Extent,
    ) -> Result<()> {
        let spare = self.bands.lock().pop();
        let allocate = || OwnMemory::new(&self.device, MemoryKind::Device, BAND_BYTES);
        let band = spare.map_or_else(allocate, Ok)?;
        // SAFETY: the caller's promise is passed on, and no other thread has the band.
        let outcome = unsafe { self.copy_through(&band, queue, [to, from], extent) };
        self.bands.lock().push(band);
        outcome
    }

    /// # Safety
    /// As [`Self::copy_in_bands`], and no other thread uses the band meanwhile.
    unsafe fn copy_through(
        &self,
        band: &OwnMemory,
        queue: &dyn BoxQueue,
        [to, from]: [Region; 2],
        extent: Extent,
    ) -> Result<()> {
        for (slice, row, part) in bands(extent) {
            let [to, from] = [to, from].map(|it| Region {
                address: it.address + (slice * it.slice_pitch + row * it.row_pitch) as u64,
                ..it
            });
            let (between, flat) = plain_range(band, part.row_bytes * part.rows * part.slices);
            let packed = Region {
                row_pitch: part.row_bytes,
                slice_pitch: part.row_bytes * part.rows,
                ..between
            };
            // SAFETY: the part lies in the caller's regions, and fits in the band.
            unsafe {
                if from.kind.is_none() {
                    queue.copy(between, from, flat)?;
                    self.launch_copy(queue, to, packed, part)?;
                } else {
                    self.launch_copy(queue, packed, from, part)?;
                    queue.copy(to, between, flat)?;
                }
            }
        }
        Ok(())
    }

    /// # Safety
    /// `last` holds the kernel's last arguments. Kernels may use the regions, of which the first is
    /// written, until this has run.
    unsafe fn launch(
        &self,
        queue: &dyn BoxQueue,
        source: BoxSource,
        element_bytes: usize,
        regions: &[Region],
        last: &[u8],
        extent: Extent,
    ) -> Result<()> {
        let kernel =
            self.kernels.0[source as usize][element_bytes.ilog2() as usize].get_or_make(|| {
                log::info!(
                    "building the kernel for boxes: {source:?}, {element_bytes} bytes at a time"
                );
                let module = self
                    .device
                    .load_foreign(&box_kernel(source, element_bytes))?;
                Ok(module.kernel(BOX_KERNEL)?.0)
            })?;
        let size = [extent.row_bytes / element_bytes, extent.rows, extent.slices];
        let words = side(regions[0], element_bytes)
            .into_iter()
            .chain([size[0] as u64, size[1] as u64]);
        let arguments: Vec<u8> = words
            .flat_map(u64::to_ne_bytes)
            .chain(last.iter().copied())
            .collect();
        let mut grid = [0; 3];
        for axis in 0..3 {
            let blocks = size[axis].div_ceil(BLOCK[axis] as usize).try_into();
            grid[axis] = blocks.map_err(|_| Error::unsupported("the box has too many rows"))?;
        }
        let launch = Launch {
            grid,
            block: BLOCK,
            dynamic_shared_bytes: 0,
            arguments: &arguments,
            data: 0,
            services: 0,
            cluster: hipparcos_device::ONE_BLOCK,
            cooperative: false,
        };
        // SAFETY: the kernel is this device's, and touches only the two boxes.
        unsafe { queue.launch_within(kernel, &launch, regions) }
    }
}

/// Parts that each fit in a band: their first slice and row, and their size.
fn bands(extent: Extent) -> impl Iterator<Item = (usize, usize, Extent)> {
    let rows = (BAND_BYTES / extent.row_bytes).min(extent.rows);
    let slices = (BAND_BYTES / (extent.row_bytes * extent.rows)).max(1);
    (0..extent.slices).step_by(slices).flat_map(move |slice| {
        (0..extent.rows).step_by(rows).map(move |row| {
            let part = Extent {
                row_bytes: extent.row_bytes,
                rows: rows.min(extent.rows - row),
                slices: slices.min(extent.slices - slice),
            };
            (slice, row, part)
        })
    })
}
