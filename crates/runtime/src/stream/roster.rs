//! Some of a device's streams, so that a call need not look at all of them.

use super::Stream;
use hipparcos_system::locks::{Mutex, rank};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;

/// `FLAG` numbers the flag by which each stream knows that it is listed here.
#[derive(Default)]
pub(super) struct Roster<const FLAG: usize>(Mutex<BTreeMap<u64, Arc<Stream>>, rank::Collection>);

impl<const FLAG: usize> Roster<FLAG> {
    /// Comes after the change that gives the stream its reason to be listed.
    #[inline]
    pub fn enter(&self, stream: &Arc<Stream>) {
        if !stream.is_listed[FLAG].load(Ordering::SeqCst) {
            let mut members = self.0.lock();
            members.insert(stream.id, stream.clone());
            stream.is_listed[FLAG].store(true, Ordering::SeqCst);
        }
    }

    /// Either `has_reason` sees another thread's change, or that thread lists the stream again.
    pub fn leave_unless(&self, stream: &Stream, has_reason: impl FnOnce() -> bool) {
        let mut members = self.0.lock();
        let was_listed = stream.is_listed[FLAG].swap(false, Ordering::SeqCst);
        if was_listed && has_reason() {
            stream.is_listed[FLAG].store(true, Ordering::SeqCst);
        } else {
            members.remove(&stream.id);
        }
    }

    /// Those that are older than the newest one now, with no lock held between them.
    pub fn members(&self) -> impl Iterator<Item = Arc<Stream>> {
        let below = |id| (self.0.lock().range(..id).next_back()).map(|(_, stream)| stream.clone());
        std::iter::successors(below(u64::MAX), move |stream| below(stream.id))
    }
}
