//! Memory that holds a queue's argument blocks until their launches have run.
//!
//! A kernel reads its block where it is staged, in pinned memory. A copy to the device would make
//! Intel's driver wait for the whole queue. Only Vulkan's, and one that borrows host
//! memory, get one.

use hipparcos_device::{
    Address, Device, Error, ErrorKind, Extent, Fence, MemoryKind, Queue, Region, Result,
};
use hipparcos_system::locks::{Mutex, MutexGuard, rank};
use std::collections::VecDeque;
use std::sync::Arc;

/// The largest argument block.
const CHUNK_BYTES: usize = 64 << 10;
const LINE_BYTES: usize = 128;

/// An allocation of a queue's own, which goes with the queue, and so when nothing uses it.
pub(crate) struct OwnMemory {
    device: Arc<dyn Device>,
    kind: MemoryKind,
    address: Address,
    bytes: usize,
}

impl OwnMemory {
    pub fn new(device: &Arc<dyn Device>, kind: MemoryKind, bytes: usize) -> Result<Self> {
        Ok(Self {
            address: device.allocate(kind, bytes)?,
            device: device.clone(),
            kind,
            bytes,
        })
    }
}

impl Drop for OwnMemory {
    fn drop(&mut self) {
        // SAFETY: a queue is dropped only when it is idle.
        if let Err(error) = unsafe { self.device.free(self.kind, self.address, self.bytes) } {
            log::warn!("a queue's own memory stays allocated: {error}");
        }
    }
}

/// The first bytes of `memory`, as a box.
pub(crate) fn plain_range(memory: &OwnMemory, bytes: usize) -> (Region, Extent) {
    let region = Region {
        address: memory.address,
        row_pitch: bytes,
        slice_pitch: bytes,
        kind: Some(memory.kind),
    };
    let extent = Extent {
        row_bytes: bytes,
        rows: 1,
        slices: 1,
    };
    (region, extent)
}

pub struct ArgumentBlocks {
    device: Arc<dyn Device>,
    is_copied: bool,
    staging: Mutex<Staging, rank::Staging>,
}

/// A block that is valid for the launch that is queued while this lives.
pub(crate) struct Placed<'a> {
    pub address: Address,
    _turn: MutexGuard<'a, Staging, rank::Staging>,
}

impl ArgumentBlocks {
    pub fn new(device: Arc<dyn Device>) -> Self {
        Self {
            is_copied: device.info().abilities.lacks_pinned_memory,
            staging: Mutex::default(),
            device,
        }
    }

    /// For a queue that copies a few bytes to the device with no wait.
    pub fn on_device(device: Arc<dyn Device>) -> Self {
        let is_copied = true;
        Self {
            is_copied,
            ..Self::new(device)
        }
    }

    pub(crate) fn place(&self, queue: &dyn Queue, arguments: &[u8]) -> Result<Placed<'_>> {
        let mut staging = self.staging.lock();
        let mut address = staging.place(&self.device, arguments, queue)?;
        if self.is_copied && !arguments.is_empty() {
            let buffer = match &mut staging.device_buffer {
                Some(buffer) => buffer,
                none => none.insert(OwnMemory::new(
                    &self.device,
                    MemoryKind::Device,
                    CHUNK_BYTES,
                )?),
            };
            let (to, extent) = plain_range(buffer, arguments.len());
            let kind = None;
            // SAFETY: the chunk waits for a later fence, and the buffer for the queue's end.
            unsafe {
                queue.copy(
                    to,
                    Region {
                        address,
                        kind,
                        ..to
                    },
                    extent,
                )
            }?;
            address = to.address;
        }
        Ok(Placed {
            address,
            _turn: staging,
        })
    }
}

#[derive(Clone, Copy)]
#[repr(align(128))]
struct Line(#[expect(dead_code, reason = "it is used by its address")] [u8; LINE_BYTES]);

enum Chunk {
    Ordinary(Vec<Line>),
    Pinned(OwnMemory),
}

impl Chunk {
    fn new(device: &Arc<dyn Device>) -> Result<Self> {
        if device.info().host_reaches_device_memory || device.info().abilities.lacks_pinned_memory {
            return Ok(Self::Ordinary(Vec::with_capacity(CHUNK_BYTES / LINE_BYTES)));
        }
        OwnMemory::new(device, MemoryKind::Host, CHUNK_BYTES).map(Self::Pinned)
    }

    fn start(&mut self) -> Address {
        match self {
            Self::Ordinary(lines) => lines.as_mut_ptr() as Address,
            Self::Pinned(memory) => memory.address,
        }
    }
}

/// Fills one chunk at a time. A full chunk is used again once a fence after it is reached.
#[derive(Default)]
struct Staging {
    /// One is enough, since a queue runs in order.
    device_buffer: Option<OwnMemory>,
    current: Option<Chunk>,
    used_bytes: usize,
    full: VecDeque<(Chunk, Arc<dyn Fence>)>,
}

impl Staging {
    /// Copies `arguments` to an address that stays valid for the commands queued before the next
    /// call.
    fn place(
        &mut self,
        device: &Arc<dyn Device>,
        arguments: &[u8],
        queue: &dyn Queue,
    ) -> Result<Address> {
        if arguments.len() > CHUNK_BYTES {
            let message = format!("{} bytes of arguments are too many", arguments.len());
            return Err(Error::new(ErrorKind::InvalidValue, message));
        }
        let bytes = arguments.len().max(1).next_multiple_of(LINE_BYTES);
        if self.used_bytes + bytes > CHUNK_BYTES {
            let fence = queue.signal(false)?;
            self.full
                .extend(self.current.take().map(|chunk| (chunk, fence)));
            self.used_bytes = 0;
            if self.full[0].1.is_reached()? {
                self.current = self.full.pop_front().map(|(chunk, _)| chunk);
            }
        }
        let chunk = match &mut self.current {
            Some(chunk) => chunk,
            none => none.insert(Chunk::new(device)?),
        };
        let address = chunk.start() + self.used_bytes as u64;
        self.used_bytes += bytes;
        // SAFETY: this part of the chunk is the host's to write, and no queued command reads it.
        unsafe { (address as *mut u8).copy_from(arguments.as_ptr(), arguments.len()) };
        Ok(address)
    }
}
