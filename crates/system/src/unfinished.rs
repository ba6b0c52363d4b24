//! Work in the background, which the process's exit lets finish.

use crate::locks::{Condvar, Mutex};
use std::time::Duration;

#[derive(Default)]
pub struct Unfinished {
    state: Mutex<State>,
    ended: Condvar,
}

#[derive(Default)]
struct State {
    running: usize,
    is_closed: bool,
}

impl Unfinished {
    pub const fn new() -> Self {
        Self {
            state: Mutex::new(State {
                running: 0,
                is_closed: false,
            }),
            ended: Condvar::new(),
        }
    }

    /// `None` once the exit has begun.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let mut state = self.state.lock();
        if state.is_closed {
            return None;
        }
        state.running += 1;
        let outcome = state.unlocked(work);
        state.running -= 1;
        self.ended.notify_all();
        Some(outcome)
    }

    pub fn exists(&self) -> bool {
        self.state.lock().running > 0
    }

    /// Lets no more start, and waits for what runs.
    pub fn close(&self, patience: Duration) {
        let mut state = self.state.lock();
        state.is_closed = true;
        state.wait_while_for(&self.ended, |state| state.running > 0, patience);
    }
}

#[test]
fn closing_waits_for_what_runs_and_refuses_the_rest() {
    let (unfinished, started) = (Unfinished::new(), std::sync::Barrier::new(2));
    std::thread::scope(|scope| {
        scope.spawn(|| {
            unfinished.run(|| {
                started.wait();
                while unfinished.run(|| ()).is_some() {
                    std::thread::yield_now();
                }
            })
        });
        started.wait();
        assert!(unfinished.exists());
        unfinished.close(Duration::from_secs(60));
        assert!(!unfinished.exists());
    });
}
