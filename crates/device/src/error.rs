//! What a back end can report. The runtime turns each kind into an API error code.

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: ErrorKind,
    /// A sentence for the user, naming the kernel or the driver's call where there is one.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    OutOfMemory,
    InvalidValue,
    /// The device cannot do this, and nothing was done.
    Unsupported,
    /// The launch needs more registers, threads or shared memory than the device has.
    OutOfResources,
    InvalidImage,
    /// A kernel or variable is not in the module.
    NotFound,
    /// Our compiler or the driver's failed; the message holds its log.
    Compile,
    /// Our compiler is missing or was killed, or its output did not load: no fault of the kernel's.
    CompilerLost,
    /// A kernel touched memory that is not its own. This kind and those below are sticky.
    IllegalAddress,
    MisalignedAddress,
    IllegalInstruction,
    /// A kernel failed in another way.
    LaunchFailure,
    DeviceLost,
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { kind, message }
    }

    pub fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, message)
    }
}

impl From<hipparcos_container::FormatError> for Error {
    fn from(error: hipparcos_container::FormatError) -> Self {
        Self::new(ErrorKind::InvalidImage, error.to_string())
    }
}
