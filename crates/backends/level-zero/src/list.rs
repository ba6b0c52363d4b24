//! An immediate command list that runs in order, and keeps alive what its commands use.

use crate::api::{constants as ze, *};
use crate::context::Context;
use crate::engines::Engine;
use crate::event::Event;
use hipparcos_device::{Fence, Result};
use std::any::Any;
use std::collections::VecDeque;
use std::ptr::null_mut;
use std::sync::Arc;
use std::time::Duration;

/// After this many objects are kept, an event is added, so that they can be let go.
const MOST_KEPT: usize = 64;

/// The driver holds the pattern of a fill until the list is seen to be idle.
const MOST_PATTERNS: usize = 64;

type Kept = Vec<Arc<dyn Any + Send + Sync>>;

pub struct List {
    list: Owned,
    /// The driver keeps the order; otherwise a barrier comes before each command.
    in_order: bool,
    /// What the commands since the last event use.
    kept: Kept,
    /// Events not yet seen to be reached, each with what the commands before it use.
    pending: VecDeque<(Arc<Event>, Kept)>,
    /// How many commands have been appended, and how many of them are known to have run.
    appended: u64,
    finished: u64,
    patterns: usize,
    /// The driver has pinned ordinary memory, which it holds as it does a pattern.
    holds_pages: bool,
    /// The caller's own list has none.
    _engine: Option<Engine>,
    context: Arc<Context>,
}

impl List {
    pub fn create(context: &Arc<Context>, ordinal: u32, priority: i32) -> Result<Self> {
        let in_order = context.platform().in_order_lists;
        let engine = context.engines.take(ordinal);
        let description = CommandQueueDesc {
            ordinal,
            index: engine.index,
            flags: if in_order {
                ze::COMMAND_QUEUE_FLAG_IN_ORDER
            } else {
                0
            },
            mode: ze::COMMAND_QUEUE_MODE_ASYNCHRONOUS,
            priority: match priority {
                ..0 => ze::COMMAND_QUEUE_PRIORITY_PRIORITY_HIGH,
                0 => ze::COMMAND_QUEUE_PRIORITY_NORMAL,
                1.. => ze::COMMAND_QUEUE_PRIORITY_PRIORITY_LOW,
            },
            ..Default::default()
        };
        let functions = context.functions;
        // SAFETY: the handles are live, and a list is dropped only when it is idle.
        let list = unsafe {
            Owned::create(
                "zeCommandListCreateImmediate",
                functions.zeCommandListDestroy,
                |to| {
                    (functions.zeCommandListCreateImmediate)(
                        context.handle,
                        context.device,
                        &description,
                        to,
                    )
                },
            )
        }?;
        Ok(Self::new(context, list, Some(engine)))
    }

    pub(crate) fn new(context: &Arc<Context>, list: Owned, engine: Option<Engine>) -> Self {
        Self {
            list,
            // The caller's own list does not say whether it keeps order.
            in_order: engine.is_some() && context.platform().in_order_lists,
            appended: 0,
            finished: 0,
            patterns: 0,
            holds_pages: false,
            _engine: engine,
            kept: Vec::new(),
            pending: VecDeque::new(),
            context: context.clone(),
        }
    }

    pub fn handle(&self) -> Handle {
        self.list.handle
    }

    /// Appends the command that `append` gives to the list's handle, after all earlier ones.
    pub fn append(&mut self, call: &str, append: impl FnOnce(Handle) -> u32) -> Result<()> {
        if !self.in_order {
            self.barrier(Handle::default())?;
        }
        self.appended += 1;
        check(call, append(self.handle()))
    }

    pub fn appended(&self) -> u64 {
        self.appended
    }

    /// Whether all commands have run by the end of `limit`, as far as the driver can say. It then
    /// lets go of what it holds for them.
    pub fn synchronise(&mut self, limit: Duration) -> Result<bool> {
        let Some(newer) = &self.context.platform().newer_functions else {
            return Ok(false);
        };
        // SAFETY: no other thread uses the list.
        let result =
            unsafe { (newer.zeCommandListHostSynchronize)(self.handle(), limit.as_nanos() as u64) };
        if result == ze::RESULT_NOT_READY {
            return Ok(false);
        }
        check("zeCommandListHostSynchronize", result)?;
        (self.finished, self.patterns, self.holds_pages) = (self.appended, 0, false);
        Ok(true)
    }

