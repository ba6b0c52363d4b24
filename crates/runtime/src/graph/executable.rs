//! A graph made ready to run. Its nodes run one after another, in an order that its edges allow.

use super::user_object::Hold;
use super::{Graph, NodeHandle};
use crate::handle::{Kind, Table};
use crate::stream::{self, Mark, Role, Stream};
use crate::{Code, Context, Error, Operation, Result, ensure, memory};
use parking_lot::Mutex;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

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

/// A graph's content, which later changes to the graph do not touch.
#[derive(Clone)]
struct Snapshot {
    /// In the graph's order.
    steps: Vec<Step>,
    /// The indices of the steps, in the order in which they run.
    order: Vec<usize>,
    holds: Vec<Hold>,
}

#[derive(Clone)]
struct Step {
    node: NodeHandle,
    context: &'static Context,
    /// In the order of the edges.
    after: Vec<usize>,
    work: Work,
    is_enabled: bool,
}

#[derive(Clone)]
enum Work {
    Plain(Operation),
    Child(Snapshot),
}

/// Why one graph cannot update another, and at which of its nodes.
pub struct Mismatch(pub Difference, pub NodeHandle);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Difference {
    Topology,
    Kind,
    Parameters,
}

impl Snapshot {
    fn of(graph: &Graph) -> Result<Self> {
        let (nodes, edges, holds) = graph.parts();
        let mut steps = Vec::new();
        for node in nodes {
            let work = match node.operation() {
                Operation::Child(child) => Work::Child(Self::of(&child.0)?),
                other => Work::Plain(other),
            };
            steps.push(Step {
                node: node.handle,
                context: node.context,
                after: Vec::new(),
                work,
                is_enabled: true,
            });
        }
        for (from, to) in &edges {
            steps[*to].after.push(*from);
        }
        let order = sort(&steps, &edges);
        ensure(
            order.len() == steps.len(),
            Code::InvalidValue,
            "the graph has a cycle",
        )?;
        Ok(Self {
            steps,
            order,
            holds,
        })
    }

    /// The enabled operations of this graph and its children, in the order in which they run.
    fn flatten<'a>(&'a self, all: &mut Vec<(&'static Context, &'a Operation)>) {
        for step in self.order.iter().map(|index| &self.steps[*index]) {
            match &step.work {
                _ if !step.is_enabled => {}
                Work::Child(child) => child.flatten(all),
                Work::Plain(operation @ Operation::Kernel(call)) => {
                    all.push((call.kernel.context, operation))
                }
                Work::Plain(operation) => all.push((step.context, operation)),
            }
        }
    }

    /// Whether it owns something that its queued work needs.
    fn must_outlive_launch(&self) -> bool {
        !self.holds.is_empty()
            || self.steps.iter().any(|step| match &step.work {
                Work::Child(child) => child.must_outlive_launch(),
                Work::Plain(operation) => operation.is_memory_node(),
            })
    }

    fn step_mut(&mut self, node: NodeHandle) -> Option<&mut Step> {
        self.steps.iter_mut().find_map(|step| {
            if step.node == node {
                return Some(step);
            }
            match &mut step.work {
                Work::Child(child) => child.step_mut(node),
                Work::Plain(_) => None,
            }
        })
    }

    /// Takes the parameters of `new`, whose nodes pair with these in order.
    fn update(&mut self, new: Self) -> std::result::Result<(), Mismatch> {
        if self.steps.len() != new.steps.len() {
            return Err(Mismatch(Difference::Topology, NodeHandle::NULL));
        }
        for (old, new) in self.steps.iter_mut().zip(new.steps) {
            let differ = |difference| Err(Mismatch(difference, new.node));
            if old.after != new.after {
                return differ(Difference::Topology);
            }
            match (&mut old.work, new.work) {
                (Work::Child(old), Work::Child(new)) => old.update(new)?,
                (Work::Plain(old), Work::Plain(new)) if old.is_same_kind(&new) => {
                    if !old.may_become(&new) {
                        return differ(Difference::Parameters);
                    }
                    *old = new;
                }
                _ => return differ(Difference::Kind),
            }
        }
        self.holds = new.holds;
        Ok(())
    }
}

/// Of the nodes that are ready, the oldest goes first, so captured work keeps its order. A wait for
/// an event goes last, since another branch may do what the event waits for.
fn sort(steps: &[Step], edges: &[(usize, usize)]) -> Vec<usize> {
    let count = steps.len();
    let rank = |node: usize| {
        Reverse((
            matches!(steps[node].work, Work::Plain(Operation::Wait(_))),
            node,
        ))
    };
    let (mut waiting, mut successors) = (vec![0; count], vec![Vec::new(); count]);
    for (from, to) in edges {
        waiting[*to] += 1;
        successors[*from].push(*to);
    }
    let mut ready: BinaryHeap<_> = (0..count)
        .filter(|node| waiting[*node] == 0)
        .map(rank)
        .collect();
    let mut order = Vec::new();
    while let Some(Reverse((_, node))) = ready.pop() {
        order.push(node);
        for next in &successors[node] {
            waiting[*next] -= 1;
            ready.extend((waiting[*next] == 0).then(|| rank(*next)));
        }
    }
    order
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
        let mut operations = Vec::new();
        snapshot.flatten(&mut operations);
        let is_blocked = |(_, operation): &(_, &Operation)| matches!(operation, Operation::Allocate(claim) if claim.is_live());
        let may_allocate = self.frees_on_launch || !operations.iter().any(is_blocked);
        ensure(
            may_allocate,
            Code::InvalidValue,
            "the last launch's memory is not freed",
        )?;

        // As with an asynchronous copy, programs read ordinary memory without waiting for it.
        let fills_ordinary_memory = |(_, operation): &(_, &Operation)| matches!(operation, Operation::Copy(transfer) if memory::find(transfer.to.base).is_none());
        let must_wait = operations.iter().any(fills_ordinary_memory) && !stream::in_host_function();

        let mut latest = self.latest.lock();
        if let Some(mark) = latest.take().filter(|mark| mark.stream_id != stream.id) {
            stream.wait_for(mark)?;
        }
        let outcome = operations
            .into_iter()
            .try_for_each(|(context, operation)| perform(stream, context, operation));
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
                .update(new)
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
        let mismatch = updated.update(new).err();
        if mismatch.is_none() {
            *self.snapshot.lock() = Arc::new(updated);
        }
        Ok(mismatch)
    }
}

fn perform(stream: &Arc<Stream>, context: &'static Context, operation: &Operation) -> Result<()> {
    if let Operation::Kernel(call) = operation {
        call.kernel.check()?;
    }
    if context == stream.context || !matches!(operation, Operation::Kernel(_)) {
        return stream.perform(operation.clone());
    }
    let detour = Stream::new(context, Role::NonBlocking, 0)?;
    let outcome = (|| {
        detour.wait_for(stream.mark()?)?;
        detour.perform(operation.clone())?;
        stream.wait_for(detour.mark()?)
    })();
    detour.abandon();
    outcome
}
