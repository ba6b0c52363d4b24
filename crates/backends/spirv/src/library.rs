//! Opens drivers' libraries, and explains why one does not load.

use hipparcos_device::Error;
use libloading::os::unix::{Library, RTLD_LAZY, RTLD_LOCAL};
use std::ffi::{OsStr, c_void};
use std::path::{Path, PathBuf};

/// A library that stays loaded, since drivers leave threads and exit handlers behind.
#[derive(Clone, Copy)]
pub struct Loaded(&'static Library);

pub enum OpenError {
    /// No such library is installed.
    Absent,
    /// It is there and does not load; this says why, and what to do where we know.
    Broken(String),
}

impl Loaded {
    pub fn open(name: impl AsRef<OsStr>) -> Result<Self, OpenError> {
        let name = name.as_ref();
        // SAFETY: installing a driver, or naming one in a setting, asks for its code to be run.
        match unsafe { Library::open(Some(name), RTLD_LAZY | RTLD_LOCAL) } {
            Ok(library) => Ok(Self(Box::leak(Box::new(library)))),
            Err(error) => Err(explain(&name.to_string_lossy(), &error.to_string())),
        }
    }

    /// The address of a symbol, or null.
    pub fn address(self, name: &std::ffi::CStr) -> *mut c_void {
        // SAFETY: the symbol is only read as an address.
        let symbol = unsafe { self.0.get::<*mut c_void>(name.to_bytes_with_nul()) };
        symbol.map_or(std::ptr::null_mut(), |symbol| symbol.into_raw())
    }
}

/// Whether anything in the process has opened this library.
pub fn is_loaded(name: &str) -> bool {
    // SAFETY: with this flag, nothing is loaded and so no code runs.
    unsafe { Library::open(Some(name), RTLD_LAZY | libc::RTLD_NOLOAD) }.is_ok()
}

/// The functions that `load` finds in an API's loader; `None` where it is not installed.
pub fn loader<T>(
    name: &str,
    load: impl FnOnce(&dyn Fn(&std::ffi::CStr) -> *mut c_void) -> Result<T, &'static str>,
) -> Result<Option<T>, Error> {
    match Loaded::open(name) {
        Ok(library) => load(&|function| library.address(function))
            .map(Some)
            .map_err(|missing| {
                Error::unsupported(format!("{name} is too old: it lacks {missing}"))
            }),
        Err(OpenError::Absent) => Ok(None),
        Err(OpenError::Broken(why)) => Err(Error::unsupported(why)),
    }
}

fn explain(name: &str, error: &str) -> OpenError {
    if error.starts_with(&format!(
        "{name}: cannot open shared object file: No such file"
    )) {
        return OpenError::Absent;
    }
    let mut message = format!("{name} does not load: {error}");
    // A process holds one libstdc++, and the program's own is there before any driver's.
    if error.contains("libstdc++") && error.contains("version") {
        message += ". It needs a newer libstdc++ than this program has loaded";
        if let Some(newer) = libstdcxx_near_culprit(error) {
            message += &format!(": run the program with LD_PRELOAD={}", newer.display());
        }
    }
    OpenError::Broken(message)
}

/// The libstdc++ that came with the library whose need the dynamic linker reports.
fn libstdcxx_near_culprit(error: &str) -> Option<PathBuf> {
    let culprit = error.split_once("(required by ")?.1.trim_end_matches(')');
    let culprit = Path::new(culprit).canonicalize().ok()?;
    let folders = culprit.ancestors().skip(1).take(2);
    folders
        .map(|folder| folder.join("libstdc++.so.6"))
        .find(|candidate| candidate.exists())
}

/// Declares a table of a driver's functions, with a `load` that finds each by its name or says
/// which is missing.
#[macro_export]
macro_rules! function_table {
    (
        $(#[$documentation:meta])*
        $table:ident { $(fn $name:ident($($parameter:ty),*) $(-> $result:ty)?;)* }
    ) => {
        $(#[$documentation])*
        #[allow(non_snake_case)]
        pub struct $table {
            $(pub $name: unsafe extern "C" fn($($parameter),*) $(-> $result)?,)*
        }

        impl $table {
            /// # Safety
            /// `find` gives null, or the function of that name with the declared signature.
            pub unsafe fn load(
                find: impl Fn(&std::ffi::CStr) -> *mut std::ffi::c_void,
            ) -> std::result::Result<Self, &'static str> {
                // SAFETY: the caller vouches for the signatures.
                unsafe {
                    Ok(Self {
                        $($name: $crate::library::function(&find, stringify!($name))?,)*
                    })
                }
            }
        }
    };
}

/// One entry of a [`function_table`].
///
/// # Safety
/// `F` is the type of the function that `find` gives for `name`.
pub unsafe fn function<F>(
    find: &impl Fn(&std::ffi::CStr) -> *mut c_void,
    name: &'static str,
) -> Result<F, &'static str> {
    let address = find(&std::ffi::CString::new(name).map_err(|_| name)?);
    if address.is_null() {
        return Err(name);
    }
    // SAFETY: `F` is a function pointer, by the caller's promise.
    Ok(unsafe { std::mem::transmute_copy(&address) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_library_that_is_not_installed_is_absent() {
        let opened = Loaded::open("libhipparcos-no-such-driver.so");
        assert!(matches!(opened, Err(OpenError::Absent)));
    }

    #[test]
    fn an_old_libstdcxx_is_explained_with_its_cure() {
        let prefix = tempfile::tempdir().unwrap();
        let folder = prefix.path().canonicalize().unwrap();
        for file in ["libtbb.so.12", "libstdc++.so.6"] {
            std::fs::write(folder.join(file), "").unwrap();
        }
        let folder = folder.display();
        let error = format!(
            "/lib/libstdc++.so.6: version `CXXABI_1.3.15' not found \
             (required by {folder}/libtbb.so.12)"
        );
        let OpenError::Broken(message) = explain("libdriver.so", &error) else {
            panic!("the driver is installed");
        };
        assert!(message.ends_with(&format!("LD_PRELOAD={folder}/libstdc++.so.6")));
    }
}
