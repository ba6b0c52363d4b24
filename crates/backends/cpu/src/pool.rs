//! The threads that run tasks.
//!
//! A host thread that waits for a queue runs that queue's tasks too, so workers at first take all
//! processors but one. A supervisor looks in every millisecond while there is work. It gives the
//! last processor to a worker if no host has taken it. It also adds workers beyond the processors
//! for a task that nobody runs, and for one whose running parts wait for parts not yet started.

use crate::queue::Line;
use crate::task::{Padded, Task, Waiting};
use hipparcos_settings as settings;
use hipparcos_system as system;
use hipparcos_system::locks::{Condvar, Mutex, rank};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// How many blocks a cooperative launch may have, for each processor.
pub const RESIDENT_BLOCKS: u32 = 8;
/// What a GPU of 32 multiprocessors holds at once. Programs size grids that wait by such figures.
const SMALL_GPU_BLOCKS: u32 = 512;
const SMALL_GPU_THREADS: u32 = 64 << 10;
/// How long an idle thread spins before it offers its processor to others, and before it sleeps.
/// The second is longer than most gaps between one launch's first idle thread and the next launch.
const SPIN_TIME: Duration = Duration::from_micros(30);
const AWAKE_TIME: Duration = Duration::from_micros(400);
const TICK: Duration = Duration::from_millis(1);
/// After this many ticks without a claim, a task that may wait counts as stalled.
const STALL_TICKS: u32 = 8;
/// After this many ticks without a task, the supervisor sleeps until there is one.
const IDLE_TICKS: u32 = 20;
/// A thread that has slept this long ends, since a process lives for as long as any thread does.
const LONGEST_SLEEP: Duration = Duration::from_secs(2);

/// What `HIPPARCOS_CPU_THREADS` says, or else all that the process may use.
pub fn processors() -> usize {
    static COUNT: OnceLock<usize> = OnceLock::new();
    *COUNT.get_or_init(|| {
        let asked = settings::CPU_THREADS.get();
        asked.map_or_else(system::available_processors, |count| count.0 as usize)
    })
}

/// How many blocks of this many threads can wait for one another.
pub fn waiting_blocks(threads: u32) -> usize {
    let on_small_gpu = SMALL_GPU_BLOCKS.min(SMALL_GPU_THREADS / threads.max(1));
    (processors() * RESIDENT_BLOCKS as usize).max(on_small_gpu as usize)
}

/// Spins for a short while, and returns whether `is_done` came true.
pub fn spin_until(mut is_done: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    loop {
        for _ in 0..16 {
            if is_done() {
                return true;
            }
            std::hint::spin_loop();
        }
        match start.elapsed() {
            waited if waited > AWAKE_TIME => return false,
            waited if waited > SPIN_TIME => std::thread::yield_now(),
            _ => {}
        }
    }
}

pub struct Pool {
    pub processors: usize,
    state: Mutex<State, rank::CpuPool>,
    /// Counts the tasks started. Idle workers spin on it.
    started: Padded<AtomicU64>,
    /// Workers that are awake, and hosts that help.
    active: Padded<AtomicUsize>,
    for_workers: Condvar,
    for_supervisor: Condvar,
}

#[derive(Default)]
struct State {
    running: Vec<Running>,
    workers: usize,
    sleeping: usize,
    /// Sleeping workers that have been told to wake, and already count as active.
    called: usize,
    supervisor: Supervisor,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Supervisor {
    #[default]
    Absent,
    Watching,
    Asleep,
}

struct Running {
    task: Arc<Task>,
    line: Arc<Line>,
    /// What the supervisor last saw unclaimed, and for how many ticks.
    seen: (u64, u32),
}

impl Pool {
    pub fn get() -> &'static Self {
        static POOL: OnceLock<Pool> = OnceLock::new();
        POOL.get_or_init(|| Self {
            processors: processors(),
            state: Mutex::default(),
            started: Padded::default(),
            active: Padded::default(),
            for_workers: Condvar::new(),
            for_supervisor: Condvar::new(),
        })
    }

    /// Whoever finishes the task tells `line`.
    pub fn start(&'static self, task: Arc<Task>, line: Arc<Line>) {
        let mut state = self.state.lock();
        let parts = task.unclaimed() as usize;
        let wanted = match task.work.waiting() {
            Waiting::ForAll => parts,
            _ => parts.min(self.processors - 1),
        };
        state.running.retain(|other| other.task.unclaimed() > 0);
        let seen = (u64::MAX, 0);
        state.running.push(Running { task, line, seen });
        let awake = state.workers - state.sleeping;
        self.wake(&mut state, wanted.saturating_sub(awake));
        self.rouse_supervisor(&mut state);
        drop(state);
        self.started.0.fetch_add(1, Ordering::Release);
    }

    /// Counts the calling host thread as active while it runs `help`.
    pub fn as_helper<T>(&self, help: impl FnOnce() -> T) -> T {
        self.active.0.fetch_add(1, Ordering::Relaxed);
        let result = help();
        self.active.0.fetch_sub(1, Ordering::Relaxed);
        result
    }

    fn wake(&'static self, state: &mut State, count: usize) {
        let most = 64 + 2 * waiting_blocks(1);
        for _ in 0..count {
            if state.sleeping > 0 {
                state.sleeping -= 1;
                state.called += 1;
                self.for_workers.notify_one();
            } else if state.workers < most && spawn("hipparcos-cpu", || self.work()) {
                state.workers += 1;
            } else {
                return;
            }
            self.active.0.fetch_add(1, Ordering::Relaxed);
        }
    }

