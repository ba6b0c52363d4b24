//! Device memory that processes share.

use crate::prelude::*;
use hipparcos_runtime::ipc;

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
