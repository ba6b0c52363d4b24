//! Tells whether one access of a launch is ordered before another.
//!
//! The launch has one clock, which ticks at each event that orders accesses. Barriers and warp
//! calls order those of a block. Any two threads can also hand accesses over, with a *signal*,
//! which is an atomic or volatile access:
//!
//! ```text
//! data[i] = x;                 while (atomicAdd(&flag, 0) == 0) {}
//! __threadfence();             y = data[i];
//! atomicExch(&flag, 1);
//! ```
//!
//! The fence covers the earlier accesses, and the next signal of the block publishes them. The
//! flag takes the fence's time, and whoever reads the flag has heard of all that was published
//! from before that time. One time stands for a set of accesses, so some races pass as ordered,
//! but no ordered pair is called a race.

use crate::scalar::lanes_of;
use hipparcos_container::WARP_SIZE;
use hipparcos_job::cpu_abi::{Action, Site};
use hipparcos_system::locks::RwLock;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

const LANES: usize = WARP_SIZE as usize;
/// Words whose addresses differ by a multiple of this many count as one flag.
const FLAGS: u64 = 4093;

/// An access, as the memory that it touched remembers it.
#[derive(Clone, Copy, Default)]
pub struct Touch {
    /// Zero for none.
    pub time: u64,
    /// The low bits of the block's number.
    pub block: u32,
    pub site: u32,
    pub thread: u16,
    pub atomic: bool,
    pub volatile: bool,
    /// A bit for each byte of the place that it touched.
    pub bytes: u8,
}

impl Touch {
    fn warp(&self) -> usize {
        usize::from(self.thread) / LANES
    }

    pub fn shares_warp_with(&self, other: &Self) -> bool {
        self.block == other.block && self.warp() == other.warp()
    }
}

/// What the blocks of one launch share.
pub struct Grid {
    /// Differs for each launch of the process.
    pub number: u64,
    clock: AtomicU64,
    /// For each flag, the latest time that a thread which wrote it had heard of.
    flags: Vec<AtomicU64>,
    /// For each block and warp, the time before which its accesses are published.
    published: RwLock<HashMap<u32, Vec<u64>>>,
}

impl Grid {
    pub fn new() -> Arc<Self> {
        static LAUNCHES: AtomicU64 = AtomicU64::new(1);
        Arc::new(Self {
            number: LAUNCHES.fetch_add(1, SeqCst),
            clock: AtomicU64::new(1),
            flags: (0..FLAGS).map(|_| AtomicU64::new(0)).collect(),
            published: RwLock::default(),
        })
    }

    fn tick(&self) -> u64 {
        self.clock.fetch_add(1, SeqCst) + 1
    }

    fn flags_at(&self, place: Range<u64>) -> impl Iterator<Item = &AtomicU64> {
        let words = place.start / 4..place.end.div_ceil(4);
        words.map(|word| &self.flags[(word % FLAGS) as usize])
    }
}

/// What the block that is running knows.
pub struct Order {
    pub grid: Arc<Grid>,
    /// The kernel has a loop that waits, so its threads may order themselves by locks and flags.
    pub may_wait: bool,
    block: u32,
    pub block_start: u64,
    last_barrier: u64,
    /// For each thread, when it last met each lane of its warp in a warp call.
    meetings: Vec<[u64; LANES]>,
    /// For each thread of a kernel that may wait, when it last wrote and last read a signal.
    signalled: Vec<u64>,
    listened: Vec<u64>,
    warps: Vec<Warp>,
    last_fence: u64,
    has_fenced_since_signal: bool,
    /// A flag that a warp was about to read at the last event.
    unheard: Option<(usize, Range<u64>)>,
}

#[derive(Clone, Copy, Default)]
struct Warp {
    /// A fence covers its accesses from before this time.
    fenced: u64,
    /// It has heard of the published accesses from before this time.
    heard: u64,
}

impl Order {
    pub fn new(grid: &Arc<Grid>, threads: usize, may_wait: bool) -> Self {
        Self {
            grid: Arc::clone(grid),
            may_wait,
            block: 0,
            block_start: 0,
            last_barrier: 0,
            meetings: vec![[0; LANES]; threads],
            signalled: vec![0; threads],
            listened: vec![0; threads],
            warps: vec![Warp::default(); threads.div_ceil(LANES)],
            last_fence: 0,
            has_fenced_since_signal: false,
            unheard: None,
        }
    }

    pub fn start_block(&mut self, block: u64) {
        self.block = block as u32;
        self.block_start = self.grid.tick();
        self.last_barrier = self.block_start;
        self.warps.fill(Warp::default());
        self.last_fence = 0;
        self.has_fenced_since_signal = false;
        self.unheard = None;
    }

    pub fn pass_barrier(&mut self) {
        self.hear();
        self.last_barrier = self.grid.tick();
        let heard = self.warps.iter().map(|warp| warp.heard).max().unwrap_or(0);
        self.warps.iter_mut().for_each(|warp| warp.heard = heard);
    }

