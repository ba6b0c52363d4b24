//! The checker behind `hipparcos check`. It judges each access of a scalar kernel, and sends a
//! bad one to a harmless place, so that one run finds all of a program's faults.

mod memory;
mod races;
mod report;

pub use hipparcos_trace::finding::is_on;
pub use report::report_leak;

use crate::code::Code;
use crate::scalar::lanes_of;
use hipparcos_container::Container;
use hipparcos_job::cpu_abi::{Action, Array, Launch, Site, Thread, Window};
use hipparcos_trace::finding::Kind;
use memory::{Allocation, Memory};
use races::Races;
use report::Report;
use std::cell::Cell;
use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};

/// An address this near to shared memory is meant to be in it.
const NEAR_SHARED: u64 = crate::workspace::SLACK_BYTES as u64;
const NO_SITE: u32 = u32::MAX;
const HARMLESS_BYTES: usize = 16384;

pub fn memory() -> Option<&'static Memory> {
    static MEMORY: OnceLock<Memory> = OnceLock::new();
    is_on().then(|| MEMORY.get_or_init(Memory::default))
}

/// What the code tells us; see `cpu_abi::Check`.
pub struct Access<'a> {
    pub thread: &'a Thread,
    pub number: usize,
    pub site: u32,
    pub address: u64,
    pub bytes: u64,
    pub array: u64,
    pub value: u64,
}

impl Access<'_> {
    #[inline]
    fn lies_in(&self, start: u64, bytes: u64) -> bool {
        let offset = self.address.wrapping_sub(start);
        offset <= bytes && self.bytes <= bytes - offset
    }
}

/// Takes the place of the memory of a bad access. Copies are given a length of zero instead.
#[repr(align(4096))]
struct Harmless([u8; HARMLESS_BYTES]);

/// Checks the blocks of one launch that one host thread runs.
pub struct Checker {
    code: Arc<Code>,
    state: State,
}

struct State {
    memory: &'static Memory,
    container: Arc<Container>,
    argument_bytes: u64,
    /// How far below its limit a thread's frames can lie before it learns that it has overflowed.
    frame_bytes: u64,
    /// For each site, the allocation that it touched last. None is freed during a launch.
    recent: Vec<Option<Arc<Allocation>>>,
    windows: Vec<Cell<Window>>,
    /// For each thread, the site that it passed last.
    last_sites: Vec<u32>,
    races: Races,
    report: Report,
    harmless: Option<Box<Harmless>>,
}

impl Checker {
    pub fn new(
        memory: &'static Memory,
        code: &Arc<Code>,
        launch: &Launch,
        argument_bytes: usize,
        may_wait: bool,
    ) -> Box<Self> {
        let threads = launch.block.iter().product::<u32>() as usize;
        let state = State {
            memory,
            container: Arc::clone(&code.container),
            argument_bytes: argument_bytes as u64,
            frame_bytes: code.facts.stack_bytes,
            recent: vec![None; code.facts.sites.len()],
            windows: vec![Cell::default(); code.facts.sites.len()],
            last_sites: vec![NO_SITE; threads],
            races: Races::new(threads, may_wait),
            report: Report::new(code),
            harmless: None,
        };
        let code = Arc::clone(code);
        Box::new(Self { code, state })
    }

    /// The address of the windows, which the code reads.
    pub fn windows(&self) -> u64 {
        self.state.windows.as_ptr() as u64
    }

    pub fn start_block(&mut self) {
        self.state.last_sites.fill(NO_SITE);
        self.pass_barrier();
    }

    pub fn pass_barrier(&mut self) {
        self.state.races.pass_barrier();
    }

    /// Gives the address that the access is to use.
    #[inline]
    pub fn check(&mut self, access: &Access) -> u64 {
        let (sites, state) = (&self.code.facts.sites, &mut self.state);
        let site = &sites[access.site as usize];
        state.last_sites[access.number] = access.site;
        if site.atomic || site.volatile {
            state.races.note_signal(access.number, site.action);
        }
        let is_plainly_right = |recent: &Arc<Allocation>| {
            recent.holds(access.address, access.bytes)
                && is_aligned(access, site)
                && use_marks(recent, access, site)
        };
        match (state.recent[access.site as usize].as_ref()).is_some_and(is_plainly_right) {
            true => access.address,
            false => state.check_fully(access, sites),
        }
    }

