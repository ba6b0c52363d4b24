//! Unified shared memory, registered host memory, and memory shared between processes.

use crate::api::{self, constants as ze, *};
use crate::context::Context;
use hipparcos_backend_spirv::reach_host_memory;
use hipparcos_device::{
    ALLOCATION_ALIGNMENT, Address, Error, ErrorKind, IpcHandle, MemoryKind, Result,
};
use std::ffi::c_void;
use std::ops::Range;
use std::ptr::{null, null_mut};
use std::sync::atomic::Ordering;

impl Context {
    pub fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        let relaxed = RelaxedAllocationLimitsDesc {
            flags: ze::RELAXED_ALLOCATION_LIMITS_EXP_FLAG_MAX_SIZE,
            ..Default::default()
        };
        let limit = self.description.max_allocation_bytes;
        let next: *const c_void = match bytes as u64 > limit {
            false => null(),
            true if self.platform().has(ze::RELAXED_ALLOCATION_LIMITS_EXP_NAME) => {
                (&raw const relaxed).cast()
            }
            true => {
                let message = format!("the device's largest allocation is {limit} bytes");
                return Err(Error::new(ErrorKind::OutOfMemory, message));
            }
        };
        let on_device = DeviceMemAllocDesc {
            next,
            ..Default::default()
        };
        let on_host = HostMemAllocDesc {
            next: if kind == MemoryKind::Host {
                next
            } else {
                null()
            },
            ..Default::default()
        };
        let (functions, context, device) = (self.functions, self.handle, self.device);
        let alignment = ALLOCATION_ALIGNMENT;
        // SAFETY: the handles are live, and the descriptions outlive the call.
        let start = api::get("allocation", |to| unsafe {
            match kind {
                MemoryKind::Host => {
                    (functions.zeMemAllocHost)(context, &on_host, bytes, alignment, to)
                }
                MemoryKind::Device => {
                    (functions.zeMemAllocDevice)(context, &on_device, bytes, alignment, device, to)
                }
                MemoryKind::Managed => {
                    let allocate = functions.zeMemAllocShared;
                    allocate(context, &on_device, &on_host, bytes, alignment, device, to)
                }
            }
        })?;
        if kind == MemoryKind::Device {
            self.make_resident(start, bytes)?;
        }
        Ok(start as Address)
    }

    /// A driver may back memory only at its first use. Doing it now lets the allocation fail,
    /// and not some later launch.
    fn make_resident(&self, start: *mut c_void, bytes: usize) -> Result<()> {
        let make_resident = self.functions.zeContextMakeMemoryResident;
        // SAFETY: the allocation is new, so nothing uses it if it has to be freed.
        unsafe {
            let result = make_resident(self.handle, self.device, start, bytes);
            if result != ze::RESULT_SUCCESS {
                self.free(start as Address)?;
            }
            check("zeContextMakeMemoryResident", result)
        }
    }

    /// # Safety
    /// No queued work uses the allocation.
    pub unsafe fn free(&self, address: Address) -> Result<()> {
        self.platform().memory_epoch.fetch_add(1, Ordering::Relaxed);
        // SAFETY: the caller says that the allocation is unused.
        check("zeMemFree", unsafe {
            (self.functions.zeMemFree)(self.handle, address as *mut c_void)
        })
    }

    /// # Safety
    /// The range stays mapped until `unregister_host`.
    pub unsafe fn register_host(&self, address: Address, bytes: usize) -> Result<Address> {
        let info = &self.description.info;
        if info.device_reaches_host_memory
            || !self.platform().has(ze::EXTERNAL_MEMORY_MAPPING_EXT_NAME)
        {
            return reach_host_memory(info, address);
        }
        let page = hipparcos_system::page_bytes() as u64;
        let pages = address / page * page..(address + bytes as u64).next_multiple_of(page);
        let mut registered = self.platform().registered.lock();
        if (registered.values()).any(|other| other.start < pages.end && pages.start < other.end) {
            let message = "Level Zero cannot map two registered ranges that share a page";
            return Err(Error::unsupported(message));
        }
        if self.range_of(address).is_ok() {
            // Another device of the context allocated it.
            return Ok(address);
        }
        let size = pages.end - pages.start;
        let mapping = ExternalMemmapSysmemDesc {
            system_memory: pages.start as *mut c_void,
            size,
            ..Default::default()
        };
        let description = HostMemAllocDesc {
            next: (&raw const mapping).cast(),
            ..Default::default()
        };
        // SAFETY: the caller keeps the range, and so its pages, mapped.
        api::get("mapping host memory", |to| unsafe {
            (self.functions.zeMemAllocHost)(self.handle, &description, size as usize, 0, to)
        })?;
        registered.insert(address, pages);
        Ok(address)
    }

    pub fn unregister_host(&self, address: Address) -> Result<()> {
        let mut registered = self.platform().registered.lock();
        // SAFETY: the runtime unregisters only what no queued work uses.
        registered
            .remove(&address)
            .map_or(Ok(()), |pages| unsafe { self.free(pages.start) })
    }

    pub fn export(&self, address: Address) -> Result<IpcHandle> {
        let mut handle = IpcMemHandle { data: [0; 64] };
        // SAFETY: the runtime has checked that the address is an allocation's.
        check("zeMemGetIpcHandle", unsafe {
            (self.functions.zeMemGetIpcHandle)(self.handle, address as *const c_void, &mut handle)
        })?;
        self.platform().exported.lock().insert(handle.data);
        Ok(handle.data)
    }

    pub fn import(&self, data: IpcHandle) -> Result<(Address, usize)> {
        // Where a handle is a bare descriptor, ranks that do alike make equal ones, and each would
        // open its own memory in place of the other's.
        if self.platform().exported.lock().contains(&data) {
            let message = "the handle is this process's own, or the driver's handles do not say whose they are";
            return Err(Error::new(ErrorKind::InvalidValue, message));
        }
        let open = self.functions.zeMemOpenIpcHandle;
        // SAFETY: the driver checks the handle, and the other parameters are ours.
        let start = api::get("zeMemOpenIpcHandle", |to| unsafe {
            open(self.handle, self.device, IpcMemHandle { data }, 0, to)
        })? as Address;
        Ok((start, (self.range_of(start)?.end - start) as usize))
    }

    /// The context's allocation that holds an address.
    pub fn range_of(&self, address: Address) -> Result<Range<Address>> {
        let (get, mut base) = (self.functions.zeMemGetAddressRange, null_mut());
        // SAFETY: the driver only looks the address up.
        let bytes: usize = api::get("zeMemGetAddressRange", |to| unsafe {
            get(self.handle, address as *const c_void, &mut base, to)
        })?;
        let range = base as Address..base as Address + bytes as u64;
        let unknown = || Error::new(ErrorKind::InvalidValue, "the address is in no allocation");
        range
            .contains(&address)
            .then_some(range)
            .ok_or_else(unknown)
    }

    /// # Safety
    /// No queued work uses the memory.
    pub unsafe fn close_imported(&self, address: Address) -> Result<()> {
        self.platform().memory_epoch.fetch_add(1, Ordering::Relaxed);
        // SAFETY: the caller says that the memory is unused.
        check("zeMemCloseIpcHandle", unsafe {
            (self.functions.zeMemCloseIpcHandle)(self.handle, address as *const c_void)
        })
    }
}
