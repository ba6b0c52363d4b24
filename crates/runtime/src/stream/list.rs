//! A device's streams, and the rules of the legacy and the per-thread default streams.

use super::roster::Roster;
use super::{Command, Mark, Role, Stream};
use crate::graph::capture;
use crate::handle::{Handle, Kind, Table};
use crate::{Code, Context, Result, process};
use hipparcos_system::locks::Mutex;
use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock, Weak};

/// HIP and CUDA both blame the context for a stream that they do not know.
pub static STREAMS: Table<Stream> = Table::new(Kind::Stream, Code::ContextIsDestroyed);

#[derive(Default)]
pub(crate) struct Streams {
    /// A destroyed stream stays here until it is idle.
    all: Mutex<HashMap<u64, Arc<Stream>>>,
    /// Those that a wait for the device must look at.
    busy: Roster<0>,
    /// The blocking ones that may have work for which the legacy stream has not waited.
    ahead: Roster<1>,
    /// The destroyed ones that were not idle when last looked at.
    destroyed: Mutex<VecDeque<Arc<Stream>>>,
    legacy: Mutex<Option<Arc<Stream>>>,
    /// How many of them are [`Role::Blocking`].
    blocking: AtomicUsize,
    /// Those whose native handles the program has.
    shared: OnceLock<Mutex<Vec<Weak<Stream>>>>,
}

/// What is known of some work that remains.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    /// A kernel has a loop that waits, and so may never end.
    pub may_spin: bool,
    pub prints: bool,
    pub is_held_back: bool,
}

impl Outlook {
    pub fn with(self, other: Self) -> Self {
        Self {
            may_spin: self.may_spin || other.may_spin,
            prints: self.prints || other.prints,
            is_held_back: self.is_held_back || other.is_held_back,
        }
    }
}

impl Streams {
    pub fn exist(&self) -> bool {
        !self.all.lock().is_empty()
    }

    pub(super) fn add(&self, stream: Arc<Stream>) {
        let is_blocking = stream.role == Role::Blocking;
        self.blocking
            .fetch_add(is_blocking.into(), Ordering::AcqRel);
        self.all.lock().insert(stream.id, stream);
    }

    fn remove(&self, stream: &Stream) {
        self.busy.leave_unless(stream, || false);
        self.ahead.leave_unless(stream, || false);
        let removed = self.all.lock().remove(&stream.id);
        let was_blocking = removed.is_some() && stream.role == Role::Blocking;
        self.blocking
            .fetch_sub(was_blocking.into(), Ordering::AcqRel);
    }

    #[inline]
    pub(super) fn note_work(&self, stream: &Arc<Stream>) {
        self.busy.enter(stream);
        if stream.role == Role::Blocking {
            self.ahead.enter(stream);
        }
    }

    /// Waits for every stream, even after a failure.
    pub fn drain_all(&self) -> Result<()> {
        self.count_native_work();
        let mut outcome = Ok(());
        for stream in self.busy.members() {
            // One that is in steady use stays listed, which is quicker.
            match stream.needs_draining() {
                true => outcome = outcome.and(stream.drain()),
                false => self.busy.leave_unless(&stream, || stream.needs_draining()),
            }
        }
        let destroyed = self.destroyed.lock().len();
        self.reap(destroyed);
        outcome
    }

    /// Whether all work has run. This waits for none.
    pub fn are_idle(&self) -> bool {
        self.busy.members().all(|stream| {
            let is_idle = !stream.is_held_back() && stream.is_idle();
            if is_idle {
                self.busy.leave_unless(&stream, || stream.needs_draining());
            }
            is_idle
        })
    }

    /// Each stream that has work, with a mark after which its output can be printed.
    pub fn ends(&self) -> impl Iterator<Item = (Arc<Stream>, Arc<Mark>)> {
        self.count_native_work();
        let busy = self.busy.members().filter(|stream| stream.needs_draining());
        busy.filter_map(|stream| {
            let end = Mark::new(&stream, 0, false);
            stream.push(Command::RetireServices).ok()?;
            stream.push(Command::Signal(end.clone())).ok()?;
            Some((stream, end))
        })
    }

    pub(super) fn share(&self, stream: &Arc<Stream>) {
        let mut shared = self.shared.get_or_init(Mutex::default).lock();
        shared.retain(|other| other.strong_count() > 0 && other.as_ptr() != Arc::as_ptr(stream));
        shared.push(Arc::downgrade(stream));
    }

    /// The program may have put commands of its own in any shared stream, unseen.
    #[inline]
    pub(super) fn count_native_work(&self) {
        let Some(shared) = self.shared.get() else {
            return;
        };
        let streams: Vec<_> = shared.lock().iter().filter_map(Weak::upgrade).collect();
        for stream in streams {
            stream.count_command();
        }
    }

    /// Destroys a stream, whose work goes on.
    pub(super) fn retire(&self, stream: &Arc<Stream>) {
        if !stream.is_destroyed.swap(true, Ordering::AcqRel) {
            self.destroyed.lock().push_front(stream.clone());
        }
    }

