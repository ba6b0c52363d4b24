//! Gives out a device's memory, and finds the buffer behind an address.
//!
//! Drivers are slow to allocate, and some allow only 4,096 allocations, so small ones share a block.

use crate::block::{Bias, Block};
use crate::logical::Logical;
use ash::vk;
use hipparcos_device::{ALLOCATION_ALIGNMENT, Address, Error, ErrorKind, MemoryKind, Result};
use hipparcos_system::locks::Mutex;
use range_alloc::RangeAllocator;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A block for sharing has this size, and any other is a multiple of [`GRANULE_BYTES`].
const SHARED_BLOCK_BYTES: u64 = 16 << 20;
const GRANULE_BYTES: u64 = 2 << 20;
const LARGEST_SHARER: u64 = SHARED_BLOCK_BYTES / 4;

pub struct Memory {
    logical: Arc<Logical>,
    pub bias: Bias,
    /// The size of the device's memory, and of the host's.
    room: [u64; 2],
    tables: Mutex<Tables>,
}

#[derive(Default)]
struct Tables {
    /// By their addresses.
    arenas: BTreeMap<Address, Arena>,
    /// What the arenas take of each kind of memory.
    held_bytes: [u64; 2],
    /// By the host's address.
    registered: BTreeMap<Address, Registered>,
}

struct Arena {
    block: Block,
    is_pinned: bool,
    free: RangeAllocator<u64>,
}

struct Registered {
    block: Block,
    /// The block is whole pages, and the range starts this far into it.
    offset: u64,
    bytes: u64,
}

/// A place in a buffer.
#[derive(Clone, Copy)]
pub struct Located {
    pub buffer: vk::Buffer,
    pub offset: u64,
}

impl Tables {
    /// The caller drops it with the lock released.
    fn remove(&mut self, start: Address) -> Option<Arena> {
        let arena = self.arenas.remove(&start)?;
        self.held_bytes[usize::from(arena.is_pinned)] -= arena.block.bytes;
        Some(arena)
    }
}

impl Arena {
    fn is_shared(&self, is_pinned: bool) -> bool {
        self.is_pinned == is_pinned && self.block.bytes == SHARED_BLOCK_BYTES
    }

    fn take(&mut self, bytes: u64) -> Option<Address> {
        Some(self.block.address + self.free.allocate_range(bytes).ok()?.start)
    }
}

fn padded(bytes: usize) -> u64 {
    (bytes as u64).next_multiple_of(ALLOCATION_ALIGNMENT as u64)
}

impl Memory {
    /// Makes a first block, which settles the bias and shows that the host can share addresses.
    pub fn new(logical: &Arc<Logical>) -> Result<Self> {
        let memory = Self {
            logical: logical.clone(),
            bias: Bias::default(),
            room: [
                logical.description.info.memory_bytes,
                hipparcos_system::memory_bytes(),
            ],
            tables: Mutex::default(),
        };
        memory.free(memory.allocate(MemoryKind::Host, 1)?, 1);
        Ok(memory)
    }

