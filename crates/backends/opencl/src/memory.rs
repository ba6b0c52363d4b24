//! Allocation, copies and fills under each of the memory models.

use crate::api::{self, Handle, Unified, check, constants as cl};
use crate::buffers::{Buffer, Place};
use crate::context::Context;
use crate::description::MemoryModel;
use hipparcos_container::spirv_abi::compact;
use hipparcos_device::{
    ALLOCATION_ALIGNMENT, Address, Error, ErrorKind, Fence, MemoryKind, Queue, Region, Result,
};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::Arc;
use std::sync::atomic::Ordering;

/// The largest alignment that OpenCL promises: that of `long16`.
const DRIVER_ALIGNMENT: usize = 128;
/// Programs get away with overrunning an allocation a little on a GPU. A CPU driver allocates from
/// the program's heap, which that would corrupt, so each end has this much to spare.
const HEAP_SLACK: usize = 4096;

/// The memory that a command may touch.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach<'a> {
    /// Unless more is proved, a program's kernel may follow a pointer, or an offset, into any allocation.
    All,
    Only(&'a [Region]),
}

/// The driver's allocations, by the aligned address that the runtime knows.
#[derive(Default)]
pub struct Allocations {
    live: BTreeMap<Address, Allocation>,
    /// Changes with the set.
    pub version: u64,
    /// How many are too large for compact launches.
    pub large: usize,
}

#[derive(Clone)]
struct Allocation {
    base: Address,
    bytes: usize,
    /// Managed memory that is the host's while no command uses it, and is otherwise lent.
    mapped: bool,
    /// Present with [`MemoryModel::Buffers`].
    buffer: Option<Arc<Buffer>>,
}

impl Allocation {
    fn is_large(&self) -> bool {
        self.bytes as u64 > compact::MOST_BYTES
    }
}

impl Allocations {
    /// Never empty, since a kernel's list cannot be emptied. The context has an allocation of its own.
    pub fn bases(&self, reach: Reach) -> Vec<Address> {
        let Reach::Only(regions) = reach else {
            return self.live.values().map(|it| it.base).collect();
        };
        let ours = regions
            .iter()
            .filter_map(|it| it.kind.and(self.find(it.address)));
        let own = self.live.values().find(|it| !it.mapped);
        ours.chain(own).map(|it| it.base).collect()
    }

    /// A region in the allocation of each of these pointers that has one.
    pub fn regions(&self, pointers: &[Address]) -> Vec<Region> {
        let region = |pointer: &Address| {
            let is_managed = self.find(*pointer)?.mapped;
            let (address, _) = self.live.range(..=pointer).next_back()?;
            Some(Region {
                address: *address,
                row_pitch: 0,
                slice_pitch: 0,
                kind: Some(if is_managed {
                    MemoryKind::Managed
                } else {
                    MemoryKind::Device
                }),
            })
        };
        pointers.iter().filter_map(region).collect()
    }

    fn find(&self, address: Address) -> Option<&Allocation> {
        let (_, found) = self.live.range(..=address).next_back()?;
        Some(found).filter(|found| address - found.base < found.bytes as u64)
    }

    pub fn contains(&self, address: Address) -> bool {
        self.find(address).is_some()
    }

    /// The driver's allocation that has this address: its start and its size.
    pub fn around(&self, address: Address) -> Option<(Address, usize)> {
        self.find(address).map(|it| (it.base, it.bytes))
    }

    pub fn place(&self, address: Address) -> Option<Place> {
        Some(self.find(address)?.buffer.as_ref()?.place(address))
    }

    fn insert(&mut self, address: Address, allocation: Allocation) {
        self.version += 1;
        self.large += usize::from(allocation.is_large());
        self.live.insert(address, allocation);
    }

    fn remove(&mut self, address: Address) -> Option<Allocation> {
        let allocation = self.live.remove(&address)?;
        self.version += 1;
        self.large -= usize::from(allocation.is_large());
        Some(allocation)
    }

    fn mapped(&self, reach: Reach) -> Vec<Allocation> {
        let Reach::Only(regions) = reach else {
            return self.live.values().filter(|it| it.mapped).cloned().collect();
        };
        let ours = regions.iter().filter(|it| it.kind.is_some());
        let found = ours.filter_map(|it| self.live.range(..=it.address).next_back());
        let mut mapped: Vec<_> = found
            .map(|(_, it)| it)
            .filter(|it| it.mapped)
            .cloned()
            .collect();
        mapped.dedup_by_key(|it| it.base);
        mapped
    }
}

pub fn unknown() -> Error {
    Error::new(ErrorKind::InvalidValue, "the memory is not this device's")
}

fn pointer(address: Address) -> *mut c_void {
    address as *mut c_void
}

