//! The ways of describing a fill.

use crate::graphs::node::{self, NodeHandle};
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

/// A fill node's parameters, in the layout of CUDA and of both driver APIs.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Parameters {
    to: Address,
    pitch: usize,
    value: u32,
    element_bytes: u32,
    width: usize,
    height: usize,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct HipParameters {
    to: Address,
    element_bytes: u32,
    height: usize,
    pitch: usize,
    value: u32,
    width: usize,
}

impl From<HipParameters> for Parameters {
    fn from(
        HipParameters {
            to,
            element_bytes,
            height,
            pitch,
            value,
            width,
        }: HipParameters,
    ) -> Self {
        Self {
            to,
            pitch,
            value,
            element_bytes,
            width,
            height,
        }
    }
}

impl From<Parameters> for HipParameters {
    fn from(
        Parameters {
            to,
            pitch,
            value,
            element_bytes,
            width,
            height,
        }: Parameters,
    ) -> Self {
        Self {
            to,
            element_bytes,
            height,
            pitch,
            value,
            width,
        }
    }
}

pub fn described<P: Copy + Into<Parameters>>(parameters: In<P>) -> Result<Operation> {
    let given: Parameters = parameters.read()?.into();
    require(
        matches!(given.element_bytes, 1 | 2 | 4),
        "an element has 1, 2 or 4 bytes",
    )?;
    let element_bytes = given.element_bytes as usize;
    let to = Place::pitched(given.to, given.pitch, given.width, given.height);
    let size = [given.width.saturating_mul(element_bytes), given.height, 1];
    Ok(Operation::Fill(Fill {
        to,
        value: given.value,
        element_bytes,
        size,
    }))
}

pub fn node_parameters<P: Copy + From<Parameters>>(
    node: NodeHandle,
    parameters: Out<P>,
) -> Result<()> {
    let Operation::Fill(Fill {
        to,
        value,
        element_bytes,
        size: [row_bytes, rows, slices],
    }) = node::operation(node)?
    else {
        return node::wrong_kind();
    };
    ensure(
        slices == 1 || rows == to.height,
        Code::NotSupported,
        "this fill has gaps in three dimensions",
    )?;
    let (width, height, element_bytes) = (
        row_bytes / element_bytes,
        rows * slices,
        element_bytes as u32,
    );
    parameters.write(
        Parameters {
            to: to.base,
            pitch: to.pitch,
            value,
            element_bytes,
            width,
            height,
        }
        .into(),
    )
}
