//! Virtual memory: the storage is an anonymous file, and the system maps it.

use crate::{checker, repeats};
use hipparcos_device::{Access, Address, Error, ErrorKind, Physical, Result, VirtualMemory};
use hipparcos_system as system;
use std::any::Any;
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};

pub struct SystemMemory;

struct Storage {
    file: File,
    bytes: usize,
}

const UNBACKED: i32 = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;

fn failure(error: io::Error) -> Error {
    Error::new(
        ErrorKind::OutOfMemory,
        format!("the system refused to map memory: {error}"),
    )
}

fn check(status: i32) -> Result<()> {
    if status == 0 {
        Ok(())
    } else {
        Err(failure(io::Error::last_os_error()))
    }
}

/// Maps with no access.
///
/// # Safety
/// With `MAP_FIXED`, the range is the caller's to replace.
unsafe fn map(address: Address, bytes: usize, flags: i32, descriptor: i32) -> Result<Address> {
    // SAFETY: the caller's promise.
    let mapped = unsafe { libc::mmap(address as _, bytes, libc::PROT_NONE, flags, descriptor, 0) };
    check((mapped == libc::MAP_FAILED).into()).map(|()| mapped as Address)
}

impl VirtualMemory for SystemMemory {
    fn granularity(&self) -> usize {
        system::page_bytes()
    }

    fn reserve(&self, bytes: usize, alignment: usize) -> Result<Address> {
        // SAFETY: the system picks the range, and its ends are given back before anyone knows of it.
        unsafe {
            let start = map(0, bytes.saturating_add(alignment), UNBACKED, -1)?;
            let address = start.next_multiple_of(alignment as u64);
            let before = (address - start) as usize;
            if before > 0 {
                self.release(start, before)?;
            }
            self.release(address + bytes as u64, alignment - before)?;
            Ok(address)
        }
    }

    unsafe fn release(&self, address: Address, bytes: usize) -> Result<()> {
        // SAFETY: the range is a reservation, which nothing uses.
        check(unsafe { libc::munmap(address as _, bytes) })
    }

    fn create(&self, bytes: usize) -> Result<Box<dyn Physical>> {
        let file = system::anonymous_file().map_err(failure)?;
        system::sharing::lengthen(&file, bytes as u64).map_err(failure)?;
        Ok(Box::new(Storage { file, bytes }))
    }

    fn import(&self, descriptor: OwnedFd) -> Result<Box<dyn Physical>> {
        let file = File::from(descriptor);
        match file.metadata() {
            Ok(metadata) if metadata.is_file() && metadata.len() > 0 => Ok(Box::new(Storage {
                file,
                bytes: metadata.len() as usize,
            })),
            _ => Err(Error::new(
                ErrorKind::InvalidValue,
                "the descriptor names no memory",
            )),
        }
    }

    unsafe fn map(&self, address: Address, bytes: usize, memory: &dyn Physical) -> Result<()> {
        let storage = (memory as &dyn Any).downcast_ref::<Storage>();
        let storage =
            storage.ok_or_else(|| Error::unsupported("the memory is another back end's"))?;
        let flags = libc::MAP_SHARED | libc::MAP_FIXED;
        // SAFETY: the range is reserved for this.
        unsafe { map(address, bytes, flags, storage.file.as_raw_fd()) }?;
        checker::memory().inspect(|checked| checked.register(address, bytes));
        Ok(())
    }

    unsafe fn unmap(&self, address: Address, bytes: usize) -> Result<()> {
        repeats::forget_all();
        checker::memory().inspect(|checked| checked.unregister(address..address + bytes as u64));
        // SAFETY: the range is a mapping of ours, which nothing uses.
        unsafe { map(address, bytes, UNBACKED | libc::MAP_FIXED, -1) }.map(drop)
    }

    unsafe fn set_access(&self, address: Address, bytes: usize, access: Access) -> Result<()> {
        repeats::forget_all();
        let protection = match access {
            Access::None => libc::PROT_NONE,
            Access::Read => libc::PROT_READ,
            Access::ReadWrite => libc::PROT_READ | libc::PROT_WRITE,
        };
        // SAFETY: the range is a mapping of ours.
        check(unsafe { libc::mprotect(address as _, bytes, protection) })
    }
}

impl Physical for Storage {
    fn bytes(&self) -> usize {
        self.bytes
    }

    fn export(&self) -> Result<OwnedFd> {
        self.file.try_clone().map(OwnedFd::from).map_err(failure)
    }
}
