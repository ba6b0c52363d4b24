//! Copies and fills, in parts that run side by side.

use crate::checker;
use crate::task::{Claims, Work};
use hipparcos_device::{Extent, Region, Result};
use std::ops::Range;

/// A multiple of every pattern's size.
const PART_BYTES: usize = 64 << 10;
const SHORT_BYTES: usize = 256 << 10;

pub struct Transfer {
    to: Region,
    source: Source,
    extent: Extent,
    /// The bytes of all rows together.
    bytes: usize,
    part_bytes: usize,
}

enum Source {
    Memory(Region),
    /// Repeated to four bytes.
    Pattern([u8; 4]),
}

impl Transfer {
    /// # Safety
    /// The regions are valid whenever this runs.
    pub unsafe fn copy(to: Region, from: Region, extent: Extent) -> Self {
        let mut copy = Self::new(to, Source::Memory(from), extent);
        let (to, from) = (span(&to, &extent), span(&from, &extent));
        if to.start < from.end && from.start < to.end {
            copy.part_bytes = copy.bytes;
        }
        copy
    }

    /// # Safety
    /// The region is valid whenever this runs.
    pub unsafe fn fill(to: Region, pattern: &[u8], extent: Extent) -> Self {
        let repeated = std::array::from_fn(|at| pattern[at % pattern.len()]);
        Self::new(to, Source::Pattern(repeated), extent)
    }

    fn new(to: Region, source: Source, extent: Extent) -> Self {
        Self {
            to,
            source,
            extent,
            bytes: extent.row_bytes * extent.rows * extent.slices,
            part_bytes: PART_BYTES,
        }
    }

    pub fn is_short(&self) -> bool {
        self.bytes <= SHORT_BYTES && self.extent.rows * self.extent.slices <= 1024
    }

    /// Moves a range of the bytes, counted as if the rows lay end to end.
    fn move_bytes(&self, mut range: Range<usize>) {
        let Extent {
            row_bytes, rows, ..
        } = self.extent;
        while !range.is_empty() {
            let (row, column) = (range.start / row_bytes, range.start % row_bytes);
            let bytes = range.len().min(row_bytes - column);
            let at = |region: &Region| {
                let row = row / rows * region.slice_pitch + row % rows * region.row_pitch;
                (region.address as usize + row + column) as *mut u8
            };
            // SAFETY: the bytes lie in one row of the regions, which are valid.
            unsafe {
                match &self.source {
                    Source::Memory(from) => at(&self.to).copy_from(at(from), bytes),
                    Source::Pattern(pattern) => repeat(at(&self.to), *pattern, bytes),
                }
            }
            if let Some(memory) = checker::memory() {
                let from = match &self.source {
                    Source::Memory(from) => Some(at(from) as u64),
                    Source::Pattern(_) => None,
                };
                memory.note_transfer(at(&self.to) as u64, from, bytes);
            }
            range.start += bytes;
        }
    }
}

fn span(region: &Region, extent: &Extent) -> Range<u64> {
    let last_row = (extent.slices - 1) * region.slice_pitch + (extent.rows - 1) * region.row_pitch;
    region.address..region.address + (last_row + extent.row_bytes) as u64
}

/// # Safety
/// `bytes` can be written at `to`.
unsafe fn repeat(to: *mut u8, pattern: [u8; 4], bytes: usize) {
    // SAFETY: every write lies within those bytes, and the words need no alignment.
    unsafe {
        if pattern == [pattern[0]; 4] {
            return to.write_bytes(pattern[0], bytes);
        }
        for word in 0..bytes / 4 {
            (to.cast::<u32>().add(word)).write_unaligned(u32::from_ne_bytes(pattern));
        }
        (to.add(bytes / 4 * 4)).copy_from(pattern.as_ptr(), bytes % 4);
    }
}

impl Work for Transfer {
    fn parts(&self) -> u64 {
        self.bytes.div_ceil(self.part_bytes) as u64
    }

    fn run(&self, source: &mut Claims) -> Result<()> {
        let start_of = |part: u64| self.bytes.min(part as usize * self.part_bytes);
        source.for_each(|parts| self.move_bytes(start_of(parts.start)..start_of(parts.end)));
        Ok(())
    }
}
