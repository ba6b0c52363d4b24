//! How a block's threads are dealt to the lanes of vectors.
//!
//! A *gang* is the threads that share one vector. If the kernel can tell, a gang is a warp.
//! Otherwise it may have another width, and rows may be padded so that each starts a run.

/// Shorter runs of lanes are not worth treating as scalars.
const SHORTEST_RUN: u32 = 4;
const MOST_RUNS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub block: [u32; 3],
    /// Lanes in a gang: a power of two, 64 at most.
    pub lanes: u32,
    /// Lanes from the start of one row to the start of the next.
    pub pitch: u32,
}

impl Geometry {
    /// Threads fill the lanes in order, with no gap.
    pub fn dense(block: [u32; 3], lanes: u32) -> Self {
        Self {
            block,
            lanes,
            pitch: block[0],
        }
    }

    /// Pads rows where that is the only way to keep `threadIdx.x` in runs, and wastes little.
    pub fn padded(block: [u32; 3], lanes: u32) -> Self {
        let dense = Self::dense(block, lanes);
        if dense.row_run().is_some() || block[0] < 3 {
            return dense;
        }
        let pitch = match block[0].next_power_of_two() {
            short @ ..=8 => short.max(dense.shortest_run()),
            _ => block[0].next_multiple_of(8),
        };
        if pitch > 2 * block[0] {
            dense
        } else {
            Self { pitch, ..dense }
        }
    }

    pub fn rows(self) -> u32 {
        self.block[1] * self.block[2]
    }

    pub fn gangs(self) -> u32 {
        (self.pitch * self.rows()).div_ceil(self.lanes)
    }

    pub fn shortest_run(self) -> u32 {
        SHORTEST_RUN.max(self.lanes / MOST_RUNS).min(self.lanes)
    }

    /// The length of the aligned runs of lanes that stay in one row, if it is of use.
    pub fn row_run(self) -> Option<u32> {
        self.index_run(0)
    }

    /// The same for one row, or on the z axis for one plane.
    pub fn index_run(self, axis: usize) -> Option<u32> {
        let period = if axis == 2 {
            self.pitch * self.block[1]
        } else {
            self.pitch
        };
        let run = if self.rows() == 1 {
            self.lanes
        } else {
            1 << (period | self.lanes).trailing_zeros()
        };
        (run >= self.shortest_run()).then_some(run)
    }

    /// No lane's index on this axis is larger, whether or not it holds a thread.
    pub fn index_bound(self, axis: usize) -> u32 {
        let places = self.gangs() * self.lanes;
        match axis {
            0 if self.rows() == 1 => places,
            0 => self.pitch,
            1 => self.block[1],
            _ => places / (self.pitch * self.block[1]),
        }
    }

    /// The lanes of this gang that hold a thread.
    pub fn threads_of(self, gang: u32) -> u64 {
        let holds = |lane: &u32| {
            let place = gang * self.lanes + lane;
            place % self.pitch < self.block[0] && place / self.pitch < self.rows()
        };
        (0..self.lanes).filter(holds).map(|lane| 1 << lane).sum()
    }

    /// The mask for which the fast version of the code is made.
    pub fn whole(self) -> u64 {
        self.threads_of(0)
    }

    pub fn all_lanes(self) -> u64 {
        u64::MAX >> (64 - self.lanes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_thread_has_one_lane() {
        for block in [
            [1, 1, 1],
            [100, 1, 1],
            [5, 5, 3],
            [16, 16, 1],
            [2, 7, 9],
            [33, 3, 2],
            [24, 2, 1],
        ] {
            for lanes in [8, 16, 32, 64] {
                for geometry in [
                    Geometry::dense(block, lanes),
                    Geometry::padded(block, lanes),
                ] {
                    let threads =
                        (0..geometry.gangs()).map(|gang| geometry.threads_of(gang).count_ones());
                    assert_eq!(
                        threads.sum::<u32>(),
                        block.iter().product::<u32>(),
                        "{geometry:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn odd_rows_are_padded_into_runs() {
        let geometry = Geometry::padded([5, 5, 2], 16);
        assert_eq!(
            (geometry.pitch, geometry.row_run(), geometry.whole()),
            (8, Some(8), 0x1f1f)
        );
    }
}
