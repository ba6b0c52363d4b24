//! Runs a task's `nowait` constructs in program order on each device, as a stream would, unless they
//! have `depend` clauses. OpenMP does not promise this, but many programs count on it.
//!
//! The linker sends two of the program's calls of `libomp` here: see `openmp.cfg`.

use super::host_runtime::{Dependence, await_list, default_device, function};
use hipparcos_runtime::{Address, tell_user};
use std::cell::Cell;
use std::ffi::CStr;
use std::ptr::null;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

/// The start of clang's record of a task.
#[repr(C)]
struct Task {
    shared_variables: Address,
    routine: Address,
}

type Allocate = unsafe extern "C" fn(Address, i32, i32, usize, usize, Address, i64) -> *mut Task;
type Start = unsafe extern "C" fn(Address, i32, *mut Task) -> i32;
type StartAfter = unsafe extern "C" fn(
    Address,
    i32,
    *mut Task,
    i32,
    *mut Dependence,
    i32,
    *const Dependence,
) -> i32;

static IS_USED: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// The routine and the device of the last `nowait` construct that this thread met.
    static LATEST: Cell<(Address, i64)> = const { Cell::new((0, 0)) };
}

/// A dependence on an address that stands for the device, and is never read.
fn turn_on(device: i64) -> Dependence {
    const BEYOND_ALL_MEMORY: Address = 1 << 62;
    Dependence::in_out(BEYOND_ALL_MEMORY.wrapping_add_signed(device))
}

/// What a construct does first. Within a `nowait` construct's own task there is nothing to wait for.
pub fn await_earlier(device: i64) {
    if IS_USED.load(Ordering::Relaxed) {
        await_list(vec![turn_on(device)]);
    }
}

/// # Safety
/// `F` is the type of libomp's function of this name.
unsafe fn required<F>(name: &CStr) -> F {
    // SAFETY: the caller vouches for the type.
    unsafe { function(name) }.unwrap_or_else(|| {
        tell_user(&format_args!(
            "the program needs LLVM's libomp, for {name:?}"
        ));
        std::process::abort()
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap___kmpc_omp_target_task_alloc(
    location: Address,
    thread: i32,
    flags: i32,
    task_bytes: usize,
    shared_bytes: usize,
    routine: Address,
    device: i64,
) -> *mut Task {
    // SAFETY: the signature is that of libomp's ABI.
    static ALLOCATE: LazyLock<Allocate> =
        LazyLock::new(|| unsafe { required(c"__kmpc_omp_target_task_alloc") });
    LATEST.set((routine, if device < 0 { default_device() } else { device }));
    // SAFETY: the arguments are the program's own.
    unsafe {
        ALLOCATE(
            location,
            thread,
            flags,
            task_bytes,
            shared_bytes,
            routine,
            device,
        )
    }
}

/// Clang calls this for each task that has no dependences.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap___kmpc_omp_task(
    location: Address,
    thread: i32,
    task: *mut Task,
) -> i32 {
    // SAFETY: the signatures are those of libomp's ABI.
    static STARTS: LazyLock<(Start, StartAfter)> = LazyLock::new(|| unsafe {
        (
            required(c"__kmpc_omp_task"),
            required(c"__kmpc_omp_task_with_deps"),
        )
    });
    let ((start, start_after), (routine, device)) = (*STARTS, LATEST.get());
    // SAFETY: the program passes a task that it has allocated, and libomp copies the dependence.
    unsafe {
        if (*task).routine != routine {
            return start(location, thread, task);
        }
        IS_USED.store(true, Ordering::Relaxed);
        start_after(location, thread, task, 1, &mut turn_on(device), 0, null())
    }
}
