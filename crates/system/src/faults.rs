//! Offers each fault to the runtime first, and passes those that it declines to the program's own
//! signal handlers.

use super::os;
use crate::locks::Mutex;
use crate::signals::{FAULTS, current_action};
use libc::{c_int, c_void, sigaction, siginfo_t};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// The processor does not say which address, if that is impossible or misaligned.
    Access(Option<usize>),
    /// An illegal instruction, or a division by zero.
    Instruction,
}

/// The registers with which a thread goes on after its fault.
pub struct Resumption {
    pub instruction: u64,
    pub stack: u64,
    pub frame: u64,
    /// The return address, where that has a register.
    pub link: u64,
    pub arguments: [u64; 2],
}

/// Runs in the signal handler of the thread that has faulted.
type Catcher = fn(Fault) -> Option<Resumption>;

static CATCHER: OnceLock<Catcher> = OnceLock::new();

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
static REPLACED: [[OnceLock<sigaction>; HANDLERS.len()]; FAULTS.len()] =
    [const { [const { OnceLock::new() }; HANDLERS.len()] }; FAULTS.len()];

/// Puts our handlers in front, unless they are there. The first call's `catcher` counts.
///
/// # Safety
/// A thread can go on with the registers that `catcher` gives it.
pub unsafe fn intercept_faults(catcher: Catcher) {
    static INSTALLING: Mutex<()> = Mutex::new(());
    // A program that handles one of these signals handles the first.
    if is_ours(&current_action(FAULTS[0])) {
        return;
    }
    let _installing = INSTALLING.lock();
    CATCHER.get_or_init(|| catcher);
    for (signal, turns) in FAULTS.into_iter().zip(&REPLACED) {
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

unsafe extern "C" fn handle<const TURN: usize>(
    signal: c_int,
    info: *mut siginfo_t,
    context: *mut c_void,
) {
    // SAFETY: the system passes valid details and context, and the catcher is vouched for.
    unsafe {
        let caused = info.as_ref().filter(|info| !os::was_sent(info));
        let fault = caused.map(|info| match signal {
            libc::SIGSEGV | libc::SIGBUS => {
                Fault::Access(os::names_address(info).then(|| info.si_addr() as usize))
            }
            _ => Fault::Instruction,
        });
        if matches!(fault, Some(Fault::Access(_))) && crate::sharing::may_have_met_move() {
            return;
        }
        if let Some(place) = fault.and_then(|fault| CATCHER.get()?(fault)) {
            return os::resume_at(place, &mut *context.cast());
        }
        let index = FAULTS.iter().position(|ours| *ours == signal);
        if let Some(replaced) = index.and_then(|index| REPLACED[index][TURN].get()) {
            pass_on(replaced, signal, info, context, fault.is_none());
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
