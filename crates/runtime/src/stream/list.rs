//! A device's streams, and the rules of the legacy and the per-thread default streams.

use super::{Command, Role, Stream};
use crate::graph::capture;
use crate::handle::{Handle, Kind, Table};
use crate::{Code, Context, Result, process};
use parking_lot::{Mutex, RwLock};
use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock, Weak};

/// HIP and CUDA both blame the context for a stream that they do not know.
pub static STREAMS: Table<Stream> = Table::new(Kind::Stream, Code::ContextIsDestroyed);

#[derive(Default)]
pub(crate) struct Streams {
    /// A destroyed stream stays here until it is idle.
    all: RwLock<Vec<Arc<Stream>>>,
    legacy: Mutex<Option<Arc<Stream>>>,
    /// How many of them are [`Role::Blocking`].
    blocking: AtomicUsize,
    /// Those whose native handles the program has.
    shared: OnceLock<Mutex<Vec<Weak<Stream>>>>,
}

impl Streams {
    pub fn all(&self) -> Vec<Arc<Stream>> {
        self.all.read().clone()
    }

    pub(super) fn add(&self, stream: Arc<Stream>) {
        self.change(|all| all.push(stream));
    }

    fn change<R>(&self, change: impl FnOnce(&mut Vec<Arc<Stream>>) -> R) -> R {
        let mut all = self.all.write();
        let result = change(&mut all);
        let blocking = all.iter().filter(|stream| stream.role == Role::Blocking);
        self.blocking.store(blocking.count(), Ordering::Release);
        result
    }

    pub fn share(&self, stream: &Arc<Stream>) {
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
            stream.submitted.fetch_add(1, Ordering::Release);
        }
    }

    /// Lets go of the destroyed streams that have become idle.
    pub fn reap(&self) {
        let is_destroyed = |stream: &&Arc<Stream>| stream.is_destroyed.load(Ordering::Acquire);
        let destroyed: Vec<_> = self
            .all
            .read()
            .iter()
            .filter(is_destroyed)
            .cloned()
            .collect();
        // One that has failed counts as idle, though its worker may be this very thread.
        let is_over = |stream: &&Arc<Stream>| !stream.is_held_back() && stream.is_idle();
        for stream in destroyed.iter().filter(is_over) {
            // This collects its output, and a failure is sticky.
            let _ = stream.drain();
            self.change(|all| all.retain(|other| other.id != stream.id));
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
                let is_ahead = |other: &&Arc<Stream>| {
                    other.role == Role::Blocking
                        && other.has_work_after(other.awaited_by_legacy.load(Ordering::Acquire))
                };
                let ahead: Vec<_> = self.all.read().iter().filter(is_ahead).cloned().collect();
                ahead
                    .iter()
                    .try_for_each(|other| follow(stream, other, &other.awaited_by_legacy))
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
        let mut state = follower.state.lock();
        follower.push(&mut state, Command::Wait(mark))?;
        follower.submitted.fetch_add(1, Ordering::Release);
    }
    awaited.fetch_max(position, Ordering::Release);
    Ok(())
}

pub fn legacy(context: &'static Context) -> Result<Arc<Stream>> {
    let mut legacy = context.streams.legacy.lock();
    match &*legacy {
        Some(stream) => Ok(stream.clone()),
        None => Ok(legacy
            .insert(Stream::new(context, Role::Legacy, 0)?)
            .clone()),
    }
}

/// Makes a queue of the program's the legacy stream of an idle device.
pub(crate) fn replace_legacy(context: &'static Context, queue: Box<dyn hipparcos_device::Queue>) {
    let stream = Stream::with_queue(context, Role::Legacy, 0, queue);
    context.streams.share(&stream);
    let replaced = context.streams.legacy.lock().replace(stream);
    if let Some(replaced) = replaced {
        replaced.is_destroyed.store(true, Ordering::Release);
    }
}

/// A thread's own streams, whose work goes on after the thread has ended.
struct OwnStreams(Vec<Arc<Stream>>);

impl Drop for OwnStreams {
    fn drop(&mut self) {
        for stream in std::mem::take(&mut self.0) {
            stream.is_destroyed.store(true, Ordering::Release);
            if process::check().is_err() {
                std::mem::forget(stream);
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
        own.retain(|stream| !stream.is_destroyed.load(Ordering::Acquire));
        if let Some(stream) = own.iter().find(|stream| stream.context == context) {
            return Ok(stream.clone());
        }
        context.streams.reap();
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
    context.streams.legacy.lock().take();
    for stream in context.streams.change(std::mem::take) {
        stream.abandon_capture();
        stream.is_destroyed.store(true, Ordering::Release);
    }
}
