//! The memory that one pool holds: blocks from the device, which are cut into pieces.

use crate::Address;
use crate::memory::Buffer;
use crate::stream::Mark;
use hipparcos_system::{Spare, Spares};
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// The group of the spares that no work uses. The others are grouped by the stream that freed them.
const IDLE: u64 = 0;
const PENDING: Range<u64> = IDLE + 1..u64::MAX;

/// The point after which nothing uses a piece.
#[derive(Clone)]
pub struct LastUse {
    /// Of two in one stream, the mark of the one with the greater number covers both.
    pub number: u64,
    pub mark: Arc<Mark>,
}

#[derive(Default)]
pub struct Blocks {
    by_address: BTreeMap<Address, Buffer>,
    spares: Spares<Option<LastUse>>,
}

impl Blocks {
    /// Takes a new block, whose first `used_bytes` are a piece.
    pub fn add(&mut self, block: Buffer, used_bytes: u64) {
        let rest = block.address + used_bytes..block.address + block.bytes as u64;
        self.by_address.insert(block.address, block);
        self.give_back(rest, None);
    }

    /// A piece that the next work of this stream may use.
    pub fn take(&mut self, stream_id: u64, bytes: u64) -> Option<Address> {
        let taken = (self.spares.take(stream_id, bytes)).or_else(|| self.spares.take(IDLE, bytes));
        taken.map(|(address, _)| address)
    }

    /// Like [`Self::take`], for a piece that only the stream's spares and idle ones together make up.
    pub fn take_joined(&mut self, stream_id: u64, bytes: u64) -> Option<Address> {
        let ends = self.find_run(stream_id, bytes)?;
        let run: Vec<_> = (ends.into_iter().filter_map(|end| self.spares.remove(end))).collect();
        let piece = run[0].range.start..run[0].range.start + bytes;
        for mut spare in run.into_iter().filter(|spare| spare.range.end > piece.end) {
            spare.range.start = spare.range.start.max(piece.end);
            self.spares.insert(spare);
        }
        Some(piece.start)
    }

    /// The ends of neighbouring spares that the stream may use, and that have `bytes` together.
    fn find_run(&self, stream_id: u64, bytes: u64) -> Option<Vec<Address>> {
        let is_usable = |spare: &&Spare<_>| [IDLE, stream_id].contains(&spare.group);
        let before = |spare: &Spare<_>| self.spares.before(spare).filter(is_usable);
        let after = |spare: &&Spare<_>| self.spares.after(spare).filter(is_usable);
        // Spares of one group join, so the two groups take turns in a run.
        let start_of_run = |own| match before(own) {
            None => Some(own),
            Some(idle) => before(idle).is_none().then_some(idle),
        };
        let own = self.spares.of_groups(stream_id..stream_id + 1);
        let mut runs = (own.filter_map(start_of_run))
            .map(|first| std::iter::successors(Some(first), after).collect::<Vec<_>>());
        let run = runs.find(|run| run.iter().map(|spare| spare.bytes()).sum::<u64>() >= bytes)?;
        Some(run.iter().map(|spare| spare.range.end).collect())
    }

    pub fn give_back(&mut self, range: Range<Address>, last_use: Option<LastUse>) {
        let found = self.by_address.range(..=range.start).next_back();
        if let Some((block, _)) = found.filter(|_| !range.is_empty()) {
            self.spares.insert(Spare {
                range,
                block: *block,
                group: last_use.as_ref().map_or(IDLE, |it| it.mark.stream_id),
                note: last_use,
            });
        }
    }

    /// Lets every stream have the spares whose last use is over.
    pub fn note_finished(&mut self) {
        let is_over =
            |spare: &&Spare<Option<LastUse>>| spare.note.iter().all(|it| it.mark.is_over());
        let finished = self.spares.of_groups(PENDING).filter(is_over);
        let ends: Vec<_> = finished.map(|spare| spare.range.end).collect();
        for end in ends {
            if let Some(spare) = self.spares.remove(end) {
                self.give_back(spare.range, None);
            }
        }
    }

    /// Removes the wholly idle blocks that `is_excess` picks by their size.
    pub fn remove_idle(&mut self, mut is_excess: impl FnMut(u64) -> bool) -> Vec<Buffer> {
        let is_whole =
            |spare: &&Spare<_>| spare.bytes() == self.by_address[&spare.block].bytes as u64;
        let idle = self.spares.of_groups(IDLE..IDLE + 1).filter(is_whole);
        let excess = idle.filter(|spare| is_excess(spare.bytes()));
        let ranges: Vec<_> = excess.map(|spare| spare.range.clone()).collect();
        let remove = |range: Range<Address>| {
            self.spares.remove(range.end);
            self.by_address.remove(&range.start)
        };
        ranges.into_iter().filter_map(remove).collect()
    }
}

impl Ord for LastUse {
    fn cmp(&self, other: &Self) -> Ordering {
        self.number.cmp(&other.number)
    }
}

impl PartialOrd for LastUse {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for LastUse {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for LastUse {}
