//! Memory made of buffers whose addresses `cl_ext_buffer_device_address` tells.
//!
//! Those addresses are the device's own. The process maps pages at the same ones, so that no other
//! memory of its has them. For managed memory, those pages hold the host's copy.

use crate::api::{self, Handle, Owned, check, constants as cl};
use crate::context::Context;
use hipparcos_device::{Address, Error, ErrorKind, Extent, MemoryKind, Region, Result};
use hipparcos_system::{Mapping, page_bytes};
use std::ffi::c_void;
use std::ptr::{null, null_mut};

/// How many buffers are tried for addresses that the process does not use.
const MOST_TRIES: usize = 16;
/// No process has addresses from here on.
const END_OF_PROCESS: Address = 1 << 56;

pub struct Buffer {
    memory: Owned,
    /// Of its first byte.
    start: Address,
    _pages: Option<Mapping>,
}

/// A buffer, and an offset in it.
pub type Place = (Handle, usize);

impl Buffer {
    pub fn place(&self, address: Address) -> Place {
        (self.memory.handle, (address - self.start) as usize)
    }
}

/// Maps pages, of which the host may touch only those of managed memory.
fn claim(kind: MemoryKind, first: Address, bytes: usize) -> std::io::Result<Mapping> {
    match kind {
        MemoryKind::Device => Mapping::reserve_at(first as usize, bytes),
        _ => Mapping::at(first as usize, bytes),
    }
}

impl Context {
    /// A buffer with `bytes` from the start of a page, and that page's address.
    pub fn allocate_buffer(&self, kind: MemoryKind, bytes: usize) -> Result<(Buffer, Address)> {
        let (page, mut taken) = (page_bytes(), Vec::new());
        let bytes = bytes.next_multiple_of(page);
        while taken.len() < MOST_TRIES {
            let (memory, start) = self.addressed_buffer(bytes + page)?;
            let first = start.next_multiple_of(page as u64);
            let is_apart = kind == MemoryKind::Device && first >= END_OF_PROCESS;
            // A CPU's buffer is the process's memory already.
            let needs_pages = !is_apart && !self.description.is_cpu;
            match needs_pages.then(|| claim(kind, first, bytes)).transpose() {
                Ok(_pages) => {
                    return Ok((
                        Buffer {
                            memory,
                            start,
                            _pages,
                        },
                        first,
                    ));
                }
                Err(_) => taken.push(memory),
            }
        }
        let message = "the process cannot have the addresses that the driver gives";
        Err(Error::new(ErrorKind::OutOfMemory, message))
    }

    fn addressed_buffer(&self, bytes: usize) -> Result<(Owned, Address)> {
        let calls = self
            .description
            .addresses
            .as_ref()
            .expect("the model has its calls");
        let properties = [cl::MEM_DEVICE_PRIVATE_ADDRESS_EXT, 1, 0];
        // SAFETY: the properties end in zero, and the new reference goes to `Owned`.
        let memory = unsafe {
            let (create, flags) = (calls.clCreateBufferWithProperties, cl::MEM_READ_WRITE);
            let handle = api::create("clCreateBufferWithProperties", |status| {
                create(
                    self.handle(),
                    properties.as_ptr(),
                    flags,
                    bytes,
                    null_mut(),
                    status,
                )
            })?;
            Owned::new(handle, self.core.clReleaseMemObject)
        };
        // SAFETY: the buffer is live, and `list` passes room of the size that it states.
        let starts: Vec<Address> =
            api::list("clGetMemObjectInfo", |size, value, written| unsafe {
                (self.core.clGetMemObjectInfo)(
                    memory.handle,
                    cl::MEM_DEVICE_ADDRESS_EXT,
                    size,
                    value,
                    written,
                )
            })?;
        match starts[..] {
            [start] => Ok((memory, start)),
            _ => Err(Error::unsupported("the context has several devices")),
        }
    }

    /// A buffer that the driver keeps until the commands that use it have run. With `shared`, the start
    /// of an allocation of shared virtual memory, it is a view of that.
    ///
    /// # Safety
    /// That allocation has `bytes`, and outlives those commands.
    pub unsafe fn plain_buffer(&self, shared: Option<Address>, bytes: usize) -> Result<Owned> {
        let flags = cl::MEM_READ_WRITE | shared.map_or(0, |_| cl::MEM_USE_HOST_PTR);
        let start = shared.unwrap_or(0) as *mut c_void;
        // SAFETY: the caller vouches for the allocation, and the new reference goes to `Owned`.
        unsafe {
            let handle = api::create("clCreateBuffer", |status| {
                (self.core.clCreateBuffer)(self.handle(), flags, bytes, start, status)
            })?;
            Ok(Owned::new(handle, self.core.clReleaseMemObject))
        }
    }

