//! Streams whose native handles the program has, and in which it queues commands of its own.

use super::{Role, Stream, in_host_function};
use crate::Result;
use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// A driver takes a moment to reach even a mark that nothing precedes.
const MARK_TIME: Duration = Duration::from_millis(50);

/// Spares the list below to programs that share no stream.
static ANY: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// Those whose backlogs have taken a command in this thread's present call.
    static HELD_BACK: RefCell<Vec<Arc<Stream>>> = const { RefCell::new(Vec::new()) };
}

/// Ends a call. The program's next command of its own would overtake what a backlog holds.
#[inline]
pub fn hand_over_to_shared_queues() {
    if ANY.load(Ordering::Relaxed) {
        let streams = HELD_BACK.try_with(RefCell::take).unwrap_or_default();
        streams.iter().for_each(|stream| stream.wait_for_backlog());
    }
}

impl Stream {
    pub(crate) fn share(self: &Arc<Self>) {
        ANY.store(true, Ordering::Relaxed);
        self.is_shared.store(true, Ordering::Release);
        self.context.streams.share(self);
    }

    pub(super) fn is_shared(&self) -> bool {
        self.is_shared.load(Ordering::Acquire)
    }

    pub(super) fn note_held_back(self: &Arc<Self>) {
        if self.is_shared() && !in_host_function() {
            let _ = HELD_BACK.try_with(|streams| streams.borrow_mut().push(self.clone()));
        }
    }

    /// Whether the program's own commands count as this stream's work.
    pub(super) fn answers_for_native_work(&self) -> bool {
        self.is_shared() || self.role == Role::Legacy && ANY.load(Ordering::Relaxed)
    }

    /// Only a new mark can tell whether those have run.
    pub(super) fn is_natively_idle(self: &Arc<Self>) -> Result<bool> {
        let latest = self.state.lock().latest_mark.clone();
        if latest.is_some_and(|mark| !mark.is_over()) {
            return Ok(false);
        }
        self.context.streams.count_native_work();
        self.order_query()?;
        let mark = self.mark()?;
        let is_reached = mark.is_issued()
            && self
                .context
                .watch(mark.fence()?.wait_for_at_most(MARK_TIME))?;
        Ok(is_reached && self.is_idle())
    }
}
