//! Tensor maps, for a device whose hardware reads them in a form that only its driver knows.

use crate::{Address, Result};
use hipparcos_container::tensor_map::Encoded;

/// The arguments of `cuTensorMapEncodeTiled`. Each list has a member for every dimension, but that
/// `strides` lacks the first.
#[derive(Clone, Debug)]
pub struct TiledTensor {
    pub element: i32,
    pub address: Address,
    pub sizes: Vec<u64>,
    pub strides: Vec<u64>,
    pub box_sizes: Vec<u32>,
    pub steps: Vec<u32>,
    pub interleave: i32,
    pub swizzle: i32,
    pub promotion: i32,
    pub fill: i32,
}

pub trait TensorHardware {
    fn encode(&self, tensor: &TiledTensor) -> Result<Encoded>;

    fn replace_address(&self, map: &mut Encoded, address: Address) -> Result<()>;
}
