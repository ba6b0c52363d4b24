//! Splits a box in memory into the ranges that a driver copies or fills.

use hipparcos_device::{Address, Extent, Region};

/// The box with rows, and then slices, joined wherever no region has a gap between them.
pub(crate) fn joined(regions: &[Region], mut extent: Extent) -> Extent {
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

/// The bytes from a box's first to its last.
pub fn span(region: Region, extent: Extent) -> u64 {
    let last_row = (extent.slices - 1) * region.slice_pitch + (extent.rows - 1) * region.row_pitch;
    (last_row + extent.row_bytes) as u64
}

/// Whether two boxes surely share no byte: they lie apart, or in other columns of the same rows.
pub fn are_disjoint(one: Region, other: Region, extent: Extent) -> bool {
    let (low, high) = match one.address < other.address {
        true => (one, other),
        false => (other, one),
    };
    let (distance, pitch) = (high.address - low.address, low.row_pitch);
    let keeps_columns = |it: Region| {
        it.row_pitch == pitch && (extent.slices == 1 || it.slice_pitch.is_multiple_of(pitch))
    };
    let beside = |column| column >= extent.row_bytes && column + extent.row_bytes <= pitch;
    distance >= span(low, extent)
        || (keeps_columns(low)
            && keeps_columns(high)
            && (distance as usize).checked_rem(pitch).is_some_and(beside))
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
    fn boxes_that_are_called_disjoint_share_no_byte() {
        let extent = Extent {
            row_bytes: 2,
            rows: 2,
            slices: 2,
        };
        let region = |address, (row_pitch, slice_pitch)| Region {
            address,
            row_pitch,
            slice_pitch,
            kind: None,
        };
        let bytes =
            |it| runs([it], extent).flat_map(|([start], bytes)| start..start + bytes as u64);
        let pitches = [(2, 4), (4, 8), (5, 10), (5, 12), (5, 15)];
        for one in pitches.map(|it| region(30, it)) {
            for other in (0..60).flat_map(|address| pitches.map(|it| region(address, it))) {
                let share = bytes(one).any(|byte| bytes(other).any(|it| it == byte));
                assert!(
                    !(share && are_disjoint(one, other, extent)),
                    "{one:?} {other:?}"
                );
            }
        }
        assert!(are_disjoint(region(0, (5, 10)), region(3, (5, 10)), extent));
    }

    #[test]
    fn only_ranges_that_touch_are_joined() {
        assert_eq!(runs_with(4, 8), [(100, 16)]);
        assert_eq!(runs_with(4, 10), [(100, 8), (110, 8)]);
        assert_eq!(runs_with(5, 10), [(100, 4), (105, 4), (110, 4), (115, 4)]);
    }
}
