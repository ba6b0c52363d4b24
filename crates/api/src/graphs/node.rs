//! What all nodes share, and the kinds that have few parameters.

use super::graph::{GraphHandle, give_list};
use crate::devices::context::{self, ContextHandle};
use crate::prelude::*;
use crate::streams::event::EventHandle;
use crate::streams::stream;
use hipparcos_runtime::NamedEvent;
use hipparcos_runtime::event::EVENTS;
pub use hipparcos_runtime::graph::NodeHandle;
use hipparcos_runtime::graph::{Child, GRAPHS, NODES, Towards};

pub fn add(
    node: Out<NodeHandle>,
    graph: GraphHandle,
    after: In<NodeHandle>,
    count: usize,
    operation: Operation,
) -> Result<()> {
    node.check()?;
    node.write(
        GRAPHS
            .get(graph)?
            .add(device::current()?, &after.to_vec(count)?, operation)?,
    )
}

/// The addresses decide where a copy or a fill runs, so its context need only be valid or null.
pub fn add_in(
    context: ContextHandle,
    node: Out<NodeHandle>,
    graph: GraphHandle,
    after: In<NodeHandle>,
    count: usize,
    operation: Operation,
) -> Result<()> {
    context::check_optional(context)?;
    add(node, graph, after, count, operation)
}

pub fn set(node: NodeHandle, operation: Operation) -> Result<()> {
    NODES.get(node)?.set(operation)
}

pub fn operation(node: NodeHandle) -> Result<Operation> {
    Ok(NODES.get(node)?.operation())
}

pub fn wrong_kind<T>() -> Result<T> {
    Err(Error::invalid("the node is of another kind"))
}

pub fn destroy(node: NodeHandle) -> Result<()> {
    NODES.get(node)?.destroy()
}

/// The number and the name.
pub fn kind_of(operation: &Operation) -> (i32, &'static str) {
    match operation {
        Operation::Empty => (c::hipGraphNodeTypeEmpty, "EMPTY"),
        Operation::Kernel(_) => (c::hipGraphNodeTypeKernel, "KERNEL"),
        Operation::Copy(_) => (c::hipGraphNodeTypeMemcpy, "MEMCPY"),
        Operation::Fill(_) => (c::hipGraphNodeTypeMemset, "MEMSET"),
        Operation::Host(_) => (c::hipGraphNodeTypeHost, "HOST"),
        Operation::Record(_) => (c::hipGraphNodeTypeEventRecord, "EVENT_RECORD"),
        Operation::Wait(_) => (c::hipGraphNodeTypeWaitEvent, "EVENT_WAIT"),
        Operation::Child(_) => (c::hipGraphNodeTypeGraph, "GRAPH"),
        Operation::Conditional(_) => (c::cudaGraphNodeTypeConditional, "CONDITIONAL"),
        Operation::Allocate(_) => (c::hipGraphNodeTypeMemAlloc, "MEM_ALLOC"),
        Operation::Free(_) => (c::hipGraphNodeTypeMemFree, "MEM_FREE"),
    }
}

pub fn kind(node: NodeHandle, kind: Out<i32>) -> Result<()> {
    kind.write(kind_of(&operation(node)?).0)
}

pub fn dependencies(node: NodeHandle, nodes: Out<NodeHandle>, count: Out<usize>) -> Result<()> {
    give_list(neighbours(node, Towards::Earlier)?, nodes, count)
}

pub fn dependents(node: NodeHandle, nodes: Out<NodeHandle>, count: Out<usize>) -> Result<()> {
    give_list(neighbours(node, Towards::Later)?, nodes, count)
}

fn neighbours(node: NodeHandle, way: Towards) -> Result<Vec<NodeHandle>> {
    Ok(NODES.get(node)?.graph()?.neighbours(node, way))
}

pub fn find_in_clone(
    node: Out<NodeHandle>,
    original: NodeHandle,
    clone: GraphHandle,
) -> Result<()> {
    node.write(GRAPHS.get(clone)?.clone_of(original)?)
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostParameters {
    function: HostFunction,
    data: Address,
}

pub fn host(parameters: In<HostParameters>) -> Result<Operation> {
    let HostParameters { function, data } = parameters.read()?;
    stream::host_call(function, data)
}

pub fn host_parameters(node: NodeHandle, parameters: Out<HostParameters>) -> Result<()> {
    match operation(node)? {
        Operation::Host(call) => parameters.untyped().write(call.given),
        _ => wrong_kind(),
    }
}

pub fn child(graph: GraphHandle) -> Result<Operation> {
    Child::of(&*GRAPHS.get(graph)?).map(Operation::Child)
}

pub fn child_graph(node: NodeHandle, graph: Out<GraphHandle>) -> Result<()> {
    match operation(node)? {
        Operation::Child(child) => graph.write(child.0.handle),
        _ => wrong_kind(),
    }
}

pub fn event(event: EventHandle) -> Result<NamedEvent> {
    let found = EVENTS
        .get(event)
        .map_err(|error| error.with_code(Code::InvalidValue))?;
    Ok(NamedEvent(event, found))
}

pub fn recorded_event(node: NodeHandle, event: Out<EventHandle>) -> Result<()> {
    match operation(node)? {
        Operation::Record(named) => event.write(named.0),
        _ => wrong_kind(),
    }
}

pub fn awaited_event(node: NodeHandle, event: Out<EventHandle>) -> Result<()> {
    match operation(node)? {
        Operation::Wait(named) => event.write(named.0),
        _ => wrong_kind(),
    }
}
