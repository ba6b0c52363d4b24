//! The checker behind `hipparcos check`. It judges each access of a scalar kernel, and sends a
//! bad one to a harmless place, so that one run finds all of a program's faults.

mod access;
mod global;
mod history;
mod memory;
mod order;
mod report;
mod shared;

pub use access::Access;
pub use hipparcos_trace::finding::is_on;
pub use order::Grid;
pub use report::report_leak;

use crate::code::Code;
use crate::scalar::lanes_of;
use hipparcos_container::Container;
use hipparcos_job::cpu_abi::{Action, Array, Launch, Site, Thread};
use hipparcos_trace::finding::{Finding, Kind};
use memory::{Allocation, Memory};
use order::{Order, Touch};
use report::Report;
use shared::Shared;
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
    /// For each thread, the site that it passed last.
    last_sites: Vec<u32>,
    order: Order,
    shared: Shared,
    report: Report,
    harmless: Option<Box<Harmless>>,
}

impl Checker {
    pub fn new(
        grid: &Arc<Grid>,
        code: &Arc<Code>,
        launch: &Launch,
        argument_bytes: usize,
        may_wait: bool,
    ) -> Box<Self> {
        let threads = launch.block.iter().product::<u32>() as usize;
        let state = State {
            memory: memory().expect("the checker is on"),
            container: Arc::clone(&code.container),
            argument_bytes: argument_bytes as u64,
            frame_bytes: code.facts.stack_bytes,
            recent: vec![None; code.facts.sites.len()],
            last_sites: vec![NO_SITE; threads],
            order: Order::new(grid, threads, may_wait),
            shared: Shared::default(),
            report: Report::new(code),
            harmless: None,
        };
        let code = Arc::clone(code);
        Box::new(Self { code, state })
    }

    pub fn start_block(&mut self, block: u64) {
        self.state.last_sites.fill(NO_SITE);
        self.state.order.start_block(block);
    }

    pub fn pass_barrier(&mut self) {
        self.state.order.pass_barrier();
    }

    /// Gives the address that the access is to use.
    #[inline]
    pub fn check(&mut self, access: &Access) -> u64 {
        let (sites, state) = (&self.code.facts.sites, &mut self.state);
        let site = &sites[access.site as usize];
        state.last_sites[access.number()] = access.site;
        state.order.note(access.number(), site, access.place());
        let is_in_place = |recent: &&Arc<Allocation>| {
            access.bytes != 0
                && recent.holds(access.address, access.bytes)
                && is_aligned(access, site)
                && use_marks(recent, access, site)
        };
        let Some(allocation) = state.recent[access.site as usize]
            .as_ref()
            .filter(is_in_place)
        else {
            return state.check_fully(access, sites);
        };
        if let Some(earlier) = race_in_global(access, site, &state.order) {
            report_race_in(allocation, &mut state.report, access, &earlier, sites);
        }
        access.address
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
        state.order.meet_in_warp(first, group);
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

/// Notes an access that lies in global memory, and gives an earlier one that races with it.
#[inline]
fn race_in_global(access: &Access, site: &Site, order: &Order) -> Option<Touch> {
    if site.is_speculative {
        return None;
    }
    let stored = |offset| access.stored_byte(site, offset);
    global::touch(
        access.place(),
        access.touch(site, order),
        site.action,
        stored,
        order,
    )
}

#[cold]
fn report_race_in(
    allocation: &Allocation,
    report: &mut Report,
    access: &Access,
    earlier: &Touch,
    sites: &[Site],
) {
    let (site, start) = (&sites[access.site as usize], allocation.address);
    report.add(Kind::Race, access.thread, access.site, |finding| {
        finding.message = report::within(access, site, "an allocation", start, allocation.bytes);
        finding.allocation = Some(allocation.describe());
        report::add_other_side(finding, access.thread, earlier, sites);
    });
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
                self.check_variable(access, sites, *offset, *stride)
            }
            None if access.lies_in(near_shared.0, near_shared.1) => {
                self.check_shared(access, sites, "shared memory", thread.shared, shared_bytes)
            }
            None if access.lies_in(stack.0, stack.1) => {
                self.check_range(access, site, "a stack", stack.0, stack.1)
            }
            None if access.lies_in(thread.launch.arguments, self.argument_bytes) => true,
            None => self.check_global(access, sites),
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
        let is_kept = |(offset, byte): (u64, &u8)| access.stored_byte(site, offset) == Some(*byte);
        let changes = !(0..).zip(held).all(is_kept);
        let range = offset..offset + length;
        let describe = || report::within(access, site, what, start, bytes);
        let needs_value = site.action != Action::Write && !site.is_speculative;
        if needs_value && !self.shared.is_written(range.clone(), &self.order) {
            (self.report).add(Kind::Uninitialised, access.thread, access.site, |finding| {
                finding.message = describe()
            });
        }
        let touch = access.touch(site, &self.order);
        if let Some(earlier) = self
            .shared
            .touch(range, touch, site.action, changes, &self.order)
        {
            (self.report).add(Kind::Race, access.thread, access.site, |finding| {
                finding.message = describe();
                report::add_other_side(finding, access.thread, &earlier, sites);
            });
        }
        true
    }

    /// Variables lie side by side, and the optimiser adds an index's constant part to a variable's
    /// offset. So only an address that starts in an array's first element is held to that array.
    fn check_variable(
        &mut self,
        access: &Access,
        sites: &[Site],
        offset: u64,
        stride: u64,
    ) -> bool {
        let site = &sites[access.site as usize];
        let Some(array) = self.container.data().variables.iter().find(|variable| {
            offset.wrapping_sub(variable.offset) < stride && variable.size >= 4 * stride
        }) else {
            return self.check_global(access, sites);
        };
        let start = access.thread.launch.data + array.offset;
        let describe = |finding: &mut Finding| {
            finding.message = report::within(access, site, "a variable", start, array.size);
            finding.array = Some(array.name.clone());
        };
        if let Some(kind) = misplacement(access, site, start, array.size) {
            self.report.add(kind, access.thread, access.site, describe);
            return false;
        }
        if let Some(earlier) = race_in_global(access, site, &self.order) {
            (self.report).add(Kind::Race, access.thread, access.site, |finding| {
                describe(finding);
                report::add_other_side(finding, access.thread, &earlier, sites);
            });
        }
        true
    }

    fn check_global(&mut self, access: &Access, sites: &[Site]) -> bool {
        let site = &sites[access.site as usize];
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
                if let Some(earlier) = race_in_global(access, site, &self.order) {
                    report_race_in(&allocation, &mut self.report, access, &earlier, sites);
                }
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