    pub fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        let is_pinned = kind != MemoryKind::Device;
        self.check_size(bytes as u64, is_pinned)?;
        let bytes = padded(bytes);
        let block_bytes = if bytes <= LARGEST_SHARER {
            let mut tables = self.tables.lock();
            let mut shared =
                (tables.arenas.values_mut()).filter(|arena| arena.is_shared(is_pinned));
            if let Some(address) = shared.find_map(|arena| arena.take(bytes)) {
                return Ok(address);
            }
            SHARED_BLOCK_BYTES
        } else {
            bytes.next_multiple_of(GRANULE_BYTES)
        };
        let free_bytes = self.free_bytes(is_pinned);
        let block_bytes = [block_bytes, bytes.next_multiple_of(GRANULE_BYTES)];
        let block_bytes = block_bytes.into_iter().find(|size| *size <= free_bytes);
        let block_bytes = block_bytes.ok_or_else(|| self.is_full())?;
        let mut arena = Arena {
            block: Block::new(&self.logical, &self.bias, is_pinned, block_bytes)?,
            is_pinned,
            free: RangeAllocator::new(0..block_bytes),
        };
        let address = arena.take(bytes).expect("the block has room");
        let mut tables = self.tables.lock();
        tables.held_bytes[usize::from(is_pinned)] += block_bytes;
        tables.arenas.insert(arena.block.address, arena);
        Ok(address)
    }

    fn check_size(&self, bytes: u64, is_pinned: bool) -> Result<()> {
        let description = &self.logical.description;
        let (name, limit) = (
            &description.info.name,
            description.offer.limits.allocation_bytes,
        );
        if bytes > self.room[usize::from(is_pinned)] {
            return Err(self.is_full());
        }
        match bytes.next_multiple_of(GRANULE_BYTES) <= limit {
            true => Ok(()),
            false => Err(Error::unsupported(format!(
                "an allocation of {bytes} bytes is past the limit of {limit} that {name} has under Vulkan"
            ))),
        }
    }

    fn is_full(&self) -> Error {
        let name = &self.logical.description.info.name;
        Error::new(
            ErrorKind::OutOfMemory,
            format!("{name} has too little memory left"),
        )
    }

    /// Some drivers give out more than there is, and fail only when it is used.
    fn free_bytes(&self, is_pinned: bool) -> u64 {
        let held = self.tables.lock().held_bytes[usize::from(is_pinned)];
        self.room[usize::from(is_pinned)].saturating_sub(held)
    }

    /// One empty block of each kind stays, for the next small allocation.
    pub fn free(&self, address: Address, bytes: usize) {
        let mut tables = self.tables.lock();
        let Some((&start, arena)) = tables.arenas.range_mut(..=address).next_back() else {
            return;
        };
        // The runtime counts on a software device to give out zeros.
        if arena.is_shared(false) && bytes as u64 <= LARGEST_SHARER {
            // SAFETY: the caller has given the range up.
            unsafe { arena.block.clear_pages(address - start, bytes) };
        }
        arena
            .free
            .free_range(address - start..address - start + padded(bytes));
        let (is_empty, is_pinned) = (arena.free.is_empty(), arena.is_pinned);
        let is_spare = |arena: &Arena| arena.is_shared(is_pinned) && arena.free.is_empty();
        let stays =
            is_spare(arena) && tables.arenas.values().filter(|it| is_spare(it)).count() == 1;
        let unused = (is_empty && !stays).then(|| tables.remove(start));
        drop((tables, unused));
    }

    pub fn release_unused(&self) {
        let mut tables = self.tables.lock();
        let empty = tables
            .arenas
            .iter()
            .filter(|(_, arena)| arena.free.is_empty());
        let starts: Vec<_> = empty.map(|(start, _)| *start).collect();
        let unused = Vec::from_iter(starts.into_iter().map(|start| tables.remove(start)));
        drop((tables, unused));
    }

    /// # Safety
    /// The range stays mapped until it is unregistered.
    pub unsafe fn register(&self, address: Address, bytes: usize) -> Result<Address> {
        let description = &self.logical.description;
        if !self.logical.options().imports {
            let name = &description.info.name;
            return Err(Error::unsupported(format!(
                "kernels on {name} cannot reach registered memory"
            )));
        }
        let (alignment, bytes) = (description.offer.limits.import_alignment, bytes as u64);
        let offset = address % alignment;
        let whole = (offset + bytes).next_multiple_of(alignment);
        self.check_size(whole, true)?;
        // SAFETY: these are the pages of the caller's range.
        let block = unsafe { Block::import(&self.logical, &self.bias, address - offset, whole) }?;
        let on_device = block.address + offset;
        let registered = Registered {
            block,
            offset,
            bytes,
        };
        self.tables.lock().registered.insert(address, registered);
        Ok(on_device)
    }

    pub fn unregister(&self, address: Address) {
        let registered = self.tables.lock().registered.remove(&address);
        drop(registered);
    }

    /// `None` for a range of ordinary memory.
    pub fn locate(&self, address: Address, bytes: u64) -> Option<Located> {
        let tables = self.tables.lock();
        let within = |block: &Block, start: Address, offset: u64, length: u64| {
            (address + bytes <= start + length).then(|| Located {
                buffer: block.buffer,
                offset: address - start + offset,
            })
        };
        let own = tables.arenas.range(..=address).next_back();
        let own = own.and_then(|(start, it)| within(&it.block, *start, 0, it.block.bytes));
        own.or_else(|| {
            let (start, it) = tables.registered.range(..=address).next_back()?;
            within(&it.block, *start, it.offset, it.bytes)
        })
    }
}

/// Memory of the back end's own, which a batch keeps until it has run.
pub struct Staged {
    memory: Arc<Memory>,
    pub address: Address,
    pub bytes: usize,
}

impl Staged {
    /// It is pinned.
    pub fn new(memory: &Arc<Memory>, bytes: usize) -> Result<Arc<Self>> {
        Self::of_kind(memory, MemoryKind::Host, bytes)
    }

    pub fn of_kind(memory: &Arc<Memory>, kind: MemoryKind, bytes: usize) -> Result<Arc<Self>> {
        Ok(Arc::new(Self {
            address: memory.allocate(kind, bytes)?,
            memory: memory.clone(),
            bytes,
        }))
    }

    pub fn located(&self) -> Located {
        (self.memory.locate(self.address, self.bytes as u64)).expect("it is allocated")
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        self.memory.free(self.address, self.bytes);
    }
}
