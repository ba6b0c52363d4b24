//! What is known of a pointer.

use crate::devices::context;
use crate::prelude::*;
use hipparcos_device::MemoryKind;
use hipparcos_runtime::memory::{self, Allocation, Origin};
use std::sync::atomic::Ordering;

/// `hipInvalidDeviceId`.
pub const NO_DEVICE: i32 = -2;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Attributes {
    kind: i32,
    device: i32,
    on_device: Address,
    on_host: Address,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct HipAttributes {
    common: Attributes,
    is_managed: i32,
    flags: u32,
}

impl From<HipAttributes> for Attributes {
    fn from(attributes: HipAttributes) -> Self {
        attributes.common
    }
}

fn memory_type(allocation: &Allocation) -> i32 {
    match allocation.kind {
        MemoryKind::Host => c::hipMemoryTypeHost,
        MemoryKind::Device => c::hipMemoryTypeDevice,
        MemoryKind::Managed => c::hipMemoryTypeManaged,
    }
}

pub fn attributes<A: Copy + From<HipAttributes>>(
    attributes: Out<A>,
    pointer: Address,
) -> Result<()> {
    let found = memory::find(pointer);
    let common = match &found {
        Some(allocation) => Attributes {
            kind: memory_type(allocation),
            device: allocation.context.ordinal,
            on_device: allocation.on_device(pointer).unwrap_or(0),
            on_host: allocation.on_host(pointer).unwrap_or(0),
        },
        None => Attributes {
            kind: c::hipMemoryTypeUnregistered,
            device: NO_DEVICE,
            on_device: 0,
            on_host: pointer,
        },
    };
    let is_managed = (common.kind == c::hipMemoryTypeManaged).into();
    let flags = found.map_or(0, |allocation| allocation.flags);
    attributes.write(
        HipAttributes {
            common,
            is_managed,
            flags,
        }
        .into(),
    )
}

/// The size of an attribute's value.
fn attribute_bytes(attribute: i32) -> Result<usize> {
    match attribute {
        c::HIP_POINTER_ATTRIBUTE_CONTEXT
        | c::HIP_POINTER_ATTRIBUTE_DEVICE_POINTER
        | c::HIP_POINTER_ATTRIBUTE_HOST_POINTER
        | c::HIP_POINTER_ATTRIBUTE_BUFFER_ID
        | c::HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR
        | c::HIP_POINTER_ATTRIBUTE_RANGE_SIZE => Ok(8),
        c::HIP_POINTER_ATTRIBUTE_MEMORY_TYPE
        | c::HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
        | c::HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS => Ok(4),
        c::HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS
        | c::HIP_POINTER_ATTRIBUTE_IS_MANAGED
        | c::HIP_POINTER_ATTRIBUTE_MAPPED => Ok(4),
        c::HIP_POINTER_ATTRIBUTE_CONTEXT..=c::HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE => {
            Err(Code::NotSupported.because("this attribute is not built"))
        }
        _ => Err(Error::invalid("unknown attribute")),
    }
}

/// `None` if the pointer has no such attribute.
fn attribute_value(attribute: i32, pointer: Address, dialect: Dialect) -> Option<u64> {
    let allocation = memory::find(pointer)?;
    let is_managed = allocation.kind == MemoryKind::Managed;
    Some(match attribute {
        c::HIP_POINTER_ATTRIBUTE_CONTEXT => {
            context::of_device(allocation.context.ordinal).ok()?.bits()
        }
        c::HIP_POINTER_ATTRIBUTE_MEMORY_TYPE if is_managed && dialect == Dialect::Driver => {
            c::CU_MEMORYTYPE_DEVICE as u64
        }
        c::HIP_POINTER_ATTRIBUTE_MEMORY_TYPE => memory_type(&allocation) as u64,
        c::HIP_POINTER_ATTRIBUTE_DEVICE_POINTER => allocation.on_device(pointer)?,
        c::HIP_POINTER_ATTRIBUTE_HOST_POINTER => allocation.on_host(pointer)?,
        c::HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS => {
            allocation.is_synchronous.load(Ordering::Relaxed).into()
        }
        c::HIP_POINTER_ATTRIBUTE_BUFFER_ID => allocation.id,
        c::HIP_POINTER_ATTRIBUTE_IS_MANAGED => is_managed.into(),
        c::HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL => allocation.context.ordinal as u64,
        c::HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR => allocation.address,
        c::HIP_POINTER_ATTRIBUTE_RANGE_SIZE => allocation.bytes as u64,
        c::HIP_POINTER_ATTRIBUTE_MAPPED => 1,
        c::HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS => c::hipMemAccessFlagsProtReadWrite as u64,
        _ => return None,
    })
}

pub fn attribute(value: Untyped, attribute: i32, pointer: Address, dialect: Dialect) -> Result<()> {
    let bytes = attribute_bytes(attribute)?;
    let found = attribute_value(attribute, pointer, dialect);
    let found = found.ok_or_else(|| Error::invalid("the pointer has no such attribute"))?;
    value.output().write_all(&found.to_le_bytes()[..bytes])
}

/// An attribute that the pointer lacks reads as zero.
pub fn several_attributes(
    count: u32,
    attributes: Out<i32>,
    values: Out<Untyped>,
    pointer: Address,
    dialect: Dialect,
) -> Result<()> {
    require(count > 0, "no attribute is asked for")?;
    for index in 0..count as usize {
        let attribute = attributes.input().at(index)?;
        let found = attribute_value(attribute, pointer, dialect).unwrap_or(0);
        values
            .input()
            .at(index)?
            .output()
            .write_all(&found.to_le_bytes()[..attribute_bytes(attribute)?])?;
    }
    Ok(())
}

pub fn set_attribute(value: Untyped, attribute: i32, pointer: Address) -> Result<()> {
    require(
        attribute == c::HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS,
        "this attribute cannot be set",
    )?;
    let value = value.read::<u8>()? != 0;
    require(pointer != 0, "the pointer is null")?;
    let allocation = memory::find_range(pointer, 1)
        .map_err(|error| error.with_code(Code::InvalidDevicePointer))?;
    allocation.is_synchronous.store(value, Ordering::Relaxed);
    Ok(())
}

pub fn on_device(device: Out<Address>, host: Address, flags: u32) -> Result<()> {
    require(flags == 0, "the flags must be zero")?;
    let allocation = memory::find_range(host, 1)?;
    require(
        allocation.kind != MemoryKind::Device,
        "this is not host memory",
    )?;
    let address = allocation.on_device(host);
    device.write(address.ok_or_else(|| {
        Code::NotSupported.because("this device's kernels cannot reach this host memory")
    })?)
}

pub fn host_flags(flags: Out<u32>, host: Address) -> Result<()> {
    let allocation = memory::find_range(host, 1)?;
    let is_pinned =
        allocation.kind == MemoryKind::Host && !matches!(allocation.origin, Origin::Internal);
    require(is_pinned, "this is not pinned memory")?;
    flags.write(allocation.flags)
}

pub fn range(base: Out<Address>, bytes: Out<usize>, pointer: Address) -> Result<()> {
    let allocation =
        memory::find_range(pointer, 1).map_err(|error| error.with_code(Code::NotFound))?;
    base.offer(allocation.address);
    bytes.offer(allocation.bytes);
    Ok(())
}

pub fn size(pointer: Address, bytes: Out<usize>) -> Result<()> {
    bytes.write(if pointer == 0 {
        0
    } else {
        memory::find_range(pointer, 1)?.bytes
    })
}
