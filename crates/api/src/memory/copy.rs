//! The ways of describing a copy.

use crate::graphs::node::{self, NodeHandle};
use crate::kernels::module;
use crate::prelude::*;
use hipparcos_runtime::transfer::{Direction, Place, Transfer};

pub const TO_DEVICE: i32 = c::hipMemcpyHostToDevice;
pub const TO_HOST: i32 = c::hipMemcpyDeviceToHost;
pub const ON_DEVICE: i32 = c::hipMemcpyDeviceToDevice;
pub const INFERRED: i32 = c::hipMemcpyDefault;

const MAX_PITCH: usize = i32::MAX as usize;

pub fn direction(kind: i32) -> Result<Direction> {
    match kind {
        c::hipMemcpyHostToHost => Ok(Direction::OnHost),
        TO_DEVICE => Ok(Direction::ToDevice),
        TO_HOST => Ok(Direction::ToHost),
        ON_DEVICE | c::hipMemcpyDeviceToDeviceNoCU => Ok(Direction::OnDevice),
        INFERRED => Ok(Direction::Inferred),
        _ => Err(Code::InvalidDirection.because("unknown kind of copy")),
    }
}

/// The storage of the array with this handle.
pub fn array(handle: u64) -> Result<Place> {
    hipparcos_runtime::texture::array::place(Handle::from_bits(handle), [0; 3])
}

pub fn linear(to: Address, from: Address, bytes: usize, kind: i32) -> Result<Operation> {
    Ok(Operation::Copy(Transfer::linear(
        to,
        from,
        bytes,
        direction(kind)?,
    )))
}

pub fn peer(
    to: Address,
    to_device: i32,
    from: Address,
    from_device: i32,
    bytes: usize,
) -> Result<Operation> {
    process::context(to_device).and(process::context(from_device))?;
    linear(to, from, bytes, ON_DEVICE)
}

fn in_symbol(symbol: Address, bytes: usize, offset: usize) -> Result<Address> {
    let (address, size) = module::symbol(symbol)?;
    require(
        offset <= size && bytes <= size - offset,
        "the range ends past the variable",
    )?;
    Ok(address + offset as u64)
}

fn forbid(kind: i32, wrong: i32) -> Result<i32> {
    let is_right = kind != wrong && kind != c::hipMemcpyHostToHost;
    ensure(
        is_right,
        Code::InvalidDirection,
        "a symbol is on the device",
    )
    .map(|()| kind)
}

pub fn to_symbol(
    symbol: Address,
    from: Address,
    bytes: usize,
    offset: usize,
    kind: i32,
) -> Result<Operation> {
    linear(
        in_symbol(symbol, bytes, offset)?,
        from,
        bytes,
        forbid(kind, TO_HOST)?,
    )
}

pub fn from_symbol(
    to: Address,
    symbol: Address,
    bytes: usize,
    offset: usize,
    kind: i32,
) -> Result<Operation> {
    linear(
        to,
        in_symbol(symbol, bytes, offset)?,
        bytes,
        forbid(kind, TO_DEVICE)?,
    )
}

pub fn plane(
    to: Address,
    to_pitch: usize,
    from: Address,
    from_pitch: usize,
    width: usize,
    height: usize,
    kind: i32,
) -> Result<Operation> {
    let direction = direction(kind)?;
    ensure(
        height == 0 || width <= to_pitch.min(from_pitch),
        Code::InvalidPitch,
        "a row is wider than the pitch",
    )?;
    let to = Place::pitched(to, to_pitch, width, height);
    let from = Place::pitched(from, from_pitch, width, height);
    pitched(Transfer {
        to,
        from,
        size: [width, height, 1],
        direction,
    })
}

fn pitched(transfer: Transfer) -> Result<Operation> {
    let is_one_row = transfer.size[1] <= 1 && transfer.size[2] <= 1;
    require(
        is_one_row || transfer.to.pitch.max(transfer.from.pitch) <= MAX_PITCH,
        "a pitch is too large",
    )?;
    Ok(Operation::Copy(transfer))
}

/// A C structure that describes a copy.
pub trait Description: Copy {
    fn transfer(&self) -> Result<Transfer>;
}

pub fn described<D: Description>(parameters: In<D>) -> Result<Operation> {
    pitched(parameters.read()?.transfer()?)
}

/// An array, or else pitched memory.
#[repr(C)]
#[derive(Clone, Copy)]
struct Side {
    array: u64,
    /// Across an array, in its elements.
    position: [usize; 3],
    pointer: PitchedPointer,
}

/// `hipMemcpy3DParms`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Parameters {
    from: Side,
    to: Side,
    extent: Extent,
    kind: i32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct PeerParameters {
    from: Side,
    from_device: i32,
    to: Side,
    to_device: i32,
    extent: Extent,
}

fn element_bytes(place: &Place) -> Option<usize> {
    place.array.map(|array| array.element_bytes)
}

impl Side {
    fn place(&self) -> Result<Place> {
        let PitchedPointer {
            base,
            pitch,
            width,
            height,
        } = self.pointer;
        require(
            (self.array == 0) != (base == 0),
            "a side needs an array or a pointer, not both",
        )?;
        let place = match self.array {
            0 => Place::pitched(base, pitch, width, height),
            handle => array(handle)?,
        };
        let [x, y, z] = self.position;
        Ok(Place {
            position: [x.saturating_mul(element_bytes(&place).unwrap_or(1)), y, z],
            ..place
        })
    }
}

impl Description for Parameters {
    fn transfer(&self) -> Result<Transfer> {
        let (to, from, [width, height, depth]) =
            (self.to.place()?, self.from.place()?, self.extent.0);
        let element = match (element_bytes(&to), element_bytes(&from)) {
            (Some(one), Some(other)) if one != other => {
                return Err(Error::invalid("the arrays' elements differ"));
            }
            (one, other) => one.or(other).unwrap_or(1),
        };
        let size = [width.saturating_mul(element), height, depth];
        Ok(Transfer {
            to,
            from,
            size,
            direction: direction(self.kind)?,
        })
    }
}

impl Description for PeerParameters {
    fn transfer(&self) -> Result<Transfer> {
        process::context(self.to_device).and(process::context(self.from_device))?;
        let Self {
            from, to, extent, ..
        } = *self;
        Parameters {
            from,
            to,
            extent,
            kind: ON_DEVICE,
        }
        .transfer()
    }
}

impl Side {
    fn of(place: Place) -> Self {
        let Place {
            base,
            pitch,
            width,
            height,
            position: [x, y, z],
            array,
        } = place;
        Self {
            array: array.map_or(0, |array| array.handle),
            position: [x / element_bytes(&place).unwrap_or(1), y, z],
            pointer: if array.is_some() {
                PitchedPointer::default()
            } else {
                PitchedPointer {
                    base,
                    pitch,
                    width,
                    height,
                }
            },
        }
    }
}

pub fn node_parameters(node: NodeHandle, parameters: Out<Parameters>) -> Result<()> {
    let Operation::Copy(Transfer {
        to,
        from,
        size: [row_bytes, height, depth],
        direction,
    }) = node::operation(node)?
    else {
        return node::wrong_kind();
    };
    let element = element_bytes(&to).or(element_bytes(&from)).unwrap_or(1);
    let extent = Extent([row_bytes / element, height, depth]);
    parameters.write(Parameters {
        from: Side::of(from),
        to: Side::of(to),
        extent,
        kind: direction as i32,
    })
}
