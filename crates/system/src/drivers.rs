//! Keeps what a driver does as it starts away from the program.
//!
//! Drivers with a compiler in them take over most signals, set variables that the program's
//! children would inherit, and start threads that would take the program's signals.

use crate::locks::Mutex;
use crate::signals::current_action;
use crate::{SignalMask, os};
use libc::{c_char, c_int, sigaction};
use std::collections::HashSet;
use std::ffi::{CStr, CString, OsString, c_void};
use std::sync::OnceLock;

const CLASSIC_SIGNALS: std::ops::Range<c_int> = 1..32;

/// Where the libraries lie that drivers have brought into the process.
static DRIVER_FILES: Mutex<Vec<usize>> = Mutex::new(Vec::new());

/// The signal handlers at one moment. Dropping it puts back those that a driver has replaced.
#[must_use]
pub struct KeptHandlers(Vec<(c_int, sigaction)>);

impl KeptHandlers {
    pub fn now() -> Self {
        let with_action = |signal| (signal, current_action(signal));
        Self(CLASSIC_SIGNALS.map(with_action).collect())
    }

    /// A GPU's driver may move managed memory when the host faults on it, and needs its handler.
    pub fn leave_page_faults(&mut self) {
        self.0.retain(|(signal, _)| *signal != libc::SIGSEGV);
    }
}

impl Drop for KeptHandlers {
    fn drop(&mut self) {
        for (signal, before) in &self.0 {
            // Another thread of the program may have set a handler of its own meanwhile.
            let handler = current_action(*signal).sa_sigaction;
            if handler != before.sa_sigaction && is_drivers(handler) {
                // SAFETY: the system gave this action for this signal.
                unsafe { sigaction(*signal, before, std::ptr::null_mut()) };
            }
        }
    }
}

fn is_drivers(code: usize) -> bool {
    os::loaded_file(code as *const c_void)
        .is_some_and(|(_, place)| DRIVER_FILES.lock().contains(&place))
}

/// Runs calls that may load or start a driver, and then undoes what that did to the process.
pub fn starting_driver<T>(calls: impl FnOnce(&mut KeptHandlers) -> T) -> T {
    let names = || std::env::vars_os().map(|(name, _)| name);
    let variables: HashSet<OsString> = names().collect();
    let files = os::loaded_files();
    let _mask = SignalMask::without_sent_signals();
    let mut handlers = KeptHandlers::now();

    let outcome = calls(&mut handlers);

    let mut new_files = os::loaded_files();
    new_files.retain(|place| !files.contains(place));
    DRIVER_FILES.lock().extend(new_files);
    for name in names().filter(|name| !variables.contains(name)) {
        // SAFETY: the driver has just added the variable, with the same hazard for other threads.
        unsafe { std::env::remove_var(name) };
    }
    outcome
}

/// The variables that only drivers see. A driver may keep a pointer to a value for ever.
static PRIVATE_VARIABLES: [OnceLock<(&CStr, CString)>; 4] = [const { OnceLock::new() }; 4];

/// Makes the library that holds `code` read `value` for a variable, and leaves the environment
/// alone. The first value for a name counts. Returns whether that worked.
///
/// # Safety
/// The library stays loaded.
pub unsafe fn show_variable_to(code: *const c_void, name: &'static CStr, value: CString) -> bool {
    let mut places = PRIVATE_VARIABLES.iter();
    let is_kept = places.any(|place| place.get_or_init(|| (name, value.clone())).0 == name);
    // SAFETY: the replacement has the signature and the meaning of `getenv`.
    is_kept && unsafe { os::redirect_import(code, c"getenv", read_variable as *const c_void) }
}

unsafe extern "C" fn read_variable(name: *const c_char) -> *const c_char {
    // SAFETY: the caller passes a C string.
    let name = unsafe { CStr::from_ptr(name) };
    let mut private = PRIVATE_VARIABLES.iter().map_while(OnceLock::get);
    match private.find(|(known, _)| *known == name) {
        Some((_, value)) => value.as_ptr(),
        // SAFETY: this is the call that the driver meant to make.
        None => unsafe { libc::getenv(name.as_ptr()) },
    }
}
