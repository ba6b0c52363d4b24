//! Texture and surface objects.

use super::array::{self, ARRAYS, Array, MIPMAPS, Mipmap};
use super::{Addressing, Format, Number};
use crate::handle::Handle;
use crate::memory::{self, Buffer};
use crate::{Address, Code, Context, Error, Result, ensure, transfer};
use hipparcos_container::texture::{Channel, Descriptor, Level};
use hipparcos_device::MemoryKind;
use hipparcos_device::textures::Announcement;
use hipparcos_system::locks::Mutex;
use std::collections::BTreeMap;
use std::sync::Arc;

/// By the address of each one's descriptor, which is its handle.
static OBJECTS: Mutex<BTreeMap<Address, Arc<Object>>> = Mutex::new(BTreeMap::new());

/// The texels that an object reads.
#[derive(Clone, Copy, Debug)]
pub enum Resource {
    Array(Handle<Array>),
    Mipmap(Handle<Mipmap>),
    Linear {
        address: Address,
        format: Format,
        bytes: usize,
    },
    Pitched {
        address: Address,
        format: Format,
        size: [usize; 2],
        pitch: usize,
    },
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Sampling {
    pub addressing: [Addressing; 3],
    pub linear: bool,
    /// Integers of 8 and 16 bits are read as floats of at most one.
    pub as_fractions: bool,
    pub srgb: bool,
    pub border: [f32; 4],
    pub normalised_coordinates: bool,
    /// Only reported back.
    pub anisotropy: u32,
    pub linear_between_levels: bool,
    pub level_bias: f32,
    pub level_range: [f32; 2],
}

/// Another reading of an array. Laid out as in all three APIs.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub format: u32,
    pub size: [usize; 3],
    /// The first and the last of each.
    pub levels: [u32; 2],
    pub layers: [u32; 2],
}

pub struct Object {
    pub resource: Resource,
    /// A surface has none.
    pub sampling: Option<Sampling>,
    pub view: Option<View>,
    pub(super) owner: crate::Owner,
    descriptor: Stored,
    /// Keeps the memory, even if the program frees the arrays first.
    _arrays: Vec<Arc<Array>>,
}

/// A descriptor in device memory.
struct Stored {
    /// First, so that it ends before the memory is freed.
    _announcement: Announcement,
    buffer: Buffer,
}

/// A resource, checked and found.
struct Texels {
    format: Format,
    flags: u32,
    levels: Vec<Level>,
    arrays: Vec<Arc<Array>>,
}

impl Texels {
    fn of(resource: Resource) -> Result<Self> {
        match resource {
            Resource::Array(handle) => Self::of_arrays(&[handle]),
            Resource::Mipmap(handle) => Self::of_arrays(&MIPMAPS.get(handle)?.levels),
            Resource::Linear {
                address,
                format,
                bytes,
            } => {
                let width = bytes / format.bytes();
                Self::of_memory(address, format, [width, 1], width * format.bytes())
            }
            Resource::Pitched {
                address,
                format,
                size,
                pitch,
            } => Self::of_memory(address, format, size, pitch),
        }
    }

    fn of_arrays(handles: &[Handle<Array>]) -> Result<Self> {
        let arrays: Vec<_> = handles
            .iter()
            .map(|handle| ARRAYS.get(*handle))
            .collect::<Result<_>>()?;
        let array::Shape { format, flags, .. } = arrays[0].shape;
        let levels = arrays.iter().map(|array| array.level()).collect();
        Ok(Self {
            format,
            flags,
            levels,
            arrays,
        })
    }

    fn of_memory(
        address: Address,
        format: Format,
        [width, height]: [usize; 2],
        pitch: usize,
    ) -> Result<Self> {
        let require = |condition, otherwise| ensure(condition, Code::InvalidValue, otherwise);
        let is_possible = |side| (1..=1 << 29).contains(&side);
        require(
            is_possible(width) && is_possible(height),
            "a side is empty or too long",
        )?;
        let row_bytes = width * format.bytes();
        require(
            height == 1 || u32::try_from(pitch).is_ok(),
            "the pitch is too large",
        )?;
        require(row_bytes <= pitch, "a row is wider than the pitch")?;
        require(
            (address as usize | pitch).is_multiple_of(format.bytes()),
            "the memory is not aligned for the texel",
        )?;
        let allocation = memory::find_range(address, (height - 1) * pitch + row_bytes)?;
        let address = (allocation.on_device(address))
            .ok_or_else(|| Error::invalid("kernels cannot reach this memory"))?;
        let size = [width as u32, height as u32, 1];
        let levels = vec![Level {
            address,
            slice_pitch: 0,
            row_pitch: pitch as u32,
            size,
        }];
        Ok(Self {
            format,
            flags: 0,
            levels,
            arrays: Vec::new(),
        })
    }

    fn narrow_to(&mut self, view: View) -> Result<()> {
        let require = |condition, otherwise| ensure(condition, Code::InvalidValue, otherwise);
        let format = Format::from_view_code(view.format)?.unwrap_or(self.format);
        require(!self.arrays.is_empty(), "only arrays have views")?;
        require(
            format.bytes() == self.format.bytes(),
            "a view keeps the size of a texel",
        )?;
        self.format = format;
        let [first, last] = view.levels.map(|level| level as usize);
        require(
            first <= last && last < self.levels.len(),
            "the view names levels that the array lacks",
        )?;
        self.levels = self.levels[first..=last].to_vec();
        if self.flags & array::LAYERED == 0 {
            return Ok(());
        }
        let ([first, last], faces) = (view.layers, if self.is_cube() { 6 } else { 1 });
        let layers = self.levels[0].size[2] / faces;
        require(
            first <= last && last < layers,
            "the view names layers that the array lacks",
        )?;
        for level in &mut self.levels {
            level.address += u64::from(first * faces) * level.slice_pitch;
            level.size[2] = (last - first + 1) * faces;
        }
        Ok(())
    }

