//! Hands PTX to the driver, on any thread.

use crate::context::Context;
use crate::driver::{Handle, call};
use hipparcos_device::{Error, ErrorKind, Result};
use hipparcos_system as system;
use std::ffi::{CStr, CString};
use std::time::Duration;

/// The options that give the driver's compiler a buffer for its errors, and its size.
const ERROR_LOG_OPTIONS: [u32; 2] = [5, 6];

static LOADS: system::Unfinished = system::Unfinished::new();

pub fn load(context: &Context, ptx: &[u8]) -> Result<Handle> {
    system::locks::about_to_wait();
    let driver = context.enter()?;
    let text = [ptx, b"\0"].concat();
    let mut log = vec![0_u8; 8192];
    let mut values = [log.as_mut_ptr() as usize, log.len() - 1];
    let (mut module, options) = (Handle::default(), ERROR_LOG_OPTIONS.as_ptr());
    // SAFETY: the text is terminated, and each of the two options has its value.
    let loaded = unsafe {
        call!(
            driver,
            cuModuleLoadDataEx(&mut module, text.as_ptr(), 2, options, values.as_mut_ptr())
        )
    };
    if LOADS.exists() {
        wait_at_exit();
    }
    loaded.map(|()| module).map_err(|error| {
        let log = CStr::from_bytes_until_nul(&log).unwrap_or_default();
        let message = format!("{error}\n{}", log.to_string_lossy());
        Error::new(error.kind, message.trim_end())
    })
}

pub fn function(context: &Context, module: Handle, name: &str) -> Result<Handle> {
    let (mut function, name) = (Handle::default(), CString::new(name).unwrap_or_default());
    // SAFETY: the module is loaded, the name is terminated, and it writes one handle.
    unsafe {
        call!(
            context.enter()?,
            cuModuleGetFunction(&mut function, module, name.as_ptr())
        )
    }?;
    Ok(function)
}

/// Does `work`, which may run while the process exits. The driver must not be torn down under
/// it, so the exit waits.
pub fn before_exit<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let outcome = LOADS.run(|| {
        wait_at_exit();
        work()
    });
    outcome.ok_or_else(|| Error::new(ErrorKind::DeviceLost, "the process is exiting"))?
}

/// Handlers run newest first, and the driver adds its own as it loads its parts. So ours is
/// added again at each load for as long as there is work to wait for, to stay ahead of them.
pub fn wait_at_exit() {
    system::at_exit(|| LOADS.close(Duration::from_secs(10)));
}