    /// The lanes of `group`, of the warp that starts at thread `first`, have met at a call that
    /// names `mask`. A lane that has ended is excused, unless it went round the call and on.
    pub fn check_warp_call(
        &mut self,
        caller: &Thread,
        first: usize,
        [mask, group, alive]: [u32; 3],
    ) {
        let (sites, state) = (&self.code.facts.sites, &mut self.state);
        state.races.meet_in_warp(first, group);
        let call = state.last_sites[first + caller.lane as usize];
        let went_round = |lane: &usize| {
            let last = state.last_sites.get(first + lane);
            let last = last.and_then(|last| sites.get(*last as usize));
            let start = sites[call as usize].join.start;
            last.is_some_and(|last| last.join.start < start && start < last.join.end)
        };
        let ended = lanes_of(mask & !alive).filter(went_round);
        let absent = ended.fold(mask & alive & !group, |absent, lane| absent | 1 << lane);
        let message = match (absent, group & !mask) {
            (0, 0) => return,
            (0, unnamed) => {
                format!("mask {mask:#010x} leaves out lanes {unnamed:#010x}, which make the call")
            }
            _ => {
                format!("mask {mask:#010x} names lanes {absent:#010x}, which do not make the call")
            }
        };
        (state.report).add(Kind::AbsentLane, caller, call, |finding| {
            finding.message = message
        });
    }
}

#[inline]
fn is_aligned(access: &Access, site: &Site) -> bool {
    access.address & u64::from(site.alignment - 1) == 0
}

/// Marks what is written, and returns whether what is read has been. One written byte will do,
/// since structures are copied with their padding.
#[inline]
fn use_marks(allocation: &Allocation, access: &Access, site: &Site) -> bool {
    let Some(marks) = allocation.marks(access.address, access.bytes) else {
        return true;
    };
    let is_written =
        site.action == Action::Write || marks.iter().any(|mark| mark.load(Ordering::Relaxed) != 0);
    if is_written && site.action != Action::Read {
        marks
            .iter()
            .for_each(|mark| mark.store(1, Ordering::Relaxed));
    }
    is_written || site.is_speculative
}

impl State {
    #[inline(never)]
    fn check_fully(&mut self, access: &Access, sites: &[Site]) -> u64 {
        let (site, thread) = (&sites[access.site as usize], access.thread);
        let shared_bytes = u64::from(thread.shared_bytes);
        let near_shared = (thread.shared - NEAR_SHARED, shared_bytes + 2 * NEAR_SHARED);
        let stack = (
            thread.stack - self.frame_bytes,
            thread.stack_bytes + self.frame_bytes,
        );
        let is_allowed = match &site.array {
            _ if access.bytes == 0 => true,
            Some(Array::Local { bytes }) => {
                self.check_range(access, site, "a local array", access.array, *bytes)
            }
            Some(Array::Shared { bytes, .. }) => {
                self.check_shared(access, sites, "a shared array", access.array, *bytes)
            }
            Some(Array::DynamicShared) => {
                let bytes = thread.launch.dynamic_shared_bytes.into();
                self.check_shared(access, sites, "dynamic shared memory", access.array, bytes)
            }
            Some(Array::InSegment { offset, stride }) => {
                self.check_variable(access, site, *offset, *stride)
            }
            None if access.lies_in(near_shared.0, near_shared.1) => {
                self.check_shared(access, sites, "shared memory", thread.shared, shared_bytes)
            }
            None if access.lies_in(stack.0, stack.1) => {
                self.check_range(access, site, "a stack", stack.0, stack.1)
            }
            None if access.lies_in(thread.launch.arguments, self.argument_bytes) => true,
            None => self.check_global(access, site),
        };
        if is_allowed {
            return access.address;
        }
        let harmless = self
            .harmless
            .get_or_insert_with(|| Box::new(Harmless([0; HARMLESS_BYTES])));
        let used = harmless.0.len().min(access.bytes as usize);
        harmless.0[..used].fill(0);
        harmless.0.as_mut_ptr() as u64
    }

