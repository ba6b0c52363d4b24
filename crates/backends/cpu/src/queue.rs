//! Runs commands in order. A queue has no thread: whoever finishes one command starts the next.

use crate::kernel::CpuKernel;
use crate::launch::KernelLaunch;
use crate::pool::{self, Pool};
use crate::task::{self, Task, Work};
use crate::transfer::Transfer;
use hipparcos_device::{
    Error, ErrorKind, Extent, Fence, Kernel, Launch, Queue, Region, Result, own,
};
use hipparcos_system::locks::{Condvar, Mutex, MutexGuard, about_to_wait, rank};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

pub struct CpuQueue(Arc<Line>);

/// What a queue shares with its fences and the pool.
pub struct Line {
    pool: &'static Pool,
    priority: i32,
    state: Mutex<State, rank::CpuQueue>,
    /// How many commands have finished. It changes only while the state is locked.
    finished: AtomicU64,
    /// A kernel's fault, here or in work that this queue has followed, and how many commands came
    /// before it. No work runs once this is set.
    fault: OnceLock<(u64, Error)>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// Those not finished. The first has started.
    commands: VecDeque<Command>,

    /// Other queues, each of which waits until this one has finished so many commands.
    followers: Vec<(u64, Arc<Line>)>,
}

enum Command {
    Run(Arc<Task>),
    NoteTime(Arc<OnceLock<Instant>>),
    Follow(Arc<Line>, u64),
}

struct CpuFence {
    line: Arc<Line>,
    /// It is reached when this many commands have finished.
    count: u64,
    time: Option<Arc<OnceLock<Instant>>>,
}

impl CpuQueue {
    pub fn new(pool: &'static Pool, priority: i32) -> Self {
        Self(Arc::new(Line {
            pool,
            priority,
            state: Mutex::default(),
            finished: AtomicU64::new(0),
            fault: OnceLock::new(),
            changed: Condvar::new(),
        }))
    }

    /// Short work runs at once if the queue is idle, which is quicker than handing it over.
    pub fn submit(&self, work: impl Work + 'static, is_short: bool) {
        let line = &self.0;
        let state = line.state.lock();
        if is_short && state.commands.is_empty() && line.fault.get().is_none() {
            if let Err(error) = task::run_alone(&work) {
                line.fail(error);
                line.finished.fetch_add(1, Ordering::Release);
            }
            return;
        }
        let task = Task::new(Box::new(work), line.priority, line.pool.processors);
        line.push(state, Command::Run(Arc::new(task)));
    }
}

impl Line {
    fn submitted(&self, state: &State) -> u64 {
        self.finished.load(Ordering::Relaxed) + state.commands.len() as u64
    }

    /// Returns how many commands there have been.
    fn push(
        self: &Arc<Self>,
        mut state: MutexGuard<State, rank::CpuQueue>,
        command: Command,
    ) -> u64 {
        state.commands.push_back(command);
        let count = self.submitted(&state);
        if state.commands.len() == 1 {
            advance(self.start_first(state));
        }
        count
    }

    pub fn finish_task(self: &Arc<Self>, task: &Task) {
        advance(self.finish_first(task.take_failure()));
    }

    /// Returns the queues whose first commands have now finished too.
    fn finish_first(self: &Arc<Self>, failure: Option<Error>) -> Vec<Arc<Line>> {
        let mut state = self.state.lock();
        if let Some(error) = failure {
            self.fail(error);
        }
        self.pop(&mut state);
        self.start_first(state)
    }

    /// Blames the command that finishes next. The state is locked.
    fn fail(&self, error: Error) {
        self.fault
            .get_or_init(|| (self.finished.load(Ordering::Relaxed), error));
    }

    fn pop(&self, state: &mut State) {
        if let Some(Command::Follow(other, count)) = state.commands.pop_front()
            && let Err(error) = other.fault_before(count)
        {
            self.fail(error);
        }
        self.finished.fetch_add(1, Ordering::Release);
    }

    /// Starts commands until one takes time. Returns as `finish_first` does.
    fn start_first(
        self: &Arc<Self>,
        mut state: MutexGuard<State, rank::CpuQueue>,
    ) -> Vec<Arc<Line>> {
        let mut leader = None;
        while let Some(command) = state.commands.front() {
            match command {
                Command::Run(_) if self.fault.get().is_some() => {}
                Command::Run(task) => {
                    self.pool.start(Arc::clone(task), Arc::clone(self));
                    break;
                }
                Command::NoteTime(time) => drop(time.set(Instant::now())),
                Command::Follow(other, count) if other.has_finished(*count) => {}
                Command::Follow(other, count) => {
                    leader = Some((Arc::clone(other), *count));
                    break;
                }
            }
            self.pop(&mut state);
        }
        let is_free = |(count, _): &mut (u64, _)| self.has_finished(*count);
        let freed = state.followers.extract_if(.., is_free);
        let mut freed: Vec<_> = freed.map(|(_, follower)| follower).collect();
        self.changed.notify_all();
        // No thread holds two queues' locks.
        drop(state);
        if let Some((leader, count)) = leader {
            let mut state = leader.state.lock();
            match leader.has_finished(count) {
                true => freed.push(Arc::clone(self)),
                false => state.followers.push((count, Arc::clone(self))),
            }
        }
        freed
    }

