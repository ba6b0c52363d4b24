//! The ways of describing a fill.

use crate::prelude::*;
use hipparcos_runtime::transfer::{Fill, Place};

pub fn linear<T: Into<u32>>(to: Address, value: T, count: usize) -> Result<Operation> {
    plane(to, count.saturating_mul(size_of::<T>()), value, count, 1)
}

pub fn plane<T: Into<u32>>(
    to: Address,
    pitch: usize,
    value: T,
    width: usize,
    height: usize,
) -> Result<Operation> {
    let element_bytes = size_of::<T>();
    let size = [width.saturating_mul(element_bytes), height, 1];
    let to = Place::pitched(to, pitch, width, height);
    Ok(Operation::Fill(Fill {
        to,
        value: value.into(),
        element_bytes,
        size,
    }))
}

pub fn volume(to: PitchedPointer, value: u8, extent: Extent) -> Result<Operation> {
    let to = Place::pitched(to.base, to.pitch, to.width, to.height);
    Ok(Operation::Fill(Fill {
        to,
        value: value.into(),
        element_bytes: 1,
        size: extent.0,
    }))
}
