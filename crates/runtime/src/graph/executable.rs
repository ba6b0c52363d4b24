//! A graph made ready to run. Its branches run side by side, each on a stream, unless the driver
//! replays it whole.

use super::replay::Replay;
use super::snapshot::{Snapshot, Step, Task, Work};
use super::tracks::Tracks;
use super::{Graph, NodeHandle, fork};
use crate::handle::{Kind, Table};
use crate::stream::{self, Command, Mark, Role, Stream};
use crate::{Code, Context, Error, Operation, Result, ensure};
use hipparcos_system::locks::{Mutex, rank};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use super::snapshot::{Difference, Mismatch};

pub static EXECUTABLES: Table<Executable> = Table::new(Kind::Executable, Code::InvalidValue);

/// How long a launch waits for its copy to ordinary memory, if a kernel may be waiting for it.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Executable {
    pub flags: u64,
    /// Whether a launch may allocate again what the last one left allocated.
    frees_on_launch: bool,
    snapshot: Mutex<Arc<Snapshot>, rank::Graph>,
    launches: Mutex<Launches, rank::GraphTurn>,
    replay: Replay,
    _instance: Arc<()>,
}

#[derive(Default)]
struct Launches {
    /// Ends the latest launch, for which the next one waits.
    latest: Option<Arc<Mark>>,
    tracks: Tracks,
}

impl Executable {
    pub fn new(graph: &Graph, flags: u64, frees_on_launch: bool) -> Result<Arc<Self>> {
        let snapshot = Snapshot::of(graph)?;
        let _instance = graph.claim_instance()?;
        snapshot.prepare();
        Ok(Arc::new(Self {
            flags,
            frees_on_launch,
            snapshot: Mutex::new(Arc::new(snapshot)),
            launches: Mutex::default(),
            replay: Replay::default(),
            _instance,
        }))
    }

    pub fn launch(&self, stream: &Arc<Stream>) -> Result<()> {
        stream.ensure_not_capturing()?;
        let snapshot = self.snapshot.lock().clone();
        let tasks = snapshot.tasks();
        if let Some(recorded) = self.replay.find(stream.context, &snapshot, &tasks) {
            self.in_turn(stream, |_| {
                stream.submit(Command::Replay(recorded.recording.clone()))
            })?;
            self.replay.note(&recorded);
            return keep_for_launch(stream, snapshot);
        }
        let is_blocked = |task: &Task| matches!(task, Task::Plain(_, Operation::Allocate(claim)) if claim.is_live());
        let may_allocate = self.frees_on_launch || !tasks.iter().any(is_blocked);
        ensure(
            may_allocate,
            Code::InvalidValue,
            "the last launch's memory is not freed",
        )?;

        // As with an asynchronous copy, programs read ordinary memory without waiting for it.
        let must_wait = tasks.iter().any(fills_ordinary_memory) && !stream::in_host_function();
        let may_spin = must_wait
            && (stream.outlook().may_spin || tasks.iter().any(|task| task.needs().progress));
        let outcome = self.queue_all(stream, &snapshot, |task, track| {
            if may_spin && fills_ordinary_memory(&tasks[task]) {
                // A driver may wait for such a copy, so the backlog's worker hands it over.
                track.submit(Command::Host(Box::new(|| Ok(()))))?;
            }
            queue(track, tasks[task])
        });
        keep_for_launch(stream, snapshot)?;
        // What spins, or holds a stream back on the host, may be waiting for this call to return.
        match outcome {
            Ok(()) if may_spin => wait_briefly(stream),
            Ok(()) if must_wait && !stream.is_held_back() => stream.drain(),
            outcome => outcome,
        }
    }

    fn queue_all(
        &self,
        stream: &Arc<Stream>,
        snapshot: &Snapshot,
        queue: impl FnMut(usize, &Arc<Stream>) -> Result<()>,
    ) -> Result<()> {
        self.in_turn(stream, |tracks| {
            (snapshot.conditions.iter().filter_map(|it| it.reset()))
                .try_for_each(|fill| stream.perform(Operation::Fill(fill)))?;
            tracks.run(stream, snapshot.schedule(), queue)
        })
    }

    /// Queues a launch after the last one.
    fn in_turn(
        &self,
        stream: &Arc<Stream>,
        queue: impl FnOnce(&mut Tracks) -> Result<()>,
    ) -> Result<()> {
        let mut launches = self.launches.lock();
        if let Some(mark) = (launches.latest.take()).filter(|mark| mark.stream_id != stream.id) {
            stream.wait_for(mark)?;
        }
        let outcome = queue(&mut launches.tracks);
        launches.latest = stream.mark().ok();
        outcome
    }

