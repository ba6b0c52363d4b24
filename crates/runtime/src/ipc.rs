//! Device memory that processes share.

use crate::memory::{self, Allocation, Origin};
use crate::{Address, Code, Context, Error, Result, ensure, process, raw, stream};
use hipparcos_device::{IpcHandle, MemoryKind};
use std::sync::Arc;

/// Another process's allocation, which is unmapped when the last user lets go.
struct Imported {
    context: &'static Context,
    address: Address,
}

impl Drop for Imported {
    fn drop(&mut self) {
        if process::check().is_ok()
            && let Err(error) = raw::close_imported(self.context, self.address)
        {
            log::warn!("{error}");
        }
    }
}

/// Names the whole allocation that holds `address`.
pub fn export(address: Address) -> Result<IpcHandle> {
    let allocation = memory::find_range(address, 1)?;
    let is_own =
        matches!(allocation.origin, Origin::Owned(_)) && allocation.kind == MemoryKind::Device;
    ensure(
        is_own,
        Code::InvalidValue,
        "only memory from hipMalloc can be shared",
    )?;
    let context = allocation.context;
    context.watch(context.device.export_memory(allocation.address))
}

pub fn import(context: &'static Context, handle: &IpcHandle) -> Result<Address> {
    context.check()?;
    let (address, bytes) = context.watch(context.device.import_memory(handle))?;
    let origin = Origin::Lent(Arc::new(Imported { context, address }));
    Ok(Allocation::of_range(context, MemoryKind::Device, address, bytes, origin).publish())
}

pub fn close(address: Address) -> Result<()> {
    let allocation = memory::find_start(address)?;
    let imported = allocation.lender::<Imported>();
    imported.ok_or_else(|| Error::invalid("this memory is not another process's"))?;
    stream::ensure_may_wait()?;
    memory::wait_for_users(&allocation);
    memory::withdraw(address).map(drop)
}
