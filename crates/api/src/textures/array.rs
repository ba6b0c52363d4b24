//! Making arrays, and asking about them.

use crate::prelude::*;
use hipparcos_runtime::texture::Format;
use hipparcos_runtime::texture::array::{self, ARRAYS, Array, MIPMAPS, Mipmap, Shape};

pub type ArrayHandle = Handle<Array>;
pub type MipmapHandle = Handle<Mipmap>;

/// `hipChannelFormatDesc`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Channels {
    bits: [i32; 4],
    kind: i32,
}

impl crate::boundary::Returned for Channels {
    const AFTER_PANIC: Self = Self::EMPTY;
}

impl Channels {
    pub fn new(bits: [i32; 4], kind: i32) -> Self {
        Self { bits, kind }
    }

    pub const EMPTY: Self = Self {
        bits: [0; 4],
        kind: 0,
    };

    pub fn format(self) -> Result<Format> {
        Format::from_channels(self.bits, self.kind)
    }
}

impl From<Format> for Channels {
    fn from(format: Format) -> Self {
        let (bits, kind) = format.to_channels();
        Self { bits, kind }
    }
}

/// A format as the driver API spells it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Coded {
    pub code: i32,
    pub channels: u32,
}

impl Coded {
    pub fn format(self) -> Result<Format> {
        Format::from_code(self.code, self.channels)
    }
}

impl From<Format> for Coded {
    fn from(format: Format) -> Self {
        Self {
            code: format.code(),
            channels: format.channels,
        }
    }
}

/// `HIP_ARRAY_DESCRIPTOR`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Plane {
    pub size: [usize; 2],
    pub format: Coded,
}

/// `HIP_ARRAY3D_DESCRIPTOR`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Volume {
    size: [usize; 3],
    format: Coded,
    flags: u32,
}

pub fn shape(channels: In<Channels>, size: [usize; 3], flags: u32) -> Result<Shape> {
    let format = channels.read()?.format()?;
    Ok(Shape {
        format,
        size,
        flags,
    })
}

pub fn plane_shape(description: In<Plane>) -> Result<Shape> {
    let Plane {
        size: [width, height],
        format,
    } = description.read()?;
    Ok(Shape {
        format: format.format()?,
        size: [width, height, 0],
        flags: 0,
    })
}

pub fn volume_shape(description: In<Volume>) -> Result<Shape> {
    let Volume {
        size,
        format,
        flags,
    } = description.read()?;
    Ok(Shape {
        format: format.format()?,
        size,
        flags,
    })
}

pub fn create(handle: Out<ArrayHandle>, shape: Shape) -> Result<()> {
    handle.check()?;
    handle.write(array::create(device::current()?, shape)?)
}

/// CUDA's runtime ignores a null array, and the others refuse it.
fn release<T>(
    handle: Handle<T>,
    dialect: Dialect,
    free: fn(Handle<T>) -> Result<()>,
) -> Result<()> {
    if handle.is_null() {
        return require(dialect == Dialect::Cuda, "the array is null");
    }
    free(handle).map_err(|error| match error.code {
        // As for a stream, HIP and CUDA both blame the context.
        Code::InvalidHandle => error.with_code(Code::ContextIsDestroyed),
        _ => error,
    })
}

pub fn free(handle: ArrayHandle, dialect: Dialect) -> Result<()> {
    release(handle, dialect, array::free)
}

pub fn info(
    channels: Out<Channels>,
    extent: Out<Extent>,
    flags: Out<u32>,
    handle: ArrayHandle,
) -> Result<()> {
    let shape = ARRAYS.get(handle)?.shape;
    channels.offer(shape.format.into());
    extent.offer(Extent(shape.size));
    flags.offer(shape.flags);
    Ok(())
}

pub fn channels(channels: Out<Channels>, handle: ArrayHandle) -> Result<()> {
    channels.write(ARRAYS.get(handle)?.shape.format.into())
}

pub fn plane(description: Out<Plane>, handle: ArrayHandle) -> Result<()> {
    let Shape {
        format,
        size: [width, height, _],
        ..
    } = ARRAYS.get(handle)?.shape;
    description.write(Plane {
        size: [width, height],
        format: format.into(),
    })
}

pub fn volume(description: Out<Volume>, handle: ArrayHandle) -> Result<()> {
    let Shape {
        format,
        size,
        flags,
    } = ARRAYS.get(handle)?.shape;
    description.write(Volume {
        size,
        format: format.into(),
        flags,
    })
}

pub fn create_mipmap(handle: Out<MipmapHandle>, shape: Shape, levels: u32) -> Result<()> {
    handle.check()?;
    handle.write(array::create_mipmap(device::current()?, shape, levels)?)
}

pub fn free_mipmap(handle: MipmapHandle, dialect: Dialect) -> Result<()> {
    release(handle, dialect, array::free_mipmap)
}

pub fn level(level: Out<ArrayHandle>, mipmap: MipmapHandle, index: u32) -> Result<()> {
    let found = MIPMAPS.get(mipmap)?.levels.get(index as usize).copied();
    level.write(found.ok_or_else(|| Error::invalid("the array has no such level"))?)
}
