//! The driver API's descriptions of a copy, which count in bytes throughout.

use super::copy::{self, Description};
use crate::graphs::node::{self, NodeHandle};
use crate::prelude::*;
use hipparcos_runtime::transfer::{Direction, Place, Transfer};

/// The kind says which one of the others is meant.
#[repr(C)]
#[derive(Clone, Copy)]
struct Memory {
    kind: i32,
    host: Address,
    device: Address,
    array: u64,
}

#[repr(C)]
#[derive(Clone, Copy)]
struct PlaneSide {
    position: [usize; 2],
    memory: Memory,
    pitch: usize,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Plane {
    from: PlaneSide,
    to: PlaneSide,
    size: [usize; 2],
}

#[repr(C)]
#[derive(Clone, Copy)]
struct VolumeSide<const RESERVED: usize> {
    position: [usize; 3],
    level: usize,
    memory: Memory,
    reserved: [Address; RESERVED],
    pitch: usize,
    height: usize,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Volume<const RESERVED: usize> {
    from: VolumeSide<RESERVED>,
    to: VolumeSide<RESERVED>,
    size: [usize; 3],
}

pub type HipVolume = Volume<0>;
pub type CudaVolume = Volume<1>;

impl<const RESERVED: usize> VolumeSide<RESERVED> {
    /// A pitch or a height of zero means that the box has no gaps.
    fn place(&self, size: [usize; 3]) -> Result<Place> {
        let or_packed = |given, axis: usize| match given {
            0 => self.position[axis].saturating_add(size[axis]),
            given => given,
        };
        let pitched = |base| {
            Place::pitched(
                base,
                or_packed(self.pitch, 0),
                size[0],
                or_packed(self.height, 1),
            )
        };
        let place = match self.memory.kind {
            c::hipMemoryTypeHost => pitched(self.memory.host),
            c::hipMemoryTypeDevice | c::hipMemoryTypeUnified | c::CU_MEMORYTYPE_UNIFIED => {
                pitched(self.memory.device)
            }
            // HIP gives CUDA's number for an array to managed memory.
            c::hipMemoryTypeManaged if self.memory.array == 0 => pitched(self.memory.device),
            c::hipMemoryTypeArray | c::CU_MEMORYTYPE_ARRAY => copy::array(self.memory.array)?,
            _ => return Err(Error::invalid("unknown kind of memory")),
        };
        require(size[0] <= place.pitch, "a row is wider than the pitch")?;
        Ok(Place {
            position: self.position,
            ..place
        })
    }

    fn is_on_device(&self) -> bool {
        self.memory.kind == c::hipMemoryTypeDevice
    }
}

impl<const RESERVED: usize> Description for Volume<RESERVED> {
    fn transfer(&self) -> Result<Transfer> {
        let direction = match (self.from.is_on_device(), self.to.is_on_device()) {
            (true, true) => Direction::OnDevice,
            (true, false) => Direction::ToHost,
            (false, true) => Direction::ToDevice,
            (false, false) => Direction::Inferred,
        };
        let size = self.size;
        Ok(Transfer {
            to: self.to.place(size)?,
            from: self.from.place(size)?,
            size,
            direction,
        })
    }
}

impl Description for Plane {
    fn transfer(&self) -> Result<Transfer> {
        let deepen = |PlaneSide {
                          position: [x, y],
                          memory,
                          pitch,
                      }| VolumeSide {
            position: [x, y, 0],
            level: 0,
            memory,
            reserved: [],
            pitch,
            height: 0,
        };
        let [width, height] = self.size;
        Volume {
            from: deepen(self.from),
            to: deepen(self.to),
            size: [width, height, 1],
        }
        .transfer()
    }
}

impl<const RESERVED: usize> VolumeSide<RESERVED> {
    /// `is_on_device` is `None` where the address decides.
    fn of(place: Place, is_on_device: Option<bool>, dialect: Dialect) -> Self {
        let (array_kind, unified_kind) = match dialect {
            Dialect::Hip => (c::hipMemoryTypeArray, c::hipMemoryTypeUnified),
            _ => (c::CU_MEMORYTYPE_ARRAY, c::CU_MEMORYTYPE_UNIFIED),
        };
        let (kind, host, device) = match (place.array, is_on_device) {
            (Some(_), _) => (array_kind, 0, 0),
            (None, Some(true)) => (c::hipMemoryTypeDevice, 0, place.base),
            (None, Some(false)) => (c::hipMemoryTypeHost, place.base, 0),
            (None, None) => (unified_kind, 0, place.base),
        };
        Self {
            position: place.position,
            level: 0,
            memory: Memory {
                kind,
                host,
                device,
                array: place.array.map_or(0, |array| array.handle),
            },
            reserved: [0; RESERVED],
            pitch: place.pitch,
            height: place.height,
        }
    }
}

pub fn node_parameters<const RESERVED: usize>(
    node: NodeHandle,
    parameters: Out<Volume<RESERVED>>,
    dialect: Dialect,
) -> Result<()> {
    let Operation::Copy(transfer) = node::operation(node)? else {
        return node::wrong_kind();
    };
    let (from_device, to_device) = match transfer.direction {
        Direction::OnDevice => Some((true, true)),
        Direction::ToHost => Some((true, false)),
        Direction::ToDevice => Some((false, true)),
        _ => None,
    }
    .unzip();
    parameters.write(Volume {
        from: VolumeSide::of(transfer.from, from_device, dialect),
        to: VolumeSide::of(transfer.to, to_device, dialect),
        size: transfer.size,
    })
}
