//! The numbers by which each dialect knows the members of an enumeration.

use crate::{Pointer, Result, Status};
use std::ffi::CStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Cuda,
    Hip,
    /// rocBLAS and rocRAND.
    Roc,
}

/// One enumerator of a header.
pub struct Code<T: 'static> {
    pub dialect: Dialect,
    pub name: &'static CStr,
    pub value: i32,
    /// Empty for one that is not built.
    pub meanings: &'static [T],
}

impl<T: Copy + PartialEq> Code<T> {
    fn find(codes: &[Self], dialect: Dialect, value: i64) -> Option<&Self> {
        (codes.iter()).find(|code| code.dialect == dialect && i64::from(code.value) == value)
    }

    pub fn decode(codes: &[Self], dialect: Dialect, value: i64) -> Result<T> {
        let unknown = Status::InvalidEnum.because("a number is not of its enumeration");
        let code = Self::find(codes, dialect, value).ok_or(unknown)?;
        let meaning = code.meanings.first().copied();
        meaning.ok_or(Status::NotSupported.because("this option is not built"))
    }

    pub fn encode(codes: &[Self], dialect: Dialect, meaning: T) -> Option<i32> {
        let means_it = |code: &&Self| code.dialect == dialect && code.meanings.contains(&meaning);
        codes.iter().find(means_it).map(|code| code.value)
    }

    /// The address of the enumerator's name.
    pub fn name(codes: &[Self], dialect: Dialect, value: i64) -> Result<i64> {
        let code = Self::find(codes, dialect, value);
        Ok(code.map_or(c"an unknown status", |code| code.name).as_ptr() as i64)
    }
}

/// Defines the trait that a library's table implements. Each library needs its own, since the
/// libraries give the same Rust types different numbers.
#[macro_export]
macro_rules! define_coded {
    () => {
        pub trait Coded: Copy + PartialEq + 'static {
            const CODES: &[Code<Self>];

            fn decode(dialect: Dialect, value: i64) -> Result<Self> {
                Code::decode(Self::CODES, dialect, value)
            }

            fn encode(self, dialect: Dialect) -> i32 {
                Code::encode(Self::CODES, dialect, self).unwrap_or(-1)
            }
        }
    };
}

/// Answers `GetProperty`, which asks for the major version, the minor one or the patch level.
pub fn version_part(version: [i32; 3], part: i64, answer: Pointer) -> Result {
    let number = version.get(part as usize);
    answer.write(*number.ok_or(Status::InvalidType.because("no version has such a part"))?)
}
