//! Lets a running kernel see what the host writes.
//!
//! Vulkan promises that only for writes before a submission, and a GPU may keep pinned memory in its
//! cache until the next. So while a kernel that waits or reads the time is pending, a thread keeps
//! submitting barriers to another queue.

use crate::commands::{HOST, WORK, barrier};
use crate::engines::Engines;
use crate::timeline::Timeline;
use hipparcos_device::{Error, ErrorKind, Result};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Once, mpsc};
use std::time::Duration;

const PERIOD: Duration = Duration::from_micros(250);

/// The driver may be taken down once the process has begun to exit.
static IS_EXITING: AtomicBool = AtomicBool::new(false);
static REFRESHING: AtomicUsize = AtomicUsize::new(0);

pub struct Refresher(mpsc::SyncSender<()>);

impl Refresher {
    pub fn start(timeline: Arc<Timeline>, engines: Arc<Engines>) -> Result<Self> {
        static AT_EXIT: Once = Once::new();
        AT_EXIT.call_once(|| hipparcos_system::at_exit(stop_all));
        let (sender, launches) = mpsc::sync_channel(1);
        let thread = hipparcos_system::spawn_thread("hipparcos-refresh", move || {
            for () in launches {
                // Most kernels end in this time.
                std::thread::sleep(PERIOD);
                while refresh(&timeline, &engines) {
                    std::thread::sleep(PERIOD);
                }
            }
        });
        let explain = |why| {
            Error::new(
                ErrorKind::OutOfMemory,
                format!("cannot start a thread: {why}"),
            )
        };
        thread.map(|_| Self(sender)).map_err(explain)
    }

    /// Follows the launch of such a kernel.
    pub fn wake(&self) {
        // The channel is full if the thread is to look anyway.
        _ = self.0.try_send(());
    }
}

/// Gives whether to go on. A failure of the device is for the program's own calls to find.
fn refresh(timeline: &Timeline, engines: &Engines) -> bool {
    REFRESHING.fetch_add(1, Ordering::SeqCst);
    let submit = || {
        if timeline.end()?.is_reached()? {
            // SAFETY: the buffer is recording.
            timeline.record_last(Arc::new(()), |device, commands| unsafe {
                barrier(device, commands, [HOST, WORK])
            })?;
        }
        Ok::<_, Error>(())
    };
    let goes_on = !IS_EXITING.load(Ordering::SeqCst) && engines.has_spinner() && submit().is_ok();
    REFRESHING.fetch_sub(1, Ordering::SeqCst);
    goes_on
}

fn stop_all() {
    const MOST_PERIODS: usize = 1000;
    IS_EXITING.store(true, Ordering::SeqCst);
    // A forked child may have inherited a count that no thread will lower.
    let busy = (0..MOST_PERIODS).take_while(|_| REFRESHING.load(Ordering::SeqCst) > 0);
    busy.for_each(|_| std::thread::sleep(PERIOD));
}
