//! Allocating, registering and freeing.

use crate::prelude::*;
use hipparcos_device::{ALLOCATION_ALIGNMENT, MemoryKind};
use hipparcos_runtime::memory;

fn allocate_as(kind: MemoryKind, pointer: Out<Address>, bytes: usize, flags: u32) -> Result<()> {
    pointer.write(0)?;
    pointer.write(memory::allocate(device::current()?, kind, bytes, flags)?)
}

pub fn allocate(pointer: Out<Address>, bytes: usize) -> Result<()> {
    allocate_as(MemoryKind::Device, pointer, bytes, 0)
}

/// Memory that the host must see coherently is host memory.
pub fn allocate_with_flags(pointer: Out<Address>, bytes: usize, flags: u32) -> Result<()> {
    let kind = match flags {
        c::hipDeviceMallocDefault | c::hipDeviceMallocUncached => MemoryKind::Device,
        c::hipDeviceMallocFinegrained => MemoryKind::Managed,
        c::hipMallocSignalMemory if bytes == 8 => MemoryKind::Host,
        _ => {
            return Err(Error::invalid(
                "unknown flags, or a signal that is not of 8 bytes",
            ));
        }
    };
    allocate_as(kind, pointer, bytes, flags)
}

/// The pitch, and the size of the whole.
fn pitched_size([width, height, depth]: [usize; 3]) -> Result<(usize, usize)> {
    let sizes = || {
        let pitch = width.checked_next_multiple_of(ALLOCATION_ALIGNMENT)?;
        Some((pitch, pitch.checked_mul(height)?.checked_mul(depth)?))
    };
    sizes().ok_or_else(|| Code::OutOfMemory.because("the size overflows"))
}

pub fn allocate_pitched(
    pointer: Out<Address>,
    pitch: Out<usize>,
    width: usize,
    height: usize,
) -> Result<()> {
    pointer.check()?;
    let (row_bytes, bytes) = pitched_size([width, height, 1])?;
    pitch.write(if bytes == 0 { 0 } else { row_bytes })?;
    allocate(pointer, bytes)
}

pub fn allocate_pitched_elements(
    pointer: Out<Address>,
    pitch: Out<usize>,
    width: usize,
    height: usize,
    element_bytes: u32,
) -> Result<()> {
    require(
        matches!(element_bytes, 4 | 8 | 16),
        "an element has 4, 8 or 16 bytes",
    )?;
    allocate_pitched(pointer, pitch, width, height)
}

pub fn allocate_box(pointer: Out<PitchedPointer>, extent: Extent) -> Result<()> {
    pointer.check()?;
    let (pitch, bytes) = pitched_size(extent.0)?;
    let base = memory::allocate(device::current()?, MemoryKind::Device, bytes, 0)?;
    pointer.write(PitchedPointer {
        base,
        pitch,
        width: extent.0[0],
        height: extent.0[1],
    })
}

pub fn allocate_managed(pointer: Out<Address>, bytes: usize, flags: u32) -> Result<()> {
    require(
        matches!(flags, c::hipMemAttachGlobal | c::hipMemAttachHost),
        "unknown flags",
    )?;
    allocate_as(MemoryKind::Managed, pointer, bytes, flags)
}

pub fn allocate_host(pointer: Out<Address>, bytes: usize, flags: u32) -> Result<()> {
    let coherence = c::hipHostMallocCoherent | c::hipHostMallocNonCoherent;
    let others = c::hipHostMallocPortable
        | c::hipHostMallocMapped
        | c::hipHostMallocWriteCombined
        | c::hipHostMallocNumaUser;
    require(
        flags & !(coherence | others) == 0 && flags & coherence != coherence,
        "unknown or conflicting flags",
    )?;
    allocate_as(MemoryKind::Host, pointer, bytes, flags)
}

/// HIP frees pinned memory here too.
pub fn free(pointer: Address, dialect: Dialect) -> Result<()> {
    if pointer == 0 {
        return device::current()?.check();
    }
    let allocation = memory::find_start(pointer)?;
    require(
        allocation.kind != MemoryKind::Host || dialect == Dialect::Hip,
        "this is host memory",
    )?;
    memory::free(&allocation)
}

pub fn free_host(pointer: Address) -> Result<()> {
    if pointer == 0 {
        return Ok(());
    }
    let allocation = memory::find_start(pointer)?;
    require(
        allocation.kind == MemoryKind::Host,
        "this is not host memory",
    )?;
    memory::free(&allocation)
}

pub fn register(pointer: Address, bytes: usize, flags: u32) -> Result<()> {
    let known = c::hipHostRegisterPortable
        | c::hipHostRegisterMapped
        | c::hipHostRegisterIoMemory
        | c::hipHostRegisterReadOnly;
    require(flags & !known == 0, "unknown flags")?;
    let access = match flags & c::hipHostRegisterReadOnly {
        0 => hipparcos_device::Access::ReadWrite,
        _ => hipparcos_device::Access::Read,
    };
    memory::register(device::current()?, pointer, bytes, flags, access)
}

pub fn unregister(pointer: Address) -> Result<()> {
    require(pointer != 0, "the pointer is null")?;
    memory::unregister(pointer)
}

pub fn usage(available: Out<usize>, total: Out<usize>) -> Result<()> {
    let (free, all) = memory::usage(device::current()?);
    available.offer(free as usize);
    total.offer(all as usize);
    Ok(())
}
