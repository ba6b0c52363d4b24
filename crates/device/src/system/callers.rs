//! Where in the program we were called from.

use serde::{Deserialize, Serialize};
use std::ffi::{CStr, c_char, c_void};

const DEEPEST: usize = 64;
/// Enough to get past the wrappers in our headers.
const KEPT: usize = 4;
const RTLD_DL_LINKMAP: libc::c_int = 2;

/// A call, as `addr2line` takes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Caller {
    pub file: String,
    pub address: u64,
}

/// The start of the loader's record of an executable or a library.
#[repr(C)]
struct Loaded {
    displacement: usize,
    path: *const c_char,
}

/// The innermost calls outside our own library. This is slow.
pub fn program_callers() -> Vec<Caller> {
    let mut returns = [std::ptr::null_mut(); DEEPEST];
    // SAFETY: the buffer has this length.
    let count = unsafe { libc::backtrace(returns.as_mut_ptr(), DEEPEST as libc::c_int) };
    let ours = holder(program_callers as *const c_void).map(std::ptr::from_ref);
    let describe = |after: &*mut c_void| {
        let loaded = holder(*after).filter(|loaded| Some(std::ptr::from_ref(*loaded)) != ours)?;
        // SAFETY: the loader keeps a C string here, which is empty for the executable.
        let file = match unsafe { CStr::from_ptr(loaded.path) }.to_str().ok()? {
            "" => std::env::current_exe().ok()?.to_str()?.to_owned(),
            path => path.to_owned(),
        };
        let address = (*after as usize - loaded.displacement - 1) as u64;
        Some(Caller { file, address })
    };
    let callers = returns[..count as usize].iter().filter_map(describe);
    callers.take(KEPT).collect()
}

fn holder<'a>(address: *const c_void) -> Option<&'a Loaded> {
    let mut loaded: *mut c_void = std::ptr::null_mut();
    // SAFETY: zero is a valid `Dl_info`. The record lives while its code is on our stack.
    unsafe {
        libc::dladdr1(
            address,
            &mut std::mem::zeroed(),
            &mut loaded,
            RTLD_DL_LINKMAP,
        );
        loaded.cast::<Loaded>().as_ref()
    }
}
