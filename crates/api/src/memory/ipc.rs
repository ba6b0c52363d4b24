//! Device memory that processes share.

use super::mapping::{check_sharing, copy_descriptor};
use super::pool::PoolHandle;
use crate::prelude::*;
use hipparcos_runtime::ipc;
use hipparcos_runtime::pool::POOLS;
use std::os::fd::IntoRawFd;

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Ticket(pub hipparcos_device::IpcHandle);

pub fn export(ticket: Out<Ticket>, pointer: Address) -> Result<()> {
    ticket.check()?;
    ticket.write(Ticket(ipc::export(pointer)?))
}

pub fn import(pointer: Out<Address>, ticket: Ticket, flags: u32) -> Result<()> {
    pointer.check()?;
    require(flags <= c::hipIpcMemLazyEnablePeerAccess, "unknown flags")?;
    pointer.write(ipc::import(device::current()?, &ticket.0)?)
}

pub fn close(pointer: Address) -> Result<()> {
    ipc::close(pointer)
}

pub fn export_pool(shared: Untyped, pool: PoolHandle, kind: i32, flags: u64) -> Result<()> {
    let pool = POOLS.get(pool)?;
    shared.output::<i32>().check()?;
    require(flags == 0, "the flags must be zero").and(check_sharing(kind))?;
    shared.write(ipc::export_pool(&pool)?.into_raw_fd())
}

pub fn import_pool(pool: Out<PoolHandle>, shared: Address, kind: i32, flags: u64) -> Result<()> {
    pool.check()?;
    require(flags == 0, "the flags must be zero").and(check_sharing(kind))?;
    pool.write(ipc::import_pool(device::current()?, copy_descriptor(shared)?)?.handle)
}

pub fn export_piece(ticket: Out<Ticket>, pointer: Address) -> Result<()> {
    ticket.check()?;
    ticket.write(Ticket(ipc::export_piece(pointer)?))
}

pub fn import_piece(pointer: Out<Address>, pool: PoolHandle, ticket: Out<Ticket>) -> Result<()> {
    pointer.check()?;
    let pool = POOLS.get(pool)?;
    pointer.write(ipc::import_piece(&pool, &ticket.input().read()?.0)?)
}
