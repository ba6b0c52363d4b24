//! Arrays and mipmapped arrays: packed rows of texels in device memory.

use super::Format;
use crate::handle::{Handle, Kind, Table};
use crate::memory::{Buffer, Visible};
use crate::transfer::{ArrayName, Place};
use crate::{Code, Context, Result, ensure};
use hipparcos_container::texture::Level;
use hipparcos_device::MemoryKind;
use std::sync::Arc;

pub static ARRAYS: Table<Array> = Table::new(Kind::Array, Code::InvalidHandle);
pub static MIPMAPS: Table<Mipmap> = Table::new(Kind::MipmappedArray, Code::InvalidHandle);

pub const LAYERED: u32 = 1;
pub const SURFACE: u32 = 2;
pub const CUBEMAP: u32 = 4;
pub const GATHER: u32 = 8;
/// CUDA's flags for sparse arrays, deferred mapping and graphics.
const UNSUPPORTED_FLAGS: u32 = 0xf0;

/// As on NVIDIA. Up to it, a float coordinate keeps the filter's weights apart.
pub const MAX_SIDE: usize = 1 << 17;

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub format: Format,
    /// In texels; zero along an axis that the array lacks. Layers and faces count as depth.
    pub size: [usize; 3],
    pub flags: u32,
}

pub struct Array {
    pub shape: Shape,
    memory: Visible,
    /// It goes with its mipmapped array.
    is_level: bool,
}

pub struct Mipmap {
    context: &'static Context,
    pub levels: Vec<Handle<Array>>,
}

impl Shape {
    fn check(&self) -> Result<()> {
        let [width, height, depth] = self.size;
        let has = |flag| self.flags & flag != 0;
        let require = |condition, otherwise| ensure(condition, Code::InvalidValue, otherwise);
        ensure(
            !has(UNSUPPORTED_FLAGS),
            Code::NotSupported,
            "sparse and graphics arrays are not supported",
        )?;
        require(
            !has(!(LAYERED | SURFACE | CUBEMAP | GATHER)),
            "a flag is unknown",
        )?;
        require(
            width != 0 && self.size.iter().all(|side| *side <= MAX_SIDE),
            "a side is empty or too long",
        )?;
        require(!has(LAYERED) || depth != 0, "a layered array needs a layer")?;
        require(
            has(LAYERED) || depth == 0 || height != 0,
            "an array with a depth needs a height",
        )?;
        require(
            !has(GATHER) || (height != 0 && depth == 0),
            "only 2D arrays can be gathered from",
        )?;
        let has_faces = depth == 6 || (has(LAYERED) && depth % 6 == 0);
        require(
            !has(CUBEMAP) || (width == height && has_faces),
            "a cube has six square faces",
        )
    }

    fn sides(&self) -> [usize; 3] {
        self.size.map(|side| side.max(1))
    }

    /// How many axes shrink from one level to the next.
    fn shrinking_axes(&self) -> usize {
        if self.flags & (LAYERED | CUBEMAP) == 0 {
            3
        } else {
            2
        }
    }

    fn level(mut self, index: u32) -> Self {
        let axes = self.shrinking_axes();
        for side in self.size[..axes].iter_mut().filter(|side| **side != 0) {
            *side = (*side >> index).max(1);
        }
        self
    }
}

impl Array {
    fn new(context: &'static Context, shape: Shape, is_level: bool) -> Result<Arc<Self>> {
        let bytes = shape.format.bytes() * shape.sides().iter().product::<usize>();
        let memory = Visible::of(Buffer::making_room(context, MemoryKind::Device, bytes)?);
        Ok(Arc::new(Self {
            shape,
            memory,
            is_level,
        }))
    }

    pub fn context(&self) -> &'static Context {
        self.memory.0.context
    }

    pub fn bytes(&self) -> usize {
        self.memory.0.bytes
    }

    pub(super) fn level(&self) -> Level {
        let [width, height, _] = self.shape.sides();
        let row_pitch = width * self.shape.format.bytes();
        Level {
            address: self.memory.0.address,
            slice_pitch: (row_pitch * height) as u64,
            row_pitch: row_pitch as u32,
            size: self.shape.sides().map(|side| side as u32),
        }
    }
}

pub fn create(context: &'static Context, shape: Shape) -> Result<Handle<Array>> {
    context.check()?;
    shape.check()?;
    Ok(ARRAYS.insert(Array::new(context, shape, false)?))
}

pub fn free(handle: Handle<Array>) -> Result<()> {
    let array = ARRAYS.get(handle)?;
    ensure(
        !array.is_level,
        Code::InvalidValue,
        "a level is freed with its mipmapped array",
    )?;
    array.context().synchronise()?;
    ARRAYS.remove(handle).map(drop)
}

/// An array as one side of a copy. The position is in bytes, rows and slices.
pub fn place(handle: Handle<Array>, position: [usize; 3]) -> Result<Place> {
    let array = ARRAYS.get(handle)?;
    let (level, element_bytes) = (array.level(), array.shape.format.bytes());
    let pitch = level.row_pitch as usize;
    Ok(Place {
        position,
        array: Some(ArrayName {
            handle: handle.bits(),
            element_bytes,
        }),
        ..Place::pitched(level.address, pitch, pitch, level.size[1] as usize)
    })
}

/// A range of an array's bytes that runs on from row to row.
pub fn range(handle: Handle<Array>, [x, y]: [usize; 2], bytes: usize) -> Result<Place> {
    let array = ARRAYS.get(handle)?;
    let level = array.level();
    let (pitch, rows) = (level.row_pitch as usize, level.size[1] as usize);
    let fits = x < pitch && y < rows && bytes <= (rows - y) * pitch - x;
    ensure(fits, Code::InvalidValue, "the range ends outside the array")?;
    Ok(Place::linear(level.address + (y * pitch + x) as u64, bytes))
}

/// The number of levels is brought between one and all that the size allows.
pub fn create_mipmap(
    context: &'static Context,
    shape: Shape,
    levels: u32,
) -> Result<Handle<Mipmap>> {
    context.check()?;
    shape.check()?;
    let longest = shape.size[..shape.shrinking_axes()]
        .iter()
        .fold(1, |longest, side| longest.max(*side));
    let indices = 0..levels.clamp(1, longest.ilog2() + 1);
    let arrays = indices.map(|index| Array::new(context, shape.level(index), true));
    let arrays = arrays.collect::<Result<Vec<_>>>()?;
    let levels = arrays
        .into_iter()
        .map(|array| ARRAYS.insert(array))
        .collect();
    Ok(MIPMAPS.insert(Arc::new(Mipmap { context, levels })))
}

pub fn free_mipmap(handle: Handle<Mipmap>) -> Result<()> {
    MIPMAPS.get(handle)?.context.synchronise()?;
    let mipmap = MIPMAPS.remove(handle)?;
    mipmap
        .levels
        .iter()
        .try_for_each(|level| ARRAYS.remove(*level).map(drop))
}

pub(super) fn forget_all(context: &Context) {
    MIPMAPS.remove_where(|mipmap| mipmap.context == context);
    ARRAYS.remove_where(|array| array.context() == context);
}
