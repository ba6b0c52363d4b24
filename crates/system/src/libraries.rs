//! Opens our other libraries.

use std::ffi::{CStr, CString, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// A function of one of our own libraries, which stays open, outside the global scope.
pub fn own_function(library: &Path, name: &CStr) -> Option<*mut c_void> {
    let path = CString::new(library.as_os_str().as_bytes()).ok()?;
    // SAFETY: the path is terminated, and our libraries' initialisers only register their kernels.
    let library = unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_NOW | libc::RTLD_LOCAL) };
    // SAFETY: the handle is `dlopen`'s.
    let function = (!library.is_null()).then(|| unsafe { crate::os::own_symbol(library, name) });
    function.filter(|function| !function.is_null())
}
