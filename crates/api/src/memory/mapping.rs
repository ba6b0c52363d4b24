//! Virtual memory.

use crate::prelude::*;
use hipparcos_runtime::mapping::{self, PHYSICALS, Physical};
use std::os::fd::{FromRawFd, IntoRawFd, OwnedFd};

pub type PhysicalHandle = Handle<Physical>;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Properties {
    kind: i32,
    sharing: i32,
    location: Location,
    reserved: [u64; 2],
}

impl Properties {
    fn context(&self) -> Result<&'static Context> {
        require(
            self.kind == c::hipMemAllocationTypePinned,
            "unknown kind of allocation",
        )?;
        self.location.valid_context()
    }
}

pub fn check_sharing(kind: i32) -> Result<()> {
    let is_descriptor = kind == c::hipMemHandleTypePosixFileDescriptor;
    ensure(
        is_descriptor,
        Code::NotSupported,
        "memory is shared only by file descriptor",
    )
}

fn check_flags(flags: u64) -> Result<()> {
    require(flags == 0, "the flags must be zero")
}

pub fn granularity(bytes: Out<usize>, properties: In<Properties>, option: i32) -> Result<()> {
    require(
        (0..=c::hipMemAllocationGranularityRecommended).contains(&option),
        "unknown option",
    )?;
    bytes.write(mapping::virtual_memory(properties.read()?.context()?)?.granularity())
}

/// The address that the program would like is only a hint, which is not taken.
pub fn reserve(pointer: Out<Address>, bytes: usize, alignment: usize, flags: u64) -> Result<()> {
    pointer.check().and(check_flags(flags))?;
    pointer.write(mapping::reserve(device::current()?, bytes, alignment)?)
}

pub fn free_addresses(pointer: Address, bytes: usize) -> Result<()> {
    mapping::free_addresses(pointer, bytes)
}

pub fn create(
    memory: Out<PhysicalHandle>,
    bytes: usize,
    properties: In<Properties>,
    flags: u64,
) -> Result<()> {
    memory.check().and(check_flags(flags))?;
    let properties = properties.read()?;
    let is_shareable = properties.sharing != c::hipMemHandleTypeNone;
    if is_shareable {
        check_sharing(properties.sharing)?;
    }
    memory.write(Physical::create(
        properties.context()?,
        bytes,
        is_shareable,
    )?)
}

pub fn release(memory: PhysicalHandle) -> Result<()> {
    PHYSICALS.get(memory).map(|memory| memory.release())
}

pub fn retain(memory: Out<PhysicalHandle>, pointer: Address) -> Result<()> {
    let (found, _) = mapping::mapped_at(pointer)?;
    memory.write(found.handle).map(|()| found.retain())
}

pub fn properties(properties: Out<Properties>, memory: PhysicalHandle) -> Result<()> {
    let memory = PHYSICALS.get(memory)?;
    properties.write(Properties {
        kind: c::hipMemAllocationTypePinned,
        sharing: if memory.is_shareable {
            c::hipMemHandleTypePosixFileDescriptor
        } else {
            c::hipMemHandleTypeNone
        },
        location: Location {
            kind: c::hipMemLocationTypeDevice,
            id: memory.context.ordinal,
        },
        reserved: [0; 2],
    })
}

pub fn map(
    pointer: Address,
    bytes: usize,
    offset: usize,
    memory: PhysicalHandle,
    flags: u64,
) -> Result<()> {
    require(offset == 0, "the offset must be zero").and(check_flags(flags))?;
    mapping::map(pointer, bytes, PHYSICALS.get(memory)?)
}

pub fn unmap(pointer: Address, bytes: usize) -> Result<()> {
    mapping::unmap(pointer, bytes)
}

pub fn set_access(
    pointer: Address,
    bytes: usize,
    accesses: In<Access>,
    count: usize,
) -> Result<()> {
    require(count > 0, "no access is given")?;
    for Access { location, flags } in accesses.to_vec(count)? {
        let known = [
            c::hipMemAccessFlagsProtNone,
            c::hipMemAccessFlagsProtRead,
            c::hipMemAccessFlagsProtReadWrite,
        ];
        require(known.contains(&flags), "unknown flags")?;
        let user = location.valid_context()?;
        mapping::set_access(pointer, bytes, user, flags)?;
    }
    Ok(())
}

pub fn access(flags: Out<u64>, location: In<Location>, pointer: Address) -> Result<()> {
    let user = location.read()?.valid_context()?;
    let (_, access) = mapping::mapped_at(pointer)?;
    flags.write(access.get(&user.ordinal).map_or(0, |flags| *flags as u64))
}

pub fn export(shared: Untyped, memory: PhysicalHandle, kind: i32, flags: u64) -> Result<()> {
    let memory = PHYSICALS.get(memory)?;
    shared
        .output::<i32>()
        .check()
        .and(check_flags(flags))
        .and(check_sharing(kind))?;
    require(
        memory.is_shareable,
        "the memory was not created for sharing",
    )?;
    shared.write(memory.storage.export()?.into_raw_fd())
}

pub fn import(memory: Out<PhysicalHandle>, shared: Address, kind: i32) -> Result<()> {
    memory.check().and(check_sharing(kind))?;
    memory.write(Physical::import(
        device::current()?,
        copy_descriptor(shared)?,
    )?)
}

/// The pointer's value is the descriptor, which stays the program's.
pub fn copy_descriptor(shared: Address) -> Result<OwnedFd> {
    // SAFETY: the system checks the number, and the copy belongs to no one else.
    let descriptor = unsafe {
        let copy = libc::fcntl(
            i32::try_from(shared).unwrap_or(-1),
            libc::F_DUPFD_CLOEXEC,
            0,
        );
        require(copy >= 0, "this is no open descriptor")?;
        OwnedFd::from_raw_fd(copy)
    };
    Ok(descriptor)
}