    /// The lanes of the group have now met one another, and all whom one of them had met.
    pub fn meet_in_warp(&mut self, first_thread: usize, group: u32) {
        let mut met = [0; LANES];
        if group != u32::MAX {
            for lane in lanes_of(group) {
                let known = self.meetings[first_thread + lane];
                met = std::array::from_fn(|other| met[other].max(known[other]));
            }
        }
        let now = self.grid.tick();
        lanes_of(group).for_each(|lane| met[lane] = now);
        let threads = || lanes_of(group).map(|lane| first_thread + lane);
        let listened = threads().map(|thread| self.listened[thread]).max();
        for thread in threads() {
            self.meetings[thread] = met;
            self.listened[thread] = listened.unwrap_or(0);
        }
    }

    /// Notes what an access or a fence does to the order, just before it happens.
    #[inline]
    pub fn note(&mut self, thread: usize, site: &Site, place: Range<u64>) {
        self.hear();
        if site.releases {
            self.fence(thread / LANES);
        }
        if site.atomic || site.volatile {
            self.signal(thread, site.action, place);
        }
    }

    /// Another block may write a flag between its check and its read, so this comes afterwards.
    #[inline]
    fn hear(&mut self) {
        if let Some((warp, place)) = self.unheard.take() {
            let times = self.grid.flags_at(place).map(|flag| flag.load(SeqCst));
            self.warps[warp].heard = times.fold(self.warps[warp].heard, u64::max);
        }
    }

    fn fence(&mut self, own: usize) {
        self.last_fence = self.grid.tick();
        self.has_fenced_since_signal = true;
        for warp in &mut self.warps {
            warp.fenced = warp.fenced.max(self.last_barrier);
        }
        self.warps[own].fenced = self.last_fence;
    }

    fn signal(&mut self, thread: usize, action: Action, place: Range<u64>) {
        if self.may_wait {
            self.note_unfenced(thread, action);
        }
        if action != Action::Read {
            self.publish(thread / LANES, place.clone());
        }
        if action != Action::Write {
            self.unheard = Some((thread / LANES, place));
        }
    }

    /// A thread's signal also hands over what its warp's other lanes did before they last met it.
    fn note_unfenced(&mut self, thread: usize, action: Action) {
        let now = self.grid.tick();
        if action != Action::Read {
            let warp = &mut self.signalled[thread / LANES * LANES..];
            for (signalled, met) in warp.iter_mut().zip(self.meetings[thread]) {
                *signalled = met.max(*signalled);
            }
            self.signalled[thread] = now;
        }
        if action != Action::Write {
            self.listened[thread] = now;
        }
    }

    fn publish(&mut self, warp: usize, place: Range<u64>) {
        if std::mem::take(&mut self.has_fenced_since_signal) {
            let times = self.warps.iter().map(|warp| warp.fenced).collect();
            self.grid.published.write().insert(self.block, times);
        }
        let known = self.last_fence.max(self.warps[warp].heard);
        if known != 0 {
            for flag in self.grid.flags_at(place) {
                flag.fetch_max(known, SeqCst);
            }
        }
    }

    /// An access that happens now.
    #[inline]
    pub fn touch(&self, thread: usize, number: u32, site: &Site) -> Touch {
        Touch {
            time: self.grid.clock.load(SeqCst),
            block: self.block,
            site: number,
            thread: thread as u16,
            atomic: site.atomic || site.is_guess,
            volatile: site.volatile,
            bytes: 1,
        }
    }

    /// `later` is of the running block.
    #[inline]
    pub fn precedes(&self, earlier: &Touch, later: &Touch) -> bool {
        earlier.time == 0
            || earlier.block == later.block && self.precedes_in_block(earlier, later)
            || earlier.time < self.warps[later.warp()].heard && self.is_published(earlier)
    }

    #[inline]
    fn precedes_in_block(&self, earlier: &Touch, later: &Touch) -> bool {
        if earlier.time < self.last_barrier || earlier.thread == later.thread {
            return true;
        }
        let met = self.meetings[usize::from(later.thread)][usize::from(earlier.thread) % LANES];
        let in_step = earlier.volatile && later.volatile;
        let fenced = self.warps[earlier.warp()].fenced;
        earlier.warp() == later.warp() && (in_step || earlier.time < met.max(fenced))
    }

    fn is_published(&self, touch: &Touch) -> bool {
        let published = self.grid.published.read();
        (published.get(&touch.block)).is_some_and(|times| touch.time < times[touch.warp()])
    }

    /// Whether, since `earlier`, its thread has written some signal and the other has read one.
    /// In shared memory, that works without a fence.
    pub fn has_signal_between(&self, earlier: &Touch, later: &Touch) -> bool {
        let signalled = self.signalled[usize::from(earlier.thread)];
        earlier.time < signalled.min(self.listened[usize::from(later.thread)])
    }
}
