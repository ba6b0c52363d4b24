//! Splits a box in memory into the ranges that a driver copies or fills.

use hipparcos_device::{Address, Extent, Region};

/// The box with rows, and then slices, joined wherever no region has a gap between them.
fn joined(regions: &[Region], mut extent: Extent) -> Extent {
    if extent.rows == 1 || regions.iter().all(|it| it.row_pitch == extent.row_bytes) {
        extent.row_bytes *= std::mem::replace(&mut extent.rows, 1);
        if regions.iter().all(|it| it.slice_pitch == extent.row_bytes) {
            extent.row_bytes *= std::mem::replace(&mut extent.slices, 1);
        }
    }
    extent
}

pub fn is_contiguous(regions: &[Region], extent: Extent) -> bool {
    let Extent { rows, slices, .. } = joined(regions, extent);
    rows * slices == 1
}

/// The longest contiguous ranges of the box: where each starts in every region, and its bytes.
pub fn runs<const N: usize>(
    regions: [Region; N],
    extent: Extent,
) -> impl Iterator<Item = ([Address; N], usize)> {
    let extent = joined(&regions, extent);
    (0..extent.slices * extent.rows).map(move |index| {
        let (slice, row) = (index / extent.rows, index % extent.rows);
        let start = |it: Region| it.address + (slice * it.slice_pitch + row * it.row_pitch) as u64;
        (regions.map(start), extent.row_bytes)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn runs_with(row_pitch: usize, slice_pitch: usize) -> Vec<(u64, usize)> {
        let region = Region {
            address: 100,
            row_pitch,
            slice_pitch,
            kind: None,
        };
        let extent = Extent {
            row_bytes: 4,
            rows: 2,
            slices: 2,
        };
        let runs = runs([region], extent);
        runs.map(|([start], bytes)| (start, bytes)).collect()
    }

    #[test]
    fn only_ranges_that_touch_are_joined() {
        assert_eq!(runs_with(4, 8), [(100, 16)]);
        assert_eq!(runs_with(4, 10), [(100, 8), (110, 8)]);
        assert_eq!(runs_with(5, 10), [(100, 4), (105, 4), (110, 4), (115, 4)]);
    }
}
