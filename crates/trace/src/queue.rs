//! Times the commands of any back end's queue, by a fence before and after each.

use super::{Category, Event, Track, is_on};
use hipparcos_device::{
    Address, Device, Extent, Fence, Kernel, Launch, MemoryKind, Queue, Region, Result,
};
use hipparcos_system as system;
use hipparcos_system::locks::{Mutex, rank};
use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Once, Weak};

/// By the kernel's address. A later kernel at the same address replaces the name.
static KERNEL_NAMES: Mutex<BTreeMap<usize, String>> = Mutex::new(BTreeMap::new());
static TIMELINES: Mutex<Vec<Weak<Timeline>>> = Mutex::new(Vec::new());

thread_local! {
    static IS_UNSEEN: Cell<bool> = const { Cell::new(false) };
}

/// Leaves out the commands that `submit` queues, which are the runtime's own.
pub fn unseen<R>(submit: impl FnOnce() -> R) -> R {
    let before = IS_UNSEEN.replace(true);
    let outcome = submit();
    IS_UNSEEN.set(before);
    outcome
}

fn identity(kernel: &Arc<dyn Kernel>) -> usize {
    Arc::as_ptr(kernel).addr()
}

pub fn name_kernel(kernel: &Arc<dyn Kernel>, name: &str) {
    if is_on() {
        KERNEL_NAMES.lock().insert(identity(kernel), name.into());
    }
}

/// Gives the queue back as it is, unless tracing is on.
pub fn watch_queue(device: &dyn Device, queue: Box<dyn Queue>) -> Result<Box<dyn Queue>> {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    static AT_EXIT: Once = Once::new();
    if !is_on() {
        return Ok(queue);
    }
    let origin = queue.signal(true)?;
    origin.wait()?;
    let timeline = Arc::new(Timeline {
        origin_time: system::monotonic_nanoseconds(),
        origin,
        track: Track::Stream {
            device: device.info().name.clone(),
            number: COUNT.fetch_add(1, Ordering::Relaxed),
        },
        pending: Mutex::default(),
    });
    let mut timelines = TIMELINES.lock();
    timelines.retain(|other| other.strong_count() > 0);
    timelines.push(Arc::downgrade(&timeline));
    AT_EXIT.call_once(|| system::at_exit(record_all));
    Ok(Box::new(Watched { queue, timeline }))
}

fn record_all() {
    let timelines = TIMELINES.lock().clone();
    for timeline in timelines.iter().filter_map(Weak::upgrade) {
        timeline.record_finished();
    }
}

struct Timeline {
    /// A fence, and the host's time when it was reached.
    origin: Arc<dyn Fence>,
    origin_time: u64,
    track: Track,
    pending: Mutex<VecDeque<Pending>, rank::Timeline>,
}

struct Pending {
    event: Event,
    start: Arc<dyn Fence>,
    end: Arc<dyn Fence>,
}

impl Timeline {
    fn record_finished(&self) {
        let mut pending = self.pending.lock();
        while let Some(first) = pending.front_mut()
            && first.end.is_reached() != Ok(false)
        {
            let start = first.start.nanoseconds_since(&*self.origin);
            if let (Ok(start), Ok(duration)) = (start, first.end.nanoseconds_since(&*first.start)) {
                first.event.start = self.origin_time.saturating_add_signed(start);
                first.event.duration = duration.max(0) as u64;
                first.event.record();
            }
            pending.pop_front();
        }
    }
}

struct Watched {
    queue: Box<dyn Queue>,
    timeline: Arc<Timeline>,
}

impl Watched {
    fn time(&self, mut event: Event, submit: impl FnOnce() -> Result<()>) -> Result<()> {
        if IS_UNSEEN.get() {
            return submit();
        }
        self.timeline.record_finished();
        event.track = self.timeline.track.clone();
        let start = self.queue.signal(true)?;
        submit()?;
        let end = self.queue.signal(true)?;
        (self.timeline.pending.lock()).push_back(Pending { event, start, end });
        Ok(())
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        self.timeline.record_finished();
    }
}

fn transfer(name: &str, extent: Extent) -> Event {
    Event {
        bytes: (extent.row_bytes * extent.rows * extent.slices) as u64,
        ..Event::new(Category::Copy, name)
    }
}

fn side(region: &Region) -> &'static str {
    match region.kind {
        None | Some(MemoryKind::Host) => "host",
        Some(MemoryKind::Device) => "device",
        Some(MemoryKind::Managed) => "managed",
    }
}

impl Queue for Watched {
    unsafe fn copy(&self, to: Region, from: Region, extent: Extent) -> Result<()> {
        let event = transfer(&format!("{} to {}", side(&from), side(&to)), extent);
        // SAFETY: the caller's promise is passed on.
        self.time(event, || unsafe { self.queue.copy(to, from, extent) })
    }

    unsafe fn fill(&self, to: Region, pattern: &[u8], extent: Extent) -> Result<()> {
        // SAFETY: the caller's promise is passed on.
        let fill = || unsafe { self.queue.fill(to, pattern, extent) };
        self.time(transfer("fill", extent), fill)
    }

    unsafe fn launch(&self, kernel: &Arc<dyn Kernel>, launch: &Launch) -> Result<()> {
        // Otherwise the first launch's time would include the compile.
        kernel.prepare(launch.block)?;
        let name = KERNEL_NAMES.lock().get(&identity(kernel)).cloned();
        let event = Event {
            detail: format!("grid {:?}, block {:?}", launch.grid, launch.block),
            ..Event::new(Category::Kernel, name.as_deref().unwrap_or("kernel"))
        };
        // SAFETY: the caller's promise is passed on.
        self.time(event, || unsafe { self.queue.launch(kernel, launch) })
    }

    fn prefetch(&self, address: Address, bytes: usize, to_device: bool) -> Result<()> {
        self.queue.prefetch(address, bytes, to_device)
    }

    fn signal(&self, timed: bool) -> Result<Arc<dyn Fence>> {
        self.queue.signal(timed)
    }

    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()> {
        self.queue.wait(fence)
    }

    fn native_handles(&self) -> Option<hipparcos_device::NativeHandles> {
        self.queue.native_handles()
    }

    fn enter_cuda(&self) -> Option<hipparcos_device::CudaHandles> {
        self.queue.enter_cuda()
    }

    fn finish(&self) -> Result<()> {
        let outcome = self.queue.finish();
        self.timeline.record_finished();
        outcome
    }
}
