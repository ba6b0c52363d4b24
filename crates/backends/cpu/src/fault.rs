//! Turns a kernel's fault into an error, and passes every other on to the program's own handler.

use crate::workspace::StackMemory;
use corosensei::trap::{CoroutineTrapHandler, TrapHandlerRegs};
use corosensei::{Coroutine, CoroutineResult};
use hipparcos_container::cpu_abi::Thread;
use hipparcos_device::{Error, ErrorKind};
use libc::{c_int, c_void, sigaction, siginfo_t};
use parking_lot::Mutex;
use std::cell::Cell;
use std::sync::OnceLock;

const SIGNALS: [c_int; 4] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE];

type Handler = unsafe extern "C" fn(c_int, *mut siginfo_t, *mut c_void);

/// The program may put a handler in front of ours that passes signals on to it, and we then go in
/// front again. Each of our turns has its own function, so the chain never closes into a ring.
const HANDLERS: [Handler; 8] = [
    handle::<0>,
    handle::<1>,
    handle::<2>,
    handle::<3>,
    handle::<4>,
    handle::<5>,
    handle::<6>,
    handle::<7>,
];

/// For each signal and turn, what we replaced.
static REPLACED: [[OnceLock<sigaction>; HANDLERS.len()]; SIGNALS.len()] =
    [const { [const { OnceLock::new() }; HANDLERS.len()] }; SIGNALS.len()];

thread_local! {
    /// Set while this thread runs a kernel.
    static ESCAPE: Cell<Option<CoroutineTrapHandler<Option<Fault>>>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug)]
pub struct Fault {
    signal: c_int,
    /// The processor does not say which, if the address is impossible or misaligned.
    address: Option<usize>,
}

impl Fault {
    pub fn into_error(self, kernel: &str, thread: Option<&Thread>) -> Error {
        let (kind, what) = match self.signal {
            libc::SIGSEGV | libc::SIGBUS => (
                ErrorKind::IllegalAddress,
                match self.address {
                    Some(address) => format!("touched the illegal address {address:#x}"),
                    None => "touched an impossible or misaligned address".to_owned(),
                },
            ),
            _ => (ErrorKind::LaunchFailure, "trapped".to_owned()),
        };
        let place = thread.map_or(String::new(), |thread| {
            format!(
                " in block {:?}, thread {:?}",
                thread.block_index, thread.index
            )
        });
        let advice = "`hipparcos check` finds the line";
        Error::new(kind, format!("kernel {kernel} {what}{place}; {advice}"))
    }
}

/// Runs `work` on `stack`. At a fault its frames are abandoned, so they must hold no lock.
pub fn guard(stack: StackMemory, work: impl FnOnce()) -> Result<(), Fault> {
    let body = |_: &corosensei::Yielder<(), ()>, ()| {
        work();
        None
    };
    // SAFETY: the fiber never suspends, so it has ended before anything that it borrows.
    let mut fiber = unsafe { Coroutine::with_stack_unchecked(stack, body) };
    ESCAPE.set(Some(fiber.trap_handler()));
    let outcome = fiber.resume(());
    ESCAPE.set(None);
    match outcome {
        CoroutineResult::Return(Some(fault)) => Err(fault),
        _ => Ok(()),
    }
}

/// Puts our handlers in front, unless they are there.
pub fn install_handlers() {
    static INSTALLING: Mutex<()> = Mutex::new(());
    // A program that handles one of these signals handles the first.
    if is_ours(&current_action(SIGNALS[0])) {
        return;
    }
    let _installing = INSTALLING.lock();
    for (signal, turns) in SIGNALS.into_iter().zip(&REPLACED) {
        let current = current_action(signal);
        let suits = |turn: &OnceLock<sigaction>| {
            let replaced = turn.get_or_init(|| current);
            (replaced.sa_sigaction, replaced.sa_flags) == (current.sa_sigaction, current.sa_flags)
        };
        if is_ours(&current) {
            continue;
        }
        if let Some(turn) = turns.iter().position(suits) {
            let ours = sigaction {
                sa_sigaction: HANDLERS[turn] as usize,
                sa_flags: libc::SA_SIGINFO | libc::SA_ONSTACK | current.sa_flags & libc::SA_NODEFER,
                ..current
            };
            // SAFETY: the handler has the type that the flags say.
            unsafe { sigaction(signal, &ours, std::ptr::null_mut()) };
        }
    }
}

