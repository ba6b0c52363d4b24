//! What a block does between its looks at something that it waits for.

use crate::scalar::has_failed;
use crate::task::Claims;
use hipparcos_job::cpu_abi::{Launch, Waiter};
use std::cell::Cell;

/// Most waits are for a block that is running, and end within this many looks of vector code. A look
/// by fibers takes as long as all of those.
const LOOKS_PER_YIELD: u32 = 32;

/// Ends the turn of a block in a cluster, and says whether that holds lanes back.
pub type Turn = corosensei::Yielder<(), bool>;

#[repr(C)]
pub struct Patience<'a, 'b> {
    waiter: Waiter,
    company: Company<'a, 'b>,
    looks: Cell<u32>,
}

enum Company<'a, 'b> {
    /// The block has its host thread to itself.
    Alone(&'a Claims<'b>, Launch),
    Cluster(&'a Turn),
}

impl<'a, 'b> Patience<'a, 'b> {
    pub fn new(source: &'a Claims<'b>, launch: Launch) -> Self {
        Self::with(Company::Alone(source, launch))
    }

    pub fn in_cluster(turn: &'a Turn) -> Self {
        Self::with(Company::Cluster(turn))
    }

    fn with(company: Company<'a, 'b>) -> Self {
        Self {
            waiter: Waiter { pause },
            company,
            looks: Cell::new(0),
        }
    }

    /// False if waiting is in vain: what the block waits for may have failed, and so never come.
    /// A block that `holds_lanes` back keeps its processor, since one of them may have a lock.
    pub fn goes_on(&self, holds_lanes: bool) -> bool {
        match &self.company {
            Company::Alone(source, launch) => {
                if !holds_lanes {
                    std::thread::yield_now();
                }
                !source.is_abandoned() && !has_failed(launch)
            }
            // A cluster that gives up resumes none of its blocks.
            Company::Cluster(turn) => {
                turn.suspend(holds_lanes);
                true
            }
        }
    }

    /// The same, for looks that are quick.
    pub fn looks_again(&self, holds_lanes: bool) -> bool {
        let looks = self.looks.get().wrapping_add(1);
        self.looks.set(looks);
        let is_alone = matches!(self.company, Company::Alone(..));
        is_alone && !looks.is_multiple_of(LOOKS_PER_YIELD) || self.goes_on(holds_lanes)
    }

    pub fn as_waiter(&self) -> *const Waiter {
        std::ptr::from_ref(self).cast()
    }
}

unsafe extern "C" fn pause(waiter: *const Waiter, holds_lanes: u32) -> u32 {
    // SAFETY: the code passes what `as_waiter` gave, while the `Patience` lives.
    let patience = unsafe { &*waiter.cast::<Patience>() };
    patience.looks_again(holds_lanes != 0).into()
}
