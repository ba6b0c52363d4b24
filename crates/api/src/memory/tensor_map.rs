//! Tensor maps, by which a kernel copies a box between a tensor and its shared memory.

use crate::prelude::*;
use hipparcos_container::tensor_map::{Encoded, MOST_DIMENSIONS, TensorMap};
use hipparcos_device::TiledTensor;

pub type Bytes = Encoded;

/// Of the address, the strides and a box's rows.
const ALIGNMENT: u64 = 16;

pub fn encode(
    map: Out<Bytes>,
    element: i32,
    rank: u32,
    address: Address,
    (sizes, strides): (In<u64>, In<u64>),
    (box_sizes, steps): (In<u32>, In<u32>),
    [interleave, swizzle, promotion, fill]: [i32; 4],
) -> Result<()> {
    check_places(map, address)?;
    let rank = rank as usize;
    require(
        (1..=MOST_DIMENSIONS).contains(&rank),
        "a tensor has from one to five dimensions",
    )?;
    let tensor = TiledTensor {
        element,
        address,
        sizes: sizes.to_vec(rank)?,
        strides: strides.to_vec(rank - 1)?,
        box_sizes: box_sizes.to_vec(rank)?,
        steps: steps.to_vec(rank)?,
        interleave,
        swizzle,
        promotion,
        fill,
    };
    let context = device::current()?;
    match context.device.tensor_hardware() {
        Some(hardware) => map.write(hardware.encode(&tensor)?),
        None => map.untyped().write(portable(&tensor)?),
    }
}

pub fn replace_address(map: Out<Bytes>, address: Address) -> Result<()> {
    require(address != 0, "a tensor's address must not be null")?;
    check_places(map, address)?;
    let context = device::current()?;
    let Some(hardware) = context.device.tensor_hardware() else {
        let old: TensorMap = map.untyped().read()?;
        return map.untyped().write(TensorMap { address, ..old });
    };
    let mut encoded = map.input().read()?;
    hardware.replace_address(&mut encoded, address)?;
    map.write(encoded)
}

fn check_places(map: Out<Bytes>, address: Address) -> Result<()> {
    map.check()?;
    let is_aligned = map.address().is_multiple_of(align_of::<Bytes>() as u64);
    require(is_aligned, "a tensor map must be aligned to 64 bytes")?;
    require(
        address.is_multiple_of(ALIGNMENT),
        "a tensor must be aligned to 16 bytes",
    )
}

fn portable(tensor: &TiledTensor) -> Result<TensorMap> {
    let (element_bytes, is_real) = describe_element(tensor.element)?;
    let swizzle_bytes = swizzle_bytes(tensor)?;
    check_sizes(tensor, element_bytes, swizzle_bytes)?;
    let promotions = 0..=c::CU_TENSOR_MAP_L2_PROMOTION_L2_256B;
    require(promotions.contains(&tensor.promotion), "unknown promotion")?;
    let is_possible = tensor.fill == c::CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE
        || is_real && tensor.fill == c::CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA;
    require(is_possible, "the fill is unknown, or NaN for integers")?;
    Ok(TensorMap {
        address: tensor.address,
        strides: padded(&tensor.strides, 0),
        last: padded(&tensor.sizes, 1).map(|size| (size - 1) as u32),
        box_sizes: padded(&tensor.box_sizes, 1),
        steps: padded(&tensor.steps, 1),
        element: tensor.element as u32,
        element_bytes,
        swizzle_bytes,
        fills_with_nan: tensor.fill as u32,
        unused: [0; 3],
    })
}

fn padded<T: Copy, const LENGTH: usize>(list: &[T], padding: T) -> [T; LENGTH] {
    std::array::from_fn(|index| *list.get(index).unwrap_or(&padding))
}

/// Its bytes, and whether it is a floating-point number.
fn describe_element(element: i32) -> Result<(u32, bool)> {
    Ok(match element {
        c::CU_TENSOR_MAP_DATA_TYPE_UINT8 => (1, false),
        c::CU_TENSOR_MAP_DATA_TYPE_UINT16 => (2, false),
        c::CU_TENSOR_MAP_DATA_TYPE_UINT32 | c::CU_TENSOR_MAP_DATA_TYPE_INT32 => (4, false),
        c::CU_TENSOR_MAP_DATA_TYPE_UINT64 | c::CU_TENSOR_MAP_DATA_TYPE_INT64 => (8, false),
        c::CU_TENSOR_MAP_DATA_TYPE_FLOAT16 | c::CU_TENSOR_MAP_DATA_TYPE_BFLOAT16 => (2, true),
        c::CU_TENSOR_MAP_DATA_TYPE_FLOAT32
        | c::CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ..=c::CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ => {
            (4, true)
        }
        c::CU_TENSOR_MAP_DATA_TYPE_FLOAT64 => (8, true),
        _ => {
            return Err(Error::invalid(
                "compute capability 9.0 has no such type of element",
            ));
        }
    })
}

fn swizzle_bytes(tensor: &TiledTensor) -> Result<u32> {
    let interleaves = 0..=c::CU_TENSOR_MAP_INTERLEAVE_32B;
    require(
        interleaves.contains(&tensor.interleave),
        "unknown interleaving",
    )?;
    let is_plain = tensor.interleave == c::CU_TENSOR_MAP_INTERLEAVE_NONE;
    ensure(
        is_plain,
        Code::NotSupported,
        "this device has no interleaved tensors",
    )?;
    match tensor.swizzle {
        c::CU_TENSOR_MAP_SWIZZLE_NONE => Ok(0),
        c::CU_TENSOR_MAP_SWIZZLE_32B => Ok(32),
        c::CU_TENSOR_MAP_SWIZZLE_64B => Ok(64),
        c::CU_TENSOR_MAP_SWIZZLE_128B => Ok(128),
        _ => Err(Error::invalid("compute capability 9.0 has no such swizzle")),
    }
}

fn check_sizes(tensor: &TiledTensor, element_bytes: u32, swizzle_bytes: u32) -> Result<()> {
    let is_size = |size: &u64| (1..=1 << 32).contains(size);
    require(
        tensor.sizes.iter().all(is_size),
        "a size is zero or above 2^32",
    )?;
    let is_stride = |stride: &u64| stride.is_multiple_of(ALIGNMENT) && *stride < 1 << 40;
    require(
        tensor.strides.iter().all(is_stride),
        "a stride is no multiple of 16 below 2^40",
    )?;
    let is_box_size = |size: &u32| (1..=256).contains(size);
    require(
        tensor.box_sizes.iter().all(is_box_size),
        "a box's size is zero or above 256",
    )?;
    let is_step = |step: &u32| (1..=8).contains(step);
    require(
        tensor.steps.iter().all(is_step),
        "a step is zero or above 8",
    )?;
    let row_bytes = tensor.box_sizes[0] * element_bytes;
    require(
        row_bytes.is_multiple_of(ALIGNMENT as u32),
        "a box's rows are no multiple of 16 bytes",
    )?;
    require(
        swizzle_bytes == 0 || row_bytes <= swizzle_bytes,
        "a box's rows are longer than its swizzle",
    )
}
