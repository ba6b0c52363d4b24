//! What a block does between its looks at something that it waits for.

use crate::scalar::has_failed;
use crate::task::Claims;
use hipparcos_job::cpu_abi::{Launch, Waiter};
use std::cell::Cell;

/// Most waits are for a block that is running, and end within this many looks of vector code. A look
/// by fibers takes as long as all of those.
const LOOKS_PER_YIELD: u32 = 32;

#[repr(C)]
pub struct Patience<'a, 'b> {
    waiter: Waiter,
    source: &'a Claims<'b>,
    launch: Launch,
    looks: Cell<u32>,
}

impl<'a, 'b> Patience<'a, 'b> {
    pub fn new(source: &'a Claims<'b>, launch: Launch) -> Self {
        Self {
            waiter: Waiter { pause },
            source,
            launch,
            looks: Cell::new(0),
        }
    }

    /// False if waiting is in vain: what the block waits for may have failed, and so never come.
    /// A block that `holds_lanes` back keeps its processor, since one of them may have a lock.
    pub fn goes_on(&self, holds_lanes: bool) -> bool {
        if !holds_lanes {
            std::thread::yield_now();
        }
        !self.source.is_abandoned() && !has_failed(&self.launch)
    }

    pub fn as_waiter(&self) -> *const Waiter {
        std::ptr::from_ref(self).cast()
    }
}

unsafe extern "C" fn pause(waiter: *const Waiter, holds_lanes: u32) -> u32 {
    // SAFETY: the code passes what `as_waiter` gave, while the `Patience` lives.
    let patience = unsafe { &*waiter.cast::<Patience>() };
    let looks = patience.looks.get().wrapping_add(1);
    patience.looks.set(looks);
    (!looks.is_multiple_of(LOOKS_PER_YIELD) || patience.goes_on(holds_lanes != 0)).into()
}
