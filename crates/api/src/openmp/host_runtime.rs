//! Calls into `libomp`, which is found by name, since most programs do not load it.

use super::array;
use std::ffi::{CStr, c_void};
use std::ptr::null;
use std::sync::LazyLock;

/// One dependence. An `omp_depend_t` points to one.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Dependence([u64; 3]);

impl Dependence {
    pub fn in_out(address: u64) -> Self {
        const IN_OUT: u64 = 3;
        Self([address, 1, IN_OUT])
    }
}

/// # Safety
/// `F` is the type of the function of this name.
pub unsafe fn function<F>(name: &CStr) -> Option<F> {
    // SAFETY: the name is a C string, and the caller vouches for the type.
    unsafe { std::mem::transmute_copy(&libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr())) }
}

/// The calling task's `default-device-var`.
pub fn default_device() -> i64 {
    // SAFETY: the specification gives the signature.
    static GET: LazyLock<Option<extern "C" fn() -> i32>> =
        LazyLock::new(|| unsafe { function(c"omp_get_default_device") });
    let from_setting = || {
        std::env::var("OMP_DEFAULT_DEVICE")
            .ok()?
            .trim()
            .parse()
            .ok()
    };
    GET.map(|get| get())
        .or_else(from_setting)
        .unwrap_or(0)
        .into()
}

/// # Safety
/// `objects` holds `count` initialised `omp_depend_t`.
pub unsafe fn await_dependences(count: i32, objects: *const &Dependence) {
    // SAFETY: the caller vouches for the objects.
    let objects = unsafe { array(objects, count.max(0) as usize) };
    await_list(objects.iter().map(|it| **it).collect());
}

/// Waits as an undeferred task with these dependences does.
pub fn await_list(mut all: Vec<Dependence>) {
    type Thread = unsafe extern "C" fn(*const c_void) -> i32;
    type Wait = unsafe extern "C" fn(*const c_void, i32, i32, *mut Dependence, i32, *const c_void);
    // SAFETY: the signatures are those of libomp's ABI, and it only compares the addresses.
    unsafe {
        let thread = function::<Thread>(c"__kmpc_global_thread_num");
        let wait = function::<Wait>(c"__kmpc_omp_wait_deps");
        if let (Some(thread), Some(wait), count @ 1..) = (thread, wait, all.len() as i32) {
            wait(null(), thread(null()), count, all.as_mut_ptr(), 0, null());
        }
    }
}
