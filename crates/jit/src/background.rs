//! Compiles in the background, one job at a time, which leaves the other processors to the program.

use hipparcos_system::locks::Mutex;
use hipparcos_system::{self as system, Unfinished};
use std::collections::VecDeque;
use std::sync::Once;
use std::time::Duration;

type Job = Box<dyn FnOnce() + Send>;

/// `None` while no thread works through it.
static WAITING: Mutex<Option<VecDeque<Job>>> = Mutex::new(None);
static RUNNING: Unfinished = Unfinished::new();

pub fn compile(job: Job) {
    // A short program would otherwise start the same compile in every run, and never finish it.
    static AT_EXIT: Once = Once::new();
    AT_EXIT.call_once(|| system::at_exit(|| RUNNING.close(Duration::from_secs(2))));
    let mut waiting = WAITING.lock();
    let has_thread = waiting.is_some();
    waiting.get_or_insert_default().push_back(job);
    drop(waiting);
    if !has_thread && let Err(error) = system::spawn_thread("hipparcos-jit", work) {
        log::warn!("cannot start a thread to specialise a kernel: {error}");
        WAITING.reset();
    }
}

fn work() {
    crate::notice::silence_this_thread();
    while let Some(job) = next_job() {
        if RUNNING.run(job).is_none() {
            return;
        }
    }
}

fn next_job() -> Option<Job> {
    let mut waiting = WAITING.lock();
    let job = waiting.as_mut()?.pop_front();
    waiting.take_if(|_| job.is_none());
    job
}
