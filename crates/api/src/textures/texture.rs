//! Texture and surface objects, and the structures that describe them.

use super::array::{Channels, Coded};
use crate::prelude::*;
use hipparcos_runtime::texture::object::{self, Resource, Sampling};
use hipparcos_runtime::texture::{Addressing, Format};

pub use hipparcos_runtime::texture::object::View;

/// `hipResourceDesc` and `HIP_RESOURCE_DESC`, which differ in how they spell a format. The
/// members of their unions all start alike.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ResourceDescription<Spelling> {
    kind: i32,
    /// An array's handle, or the memory's address.
    source: u64,
    format: Spelling,
    /// The size of linear memory in bytes; or the width, height and pitch.
    sizes: [usize; 3],
}

pub type RuntimeResource = ResourceDescription<Channels>;
pub type DriverResource = ResourceDescription<Coded>;

pub trait FormatSpelling: Copy + From<Format> {
    const NONE: Self;
    fn parse(self) -> Result<Format>;
}

impl FormatSpelling for Channels {
    const NONE: Self = Self::EMPTY;
    fn parse(self) -> Result<Format> {
        self.format()
    }
}

impl FormatSpelling for Coded {
    const NONE: Self = Self {
        code: 0,
        channels: 0,
    };
    fn parse(self) -> Result<Format> {
        self.format()
    }
}

impl<Spelling: FormatSpelling> ResourceDescription<Spelling> {
    fn resource(self) -> Result<Resource> {
        let (address, [first, height, pitch]) = (self.source, self.sizes);
        Ok(match self.kind {
            c::hipResourceTypeArray => Resource::Array(Handle::from_bits(self.source)),
            c::hipResourceTypeMipmappedArray => Resource::Mipmap(Handle::from_bits(self.source)),
            c::hipResourceTypeLinear => Resource::Linear {
                address,
                format: self.format.parse()?,
                bytes: first,
            },
            c::hipResourceTypePitch2D => Resource::Pitched {
                address,
                format: self.format.parse()?,
                size: [first, height],
                pitch,
            },
            _ => return Err(Error::invalid("unknown kind of resource")),
        })
    }

    fn of(resource: Resource) -> Self {
        let (kind, source, format, sizes) = match resource {
            Resource::Array(handle) => (
                c::hipResourceTypeArray,
                handle.bits(),
                Spelling::NONE,
                [0; 3],
            ),
            Resource::Mipmap(handle) => (
                c::hipResourceTypeMipmappedArray,
                handle.bits(),
                Spelling::NONE,
                [0; 3],
            ),
            Resource::Linear {
                address,
                format,
                bytes,
            } => (
                c::hipResourceTypeLinear,
                address,
                format.into(),
                [bytes, 0, 0],
            ),
            Resource::Pitched {
                address,
                format,
                size,
                pitch,
            } => (
                c::hipResourceTypePitch2D,
                address,
                format.into(),
                [size[0], size[1], pitch],
            ),
        };
        Self {
            kind,
            source,
            format,
            sizes,
        }
    }
}

/// The members that every description of sampling has, in this order.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Levels {
    pub anisotropy: u32,
    pub filter: i32,
    pub bias: f32,
    pub range: [f32; 2],
}

/// `hipTextureDesc`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HipSampling {
    pub addressing: [i32; 3],
    pub filter: i32,
    pub read_mode: i32,
    pub srgb: i32,
    pub border: [f32; 4],
    pub normalised_coordinates: i32,
    pub levels: Levels,
}

/// `cudaTextureDesc`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CudaSampling {
    shared: HipSampling,
    exact_trilinear: i32,
    seamless_cubes: i32,
}

/// `CUDA_TEXTURE_DESC` and `HIP_TEXTURE_DESC`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DriverSampling {
    addressing: [i32; 3],
    filter: i32,
    flags: u32,
    levels: Levels,
    border: [f32; 4],
}

pub const READ_AS_INTEGER: u32 = 0x01;
pub const NORMALISED_COORDINATES: u32 = 0x02;
pub const SRGB: u32 = 0x10;
const SEAMLESS_CUBES: u32 = 0x40;

pub trait SamplingDescription: Copy {
    fn sampling(self) -> Result<Sampling>;
    fn of(sampling: Sampling) -> Self;
}

pub fn addressing(mode: i32) -> Result<Addressing> {
    let all = [
        Addressing::Wrap,
        Addressing::Clamp,
        Addressing::Mirror,
        Addressing::Border,
    ];
    let found = all
        .into_iter()
        .find(|addressing| *addressing as i32 == mode);
    found.ok_or_else(|| Error::invalid("unknown address mode"))
}

/// Reads a filter mode or a read mode, each of which has two values.
pub fn is_second(mode: i32) -> Result<bool> {
    require(matches!(mode, 0 | 1), "unknown filter or read mode").map(|()| mode == 1)
}

