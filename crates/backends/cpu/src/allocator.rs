//! The device's memory.
//!
//! It is kept apart from the program's heap, with slack around it: many kernels read or write a
//! little past an array, and get away with it on a GPU.

use hipparcos_device::{ALLOCATION_ALIGNMENT, Address, Error, ErrorKind, Result};
use hipparcos_system::locks::Mutex;
use hipparcos_system::{HUGE_PAGE_BYTES, Mapping, Spare, Spares};
use std::collections::{BTreeMap, HashMap};

const SLACK_BYTES: usize = 128 << 10;
/// Allocations up to this size share arenas.
const LARGEST_SMALL: usize = 512 << 10;
const ARENA_BYTES: usize = 16 << 20;
/// Successive large allocations start this much further into a page. Arrays that are indexed
/// alike then fall into different cache sets, and loads are not mistaken for earlier stores.
const STAGGER_BYTES: usize = 4096 + 3 * ALLOCATION_ALIGNMENT;
const STAGGERS: usize = 16;
/// Freed large allocations are kept for reuse, which spares their page faults, up to these limits.
const SPARE_BYTES: usize = 512 << 20;
const SPARES: usize = 16;
/// So much freed memory, of arenas and of large allocations each, may lie unused as the process grows.
const IDLE_BYTES: usize = 64 << 20;

pub struct Allocator {
    capacity: u64,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    used: u64,
    /// By their addresses.
    arenas: BTreeMap<Address, Mapping>,
    /// The parts of the arenas that are not allocated.
    unused: Spares<()>,
    /// About how much of that still takes up memory.
    resident_unused: usize,
    large: HashMap<Address, Mapping>,
    spares: Vec<Mapping>,
    large_count: usize,
}

impl Allocator {
    pub fn new(capacity: u64) -> Self {
        let state = Mutex::default();
        Self { capacity, state }
    }

    pub fn free_bytes(&self) -> u64 {
        self.capacity - self.state.lock().used
    }

    pub fn allocate(&self, bytes: usize) -> Result<Address> {
        let mut state = self.state.lock();
        // The system would promise more than it has, and kill the process when it is touched.
        let address = match bytes {
            _ if bytes as u64 > self.capacity - state.used => None,
            ..=LARGEST_SMALL => state.allocate_small(padded(bytes)),
            _ => state.allocate_large(bytes),
        };
        let message = || format!("the CPU device cannot allocate {bytes} bytes");
        let address = address.ok_or_else(|| Error::new(ErrorKind::OutOfMemory, message()))?;
        state.used += bytes as u64;
        drop(state);
        if bytes <= LARGEST_SMALL {
            // SAFETY: the range has just become the caller's, who has not yet heard of it.
            unsafe { (address as *mut u8).write_bytes(0, bytes) };
        }
        Ok(address)
    }

    pub fn free(&self, address: Address, bytes: usize) {
        let mut state = self.state.lock();
        state.used -= bytes as u64;
        match state.large.remove(&address) {
            Some(mapping) => state.keep_spare(mapping),
            None => state.free_small(address, padded(bytes)),
        }
    }

    pub fn release_unused(&self) {
        let mut state = self.state.lock();
        state.spares.clear();
        state.sweep_arenas();
    }
}

/// Allocations of whole pages are staggered too.
fn padded(bytes: usize) -> usize {
    match bytes.next_multiple_of(ALLOCATION_ALIGNMENT) {
        size if size % 4096 == 0 => size + 3 * ALLOCATION_ALIGNMENT,
        size => size,
    }
}

impl State {
    fn allocate_small(&mut self, bytes: usize) -> Option<Address> {
        self.resident_unused = self.resident_unused.saturating_sub(bytes);
        if let Some((address, _)) = self.unused.take(0, bytes as u64) {
            return Some(address);
        }
        let arena = self.map(ARENA_BYTES)?;
        let start = (arena.address() + SLACK_BYTES) as Address;
        self.arenas.insert(arena.address() as Address, arena);
        self.add_unused(start + bytes as u64, ARENA_BYTES - 2 * SLACK_BYTES - bytes);
        Some(start)
    }

