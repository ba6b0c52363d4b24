//! Graphs: operations with the order among them, kept for later.

pub mod capture;
pub mod conditional;
pub mod executable;
mod fork;
pub mod memory;
mod replay;
mod schedule;
mod snapshot;
mod topology;
mod tracks;
pub mod user_object;

use crate::handle::{Handle, Kind, Table};
use crate::{Address, Code, Context, Error, Operation, Result, ensure};
use conditional::Condition;
use hipparcos_system::locks::{Mutex, rank};
use memory::{Ledger, Storage};
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Weak};
use topology::Topology;
pub use topology::Towards;
use user_object::Hold;

pub static GRAPHS: Table<Graph> = Table::new(Kind::Graph, Code::InvalidValue);
pub static NODES: Table<Node> = Table::new(Kind::Node, Code::InvalidValue);

pub type NodeHandle = Handle<Node>;

/// The first node runs before the second.
pub type Edge = (NodeHandle, NodeHandle);

/// An edge between places in the list of nodes.
type IndexEdge = (usize, usize);

pub struct Graph {
    pub handle: Handle<Graph>,
    content: Mutex<Content, rank::Graph>,
}

#[derive(Default)]
struct Content {
    topology: Topology,
    memory: Ledger,
    holds: Vec<Hold>,
    conditions: Vec<Arc<Condition>>,
    /// A node or a capture owns it, so the program cannot destroy it.
    is_owned: bool,
    /// Alive for as long as the latest executable that was made from it.
    instance: Weak<()>,
}

pub struct Node {
    pub handle: NodeHandle,
    graph: Weak<Graph>,
    /// The node of which this is a clone.
    original: Option<NodeHandle>,
    /// Where it runs, unless it is a kernel, which knows.
    context: &'static Context,
    operation: Mutex<Operation>,
    /// A kernel's cache hint, in the program's layout, which it can read back.
    pub access_policy: Mutex<[u64; 4]>,
    /// The list of a kernel's arguments that the program was last lent.
    pub lent_arguments: Mutex<Vec<Address>>,
}

/// A node's own copy of another graph.
pub struct Child(pub Arc<Graph>);

impl Child {
    pub fn of(graph: &Graph) -> Result<Arc<Self>> {
        let copy = graph.duplicate()?;
        copy.set_owned(true);
        Ok(Arc::new(Self(copy)))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = GRAPHS.remove(self.0.handle);
    }
}

impl Drop for Content {
    fn drop(&mut self) {
        for node in self.topology.nodes() {
            let _ = NODES.remove(node.handle);
        }
    }
}

impl Graph {
    pub fn new() -> Arc<Self> {
        let content = Mutex::default();
        GRAPHS
            .insert_with(|handle| Arc::new(Self { handle, content }))
            .1
    }

    fn new_owned() -> Arc<Self> {
        let graph = Self::new();
        graph.set_owned(true);
        graph
    }

    fn set_owned(&self, is_owned: bool) {
        self.content.lock().is_owned = is_owned;
    }

    pub fn destroy(&self) -> Result<()> {
        let is_owned = self.content.lock().is_owned;
        ensure(
            !is_owned,
            Code::InvalidValue,
            "a node or a capture owns this graph",
        )?;
        GRAPHS.remove(self.handle)?;
        // An event that was recorded in its capture may refer to it for long.
        self.content.reset();
        Ok(())
    }

    pub fn nodes(&self) -> Vec<Arc<Node>> {
        self.content.lock().topology.nodes().cloned().collect()
    }

    pub fn edges(&self) -> Vec<Edge> {
        self.content.lock().topology.edges().collect()
    }

    pub fn neighbours(&self, node: NodeHandle, way: Towards) -> Vec<NodeHandle> {
        self.content.lock().topology.neighbours(node, way)
    }

    fn ensure_holds(&self, node: NodeHandle) -> Result<()> {
        let is_own = std::ptr::eq(NODES.get(node)?.graph.as_ptr(), self);
        ensure(is_own, Code::InvalidValue, "the node is in another graph")
    }