fn is_ours(action: &sigaction) -> bool {
    (HANDLERS.iter()).any(|handler| *handler as usize == action.sa_sigaction)
}

fn current_action(signal: c_int) -> sigaction {
    // SAFETY: zero is a valid action, and a null new action changes nothing.
    unsafe {
        let mut action = std::mem::zeroed();
        sigaction(signal, std::ptr::null(), &mut action);
        action
    }
}

unsafe extern "C" fn handle<const TURN: usize>(
    signal: c_int,
    info: *mut siginfo_t,
    context: *mut c_void,
) {
    // SAFETY: the system passes valid details and context. `ESCAPE` is set only while its fiber,
    // or one that it has resumed, runs on this thread; `guard` allows abandoning their frames.
    unsafe {
        let was_sent = info.is_null() || (*info).si_code <= 0;
        if !was_sent && let Some(escape) = ESCAPE.take() {
            let address = ((*info).si_code != libc::SI_KERNEL).then(|| (*info).si_addr() as usize);
            let registers = escape.setup_trap_handler(move || Some(Fault { signal, address }));
            return continue_at(registers, &mut *context.cast());
        }
        let index = SIGNALS.iter().position(|ours| *ours == signal);
        if let Some(replaced) = index.and_then(|index| REPLACED[index][TURN].get()) {
            pass_on(replaced, signal, info, context, was_sent);
        }
    }
}

/// # Safety
/// The arguments are those of a signal that is being handled.
unsafe fn pass_on(
    action: &sigaction,
    signal: c_int,
    info: *mut siginfo_t,
    context: *mut c_void,
    was_sent: bool,
) {
    // SAFETY: the program gave its handler the type that its flags say.
    unsafe {
        if action.sa_flags & libc::SA_RESETHAND != 0 {
            libc::signal(signal, libc::SIG_DFL);
        }
        match action.sa_sigaction {
            libc::SIG_IGN if was_sent => {}
            // A fault happens again on return, and then ends the process where it should.
            libc::SIG_DFL | libc::SIG_IGN => {
                libc::signal(signal, libc::SIG_DFL);
                if was_sent {
                    libc::raise(signal);
                }
            }
            handler if action.sa_flags & libc::SA_SIGINFO != 0 => {
                std::mem::transmute::<usize, Handler>(handler)(signal, info, context)
            }
            handler => std::mem::transmute::<usize, unsafe extern "C" fn(c_int)>(handler)(signal),
        }
    }
}

#[cfg(target_arch = "x86_64")]
fn continue_at(registers: TrapHandlerRegs, context: &mut libc::ucontext_t) {
    for (register, value) in [
        (libc::REG_RIP, registers.rip),
        (libc::REG_RSP, registers.rsp),
        (libc::REG_RBP, registers.rbp),
        (libc::REG_RDI, registers.rdi),
        (libc::REG_RSI, registers.rsi),
    ] {
        context.uc_mcontext.gregs[register as usize] = value as i64;
    }
}

#[cfg(target_arch = "aarch64")]
fn continue_at(registers: TrapHandlerRegs, context: &mut libc::ucontext_t) {
    let machine = &mut context.uc_mcontext;
    (machine.pc, machine.sp) = (registers.pc, registers.sp);
    (machine.regs[0], machine.regs[1]) = (registers.x0, registers.x1);
    (machine.regs[29], machine.regs[30]) = (registers.x29, registers.lr);
}
