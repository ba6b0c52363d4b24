//! OpenCL's declarations, and the few shapes that all calls to it take.

pub mod constants;
mod functions;

pub use functions::{Addresses, Concurrent, Core, Unified};
pub use hipparcos_backend_spirv::Handle;

use constants as cl;
use hipparcos_device::{Error, ErrorKind, Result};
use std::ffi::c_void;
use std::ptr::null_mut;

/// One reference to an object.
pub struct Owned {
    pub handle: Handle,
    release: unsafe extern "C" fn(Handle) -> i32,
}

impl Owned {
    /// # Safety
    /// The caller gives up a reference to `handle`, which `release` releases.
    pub unsafe fn new(handle: Handle, release: unsafe extern "C" fn(Handle) -> i32) -> Self {
        Self { handle, release }
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: this holds one reference.
        unsafe { (self.release)(self.handle) };
    }
}

pub fn check(call: &str, status: i32) -> Result<()> {
    if status == 0 {
        return Ok(());
    }
    let (kind, meaning) = match status {
        cl::MEM_OBJECT_ALLOCATION_FAILURE | cl::OUT_OF_HOST_MEMORY | cl::INVALID_BUFFER_SIZE => {
            (ErrorKind::OutOfMemory, "out of memory")
        }
        cl::OUT_OF_RESOURCES => (ErrorKind::OutOfResources, "out of resources"),
        cl::INVALID_WORK_GROUP_SIZE | cl::INVALID_WORK_ITEM_SIZE | cl::INVALID_GLOBAL_WORK_SIZE => {
            (ErrorKind::OutOfResources, "the launch is too large")
        }
        cl::BUILD_PROGRAM_FAILURE => (ErrorKind::Compile, "the driver's compiler failed"),
        cl::INVALID_BINARY => (ErrorKind::InvalidImage, "invalid binary"),
        cl::INVALID_KERNEL_NAME => (ErrorKind::NotFound, "no such kernel"),
        cl::PROFILING_INFO_NOT_AVAILABLE => (ErrorKind::Unsupported, "the queue keeps no times"),
        cl::MEM_COPY_OVERLAP => (ErrorKind::InvalidValue, "the ranges overlap"),
        cl::INVALID_ARG_VALUE => (ErrorKind::InvalidValue, "the driver refuses an argument"),
        // From here down, the codes say that the call was refused, and nothing was done.
        ..=cl::INVALID_VALUE => (ErrorKind::InvalidValue, "the driver refuses the call"),
        _ => (ErrorKind::LaunchFailure, "the device failed"),
    };
    let message = format!("{call}: {meaning} (OpenCL error {status})");
    Err(Error::new(kind, message))
}

/// Makes a call that returns its product and writes its status.
pub fn create<T>(call: &str, make: impl FnOnce(*mut i32) -> T) -> Result<T> {
    let mut status = 0;
    let made = make(&mut status);
    check(call, status).map(|()| made)
}

/// Reads a list through the last three parameters of a `clGet*Info`. `T` is a plain number.
pub fn list<T: Copy + Default>(
    call: &str,
    get: impl Fn(usize, *mut c_void, *mut usize) -> i32,
) -> Result<Vec<T>> {
    let mut bytes = 0;
    check(call, get(0, null_mut(), &mut bytes))?;
    let mut values = vec![T::default(); bytes.div_ceil(size_of::<T>())];
    if bytes > 0 {
        check(call, get(bytes, values.as_mut_ptr().cast(), null_mut()))?;
    }
    Ok(values)
}

/// Reads one number through the last three parameters of a `clGet*Info`.
pub fn value<T: Copy + Default>(
    call: &str,
    get: impl FnOnce(usize, *mut c_void, *mut usize) -> i32,
) -> Result<T> {
    let mut value = T::default();
    let status = get(size_of::<T>(), (&raw mut value).cast(), null_mut());
    check(call, status).map(|()| value)
}
