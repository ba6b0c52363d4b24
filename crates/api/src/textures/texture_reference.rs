//! HIP's texture references. Their settings lie in the program's own structure, and reach the
//! device when the reference is bound or a call changes one.

use super::array::{ArrayHandle, Channels, Coded, MipmapHandle, Plane};
use super::texture::{self, HipSampling, Levels, SamplingDescription};
use crate::kernels::module::{ModuleHandle, name_in};
use crate::prelude::*;
use hipparcos_runtime::memory;
use hipparcos_runtime::module::MODULES;
use hipparcos_runtime::texture::object::Resource;
use hipparcos_runtime::texture::{Format, reference};
use hipparcos_system::locks::Mutex;
use std::collections::BTreeMap;

/// `textureReference`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Reference {
    normalised_coordinates: i32,
    read_mode: i32,
    pub filter: i32,
    addressing: [i32; 3],
    channels: Channels,
    srgb: i32,
    pub levels: Levels,
    object: Address,
    channel_count: u32,
    format_code: i32,
}

/// The structure has no room for these.
static BORDERS: Mutex<BTreeMap<Address, [f32; 4]>> = Mutex::new(BTreeMap::new());

fn border_of(reference: In<Reference>) -> [f32; 4] {
    BORDERS
        .lock()
        .get(&reference.address())
        .copied()
        .unwrap_or_default()
}

pub fn in_module(found: Out<Out<Reference>>, module: ModuleHandle, name: In<u8>) -> Result<()> {
    found.check()?;
    // Programs keep the pointer for as long as they like.
    let allocate = || {
        Out::lend(Vec::leak(vec![Reference::default()]))
            .input()
            .address()
    };
    let address = reference::in_module(
        device::current()?,
        MODULES.get(module)?,
        name_in(&name)?,
        allocate,
    )?;
    found.write(Out::at(address))
}

pub fn of_symbol(found: Out<In<Reference>>, symbol: Address) -> Result<()> {
    reference::variable(device::current()?, symbol)?;
    found.write(Out::at(symbol).input())
}

/// Stores the object that a binding has made. C calls the structure constant, but HIP writes it.
fn record(reference: In<Reference>, object: Address) -> Result<()> {
    Out::at(reference.address()).write(Reference {
        object,
        ..reference.read()?
    })
}

pub fn bind(reference: In<Reference>, resource: Resource) -> Result<()> {
    let settings = reference.read()?;
    let sampling = HipSampling {
        addressing: settings.addressing,
        filter: settings.filter,
        read_mode: settings.read_mode,
        srgb: settings.srgb,
        border: border_of(reference),
        normalised_coordinates: settings.normalised_coordinates,
        levels: settings.levels,
    };
    let object = reference::bind(
        device::current()?,
        reference.address(),
        resource,
        sampling.sampling()?,
    )?;
    record(reference, object)
}

pub fn bind_array(reference: In<Reference>, array: ArrayHandle) -> Result<()> {
    bind(reference, Resource::Array(array))
}

pub fn bind_mipmap(reference: In<Reference>, mipmap: MipmapHandle) -> Result<()> {
    bind(reference, Resource::Mipmap(mipmap))
}

/// Any address that suits the texel will do, so the offset is always zero.
pub fn bind_linear(
    offset: Out<usize>,
    reference: In<Reference>,
    address: Address,
    format: Format,
    bytes: usize,
) -> Result<()> {
    // The C++ overloads' default size stands for the rest of the allocation.
    let bytes = bytes.min((memory::find_range(address, 0)?.end() - address) as usize);
    offset.offer(0);
    bind(
        reference,
        Resource::Linear {
            address,
            format,
            bytes,
        },
    )
}

pub fn bind_pitched(
    offset: Out<usize>,
    reference: In<Reference>,
    address: Address,
    format: Format,
    size: [usize; 2],
    pitch: usize,
) -> Result<()> {
    offset.offer(0);
    bind(
        reference,
        Resource::Pitched {
            address,
            format,
            size,
            pitch,
        },
    )
}

pub fn set_address(
    offset: Out<usize>,
    reference: Out<Reference>,
    address: Address,
    bytes: usize,
) -> Result<()> {
    let format = reference.input().read()?.channels.format()?;
    bind_linear(offset, reference.input(), address, format, bytes)
}

pub fn set_address_2d(
    reference: Out<Reference>,
    plane: In<Plane>,
    address: Address,
    pitch: usize,
) -> Result<()> {
    let Plane { size, format } = plane.read()?;
    bind_pitched(
        Out::NULL,
        reference.input(),
        address,
        format.format()?,
        size,
        pitch,
    )
}