    fn check_range(
        &mut self,
        access: &Access,
        site: &Site,
        what: &str,
        start: u64,
        bytes: u64,
    ) -> bool {
        let Some(kind) = misplacement(access, site, start, bytes) else {
            return true;
        };
        self.report
            .add(kind, access.thread, access.site, |finding| {
                finding.message = report::within(access, site, what, start, bytes);
            });
        false
    }

    fn check_shared(
        &mut self,
        access: &Access,
        sites: &[Site],
        what: &str,
        start: u64,
        bytes: u64,
    ) -> bool {
        let site = &sites[access.site as usize];
        if !self.check_range(access, site, what, start, bytes) {
            return false;
        }
        let (offset, length) = (
            (access.address - access.thread.shared) as usize,
            access.bytes as usize,
        );
        // SAFETY: the bytes lie in the shared memory of the block that this thread is running.
        let held = unsafe { std::slice::from_raw_parts(access.address as *const u8, length) };
        let changes = !site.has_value || !access.value.to_le_bytes().starts_with(held);
        let range = offset..offset + length;
        if let Some(earlier) = self
            .races
            .touch(range, access.number, (access.site, site), changes)
        {
            let other = &sites[earlier.site as usize];
            self.report
                .add(Kind::Race, access.thread, access.site, |finding| {
                    let (this, verb) = (
                        report::within(access, site, what, start, bytes),
                        report::verb(other),
                    );
                    finding.message =
                        format!("{this}, with no barrier since another thread's {verb}");
                    finding.other = Some(report::place(access.thread, earlier.thread, other));
                });
        }
        true
    }

    /// Variables lie side by side, and the optimiser adds an index's constant part to a variable's
    /// offset. So only an address that starts in an array's first element is held to that array.
    fn check_variable(&mut self, access: &Access, site: &Site, offset: u64, stride: u64) -> bool {
        let container = Arc::clone(&self.container);
        let Some(array) = container.data().variables.iter().find(|variable| {
            offset.wrapping_sub(variable.offset) < stride && variable.size >= 4 * stride
        }) else {
            return self.check_global(access, site);
        };
        let start = access.thread.launch.data + array.offset;
        if let Some(kind) = misplacement(access, site, start, array.size) {
            self.report
                .add(kind, access.thread, access.site, |finding| {
                    finding.message = report::within(access, site, "a variable", start, array.size);
                    finding.array = Some(array.name.clone());
                });
            return false;
        }
        let length = array.size + 1 - access.bytes;
        self.windows[access.site as usize].set(Window { start, length });
        true
    }

    fn check_global(&mut self, access: &Access, site: &Site) -> bool {
        let Some(allocation) = self.memory.around(access.address) else {
            self.report
                .add(Kind::OutOfBounds, access.thread, access.site, |finding| {
                    let (verb, size) = (report::verb(site), report::count_bytes(access.bytes));
                    let address = access.address;
                    finding.message =
                        format!("{verb} of {size} at {address:#x}, which is in no allocation");
                });
            return false;
        };
        let (start, bytes) = (allocation.address, allocation.bytes);
        let kind = match misplacement(access, site, start, bytes) {
            _ if allocation.is_freed() => Kind::UseAfterFree,
            Some(kind) => kind,
            None if !use_marks(&allocation, access, site) => Kind::Uninitialised,
            None => {
                let length = (allocation.written_prefix() + 1).saturating_sub(access.bytes);
                self.windows[access.site as usize].set(Window { start, length });
                self.recent[access.site as usize] = Some(allocation);
                return true;
            }
        };
        self.report
            .add(kind, access.thread, access.site, |finding| {
                finding.message = report::within(access, site, "an allocation", start, bytes);
                finding.allocation = Some(allocation.describe());
            });
        kind == Kind::Uninitialised
    }
}

fn misplacement(access: &Access, site: &Site, start: u64, bytes: u64) -> Option<Kind> {
    match (access.lies_in(start, bytes), is_aligned(access, site)) {
        (false, _) => Some(Kind::OutOfBounds),
        (true, false) => Some(Kind::Misaligned),
        (true, true) => None,
    }
}
