//! The library that clang's OpenMP offloading calls, in place of `libomptarget`.
//!
//! LLVM's `libomp` stays in charge of the host's threads and tasks. It runs a `nowait` construct
//! as a task, so every call here may wait for the device.

mod constructs;
mod host_runtime;
mod interop;
mod items;
mod order;
mod registration;
mod routines;

use hipparcos_runtime::{Address, Code, Result, process};
use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs a call's work where drivers may be used, and lets no panic cross into C.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    process::check()?;
    process::in_call(|| catch_unwind(AssertUnwindSafe(work)))
        .unwrap_or_else(|_| Err(Code::Unknown.because("the runtime panicked")))
}

/// # Safety
/// `start` is null, or points to `count` values that outlive the result.
unsafe fn array<'a, T>(start: *const T, count: usize) -> &'a [T] {
    match start.is_null() {
        true => &[],
        // SAFETY: the caller vouches for the values.
        false => unsafe { std::slice::from_raw_parts(start, count) },
    }
}

/// # Safety
/// `address` is null, or a C string that outlives the result.
unsafe fn text<'a>(address: Address) -> Option<&'a CStr> {
    // SAFETY: the caller vouches for the string.
    (address != 0).then(|| unsafe { CStr::from_ptr(address as *const c_char) })
}
