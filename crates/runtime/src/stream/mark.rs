//! A point in a stream. It gets its fence once the stream's backlog has come that far.

use super::Stream;
use crate::{Code, Context, Result, ensure};
use hipparcos_device::Fence;
use hipparcos_system::locks::about_to_wait;
use std::sync::{Arc, OnceLock};

pub struct Mark {
    pub context: &'static Context,
    pub stream_id: u64,
    pub(super) position: u64,
    pub(super) timed: bool,
    pub(super) fence: OnceLock<Result<Arc<dyn Fence>>>,
}

impl Mark {
    pub(super) fn new(stream: &Stream, position: u64, timed: bool) -> Arc<Self> {
        let (context, stream_id, fence) = (stream.context, stream.id, OnceLock::new());
        Arc::new(Self {
            context,
            stream_id,
            position,
            timed,
            fence,
        })
    }

    /// A mark for a fence that no stream of ours signals.
    pub fn of_fence(context: &'static Context, fence: Arc<dyn Fence>) -> Arc<Self> {
        let fence = OnceLock::from(Ok(fence));
        Arc::new(Self {
            context,
            stream_id: 0,
            position: 0,
            timed: false,
            fence,
        })
    }

    /// Waits until the mark is in its device's queue.
    pub fn fence(&self) -> Result<&Arc<dyn Fence>> {
        if !self.is_issued() {
            about_to_wait();
        }
        self.fence.wait().as_ref().map_err(Clone::clone)
    }

    pub(super) fn is_issued(&self) -> bool {
        self.fence.get().is_some()
    }

    /// Whether the work before it has run or never will. A failure becomes sticky, since whatever
    /// goes ahead for this answer would otherwise seem to succeed.
    pub fn is_over(&self) -> bool {
        let is_reached = |fence: &Arc<dyn Fence>| self.context.watch(fence.is_reached());
        self.is_issued() && self.fence().and_then(is_reached).unwrap_or(true)
    }

    pub fn is_reached(&self) -> Result<bool> {
        let is_reached = self.is_issued() && self.context.watch(self.fence()?.is_reached())?;
        if is_reached {
            self.context.services.collect(self.context);
        }
        self.context.check().map(|()| is_reached)
    }

    pub fn wait(&self) -> Result<()> {
        about_to_wait();
        let waited = self.context.watch(self.fence()?.wait());
        self.context.services.collect(self.context);
        self.context.check().and(waited)
    }

    pub fn nanoseconds_since(&self, earlier: &Self) -> Result<i64> {
        let is_measurable = self.timed && earlier.timed && self.context == earlier.context;
        ensure(
            is_measurable,
            Code::InvalidHandle,
            "the events are not timed on one device",
        )?;
        let are_reached = earlier.is_reached()? && self.is_reached()?;
        ensure(are_reached, Code::NotReady, "an event is not yet reached")?;
        Ok(self.fence()?.nanoseconds_since(&**earlier.fence()?)?)
    }
}
