//! A Level Zero driver for tests, which the real loader takes through `ZE_ENABLE_ALT_DRIVERS`.
//! It runs SPIR-V on a CPU OpenCL driver, and is never installed.
//!
//! It is as unhelpful as the specification allows. Work waits until something depends on it, the
//! host cannot touch device memory, and a breach of a rule ends the process with a message.
//! [`settings`] lists the hardware that it can pretend to be, and the faults that it can inject.

mod commands;
mod events;
mod lists;
mod memory;
mod modules;
mod properties;
mod settings;
mod state;
mod tables;
mod threads;

use hipparcos_backend_level_zero::api::{self, constants as ze};

const SUCCESS: u32 = ze::RESULT_SUCCESS;

/// Ends the process unless the caller has kept a rule. An error code could be ignored.
fn require(kept: bool, rule: &str) {
    if !kept {
        breach(rule);
    }
}

fn breach(rule: &str) -> ! {
    eprintln!("Level Zero test driver: {rule}");
    // SAFETY: this ends the process, without the exit handlers that could wait for our lock.
    unsafe { libc::_exit(86) }
}

/// A parameter that points to one `T`, which the specification makes the caller provide.
type Out<'a, T> = &'a mut T;

/// Answers a call that ends in a count and an optional list, filling in each entry.
///
/// # Safety
/// `entries` is null, or has room for `count`.
unsafe fn enumerate<T>(
    count: Out<u32>,
    entries: *mut T,
    total: u32,
    fill: impl Fn(u32, &mut T),
) -> u32 {
    if *count == 0 || *count > total {
        let asked = std::mem::replace(count, total);
        if asked == 0 {
            return SUCCESS;
        }
    }
    for index in (0..*count).filter(|_| !entries.is_null()) {
        // SAFETY: the caller has room for this many.
        fill(index, unsafe { &mut *entries.add(index as usize) });
    }
    SUCCESS
}

fn copy_text(to: &mut [u8], text: &str) {
    to.fill(0);
    to[..text.len()].copy_from_slice(text.as_bytes());
}

/// The extension structure that follows another in a chain, if it is a `T`, whose tag is `tag`.
///
/// # Safety
/// `next` is null, or points to a tagged structure.
unsafe fn chained<'a, T>(next: *const std::ffi::c_void, tag: u32) -> Option<&'a mut T> {
    // SAFETY: every structure starts with its tag.
    unsafe { (!next.is_null() && *next.cast::<u32>() == tag).then(|| &mut *next.cast_mut().cast()) }
}
