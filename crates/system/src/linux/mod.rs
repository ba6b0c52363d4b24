//! Linux, with glibc.

mod imports;
mod keeper;
mod machine;

pub use imports::{loaded_files, redirect_import};
pub use keeper::{Keeper, in_keeper};
pub use machine::*;

use super::Resumption;
use libc::{c_int, siginfo_t, ucontext_t};
use std::ffi::{CStr, c_char, c_void};
use std::fs::File;
use std::os::fd::FromRawFd;
use std::path::PathBuf;

/// For `madvise`.
pub const PREFER_HUGE_PAGES: c_int = libc::MADV_HUGEPAGE;
pub const AVOID_HUGE_PAGES: c_int = libc::MADV_NOHUGEPAGE;

/// Has the loader call an `extern "C" fn()` after the program's exit handlers and destructors.
#[macro_export]
macro_rules! at_unload {
    ($handler:path) => {
        // SAFETY: the loader calls the functions in this section, and they take no arguments.
        #[unsafe(link_section = ".fini_array")]
        #[used]
        static AT_UNLOAD: extern "C" fn() = $handler;
    };
}

unsafe extern "C" {
    static mut stdout: *mut libc::FILE;
    static mut stderr: *mut libc::FILE;
}

pub fn c_output() -> *mut libc::FILE {
    // SAFETY: the C library defines the variable, and only the program would change it.
    unsafe { stdout }
}

pub fn c_error() -> *mut libc::FILE {
    // SAFETY: the C library defines the variable, and only the program would change it.
    unsafe { stderr }
}

pub fn is_main_thread() -> bool {
    thread_id() == std::process::id()
}

/// The number by which tools know this thread.
pub fn thread_id() -> u32 {
    // SAFETY: the call has no precondition.
    unsafe { libc::syscall(libc::SYS_gettid) as u32 }
}

/// Returns whether the pages now read as zero.
///
/// # Safety
/// They are the caller's to write.
pub unsafe fn discard_to_zero(pages: std::ops::Range<usize>) -> bool {
    // SAFETY: the caller's promise.
    let advise = |advice| unsafe { libc::madvise(pages.start as _, pages.len(), advice) } == 0;
    // The first fails on the pages of a file, which the second would leave as they are.
    advise(libc::MADV_FREE) && advise(libc::MADV_DONTNEED)
}

pub fn memory_file() -> Option<File> {
    // SAFETY: the name is a C string, and any descriptor that the call gives is new.
    unsafe {
        let descriptor = libc::memfd_create(c"hipparcos".as_ptr(), libc::MFD_CLOEXEC);
        (descriptor >= 0).then(|| File::from_raw_fd(descriptor))
    }
}

/// A path to a process's open file, which the same user's other processes can open too.
pub fn descriptor_path(process: u64, descriptor: u64) -> Option<PathBuf> {
    Some(format!("/proc/{process}/fd/{descriptor}").into())
}

/// The full path of the file that is mapped at this address.
pub fn mapped_file(address: u64) -> Option<PathBuf> {
    let maps = std::fs::read_to_string("/proc/self/maps").ok()?;
    maps.lines().find_map(|line| {
        let (start, end) = line.split(' ').next()?.split_once('-')?;
        let range = u64::from_str_radix(start, 16).ok()?..u64::from_str_radix(end, 16).ok()?;
        let path = &line[line.find('/')?..];
        range.contains(&address).then(|| path.into())
    })
}

/// The executable or library that holds running code, and how far it lies from the addresses in
/// its file.
pub fn loaded_file(code: *const c_void) -> Option<(String, usize)> {
    const RTLD_DL_LINKMAP: c_int = 2;
    /// The start of the loader's record.
    #[repr(C)]
    struct Loaded {
        displacement: usize,
        path: *const c_char,
    }
    let mut record: *mut c_void = std::ptr::null_mut();
    // SAFETY: zero is a valid `Dl_info`. The record and its C string live while its code runs.
    let (path, displacement) = unsafe {
        libc::dladdr1(code, &mut std::mem::zeroed(), &mut record, RTLD_DL_LINKMAP);
        let loaded = record.cast::<Loaded>().as_ref()?;
        (CStr::from_ptr(loaded.path), loaded.displacement)
    };
    let path = match path.to_str().ok()? {
        "" => std::env::current_exe().ok()?.to_str()?.to_owned(),
        path => path.to_owned(),
    };
    Some((path, displacement))
}

/// Whether a process sent the signal, rather than an instruction causing it.
pub fn was_sent(signal: &siginfo_t) -> bool {
    signal.si_code <= 0
}

/// Whether the processor has said which address caused a fault.
pub fn names_address(signal: &siginfo_t) -> bool {
    signal.si_code != libc::SI_KERNEL
}

#[cfg(target_arch = "x86_64")]
pub fn resume_at(place: Resumption, context: &mut ucontext_t) {
    for (register, value) in [
        (libc::REG_RIP, place.instruction),
        (libc::REG_RSP, place.stack),
        (libc::REG_RBP, place.frame),
        (libc::REG_RDI, place.arguments[0]),
        (libc::REG_RSI, place.arguments[1]),
    ] {
        context.uc_mcontext.gregs[register as usize] = value as i64;
    }
}

#[cfg(target_arch = "aarch64")]
pub fn resume_at(place: Resumption, context: &mut ucontext_t) {
    let machine = &mut context.uc_mcontext;
    (machine.pc, machine.sp) = (place.instruction, place.stack);
    machine.regs[..2].copy_from_slice(&place.arguments);
    (machine.regs[29], machine.regs[30]) = (place.frame, place.link);
}

/// The part reads as zero afterwards, and takes no room.
pub fn free_part_of_file(file: &File, part: std::ops::Range<usize>) {
    let mode = libc::FALLOC_FL_PUNCH_HOLE | libc::FALLOC_FL_KEEP_SIZE;
    let descriptor = std::os::fd::AsRawFd::as_raw_fd(file);
    // SAFETY: the descriptor is open.
    unsafe { libc::fallocate(descriptor, mode, part.start as _, part.len() as _) };
}

/// A function of one of our own libraries, whose names are hidden from whoever lacks their version.
///
/// # Safety
/// `library` is what `dlopen` gave.
pub unsafe fn own_symbol(library: *mut c_void, name: &CStr) -> *mut c_void {
    // SAFETY: the caller's promise, and both strings are terminated.
    unsafe { libc::dlvsym(library, name.as_ptr(), c"HIPPARCOS_1".as_ptr()) }
}