    /// Whether the next command would start at once, after a wait of at most `limit`.
    pub fn becomes_idle(&mut self, limit: Duration) -> Result<bool> {
        Ok(self.finished == self.appended || self.synchronise(limit)?)
    }

    /// Notes that the first `count` commands have run.
    pub fn finish_through(&mut self, count: u64) -> Result<()> {
        self.finished = self.finished.max(count);
        if self.patterns > 0 || self.holds_pages {
            self.synchronise(Duration::ZERO)?;
        }
        self.release()
    }

    pub fn note_ordinary_memory(&mut self) {
        self.holds_pages = true;
    }

    /// Makes room for the patterns of `count` fills; false if too many are held.
    pub fn admit_patterns(&mut self, count: usize) -> Result<bool> {
        if self.patterns + count > MOST_PATTERNS {
            self.synchronise(Duration::ZERO)?;
        }
        let fits = self.patterns + count <= MOST_PATTERNS;
        self.patterns += if fits { count } else { 0 };
        Ok(fits)
    }

    fn barrier(&mut self, signal: Handle) -> Result<()> {
        let barrier = self.context.functions.zeCommandListAppendBarrier;
        // SAFETY: no other thread uses the list, and the caller keeps the event.
        check("zeCommandListAppendBarrier", unsafe {
            barrier(self.handle(), signal, 0, null_mut())
        })
    }

    /// Keeps `object` until the commands appended so far have run.
    pub fn keep<T: Any + Send + Sync>(&mut self, object: &Arc<T>) -> Result<()> {
        let same = |kept: &Arc<_>| std::ptr::addr_eq(Arc::as_ptr(kept), Arc::as_ptr(object));
        if !self.kept.iter().any(same) {
            self.kept.push(object.clone());
        }
        if self.kept.len() >= MOST_KEPT {
            self.signal(false)?;
        }
        Ok(())
    }

    pub fn wait(&mut self, event: &Arc<Event>) -> Result<()> {
        let (wait, mut handle) = (
            self.context.functions.zeCommandListAppendWaitOnEvents,
            event.handle(),
        );
        // SAFETY: no other thread uses the list, which keeps the event.
        self.append("zeCommandListAppendWaitOnEvents", |list| unsafe {
            wait(list, 1, &mut handle)
        })?;
        self.keep(event)
    }

    pub fn signal(&mut self, timed: bool) -> Result<Arc<Event>> {
        self.release()?;
        let event = Event::new(&self.context, timed)?;
        if let Some(timestamp) = event.timestamp() {
            let write = self
                .context
                .functions
                .zeCommandListAppendWriteGlobalTimestamp;
            // SAFETY: no other thread uses the list, which keeps the event and so its word.
            self.append("zeCommandListAppendWriteGlobalTimestamp", |list| unsafe {
                write(list, timestamp, Handle::default(), 0, null_mut())
            })?;
        }
        self.barrier(event.handle())?;
        self.pending
            .push_back((event.clone(), std::mem::take(&mut self.kept)));
        Ok(event)
    }

    /// Lets go of what the commands that have run used.
    fn release(&mut self) -> Result<()> {
        while let Some((event, _)) = self.pending.front()
            && event.is_reached()?
        {
            self.pending.pop_front();
        }
        Ok(())
    }

    /// The timed events that may not be reached yet, in order.
    pub fn pending_timed(&self) -> Vec<Arc<Event>> {
        let events = self.pending.iter().map(|(event, _)| event);
        events
            .filter(|it| it.timestamp().is_some())
            .cloned()
            .collect()
    }
}

impl Drop for List {
    /// A list whose work is done may still hold a barrier or a wait that has not run.
    fn drop(&mut self) {
        if let Err(error) = self.signal(false).and_then(|event| event.wait()) {
            log::warn!("a command list does not finish: {error}");
        }
    }
}
