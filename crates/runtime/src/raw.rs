//! The runtime's edge: the only code that touches an address or hands one to a back end.
//!
//! The callers' side of the bargain is the same throughout. An address is either the runtime's
//! own, and kept allocated while work uses it, or the program's, for which the API's rules make the
//! same promise.

use crate::buffer::Buffer;
use crate::{Address, Context, Result};
use hipparcos_device::recording::Recording;
use hipparcos_device::{
    Access, Backend, Device, Extent, Fence, Kernel, Launch, NativeHandles, Physical, Queue, Region,
    VirtualMemory,
};
use hipparcos_system as system;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

type Outcome = hipparcos_device::Result<()>;

pub fn free(buffer: &Buffer) -> Outcome {
    let device = &buffer.context.device;
    // SAFETY: the back end allocated exactly this, and the buffer's holder has waited for its users.
    unsafe { device.free(buffer.kind, buffer.address, buffer.bytes) }
}

pub fn register_host(
    context: &Context,
    address: Address,
    bytes: usize,
    access: Access,
) -> Result<Address> {
    // SAFETY: the range stays mapped until it is unregistered, by the bargain above.
    Ok(unsafe { context.device.register_host(address, bytes, access) }?)
}

pub fn copy(queue: &dyn Queue, to: Region, from: Region, extent: Extent) -> Outcome {
    // SAFETY: both regions outlive the copy, by the bargain above.
    unsafe { queue.copy(to, from, extent) }
}

pub fn fill(queue: &dyn Queue, to: Region, pattern: &[u8], extent: Extent) -> Outcome {
    // SAFETY: the region lies in an allocation, which is freed only after a wait for its users.
    unsafe { queue.fill(to, pattern, extent) }
}

pub fn launch(queue: &dyn Queue, kernel: &Arc<dyn Kernel>, launch: &Launch) -> Outcome {
    // SAFETY: the kernel was loaded on the queue's device, and running it is the program's wish.
    unsafe { queue.launch(kernel, launch) }
}

pub fn replay(queue: &dyn Queue, recording: &Arc<dyn Recording>) -> Outcome {
    // SAFETY: the queue's device made it, and its kernels and memory have just been checked.
    unsafe { queue.replay(recording) }
}

/// Writes a word of the runtime's own, which a running kernel reads atomically.
pub fn publish(address: Address, word: u64) {
    // SAFETY: the word is aligned, and stays allocated by the bargain above.
    unsafe { AtomicU64::from_ptr(address as *mut u64) }.store(word, Ordering::Relaxed);
}

pub fn release_addresses(
    manager: &dyn VirtualMemory,
    address: Address,
    bytes: usize,
) -> Result<()> {
    // SAFETY: the caller has found this to be a whole reservation, with nothing mapped.
    Ok(unsafe { manager.release(address, bytes) }?)
}

pub fn map(
    manager: &dyn VirtualMemory,
    address: Address,
    bytes: usize,
    memory: &dyn Physical,
) -> Result<()> {
    // SAFETY: the caller has found the range reserved and vacant.
    Ok(unsafe { manager.map(address, bytes, memory) }?)
}

pub fn unmap(manager: &dyn VirtualMemory, address: Address, bytes: usize) -> Result<()> {
    // SAFETY: the caller has found the range mapped, and has waited for its users.
    Ok(unsafe { manager.unmap(address, bytes) }?)
}

pub fn set_access(
    manager: &dyn VirtualMemory,
    address: Address,
    bytes: usize,
    access: Access,
) -> Result<()> {
    // SAFETY: the caller has found the range mapped.
    Ok(unsafe { manager.set_access(address, bytes, access) }?)
}

/// Reads host memory, which a device may be writing.
pub fn read<T: Copy>(address: Address) -> T {
    // SAFETY: the address is valid and aligned, by the bargain above, and `T` is plain data.
    unsafe { (address as *const T).read_volatile() }
}

pub fn write<T: Copy>(address: Address, value: T) {
    // SAFETY: the address is valid and aligned, by the bargain above.
    unsafe { (address as *mut T).write_volatile(value) }
}

/// Lends host memory that nothing is writing.
pub fn with_bytes<R>(address: Address, bytes: usize, look: impl FnOnce(&[u8]) -> R) -> R {
    // SAFETY: the range is valid, by the bargain above.
    look(unsafe { std::slice::from_raw_parts(address as *const u8, bytes) })
}

pub fn write_bytes(address: Address, bytes: &[u8]) {
    // SAFETY: the range is valid, by the bargain above.
    unsafe { std::ptr::copy(bytes.as_ptr(), address as *mut u8, bytes.len()) }
}

pub fn zero(address: Address, bytes: usize) {
    // SAFETY: the range is valid, by the bargain above.
    unsafe { std::ptr::write_bytes(address as *mut u8, 0, bytes) }
}

/// Whether every page of the range is mapped.
pub fn is_mapped(address: Address, bytes: usize) -> bool {
    // SAFETY: `msync` changes no memory, and fails cleanly on a range that is not mapped.
    unsafe {
        let before = address as usize % system::page_bytes();
        let start = (address as usize - before) as *mut libc::c_void;
        libc::msync(start, bytes.saturating_add(before), libc::MS_ASYNC) == 0
    }
}

/// Writes through C's own streams, so that a kernel's text keeps its place among the host's.
pub fn print(stream: hipparcos_printf::Stream, text: &[u8]) {
    // SAFETY: the C library keeps both streams valid, and locks them.
    unsafe {
        let file = match stream {
            hipparcos_printf::Stream::Out => system::c_output(),
            hipparcos_printf::Stream::Error => system::c_error(),
        };
        libc::fwrite(text.as_ptr().cast(), 1, text.len(), file);
    }
}

pub fn at_exit(handler: extern "C" fn()) {
    // SAFETY: the library is never unloaded, so the handler stays valid.
    unsafe { libc::atexit(handler) };
}

pub fn in_forked_child(handler: extern "C" fn()) {
    // SAFETY: the library is never unloaded, so the handler stays valid.
    unsafe { libc::pthread_atfork(None, None, Some(handler)) };
}

hipparcos_system::at_unload!(crate::leaks::report);

/// `None` for a back end that has no native handles.
pub fn adopt_device(
    backend: Backend,
    handles: NativeHandles,
) -> Option<hipparcos_device::Result<Arc<dyn Device>>> {
    let adopt = match backend {
        Backend::OpenCl => hipparcos_backend_opencl::adopt,
        Backend::LevelZero => hipparcos_backend_level_zero::adopt,
        Backend::Cpu | Backend::Nvidia | Backend::Vulkan => return None,
    };
    // SAFETY: the program vouches for its handles, as it does for its addresses.
    Some(unsafe { adopt(handles) })
}

pub fn adopt_queue(context: &Context, queue: usize) -> Result<Box<dyn Queue>> {
    // SAFETY: the program vouches for its handles.
    Ok(unsafe { context.device.adopt_queue(queue) }?)
}

pub fn adopt_event(context: &Context, event: usize) -> Result<Arc<dyn Fence>> {
    // SAFETY: the program vouches for its handles.
    Ok(unsafe { context.device.adopt_event(event) }?)
}

pub fn close_imported(context: &Context, address: Address) -> Outcome {
    // SAFETY: the device imported this address, and the caller has waited for its users.
    unsafe { context.device.close_imported(address) }
}
