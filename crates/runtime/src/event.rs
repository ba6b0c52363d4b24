//! Events: names for the latest place that was recorded in them.

use crate::graph::capture::Branch;
use crate::handle::{Kind, Table};
use crate::shared_event::SharedEvent;
use crate::stream::{self, Command, Mark, Stream};
use crate::{Code, Context, Result, ensure, pool};
use hipparcos_system::locks::Mutex;
use std::sync::Arc;

pub static EVENTS: Table<Event> = Table::new(Kind::Event, Code::InvalidHandle);

pub struct Event {
    pub context: &'static Context,
    pub is_timed: bool,
    /// What an interprocess event has in place of a record.
    pub shared: Option<Arc<SharedEvent>>,
    record: Mutex<Option<Record>>,
}

#[derive(Clone)]
enum Record {
    Queued(Arc<Mark>),
    Captured(Branch),
}

impl Event {
    pub fn new(
        context: &'static Context,
        is_timed: bool,
        shared: Option<Arc<SharedEvent>>,
    ) -> Arc<Self> {
        let record = Mutex::default();
        Arc::new(Self {
            context,
            is_timed,
            shared,
            record,
        })
    }

    pub fn record(&self, stream: &Arc<Stream>) -> Result<()> {
        let is_local = stream.context == self.context;
        ensure(
            is_local,
            Code::InvalidHandle,
            "the event and the stream are on different devices",
        )?;
        match stream.branch() {
            Some(branch) => self.set(Record::Captured(branch)),
            None => self.record_now(stream)?,
        }
        Ok(())
    }

    pub(crate) fn record_now(&self, stream: &Arc<Stream>) -> Result<()> {
        match &self.shared {
            Some(shared) => shared.record(stream),
            None => stream.record(self.is_timed).map(|mark| self.set_mark(mark)),
        }
    }

    pub(crate) fn hold_now(&self, stream: &Arc<Stream>) -> Result<()> {
        match &self.shared {
            Some(shared) => stream.submit(Command::Host(Box::new(shared.waiter()?))),
            None => self.mark()?.map_or(Ok(()), |mark| stream.wait_for(mark)),
        }
    }

    pub fn set_mark(&self, mark: Arc<Mark>) {
        self.set(Record::Queued(mark));
    }

    fn set(&self, record: Record) {
        drop(self.record.replace(Some(record)));
    }

    /// `None` if it was never recorded, or only in a capture that has ended.
    pub fn mark(&self) -> Result<Option<Arc<Mark>>> {
        let record = self.record.lock().clone();
        match record {
            Some(Record::Queued(mark)) => Ok(Some(mark)),
            Some(Record::Captured(Branch { capture, .. })) if capture.is_active() => capture
                .spoil(Code::CapturedEvent, "the event was recorded in a capture")
                .map(|()| None),
            _ => Ok(None),
        }
    }

    /// Holds the later work of `stream` until the event, as now recorded, is reached.
    pub fn hold(&self, stream: &Arc<Stream>) -> Result<()> {
        let record = self.record.lock().clone();
        match (record, stream.branch()) {
            (Some(Record::Captured(place)), _) if place.capture.is_active() => {
                stream.follow_branch(&place)
            }
            (_, None) => self.hold_now(stream),
            // Work that has already run needs no edge.
            (Some(Record::Queued(mark)), Some(branch)) if !mark.is_over() => (branch.capture)
                .spoil(
                    Code::CaptureIsolation,
                    "the event was recorded outside the capture",
                ),
            _ => Ok(()),
        }
    }

    pub fn query(&self) -> Result<()> {
        let is_reached = match &self.shared {
            Some(shared) => shared.is_reached()?,
            None => self.mark()?.map_or(Ok(true), |mark| mark.is_reached())?,
        };
        ensure(is_reached, Code::NotReady, "the event is not yet reached")
    }

    pub fn synchronise(&self) -> Result<()> {
        stream::ensure_may_wait()?;
        match &self.shared {
            Some(shared) => shared.waiter()?().and(self.context.check())?,
            None => self.mark()?.map_or(Ok(()), |mark| mark.wait())?,
        }
        pool::release_excess(self.context);
        Ok(())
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
