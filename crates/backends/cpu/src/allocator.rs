//! The device's memory.
//!
//! It is kept apart from the program's heap, with slack around it: many kernels read or write a
//! little past an array, and get away with it on a GPU.

use hipparcos_device::{ALLOCATION_ALIGNMENT, Address, Error, ErrorKind, Result};
use hipparcos_system::{HUGE_PAGE_BYTES, Mapping};
use parking_lot::Mutex;
use std::collections::HashMap;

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

pub struct Allocator {
    capacity: u64,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    used: u64,
    arenas: Vec<Mapping>,
    /// What is left of the last arena.
    unused: std::ops::Range<usize>,
    /// Freed small allocations, by size class.
    freed: HashMap<usize, Vec<Address>>,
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
            ..=LARGEST_SMALL => state.allocate_small(size_class(bytes)),
            _ => state.allocate_large(bytes),
        };
        let message = || format!("the CPU device cannot allocate {bytes} bytes");
        let address = address.ok_or_else(|| Error::new(ErrorKind::OutOfMemory, message()))?;
        state.used += bytes as u64;
        Ok(address)
    }

    pub fn free(&self, address: Address, bytes: usize) {
        let mut state = self.state.lock();
        state.used -= bytes as u64;
        match state.large.remove(&address) {
            Some(mapping) => state.keep_spare(mapping),
            None => (state.freed.entry(size_class(bytes)).or_default()).push(address),
        }
    }
}

/// Four classes for each power of two. The larger are staggered too.
fn size_class(bytes: usize) -> usize {
    let step = (bytes.next_power_of_two() / 8).max(ALLOCATION_ALIGNMENT);
    match bytes.next_multiple_of(step) {
        size if size % 4096 == 0 => size + 3 * ALLOCATION_ALIGNMENT,
        size => size,
    }
}

impl State {
    fn allocate_small(&mut self, class: usize) -> Option<Address> {
        if let Some(address) = self.freed.get_mut(&class).and_then(Vec::pop) {
            return Some(address);
        }
        if self.unused.len() < class {
            let arena = Mapping::new(ARENA_BYTES).ok()?;
            self.unused =
                arena.address() + SLACK_BYTES..arena.address() + ARENA_BYTES - SLACK_BYTES;
            self.arenas.push(arena);
        }
        self.unused.start += class;
        Some((self.unused.start - class) as Address)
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
        if bytes >= SPARE_BYTES / SPARES {
            self.spares.clear();
        }
        Mapping::new(bytes).ok()
    }

    fn keep_spare(&mut self, mapping: Mapping) {
        self.spares.push(mapping);
        let total = |spares: &[Mapping]| spares.iter().map(Mapping::bytes).sum::<usize>();
        while self.spares.len() > SPARES || total(&self.spares) > SPARE_BYTES {
            self.spares.remove(0);
        }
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
