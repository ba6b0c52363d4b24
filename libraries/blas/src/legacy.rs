//! The state behind `cublas.h`, whose routines have no handle and return no status.

use hipparcos_maths::{Context, Device, Memory, Object, Pointer, Result, require_sizes};
use std::cell::Cell;
use std::sync::OnceLock;

thread_local!(static LAST_ERROR: Cell<i64> = const { Cell::new(0) });

/// The name of the one handle.
pub fn handle() -> Result<i64> {
    static HANDLE: OnceLock<i64> = OnceLock::new();
    Device::current()?;
    Ok(*HANDLE.get_or_init(|| Object::add(Context::default())))
}

pub fn set_stream(stream: Pointer) -> Result {
    Context::set_stream(&Object::find(handle()?)?, stream)
}

/// A success does not hide an earlier error.
pub fn set_error(status: i64) -> Result<i64> {
    if status != 0 {
        LAST_ERROR.set(status);
    }
    Ok(0)
}

pub fn take_error() -> Result<i64> {
    Ok(LAST_ERROR.take())
}

pub fn allocate(count: i64, size: i64, pointer: Pointer) -> Result {
    require_sizes(&[count - 1, size - 1])?;
    pointer.required()?;
    let memory = std::mem::ManuallyDrop::new(Memory::new(count * size)?);
    pointer.write(**memory)
}
