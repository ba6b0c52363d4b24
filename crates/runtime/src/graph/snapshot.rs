//! A graph's content at one moment, which later changes to the graph do not touch.

use super::conditional::{Choice, Condition, Conditional};
use super::schedule::{Demand, Schedule};
use super::user_object::Hold;
use super::{Graph, NodeHandle};
use crate::{Code, Context, Operation, Result, ensure};
use hipparcos_container::Needs;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::sync::{Arc, OnceLock};

#[derive(Clone)]
pub(super) struct Snapshot {
    /// In the graph's order.
    steps: Vec<Step>,
    /// The indices of the steps, in the order in which they are queued.
    order: Vec<usize>,
    /// For each node of this graph and of those in it: its step, and its graph among that step's.
    places: Arc<HashMap<NodeHandle, (usize, Option<usize>)>>,
    /// Made again after a change.
    schedule: OnceLock<Schedule>,
    holds: Vec<Hold>,
    /// Those of the graph and of the graphs in it.
    pub conditions: Vec<Arc<Condition>>,
}

#[derive(Clone)]
pub(super) struct Step {
    node: NodeHandle,
    context: &'static Context,
    /// In the order of the edges.
    after: Vec<usize>,
    pub work: Work,
    pub is_enabled: bool,
}

#[derive(Clone)]
pub(super) enum Work {
    Plain(Operation),
    Child(Snapshot),
    Fork(Arc<Fork>),
}

/// What a conditional node has become.
#[derive(Clone)]
pub(super) struct Fork {
    pub condition: Arc<Condition>,
    pub choice: Choice,
    pub bodies: Vec<Snapshot>,
}

/// One of the things that a launch queues.
#[derive(Clone, Copy)]
pub(super) enum Task<'a> {
    Plain(&'static Context, &'a Operation),
    Fork(&'a Arc<Fork>),
    /// A node that is disabled, or the start or the end of a child graph.
    Nothing,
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
    pub fn of(graph: &Graph) -> Result<Self> {
        let snapshot = Self::of_part(graph)?;
        let made = snapshot.conditions.iter().map(|it| it.address());
        let (mut made, mut used) = (Vec::from_iter(made), Vec::new());
        let mut pending = snapshot.tasks();
        while let Some(task) = pending.pop() {
            if let Task::Fork(fork) = task {
                used.push(fork.condition.address());
                pending.extend(fork.bodies.iter().flat_map(Self::tasks));
            }
        }
        made.sort();
        used.sort();
        ensure(
            made == used,
            Code::InvalidValue,
            "each conditional handle must serve one node, in the graph for which it was made",
        )?;
        Ok(snapshot)
    }

    fn of_part(graph: &Graph) -> Result<Self> {
        let (nodes, edges, holds) = graph.parts();
        let (mut steps, mut conditions) = (Vec::new(), graph.content.lock().conditions.clone());
        for node in nodes {
            let work = match node.operation() {
                Operation::Child(child) => Work::Child(Self::of_part(&child.0)?),
                Operation::Conditional(node) => Work::Fork(Arc::new(Fork::of(&node)?)),
                other => Work::Plain(other),
            };
            let inner = work.parts().iter().flat_map(|part| &part.conditions);
            conditions.extend(inner.cloned());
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
        let mut places = HashMap::new();
        for (index, step) in steps.iter().enumerate() {
            places.insert(step.node, (index, None));
            for (part, inner) in step.work.parts().iter().enumerate() {
                places.extend(inner.places.keys().map(|node| (*node, (index, Some(part)))));
            }
        }
        Ok(Self {
            steps,
            order,
            places: Arc::new(places),
            schedule: OnceLock::new(),
            holds,
            conditions,
        })
    }

    /// The nodes of this graph and its children, in the order in which they are queued.
    pub fn tasks(&self) -> Vec<Task<'_>> {
        let mut all = Vec::with_capacity(self.steps.len());
        for step in self.order.iter().map(|index| &self.steps[*index]) {
            match &step.work {
                Work::Child(child) => {
                    all.push(Task::Nothing);
                    all.extend(child.tasks());
                    all.push(Task::Nothing);
                }
                _ if !step.is_enabled => all.push(Task::Nothing),
                Work::Fork(fork) => all.push(Task::Fork(fork)),
                Work::Plain(operation @ Operation::Kernel(call)) => {
                    all.push(Task::Plain(call.kernel.context, operation))
                }
                Work::Plain(operation) => all.push(Task::Plain(step.context, operation)),
            }
        }
        all
    }

    /// Has a slot for each of [`Self::tasks`].
    pub fn schedule(&self) -> &Schedule {
        self.schedule.get_or_init(|| {
            let (tasks, mut demands) = (self.tasks(), self.demands());
            // Text keeps its order only within a stream, so branches overlap only if they must.
            let is_chained = tasks.iter().any(|task| task.needs().print)
                && !tasks.iter().any(|task| task.may_wait());
            for (number, (demand, task)) in demands.iter_mut().zip(tasks).enumerate() {
                demand.may_wait = task.may_wait();
                if is_chained {
                    demand.after = Vec::from_iter(number.checked_sub(1));
                }
            }
            Schedule::of(&demands)
        })
    }

    /// What each of [`Self::tasks`] follows.
    pub fn demands(&self) -> Vec<Demand> {
        let mut all = Vec::new();
        self.add_demands(None, &mut all);
        all
    }

    /// Adds what each of [`Self::tasks`] follows. The first nodes follow `start`.
    fn add_demands(&self, start: Option<usize>, all: &mut Vec<Demand>) {
        let following = |after| Demand {
            after,
            may_wait: false,
        };
        let mut ends = vec![0; self.steps.len()];
        for index in &self.order {
            let step = &self.steps[*index];
            let after = step.after.iter().map(|earlier| ends[*earlier]);
            let first = all.len();
            all.push(following(
                after
                    .chain(start.filter(|_| step.after.is_empty()))
                    .collect(),
            ));
            if let Work::Child(child) = &step.work {
                child.add_demands(Some(first), all);
                all.push(following((first..all.len()).collect()));
            }
            ends[*index] = all.len() - 1;
        }
    }

    /// Compiles and loads its kernels. A driver may be unable to do that beside one that spins.
    pub fn prepare(&self) {
        for step in &self.steps {
            step.work.parts().iter().for_each(Self::prepare);
            if let Work::Plain(operation) = &step.work {
                operation.prepare();
            }
        }
    }

    /// Whether it owns something that its queued work needs.
    pub fn must_outlive_launch(&self) -> bool {
        !self.holds.is_empty()
            || self.steps.iter().any(|step| match &step.work {
                Work::Child(child) => child.must_outlive_launch(),
                Work::Fork(_) => true,
                Work::Plain(operation) => operation.is_memory_node(),
            })
    }

    pub fn step_mut(&mut self, node: NodeHandle) -> Option<&mut Step> {
        let (index, part) = *self.places.get(&node)?;
        self.schedule.take();
        let step = &mut self.steps[index];
        match part {
            None => Some(step),
            Some(part) => step.work.parts_mut()[part].step_mut(node),
        }
    }

    /// Takes the parameters of `new`, whose nodes pair with these in order.
    pub fn update(&mut self, new: &Self) -> std::result::Result<(), Mismatch> {
        if self.steps.len() != new.steps.len() {
            return Err(Mismatch(Difference::Topology, NodeHandle::NULL));
        }
        self.schedule.take();
        for (old, new) in self.steps.iter_mut().zip(&new.steps) {
            let differ = |difference| Err(Mismatch(difference, new.node));
            if old.after != new.after {
                return differ(Difference::Topology);
            }
            match (&mut old.work, &new.work) {
                (Work::Child(_), Work::Child(_)) => {}
                (Work::Fork(old), Work::Fork(new)) => {
                    if (old.choice, old.bodies.len()) != (new.choice, new.bodies.len()) {
                        return differ(Difference::Parameters);
                    }
                    Arc::make_mut(old).condition = new.condition.clone();
                }
                (Work::Plain(old), Work::Plain(new)) if old.is_same_kind(new) => {
                    if !old.may_become(new) {
                        return differ(Difference::Parameters);
                    }
                    *old = new.clone();
                }
                _ => return differ(Difference::Kind),
            }
            for (old, new) in old.work.parts_mut().iter_mut().zip(new.work.parts()) {
                old.update(new)?;
            }
        }
        (self.holds, self.conditions) = (new.holds.clone(), new.conditions.clone());
        Ok(())
    }
}