    fn has_finished(&self, count: u64) -> bool {
        self.finished.load(Ordering::Acquire) >= count
    }

    /// Runs parts of the first `count` commands until they have finished.
    fn wait_for(self: &Arc<Self>, count: u64) {
        while !self.has_finished(count) {
            about_to_wait();
            let seen = self.pool.as_helper(|| self.help(count));
            let mut state = self.state.lock();
            if !self.has_finished(count) && !self.has_finished(seen + 1) {
                state.wait_for_signal(&self.changed);
            }
        }
    }

    /// Helps for as long as commands keep finishing, and returns how many had when it gave up.
    fn help(self: &Arc<Self>, count: u64) -> u64 {
        loop {
            let state = self.state.lock();
            let seen = self.finished.load(Ordering::Relaxed);
            let task = match state.commands.front() {
                _ if seen >= count => return seen,
                Some(Command::Run(task)) => Some(Arc::clone(task)),
                _ => None,
            };
            drop(state);
            if let Some(task) = task {
                task.runners.fetch_add(1, Ordering::Relaxed);
                let finished = task.take_part(&mut || true);
                task.runners.fetch_sub(1, Ordering::Relaxed);
                if finished {
                    self.finish_task(&task);
                }
            }
            if !pool::spin_until(|| self.has_finished(seen + 1)) {
                return seen;
            }
        }
    }

    fn fault_before(&self, count: u64) -> Result<()> {
        match self.fault.get() {
            Some((before, error)) if *before < count => Err(error.clone()),
            _ => Ok(()),
        }
    }
}

/// Moves on queues that were waiting for another, and those that wait for them in turn.
fn advance(mut freed: Vec<Arc<Line>>) {
    while let Some(line) = freed.pop() {
        freed.extend(line.finish_first(None));
    }
}

impl Queue for CpuQueue {
    unsafe fn copy(&self, to: Region, from: Region, extent: Extent) -> Result<()> {
        // SAFETY: the caller keeps the regions valid until the copy has run.
        let copy = unsafe { Transfer::copy(to, from, extent) };
        let is_short = copy.is_short();
        self.submit(copy, is_short);
        Ok(())
    }

    unsafe fn fill(&self, to: Region, pattern: &[u8], extent: Extent) -> Result<()> {
        // SAFETY: the caller keeps the region valid until the fill has run.
        let fill = unsafe { Transfer::fill(to, pattern, extent) };
        let is_short = fill.is_short();
        self.submit(fill, is_short);
        Ok(())
    }

    unsafe fn launch(&self, kernel: &Arc<dyn Kernel>, launch: &Launch) -> Result<()> {
        let kernel: &CpuKernel = own(&**kernel)?;
        let submit = |code, grid| {
            let work = KernelLaunch::new(kernel, code, &Launch { grid, ..*launch });
            let is_short = work.is_short();
            self.submit(work, is_short);
            Ok(())
        };
        match kernel.code_for(launch)? {
            (general, None) => submit(general, launch.grid),
            (_, Some(variant)) => variant.launch(
                launch,
                |form| submit(&form.code, form.merge.grid(launch.grid)),
                || self.signal(true),
            ),
        }
    }

    fn signal(&self, timed: bool) -> Result<Arc<dyn Fence>> {
        let (line, state) = (Arc::clone(&self.0), self.0.state.lock());
        let time = timed.then(Arc::default);
        let count = match &time {
            Some(time) => line.push(state, Command::NoteTime(Arc::clone(time))),
            None => line.submitted(&state),
        };
        Ok(Arc::new(CpuFence { line, count, time }))
    }

    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()> {
        let CpuFence { line, count, .. } = own(&**fence)?;
        if line.has_finished(*count) {
            return line.fault_before(*count);
        }
        if !Arc::ptr_eq(line, &self.0) {
            let follow = Command::Follow(Arc::clone(line), *count);
            self.0.push(self.0.state.lock(), follow);
        }
        Ok(())
    }

    fn finish(&self) -> Result<()> {
        let count = self.0.submitted(&self.0.state.lock());
        self.0.wait_for(count);
        self.0.fault_before(count)
    }
}

impl Fence for CpuFence {
    fn is_reached(&self) -> Result<bool> {
        let reached = self.line.has_finished(self.count);
        self.line.fault_before(self.count).map(|()| reached)
    }

    fn wait(&self) -> Result<()> {
        self.line.wait_for(self.count);
        self.line.fault_before(self.count)
    }

    fn nanoseconds_since(&self, earlier: &dyn Fence) -> Result<i64> {
        let time = |fence: &Self| {
            let time = fence.time.as_ref().and_then(|time| time.get().copied());
            time.ok_or_else(|| Error::new(ErrorKind::InvalidValue, "the fence has no time"))
        };
        let (start, end) = (time(own(earlier)?)?, time(self)?);
        Ok((end - start).as_nanos() as i64 - (start - end).as_nanos() as i64)
    }
}
