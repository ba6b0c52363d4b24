//! Finding a call by its name at run time.

use crate::exports::CALLS;
use crate::prelude::*;

pub struct Entry {
    pub name: &'static std::ffi::CStr,
    /// With the legacy default stream, and with the thread's own.
    pub functions: [*const (); 2],
}

/// Gives null for a call that is not built. Each call has one version here.
fn find(name: In<u8>, flags: u64) -> Result<Address> {
    const PER_THREAD: u64 = c::cudaEnablePerThreadDefaultStream as u64;
    require(flags <= PER_THREAD, "unknown flags")?;
    let name = name.c_text()?;
    let found = CALLS.iter().find(|entry| entry.name == name);
    let pick = |entry: &Entry| entry.functions[usize::from(flags == PER_THREAD)] as Address;
    Ok(found.map_or(0, pick))
}

pub fn get(name: In<u8>, function: Out<Address>, flags: u64, status: Out<i32>) -> Result<()> {
    let found = find(name, flags)?;
    status.offer(if found == 0 {
        c::cudaDriverEntryPointSymbolNotFound
    } else {
        c::cudaDriverEntryPointSuccess
    });
    function.write(found)
}

/// Calls are numbered by their place in the table, which changes between releases.
pub fn name(number: u32) -> In<u8> {
    In::of_text(
        CALLS
            .get(number as usize)
            .map_or(c"unknown", |entry| entry.name),
    )
}
