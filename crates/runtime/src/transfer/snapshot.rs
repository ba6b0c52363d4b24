//! What an asynchronous copy reads in place of the program's ordinary memory.

use super::place::{packed, row_addresses};
use crate::{Address, Context, raw};
use hipparcos_device::{Extent, MemoryKind, Region};
use hipparcos_system::locks::Mutex;
use std::sync::Arc;

/// Up to this size, an asynchronous copy from ordinary memory takes a snapshot and returns.
pub(super) const MOST_BYTES: usize = 4 << 20;
/// While this many chunks are in use, further snapshots are in ordinary memory.
const MOST_CHUNKS: usize = 16;

/// Keeps its bytes as they are.
#[expect(dead_code, reason = "the bytes are read by their address")]
pub(crate) enum Snapshot {
    Ordinary(Vec<u8>),
    Pinned(Arc<Address>),
}

/// Pinned memory for one device's snapshots. It is never freed, since that may wait for the device.
#[derive(Default)]
pub(crate) struct Snapshots(Mutex<Vec<Chunk>>);

struct Chunk {
    /// Each snapshot in the chunk shares this.
    start: Arc<Address>,
    used_bytes: usize,
}

impl Chunk {
    fn take(&mut self, bytes: usize) -> Option<(Address, Snapshot)> {
        if Arc::get_mut(&mut self.start).is_some() {
            self.used_bytes = 0;
        }
        let offset = self.used_bytes.next_multiple_of(64);
        self.used_bytes = Some(offset + bytes).filter(|end| *end <= MOST_BYTES)?;
        Some((
            *self.start + offset as u64,
            Snapshot::Pinned(self.start.clone()),
        ))
    }
}

fn pinned(context: &Context, bytes: usize) -> Option<(Address, Snapshot)> {
    if !context.info().abilities.prefers_pinned_sources
        || context.info().abilities.lacks_pinned_memory
    {
        return None;
    }
    let mut chunks = context.snapshots.0.lock();
    let found = chunks.iter_mut().find_map(|chunk| chunk.take(bytes));
    if found.is_some() || chunks.len() >= MOST_CHUNKS {
        return found;
    }
    let start = chunks.unlocked(|| context.device.allocate(MemoryKind::Host, MOST_BYTES));
    let start = Arc::new(start.ok()?);
    chunks.push(Chunk {
        start,
        used_bytes: 0,
    });
    chunks.last_mut()?.take(bytes)
}

/// Packs a box of ordinary memory, and says where it then is.
pub(super) fn take(context: &Context, from: Region, extent: Extent) -> (Region, Snapshot) {
    let bytes = extent.row_bytes * extent.rows * extent.slices;
    let (address, snapshot) = pinned(context, bytes).unwrap_or_else(|| {
        let mut room = Vec::with_capacity(bytes);
        (room.as_mut_ptr() as Address, Snapshot::Ordinary(room))
    });
    let to = Region {
        kind: matches!(snapshot, Snapshot::Pinned(_)).then_some(MemoryKind::Host),
        ..packed(address, extent)
    };
    for (to, from) in row_addresses(to, extent).zip(row_addresses(from, extent)) {
        raw::with_bytes(from, extent.row_bytes, |row| raw::write_bytes(to, row));
    }
    (to, snapshot)
}
