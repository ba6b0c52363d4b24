//! A graph's content at one moment, which later changes to the graph do not touch.

use super::conditional::{Choice, Condition, Conditional};
use super::user_object::Hold;
use super::{Graph, NodeHandle};
use crate::{Code, Context, Operation, Result, ensure};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Snapshot {
    /// In the graph's order.
    steps: Vec<Step>,
    /// The indices of the steps, in the order in which they run.
    order: Vec<usize>,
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

/// One of the things that a launch does in turn.
pub(super) enum Task<'a> {
    Plain(&'static Context, &'a Operation),
    Fork(&'a Arc<Fork>),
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
        Ok(Self {
            steps,
            order,
            holds,
            conditions,
        })
    }

    /// The enabled nodes of this graph and its children, in the order in which they run.
    pub fn tasks(&self) -> Vec<Task<'_>> {
        let mut all = Vec::new();
        for step in self.order.iter().map(|index| &self.steps[*index]) {
            match &step.work {
                _ if !step.is_enabled => {}
                Work::Child(child) => all.extend(child.tasks()),
                Work::Fork(fork) => all.push(Task::Fork(fork)),
                Work::Plain(operation @ Operation::Kernel(call)) => {
                    all.push(Task::Plain(call.kernel.context, operation))
                }
                Work::Plain(operation) => all.push(Task::Plain(step.context, operation)),
            }
        }
        all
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
        self.steps.iter_mut().find_map(|step| {
            if step.node == node {
                return Some(step);
            }
            let mut parts = step.work.parts_mut().iter_mut();
            parts.find_map(|part| part.step_mut(node))
        })
    }

    /// Takes the parameters of `new`, whose nodes pair with these in order.
    pub fn update(&mut self, new: &Self) -> std::result::Result<(), Mismatch> {
        if self.steps.len() != new.steps.len() {
            return Err(Mismatch(Difference::Topology, NodeHandle::NULL));
        }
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
            Task::Fork(_) => true,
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