    /// Checks a list of nodes that something is to run after.
    fn check_predecessors(&self, after: &[NodeHandle]) -> Result<()> {
        let distinct: HashSet<_> = after.iter().collect();
        ensure(
            distinct.len() == after.len(),
            Code::InvalidValue,
            "a dependency is named twice",
        )?;
        after.iter().try_for_each(|node| self.ensure_holds(*node))
    }

    pub fn add(
        self: &Arc<Self>,
        context: &'static Context,
        after: &[NodeHandle],
        operation: Operation,
    ) -> Result<NodeHandle> {
        self.check_predecessors(after)?;
        operation.check()?;
        let mut freed = None;
        match &operation {
            Operation::Allocate(claim) => self.content.lock().memory.note_allocation(claim),
            Operation::Free(address) => {
                self.content.lock().memory.check_free(*address)?;
                freed = Some(Storage::find(*address)?);
            }
            _ => {}
        }
        let node = self.new_node(context, operation, None);
        let Content {
            topology, memory, ..
        } = &mut *self.content.lock();
        freed
            .iter()
            .for_each(|storage| memory.note_free(node.handle, storage));
        topology.add_node(node.clone());
        for earlier in after {
            topology.add_edge((*earlier, node.handle));
        }
        Ok(node.handle)
    }

    fn new_node(
        self: &Arc<Self>,
        context: &'static Context,
        operation: Operation,
        original: Option<&Node>,
    ) -> Arc<Node> {
        let access_policy = Mutex::new(original.map_or([0; 4], |node| *node.access_policy.lock()));
        let (_, node) = NODES.insert_with(|handle| {
            Arc::new(Node {
                handle,
                graph: Arc::downgrade(self),
                original: original.map(|node| node.handle),
                context,
                operation: Mutex::new(operation),
                access_policy,
                lent_arguments: Mutex::default(),
            })
        });
        node
    }

    /// Adds all of them, or none.
    pub fn add_edges(&self, edges: &[Edge]) -> Result<()> {
        for (from, to) in edges {
            self.ensure_holds(*from).and(self.ensure_holds(*to))?;
            ensure(
                from != to,
                Code::InvalidValue,
                "a node cannot wait for itself",
            )?;
        }
        let (topology, mut seen) = (&mut self.content.lock().topology, HashSet::new());
        let are_new = (edges.iter()).all(|edge| !topology.has_edge(edge) && seen.insert(edge));
        ensure(are_new, Code::InvalidValue, "the edge exists")?;
        edges.iter().for_each(|edge| topology.add_edge(*edge));
        Ok(())
    }

    /// Removes all of them, or none.
    pub fn remove_edges(&self, edges: &[Edge]) -> Result<()> {
        self.ensure_edges_may_go()?;
        let topology = &mut self.content.lock().topology;
        let exist = edges.iter().all(|edge| topology.has_edge(edge));
        ensure(exist, Code::InvalidValue, "the edge does not exist")?;
        edges.iter().for_each(|edge| topology.remove_edge(*edge));
        Ok(())
    }

    fn ensure_edges_may_go(&self) -> Result<()> {
        let why = "nothing can be removed from a graph whose allocation nodes share memory";
        ensure(
            !self.content.lock().memory.is_shared,
            Code::NotSupported,
            why,
        )
    }

    fn owns_memory(&self) -> bool {
        let owns = |operation: Operation| {
            operation.is_memory_node() || matches!(operation, Operation::Conditional(_))
        };
        self.nodes().iter().any(|node| owns(node.operation()))
            || !self.content.lock().conditions.is_empty()
    }

    /// Two executables would use the memory of one allocation or condition at the same time.
    fn claim_instance(&self) -> Result<Arc<()>> {
        let (owns_memory, instance) = (self.owns_memory(), Arc::new(()));
        let mut content = self.content.lock();
        ensure(
            !owns_memory || content.instance.strong_count() == 0,
            Code::NotSupported,
            "a graph with memory nodes or conditional nodes has one executable at a time",
        )?;
        content.instance = Arc::downgrade(&instance);
        Ok(instance)
    }

