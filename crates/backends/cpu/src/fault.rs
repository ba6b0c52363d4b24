//! Turns a kernel's fault into an error.

use crate::workspace::StackMemory;
use corosensei::trap::{CoroutineTrapHandler, TrapHandlerRegs};
use corosensei::{Coroutine, CoroutineResult};
use hipparcos_device::{Error, ErrorKind};
use hipparcos_job::cpu_abi::Thread;
use hipparcos_system::{self as system, Fault, Resumption};
use std::cell::Cell;

thread_local! {
    /// Set while this thread runs a kernel.
    static ESCAPE: Cell<Option<CoroutineTrapHandler<Option<Fault>>>> = const { Cell::new(None) };
    static MAY_BLOCK_FAULTS: Cell<bool> = const { Cell::new(true) };
}

/// Says that this thread is one of our workers, which never block a fault.
pub fn trust_this_thread() {
    MAY_BLOCK_FAULTS.set(false);
}

pub fn describe(fault: Fault, kernel: &str, thread: Option<&Thread>) -> Error {
    let (kind, what) = match fault {
        Fault::Access(Some(address)) => (
            ErrorKind::IllegalAddress,
            format!("touched the illegal address {address:#x}"),
        ),
        Fault::Access(None) => (
            ErrorKind::IllegalAddress,
            "touched an impossible or misaligned address".to_owned(),
        ),
        Fault::Instruction => (ErrorKind::LaunchFailure, "trapped".to_owned()),
    };
    let place = thread.map_or(String::new(), |thread| {
        let (block, index) = (thread.block_index, thread.index);
        format!(" in block {block:?}, thread {index:?}")
    });
    let advice = "`hipparcos check` finds the line";
    Error::new(kind, format!("kernel {kernel} {what}{place}; {advice}"))
}

/// Runs `work` on `stack`. At a fault its frames are abandoned, so they must hold no lock.
pub fn guard(stack: StackMemory, may_fault: bool, work: impl FnOnce()) -> Result<(), Fault> {
    let body = |_: &corosensei::Yielder<(), ()>, ()| {
        work();
        None
    };
    // SAFETY: the fiber never suspends, so it has ended before anything that it borrows.
    let mut fiber = unsafe { Coroutine::with_stack_unchecked(stack, body) };
    let _mask = (may_fault && MAY_BLOCK_FAULTS.get()).then(system::SignalMask::with_faults);
    ESCAPE.set(Some(fiber.trap_handler()));
    let outcome = fiber.resume(());
    ESCAPE.set(None);
    match outcome {
        CoroutineResult::Return(Some(fault)) => Err(fault),
        _ => Ok(()),
    }
}

/// Puts our signal handlers in front of the program's, unless they are there.
pub fn install_handlers() {
    // SAFETY: `catch` gives only registers that the running fiber has set up.
    unsafe { system::intercept_faults(catch) };
}

fn catch(fault: Fault) -> Option<Resumption> {
    let escape = ESCAPE.take()?;
    // SAFETY: `ESCAPE` is set only while its fiber, or one that it has resumed, runs on this
    // thread; `guard` allows abandoning their frames.
    let registers = unsafe { escape.setup_trap_handler(move || Some(fault)) };
    Some(resumption(registers))
}

#[cfg(target_arch = "x86_64")]
fn resumption(registers: TrapHandlerRegs) -> Resumption {
    Resumption {
        instruction: registers.rip,
        stack: registers.rsp,
        frame: registers.rbp,
        link: 0,
        arguments: [registers.rdi, registers.rsi],
    }
}

#[cfg(target_arch = "aarch64")]
fn resumption(registers: TrapHandlerRegs) -> Resumption {
    Resumption {
        instruction: registers.pc,
        stack: registers.sp,
        frame: registers.x29,
        link: registers.lr,
        arguments: [registers.x0, registers.x1],
    }
}
