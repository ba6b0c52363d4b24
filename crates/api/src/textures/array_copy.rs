//! Copies to and from arrays. Positions and widths count bytes.

use super::array::ArrayHandle;
use crate::memory::copy;
use crate::prelude::*;
use hipparcos_runtime::texture::array;
use hipparcos_runtime::transfer::{Place, Transfer};

/// One side of a copy.
#[derive(Clone, Copy)]
pub enum Side {
    /// With the offset in a row, and the row.
    Array(ArrayHandle, usize, usize),
    /// With the pitch, which a copy of a plain range ignores.
    Memory(Address, usize),
}

/// Copies a rectangle.
pub fn plane(to: Side, from: Side, [width, height]: [usize; 2], kind: i32) -> Result<Operation> {
    let place = |side| match side {
        Side::Array(handle, x, y) => {
            let place = array::place(handle, [x, y, 0])?;
            require(width <= place.pitch, "a row is wider than the array's").map(|()| place)
        }
        Side::Memory(address, pitch) => Ok(Place::pitched(address, pitch, width, height)),
    };
    transfer(place(to)?, place(from)?, [width, height, 1], kind)
}

/// Copies a range, which in an array runs on from row to row.
pub fn range(to: Side, from: Side, bytes: usize, kind: i32) -> Result<Operation> {
    let place = |side| match side {
        Side::Array(handle, x, y) => array::range(handle, [x, y], bytes),
        Side::Memory(address, _) => Ok(Place::linear(address, bytes)),
    };
    transfer(place(to)?, place(from)?, [bytes, 1, 1], kind)
}

fn transfer(to: Place, from: Place, size: [usize; 3], kind: i32) -> Result<Operation> {
    let direction = copy::direction(kind)?;
    ensure(
        kind != c::hipMemcpyHostToHost,
        Code::InvalidDirection,
        "an array is on the device",
    )?;
    Ok(Operation::Copy(Transfer {
        to,
        from,
        size,
        direction,
    }))
}