    /// Looks at more destroyed streams than each call adds, so that they cannot pile up.
    pub(super) fn reap_some(&self) {
        let destroyed = self.destroyed.lock().len();
        self.reap(destroyed.min(3));
    }

    /// Lets go of those of the next `count` destroyed streams that have become idle.
    fn reap(&self, count: usize) {
        for stream in (0..count).map_while(|_| self.destroyed.lock().pop_front()) {
            // One that has failed counts as idle, though its worker may be this very thread.
            if stream.is_held_back() || !stream.is_idle() {
                self.destroyed.lock().push_back(stream);
                continue;
            }
            // This collects its output, and a failure is sticky.
            let _ = stream.drain();
            self.remove(&stream);
        }
    }

    /// Makes `stream` wait as the legacy stream's rules demand of its next command.
    #[inline]
    pub(super) fn order(&self, stream: &Arc<Stream>) -> Result<()> {
        match stream.role {
            Role::NonBlocking => Ok(()),
            Role::Legacy if self.blocking.load(Ordering::Acquire) == 0 => Ok(()),
            Role::Legacy => {
                capture::check_legacy_use(stream.context)?;
                self.ahead.members().try_for_each(|other| {
                    let awaited = &other.awaited_by_legacy;
                    let is_ahead = || other.has_work_after(awaited.load(Ordering::Acquire));
                    follow(stream, &other, awaited)
                        .map(|()| self.ahead.leave_unless(&other, is_ahead))
                })
            }
            Role::Blocking => {
                let legacy = self.legacy.lock().clone();
                legacy.map_or(Ok(()), |legacy| {
                    follow(stream, &legacy, &stream.legacy_awaited)
                })
            }
        }
    }
}

/// Makes `follower` wait for those of the commands of `leader` that `awaited` does not count.
fn follow(follower: &Arc<Stream>, leader: &Arc<Stream>, awaited: &AtomicU64) -> Result<()> {
    if !leader.has_work_after(awaited.load(Ordering::Acquire)) {
        return Ok(());
    }
    let mark = leader.mark()?;
    let position = mark.position;
    if !mark.is_over() {
        follower.push(Command::Wait(mark))?;
        follower.count_command();
    }
    awaited.fetch_max(position, Ordering::Release);
    Ok(())
}

pub fn legacy(context: &'static Context) -> Result<Arc<Stream>> {
    if let Some(stream) = &*context.streams.legacy.lock() {
        return Ok(stream.clone());
    }
    let new = Stream::new(context, Role::Legacy, 0)?;
    let legacy = (context
        .streams
        .legacy
        .lock()
        .get_or_insert_with(|| new.clone()))
    .clone();
    if legacy.id != new.id {
        // Another thread was quicker.
        new.abandon();
    }
    Ok(legacy)
}

/// Makes a queue of the program's the legacy stream of an idle device.
pub(crate) fn replace_legacy(context: &'static Context, queue: Box<dyn hipparcos_device::Queue>) {
    let stream = Stream::with_queue(context, Role::Legacy, 0, queue);
    stream.share();
    let replaced = context.streams.legacy.lock().replace(stream);
    if let Some(replaced) = replaced {
        context.streams.retire(&replaced);
    }
}

/// A thread's own streams, whose work goes on after the thread has ended.
struct OwnStreams(Vec<Arc<Stream>>);

impl Drop for OwnStreams {
    fn drop(&mut self) {
        for stream in std::mem::take(&mut self.0) {
            match process::check_at_end() {
                Ok(()) => stream.context.streams.retire(&stream),
                Err(_) => std::mem::forget(stream),
            }
        }
    }
}

thread_local! {
    static OWN_STREAMS: RefCell<OwnStreams> = const { RefCell::new(OwnStreams(Vec::new())) };
}

pub fn per_thread(context: &'static Context) -> Result<Arc<Stream>> {
    let found = OWN_STREAMS.try_with(|own| {
        let own = &mut own.borrow_mut().0;
        own.retain(|stream| !stream.is_destroyed());
        if let Some(stream) = own.iter().find(|stream| stream.context == context) {
            return Ok(stream.clone());
        }
        context.streams.reap_some();
        let stream = Stream::new(context, Role::Blocking, 0)?;
        own.push(stream.clone());
        Ok(stream)
    });
    // A thread that is exiting has lost its own. The legacy stream runs after that one's work.
    found.unwrap_or_else(|_| legacy(context))
}

/// Returns at once; the stream's work goes on.
pub fn destroy(handle: Handle<Stream>) -> Result<()> {
    STREAMS.remove(handle)?.abandon();
    Ok(())
}

/// Destroys the streams of an idle device.
pub(crate) fn forget_all(context: &Context) {
    STREAMS.remove_where(|stream| stream.context == context);
    let streams = &context.streams;
    streams.legacy.reset();
    streams.destroyed.reset();
    let all: Vec<_> = streams.all.lock().values().cloned().collect();
    for stream in all {
        stream.abandon_capture();
        stream.is_destroyed.store(true, Ordering::Release);
        streams.remove(&stream);
    }
}
