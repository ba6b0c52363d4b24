//! The driver API's contexts, as the owners of what is made while they are current.

use crate::memory::{self, Origin};
use crate::{Context, Result, event, module, stream, texture};
use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner(u64);

thread_local! {
    static CURRENT: Cell<Owner> = const { Cell::new(Owner::DEVICE) };
}

impl Owner {
    /// What this owns lasts until its device is reset.
    pub const DEVICE: Self = Self(0);

    pub fn unique() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(1);
        Self(COUNT.fetch_add(1, Ordering::Relaxed))
    }

    /// The owner of what this thread makes.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Runs `make` with this as the thread's owner.
    pub fn making<T>(self, make: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let made = make();
        CURRENT.set(before);
        made
    }

    /// Waits for the device, and destroys all that this owns. Pools and mappings have no owner.
    pub fn release_all(self, context: &'static Context) -> Result<()> {
        stream::ensure_may_wait()?;
        // A kernel's failure is no reason to keep anything.
        let _ = context.wait_for_streams();
        if self == Self::DEVICE {
            return Ok(());
        }
        for stream in stream::STREAMS.remove_owned(self) {
            stream.abandon();
        }
        event::EVENTS.remove_owned(self);
        texture::release_owned(self);
        for module in module::MODULES.remove_owned(self) {
            module.unload()?;
        }
        let mut allocations = memory::all();
        allocations.retain(|allocation| {
            let is_ownable = matches!(
                allocation.origin,
                Origin::Owned(_) | Origin::Registered { .. }
            );
            is_ownable && allocation.owner == self
        });
        allocations.iter().for_each(|it| memory::wait_for_users(it));
        allocations.into_iter().for_each(|it| memory::forget(&it));
        context.device.release_unused_memory();
        Ok(())
    }
}
