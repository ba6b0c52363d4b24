//! A process between the program and a child of ours.
//!
//! A child that has called `exec` sends its parent `SIGCHLD`, and the parent's `wait` collects it.
//! A keeper never calls `exec`, so it can be made to do neither. It shares our memory, and stands
//! in for a thread that is suspended meanwhile. It has its own handlers, files and process group.

use crate::signals::set_of;
use libc::{c_int, c_uint, c_void};
use std::io;
use std::time::Duration;

const STACK_BYTES: usize = 256 << 10;
/// Tells the keeper that the program has ended.
const ORPHANED: c_int = libc::SIGHUP;

unsafe extern "C" {
    /// The C library's second name for `clone`, which sanitizers do not take for a `fork`.
    fn __clone(
        run: extern "C" fn(*mut c_void) -> c_int,
        stack: *mut c_void,
        flags: c_int,
        argument: *mut c_void,
        ...
    ) -> c_int;
}

pub struct Keeper {
    program: u32,
}

/// Runs `work` in a keeper, and suspends this thread, which blocks signals, until it has ended.
pub fn in_keeper<T: Copy>(work: impl FnOnce(&Keeper) -> T) -> io::Result<T> {
    extern "C" fn enter(start: *mut c_void) -> c_int {
        // SAFETY: this is the closure from below, whose thread is suspended.
        unsafe { (*start.cast::<&mut dyn FnMut()>())() };
        0
    }
    // Emulators such as Valgrind give a keeper a copy of all memory that is not mapped as shared.
    // They give its child one too, and do not suspend the keeper for it, so the stack must be private.
    let shared = crate::Mapping::shared(size_of::<Option<T>>())?;
    let result = shared.address() as *mut Option<T>;
    let stack = crate::Mapping::new(STACK_BYTES)?;
    let above_stack = (stack.address() + STACK_BYTES) as *mut c_void;
    let (program, mut work) = (std::process::id(), Some(work));
    let mut start: &mut dyn FnMut() = &mut || {
        let keeper = Keeper::begin(program);
        // SAFETY: the place is in the mapping, and nothing else uses it until the keeper has ended.
        unsafe { result.write(work.take().map(|work| work(&keeper))) };
    };
    // SAFETY: the stack is the keeper's alone, and all that it borrows outlives the wait. The
    // flags name no signal for its end.
    let outcome = unsafe {
        result.write(None);
        let flags = libc::CLONE_VM | libc::CLONE_VFORK;
        let mut clone = |flags| __clone(enter, above_stack, flags, (&raw mut start).cast());
        let mut keeper = clone(flags);
        // qemu-user makes only children that end with the usual signal.
        if keeper < 0 && io::Error::last_os_error().kind() == io::ErrorKind::InvalidInput {
            keeper = clone(flags | libc::SIGCHLD);
        }
        if keeper < 0 {
            return Err(io::Error::last_os_error());
        }
        while libc::waitpid(keeper, &mut 0, libc::__WALL) < 0
            && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
        {}
        result.read()
    };
    outcome.ok_or_else(|| io::Error::other("the process that waited for it was killed"))
}

impl Keeper {
    fn begin(program: u32) -> Self {
        // SAFETY: these change only the keeper's own process.
        unsafe {
            // Starting a child takes locks, which the program's end would leave held.
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            libc::setpgid(0, 0);
            libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        }
        close_files(3, libc::CLOSE_RANGE_CLOEXEC);
        Self { program }
    }

    /// Lets go of the program's files, whose other ends may be waiting for them to close. From
    /// here on the keeper takes no lock, and so allocates nothing.
    pub fn child_has_started(&self) {
        close_files(0, 0);
        // SAFETY: it changes only the keeper's own process, which blocks this signal.
        unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, ORPHANED) };
    }

    /// Sleeps until the child may have ended. Returns whether the program is still there.
    pub fn pause(&self, most: Duration) -> bool {
        let most = libc::timespec {
            tv_sec: most.as_secs().min(3600) as _,
            tv_nsec: most.subsec_nanos().into(),
        };
        let awaited = set_of([libc::SIGCHLD, ORPHANED]);
        // SAFETY: the set and the time are valid, and no details are asked for.
        unsafe { libc::sigtimedwait(&awaited, std::ptr::null_mut(), &most) };
        std::os::unix::process::parent_id() == self.program
    }
}

/// Kernels before 5.11 refuse, and the files then stay open until the child ends.
fn close_files(first: c_uint, flags: c_uint) {
    // SAFETY: the keeper has its own table of files, and uses none of these afterwards.
    unsafe { libc::syscall(libc::SYS_close_range, first, c_uint::MAX, flags) };
}