    fn is_cube(&self) -> bool {
        self.flags & array::CUBEMAP != 0
    }

    fn describe(&self, sampling: &Sampling) -> Descriptor {
        let largest = self.format.largest().filter(|_| sampling.as_fractions);
        let border = sampling.border.map(|value| match self.format.number {
            Number::Signed if largest.is_none() => value as i32 as u32,
            Number::Unsigned if largest.is_none() => value as u32,
            _ => value.to_bits(),
        });
        let addressing = sampling.addressing.map(|addressing| match addressing {
            _ if self.is_cube() => Addressing::Clamp,
            Addressing::Wrap | Addressing::Mirror if !sampling.normalised_coordinates => {
                Addressing::Clamp
            }
            _ => addressing,
        });
        let last_level = (self.levels.len() - 1) as f32;
        let among_levels = |level: f32| {
            if level > 0.0 {
                level.min(last_level)
            } else {
                0.0
            }
        };
        Descriptor {
            channel: self.format.channel(),
            channels: self.format.channels,
            texel_bytes: self.format.bytes() as u32,
            divisor: largest.unwrap_or(0) as f32,
            colour_table: 0,
            border,
            addressing,
            normalised_coordinates: sampling.normalised_coordinates || self.is_cube(),
            linear: sampling.linear,
            linear_between_levels: sampling.linear_between_levels,
            level_bias: sampling.level_bias,
            level_range: sampling.level_range.map(among_levels),
            levels: self.levels.clone(),
        }
    }
}

/// The light that each byte of sRGB stands for, as floats.
fn srgb_table() -> Vec<u8> {
    let light = |byte: u8| match f32::from(byte) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    (0..=u8::MAX)
        .flat_map(|byte| light(byte).to_le_bytes())
        .collect()
}

fn store(context: &'static Context, mut descriptor: Descriptor, srgb: bool) -> Result<Stored> {
    let has_table = srgb && descriptor.channel == Channel::Unsigned8 && descriptor.divisor != 0.0;
    let table = if has_table { srgb_table() } else { Vec::new() };
    let own_bytes = descriptor.to_bytes().len();
    let buffer = Buffer::new(context, MemoryKind::Device, own_bytes + table.len())?;
    if has_table {
        descriptor.colour_table = buffer.address + own_bytes as u64;
    }
    transfer::upload(
        context,
        buffer.address,
        &[descriptor.to_bytes(), table].concat(),
    )?;
    Ok(Stored {
        _announcement: Announcement::new(buffer.address, descriptor.lasting_words()),
        buffer,
    })
}

fn publish(object: Object) -> Address {
    let handle = object.descriptor.buffer.address;
    OBJECTS.lock().insert(handle, Arc::new(object));
    handle
}

pub fn create_texture(
    context: &'static Context,
    resource: Resource,
    sampling: Sampling,
    view: Option<View>,
) -> Result<Address> {
    context.check()?;
    let mut texels = Texels::of(resource)?;
    if let Some(view) = view {
        texels.narrow_to(view)?;
    }
    let descriptor = texels.describe(&sampling);
    let gives_floats = texels.format.number == Number::Float || descriptor.divisor != 0.0;
    let is_filtered = sampling.linear && !matches!(resource, Resource::Linear { .. });
    ensure(
        gives_floats || !is_filtered,
        Code::InvalidFilterSetting,
        "only floats can be filtered",
    )?;
    let descriptor = store(context, descriptor, sampling.srgb)?;
    Ok(publish(Object {
        resource,
        sampling: Some(sampling),
        view,
        descriptor,
        owner: crate::Owner::current(),
        _arrays: texels.arrays,
    }))
}

pub fn create_surface(context: &'static Context, resource: Resource) -> Result<Address> {
    context.check()?;
    ensure(
        matches!(resource, Resource::Array(_)),
        Code::InvalidValue,
        "a surface needs an array",
    )?;
    let texels = Texels::of(resource)?;
    let descriptor = store(context, texels.describe(&Sampling::default()), false)?;
    Ok(publish(Object {
        resource,
        sampling: None,
        view: None,
        descriptor,
        owner: crate::Owner::current(),
        _arrays: texels.arrays,
    }))
}

pub fn find(handle: Address) -> Result<Arc<Object>> {
    let found = OBJECTS.lock().get(&handle).cloned();
    found.ok_or_else(|| Error::invalid("this is not a texture or surface object"))
}

/// Waits for the kernels that may still read the descriptor, and spoils no capture. A null handle is ignored.
pub fn destroy(handle: Address) -> Result<()> {
    if handle == 0 {
        return Ok(());
    }
    let object = find(handle)?;
    crate::stream::ensure_may_wait()?;
    object.descriptor.buffer.context.wait_for_streams()?;
    let _dropped_outside_the_lock = OBJECTS.lock().remove(&handle);
    Ok(())
}

pub(super) fn forget_all(context: &Context) {
    remove_where(|object| object.descriptor.buffer.context == context);
}

pub(super) fn remove_where(is_doomed: impl Fn(&Object) -> bool) {
    let mut objects = OBJECTS.lock();
    let all = std::mem::take(&mut *objects).into_iter();
    let (_doomed, kept) = all.partition(|(_, object)| is_doomed(object));
    *objects = kept;
    drop(objects);
}
