//! The threads that work through backlogs. A few wait a while for the next one, since starting a
//! thread is slow, and some drivers keep memory for each thread that has ever called them.

use hipparcos_system::locks::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

const MOST_IDLE: usize = 3;
const IDLE_TIME: Duration = Duration::from_secs(1);

type Job = Box<dyn FnOnce() + Send>;

/// The way to each idle thread, with the number that the system knows it by.
static IDLE: Mutex<Vec<(u32, Sender<Job>)>> = Mutex::new(Vec::new());

/// Runs `job` on a thread that does nothing else meanwhile.
pub fn start(job: Job) -> std::io::Result<()> {
    let idle = IDLE.lock().pop();
    let job = match idle {
        None => job,
        Some((_, thread)) => match thread.send(job) {
            Ok(()) => return Ok(()),
            Err(refused) => refused.0,
        },
    };
    let work = || {
        job();
        std::iter::from_fn(next_job).for_each(|job| job());
    };
    hipparcos_system::spawn_thread("hip-stream", work).map(drop)
}

fn next_job() -> Option<Job> {
    let (thread, (sender, jobs)) = (hipparcos_system::thread_id(), mpsc::channel());
    let mut idle = IDLE.lock();
    if idle.len() == MOST_IDLE {
        return None;
    }
    idle.push((thread, sender));
    drop(idle);
    match jobs.recv_timeout(IDLE_TIME) {
        Err(RecvTimeoutError::Timeout) => {
            // This closes the channel, unless someone has just picked this thread.
            IDLE.lock().retain(|(other, _)| *other != thread);
            jobs.recv().ok()
        }
        outcome => outcome.ok(),
    }
}
