//! The threads that serve lists. Intel's CPU runtime keeps 64 bytes for each thread that has ever
//! given it a command, so a standing crew serves one list after another.

use parking_lot::Mutex;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender};

/// It is hired at once, so that a program that counts its threads sees no growth.
const CREW: usize = 96;

type Job = Box<dyn FnOnce() + Send>;

/// The way to each idle member.
static IDLE: LazyLock<Mutex<Vec<Sender<Job>>>> =
    LazyLock::new(|| Mutex::new((0..CREW).map(|_| hire()).collect()));

pub fn start(job: Job) {
    let idle = IDLE.lock().pop();
    match idle {
        Some(member) => member.send(job).expect("a member never ends"),
        None => spawn(job),
    }
}

fn hire() -> Sender<Job> {
    let (member, jobs) = mpsc::channel::<Job>();
    let own = member.clone();
    spawn(move || {
        for job in jobs {
            job();
            IDLE.lock().push(own.clone());
        }
    });
    member
}

fn spawn(work: impl FnOnce() + Send + 'static) {
    hipparcos_system::spawn_thread("ze-list", work).expect("a thread can start");
}
