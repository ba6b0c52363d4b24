//! Events and their pools.

use crate::api::{EventDesc, EventPoolDesc, Handle};
use crate::state::{State, lock};
use crate::{Out, SUCCESS, require, ze};
use parking_lot::Condvar;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A shorter wait does not notice a hang.
const HANG_CHECK: Duration = Duration::from_millis(500);

pub struct Pool {
    pub context: Handle,
    host_visible: bool,
    taken: Vec<bool>,
}

pub struct Event {
    pool: Handle,
    index: usize,
    /// The signal makes the device's writes visible to the host.
    reaches_host: bool,
    pub signalled: bool,
    /// The list that signals it, and how many of that list's commands that takes.
    pub signaller: Option<(Handle, u64)>,
    /// What its waiters sleep on. With one for all events, many threads would mostly wake in vain.
    pub changed: Arc<Condvar>,
}

impl Event {
    pub fn wake(&self) {
        self.changed.notify_all();
    }

    pub fn signal(&mut self) {
        self.signalled = true;
        self.wake();
    }
}

impl State {
    /// Starts the work that an event depends on.
    pub fn demand(&mut self, event: Handle) {
        if let Some((list, count)) = self.events.get(event).signaller
            && let Some(list) = self.lists.find(list)
            && list.demanded < count
        {
            list.demanded = count;
            list.wake();
        }
    }
}

pub extern "C" fn create_pool(
    context: Handle,
    description: &EventPoolDesc,
    _device_count: u32,
    _devices: *mut Handle,
    pool: Out<Handle>,
) -> u32 {
    *pool = lock().pools.add(Pool {
        context,
        host_visible: description.flags & ze::EVENT_POOL_FLAG_HOST_VISIBLE != 0,
        taken: vec![false; description.count as usize],
    });
    SUCCESS
}

pub extern "C" fn destroy_pool(pool: Handle) -> u32 {
    let taken = lock().pools.remove(pool).taken;
    require(
        !taken.contains(&true),
        "a pool is destroyed before its events",
    );
    SUCCESS
}

pub extern "C" fn create(pool: Handle, description: &EventDesc, event: Out<Handle>) -> u32 {
    let (mut state, index) = (lock(), description.index as usize);
    let Pool {
        taken,
        host_visible,
        ..
    } = state.pools.get(pool);
    require(
        taken.get(index) == Some(&false),
        "an event's place in its pool is not free",
    );
    taken[index] = true;
    let reaches_host = *host_visible && description.signal & ze::EVENT_SCOPE_FLAG_HOST != 0;
    *event = state.events.add(Event {
        pool,
        index,
        reaches_host,
        signalled: false,
        signaller: None,
        changed: Arc::default(),
    });
    SUCCESS
}

pub extern "C" fn destroy(event: Handle) -> u32 {
    let mut state = lock();
    state.require_unused(event.0, "an event is destroyed while a command uses it");
    let event = state.events.remove(event);
    state.pools.get(event.pool).taken[event.index] = false;
    SUCCESS
}

pub extern "C" fn signal(event: Handle) -> u32 {
    lock().events.get(event).signal();
    SUCCESS
}

pub extern "C" fn synchronise(event: Handle, nanoseconds: u64) -> u32 {
    let deadline = Instant::now() + Duration::from_nanos(nanoseconds);
    let mut state = lock();
    require(
        state.events.get(event).reaches_host,
        "the host waits for an event that is not in its scope",
    );
    // A glance starts nothing.
    if nanoseconds > 0 {
        state.demand(event);
    }
    let changed = state.events.get(event).changed.clone();
    while !state.lost && !state.events.get(event).signalled {
        if nanoseconds == 0 || changed.wait_until(&mut state, deadline).timed_out() {
            if Duration::from_nanos(nanoseconds) >= HANG_CHECK {
                state.look_for_hang();
            }
            return ze::RESULT_NOT_READY;
        }
    }
    state.status()
}

pub extern "C" fn query(event: Handle) -> u32 {
    synchronise(event, 0)
}

pub extern "C" fn reset(event: Handle) -> u32 {
    let mut state = lock();
    state.require_unused(
        event.0,
        "an event is reset while a command signals it or waits for it",
    );
    let event = state.events.get(event);
    (event.signalled, event.signaller) = (false, None);
    SUCCESS
}
