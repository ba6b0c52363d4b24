//! Fences, which are events from pools that are used again and again.
//!
//! An event may be reset only when no command still signals it or waits for it. Each list keeps
//! the events that its unfinished commands name, so the last reference goes at just that time.

use crate::api::{constants as ze, *};
use crate::context::Context;
use hipparcos_device::{Address, Error, Fence, MemoryKind, Result, own};
use hipparcos_system::locks::Mutex;
use std::ptr::null_mut;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

const POOL_EVENTS: u32 = 128;

#[derive(Default)]
pub struct Pools {
    idle: Vec<Slot>,
    /// Before the pools, since an event must go before its pool.
    events: Vec<Owned>,
    pools: Vec<Owned>,
    /// For each pool, host memory with a word for each event.
    timestamps: Vec<Address>,
}

#[derive(Clone, Copy)]
struct Slot {
    event: Handle,
    timestamp: Address,
}

impl Pools {
    fn take(&mut self, context: &Context) -> Result<Slot> {
        if let Some(slot) = self.idle.pop() {
            return Ok(slot);
        }
        let functions = context.functions;
        let description = EventPoolDesc {
            flags: ze::EVENT_POOL_FLAG_HOST_VISIBLE,
            count: POOL_EVENTS,
            ..Default::default()
        };
        let timestamps =
            context.allocate(MemoryKind::Host, POOL_EVENTS as usize * size_of::<u64>())?;
        self.timestamps.push(timestamps);
        // SAFETY: each event in use keeps the context, and so the pools, alive.
        let pool = unsafe {
            Owned::create("zeEventPoolCreate", functions.zeEventPoolDestroy, |to| {
                (functions.zeEventPoolCreate)(context.handle, &description, 0, null_mut(), to)
            })
        }?;
        let pool_handle = pool.handle;
        self.pools.push(pool);
        for index in 0..POOL_EVENTS {
            // The host's scope flushes and invalidates every cache on the way.
            let description = EventDesc {
                index,
                signal: ze::EVENT_SCOPE_FLAG_HOST,
                wait: ze::EVENT_SCOPE_FLAG_HOST,
                ..Default::default()
            };
            // SAFETY: as above, and the caller's lock keeps other threads from the pool.
            let event = unsafe {
                Owned::create("zeEventCreate", functions.zeEventDestroy, |to| {
                    (functions.zeEventCreate)(pool_handle, &description, to)
                })
            }?;
            self.idle.push(Slot {
                event: event.handle,
                timestamp: timestamps + u64::from(index) * size_of::<u64>() as u64,
            });
            self.events.push(event);
        }
        self.take(context)
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        for timestamps in std::mem::take(&mut self.pools.get_mut().timestamps) {
            // SAFETY: no event is in use, since each would keep the context alive.
            if let Err(error) = unsafe { self.free(timestamps) } {
                log::warn!("an event pool's memory stays allocated: {error}");
            }
        }
    }
}

enum Origin {
    Pool { slot: Slot, timed: bool },
    Caller(Handle),
}

pub struct Event {
    origin: Origin,
    reached: AtomicBool,
    /// When the event was last known not to be reached.
    last_pending: Mutex<Instant>,
    context: Arc<Context>,
}

impl Event {
    pub fn new(context: &Arc<Context>, timed: bool) -> Result<Arc<Self>> {
        let slot = context.pools.lock().take(context)?;
        Ok(Self::with(context, Origin::Pool { slot, timed }))
    }

    /// The caller's own event, which stays the caller's to reset and destroy.
    pub fn adopt(context: &Arc<Context>, handle: Handle) -> Arc<Self> {
        Self::with(context, Origin::Caller(handle))
    }

    fn with(context: &Arc<Context>, origin: Origin) -> Arc<Self> {
        Arc::new(Self {
            origin,
            reached: AtomicBool::new(false),
            last_pending: Mutex::new(Instant::now()),
            context: context.clone(),
        })
    }

    pub fn handle(&self) -> Handle {
        match self.origin {
            Origin::Pool { slot, .. } => slot.event,
            Origin::Caller(handle) => handle,
        }
    }

    /// Where the device writes the time, for a timed event.
    pub fn timestamp(&self) -> Option<*mut u64> {
        match self.origin {
            Origin::Pool { slot, timed: true } => Some(slot.timestamp as *mut u64),
            _ => None,
        }
    }

    fn ticks(&self) -> Result<u64> {
        let untimed = || Error::unsupported("the event keeps no time");
        let timestamp = self.timestamp().ok_or_else(untimed)?;
        self.wait()?;
        // SAFETY: the word is this event's, and the device has written it.
        Ok(unsafe { timestamp.read_volatile() })
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        let Origin::Pool { slot, .. } = self.origin else {
            return;
        };
        // SAFETY: no unfinished command names the event.
        if unsafe { (self.context.functions.zeEventHostReset)(slot.event) } == ze::RESULT_SUCCESS {
            self.context.pools.lock().idle.push(slot);
        }
    }
}

impl Fence for Event {
    fn is_reached(&self) -> Result<bool> {
        if self.reached.load(Ordering::Acquire) {
            return Ok(true);
        }
        // SAFETY: the event is live.
        let result = unsafe { (self.context.functions.zeEventQueryStatus)(self.handle()) };
        if result == ze::RESULT_NOT_READY {
            let now = Instant::now();
            *self.last_pending.lock() = now;
            return self.context.check_alive(now).map(|()| false);
        }
        check("zeEventQueryStatus", result)?;
        self.reached.store(true, Ordering::Release);
        Ok(true)
    }

    fn wait(&self) -> Result<()> {
        // Waking now and then keeps `last_pending` close to the moment that the event is reached.
        const NANOSECONDS: u64 = 1_000_000_000;
        let synchronise = self.context.functions.zeEventHostSynchronize;
        while !self.is_reached()? {
            // SAFETY: the event is live.
            match unsafe { synchronise(self.handle(), NANOSECONDS) } {
                ze::RESULT_NOT_READY => {}
                result => check("zeEventHostSynchronize", result)?,
            }
        }
        Ok(())
    }

    fn nanoseconds_since(&self, earlier: &dyn Fence) -> Result<i64> {
        let earlier = own::<Self>(earlier)?;
        let (from, to) = (earlier.ticks()?, self.ticks()?);
        let start = *earlier.last_pending.lock();
        let end = *self.last_pending.lock();
        // One of the two differences saturates to zero.
        let estimate = (end - start).as_nanos() as i128 - (start - end).as_nanos() as i128;
        Ok(self
            .context
            .description
            .clock
            .nanoseconds(from, to, estimate))
    }

    fn native_event(&self) -> Option<usize> {
        Some(self.handle().0)
    }
}
