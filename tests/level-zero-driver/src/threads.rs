//! The threads that serve lists. Intel's CPU runtime keeps 64 bytes for each thread that has ever
//! given it a command, so a thread serves one list after another. No more wait than work, so they
//! end when the program's lists have gone.

use parking_lot::Mutex;
use std::sync::mpsc::{self, Sender};

type Job = Box<dyn FnOnce() + Send>;

struct Crew {
    busy: usize,
    /// The way to each idle thread, which ends when this is dropped.
    idle: Vec<Sender<Job>>,
}

static CREW: Mutex<Crew> = Mutex::new(Crew {
    busy: 0,
    idle: Vec::new(),
});

pub fn start(job: Job) {
    let mut crew = CREW.lock();
    crew.busy += 1;
    if let Some(thread) = crew.idle.pop() {
        return thread.send(job).expect("an idle thread waits for a job");
    }
    let work = || {
        job();
        std::iter::from_fn(next_job).for_each(|job| job());
    };
    hipparcos_system::spawn_thread("ze-list", work).expect("a thread can start");
}

fn next_job() -> Option<Job> {
    let ((sender, jobs), mut crew) = (mpsc::channel(), CREW.lock());
    crew.busy -= 1;
    crew.idle.push(sender);
    let busy = crew.busy;
    crew.idle.truncate(busy);
    drop(crew);
    jobs.recv().ok()
}
