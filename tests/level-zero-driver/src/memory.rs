//! Allocations. Device memory is protected from the host, except while commands run.

use crate::api::*;
use crate::properties::MAX_ALLOCATION_BYTES;
use crate::settings::SETTINGS;
use crate::state::lock;
use crate::{Out, SUCCESS, breach, chained, require, ze};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::fs::File;
use std::io::Write;
use std::ops::Range;
use std::os::fd::AsRawFd;

const PAGE: usize = 4096;
/// Lies around each allocation. A kernel's small overrun cannot reach the host's memory on a GPU.
const MARGIN: usize = PAGE;
const READ_WRITE: i32 = libc::PROT_READ | libc::PROT_WRITE;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Host,
    /// The program's own pages.
    Mapped,
    Shared,
    Device,
    /// Another process's device memory.
    Imported,
}

impl Kind {
    /// The flag with which a kernel declares that it follows pointers into such memory.
    pub fn indirect_flag(self) -> u32 {
        match self {
            Self::Host | Self::Mapped => ze::KERNEL_INDIRECT_ACCESS_FLAG_HOST,
            Self::Shared => ze::KERNEL_INDIRECT_ACCESS_FLAG_SHARED,
            Self::Device | Self::Imported => ze::KERNEL_INDIRECT_ACCESS_FLAG_DEVICE,
        }
    }
}

pub struct Allocation {
    pub start: usize,
    pub bytes: usize,
    pub kind: Kind,
    /// What backs the memory once it is exported.
    file: Option<File>,
}

impl Allocation {
    /// With its margins.
    fn pages(&self) -> Range<usize> {
        let margin = if self.kind == Kind::Imported {
            0
        } else {
            MARGIN
        };
        self.start - margin..(self.start + self.bytes).next_multiple_of(PAGE) + margin
    }
}

/// Takes neighbours together, which is far quicker. The allocations are in order.
fn protect<'a>(allocations: impl Iterator<Item = &'a Allocation>, exposed: bool) {
    let mut runs = Vec::<Range<usize>>::new();
    for allocation in allocations.filter(|it| matches!(it.kind, Kind::Device | Kind::Imported)) {
        let pages = allocation.pages();
        match runs.last_mut() {
            Some(run) if run.end == pages.start => run.end = pages.end,
            _ => runs.push(pages),
        }
    }
    let access = if exposed { READ_WRITE } else { libc::PROT_NONE };
    for run in runs {
        // SAFETY: the pages are these allocations' own mappings.
        unsafe { libc::mprotect(run.start as *mut c_void, run.len(), access) };
    }
}

#[derive(Default)]
pub struct Memory {
    allocations: BTreeMap<usize, Allocation>,
    device_bytes: usize,
    /// How many lists are running commands.
    exposures: usize,
}

impl Memory {
    pub fn around(&self, address: usize) -> Option<&Allocation> {
        let (_, allocation) = self.allocations.range(..=address).next_back()?;
        (address < allocation.start + allocation.bytes).then_some(allocation)
    }

    /// The start of the allocation that a range lies in; `None` for ordinary memory.
    pub fn holding(&self, address: usize, bytes: usize) -> Option<usize> {
        let allocation = self.around(address)?;
        let inside = address + bytes <= allocation.start + allocation.bytes;
        require(
            inside || allocation.kind == Kind::Mapped,
            "a command runs past the end of an allocation",
        );
        Some(allocation.start)
    }

    pub fn expose(&mut self) {
        self.exposures += 1;
        if self.exposures == 1 {
            protect(self.allocations.values(), true);
        }
    }

    pub fn hide(&mut self) {
        self.exposures -= 1;
        if self.exposures == 0 {
            protect(self.allocations.values(), false);
        }
    }

    fn add(&mut self, start: *mut c_void, bytes: usize, kind: Kind) {
        let start = start as usize;
        let allocation = Allocation {
            start,
            bytes,
            kind,
            file: None,
        };
        protect([&allocation].into_iter(), self.exposures > 0);
        self.allocations.insert(start, allocation);
    }
}

