//! Nodes that choose or repeat a graph.

use super::graph::GraphHandle;
use super::node::{self, NodeHandle};
use crate::prelude::*;
use hipparcos_runtime::graph::GRAPHS;
use hipparcos_runtime::graph::conditional::{Choice, Conditional};

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Parameters {
    condition: Address,
    choice: i32,
    count: u32,
    bodies: In<GraphHandle>,
}

pub fn create_handle(handle: Out<u64>, graph: GraphHandle, value: u32, flags: u32) -> Result<()> {
    handle.check()?;
    require(
        flags <= c::cudaGraphCondAssignDefault as u32,
        "unknown flags",
    )?;
    let (graph, initial) = (GRAPHS.get(graph)?, (flags != 0).then_some(value));
    handle.write(graph.add_condition(device::current()?, initial)? as u64)
}

pub fn add(
    node: Out<NodeHandle>,
    graph: GraphHandle,
    after: In<NodeHandle>,
    count: usize,
    parameters: Out<Parameters>,
) -> Result<()> {
    let given = parameters.input().read()?;
    let choice = match given.choice {
        c::cudaGraphCondTypeIf => Choice::If,
        c::cudaGraphCondTypeWhile => Choice::While,
        c::cudaGraphCondTypeSwitch => Choice::Switch,
        _ => return Err(Error::invalid("unknown kind of conditional node")),
    };
    let made = Conditional::new(given.condition, choice, given.count as usize)?;
    let bodies = In::lend(&made.handles);
    node::add(node, graph, after, count, Operation::Conditional(made))?;
    parameters.write(Parameters { bodies, ..given })
}
