//! Lets our threads run while a library's constructor waits for them.
//!
//! A Rust thread registers the destructors of its variables with the C library, first as it starts.
//! That takes the loader's lock, which `dlopen` holds while constructors run. So this library's
//! destructors go on a list of its own, which a thread-specific key empties.

use libc::{c_int, c_void};
use std::ffi::CStr;
use std::sync::{Once, OnceLock};

const REGISTER: &CStr = c"__cxa_thread_atexit_impl";

type Destructor = unsafe extern "C" fn(*mut c_void);
type Register = unsafe extern "C" fn(Destructor, *mut c_void, *mut c_void) -> c_int;

/// The C library's function, and the key of each thread's newest [`Entry`].
static STATE: OnceLock<(Register, libc::pthread_key_t)> = OnceLock::new();

struct Entry {
    destroy: Destructor,
    variable: *mut c_void,
    older: *mut c_void,
}

/// Comes before any thread of ours starts.
pub fn avoid_loader_lock() {
    static DONE: Once = Once::new();
    // SAFETY: the symbol has this type and so has ours, and this library is never unloaded.
    DONE.call_once(|| unsafe {
        let (original, mut key) = (libc::dlsym(libc::RTLD_DEFAULT, REGISTER.as_ptr()), 0);
        if !original.is_null() && libc::pthread_key_create(&mut key, Some(destroy_all)) == 0 {
            STATE.get_or_init(|| (std::mem::transmute::<*mut c_void, Register>(original), key));
            let ours = register as *const c_void;
            crate::os::redirect_import(ours, REGISTER, ours);
        }
    });
}

unsafe extern "C" fn register(
    destroy: Destructor,
    variable: *mut c_void,
    library: *mut c_void,
) -> c_int {
    let (original, key) = *STATE.wait();
    // SAFETY: the arguments are the caller's, and the key holds only entries.
    unsafe {
        // `exit` runs the main thread's destructors, and those of no key.
        if crate::is_main_thread() {
            return original(destroy, variable, library);
        }
        let older = libc::pthread_getspecific(key);
        let entry = Box::new(Entry {
            destroy,
            variable,
            older,
        });
        libc::pthread_setspecific(key, Box::into_raw(entry).cast())
    }
}

/// The C library calls this again if a destructor has registered another.
unsafe extern "C" fn destroy_all(mut newest: *mut c_void) {
    while !newest.is_null() {
        // SAFETY: `register` made the entry, and the thread's variables are still there.
        unsafe {
            let entry = Box::from_raw(newest.cast::<Entry>());
            (entry.destroy)(entry.variable);
            newest = entry.older;
        }
    }
}
