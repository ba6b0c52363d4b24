//! The device's memory while the checker is on: each allocation far from the others, with a mark
//! for each byte that has been written, and remembered after it is freed.

use hipparcos_device::{Address, Error, ErrorKind, MemoryKind, Result};
use hipparcos_system::locks::RwLock;
use hipparcos_system::{self as system, Caller, Mapping};
use hipparcos_trace::finding;
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, OnceLock};

/// An access this far outside an allocation is still known to be meant for it.
const LEAST_MARGIN: usize = 256 << 10;
const MOST_MARGIN: usize = 64 << 20;
/// How many freed allocations keep their addresses, and how many bytes of addresses.
const REMEMBERED: usize = 10_000;
const REMEMBERED_BYTES: u64 = 256 << 30;

pub struct Allocation {
    pub address: Address,
    pub bytes: u64,
    margin: u64,
    /// None for the program's own memory, which it has registered or mapped.
    memory: Option<Mapping>,
    /// None if the host can write the memory unseen.
    marks: Option<Mapping>,
    allocated_by: Vec<Caller>,
    freed_by: OnceLock<Vec<Caller>>,
}

#[derive(Default)]
pub struct Memory(RwLock<State>);

#[derive(Default)]
struct State {
    /// By the address at which the lower margin starts.
    allocations: BTreeMap<Address, Arc<Allocation>>,
    freed: VecDeque<Arc<Allocation>>,
    freed_bytes: u64,
    used: u64,
}

impl Allocation {
    #[inline]
    pub fn holds(&self, address: Address, bytes: u64) -> bool {
        let offset = address.wrapping_sub(self.address);
        offset <= self.bytes && bytes <= self.bytes - offset
    }

    #[inline]
    pub fn is_freed(&self) -> bool {
        self.freed_by.get().is_some()
    }

    /// The marks of a range that it holds; each is one if its byte has been written.
    #[inline]
    pub fn marks(&self, address: Address, bytes: u64) -> Option<&[AtomicU8]> {
        let start = self.marks.as_ref()?.address() as *const AtomicU8;
        // SAFETY: the mapping has a mark for each byte, and only atomics touch it.
        let all = unsafe { std::slice::from_raw_parts(start, self.bytes as usize) };
        all.get((address - self.address) as usize..)?
            .get(..bytes as usize)
    }

    pub fn describe(&self) -> finding::Allocation {
        finding::Allocation {
            address: self.address,
            bytes: self.bytes,
            allocated_by: self.allocated_by.clone(),
            freed_by: self.freed_by.get().cloned().unwrap_or_default(),
        }
    }
}

impl Memory {
    pub fn allocate(&self, kind: MemoryKind, bytes: usize, capacity: u64) -> Result<Address> {
        let refuse = || {
            Error::new(
                ErrorKind::OutOfMemory,
                format!("cannot allocate {bytes} bytes"),
            )
        };
        if bytes as u64 > capacity.saturating_sub(self.0.read().used) {
            return Err(refuse());
        }
        let margin = bytes
            .clamp(LEAST_MARGIN, MOST_MARGIN)
            .next_multiple_of(4096);
        let memory = Mapping::new(bytes + 2 * margin).map_err(|_| refuse())?;
        let marks = (kind == MemoryKind::Device).then(|| Mapping::new(bytes));
        let address = (memory.address() + margin) as Address;
        self.add(Allocation {
            address,
            bytes: bytes as u64,
            margin: margin as u64,
            memory: Some(memory),
            marks: marks.transpose().map_err(|_| refuse())?,
            allocated_by: system::program_callers(),
            freed_by: OnceLock::new(),
        });
        self.0.write().used += bytes as u64;
        Ok(address)
    }

    pub fn register(&self, address: Address, bytes: usize) {
        self.add(Allocation {
            address,
            bytes: bytes as u64,
            margin: 0,
            memory: None,
            marks: None,
            allocated_by: system::program_callers(),
            freed_by: OnceLock::new(),
        });
    }

    fn add(&self, allocation: Allocation) {
        let start = allocation.address - allocation.margin;
        (self.0.write().allocations).insert(start, Arc::new(allocation));
    }

    /// Forgets what was registered at these addresses.
    pub fn unregister(&self, starts: Range<Address>) {
        let all = &mut self.0.write().allocations;
        while let Some((&start, _)) = all.range(starts.clone()).next() {
            all.remove(&start);
        }
    }

    pub fn free(&self, address: Address) {
        let Some(allocation) = self.around(address) else {
            return;
        };
        let _ = allocation.freed_by.set(system::program_callers());
        (allocation.memory.iter().chain(&allocation.marks)).for_each(Mapping::discard);
        let mut state = self.0.write();
        state.used -= allocation.bytes;
        state.freed_bytes += allocation.bytes;
        state.freed.push_back(allocation);
        while (state.freed.len() > REMEMBERED || state.freed_bytes > REMEMBERED_BYTES)
            && let Some(oldest) = state.freed.pop_front()
        {
            state.freed_bytes -= oldest.bytes;
            state.allocations.remove(&(oldest.address - oldest.margin));
        }
    }

    /// The allocation, live or freed, in which or in whose margins the address lies.
    pub fn around(&self, address: Address) -> Option<Arc<Allocation>> {
        let state = self.0.read();
        let (_, below) = state.allocations.range(..=address).next_back()?;
        (address < below.address + below.bytes + below.margin).then(|| Arc::clone(below))
    }

    /// A copy passes its source's marks on. A fill, which has no source, sets them.
    pub fn note_transfer(&self, to: Address, from: Option<Address>, bytes: usize) {
        let find = |address| {
            self.around(address)
                .filter(|at| at.holds(address, bytes as u64))
        };
        let (target, source) = (find(to), from.and_then(find));
        let Some(marks) = target.as_ref().and_then(|at| at.marks(to, bytes as u64)) else {
            return;
        };
        let passed =
            (source.as_ref().zip(from)).and_then(|(at, from)| at.marks(from, bytes as u64));
        for (index, mark) in marks.iter().enumerate() {
            let value = passed.map_or(1, |passed| passed[index].load(Ordering::Relaxed));
            mark.store(value, Ordering::Relaxed);
        }
    }
}
