//! Events: names for the latest mark that was recorded in them.

use crate::handle::{Kind, Table};
use crate::stream::{self, Mark, Stream};
use crate::{Code, Context, Result, ensure};
use parking_lot::Mutex;
use std::sync::Arc;

pub static EVENTS: Table<Event> = Table::new(Kind::Event, Code::InvalidHandle);

pub struct Event {
    pub context: &'static Context,
    pub is_timed: bool,
    pub is_interprocess: bool,
    state: Mutex<Option<Arc<Mark>>>,
}

impl Event {
    pub fn new(context: &'static Context, is_timed: bool, is_interprocess: bool) -> Arc<Self> {
        let state = Mutex::default();
        Arc::new(Self {
            context,
            is_timed,
            is_interprocess,
            state,
        })
    }

    pub fn record(&self, stream: &Arc<Stream>) -> Result<()> {
        let is_local = stream.context == self.context;
        ensure(
            is_local,
            Code::InvalidHandle,
            "the event and the stream are on different devices",
        )?;
        self.set_mark(stream.record(self.is_timed)?);
        Ok(())
    }

    pub fn set_mark(&self, mark: Arc<Mark>) {
        *self.state.lock() = Some(mark);
    }

    /// `None` if it was never recorded.
    pub fn mark(&self) -> Result<Option<Arc<Mark>>> {
        Ok(self.state.lock().clone())
    }

    /// Holds the later work of `stream` until the event, as now recorded, is reached.
    pub fn hold(&self, stream: &Arc<Stream>) -> Result<()> {
        self.mark()?.map_or(Ok(()), |mark| stream.wait_for(mark))
    }

    pub fn query(&self) -> Result<()> {
        let is_reached = self.mark()?.map_or(Ok(true), |mark| mark.is_reached())?;
        ensure(is_reached, Code::NotReady, "the event is not yet reached")
    }

    pub fn synchronise(&self) -> Result<()> {
        stream::ensure_may_wait()?;
        self.mark()?.map_or(Ok(()), |mark| mark.wait())
    }

    pub fn milliseconds_since(&self, start: &Self) -> Result<f32> {
        let marks = self.mark()?.zip(start.mark()?);
        let (stop, start) =
            marks.ok_or_else(|| Code::InvalidHandle.because("an event was never recorded"))?;
        Ok((stop.nanoseconds_since(&start)? as f64 / 1e6) as f32)
    }
}

pub(crate) fn forget_all(context: &Context) {
    EVENTS.remove_where(|event| event.context == context);
}
