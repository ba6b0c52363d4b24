//! A scalar thread on a stack of its own.

use crate::checker::{Access, Checker};
use crate::workspace::StackMemory;
use corosensei::{Coroutine, CoroutineResult, Yielder};
use hipparcos_job::cpu_abi::{Request, Thread};
use std::cell::Cell;

/// Why a thread has stopped.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub request: Request,
    pub position: u64,
    pub arguments: [u32; 3],
}

impl Stop {
    pub const END: Self = Self {
        request: Request::Exit,
        position: 0,
        arguments: [0; 3],
    };
}

/// The kernel's code gets the address of `thread`, from which [`meet`] finds the rest.
#[repr(C)]
pub struct Context {
    pub thread: Thread,
    yielder: Cell<*const Yielder<u32, ()>>,
    pub stop: Cell<Stop>,
    checker: *mut Checker,
}

impl Context {
    pub fn new(thread: Thread, checker: *mut Checker) -> Self {
        Self {
            thread,
            yielder: Cell::new(std::ptr::null()),
            stop: Cell::new(Stop::END),
            checker,
        }
    }
}

pub struct Fiber(Coroutine<u32, (), (), StackMemory>);

impl Fiber {
    /// # Safety
    /// `context` and what `body` borrows stay valid while the fiber is resumed. The body's frames
    /// hold nothing that must be dropped.
    #[inline]
    pub unsafe fn new(stack: StackMemory, context: *const Context, body: impl FnOnce()) -> Self {
        let start = move |yielder: &Yielder<u32, ()>, _| {
            // SAFETY: as the caller promises.
            unsafe { (*context).yielder.set(yielder) };
            body();
        };
        // SAFETY: as the caller promises.
        Self(unsafe { Coroutine::with_stack_unchecked(stack, start) })
    }

    /// Gives the thread the answer to its last request. Returns whether it has made another.
    #[inline]
    pub fn resume(&mut self, answer: u32) -> bool {
        matches!(self.0.resume(answer), CoroutineResult::Yield(()))
    }
}

impl Drop for Fiber {
    fn drop(&mut self) {
        // SAFETY: the frames hold nothing that must be dropped, and a kernel's cannot be unwound.
        unsafe { self.0.force_reset() };
    }
}

/// # Safety
/// `thread` is that of the [`Context`] whose fiber is running.
pub unsafe extern "C" fn meet(
    thread: *const Thread,
    request: Request,
    position: u64,
    first: u32,
    second: u32,
    third: u32,
) -> u32 {
    let context = thread.cast::<Context>();
    // SAFETY: a context starts with its thread, and its running fiber has set the yielder.
    unsafe {
        (*context).stop.set(Stop {
            request,
            position,
            arguments: [first, second, third],
        });
        (*(*context).yielder.get()).suspend(())
    }
}

/// # Safety
/// As for [`meet`], and the context has a checker.
pub unsafe extern "C" fn check(
    thread: *const Thread,
    site: u32,
    address: u64,
    bytes: u64,
    array: u64,
    value: u64,
) -> u64 {
    // SAFETY: a context starts with its thread, and nothing else uses the checker while a fiber runs.
    let (context, checker) = unsafe {
        let context = &*thread.cast::<Context>();
        (context, &mut *context.checker)
    };
    checker.check(&Access {
        thread: &context.thread,
        site,
        address,
        bytes,
        array,
        value,
    })
}
