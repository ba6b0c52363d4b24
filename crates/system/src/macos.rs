//! macOS on Apple's processors. `linux` says what each item is for.

use super::Resumption;
use libc::{c_int, siginfo_t, ucontext_t};
use std::ffi::{CStr, c_void};
use std::fs::File;
use std::path::PathBuf;
use std::sync::OnceLock;

/// Pages have one size here.
pub const PREFER_HUGE_PAGES: c_int = libc::MADV_NORMAL;
pub const AVOID_HUGE_PAGES: c_int = libc::MADV_NORMAL;

#[macro_export]
macro_rules! at_unload {
    ($handler:path) => {
        // SAFETY: the loader calls the functions in this section, and they take no arguments.
        #[unsafe(link_section = "__DATA,__mod_term_func,mod_term_funcs")]
        #[used]
        static AT_UNLOAD: extern "C" fn() = $handler;
    };
}

unsafe extern "C" {
    static mut __stdoutp: *mut libc::FILE;
    static mut __stderrp: *mut libc::FILE;
}

pub fn c_output() -> *mut libc::FILE {
    // SAFETY: the C library defines the variable, and only the program would change it.
    unsafe { __stdoutp }
}

pub fn c_error() -> *mut libc::FILE {
    // SAFETY: the C library defines the variable, and only the program would change it.
    unsafe { __stderrp }
}

pub fn thread_id() -> u32 {
    let mut number = 0;
    // SAFETY: the call writes one number.
    unsafe { libc::pthread_threadid_np(libc::pthread_self(), &mut number) };
    number as u32
}

pub fn is_main_thread() -> bool {
    // SAFETY: the call has no precondition.
    unsafe { libc::pthread_main_np() != 0 }
}

/// No process can share our memory here, so a thread does the keeper's work, and the program
/// hears of the child's end.
pub struct Keeper;

pub fn in_keeper<T: Copy>(work: impl FnOnce(&Keeper) -> T) -> std::io::Result<T> {
    Ok(work(&Keeper))
}

impl Keeper {
    pub fn child_has_started(&self) {}

    pub fn pause(&self, most: std::time::Duration) -> bool {
        std::thread::sleep(most.min(std::time::Duration::from_millis(2)));
        true
    }
}

/// This system has none of the drivers that these two are for.
pub fn loaded_files() -> Vec<usize> {
    Vec::new()
}

/// # Safety
/// As on Linux.
pub unsafe fn redirect_import(_code: *const c_void, _name: &CStr, _to: *const c_void) -> bool {
    false
}

/// # Safety
/// As on Linux.
pub unsafe fn discard_to_zero(_pages: std::ops::Range<usize>) -> bool {
    false
}

pub fn memory_file() -> Option<File> {
    None
}

/// Only a process's own descriptors have paths.
pub fn descriptor_path(process: u64, descriptor: u64) -> Option<PathBuf> {
    (process == u64::from(std::process::id())).then(|| format!("/dev/fd/{descriptor}").into())
}

/// The loader records full paths.
pub fn mapped_file(address: u64) -> Option<PathBuf> {
    Some(loaded_file(address as *const c_void)?.0.into())
}

pub fn loaded_file(code: *const c_void) -> Option<(String, usize)> {
    // SAFETY: zero is a valid `Dl_info`, and the name in it lives while the code runs.
    let (path, start) = unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        (libc::dladdr(code, &mut info) != 0).then_some(())?;
        (CStr::from_ptr(info.dli_fname), info.dli_fbase as usize)
    };
    Some((path.to_str().ok()?.to_owned(), start))
}

pub fn was_sent(signal: &siginfo_t) -> bool {
    const SI_USER: c_int = 0x10001;
    signal.si_code == 0 || signal.si_code >= SI_USER
}

pub fn names_address(_signal: &siginfo_t) -> bool {
    true
}

pub fn resume_at(place: Resumption, context: &mut ucontext_t) {
    // SAFETY: a signal's context points to the registers that were saved.
    let saved = unsafe { &mut (*context.uc_mcontext).__ss };
    (saved.__pc, saved.__sp) = (place.instruction, place.stack);
    saved.__x[..2].copy_from_slice(&place.arguments);
    (saved.__fp, saved.__lr) = (place.frame, place.link);
}

/// One of the kernel's facts about the machine, padded with zeros.
fn fact<const BYTES: usize>(name: &CStr) -> Option<[u8; BYTES]> {
    let (mut value, mut length, unset) = ([0; BYTES], BYTES, std::ptr::null_mut());
    let place = value.as_mut_ptr().cast();
    // SAFETY: the call writes at most `length` bytes, and sets nothing.
    let status = unsafe { libc::sysctlbyname(name.as_ptr(), place, &mut length, unset, 0) };
    (status == 0).then_some(value)
}

fn number(name: &CStr) -> Option<u64> {
    fact(name).map(u64::from_le_bytes)
}

pub fn processor_name() -> &'static str {
    static NAME: OnceLock<Option<String>> = OnceLock::new();
    let read = || {
        let bytes = fact::<128>(c"machdep.cpu.brand_string")?;
        let name = CStr::from_bytes_until_nul(&bytes).ok()?;
        Some(name.to_string_lossy().into_owned())
    };
    (NAME.get_or_init(read).as_deref()).unwrap_or(std::env::consts::ARCH)
}

pub fn processor_identity() -> String {
    format!("{} {:?}", processor_name(), number(c"hw.cpufamily"))
}

pub fn clock_khz() -> u32 {
    number(c"hw.cpufrequency").map_or(1_000_000, |hertz| (hertz / 1000) as u32)
}

pub fn largest_cache_bytes() -> u64 {
    let sizes = [c"hw.l3cachesize", c"hw.l2cachesize"].map(number);
    sizes.into_iter().flatten().fold(1 << 20, u64::max)
}

pub fn graphics_processors() -> Vec<(Option<[u32; 3]>, u32)> {
    vec![(None, 0)]
}

pub fn memory_bytes() -> u64 {
    number(c"hw.memsize").unwrap_or(4 << 30)
}

/// No other process can open our files here, so none grows.
pub fn free_part_of_file(_file: &File, _part: std::ops::Range<usize>) {}

/// # Safety
/// `library` is what `dlopen` gave.
pub unsafe fn own_symbol(library: *mut c_void, name: &CStr) -> *mut c_void {
    // SAFETY: the caller's promise, and the name is terminated.
    unsafe { libc::dlsym(library, name.as_ptr()) }
}
