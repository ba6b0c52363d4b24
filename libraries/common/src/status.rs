//! Why a call failed.

use crate::{Code, Dialect};

/// What each library's table maps to its own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success,
    /// The handle is null, destroyed or foreign, or there is no device.
    NotInitialised,
    AllocationFailed,
    InvalidValue,
    InvalidSize,
    InvalidPointer,
    InvalidEnum,
    InvalidType,
    LengthNotMultiple,
    CopyFailed,
    ExecutionFailed,
    NotSupported,
    MatrixTypeNotSupported,
    ZeroPivot,
    Internal,
}

#[derive(Clone, Copy, Debug)]
pub struct Error {
    pub status: Status,
    pub why: &'static str,
}

pub type Result<T = ()> = std::result::Result<T, Error>;

impl Status {
    pub fn because(self, why: &'static str) -> Error {
        Error { status: self, why }
    }

    pub fn unless(self, holds: bool, why: &'static str) -> Result {
        if holds {
            Ok(())
        } else {
            Err(self.because(why))
        }
    }

    pub fn of(outcome: Result) -> Self {
        outcome.map_or_else(|error| error.status, |()| Self::Success)
    }

    /// Its number, or that of a broader status where the library has none for it.
    pub fn code(self, dialect: Dialect, codes: &[Code<Self>]) -> i64 {
        let broader = match self {
            Self::InvalidSize | Self::InvalidPointer | Self::InvalidEnum | Self::InvalidType => {
                Self::InvalidValue
            }
            Self::CopyFailed => Self::ExecutionFailed,
            _ => Self::Internal,
        };
        let mut candidates = [self, broader, Self::Internal].into_iter();
        let code = candidates.find_map(|status| Code::encode(codes, dialect, status));
        code.unwrap_or(-1).into()
    }
}

pub fn require(holds: bool, why: &'static str) -> Result {
    Status::InvalidValue.unless(holds, why)
}

pub fn supported(holds: bool, why: &'static str) -> Result {
    Status::NotSupported.unless(holds, why)
}

/// Refuses a size that is negative, or that no machine's memory could hold.
pub fn require_sizes(sizes: &[i64]) -> Result {
    let fit = sizes.iter().all(|size| (0..1 << 50).contains(size));
    Status::InvalidSize.unless(fit, "a size is negative or absurdly large")
}
