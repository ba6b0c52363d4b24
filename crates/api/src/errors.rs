//! Error codes in each dialect: their numbers, their names, and the thread's last one.

use crate::prelude::*;
use std::cell::Cell;
use std::ffi::CStr;

thread_local! {
    static LAST: Cell<Option<Code>> = const { Cell::new(None) };
}

/// Returns the code's number. The driver API has no last error, and "not ready" is no error.
pub fn remember(code: Code, dialect: Dialect) -> i32 {
    if matches!(dialect, Dialect::Hip | Dialect::Cuda) && code != Code::NotReady {
        LAST.set(Some(code));
    }
    number(code, dialect)
}

/// The dialect's number for the code, or for the nearest that it has.
pub fn number(code: Code, dialect: Dialect) -> i32 {
    if matches!(dialect, Dialect::Hiprtc | Dialect::Nvrtc) {
        return match code {
            Code::OutOfMemory => c::HIPRTC_ERROR_OUT_OF_MEMORY,
            Code::InvalidValue | Code::InvalidHandle | Code::FileNotFound => {
                c::HIPRTC_ERROR_INVALID_INPUT
            }
            Code::InvalidPtx => c::HIPRTC_ERROR_LINKING,
            _ if code as i32 > 1000 => code as i32 - 1000,
            _ => c::HIPRTC_ERROR_INTERNAL_ERROR,
        };
    }
    match code {
        _ if find(code as i32, dialect).is_some() => code as i32,
        Code::IllegalInstruction => Code::LaunchFailure as i32,
        Code::MisalignedAddress => Code::IllegalAddress as i32,
        Code::InvalidDeviceFunction => Code::InvalidHandle as i32,
        Code::Linking => Code::InvalidImage as i32,
        Code::InvalidSymbol => Code::NotFound as i32,
        Code::NotPermitted => Code::NotSupported as i32,
        _ => Code::InvalidValue as i32,
    }
}

pub fn last(dialect: Dialect) -> i32 {
    let sticky = || {
        process::check().ok()?;
        let context = process::started_contexts().get(device::ordinal() as usize)?;
        context.check().err().map(|error| error.code)
    };
    LAST.get()
        .or_else(sticky)
        .map_or(0, |code| number(code, dialect))
}

pub fn take_last(dialect: Dialect) -> i32 {
    let status = last(dialect);
    LAST.set(None);
    status
}

fn find(status: i32, dialect: Dialect) -> Option<&'static CStr> {
    let names = match dialect {
        Dialect::Hip => c::HIP_ERRORS,
        Dialect::Cuda => c::CUDA_ERRORS,
        Dialect::Driver => c::DRIVER_ERRORS,
        Dialect::Hiprtc => c::HIPRTC_ERRORS,
        Dialect::Nvrtc => c::NVRTC_ERRORS,
    };
    names
        .iter()
        .find(|(number, _)| *number == status)
        .map(|(_, name)| *name)
}

const UNRECOGNISED: &CStr = c"unrecognized error code";

pub fn name(status: i32, dialect: Dialect) -> In<u8> {
    let unknown = if dialect == Dialect::Hip {
        c"hipErrorUnknown"
    } else {
        UNRECOGNISED
    };
    In::of_text(find(status, dialect).unwrap_or(unknown))
}

/// A code that we never return is described by its name.
pub fn description(status: i32, dialect: Dialect) -> In<u8> {
    let described = DESCRIPTIONS.iter().find(|(code, _)| *code as i32 == status);
    In::of_text(match (find(status, dialect), described) {
        _ if status == 0 => c"no error",
        (None, _) if dialect == Dialect::Hip => c"unknown error",
        (None, _) => UNRECOGNISED,
        (Some(_), Some((_, description))) => description,
        (Some(name), None) => name,
    })
}

/// The driver API's way of returning a name or a description.
pub fn give(
    status: i32,
    text: Out<In<u8>>,
    text_of: fn(i32, Dialect) -> In<u8>,
    dialect: Dialect,
) -> Result<()> {
    text.write(In::NULL)?;
    require(find(status, dialect).is_some(), "no error has this number")?;
    text.write(text_of(status, dialect))
}