    fn work(&'static self) {
        crate::fault::trust_this_thread();
        let has_room = || self.active.0.load(Ordering::Relaxed) <= self.processors;
        loop {
            let started = self.started.0.load(Ordering::Acquire);
            let stay = match self.join_task() {
                Some((task, line)) => {
                    let finished = task.take_part(&mut || has_room() || is_needed(&task));
                    task.runners.fetch_sub(1, Ordering::Relaxed);
                    if finished {
                        line.finish_task(&task);
                    }
                    has_room() || finished
                }
                None => {
                    let is_new = || self.started.0.load(Ordering::Acquire) != started;
                    spin_until(|| is_new() || !has_room()) && is_new()
                }
            };
            if !stay && !self.sleep_unless_needed() {
                return;
            }
        }
    }

    /// The most urgent task that has parts left; of those, the one with the fewest runners.
    fn join_task(&self) -> Option<(Arc<Task>, Arc<Line>)> {
        let mut state = self.state.lock();
        state.running.retain(|running| running.task.unclaimed() > 0);
        let chosen = state.running.iter().min_by_key(|running| {
            let runners = running.task.runners.load(Ordering::Relaxed);
            (runners > 0, running.task.priority, runners)
        })?;
        chosen.task.runners.fetch_add(1, Ordering::Relaxed);
        Some((Arc::clone(&chosen.task), Arc::clone(&chosen.line)))
    }

    /// Returns whether the worker goes on.
    fn sleep_unless_needed(&self) -> bool {
        let mut state = self.state.lock();
        let has_room = self.active.0.load(Ordering::Relaxed) <= self.processors;
        let needs_me = |Running { task, .. }: &Running| {
            task.unclaimed() > 0 && (has_room || task.work.waiting() == Waiting::ForAll)
        };
        if state.running.iter().any(needs_me) {
            return true;
        }
        self.active.0.fetch_sub(1, Ordering::Relaxed);
        state.sleeping += 1;
        state.wait_while_for(&self.for_workers, |state| state.called == 0, LONGEST_SLEEP);
        if state.called == 0 {
            state.sleeping -= 1;
            state.workers -= 1;
            return false;
        }
        state.called -= 1;
        true
    }

    fn rouse_supervisor(&'static self, state: &mut State) {
        match state.supervisor {
            Supervisor::Watching => return,
            Supervisor::Asleep => drop(self.for_supervisor.notify_one()),
            Supervisor::Absent if spawn("hipparcos-watch", || self.supervise()) => {}
            Supervisor::Absent => return,
        }
        state.supervisor = Supervisor::Watching;
    }

    fn supervise(&'static self) {
        let mut state = self.state.lock();
        let (mut idle_ticks, mut started) = (0, 0);
        loop {
            state.unlocked(|| std::thread::sleep(TICK));
            state.running.retain(|running| running.task.unclaimed() > 0);
            let before = std::mem::replace(&mut started, self.started.0.load(Ordering::Relaxed));
            let is_idle = state.running.is_empty() && before == started;
            idle_ticks = if is_idle { idle_ticks + 1 } else { 0 };
            if idle_ticks > IDLE_TICKS {
                state.supervisor = Supervisor::Asleep;
                let is_asleep = |state: &State| state.supervisor == Supervisor::Asleep;
                state.wait_while_for(&self.for_supervisor, is_asleep, LONGEST_SLEEP);
                if is_asleep(&state) {
                    state.supervisor = Supervisor::Absent;
                    return;
                }
            }
            let spare = (self.processors).saturating_sub(self.active.0.load(Ordering::Relaxed));
            let tasks = state.running.iter();
            let unclaimed = tasks.map(|running| running.task.unclaimed()).max();
            let for_spare = spare.min(unclaimed.unwrap_or(0) as usize);
            let for_stalled: usize = state.running.iter_mut().map(Running::tick).sum();
            self.wake(&mut state, for_spare.max(for_stalled));
        }
    }
}

impl Running {
    /// How many more workers the task needs, even if all processors are taken.
    fn tick(&mut self) -> usize {
        let unclaimed = self.task.unclaimed();
        let ticks = match self.seen {
            (before, ticks) if before == unclaimed => ticks + 1,
            _ => 0,
        };
        self.seen = (unclaimed, ticks);
        let runners = self.task.runners.load(Ordering::Relaxed);
        let room = (processors() * RESIDENT_BLOCKS as usize).saturating_sub(runners);
        let wanted = match self.task.work.waiting() {
            Waiting::ForAll if ticks > 0 => room,
            _ if runners == 0 && ticks > 0 => 1,
            Waiting::Maybe(most) if ticks >= STALL_TICKS => {
                runners.min(most.saturating_sub(runners))
            }
            _ => 0,
        };
        wanted.min(unclaimed as usize)
    }
}

/// A task's last runner stays with it, however crowded the processors are.
fn is_needed(task: &Task) -> bool {
    task.runners.load(Ordering::Relaxed) == 1
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> bool {
    let thread = system::spawn_thread(name, work);
    let report = |error: &_| log::warn!("the CPU device cannot start a thread: {error}");
    thread.inspect_err(report).is_ok()
}
