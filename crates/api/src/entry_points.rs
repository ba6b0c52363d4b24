//! Finding a call by its name at run time.

use crate::exports::CALLS;
use crate::prelude::*;

pub struct Entry {
    pub name: &'static std::ffi::CStr,
    /// The name without its `_v2` or the like. The forms of one call take different arguments.
    pub family: &'static str,
    /// The version of CUDA that brought this form.
    pub since: i32,
    /// With the legacy default stream, and with the thread's own.
    pub functions: [*const (); 2],
}

/// The newest form of the call that `version` knows, or null.
fn find(name: In<u8>, version: i32, flags: u64) -> Result<Address> {
    const PER_THREAD: u64 = c::cudaEnablePerThreadDefaultStream as u64;
    require(flags <= PER_THREAD, "unknown flags")?;
    let name = name.c_text()?;
    let forms = || (CALLS.iter()).filter(|entry| entry.family.as_bytes() == name.to_bytes());
    let known = forms().filter(|entry| entry.since <= version);
    let found = (known.max_by_key(|entry| (entry.since, entry.name)))
        // An older form than we have takes the same arguments as the next.
        .or_else(|| forms().min_by_key(|entry| entry.since))
        .or_else(|| CALLS.iter().find(|entry| entry.name == name));
    let pick = |entry: &Entry| entry.functions[usize::from(flags == PER_THREAD)] as Address;
    Ok(found.map_or(0, pick))
}

pub fn get(
    name: In<u8>,
    function: Out<Address>,
    version: i32,
    flags: u64,
    status: Out<i32>,
) -> Result<()> {
    let found = find(name, version, flags)?;
    status.offer(if found == 0 {
        c::cudaDriverEntryPointSymbolNotFound
    } else {
        c::cudaDriverEntryPointSuccess
    });
    function.write(found)
}

/// The first form has no status of its own.
pub fn get_or_fail(name: In<u8>, function: Out<Address>, version: i32, flags: u64) -> Result<()> {
    let found = find(name, version, flags)?;
    function.write(found)?;
    ensure(found != 0, Code::NotFound, "no call has this name")
}

/// Calls are numbered by their place in the table, which changes between releases.
pub fn name(number: u32) -> In<u8> {
    In::of_text(
        CALLS
            .get(number as usize)
            .map_or(c"unknown", |entry| entry.name),
    )
}
