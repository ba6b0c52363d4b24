//! Streams: the order of work on a device.
//!
//! | file | job |
//! |---|---|
//! | `list` | a device's streams, and the rules of the default ones |
//! | `roster` | those of them that have work |
//! | `issue` | handing commands to the queue, at once or from the backlog |
//! | `workers` | the threads that work through backlogs |
//! | `wait` | waiting for a stream, and asking whether it is idle |
//! | `shared` | streams in which the program queues native commands too |
//! | `mark` | points in a stream that others wait for |

mod issue;
mod list;
mod mark;
mod roster;
mod shared;
mod wait;
mod workers;

pub(crate) use issue::Command;
pub use issue::{ensure_may_wait, in_host_function};
pub(crate) use list::{Outlook, Streams, forget_all, replace_legacy};
pub use list::{STREAMS, destroy, legacy, per_thread};
pub use mark::Mark;
pub use shared::hand_over_to_shared_queues;

use crate::graph::capture::Branch;
use crate::graph::memory::Storage;
use crate::services::Block;
use crate::transfer::{Direction, Plan, Transfer};
use crate::{Address, Code, Context, Operation, Result, ensure, memory, process, transfer};
use hipparcos_container::Needs;
use hipparcos_device::Queue;
use hipparcos_system::locks::{Condvar, Mutex, rank};
use std::any::Any;
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The null stream, which waits for all blocking streams, as they do for it.
    Legacy,
    Blocking,
    NonBlocking,
}

pub struct Stream {
    pub context: &'static Context,
    /// Never used twice in a process.
    pub id: u64,
    pub role: Role,
    pub priority: i32,
    pub queue: Box<dyn Queue>,
    /// The attributes that the program has set, by their numbers. They change nothing.
    pub hints: Mutex<BTreeMap<i32, [u64; 4]>>,
    pub(crate) capture: Mutex<Option<Branch>, rank::Branch>,
    state: Mutex<State, rank::Stream>,
    /// Whether the backlog has a worker. It changes only while the state is locked.
    has_worker: AtomicBool,
    /// How many threads are handing commands straight to the queue.
    issuing: AtomicUsize,
    services: Mutex<Option<Block>, rank::ServicesTurn>,
    /// Spares that lock to streams that hold no block.
    has_services: AtomicBool,
    /// Signalled when the backlog's worker finishes a command.
    progress: Condvar,
    /// Counts the program's commands; a mark of the runtime's own is none.
    submitted: AtomicU64,
    /// How many of those are known to have run.
    completed: AtomicU64,
    /// How many of the legacy stream's commands this one has waited for, and the reverse.
    legacy_awaited: AtomicU64,
    awaited_by_legacy: AtomicU64,
    /// How many commands there were after the latest kernel that may spin, and that prints.
    spins_until: AtomicU64,
    prints_until: AtomicU64,
    is_listed: [AtomicBool; 2],
    is_shared: AtomicBool,
    is_destroyed: AtomicBool,
}

#[derive(Default)]
struct State {
    /// Commands held back behind one that needs the host.
    backlog: VecDeque<Command>,
    /// How many commands have entered the backlog, and how many its worker has finished.
    deferred: u64,
    worked: u64,
    latest_mark: Option<Arc<Mark>>,
    /// What must outlive the work before each mark.
    kept: VecDeque<(Arc<Mark>, Box<dyn Any + Send>)>,
}

impl Stream {
    pub fn new(context: &'static Context, role: Role, priority: i32) -> Result<Arc<Self>> {
        context.check()?;
        let queue = context.watch(context.device.create_queue(priority))?;
        let queue = hipparcos_trace::watch_queue(&*context.device, queue)?;
        Ok(Self::with_queue(context, role, priority, queue))
    }