pub fn unbind(reference: In<Reference>) -> Result<()> {
    reference.read()?;
    reference::unbind(device::current()?, reference.address())?;
    record(reference, 0)
}

fn bound(reference: In<Reference>) -> Result<Resource> {
    let found = reference::resource(device::current()?, reference.address());
    found.ok_or_else(|| Error::invalid("the reference is not bound"))
}

pub fn offset(offset: Out<usize>, reference: In<Reference>) -> Result<()> {
    bound(reference).and_then(|_| offset.write(0))
}

pub fn array(array: Out<ArrayHandle>, reference: In<Reference>) -> Result<()> {
    match bound(reference)? {
        Resource::Array(handle) => array.write(handle),
        _ => Err(Error::invalid("the reference is not bound to an array")),
    }
}

pub fn mipmap(mipmap: Out<MipmapHandle>, reference: In<Reference>) -> Result<()> {
    match bound(reference)? {
        Resource::Mipmap(handle) => mipmap.write(handle),
        _ => Err(Error::invalid(
            "the reference is not bound to a mipmapped array",
        )),
    }
}

pub fn address(found: Out<Address>, reference: In<Reference>) -> Result<()> {
    match bound(reference)? {
        Resource::Linear { address, .. } | Resource::Pitched { address, .. } => {
            found.write(address)
        }
        _ => Err(Error::invalid("the reference is not bound to memory")),
    }
}

/// Changes a setting, and binds a bound reference again so that kernels see it.
pub fn change(reference: Out<Reference>, edit: impl FnOnce(&mut Reference)) -> Result<()> {
    let mut settings = reference.input().read()?;
    edit(&mut settings);
    reference.write(settings)?;
    match bound(reference.input()) {
        Ok(resource) => bind(reference.input(), resource),
        Err(_) => Ok(()),
    }
}

fn axis(axis: i32) -> Result<usize> {
    require((0..3).contains(&axis), "a texture has three axes").map(|()| axis as usize)
}

pub fn set_addressing(reference: Out<Reference>, along: i32, mode: i32) -> Result<()> {
    let (along, _) = (axis(along)?, texture::addressing(mode)?);
    change(reference, |settings| settings.addressing[along] = mode)
}

pub fn addressing(mode: Out<i32>, reference: In<Reference>, along: i32) -> Result<()> {
    mode.write(reference.read()?.addressing[axis(along)?])
}

pub fn set_flags(reference: Out<Reference>, flags: u32) -> Result<()> {
    let has = |flag| i32::from(flags & flag != 0);
    change(reference, |settings| {
        settings.read_mode = 1 - has(texture::READ_AS_INTEGER);
        settings.normalised_coordinates = has(texture::NORMALISED_COORDINATES);
        settings.srgb = has(texture::SRGB);
    })
}

pub fn flags(flags: Out<u32>, reference: In<Reference>) -> Result<()> {
    let Reference {
        read_mode,
        srgb,
        normalised_coordinates,
        ..
    } = reference.read()?;
    flags.write(texture::flags(
        read_mode != 0,
        srgb != 0,
        normalised_coordinates != 0,
    ))
}

pub fn set_format(reference: Out<Reference>, code: i32, channels: i32) -> Result<()> {
    let format = Format::from_code(code, channels as u32)?;
    let settings = Reference {
        channels: format.into(),
        channel_count: format.channels,
        format_code: code,
        ..reference.input().read()?
    };
    reference.write(settings)?;
    let mut resource = bound(reference.input()).ok();
    if let Some(Resource::Linear { format: old, .. } | Resource::Pitched { format: old, .. }) =
        &mut resource
    {
        *old = format;
    }
    resource.map_or(Ok(()), |resource| bind(reference.input(), resource))
}

pub fn format(code: Out<i32>, channels: Out<i32>, reference: In<Reference>) -> Result<()> {
    let coded = Coded::from(reference.read()?.channels.format()?);
    code.offer(coded.code);
    channels.offer(coded.channels as i32);
    Ok(())
}

pub fn set_border(reference: Out<Reference>, colour: Out<f32>) -> Result<()> {
    let colour: [f32; 4] = Out::at(colour.input().address()).input().read()?;
    reference.check()?;
    BORDERS.lock().insert(reference.input().address(), colour);
    change(reference, |_| {})
}

pub fn border(colour: Out<f32>, reference: In<Reference>) -> Result<()> {
    reference
        .read()
        .and_then(|_| colour.write_all(&border_of(reference)))
}

pub fn level_range(lowest: Out<f32>, highest: Out<f32>, reference: In<Reference>) -> Result<()> {
    let [low, high] = reference.read()?.levels.range;
    lowest.write(low).and_then(|()| highest.write(high))
}