impl SamplingDescription for HipSampling {
    fn sampling(self) -> Result<Sampling> {
        let [x, y, z] = self.addressing.map(addressing);
        Ok(Sampling {
            addressing: [x?, y?, z?],
            linear: is_second(self.filter)?,
            as_fractions: is_second(self.read_mode)?,
            srgb: self.srgb != 0,
            border: self.border,
            normalised_coordinates: self.normalised_coordinates != 0,
            anisotropy: self.levels.anisotropy,
            linear_between_levels: is_second(self.levels.filter)?,
            level_bias: self.levels.bias,
            level_range: self.levels.range,
        })
    }

    fn of(sampling: Sampling) -> Self {
        Self {
            addressing: sampling.addressing.map(|addressing| addressing as i32),
            filter: sampling.linear.into(),
            read_mode: sampling.as_fractions.into(),
            srgb: sampling.srgb.into(),
            border: sampling.border,
            normalised_coordinates: sampling.normalised_coordinates.into(),
            levels: Levels {
                anisotropy: sampling.anisotropy,
                filter: sampling.linear_between_levels.into(),
                bias: sampling.level_bias,
                range: sampling.level_range,
            },
        }
    }
}

impl SamplingDescription for CudaSampling {
    fn sampling(self) -> Result<Sampling> {
        ensure(
            self.seamless_cubes == 0,
            Code::NotSupported,
            "seamless cubes are not supported",
        )?;
        self.shared.sampling()
    }

    fn of(sampling: Sampling) -> Self {
        Self {
            shared: HipSampling::of(sampling),
            exact_trilinear: 0,
            seamless_cubes: 0,
        }
    }
}

/// The driver API's flags for the read mode, sRGB and normalised coordinates.
pub fn flags(as_fractions: bool, srgb: bool, normalised_coordinates: bool) -> u32 {
    let all = [
        (!as_fractions, READ_AS_INTEGER),
        (srgb, SRGB),
        (normalised_coordinates, NORMALISED_COORDINATES),
    ];
    all.iter()
        .filter(|(is_set, _)| *is_set)
        .map(|(_, flag)| flag)
        .sum()
}

impl SamplingDescription for DriverSampling {
    fn sampling(self) -> Result<Sampling> {
        let has = |flag| i32::from(self.flags & flag != 0);
        let shared = HipSampling {
            addressing: self.addressing,
            filter: self.filter,
            read_mode: 1 - has(READ_AS_INTEGER),
            srgb: has(SRGB),
            border: self.border,
            normalised_coordinates: has(NORMALISED_COORDINATES),
            levels: self.levels,
        };
        CudaSampling {
            shared,
            exact_trilinear: 0,
            seamless_cubes: has(SEAMLESS_CUBES),
        }
        .sampling()
    }

    fn of(sampling: Sampling) -> Self {
        let HipSampling {
            addressing,
            filter,
            levels,
            border,
            ..
        } = HipSampling::of(sampling);
        let flags = flags(
            sampling.as_fractions,
            sampling.srgb,
            sampling.normalised_coordinates,
        );
        Self {
            addressing,
            filter,
            flags,
            levels,
            border,
        }
    }
}

pub fn create<Spelling: FormatSpelling>(
    texture: Out<Address>,
    resource: In<ResourceDescription<Spelling>>,
    sampling: In<impl SamplingDescription>,
    view: In<View>,
) -> Result<()> {
    texture.check()?;
    let (resource, sampling) = (resource.read()?.resource()?, sampling.read()?.sampling()?);
    texture.write(object::create_texture(
        device::current()?,
        resource,
        sampling,
        view.read().ok(),
    )?)
}

pub fn create_surface<Spelling: FormatSpelling>(
    surface: Out<Address>,
    resource: In<ResourceDescription<Spelling>>,
) -> Result<()> {
    surface.check()?;
    surface.write(object::create_surface(
        device::current()?,
        resource.read()?.resource()?,
    )?)
}

pub use hipparcos_runtime::texture::object::destroy;

pub fn resource<Spelling: FormatSpelling>(
    resource: Out<ResourceDescription<Spelling>>,
    handle: Address,
) -> Result<()> {
    resource.write(ResourceDescription::of(object::find(handle)?.resource))
}

pub fn sampling<Description: SamplingDescription>(
    sampling: Out<Description>,
    texture: Address,
) -> Result<()> {
    let found = object::find(texture)?.sampling;
    sampling.write(Description::of(
        found.ok_or_else(|| Error::invalid("this is a surface"))?,
    ))
}

pub fn view(view: Out<View>, texture: Address) -> Result<()> {
    let found = object::find(texture)?.view;
    view.write(found.ok_or_else(|| Error::invalid("the texture has no view"))?)
}