    pub fn duplicate(&self) -> Result<Arc<Self>> {
        ensure(
            !self.owns_memory(),
            Code::NotSupported,
            "a graph with memory nodes or conditional nodes cannot be copied",
        )?;
        let (nodes, edges, holds) = self.parts();
        let mut operations = Vec::new();
        for node in &nodes {
            operations.push(match node.operation() {
                Operation::Child(child) => Operation::Child(Child::of(&child.0)?),
                other => other,
            });
        }
        let copy = Self::new();
        let copy_node =
            |(node, operation): (&Arc<Node>, _)| copy.new_node(node.context, operation, Some(node));
        let nodes: Vec<_> = nodes.iter().zip(operations).map(copy_node).collect();
        let mut content = copy.content.lock();
        content.holds = holds;
        for node in &nodes {
            content.topology.add_node(node.clone());
        }
        for (from, to) in edges {
            (content.topology).add_edge((nodes[from].handle, nodes[to].handle));
        }
        drop(content);
        Ok(copy)
    }

    /// The content at one moment, with edges as indices.
    fn parts(&self) -> (Vec<Arc<Node>>, Vec<IndexEdge>, Vec<Hold>) {
        let content = self.content.lock();
        let nodes: Vec<_> = content.topology.nodes().cloned().collect();
        let index: HashMap<_, _> = nodes.iter().map(|node| node.handle).zip(0..).collect();
        let indices = |(from, to): Edge| Some((*index.get(&from)?, *index.get(&to)?));
        let edges = content.topology.edges().filter_map(indices).collect();
        (nodes, edges, content.holds.clone())
    }

    pub fn clone_of(&self, original: NodeHandle) -> Result<NodeHandle> {
        NODES.get(original)?;
        let found = self.content.lock().topology.clone_of(original);
        found.ok_or_else(|| Error::invalid("the graph has no clone of this node"))
    }

    /// These nodes and all that run before them.
    fn ancestry(&self, nodes: &[NodeHandle]) -> HashSet<NodeHandle> {
        let (mut seen, mut pending) = (HashSet::new(), nodes.to_vec());
        while let Some(node) = pending.pop() {
            if seen.insert(node) {
                pending.extend(self.neighbours(node, Towards::Earlier));
            }
        }
        seen
    }
}

/// Destroys the graphs and executables that hold memory of a device that is being reset.
pub(crate) fn forget_all(context: &Context) {
    let allocates = |operation: &Operation| matches!(operation, Operation::Allocate(claim) if claim.buffer().context == context);
    executable::EXECUTABLES.remove_where(|executable| executable.has_operation(allocates));
    let holds_memory = |graph: &Graph| {
        graph
            .nodes()
            .iter()
            .any(|node| allocates(&node.operation()))
    };
    for graph in GRAPHS.remove_where(holds_memory) {
        graph.content.reset();
    }
}

impl Node {
    pub fn graph(&self) -> Result<Arc<Graph>> {
        self.graph
            .upgrade()
            .ok_or_else(|| Error::invalid("the node's graph is destroyed"))
    }

    pub fn operation(&self) -> Operation {
        self.operation.lock().clone()
    }

    pub fn set(&self, operation: Operation) -> Result<()> {
        operation.check()?;
        let is_same_kind = self.operation.lock().is_same_kind(&operation);
        ensure(
            is_same_kind,
            Code::InvalidValue,
            "the node is of another kind",
        )?;
        drop(self.operation.replace(operation));
        Ok(())
    }

    pub fn destroy(&self) -> Result<()> {
        let graph = self.graph()?;
        ensure(
            !self.operation().is_memory_node(),
            Code::NotSupported,
            "a memory node cannot be removed",
        )?;
        graph.ensure_edges_may_go()?;
        NODES.remove(self.handle)?;
        graph.content.lock().topology.remove_node(self);
        Ok(())
    }
}
