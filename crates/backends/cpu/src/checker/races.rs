//! Finds two threads of a block that touch a byte of shared memory with nothing to order them.
//!
//! A clock ticks at each event that orders accesses. Each byte remembers its last write and two
//! of its reads, from different warps if there were such.

use crate::scalar::lanes_of;
use hipparcos_container::WARP_SIZE;
use hipparcos_job::cpu_abi::{Action, Site};
use std::ops::Range;

const LANES: usize = WARP_SIZE as usize;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Touch {
    /// Zero for none.
    time: u64,
    pub site: u32,
    pub thread: u16,
    atomic: bool,
    volatile: bool,
}

#[derive(Clone, Copy, Default)]
struct History {
    write: Touch,
    reads: [Touch; 2],
}

pub struct Races {
    bytes: Vec<History>,
    order: Order,
}

struct Order {
    now: u64,
    last_barrier: u64,
    /// For each thread, when it last met each lane of its warp in a warp call.
    meetings: Vec<[u64; LANES]>,
    /// The kernel has a loop that waits, so its threads may order themselves by locks and flags.
    may_wait: bool,
    /// For each thread, when it last wrote and last read such a lock or flag.
    signalled: Vec<u64>,
    listened: Vec<u64>,
}

impl Races {
    pub fn new(threads: usize, may_wait: bool) -> Self {
        Self {
            bytes: Vec::new(),
            order: Order {
                now: 1,
                last_barrier: 1,
                meetings: vec![[0; LANES]; threads],
                may_wait,
                signalled: vec![0; threads],
                listened: vec![0; threads],
            },
        }
    }

    pub fn pass_barrier(&mut self) {
        self.order.last_barrier = self.order.tick();
    }

    /// What one lane has heard of from other warps, the group now has.
    pub fn meet_in_warp(&mut self, first_thread: usize, group: u32) {
        let (now, order) = (self.order.tick(), &mut self.order);
        let threads = || lanes_of(group).map(|lane| first_thread + lane);
        let listened = threads().map(|thread| order.listened[thread]).max();
        for thread in threads() {
            lanes_of(group).for_each(|other| order.meetings[thread][other] = now);
            order.listened[thread] = listened.unwrap_or(0);
        }
    }

    /// Notes an atomic or volatile access to any memory. A thread's signal also hands over what
    /// its warp's other lanes did before they last met it.
    pub fn note_signal(&mut self, thread: usize, action: Action) {
        let (now, order) = (self.order.tick(), &mut self.order);
        if action != Action::Read && order.may_wait {
            let warp = &mut order.signalled[thread / LANES * LANES..];
            for (signalled, met) in warp.iter_mut().zip(order.meetings[thread]) {
                *signalled = met.max(*signalled);
            }
            order.signalled[thread] = now;
        }
        if action != Action::Write {
            order.listened[thread] = now;
        }
    }

    /// Notes an access, and gives an earlier one that races with it. Threads that all store one
    /// value do not race, which `changes` tells.
    pub fn touch(
        &mut self,
        range: Range<usize>,
        thread: usize,
        (number, site): (u32, &Site),
        changes: bool,
    ) -> Option<Touch> {
        if self.bytes.len() < range.end {
            self.bytes.resize(range.end, History::default());
        }
        let order = &self.order;
        let touch = Touch {
            time: order.now,
            site: number,
            thread: thread as u16,
            atomic: site.atomic || site.volatile && order.may_wait,
            volatile: site.volatile,
        };
        let mut race = None;
        for byte in &mut self.bytes[range] {
            if changes && order.conflict(&byte.write, &touch) {
                race = Some(byte.write);
            }
            if site.action == Action::Read {
                byte.add_read(touch, order.last_barrier);
                continue;
            }
            race = race.or(byte
                .reads
                .into_iter()
                .find(|read| order.conflict(read, &touch)));
            byte.write = touch;
        }
        race
    }
}

impl History {
    fn add_read(&mut self, read: Touch, last_barrier: u64) {
        let [first, second] = &mut self.reads;
        if first.time < last_barrier || first.thread == read.thread {
            *first = read;
        } else if second.time < last_barrier || same_warp(first, second) || !same_warp(first, &read)
        {
            *second = read;
        }
    }
}

fn same_warp(one: &Touch, other: &Touch) -> bool {
    usize::from(one.thread) / LANES == usize::from(other.thread) / LANES
}

impl Order {
    fn tick(&mut self) -> u64 {
        self.now += 1;
        self.now
    }

    #[inline]
    fn conflict(&self, earlier: &Touch, later: &Touch) -> bool {
        if earlier.time < self.last_barrier || earlier.thread == later.thread {
            return false;
        }
        let (one, other) = (usize::from(earlier.thread), usize::from(later.thread));
        let in_step = earlier.volatile && later.volatile;
        let have_met = self.meetings[other][one % LANES] > earlier.time;
        let handed_over = self.signalled[one].min(self.listened[other]) > earlier.time;
        let ordered = earlier.atomic && later.atomic
            || same_warp(earlier, later) && (in_step || have_met)
            || self.may_wait && handed_over;
        !ordered
    }
}
