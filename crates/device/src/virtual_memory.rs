//! An optional part of the contract: memory whose addresses and storage are managed apart.

use crate::{Address, Result};
use std::any::Any;
use std::os::fd::OwnedFd;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    None,
    Read,
    ReadWrite,
}

/// Every address and size is a multiple of the granularity, and the runtime has checked each range.
pub trait VirtualMemory: Send + Sync {
    fn granularity(&self) -> usize;

    /// A range of addresses with nothing mapped. The alignment is a power of two.
    fn reserve(&self, bytes: usize, alignment: usize) -> Result<Address>;

    /// # Safety
    /// The range is a whole reservation, with nothing mapped.
    unsafe fn release(&self, address: Address, bytes: usize) -> Result<()>;

    fn create(&self, bytes: usize) -> Result<Box<dyn Physical>>;

    /// Opens what [`Physical::export`] gave, in this process or another.
    fn import(&self, descriptor: OwnedFd) -> Result<Box<dyn Physical>>;

    /// Maps the start of `memory`, with no access.
    ///
    /// # Safety
    /// The range is reserved, and not mapped.
    unsafe fn map(&self, address: Address, bytes: usize, memory: &dyn Physical) -> Result<()>;

    /// # Safety
    /// The range is mapped, and no queued work uses it.
    unsafe fn unmap(&self, address: Address, bytes: usize) -> Result<()>;

    /// # Safety
    /// The range is mapped.
    unsafe fn set_access(&self, address: Address, bytes: usize, access: Access) -> Result<()>;
}

/// Storage without an address. It is dropped only once no mapping uses it.
pub trait Physical: Any + Send + Sync {
    fn bytes(&self) -> usize;

    fn export(&self) -> Result<OwnedFd>;
}
