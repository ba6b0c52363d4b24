//! Memory from a back end, counted against what its device has.

use crate::{Address, Code, Context, Result, ensure, pool, process, raw, transfer};
use hipparcos_device::{Access, MemoryKind};
use hipparcos_system::Mapping;
use std::sync::atomic::Ordering;

/// More than any machine has, and far from overflowing.
pub const MAX_HOST_BYTES: usize = 1 << 46;

/// It starts as zeros, unless the process has had it before, and goes back on drop.
/// Its holder first waits for the work that uses it.
pub struct Buffer {
    pub context: &'static Context,
    pub kind: MemoryKind,
    pub address: Address,
    pub bytes: usize,
    /// Stands in for the pinned memory of a device that has none.
    ordinary: Option<Mapping>,
}

impl Buffer {
    pub(crate) fn new(context: &'static Context, kind: MemoryKind, bytes: usize) -> Result<Self> {
        ensure(
            bytes < MAX_HOST_BYTES && claim(context, kind, bytes),
            Code::OutOfMemory,
            "the size is more than the device has free",
        )?;
        let is_ordinary = kind == MemoryKind::Host && context.info().abilities.lacks_pinned_memory;
        let ordinary = is_ordinary.then(|| Mapping::new(bytes)).transpose();
        let ordinary = ordinary.map_err(|error| Code::OutOfMemory.because(error.to_string()))?;
        let address = match &ordinary {
            Some(mapping) => mapping.address() as Address,
            None => (context.watch(context.device.allocate(kind, bytes)))
                .inspect_err(|_| give_back(context, kind, bytes))?,
        };
        let buffer = Self {
            context,
            kind,
            address,
            bytes,
            ordinary,
        };
        if !is_ordinary && !context.device.clears_memory() {
            transfer::clear_as(context, kind, address, bytes)?;
        }
        for other in buffer.strangers() {
            if let Err(error) = raw::register_host(other, address, bytes, Access::ReadWrite) {
                let ordinal = other.ordinal;
                log::warn!("device {ordinal} cannot reach the memory at {address:#x}: {error}");
            }
        }
        Ok(buffer)
    }

    /// Frees the pools' idle blocks if there is no room otherwise. The caller holds no pool's lock.
    pub(crate) fn making_room(
        context: &'static Context,
        kind: MemoryKind,
        bytes: usize,
    ) -> Result<Self> {
        Self::new(context, kind, bytes).or_else(|_| {
            pool::reclaim(context);
            Self::new(context, kind, bytes)
        })
    }

    /// Whether its device knows nothing of it.
    pub(crate) fn is_ordinary(&self) -> bool {
        self.ordinary.is_some()
    }

    /// The other devices that must be told of host memory before their kernels can use it.
    fn strangers(&self) -> impl Iterator<Item = &'static Context> {
        let own = self.context.info();
        process::started_contexts().iter().filter(move |other| {
            self.kind != MemoryKind::Device
                && *other != self.context
                && !other.info().device_reaches_host_memory
                && !(own.abilities.portable_host_memory && other.info().backend == own.backend)
        })
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if process::check().is_err() {
            return;
        }
        hipparcos_system::locks::about_to_wait();
        for other in self.strangers() {
            // This fails where registering did.
            let _ = other.device.unregister_host(self.address);
        }
        if !self.is_ordinary()
            && let Err(error) = raw::free(self)
        {
            log::warn!("{error}");
        }
        give_back(self.context, self.kind, self.bytes);
    }
}

/// A driver may promise more than it has, and fail only when the memory is touched.
fn claim(context: &Context, kind: MemoryKind, bytes: usize) -> bool {
    let total = context.info().memory_bytes;
    let grown = |used: u64| Some(used + bytes as u64).filter(|used| *used <= total);
    kind != MemoryKind::Device
        || (context.device_bytes)
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, grown)
            .is_ok()
}

fn give_back(context: &Context, kind: MemoryKind, bytes: usize) {
    if kind == MemoryKind::Device {
        context
            .device_bytes
            .fetch_sub(bytes as u64, Ordering::Relaxed);
    }
}