/// Maps new pages, or those of a file; at `fixed`, unless that is null.
///
/// # Safety
/// `fixed` is null, or an allocation of at least `bytes`.
unsafe fn map(fixed: *mut c_void, bytes: usize, file: Option<&File>) -> Option<*mut c_void> {
    let (mut flags, descriptor) = match file {
        Some(file) => (libc::MAP_SHARED, file.as_raw_fd()),
        None => (
            libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE,
            -1,
        ),
    };
    if !fixed.is_null() {
        flags |= libc::MAP_FIXED;
    }
    // SAFETY: only the caller's own pages are replaced.
    let start = unsafe { libc::mmap(fixed, bytes, READ_WRITE, flags, descriptor, 0) };
    (start != libc::MAP_FAILED).then_some(start)
}

/// # Safety
/// `next` is null, or points to a tagged structure.
unsafe fn allocate(
    context: Handle,
    kind: Kind,
    next: *const c_void,
    bytes: usize,
    to: Out<*mut c_void>,
) -> u32 {
    let tag = RelaxedAllocationLimitsDesc::default().structure;
    // SAFETY: the caller vouches for the chain.
    let relaxed = unsafe { chained::<RelaxedAllocationLimitsDesc>(next, tag) }.is_some();
    require(
        !relaxed || !SETTINGS.old,
        "an extension is used that the driver does not list",
    );
    let mut state = lock();
    state.contexts.get(context);
    if state.lost {
        return state.status();
    }
    if bytes == 0
        || bytes
            > if relaxed {
                SETTINGS.memory_bytes
            } else {
                MAX_ALLOCATION_BYTES
            }
    {
        return ze::RESULT_ERROR_UNSUPPORTED_SIZE;
    }
    // SAFETY: the mapping is new.
    let Some(start) = (unsafe { map(std::ptr::null_mut(), bytes + 2 * MARGIN, None) }) else {
        return ze::RESULT_ERROR_OUT_OF_HOST_MEMORY;
    };
    let start = start.wrapping_byte_add(MARGIN);
    // SAFETY: the pages are ours. New memory is not zero on a GPU.
    unsafe { start.write_bytes(0xa5, bytes.min(1 << 20)) };
    if kind == Kind::Device {
        state.memory.device_bytes += bytes;
    }
    state.memory.add(start, bytes, kind);
    *to = start;
    SUCCESS
}

pub unsafe extern "C" fn allocate_shared(
    context: Handle,
    on_device: &DeviceMemAllocDesc,
    _: &HostMemAllocDesc,
    bytes: usize,
    _alignment: usize,
    _device: Handle,
    to: Out<*mut c_void>,
) -> u32 {
    // SAFETY: the specification makes the caller chain only tagged structures.
    unsafe { allocate(context, Kind::Shared, on_device.next, bytes, to) }
}

pub unsafe extern "C" fn allocate_device(
    context: Handle,
    description: &DeviceMemAllocDesc,
    bytes: usize,
    _alignment: usize,
    _device: Handle,
    to: Out<*mut c_void>,
) -> u32 {
    // SAFETY: the specification makes the caller chain only tagged structures.
    unsafe { allocate(context, Kind::Device, description.next, bytes, to) }
}

pub unsafe extern "C" fn allocate_host(
    context: Handle,
    description: &HostMemAllocDesc,
    bytes: usize,
    _alignment: usize,
    to: Out<*mut c_void>,
) -> u32 {
    let tag = ExternalMemmapSysmemDesc::default().structure;
    // SAFETY: the specification makes the caller chain only tagged structures.
    let Some(mapping) = (unsafe { chained::<ExternalMemmapSysmemDesc>(description.next, tag) })
    else {
        // SAFETY: as above.
        return unsafe { allocate(context, Kind::Host, description.next, bytes, to) };
    };
    require(
        !SETTINGS.old,
        "an extension is used that the driver does not list",
    );
    let (start, bytes) = (mapping.system_memory as usize, mapping.size as usize);
    require(
        (start | bytes).is_multiple_of(PAGE),
        "mapped host memory is not whole pages",
    );
    let memory = &mut lock().memory;
    let apart = memory.around(start).is_none()
        && memory
            .allocations
            .range(start..start + bytes)
            .next()
            .is_none();
    require(apart, "two mapped ranges overlap");
    memory.add(mapping.system_memory, bytes, Kind::Mapped);
    *to = mapping.system_memory;
    SUCCESS
}

