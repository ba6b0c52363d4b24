//! Memory straight from the operating system.

use super::os;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;

pub const HUGE_PAGE_BYTES: usize = 2 << 20;

pub fn page_bytes() -> usize {
    // SAFETY: the call has no precondition.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

/// Zeroes a range. Its whole pages go back to the system where they can, and are not touched.
///
/// # Safety
/// The range is the caller's to write.
pub unsafe fn clear_memory(range: std::ops::Range<usize>) {
    /// Below this, writing is quicker than the page faults that would follow.
    const LEAST_DISCARDED: usize = 128 << 10;
    let page = page_bytes();
    let whole = range.start.next_multiple_of(page)..range.end / page * page;
    // SAFETY: all of this lies in the range.
    unsafe {
        let zero =
            |part: std::ops::Range<usize>| (part.start as *mut u8).write_bytes(0, part.len());
        if whole.len() >= LEAST_DISCARDED && os::discard_to_zero(whole.clone()) {
            zero(range.start..whole.start);
            zero(whole.end..range.end);
        } else {
            zero(range);
        }
    }
}

/// Zeroed pages that take up memory only once touched, and are unmapped when this is dropped.
pub struct Mapping {
    address: usize,
    bytes: usize,
}

impl Mapping {
    pub fn new(bytes: usize) -> io::Result<Self> {
        Self::with(libc::MAP_PRIVATE, bytes)
    }

    /// Pages that a child process has in common with this one.
    pub fn shared(bytes: usize) -> io::Result<Self> {
        Self::with(libc::MAP_SHARED, bytes)
    }

    /// Whole pages of a file, in common with all who map them.
    pub fn of_file(file: &File, offset: u64, bytes: usize) -> io::Result<Self> {
        Self::map(0, libc::MAP_SHARED, file.as_raw_fd(), offset, bytes)
    }

    /// Zeroed pages at this address, which must be free.
    pub fn at(address: usize, bytes: usize) -> io::Result<Self> {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        Self::map(address, flags, -1, 0, bytes)
    }

    /// The start of a file at this address, which must be free.
    pub fn of_file_at(address: usize, file: &File, bytes: usize) -> io::Result<Self> {
        Self::map(address, libc::MAP_SHARED, file.as_raw_fd(), 0, bytes)
    }

    /// Keeps these free addresses from any other use. An access there faults.
    pub fn reserve_at(address: usize, bytes: usize) -> io::Result<Self> {
        let reserved = Self::at(address, bytes)?;
        reserved.guard(0, bytes).map(|()| reserved)
    }

    fn with(sharing: libc::c_int, bytes: usize) -> io::Result<Self> {
        Self::map(
            0,
            sharing | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE,
            -1,
            0,
            bytes,
        )
    }

    /// At `address`, or with zero anywhere.
    fn map(
        address: usize,
        flags: libc::c_int,
        file: libc::c_int,
        offset: u64,
        bytes: usize,
    ) -> io::Result<Self> {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        // SAFETY: the address is only a hint, so the mapping disturbs nothing.
        let start =
            unsafe { libc::mmap(address as *mut _, bytes, access, flags, file, offset as _) };
        if start == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        let mapping = Self {
            address: start as usize,
            bytes,
        };
        match address == 0 || address == mapping.address {
            true => Ok(mapping),
            false => Err(io::ErrorKind::AddrInUse.into()),
        }
    }

    pub fn address(&self) -> usize {
        self.address
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Asks for huge pages, where the system has them.
    pub fn prefer_huge_pages(&self) {
        self.advise(os::PREFER_HUGE_PAGES);
    }

    /// Keeps sparsely used memory, such as stacks, from being backed by huge pages.
    pub fn avoid_huge_pages(&self) {
        self.advise(os::AVOID_HUGE_PAGES);
    }

    /// Gives the memory back, and keeps the addresses.
    pub fn discard(&self) {
        self.advise(libc::MADV_DONTNEED);
    }

    fn advise(&self, advice: libc::c_int) {
        // SAFETY: the range is this mapping, to which there are only raw pointers.
        unsafe { libc::madvise(self.address as *mut _, self.bytes, advice) };
    }

    /// Makes every access to these whole pages fault.
    pub fn guard(&self, offset: usize, bytes: usize) -> io::Result<()> {
        assert!(offset + bytes <= self.bytes);
        // SAFETY: the range lies in this mapping, to which there are only raw pointers.
        match unsafe { libc::mprotect((self.address + offset) as *mut _, bytes, libc::PROT_NONE) } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: the range is this mapping.
        unsafe { libc::munmap(self.address as *mut _, self.bytes) };
    }
}