    pub fn with_queue(
        context: &'static Context,
        role: Role,
        priority: i32,
        queue: Box<dyn Queue>,
    ) -> Arc<Self> {
        static COUNT: AtomicU64 = AtomicU64::new(1);
        let stream = Arc::new(Self {
            context,
            id: COUNT.fetch_add(1, Ordering::Relaxed),
            role,
            priority,
            queue,
            hints: Mutex::default(),
            capture: Mutex::default(),
            state: Mutex::default(),
            has_worker: AtomicBool::new(false),
            issuing: AtomicUsize::new(0),
            services: Mutex::default(),
            has_services: AtomicBool::new(false),
            progress: Condvar::new(),
            submitted: AtomicU64::new(0),
            completed: AtomicU64::new(0),
            legacy_awaited: AtomicU64::new(0),
            awaited_by_legacy: AtomicU64::new(0),
            spins_until: AtomicU64::new(0),
            prints_until: AtomicU64::new(0),
            is_listed: Default::default(),
            is_shared: AtomicBool::new(false),
            is_destroyed: AtomicBool::new(false),
        });
        context.streams.add(stream.clone());
        stream
    }

    /// Lets the stream go once its work has run.
    pub(crate) fn abandon(self: &Arc<Self>) {
        if process::check().is_ok() {
            self.abandon_capture();
            self.context.streams.retire(self);
            self.context.streams.reap_some();
        }
    }

    pub(crate) fn is_destroyed(&self) -> bool {
        self.is_destroyed.load(Ordering::Acquire)
    }

    /// What an asynchronous call does.
    pub fn enqueue(self: &Arc<Self>, operation: Operation) -> Result<()> {
        if self.branch().is_some() {
            return self.add_node(operation);
        }
        let Operation::Copy(transfer) = operation else {
            return self.perform(operation);
        };
        match transfer.plan(self.context, true)? {
            Some(plan) => self.follow(plan.must_wait, plan),
            None => Ok(()),
        }
    }

    /// What a call without `Async` in its name does. It waits if the host could tell.
    pub fn run(self: &Arc<Self>, operation: Operation) -> Result<()> {
        let plan = match operation {
            Operation::Copy(transfer) => return self.run_copy(&transfer),
            Operation::Fill(fill) => fill.plan(self.context)?,
            other => return self.perform(other),
        };
        plan.map_or(Ok(()), |plan| {
            self.follow(plan.must_wait || plan.touches_host, plan)
        })
    }

    /// A copy that involves another device is in order with that one's work too, before and after.
    fn run_copy(self: &Arc<Self>, transfer: &Transfer) -> Result<()> {
        let Some(plan) = transfer.plan(self.context, false)? else {
            return Ok(());
        };
        let mut peers = Vec::new();
        if process::started_contexts().len() > 1 {
            let homes = transfer.homes().into_iter().flatten();
            for home in homes.filter(|home| *home != self.context.ordinal) {
                let peer = legacy(process::context(home)?)?;
                self.wait_for(peer.record(false)?)?;
                peers.push(peer);
            }
        }
        // Programs for AMD's GPUs use device memory as the host's, and read it after such a copy.
        let names_host = !matches!(
            transfer.direction,
            Direction::OnDevice | Direction::Inferred
        );
        self.follow(plan.must_wait || plan.touches_host || names_host, plan)?;
        peers
            .iter()
            .try_for_each(|peer| peer.wait_for(self.mark()?))
    }

    /// Queues an operation, and never waits.
    pub fn perform(self: &Arc<Self>, operation: Operation) -> Result<()> {
        let context = self.context;
        let plan = match operation {
            Operation::Empty => None,
            Operation::Record(named) => return named.1.record_now(self),
            Operation::Wait(named) => return named.1.hold_now(self),
            Operation::Child(_) | Operation::Conditional(_) => {
                unreachable!("an executable graph runs its children's nodes")
            }
            Operation::Allocate(claim) => {
                claim.allocate();
                None
            }
            Operation::Free(address) => {
                let storage = Storage::find(address)?;
                storage.free()?;
                return self.keep_until_done(Box::new(storage));
            }
            Operation::Copy(transfer) => transfer.plan(context, false)?,
            Operation::Fill(fill) => fill.plan(context)?,
            Operation::Kernel(call) => return self.submit(Command::Launch(call)),
            Operation::Host(call) => return self.submit(Command::program_function(context, call)),
        };
        plan.map_or(Ok(()), |plan| self.follow(false, plan))
    }

