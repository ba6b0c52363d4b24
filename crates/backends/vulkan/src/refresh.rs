//! Lets a running kernel see what the host writes.
//!
//! Vulkan promises that only for writes before a submission, and a GPU may keep pinned memory in its
//! cache until the next. So while a kernel that waits or reads the time is pending, a thread keeps
//! submitting barriers to another queue.

use crate::commands::{HOST, WORK, barrier};
use crate::engines::Engines;
use crate::error::start_thread;
use crate::timeline::Timeline;
use hipparcos_device::{Error, Result};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Once, Weak, mpsc};
use std::time::Duration;

const PERIOD: Duration = Duration::from_micros(250);

/// The driver may be taken down once the process has begun to exit.
static IS_EXITING: AtomicBool = AtomicBool::new(false);
static REFRESHING: AtomicUsize = AtomicUsize::new(0);

pub struct Refresher(mpsc::Sender<Weak<Timeline>>);

impl Refresher {
    pub fn start(own: Arc<Timeline>, engines: Arc<Engines>) -> Result<Self> {
        static AT_EXIT: Once = Once::new();
        AT_EXIT.call_once(|| hipparcos_system::at_exit(stop_all));
        let (sender, watched) = mpsc::channel();
        let work = move || {
            while let Ok(first) = watched.recv() {
                let mut first = Some(first);
                // Most kernels end within the first period.
                std::thread::sleep(PERIOD);
                while refresh(
                    &own,
                    &engines,
                    first.take().into_iter().chain(watched.try_iter()),
                ) {
                    std::thread::sleep(PERIOD);
                }
            }
        };
        start_thread("hipparcos-refresh", work).map(|()| Self(sender))
    }

    /// The timeline's open batch is getting such a kernel.
    pub fn watch(&self, timeline: &Arc<Timeline>) {
        // The thread lives for as long as the sender.
        _ = self.0.send(Arc::downgrade(timeline));
    }
}

/// Gives whether to go on. A failure of the device is for the program's own calls to find.
fn refresh(
    own: &Timeline,
    engines: &Engines,
    watched: impl Iterator<Item = Weak<Timeline>>,
) -> bool {
    let submit = || {
        // The queues know only of batches that have been submitted.
        for timeline in Vec::from_iter(watched).iter().filter_map(Weak::upgrade) {
            timeline.end()?;
        }
        let has_spinner = engines.has_spinner();
        if has_spinner && own.end()?.is_reached()? {
            // SAFETY: the buffer is recording.
            own.record_last(Arc::new(()), |device, commands| unsafe {
                barrier(device, commands, [HOST, WORK])
            })?;
        }
        Ok::<_, Error>(has_spinner)
    };
    REFRESHING.fetch_add(1, Ordering::SeqCst);
    let goes_on = !IS_EXITING.load(Ordering::SeqCst) && submit() == Ok(true);
    REFRESHING.fetch_sub(1, Ordering::SeqCst);
    goes_on
}

fn stop_all() {
    const MOST_PERIODS: usize = 1000;
    IS_EXITING.store(true, Ordering::SeqCst);
    let busy = (0..MOST_PERIODS).take_while(|_| REFRESHING.load(Ordering::SeqCst) > 0);
    busy.for_each(|_| std::thread::sleep(PERIOD));
}
