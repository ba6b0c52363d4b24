//! Threads for the compiler's work.

use hipparcos_ir::{Error, Result};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// LLVM recurses as deeply as the program's expressions nest.
const STACK_BYTES: usize = 256 << 20;

/// Runs `job` with an LLVM context of its own, so that what it makes does not depend on what
/// came before. A panic becomes an error.
pub fn on_fresh_thread<T: Send>(job: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        let started = builder.spawn_scoped(scope, job);
        let thread = started.map_err(|why| Error::internal(format!("no thread starts: {why}")))?;
        let panicked = |_| Err(Error::internal("the compiler panicked"));
        thread.join().unwrap_or_else(panicked)
    })
}

/// Runs `job` on each item, on all cores. An error is that of the first item that fails.
pub fn map<I: Sync, T: Send>(items: &[I], job: impl Fn(&I) -> Result<T> + Sync) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else {
                return done;
            };
            let result = on_fresh_thread(|| job(item));
            if result.is_err() {
                next.store(items.len(), Ordering::Relaxed);
            }
            done.push((index, result));
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut results: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores.min(items.len()))
            .map(|_| scope.spawn(work))
            .collect();
        let finish =
            |worker: thread::ScopedJoinHandle<_>| worker.join().expect("jobs' panics are caught");
        workers.into_iter().flat_map(finish).collect()
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