    pub(crate) fn follow(self: &Arc<Self>, wait: bool, plan: Plan) -> Result<()> {
        if wait {
            ensure_may_wait()?;
        }
        self.submit(plan.command)?;
        match (plan.staged, plan.borrowed) {
            _ if wait => self.drain(),
            (None, borrowed) if borrowed.is_empty() => Ok(()),
            needed => self.keep_until_done(Box::new(needed)),
        }
    }

    /// Queues one of the program's commands, under the rules of the legacy stream.
    pub(crate) fn submit(self: &Arc<Self>, command: Command) -> Result<()> {
        self.context.check()?;
        self.ensure_not_capturing()?;
        self.context.streams.count_native_work();
        self.context.streams.order(self)?;
        let needs = match &command {
            Command::Launch(call) => call.kernel.interface.needs,
            _ => Needs::default(),
        };
        self.push(command)?;
        let count = self.count_command();
        if needs.progress {
            self.spins_until.fetch_max(count, Ordering::Relaxed);
        }
        if needs.print {
            self.prints_until.fetch_max(count, Ordering::Relaxed);
        }
        Ok(())
    }

    /// For a command that has been pushed. Returns how many there have been.
    #[inline]
    fn count_command(self: &Arc<Self>) -> u64 {
        let count = self.submitted.fetch_add(1, Ordering::SeqCst) + 1;
        self.context.streams.note_work(self);
        count
    }

    /// What is known of the work that may remain.
    pub(crate) fn outlook(&self) -> Outlook {
        let completed = self.completed.load(Ordering::SeqCst);
        Outlook {
            may_spin: self.spins_until.load(Ordering::Relaxed) > completed,
            prints: self.prints_until.load(Ordering::Relaxed) > completed,
            is_held_back: self.is_held_back(),
        }
    }

    /// Holds later work until `mark` is reached.
    pub fn wait_for(self: &Arc<Self>, mark: Arc<Mark>) -> Result<()> {
        self.submit(Command::Wait(mark))
    }

    /// Holds later work until the bytes at `address` satisfy `is_ready`.
    pub fn wait_for_memory(
        self: &Arc<Self>,
        address: Address,
        bytes: usize,
        is_ready: impl Fn(u64) -> bool + Send + 'static,
    ) -> Result<()> {
        memory::find_range(address, bytes)?;
        let why = "a stream whose native handles are shared cannot wait for a value";
        ensure(!self.is_shared(), Code::NotSupported, why)?;
        self.submit(Command::Host(Box::new(move || {
            let mut value = [0; 8];
            loop {
                transfer::download(address, &mut value[..bytes])?;
                if is_ready(u64::from_le_bytes(value)) {
                    return Ok(());
                }
                std::thread::sleep(Duration::from_micros(50));
            }
        })))
    }

    /// Hints that managed memory is about to be used on this device, or else on the host.
    pub fn prefetch(
        self: &Arc<Self>,
        address: Address,
        bytes: usize,
        to_device: bool,
    ) -> Result<()> {
        self.submit(Command::Prefetch {
            address,
            bytes,
            to_device,
        })
    }

    /// A mark after all work queued so far.
    pub fn mark(self: &Arc<Self>) -> Result<Arc<Mark>> {
        let position = self.submitted.load(Ordering::SeqCst);
        let latest = self.state.lock().latest_mark.clone();
        if let Some(mark) = latest.filter(|mark| mark.position == position) {
            return Ok(mark);
        }
        let mark = Mark::new(self, position, false);
        self.push(Command::Signal(mark.clone()))?;
        let _dropped_outside_the_lock = self.state.lock().latest_mark.replace(mark.clone());
        Ok(mark)
    }

    /// A mark that is one of the program's commands, as recording an event is.
    pub fn record(self: &Arc<Self>, timed: bool) -> Result<Arc<Mark>> {
        let mark = Mark::new(self, 0, timed);
        self.submit(Command::Signal(mark.clone()))?;
        Ok(mark)
    }
}
