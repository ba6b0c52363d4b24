//! The types of elements.

use crate::{Argument, Pointer, Result, Status};

/// The numbers are those of `cudaDataType` and `hipDataType`, and `kernels/numbers.h` has them too.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    F32 = 0,
    F64 = 1,
    F16 = 2,
    I8 = 3,
    C32 = 4,
    C64 = 5,
    I32 = 10,
    BF16 = 14,
    I64 = 24,
}

impl Type {
    /// Also takes the numbers from 150 on, which are rocBLAS's and hipBLAS's older ones.
    pub fn decode(value: i64) -> Result<Self> {
        Ok(match value {
            0 | 151 => Self::F32,
            1 | 152 => Self::F64,
            2 | 150 => Self::F16,
            3 | 160 => Self::I8,
            4 | 154 => Self::C32,
            5 | 155 => Self::C64,
            10 | 162 => Self::I32,
            14 | 168 => Self::BF16,
            _ => return Err(Status::NotSupported.because("no routine takes this data type")),
        })
    }

    pub fn bytes(self) -> i64 {
        match self {
            Self::I8 => 1,
            Self::F16 | Self::BF16 => 2,
            Self::F32 | Self::I32 => 4,
            Self::F64 | Self::C32 | Self::I64 => 8,
            Self::C64 => 16,
        }
    }

    pub fn is_complex(self) -> bool {
        matches!(self, Self::C32 | Self::C64)
    }

    /// One of the reference BLAS's four.
    pub fn is_basic(self) -> bool {
        matches!(self, Self::F32 | Self::F64 | Self::C32 | Self::C64)
    }

    pub fn real(self) -> Self {
        match self {
            Self::C32 => Self::F32,
            Self::C64 => Self::F64,
            other => other,
        }
    }

    /// The type in which elements of this one are summed.
    pub fn widened(self) -> Self {
        match self {
            Self::F16 | Self::BF16 => Self::F32,
            Self::I8 => Self::I32,
            other => other,
        }
    }
}

/// An array of 32-bit or 64-bit integers on the device. `kernels/numbers.h` has its twin.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Indices {
    pub data: Pointer,
    is_wide: i64,
}

impl Indices {
    pub fn new(data: Pointer, kind: Type) -> Self {
        let is_wide = (kind == Type::I64).into();
        Self { data, is_wide }
    }

    pub fn kind(self) -> Type {
        if self.is_wide == 0 {
            Type::I32
        } else {
            Type::I64
        }
    }

    /// Those after the first `count`.
    pub fn skip(self, count: i64) -> Self {
        Self::new(self.data.offset(count * self.kind().bytes()), self.kind())
    }
}

impl Argument for Indices {}
