//! The unused parts of some blocks of memory. They are split to fit, and join again when freed.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Spare<Note> {
    pub range: Range<u64>,
    /// Names the block that it is part of.
    pub block: u64,
    /// Only spares of one group join, and a search is within one.
    pub group: u64,
    /// When spares join, the greater stays.
    pub note: Note,
}

pub struct Spares<Note> {
    by_end: BTreeMap<u64, Spare<Note>>,
    /// Each one's group, size and end.
    by_size: BTreeSet<(u64, u64, u64)>,
}

impl<Note> Spare<Note> {
    pub fn bytes(&self) -> u64 {
        self.range.end - self.range.start
    }

    fn key(&self) -> (u64, u64, u64) {
        (self.group, self.bytes(), self.range.end)
    }
}

impl<Note> Default for Spares<Note> {
    fn default() -> Self {
        let (by_end, by_size) = Default::default();
        Self { by_end, by_size }
    }
}

impl<Note: Ord> Spares<Note> {
    pub fn insert(&mut self, mut spare: Spare<Note>) {
        let neighbours = [self.before(&spare), self.after(&spare)];
        let ends = neighbours.map(|other| {
            let other = other.filter(|other| other.group == spare.group)?;
            Some(other.range.end)
        });
        for end in ends {
            if let Some(other) = end.and_then(|end| self.remove(end)) {
                spare.range.start = spare.range.start.min(other.range.start);
                spare.range.end = spare.range.end.max(other.range.end);
                spare.note = spare.note.max(other.note);
            }
        }
        self.add(spare);
    }

    fn add(&mut self, spare: Spare<Note>) {
        self.by_size.insert(spare.key());
        self.by_end.insert(spare.range.end, spare);
    }

    pub fn ending_at(&self, end: u64) -> Option<&Spare<Note>> {
        self.by_end.get(&end)
    }

    /// The spare that touches this one from below, in the same block.
    pub fn before(&self, spare: &Spare<Note>) -> Option<&Spare<Note>> {
        (self.ending_at(spare.range.start)).filter(|other| other.block == spare.block)
    }

    /// The spare that touches this one from above, in the same block.
    pub fn after(&self, spare: &Spare<Note>) -> Option<&Spare<Note>> {
        let (_, next) = self.by_end.range(spare.range.end + 1..).next()?;
        (next.range.start == spare.range.end && next.block == spare.block).then_some(next)
    }

    pub fn remove(&mut self, end: u64) -> Option<Spare<Note>> {
        let spare = self.by_end.remove(&end)?;
        self.by_size.remove(&spare.key());
        Some(spare)
    }

    /// Those of these groups, each group's smallest first.
    pub fn of_groups(&self, groups: Range<u64>) -> impl Iterator<Item = &Spare<Note>> {
        let keys = self.by_size.range((groups.start, 0, 0)..(groups.end, 0, 0));
        keys.map(|(_, _, end)| &self.by_end[end])
    }

    /// Cuts `bytes` off the smallest spare of the group that has them. Gives its start and block.
    pub fn take(&mut self, group: u64, bytes: u64) -> Option<(u64, u64)> {
        let mut fitting = self.by_size.range((group, bytes, 0)..(group + 1, 0, 0));
        let &(_, _, end) = fitting.next()?;
        let mut spare = self.remove(end)?;
        let taken = (spare.range.start, spare.block);
        spare.range.start += bytes;
        if !spare.range.is_empty() {
            self.add(spare);
        }
        Some(taken)
    }
}

#[test]
fn pieces_never_overlap_and_join_to_whole_blocks_again() {
    let whole = |range, block| Spare {
        range,
        block,
        group: 0,
        note: (),
    };
    let (mut spares, mut live) = (Spares::default(), Vec::<Spare<()>>::new());
    spares.insert(whole(0..1000, 0));
    spares.insert(whole(1000..2000, 1));
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let bytes = random.u64(1..200);
        let Some((start, block)) = random.bool().then(|| spares.take(0, bytes)).flatten() else {
            if !live.is_empty() {
                spares.insert(live.swap_remove(random.usize(..live.len())));
            }
            continue;
        };
        let end = start + bytes;
        assert!(block * 1000 <= start && end <= block * 1000 + 1000);
        assert!((live.iter()).all(|other| end <= other.range.start || other.range.end <= start));
        live.push(whole(start..end, block));
    }
    live.into_iter().for_each(|piece| spares.insert(piece));
    let left: Vec<_> = spares.of_groups(0..1).map(|it| it.range.clone()).collect();
    assert_eq!(left, [0..1000, 1000..2000]);
}
