//! Memory that holds a queue's argument blocks until their launches have run.

use hipparcos_device::{
    Address, Device, Error, ErrorKind, Extent, Fence, MemoryKind, Queue, Region, Result,
};
use hipparcos_system::locks::{Mutex, MutexGuard, rank};
use std::collections::VecDeque;
use std::sync::Arc;

/// The host's processor reads a block where it is staged. Another device gets it copied into
/// its own memory, where one buffer is enough, since a queue runs in order.
pub struct ArgumentBlocks {
    device: Arc<dyn Device>,
    staging: Mutex<Staging, rank::Staging>,
}

/// A block that is valid for the launch that is queued while this lives.
pub(crate) struct Placed<'a> {
    pub address: Address,
    _turn: MutexGuard<'a, Staging, rank::Staging>,
}

impl ArgumentBlocks {
    pub fn new(device: Arc<dyn Device>) -> Self {
        let staging = Mutex::default();
        Self { device, staging }
    }

    pub(crate) fn place(&self, queue: &dyn Queue, arguments: &[u8]) -> Result<Placed<'_>> {
        let mut staging = self.staging.lock();
        let mut address = staging.place(arguments, queue)?;
        if !self.device.info().host_reaches_device_memory && !arguments.is_empty() {
            let buffer = match staging.device_buffer {
                Some(buffer) => buffer,
                None => self
                    .device
                    .allocate(MemoryKind::Device, Staging::MAX_BYTES)?,
            };
            staging.device_buffer = Some(buffer);
            let bytes = arguments.len();
            let region = |address, kind| Region {
                address,
                row_pitch: bytes,
                slice_pitch: bytes,
                kind,
            };
            let (to, from) = (
                region(buffer, Some(MemoryKind::Device)),
                region(address, None),
            );
            let extent = Extent {
                row_bytes: bytes,
                rows: 1,
                slices: 1,
            };
            // SAFETY: the chunk waits for a later fence, and the buffer for the queue's end.
            unsafe { queue.copy(to, from, extent) }?;
            address = buffer;
        }
        Ok(Placed {
            address,
            _turn: staging,
        })
    }
}

impl Drop for ArgumentBlocks {
    fn drop(&mut self) {
        let Some(buffer) = self.staging.get_mut().device_buffer else {
            return;
        };
        // SAFETY: a queue is dropped only when it is idle.
        let freed = unsafe { (self.device).free(MemoryKind::Device, buffer, Staging::MAX_BYTES) };
        if let Err(error) = freed {
            log::warn!("a queue's argument buffer stays allocated: {error}");
        }
    }
}

#[derive(Clone, Copy)]
#[repr(align(128))]
struct Line([u8; Staging::LINE_BYTES]);

/// Fills one chunk at a time. A full chunk is used again once a fence after it is reached.
#[derive(Default)]
struct Staging {
    device_buffer: Option<Address>,
    current: Vec<Line>,
    full: VecDeque<(Vec<Line>, Arc<dyn Fence>)>,
}

impl Staging {
    const LINE_BYTES: usize = 128;
    /// The largest argument block.
    const MAX_BYTES: usize = 64 << 10;
    const CHUNK_LINES: usize = Self::MAX_BYTES / Self::LINE_BYTES;

    /// Copies `arguments` to an address that stays valid for the commands queued before the next
    /// call.
    fn place(&mut self, arguments: &[u8], queue: &dyn Queue) -> Result<Address> {
        if arguments.len() > Self::MAX_BYTES {
            let message = format!("{} bytes of arguments are too many", arguments.len());
            return Err(Error::new(ErrorKind::InvalidValue, message));
        }
        let lines = arguments.len().div_ceil(Self::LINE_BYTES);
        if self.current.len() + lines > Self::CHUNK_LINES {
            let fence = queue.signal(false)?;
            let chunk = std::mem::take(&mut self.current);
            self.full.push_back((chunk, fence));
            if self.full[0].1.is_reached()? {
                self.current = self.full.pop_front().map_or_else(Vec::new, |old| old.0);
                self.current.clear();
            }
        }
        // A chunk gets its whole capacity while it is empty, so it never moves afterwards.
        let start = self.current.len();
        self.current.reserve_exact(Self::CHUNK_LINES - start);
        for part in arguments.chunks(Self::LINE_BYTES) {
            let mut line = Line([0; Self::LINE_BYTES]);
            line.0[..part.len()].copy_from_slice(part);
            self.current.push(line);
        }
        Ok(self.current[start..].as_ptr() as Address)
    }
}