    /// # Safety
    /// Both ranges stay valid until the copy has run.
    pub unsafe fn copy_buffers(
        &self,
        queue: Handle,
        to: Address,
        from: Address,
        bytes: usize,
    ) -> Result<()> {
        let [to_place, from_place] = [to, from].map(|it| self.allocations.lock().place(it));
        // SAFETY: the caller vouches for the ranges.
        unsafe {
            match (to_place, from_place) {
                (Some((to, to_offset)), Some((from, from_offset))) => {
                    let copy = self.core.clEnqueueCopyBuffer;
                    let status = copy(
                        queue,
                        from,
                        to,
                        from_offset,
                        to_offset,
                        bytes,
                        0,
                        null(),
                        null_mut(),
                    );
                    check("clEnqueueCopyBuffer", status)
                }
                (Some(to), None) => self.write_buffer(queue, to, from, bytes),
                (None, Some(from)) => self.read_buffer(queue, to, from, bytes),
                (None, None) => {
                    let between = self.plain_buffer(None, bytes)?;
                    self.write_buffer(queue, (between.handle, 0), from, bytes)?;
                    self.read_buffer(queue, to, (between.handle, 0), bytes)
                }
            }
        }
    }

    /// # Safety
    /// The host's range stays valid until the copy has run.
    pub unsafe fn write_buffer(
        &self,
        queue: Handle,
        (to, offset): Place,
        from: Address,
        bytes: usize,
    ) -> Result<()> {
        let write = self.core.clEnqueueWriteBuffer;
        // SAFETY: the caller vouches for the range.
        check("clEnqueueWriteBuffer", unsafe {
            write(
                queue,
                to,
                0,
                offset,
                bytes,
                from as *const c_void,
                0,
                null(),
                null_mut(),
            )
        })
    }

    /// # Safety
    /// The host's range stays valid until the copy has run.
    pub unsafe fn read_buffer(
        &self,
        queue: Handle,
        to: Address,
        (from, offset): Place,
        bytes: usize,
    ) -> Result<()> {
        let read = self.core.clEnqueueReadBuffer;
        // SAFETY: the caller vouches for the range.
        check("clEnqueueReadBuffer", unsafe {
            read(
                queue,
                from,
                0,
                offset,
                bytes,
                to as *mut c_void,
                0,
                null(),
                null_mut(),
            )
        })
    }

    pub fn fill_buffer(
        &self,
        queue: Handle,
        (to, offset): Place,
        pattern: &[u8],
        bytes: usize,
    ) -> Result<()> {
        let (fill, start) = (self.core.clEnqueueFillBuffer, pattern.as_ptr().cast());
        // SAFETY: the driver copies the pattern, and checks the range.
        check("clEnqueueFillBuffer", unsafe {
            fill(
                queue,
                to,
                start,
                pattern.len(),
                offset,
                bytes,
                0,
                null(),
                null_mut(),
            )
        })
    }

    /// Copies a box between ordinary memory and a buffer, by one call. Each side's slices are whole rows apart.
    ///
    /// # Safety
    /// Both regions stay valid until the copy has run, and `place` is the start of the device's.
    pub unsafe fn copy_rectangle(
        &self,
        queue: Handle,
        (buffer, offset): Place,
        [to, from]: [Region; 2],
        extent: Extent,
    ) -> Result<()> {
        let (own, host) = if to.kind.is_some() {
            (to, from)
        } else {
            (from, to)
        };
        let slices = |it: Region| if extent.slices > 1 { it.slice_pitch } else { 0 };
        let copy = match to.kind.is_some() {
            true => self.core.clEnqueueWriteBufferRect,
            false => self.core.clEnqueueReadBufferRect,
        };
        // Mesa copies the gaps too, if there are as many rows as the pitch has bytes.
        let split = extent.rows - usize::from(extent.rows == own.row_pitch);
        for rows in [0..split, split..extent.rows]
            .into_iter()
            .filter(|it| !it.is_empty())
        {
            let size = [extent.row_bytes, rows.len(), extent.slices];
            let origins = [[offset, rows.start, 0], [0, rows.start, 0]];
            // SAFETY: the caller vouches for the regions, and each array has three entries.
            check("a copy of a rectangle", unsafe {
                copy(
                    queue,
                    buffer,
                    0,
                    origins[0].as_ptr(),
                    origins[1].as_ptr(),
                    size.as_ptr(),
                    own.row_pitch,
                    slices(own),
                    host.row_pitch,
                    slices(host),
                    host.address as *mut c_void,
                    0,
                    null(),
                    null_mut(),
                )
            })?;
        }
        Ok(())
    }
}