impl Context {
    pub fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        let description = &self.description;
        let limit = match description.is_intel_gpu() && description.unified.is_some() {
            true if kind == MemoryKind::Host => isize::MAX as u64,
            true => description.info.memory_bytes,
            false => description.max_allocation_bytes,
        };
        let exhausted = |why: &str| {
            let message = format!(
                "{} cannot allocate {bytes} bytes: {why}",
                description.info.name
            );
            Error::new(ErrorKind::OutOfMemory, message)
        };
        // Older drivers refuse an argument that points just past an allocation.
        let slack = if description.is_cpu { HEAP_SLACK } else { 0 };
        let padded = bytes.saturating_add(ALLOCATION_ALIGNMENT - DRIVER_ALIGNMENT + 2 * slack + 1);
        if padded as u64 > limit {
            return Err(exhausted(&format!("its largest allocation is {limit}")));
        }
        let made = match &description.unified {
            Some(unified) => {
                (self.allocate_unified(unified, kind, padded)).map(|it| (None, it as Address))
            }
            None if description.model == MemoryModel::Buffers => (self
                .allocate_buffer(kind, padded))
            .map(|(buffer, base)| (Some(Arc::new(buffer)), base)),
            None => Ok((None, self.allocate_shared_virtual(kind, padded) as Address)),
        };
        let (buffer, base) = made.map_err(|error| exhausted(&error.message))?;
        if base == 0 {
            return Err(exhausted("it is out of memory"));
        }
        let allocation = Allocation {
            base,
            bytes: padded,
            mapped: description.model.lends() && kind != MemoryKind::Device,
            buffer,
        };
        if allocation.mapped && allocation.buffer.is_none() {
            self.map(self.service_queue.handle, &allocation, true)?;
        }
        if description.is_cpu {
            // SAFETY: the memory is new, and a CPU's is the host's.
            unsafe { hipparcos_system::clear_memory(base as usize..base as usize + padded) };
        }
        let address = (base + slack as u64).next_multiple_of(ALLOCATION_ALIGNMENT as u64);
        // A launch that is being queued must not be told of memory that it has not borrowed.
        let _lending = allocation.mapped.then(|| self.latest_return.lock());
        self.allocations.lock().insert(address, allocation);
        Ok(address)
    }

    fn allocate_unified(
        &self,
        unified: &Unified,
        kind: MemoryKind,
        bytes: usize,
    ) -> Result<*mut c_void> {
        let unrestricted = [cl::MEM_FLAGS, cl::MEM_ALLOW_UNRESTRICTED_SIZE_INTEL, 0];
        let properties = match bytes as u64 > self.description.max_allocation_bytes {
            true => unrestricted.as_ptr(),
            false => null(),
        };
        let (context, device) = (self.handle(), self.description.device);
        let alignment = DRIVER_ALIGNMENT as u32;
        // SAFETY: the handles are live, and the properties end in zero.
        api::create("allocation", |status| unsafe {
            let on_device = match kind {
                MemoryKind::Device => unified.clDeviceMemAllocINTEL,
                MemoryKind::Managed => unified.clSharedMemAllocINTEL,
                MemoryKind::Host => {
                    return (unified.clHostMemAllocINTEL)(
                        context, properties, bytes, alignment, status,
                    );
                }
            };
            on_device(context, device, properties, bytes, alignment, status)
        })
    }

    fn allocate_shared_virtual(&self, kind: MemoryKind, bytes: usize) -> *mut c_void {
        let mut flags = cl::MEM_READ_WRITE;
        if kind != MemoryKind::Device && self.description.model == MemoryModel::FineGrained {
            flags |= cl::MEM_SVM_FINE_GRAIN_BUFFER;
            if self.description.svm_atomics {
                flags |= cl::MEM_SVM_ATOMICS;
            }
        }
        // SAFETY: the context is live.
        unsafe { (self.core.clSVMAlloc)(self.handle(), flags, bytes, DRIVER_ALIGNMENT as u32) }
    }

    /// # Safety
    /// No queued work uses the allocation.
    pub unsafe fn free(&self, address: Address) -> Result<()> {
        let is_lent = self
            .allocations
            .lock()
            .live
            .get(&address)
            .is_some_and(|it| it.mapped);
        let lending = is_lent.then(|| self.latest_return.lock());
        let allocation = self.allocations.lock().remove(address);
        drop(lending);
        let allocation = allocation.ok_or_else(unknown)?;
        self.memory_epoch.fetch_add(1, Ordering::Relaxed);
        let (context, base) = (self.handle(), pointer(allocation.base));
        // To a GPU's driver, every queued kernel uses every allocation, so it must wait for all.
        let Some(unified) = &self.description.unified else {
            self.finish_all()?;
            if allocation.buffer.is_some() {
                return Ok(());
            }
            if allocation.mapped {
                self.unmap(self.service_queue.handle, &allocation)?;
            }
            // SAFETY: nothing is queued that knows of the allocation.
            return unsafe {
                check("clFinish", (self.core.clFinish)(self.service_queue.handle))?;
                (self.core.clSVMFree)(context, base);
                Ok(())
            };
        };
        let free = match self.description.is_host() {
            true => unified.clMemFreeINTEL,
            false => unified.clMemBlockingFreeINTEL,
        };
        // SAFETY: the caller says that the allocation is unused.
        check("clMemFreeINTEL", unsafe { free(context, base) })
    }

    /// # Safety
    /// Both ranges stay valid until the copy has run.
    pub unsafe fn copy(
        &self,
        queue: Handle,
        to: Address,
        from: Address,
        bytes: usize,
    ) -> Result<()> {
        if self.description.model == MemoryModel::Buffers {
            // SAFETY: the caller vouches for the ranges.
            return unsafe { self.copy_buffers(queue, to, from, bytes) };
        }
        let copy = match self.description.tracking_calls() {
            Some(unified) => unified.clEnqueueMemcpyINTEL,
            None => self.core.clEnqueueSVMMemcpy,
        };
        // SAFETY: the caller vouches for the ranges.
        check("copy", unsafe {
            copy(
                queue,
                0,
                pointer(to),
                pointer(from),
                bytes,
                0,
                null(),
                null_mut(),
            )
        })
    }

    /// # Safety
    /// The range stays valid until the fill has run.
    pub unsafe fn fill(
        &self,
        queue: Handle,
        to: Address,
        pattern: &[u8],
        bytes: usize,
    ) -> Result<()> {
        if self.description.model == MemoryModel::Buffers {
            let place = self.allocations.lock().place(to).ok_or_else(unknown)?;
            return self.fill_buffer(queue, place, pattern, bytes);
        }
        let fill = match &self.description.unified {
            Some(unified) => unified.clEnqueueMemFillINTEL,
            None => self.core.clEnqueueSVMMemFill,
        };
        let (start, length) = (pattern.as_ptr().cast(), pattern.len());
        // SAFETY: the caller vouches for the range, and the driver copies the pattern.
        check("fill", unsafe {
            fill(
                queue,
                pointer(to),
                start,
                length,
                bytes,
                0,
                null(),
                null_mut(),
            )
        })
    }

    /// Runs `enqueue` with the managed memory that it reaches in the device's hands. Returns
    /// the event of that memory's return, if there is any.
    pub fn lend_to_device(
        &self,
        queue: &dyn Queue,
        handle: Handle,
        reach: Reach,
        enqueue: impl FnOnce() -> Result<()>,
    ) -> Result<Option<Arc<dyn Fence>>> {
        let is_managed = |it: &Region| it.kind == Some(MemoryKind::Managed);
        if !self.description.model.lends()
            || matches!(reach, Reach::Only(regions) if !regions.iter().any(is_managed))
        {
            return enqueue().map(|()| None);
        }
        let mut latest = self.latest_return.lock();
        let mapped = self.allocations.lock().mapped(reach);
        log::debug!("lending {} allocations to the device", mapped.len());
        if mapped.is_empty() {
            return enqueue().map(|()| None);
        }
        latest.iter().try_for_each(|earlier| queue.wait(earlier))?;
        mapped.iter().try_for_each(|it| self.unmap(handle, it))?;
        let enqueued = enqueue();
        mapped
            .iter()
            .try_for_each(|it| self.map(handle, it, false))?;
        *latest = Some(queue.signal(false)?);
        enqueued.map(|()| latest.clone())
    }

    fn map(&self, queue: Handle, allocation: &Allocation, waits: bool) -> Result<()> {
        let (base, bytes) = (pointer(allocation.base), allocation.bytes);
        if let Some(buffer) = &allocation.buffer {
            // SAFETY: the host's copy is freed only once every queue is idle.
            return unsafe {
                self.read_buffer(queue, allocation.base, buffer.place(allocation.base), bytes)
            };
        }
        let (blocking, access) = (waits.into(), cl::MAP_READ | cl::MAP_WRITE);
        // SAFETY: the allocation is live and not mapped.
        check("clEnqueueSVMMap", unsafe {
            (self.core.clEnqueueSVMMap)(queue, blocking, access, base, bytes, 0, null(), null_mut())
        })
    }

    fn unmap(&self, queue: Handle, allocation: &Allocation) -> Result<()> {
        if let Some(buffer) = &allocation.buffer {
            let Allocation { base, bytes, .. } = *allocation;
            // SAFETY: the host's copy is freed only once every queue is idle.
            return unsafe { self.write_buffer(queue, buffer.place(base), base, bytes) };
        }
        // SAFETY: the allocation is live and mapped.
        check("clEnqueueSVMUnmap", unsafe {
            (self.core.clEnqueueSVMUnmap)(queue, pointer(allocation.base), 0, null(), null_mut())
        })
    }
}
