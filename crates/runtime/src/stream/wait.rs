//! Finding that a stream's work has run, and letting go of what it needed.

use super::{Command, Mark, Role, Stream, ensure_may_wait};
use crate::{Code, Result, pool};
use hipparcos_system::locks::about_to_wait;
use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::Ordering;

impl Stream {
    /// Drops `object` some time after the work queued so far has run.
    pub fn keep_until_done(self: &Arc<Self>, object: Box<dyn Any + Send>) -> Result<()> {
        self.release_kept();
        match self.mark() {
            Ok(mark) => self.state.lock().kept.push_back((mark, object)),
            // Nothing will say when the work ends.
            Err(_) => std::mem::forget(object),
        }
        self.context.streams.note_work(self);
        self.context.check()
    }

    fn release_kept(&self) {
        let mut state = self.state.lock();
        let done = state
            .kept
            .iter()
            .take_while(|(mark, _)| mark.is_over())
            .count();
        let released: Vec<_> = state.kept.drain(..done).collect();
        drop(state);
        drop(released);
    }

    pub fn synchronise(self: &Arc<Self>) -> Result<()> {
        ensure_may_wait()?;
        self.ensure_not_capturing()?;
        self.context.streams.count_native_work();
        self.context.streams.order(self)?;
        self.drain()?;
        pool::release_excess(self.context);
        Ok(())
    }

    /// Waits for the work queued so far, even after a failure.
    pub(crate) fn drain(self: &Arc<Self>) -> Result<()> {
        about_to_wait();
        let submitted = self.submitted.load(Ordering::SeqCst);
        let mut retired = Ok(());
        if self.is_held_back() || self.has_services.load(Ordering::SeqCst) {
            retired = self.push(Command::RetireServices);
            self.wait_for_backlog();
        }
        let finished = self.context.watch(self.queue.finish());
        self.completed.fetch_max(submitted, Ordering::Release);
        self.release_kept();
        self.context.services.collect(self.context);
        self.context.check().and(retired).and(finished)
    }

    pub(super) fn wait_for_backlog(&self) {
        let mut state = self.state.lock();
        let deferred = state.deferred;
        state.wait_while(&self.progress, |state| state.worked < deferred);
    }

    /// If the work before `end` has run or failed, does what a wait for it would. Returns whether so.
    pub(crate) fn settle(&self, end: &Mark) -> bool {
        let is_over = end.is_over();
        if is_over {
            self.release_kept();
            self.context.services.collect(self.context);
        }
        is_over
    }

    /// Fails with [`Code::NotReady`] while work remains.
    pub fn query(self: &Arc<Self>) -> Result<()> {
        self.ensure_not_capturing()?;
        let is_idle = match self.answers_for_native_work() {
            true => self.is_natively_idle()?,
            false => self.order_query().map(|()| self.is_idle())?,
        };
        match is_idle {
            true => self.context.check(),
            false => self
                .context
                .check()
                .and(Err(Code::NotReady.because("work remains"))),
        }
    }

    /// Only the legacy stream answers for the work of others.
    pub(super) fn order_query(self: &Arc<Self>) -> Result<()> {
        match self.role {
            Role::Legacy => self.context.streams.order(self),
            _ => Ok(()),
        }
    }

    pub(super) fn is_idle(self: &Arc<Self>) -> bool {
        if !self.has_work_after(0) {
            return true;
        }
        let submitted = self.submitted.load(Ordering::Acquire);
        // A stream that has failed runs nothing more.
        let is_idle = self
            .mark()
            .and_then(|mark| mark.is_reached())
            .unwrap_or(true);
        if is_idle {
            self.completed.fetch_max(submitted, Ordering::Release);
        }
        is_idle
    }

    /// Whether a host function, or something else that needs the host, has yet to finish.
    pub(crate) fn is_held_back(&self) -> bool {
        self.has_worker.load(Ordering::SeqCst)
    }

    /// Whether commands after the first `count` may still be running.
    pub(super) fn has_work_after(&self, count: u64) -> bool {
        self.submitted.load(Ordering::SeqCst) > count.max(self.completed.load(Ordering::Acquire))
    }

    /// Whether a wait for the device has anything to do here.
    pub(super) fn needs_draining(&self) -> bool {
        self.has_work_after(0)
            || self.is_held_back()
            || self.has_services.load(Ordering::SeqCst)
            || !self.state.lock().kept.is_empty()
    }
}
