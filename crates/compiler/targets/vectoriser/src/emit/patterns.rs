//! Loads in which the lanes' distances from one another are constants, but not evenly spaced, as
//! for a matrix fragment. The few pieces of memory that they cover are loaded whole, and shuffled.

use super::Emitter;
use crate::analysis::groups::Group;
use hipparcos_llvm::{Type, Value};
use std::collections::BTreeSet;

/// Each piece must serve this many of the group's loads, on average.
const LEAST_SHARE: usize = 4;

impl Emitter<'_> {
    /// A vector of `ty` for each member. `None` if there is no such pattern, or it would not pay.
    pub(super) fn load_pattern(&self, group: &Group, ty: Type) -> Option<Vec<Value>> {
        let size = self.input.layout.store_size(ty) as i64;
        let is_plain = self.all_on() && !group.members[0].0.is_volatile();
        let distances = self
            .constant_distances(&group.address)
            .filter(|_| is_plain)?;
        let cell = |bytes: &i64| (bytes % size == 0).then(|| bytes / size);
        let firsts: Vec<_> = distances.iter().map(cell).collect::<Option<_>>()?;
        let cells_of = |place: u32| firsts.iter().map(move |first| first + i64::from(place));
        let places = || group.members.iter().map(|(_, place)| *place);
        let wanted: BTreeSet<_> = places().flat_map(cells_of).collect();
        let longest = i64::from(self.input.processor.vector_bytes) / size;
        let (starts, length) = pieces(&wanted, longest);
        if starts.len() * LEAST_SHARE > firsts.len() * group.members.len() {
            return None;
        }
        let base = self.uniform_part(&group.address);
        let load = |start: &i64| {
            let pointer = self.advance(base, start * size);
            (self.builder).load_aligned(ty.vector(length as u32), pointer, 1)
        };
        let mut loaded: Vec<_> = starts.iter().map(load).collect();
        loaded.resize(loaded.len().next_power_of_two(), loaded[0]);
        let content = self.builder.join(loaded);
        let position = |cell: i64| {
            let piece = starts.partition_point(|start| *start <= cell) - 1;
            (piece as i64 * length + cell - starts[piece]) as u32
        };
        let member = |place| self.builder.permute(content, cells_of(place).map(position));
        Some(places().map(member).collect())
    }
}

/// The starts and the length of the longest equal pieces that cover the cells. Each begins and
/// ends with a wanted cell, so it touches no other page.
fn pieces(wanted: &BTreeSet<i64>, longest: i64) -> (Vec<i64>, i64) {
    let cover = |length: i64| {
        let mut starts = Vec::new();
        for cell in wanted {
            if starts.last().is_none_or(|start| *cell >= start + length) {
                starts.push(*wanted.contains(&(cell + length - 1)).then_some(cell)?);
            }
        }
        Some((starts, length))
    };
    let mut lengths = (0..=longest.ilog2()).rev().map(|power| 1 << power);
    lengths.find_map(cover).expect("single cells cover any set")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_never_reach_past_a_wanted_cell() {
        let rows = (0..4).flat_map(|row| (0..8).map(move |column| row * 72 + column));
        assert_eq!(pieces(&rows.collect(), 32), (vec![0, 72, 144, 216], 8));
        assert_eq!(pieces(&[0, 1, 2].into(), 16), (vec![0, 1, 2], 1));
        assert_eq!(pieces(&[-2, 1, 8, 11].into(), 16), (vec![-2, 8], 4));
    }
}