    fn add_unused(&mut self, address: Address, bytes: usize) {
        if let Some((arena, _)) = self.arenas.range(..address).next_back() {
            self.unused.insert(Spare {
                range: address..address + bytes as u64,
                block: *arena,
                group: 0,
                note: (),
            });
        }
    }

    fn free_small(&mut self, address: Address, bytes: usize) {
        self.add_unused(address, bytes);
        self.resident_unused += bytes;
        if self.resident_unused > IDLE_BYTES {
            self.sweep_arenas();
        }
    }

    /// Gives the system the memory of the long unused parts, and keeps their addresses.
    fn sweep_arenas(&mut self) {
        let all = self.unused.of_groups(0..1);
        for Spare { range, .. } in all.filter(|spare| spare.bytes() > LARGEST_SMALL as u64) {
            // SAFETY: no allocation lies in the range.
            unsafe { hipparcos_system::clear_memory(range.start as usize..range.end as usize) };
        }
        self.resident_unused = 0;
    }

    fn allocate_large(&mut self, bytes: usize) -> Option<Address> {
        let huge = bytes >= HUGE_PAGE_BYTES;
        let around = 2 * SLACK_BYTES + STAGGERS * STAGGER_BYTES;
        let needed = bytes + around + if huge { 2 * HUGE_PAGE_BYTES } else { 0 };
        let fits = |spare: &Mapping| (needed..=needed + bytes / 8).contains(&spare.bytes());
        let mapping = match self.spares.iter().rposition(fits) {
            Some(at) => self.spares.remove(at),
            None => self.map(needed)?,
        };
        let mut start = mapping.address() + SLACK_BYTES;
        if huge {
            mapping.prefer_huge_pages();
            start = start.next_multiple_of(HUGE_PAGE_BYTES);
        }
        let address = (start + self.large_count % STAGGERS * STAGGER_BYTES) as Address;
        self.large_count += 1;
        self.large.insert(address, mapping);
        Some(address)
    }

    fn map(&mut self, bytes: usize) -> Option<Mapping> {
        // The spares did not fit, and would now only add to the process's size.
        self.keep_spares_within(self.spare_bytes().saturating_sub(bytes).max(IDLE_BYTES));
        Mapping::new(bytes).ok()
    }

    fn keep_spare(&mut self, mapping: Mapping) {
        self.spares.push(mapping);
        self.keep_spares_within(SPARE_BYTES);
    }

    fn keep_spares_within(&mut self, bytes: usize) {
        while self.spares.len() > SPARES || self.spare_bytes() > bytes {
            self.spares.remove(0);
        }
    }

    fn spare_bytes(&self) -> usize {
        self.spares.iter().map(Mapping::bytes).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn live_allocations_are_aligned_and_never_overlap() {
        let allocator = Allocator::new(1 << 40);
        let (mut live, mut seed) = (Vec::<(Address, usize)>::new(), 1_u64);
        for _ in 0..2000 {
            seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1);
            if seed >> 63 == 1 && !live.is_empty() {
                let (address, bytes) = live.swap_remove((seed >> 32) as usize % live.len());
                allocator.free(address, bytes);
                continue;
            }
            let bytes = 1 + (seed >> 20) as usize % (1 << ((seed >> 50) % 24));
            let address = allocator.allocate(bytes).unwrap();
            assert_eq!(address as usize % ALLOCATION_ALIGNMENT, 0);
            let apart = |(other, size): &(Address, usize)| {
                address + bytes as u64 <= *other || other + *size as u64 <= address
            };
            assert!(live.iter().all(apart));
            live.push((address, bytes));
        }
    }

    #[test]
    fn running_out_is_an_error_that_freeing_cures() {
        let allocator = Allocator::new(1 << 20);
        let first = allocator.allocate(1 << 20).unwrap();
        for bytes in [1, usize::MAX] {
            let refused = allocator.allocate(bytes).unwrap_err();
            assert_eq!(refused.kind, ErrorKind::OutOfMemory);
        }
        allocator.free(first, 1 << 20);
        assert!(allocator.allocate(1).is_ok());
    }
}
