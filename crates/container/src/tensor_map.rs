//! What a `CUtensorMap` holds on a device that has no hardware for it. `devlib/bulk.cpp` mirrors it.
//!
//! Stored programs have this layout compiled in.

pub const MOST_DIMENSIONS: usize = 5;

/// The 128 bytes that a program holds, whoever has filled them.
#[repr(C, align(64))]
#[derive(Clone, Copy, Debug)]
pub struct Encoded(pub [u64; 16]);

/// The first dimension is the innermost. Those past the rank have one element.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct TensorMap {
    pub address: u64,
    /// In bytes, from the second dimension on.
    pub strides: [u64; MOST_DIMENSIONS - 1],
    /// The highest coordinates, since a size may need 33 bits.
    pub last: [u32; MOST_DIMENSIONS],
    /// How many coordinates a copy spans.
    pub box_sizes: [u32; MOST_DIMENSIONS],
    /// It takes one in this many of them.
    pub steps: [u32; MOST_DIMENSIONS],
    /// A `CUtensorMapDataType`.
    pub element: u32,
    pub element_bytes: u32,
    /// The bytes among which chunks of 16 change places in shared memory, or zero.
    pub swizzle_bytes: u32,
    /// What lies outside the tensor reads as NaN, and not as zero.
    pub fills_with_nan: u32,
    pub unused: [u32; 3],
}

const _: () = assert!(size_of::<TensorMap>() == size_of::<Encoded>());
