//! Level Zero's declarations, and the few shapes that all calls to it take.

pub mod constants;
mod functions;
mod structures;

pub use functions::{Functions, NewerFunctions};
pub use hipparcos_backend_spirv::Handle;
pub use structures::*;

use constants as ze;
use hipparcos_device::{Error, ErrorKind, Result};

/// An object that is destroyed with this value.
pub(crate) struct Owned {
    pub handle: Handle,
    destroy: unsafe extern "C" fn(Handle) -> u32,
}

impl Owned {
    /// # Safety
    /// `destroy` destroys what `make` creates, and the device is done with it by the drop.
    pub unsafe fn create(
        call: &str,
        destroy: unsafe extern "C" fn(Handle) -> u32,
        make: impl FnOnce(*mut Handle) -> u32,
    ) -> Result<Self> {
        let handle = get(call, make)?;
        Ok(Self { handle, destroy })
    }

    /// The caller's own object, which stays the caller's to destroy.
    pub fn borrowed(handle: Handle) -> Self {
        extern "C" fn keep(_: Handle) -> u32 {
            ze::RESULT_SUCCESS
        }
        Self {
            handle,
            destroy: keep,
        }
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: this owns the object, and its creator promised that the device is done.
        unsafe { (self.destroy)(self.handle) };
    }
}

pub(crate) fn check(call: &str, result: u32) -> Result<()> {
    let (kind, meaning) = match result {
        ze::RESULT_SUCCESS => return Ok(()),
        ze::RESULT_ERROR_DEVICE_LOST | ze::RESULT_ERROR_DEVICE_REQUIRES_RESET => {
            (ErrorKind::DeviceLost, "the device is lost")
        }
        ze::RESULT_ERROR_OUT_OF_HOST_MEMORY => (ErrorKind::OutOfMemory, "out of host memory"),
        ze::RESULT_ERROR_OUT_OF_DEVICE_MEMORY => (ErrorKind::OutOfMemory, "out of device memory"),
        ze::RESULT_ERROR_UNSUPPORTED_SIZE => (ErrorKind::OutOfMemory, "the size is too large"),
        ze::RESULT_ERROR_MODULE_BUILD_FAILURE
        | ze::RESULT_ERROR_MODULE_LINK_FAILURE
        | ze::RESULT_ERROR_INVALID_MODULE_UNLINKED => {
            (ErrorKind::Compile, "the driver's compiler failed")
        }
        ze::RESULT_ERROR_INVALID_NATIVE_BINARY => (ErrorKind::InvalidImage, "invalid binary"),
        ze::RESULT_ERROR_INVALID_KERNEL_NAME => (ErrorKind::NotFound, "no such kernel"),
        ze::RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION
        | ze::RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION => {
            (ErrorKind::OutOfResources, "the launch is too large")
        }
        ze::RESULT_ERROR_UNSUPPORTED_FEATURE => (ErrorKind::Unsupported, "the driver lacks this"),
        ze::RESULT_ERROR_OVERLAPPING_REGIONS => (ErrorKind::InvalidValue, "the ranges overlap"),
        // The codes of this block say that the call was refused, and nothing was done.
        0x7800_0000..0x7900_0000 => (ErrorKind::InvalidValue, "the driver refuses the call"),
        _ => (ErrorKind::LaunchFailure, "the device failed"),
    };
    let message = format!("{call}: {meaning} (Level Zero error {result:#x})");
    Err(Error::new(kind, message))
}

/// Makes a call that fills in its last parameter.
pub(crate) fn get<T: Default>(call: &str, fill: impl FnOnce(*mut T) -> u32) -> Result<T> {
    let mut value = T::default();
    check(call, fill(&mut value)).map(|()| value)
}

/// Makes a call that ends in a count and a list: once for the count, and once for the entries.
pub(crate) fn list<T: Clone>(
    call: &str,
    blank: T,
    fill: impl Fn(*mut u32, *mut T) -> u32,
) -> Result<Vec<T>> {
    let mut count = get(call, |count| fill(count, std::ptr::null_mut()))?;
    let mut entries = vec![blank; count as usize];
    if count > 0 {
        check(call, fill(&mut count, entries.as_mut_ptr()))?;
    }
    entries.truncate(count as usize);
    Ok(entries)
}

/// Reads the bytes of a call that ends in a size and a buffer.
pub(crate) fn bytes(call: &str, fill: impl Fn(*mut usize, *mut u8) -> u32) -> Result<Vec<u8>> {
    let mut size = get(call, |size| fill(size, std::ptr::null_mut()))?;
    let mut bytes = vec![0; size];
    check(call, fill(&mut size, bytes.as_mut_ptr())).map(|()| bytes)
}