const DESCRIPTIONS: &[(Code, &CStr)] = &[
    (Code::InvalidValue, c"invalid argument"),
    (Code::OutOfMemory, c"out of memory"),
    (Code::NotInitialized, c"initialization error"),
    (Code::Deinitialized, c"the process is exiting"),
    (
        Code::InvalidConfiguration,
        c"invalid configuration argument",
    ),
    (Code::InvalidPitch, c"invalid pitch argument"),
    (Code::InvalidSymbol, c"invalid device symbol"),
    (Code::InvalidDevicePointer, c"invalid device pointer"),
    (
        Code::InvalidChannelDescriptor,
        c"invalid channel descriptor",
    ),
    (Code::InvalidDirection, c"invalid direction for a copy"),
    (
        Code::MissingConfiguration,
        c"the launch has no configuration",
    ),
    (Code::InvalidDeviceFunction, c"invalid device function"),
    (Code::NoDevice, c"no device is available"),
    (Code::InvalidDevice, c"invalid device ordinal"),
    (Code::InvalidImage, c"the code object is not valid"),
    (Code::InvalidPtx, c"the PTX could not be translated"),
    (Code::InvalidContext, c"invalid device context"),
    (
        Code::NoBinaryForDevice,
        c"the kernel could not be compiled for this device",
    ),
    (Code::UnsupportedLimit, c"this device has no such limit"),
    (
        Code::PeerAccessUnsupported,
        c"these devices cannot reach each other's memory",
    ),
    (Code::FileNotFound, c"file not found"),
    (
        Code::OperatingSystem,
        c"a call to the operating system failed",
    ),
    (Code::InvalidHandle, c"invalid resource handle"),
    (
        Code::IllegalState,
        c"the object is in the wrong state for this call",
    ),
    (Code::NotFound, c"named symbol not found"),
    (Code::NotReady, c"device not ready"),
    (
        Code::IllegalAddress,
        c"a kernel made an illegal memory access",
    ),
    (
        Code::OutOfResources,
        c"the launch needs more resources than the device has",
    ),
    (
        Code::PeerAccessAlreadyEnabled,
        c"peer access is already enabled",
    ),
    (Code::PeerAccessNotEnabled, c"peer access is not enabled"),
    (
        Code::ContextIsDestroyed,
        c"the stream, array or context is destroyed",
    ),
    (Code::Assert, c"device-side assert triggered"),
    (
        Code::AlreadyRegistered,
        c"some of the memory is already registered",
    ),
    (Code::NotRegistered, c"the memory is not registered"),
    (Code::MisalignedAddress, c"misaligned address"),
    (
        Code::IllegalInstruction,
        c"an illegal instruction was encountered",
    ),
    (Code::LaunchFailure, c"unspecified launch failure"),
    (
        Code::CooperativeLaunchTooLarge,
        c"the cooperative launch has too many blocks",
    ),
    (
        Code::InvalidClusterSize,
        c"the launch cannot have clusters of this size",
    ),
    (Code::NotPermitted, c"operation not permitted"),
    (Code::NotSupported, c"operation not supported"),
    (
        Code::CaptureUnsupported,
        c"this call is not allowed during a capture",
    ),
    (
        Code::CaptureInvalidated,
        c"an earlier error has spoilt the capture",
    ),
    (Code::CaptureMerge, c"this would merge two captures"),
    (
        Code::CaptureUnmatched,
        c"the capture began in another stream",
    ),
    (
        Code::CaptureUnjoined,
        c"the capture has a branch that was not joined",
    ),
    (
        Code::CaptureIsolation,
        c"captured work cannot wait for work outside the capture",
    ),
    (
        Code::CaptureImplicit,
        c"the legacy stream would wait for a capturing stream",
    ),
    (
        Code::CapturedEvent,
        c"the event was last recorded in a capture",
    ),
    (
        Code::CaptureWrongThread,
        c"the capture began in another thread",
    ),
    (
        Code::GraphUpdateFailure,
        c"the graphs differ too much for an update",
    ),
    (Code::Unknown, c"unknown error"),
];