    pub(super) fn has_operation(&self, is_wanted: impl Fn(&Operation) -> bool) -> bool {
        let snapshot = self.snapshot.lock().clone();
        (snapshot.tasks().iter())
            .any(|task| matches!(task, Task::Plain(_, operation) if is_wanted(operation)))
    }

    /// Changes one node's step. Launches that are already queued keep what they had.
    fn change<R>(
        &self,
        node: NodeHandle,
        change: impl FnOnce(&mut Step) -> Result<R>,
    ) -> Result<R> {
        let mut snapshot = self.snapshot.lock();
        let step = Arc::make_mut(&mut snapshot).step_mut(node);
        change(step.ok_or_else(|| Error::invalid("the executable was not made from this node"))?)
    }

    pub fn set(&self, node: NodeHandle, operation: Operation) -> Result<()> {
        operation.check()?;
        operation.prepare();
        let replaced = self.change(node, |step| match &mut step.work {
            Work::Plain(old) if old.is_same_kind(&operation) && old.may_become(&operation) => {
                Ok(std::mem::replace(old, operation.clone()))
            }
            _ => Err(Error::invalid(
                "the node is of another kind, or cannot change so much",
            )),
        });
        replaced.map(drop)
    }

    pub fn set_child(&self, node: NodeHandle, graph: &Graph) -> Result<()> {
        let new = Snapshot::of(graph)?;
        new.prepare();
        let child = self.change(node, |step| match &step.work {
            Work::Child(child) => Ok(child.clone()),
            _ => Err(Error::invalid("the node is no child graph")),
        });
        let mut child = child?;
        (child.update(&new)).map_err(|_| Error::invalid("the graphs differ too much"))?;
        let replace = |step: &mut Step| Ok(std::mem::replace(&mut step.work, Work::Child(child)));
        self.change(node, replace).map(drop)
    }

    /// Sets whether a node runs, if `new` is given, and returns that.
    pub fn enabled(&self, node: NodeHandle, new: Option<bool>) -> Result<bool> {
        self.change(node, |step| {
            let may_switch = matches!(
                step.work,
                Work::Plain(Operation::Kernel(_) | Operation::Copy(_) | Operation::Fill(_))
            );
            ensure(
                may_switch,
                Code::InvalidValue,
                "only kernels, copies and fills can be disabled",
            )?;
            step.is_enabled = new.unwrap_or(step.is_enabled);
            Ok(step.is_enabled)
        })
    }

    /// Takes all of the graph's parameters, or none.
    pub fn update(&self, graph: &Graph) -> Result<Option<Mismatch>> {
        let new = Snapshot::of(graph)?;
        let old = self.snapshot.lock().clone();
        let mut updated = Snapshot::clone(&old);
        let mismatch = updated.update(&new).err();
        if mismatch.is_none() {
            updated.prepare();
            drop(self.snapshot.replace(Arc::new(updated)));
        }
        Ok(mismatch)
    }
}

fn keep_for_launch(stream: &Arc<Stream>, snapshot: Arc<Snapshot>) -> Result<()> {
    match snapshot.must_outlive_launch() {
        true => stream.keep_until_done(Box::new(snapshot)),
        false => Ok(()),
    }
}

fn fills_ordinary_memory(task: &Task) -> bool {
    matches!(task, Task::Plain(_, operation) if operation.fills_ordinary_memory())
}

fn wait_briefly(stream: &Arc<Stream>) -> Result<()> {
    let (start, end) = (Instant::now(), stream.mark()?);
    while !end.is_reached()? && start.elapsed() < PATIENCE {
        std::thread::sleep(start.elapsed() / 8);
    }
    Ok(())
}

fn queue(stream: &Arc<Stream>, task: Task) -> Result<()> {
    match task {
        Task::Plain(context, operation) => perform(stream, context, operation),
        Task::Fork(node) => fork::queue(stream, node),
        Task::Nothing => Ok(()),
    }
}

pub(super) fn perform(
    stream: &Arc<Stream>,
    context: &'static Context,
    operation: &Operation,
) -> Result<()> {
    if let Operation::Kernel(call) = operation {
        call.kernel.check()?;
    }
    if context == stream.context || !matches!(operation, Operation::Kernel(_)) {
        return stream.perform(operation.clone());
    }
    on_detour(context, |detour| {
        detour.wait_for(stream.mark()?)?;
        detour.perform(operation.clone())?;
        stream.wait_for(detour.mark()?)
    })
}

pub(super) fn on_detour(
    context: &'static Context,
    job: impl FnOnce(&Arc<Stream>) -> Result<()>,
) -> Result<()> {
    let detour = Stream::new(context, Role::NonBlocking, 0)?;
    let outcome = job(&detour);
    detour.abandon();
    outcome
}
