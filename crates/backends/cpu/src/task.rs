//! A command on its way through the pool.

use hipparcos_device::{Error, Result};
use hipparcos_system::locks::Mutex;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};

/// A command made of numbered parts, which any threads may run in any order.
pub trait Work: Send + Sync {
    fn parts(&self) -> u64;

    /// Runs parts until the source has no more.
    fn run(&self, source: &mut Claims) -> Result<()>;

    /// Follows a run of all parts by the thread that submitted them.
    fn note_success(&self) {}

    fn waiting(&self) -> Waiting {
        Waiting::Never
    }
}

/// Whether a part may wait for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    Never,
    /// Up to this many parts get a thread each, if those that run do not end.
    Maybe(usize),
    /// Each part needs a thread of its own.
    ForAll,
}

pub struct Task {
    pub work: Box<dyn Work>,
    pub priority: i32,
    parts: u64,
    /// The least number of parts worth claiming, and the share of those left to claim beyond that.
    grain: u64,
    share: u64,
    next: Padded<AtomicU64>,
    finished: AtomicU64,
    pub runners: AtomicUsize,
    failed: AtomicBool,
    failure: Mutex<Option<Error>>,
}

/// Has a cache line to itself.
#[repr(align(128))]
#[derive(Default)]
pub struct Padded<T>(pub T);

impl Task {
    pub fn new(work: Box<dyn Work>, priority: i32, processors: usize) -> Self {
        let (parts, processors) = (work.parts(), processors as u64);
        // A part that waits for the one before it would wait for all of that one's run.
        let (grain, share) = match work.waiting() {
            Waiting::Never => ((parts / (32 * processors)).max(1), 4 * processors),
            _ => (1, u64::MAX),
        };
        Self {
            work,
            priority,
            parts,
            grain,
            share,
            next: Padded::default(),
            finished: AtomicU64::new(0),
            runners: AtomicUsize::new(0),
            failed: AtomicBool::new(false),
            failure: Mutex::new(None),
        }
    }

    pub fn unclaimed(&self) -> u64 {
        self.parts - self.next.0.load(Ordering::Relaxed)
    }

    /// Runs parts while `stay` allows. Returns whether that finished the task.
    pub fn take_part(&self, stay: &mut dyn FnMut() -> bool) -> bool {
        let mut claims = Claims {
            task: Some(self),
            pending: self.claim(),
            claimed: 0,
            stay,
        };
        if claims.pending.is_none() {
            return false;
        }
        if let Err(error) = self.work.run(&mut claims) {
            self.failure.lock().get_or_insert(error);
            self.failed.store(true, Ordering::Relaxed);
            claims.claimed += claims.pending.take().map_or(0, |run| run.end - run.start);
            claims.claimed += self.parts - self.next.0.swap(self.parts, Ordering::Relaxed);
        }
        let before = self.finished.fetch_add(claims.claimed, Ordering::AcqRel);
        before + claims.claimed == self.parts
    }

    pub fn take_failure(&self) -> Option<Error> {
        self.failure.lock().take()
    }

    /// Parts are claimed in rising order, so the lowest unfinished one is always running.
    fn claim(&self) -> Option<Range<u64>> {
        let end_from = |start: u64| {
            let left = self.parts - start;
            start + (left / self.share).max(self.grain).min(left)
        };
        let advance = |start| (start < self.parts).then(|| end_from(start));
        let start = (self.next.0).fetch_update(Ordering::Relaxed, Ordering::Relaxed, advance);
        start.ok().map(|start| start..end_from(start))
    }
}

/// Gives one thread runs of consecutive parts.
pub struct Claims<'a> {
    task: Option<&'a Task>,
    pending: Option<Range<u64>>,
    claimed: u64,
    stay: &'a mut dyn FnMut() -> bool,
}

impl Claims<'_> {
    /// Whether another thread's part has failed, so that waiting for it is in vain.
    pub fn is_abandoned(&self) -> bool {
        (self.task).is_some_and(|task| task.failed.load(Ordering::Relaxed))
    }
}

impl Iterator for Claims<'_> {
    type Item = Range<u64>;

    fn next(&mut self) -> Option<Range<u64>> {
        let run = match self.pending.take() {
            Some(run) => run,
            None => self.task.filter(|_| (self.stay)())?.claim()?,
        };
        self.claimed += run.end - run.start;
        Some(run)
    }
}

/// Runs all of the work on this thread.
pub fn run_alone(work: &impl Work) -> Result<()> {
    work.run(&mut Claims {
        task: None,
        pending: Some(0..work.parts()),
        claimed: 0,
        stay: &mut || false,
    })?;
    work.note_success();
    Ok(())
}
