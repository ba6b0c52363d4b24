//! Device memory that processes share.

use crate::memory::{self, Allocation, Origin};
use crate::pool::{Lease, Pool, Sharing};
use crate::{Address, Code, Context, Error, Result, ensure, process, raw, stream};
use hipparcos_device::{IpcHandle, MemoryKind};
use std::fs::File;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::sync::Arc;

/// Another process's allocation, which is unmapped when the last user lets go.
struct Imported {
    context: &'static Context,
    address: Address,
    /// A piece of a shared pool is freed like any other, and not closed.
    is_pooled: bool,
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
    context.watch(
        context
            .device
            .export_memory(allocation.address, allocation.bytes),
    )
}

pub fn import(context: &'static Context, handle: &IpcHandle) -> Result<Address> {
    open(context, handle, false)
}

fn open(context: &'static Context, handle: &IpcHandle, is_pooled: bool) -> Result<Address> {
    context.check()?;
    let (address, bytes) = context.watch(context.device.import_memory(handle))?;
    let origin = Origin::Lent(Arc::new(Imported {
        context,
        address,
        is_pooled,
    }));
    Ok(Allocation::of_range(context, MemoryKind::Device, address, bytes, origin).publish())
}

pub fn close(address: Address) -> Result<()> {
    let allocation = memory::find_start(address)?;
    let imported = allocation.lender::<Imported>().filter(|it| !it.is_pooled);
    imported.ok_or_else(|| Error::invalid("this memory is not another process's"))?;
    stream::ensure_may_wait()?;
    memory::wait_for_users(&allocation);
    memory::withdraw(address).map(drop)
}

/// All that a pool's descriptor holds. Each of its pieces has a handle that is enough to map it.
const POOL_MAGIC: &[u8; 8] = b"HIP POOL";

pub fn check_shares_pools(context: &Context) -> Result<()> {
    let why = "this device cannot share pools between processes";
    ensure(
        context.info().abilities.exports_parts,
        Code::NotSupported,
        why,
    )
}

fn check_sharing(pool: &Pool, wanted: Sharing, otherwise: &'static str) -> Result<()> {
    let sharing = pool.state.lock().sharing;
    ensure(sharing == wanted, Code::InvalidValue, otherwise)
}

pub fn export_pool(pool: &Pool) -> Result<OwnedFd> {
    check_sharing(
        pool,
        Sharing::Offered,
        "the pool was not created for sharing",
    )?;
    let file = hipparcos_system::anonymous_file();
    let written = file.and_then(|file| file.write_all_at(POOL_MAGIC, 0).map(|()| file.into()));
    written.map_err(|why| Code::OperatingSystem.because(why.to_string()))
}

pub fn import_pool(context: &'static Context, descriptor: OwnedFd) -> Result<Arc<Pool>> {
    check_shares_pools(context)?;
    let mut magic = [0; 8];
    let is_read = File::from(descriptor).read_exact_at(&mut magic, 0).is_ok();
    let why = "the descriptor names no pool";
    ensure(is_read && magic == *POOL_MAGIC, Code::InvalidValue, why)?;
    let pool = Pool::create(context);
    pool.state.lock().sharing = Sharing::Imported;
    Ok(pool)
}

pub fn export_piece(address: Address) -> Result<IpcHandle> {
    let allocation = memory::find_start(address)?;
    let why = "the memory is not of a pool that was created for sharing";
    let lease = allocation.lender::<Lease>();
    check_sharing(
        &lease.ok_or_else(|| Error::invalid(why))?.pool,
        Sharing::Offered,
        why,
    )?;
    let context = allocation.context;
    context.watch(context.device.export_memory(address, allocation.bytes))
}

pub fn import_piece(pool: &Pool, handle: &IpcHandle) -> Result<Address> {
    check_sharing(pool, Sharing::Imported, "the pool is not another process's")?;
    open(pool.context, handle, true)
}

pub(crate) fn is_imported_piece(allocation: &Allocation) -> bool {
    (allocation.lender::<Imported>()).is_some_and(|it| it.is_pooled)
}
