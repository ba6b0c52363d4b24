//! Which threads take which signals, and whose handlers they reach.

use libc::{SIGBUS, SIGFPE, SIGILL, SIGPROF, SIGSEGV, SIGTRAP, c_int, sigaction, sigset_t};

/// The signals that a thread's own instructions raise.
pub(crate) const FAULTS: [c_int; 4] = [SIGSEGV, SIGBUS, SIGILL, SIGFPE];

/// A change to this thread's mask, which lasts until this is dropped.
#[must_use]
pub struct SignalMask(Option<sigset_t>);

impl SignalMask {
    /// Blocks all that the program may be sent. Threads and children that start meanwhile inherit
    /// the mask, and so never take a signal that is meant for the program.
    pub fn without_sent_signals() -> Self {
        // SAFETY: the set is filled before it is read.
        let blocked = unsafe {
            let mut blocked = std::mem::zeroed();
            libc::sigfillset(&mut blocked);
            for signal in FAULTS.into_iter().chain([SIGTRAP, SIGPROF]) {
                libc::sigdelset(&mut blocked, signal);
            }
            blocked
        };
        Self(Some(change_mask(libc::SIG_SETMASK, &blocked)))
    }

    /// Lets faults reach their handlers. The system ends a process whose thread has a fault blocked.
    #[inline]
    pub fn with_faults() -> Self {
        let before = change_mask(libc::SIG_UNBLOCK, &set_of(FAULTS));
        // SAFETY: the system has filled the set.
        let was_blocked = |signal| unsafe { libc::sigismember(&before, signal) } == 1;
        Self(FAULTS.into_iter().any(was_blocked).then_some(before))
    }
}

impl Drop for SignalMask {
    fn drop(&mut self) {
        if let Some(before) = &self.0 {
            change_mask(libc::SIG_SETMASK, before);
        }
    }
}

pub(crate) fn set_of<const COUNT: usize>(signals: [c_int; COUNT]) -> sigset_t {
    // SAFETY: zero is the empty set.
    unsafe {
        let mut set = std::mem::zeroed();
        for signal in signals {
            libc::sigaddset(&mut set, signal);
        }
        set
    }
}

/// Returns the mask as it was.
fn change_mask(how: c_int, set: &sigset_t) -> sigset_t {
    let mut before = set_of([]);
    // SAFETY: both sets are valid.
    unsafe { libc::pthread_sigmask(how, set, &mut before) };
    before
}

pub(crate) fn current_action(signal: c_int) -> sigaction {
    // SAFETY: zero is a valid action, and a null new action changes nothing.
    unsafe {
        let mut action = std::mem::zeroed();
        sigaction(signal, std::ptr::null(), &mut action);
        action
    }
}
