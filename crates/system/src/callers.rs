//! Where in the program we were called from.

use super::os;
use serde::{Deserialize, Serialize};
use std::ffi::c_void;

const DEEPEST: usize = 64;
/// Enough to get past the wrappers in our headers.
const KEPT: usize = 4;

/// A call, as `addr2line` takes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Caller {
    pub file: String,
    pub address: u64,
}

/// The innermost calls outside our own library. This is slow.
pub fn program_callers() -> Vec<Caller> {
    let mut returns = [std::ptr::null_mut(); DEEPEST];
    // SAFETY: the buffer has this length.
    let count = unsafe { libc::backtrace(returns.as_mut_ptr(), DEEPEST as libc::c_int) };
    let ours = os::loaded_file(program_callers as *const c_void);
    let describe = |after: &*mut c_void| {
        let loaded = os::loaded_file(*after).filter(|loaded| Some(loaded) != ours.as_ref());
        let (file, displacement) = loaded?;
        let address = (*after as usize - displacement - 1) as u64;
        Some(Caller { file, address })
    };
    let callers = returns[..count as usize].iter().filter_map(describe);
    callers.take(KEPT).collect()
}
