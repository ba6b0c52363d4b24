//! A graph made ready to run. Its nodes run one after another, in an order that its edges allow.

use super::snapshot::{Snapshot, Step, Task, Work};
use super::{Graph, NodeHandle, fork};
use crate::handle::{Kind, Table};
use crate::stream::{self, Mark, Role, Stream};
use crate::{Code, Context, Error, Operation, Result, ensure};
use parking_lot::Mutex;
use std::sync::Arc;

pub use super::snapshot::{Difference, Mismatch};

pub static EXECUTABLES: Table<Executable> = Table::new(Kind::Executable, Code::InvalidValue);

pub struct Executable {
    pub flags: u64,
    /// Whether a launch may allocate again what the last one left allocated.
    frees_on_launch: bool,
    snapshot: Mutex<Arc<Snapshot>>,
    /// Ends the latest launch, for which the next one waits.
    latest: Mutex<Option<Arc<Mark>>>,
    _instance: Arc<()>,
}

impl Executable {
    pub fn new(graph: &Graph, flags: u64, frees_on_launch: bool) -> Result<Arc<Self>> {
        let snapshot = Mutex::new(Arc::new(Snapshot::of(graph)?));
        Ok(Arc::new(Self {
            flags,
            frees_on_launch,
            snapshot,
            latest: Mutex::default(),
            _instance: graph.claim_instance()?,
        }))
    }

    pub fn launch(&self, stream: &Arc<Stream>) -> Result<()> {
        stream.ensure_not_capturing()?;
        let snapshot = self.snapshot.lock().clone();
        let tasks = snapshot.tasks();
        let is_blocked = |task: &Task| matches!(task, Task::Plain(_, Operation::Allocate(claim)) if claim.is_live());
        let may_allocate = self.frees_on_launch || !tasks.iter().any(is_blocked);
        ensure(
            may_allocate,
            Code::InvalidValue,
            "the last launch's memory is not freed",
        )?;

        // As with an asynchronous copy, programs read ordinary memory without waiting for it.
        let fills_ordinary_memory = |task: &Task| matches!(task, Task::Plain(_, operation) if operation.fills_ordinary_memory());
        let must_wait = tasks.iter().any(fills_ordinary_memory) && !stream::in_host_function();

        let mut latest = self.latest.lock();
        if let Some(mark) = latest.take().filter(|mark| mark.stream_id != stream.id) {
            stream.wait_for(mark)?;
        }
        let outcome = (snapshot.conditions.iter().filter_map(|it| it.reset()))
            .try_for_each(|fill| stream.perform(Operation::Fill(fill)))
            .and_then(|()| tasks.into_iter().try_for_each(|task| queue(stream, task)));
        *latest = stream.mark().ok();
        drop(latest);
        if snapshot.must_outlive_launch() {
            stream.keep_until_done(Box::new(snapshot))?;
        }
        // What holds the stream back on the host may be waiting for this call to return.
        match outcome {
            Ok(()) if must_wait && !stream.is_held_back() => stream.drain(),
            outcome => outcome,
        }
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
        self.change(node, |step| match &mut step.work {
            Work::Plain(old) if old.is_same_kind(&operation) && old.may_become(&operation) => {
                *old = operation;
                Ok(())
            }
            _ => Err(Error::invalid(
                "the node is of another kind, or cannot change so much",
            )),
        })
    }

    pub fn set_child(&self, node: NodeHandle, graph: &Graph) -> Result<()> {
        let new = Snapshot::of(graph)?;
        let _dropped_outside_the_lock = self.change(node, |step| {
            let Work::Child(child) = &mut step.work else {
                return Err(Error::invalid("the node is no child graph"));
            };
            let mut updated = child.clone();
            updated
                .update(&new)
                .map_err(|_| Error::invalid("the graphs differ too much"))?;
            Ok(std::mem::replace(child, updated))
        })?;
        Ok(())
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
            *self.snapshot.lock() = Arc::new(updated);
        }
        Ok(mismatch)
    }
}

fn queue(stream: &Arc<Stream>, task: Task) -> Result<()> {
    match task {
        Task::Plain(context, operation) => perform(stream, context, operation),
        Task::Fork(node) => fork::queue(stream, node),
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
