//! Errors: a code for the program, and a sentence for the log.

use hipparcos_device::ErrorKind;
use std::borrow::Cow;
use std::fmt;
use std::io::Write;

pub type Result<T> = std::result::Result<T, Error>;

/// The numbers are HIP's, which CUDA shares with few exceptions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    InvalidValue = 1,
    OutOfMemory = 2,
    NotInitialized = 3,
    Deinitialized = 4,
    InvalidConfiguration = 9,
    InvalidPitch = 12,
    InvalidSymbol = 13,
    InvalidDevicePointer = 17,
    InvalidChannelDescriptor = 20,
    InvalidDirection = 21,
    InvalidFilterSetting = 26,
    MissingConfiguration = 52,
    InvalidDeviceFunction = 98,
    NoDevice = 100,
    InvalidDevice = 101,
    InvalidImage = 200,
    InvalidContext = 201,

    NoBinaryForDevice = 209,
    UnsupportedLimit = 215,
    PeerAccessUnsupported = 217,
    InvalidPtx = 218,
    FileNotFound = 301,
    OperatingSystem = 304,
    InvalidHandle = 400,
    IllegalState = 401,
    NotFound = 500,
    NotReady = 600,
    IllegalAddress = 700,
    OutOfResources = 701,
    PeerAccessAlreadyEnabled = 704,
    PeerAccessNotEnabled = 705,
    ContextIsDestroyed = 709,
    Assert = 710,
    AlreadyRegistered = 712,
    NotRegistered = 713,
    IllegalInstruction = 715,
    MisalignedAddress = 716,
    LaunchFailure = 719,
    CooperativeLaunchTooLarge = 720,
    NotPermitted = 800,
    NotSupported = 801,
    CaptureUnsupported = 900,
    CaptureInvalidated = 901,
    CaptureMerge = 902,
    CaptureUnmatched = 903,
    CaptureUnjoined = 904,
    CaptureIsolation = 905,
    CaptureImplicit = 906,
    CapturedEvent = 907,
    CaptureWrongThread = 908,
    GraphUpdateFailure = 910,
    InvalidClusterSize = 912,
    Unknown = 999,
    /// From here on, a thousand more than the numbers of run-time compilation.
    InvalidProgram = 1004,
    InvalidOption = 1005,
    Compilation = 1006,
    NameAfterCompilation = 1008,
    NameBeforeCompilation = 1009,
    UnknownNameExpression = 1010,
    Linking = 1100,
}

impl Code {
    pub fn because(self, message: impl Into<Cow<'static, str>>) -> Error {
        let (code, message) = (self, message.into());
        Error { code, message }
    }

    /// Whether every later call on the device repeats this error, until the device is reset.
    pub fn is_sticky(self) -> bool {
        matches!(
            self,
            Self::IllegalAddress
                | Self::IllegalInstruction
                | Self::MisalignedAddress
                | Self::Assert
                | Self::LaunchFailure
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub code: Code,
    pub message: Cow<'static, str>,
}

impl Error {
    pub fn invalid(message: &'static str) -> Self {
        Code::InvalidValue.because(message)
    }

    pub fn with_code(self, code: Code) -> Self {
        Self { code, ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<hipparcos_device::Error> for Error {
    fn from(error: hipparcos_device::Error) -> Self {
        let code = match error.kind {
            ErrorKind::OutOfMemory => Code::OutOfMemory,
            ErrorKind::InvalidValue => Code::InvalidValue,
            ErrorKind::Unsupported => Code::NotSupported,
            ErrorKind::OutOfResources => Code::OutOfResources,
            ErrorKind::InvalidImage => Code::InvalidImage,
            ErrorKind::NotFound => Code::NotFound,
            ErrorKind::Compile | ErrorKind::CompilerLost => Code::NoBinaryForDevice,
            ErrorKind::IllegalAddress => Code::IllegalAddress,
            ErrorKind::IllegalInstruction => Code::IllegalInstruction,
            ErrorKind::MisalignedAddress => Code::MisalignedAddress,
            ErrorKind::LaunchFailure | ErrorKind::DeviceLost => Code::LaunchFailure,
        };
        code.because(error.message)
    }
}

impl From<hipparcos_container::FormatError> for Error {
    fn from(error: hipparcos_container::FormatError) -> Self {
        Code::InvalidImage.because(error.to_string())
    }
}

/// Fails with `code` unless `condition` holds.
#[inline]
pub fn ensure(condition: bool, code: Code, otherwise: &'static str) -> Result<()> {
    match condition {
        true => Ok(()),
        false => Err(code.because(otherwise)),
    }
}

/// Prints what an error code cannot convey and the user has to act on.
pub fn tell_user(message: &dyn fmt::Display) {
    // A closed stderr is no reason to fail.
    let _ = std::io::stderr().write_all(format!("hipparcos: {message}\n").as_bytes());
}