impl Task<'_> {
    pub fn needs(self) -> Needs {
        match self {
            Self::Plain(_, Operation::Kernel(call)) => call.kernel.interface.needs,
            _ => Needs::default(),
        }
    }

    /// Whether it may be unable to end until something happens that no edge names.
    pub fn may_wait(self) -> bool {
        self.needs().progress
            || matches!(
                self,
                Self::Fork(_) | Self::Plain(_, Operation::Host(_) | Operation::Wait(_))
            )
    }
}

impl Work {
    /// The graphs that it holds.
    fn parts(&self) -> &[Snapshot] {
        match self {
            Self::Plain(_) => &[],
            Self::Child(child) => std::slice::from_ref(child),
            Self::Fork(fork) => &fork.bodies,
        }
    }

    fn parts_mut(&mut self) -> &mut [Snapshot] {
        match self {
            Self::Plain(_) => &mut [],
            Self::Child(child) => std::slice::from_mut(child),
            Self::Fork(fork) => &mut Arc::make_mut(fork).bodies,
        }
    }
}

impl Fork {
    fn of(node: &Conditional) -> Result<Self> {
        let bodies = node.bodies.iter().map(|body| Snapshot::of_part(&body.0));
        let bodies = bodies.collect::<Result<Vec<_>>>()?;
        let suits_body = |task: Task| match task {
            Task::Plain(_, operation @ Operation::Copy(_)) => !operation.fills_ordinary_memory(),
            Task::Plain(_, operation) => matches!(
                operation,
                Operation::Empty | Operation::Kernel(_) | Operation::Fill(_)
            ),
            Task::Fork(_) | Task::Nothing => true,
        };
        ensure(
            bodies.iter().flat_map(Snapshot::tasks).all(suits_body),
            Code::InvalidValue,
            "a conditional node's body may only launch, fill, and copy to memory that the runtime knows",
        )?;
        Ok(Self {
            condition: node.condition.clone(),
            choice: node.choice,
            bodies,
        })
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