/// Like Intel's driver, this one promises memory that it does not have, until it is needed.
pub extern "C" fn make_resident(
    _context: Handle,
    _device: Handle,
    start: usize,
    bytes: usize,
) -> u32 {
    let state = lock();
    require(
        state.memory.holding(start, bytes).is_some(),
        "ordinary memory is made resident",
    );
    match state.memory.device_bytes > SETTINGS.memory_bytes {
        true => ze::RESULT_ERROR_OUT_OF_DEVICE_MEMORY,
        false => state.status(),
    }
}

fn release(start: usize, imported: bool) -> u32 {
    let mut state = lock();
    state.require_unused(start, "memory is freed while a command uses it");
    let allocation = state.memory.allocations.remove(&start);
    let allocation = allocation.unwrap_or_else(|| breach("what is freed is no allocation"));
    require(
        (allocation.kind == Kind::Imported) == imported,
        "memory is released with the wrong call",
    );
    if allocation.kind == Kind::Device {
        state.memory.device_bytes -= allocation.bytes;
    }
    if allocation.kind != Kind::Mapped {
        let pages = allocation.pages();
        // SAFETY: the pages are this allocation's own mapping.
        unsafe { libc::munmap(pages.start as *mut c_void, pages.len()) };
    }
    SUCCESS
}

pub extern "C" fn free(_context: Handle, start: usize) -> u32 {
    release(start, false)
}

pub extern "C" fn close_imported(_context: Handle, start: usize) -> u32 {
    release(start, true)
}

pub extern "C" fn range(
    _context: Handle,
    address: usize,
    start: Option<Out<usize>>,
    bytes: Option<Out<usize>>,
) -> u32 {
    let state = lock();
    let Some(allocation) = state.memory.around(address) else {
        return ze::RESULT_ERROR_INVALID_ARGUMENT;
    };
    for (to, value) in [(start, allocation.start), (bytes, allocation.bytes)] {
        to.into_iter().for_each(|to| *to = value);
    }
    SUCCESS
}

/// Moves the allocation's pages into a file. The handle is the file's path under `/proc`.
pub extern "C" fn export(_context: Handle, start: usize, handle: Out<IpcMemHandle>) -> u32 {
    let memory = &mut lock().memory;
    memory.expose();
    let allocation = memory
        .allocations
        .get_mut(&start)
        .filter(|it| it.kind == Kind::Device);
    let allocation =
        allocation.unwrap_or_else(|| breach("what is exported is no device allocation"));
    let bytes = allocation.bytes;
    // SAFETY: the pages are the allocation's, and exposed.
    let file = allocation.file.get_or_insert_with(|| unsafe {
        let file = hipparcos_system::anonymous_file();
        let mut file = file.unwrap_or_else(|_| breach("the host has no file to export"));
        let written = file.write_all(std::slice::from_raw_parts(start as *const u8, bytes));
        let mapped = map(start as *mut c_void, bytes, Some(&file));
        require(
            written.is_ok() && mapped.is_some(),
            "the host has no memory to export",
        );
        file
    });
    let path = format!("{}/fd/{}", std::process::id(), file.as_raw_fd());
    crate::copy_text(&mut handle.data, &path);
    memory.hide();
    SUCCESS
}

pub extern "C" fn import(
    _context: Handle,
    _device: Handle,
    handle: IpcMemHandle,
    _flags: u32,
    to: Out<*mut c_void>,
) -> u32 {
    let open = || {
        let text = std::ffi::CStr::from_bytes_until_nul(&handle.data)
            .ok()?
            .to_str()
            .ok()?;
        let (process, descriptor) = text.split_once("/fd/")?;
        let (process, descriptor): (u32, u32) = (process.parse().ok()?, descriptor.parse().ok()?);
        let path = format!("/proc/{process}/fd/{descriptor}");
        let file = File::options().read(true).write(true).open(path).ok()?;
        let bytes = file.metadata().ok()?.len() as usize;
        // SAFETY: the mapping is new.
        Some((
            unsafe { map(std::ptr::null_mut(), bytes, Some(&file)) }?,
            bytes,
        ))
    };
    let Some((start, bytes)) = open() else {
        return ze::RESULT_ERROR_INVALID_ARGUMENT;
    };
    lock().memory.add(start, bytes, Kind::Imported);
    *to = start;
    SUCCESS
}
