//! The calls that take a node of any kind, as a number and a union.

use super::executable::{self, ExecutableHandle};
use super::graph::GraphHandle;
use super::node::{self, NodeHandle};
use super::{conditional_node, kernel_node, memory_node};
use crate::memory::{copy, fill};
use crate::prelude::*;

/// Where the union starts, and where a copy's parameters start in it.
const UNION_OFFSET: usize = 16;
const COPY_OFFSET: usize = 16;

/// The start of the structure.
pub type Kind = i32;

fn member<T: Copy>(parameters: Out<Kind>) -> Out<T> {
    parameters.untyped().offset(UNION_OFFSET).output()
}

/// For `node`, which is null if it is yet to be made.
fn operation(node: NodeHandle, parameters: Out<Kind>, dialect: Dialect) -> Result<Operation> {
    let event = || node::event(member(parameters).input().read()?);
    match (parameters.input().read()?, dialect) {
        (c::hipGraphNodeTypeEmpty, _) => Ok(Operation::Empty),
        (c::hipGraphNodeTypeKernel, Dialect::Hip) => kernel_node::replacement(
            node,
            member::<kernel_node::HipParameters>(parameters).input(),
            dialect,
        ),
        (c::hipGraphNodeTypeKernel, _) => kernel_node::replacement(
            node,
            member::<kernel_node::Parameters>(parameters).input(),
            dialect,
        ),
        (c::hipGraphNodeTypeMemset, Dialect::Hip) => {
            fill::described(member::<fill::HipParameters>(parameters).input())
        }
        (c::hipGraphNodeTypeMemset, _) => {
            fill::described(member::<fill::Parameters>(parameters).input())
        }
        (c::hipGraphNodeTypeMemcpy, _) => {
            let described = parameters.untyped().offset(UNION_OFFSET + COPY_OFFSET);
            copy::described(described.output::<copy::Parameters>().input())
        }
        (c::hipGraphNodeTypeHost, _) => node::host(member(parameters).input()),
        (c::hipGraphNodeTypeGraph, _) => node::child(member(parameters).input().read()?),
        (c::hipGraphNodeTypeEventRecord, _) => event().map(Operation::Record),
        (c::hipGraphNodeTypeWaitEvent, _) => event().map(Operation::Wait),
        (c::hipGraphNodeTypeMemAlloc | c::hipGraphNodeTypeMemFree, _) => {
            Err(Code::NotSupported.because("a memory node cannot change"))
        }
        (c::cudaGraphNodeTypeConditional, Dialect::Cuda) => {
            Err(Code::NotSupported.because("a conditional node cannot change"))
        }
        (
            c::hipGraphNodeTypeExtSemaphoreSignal
            | c::hipGraphNodeTypeExtSemaphoreWait
            | c::cudaGraphNodeTypeConditional,
            _,
        ) => Err(Code::NotSupported.because("this kind of node is not built")),
        _ => Err(Error::invalid("unknown kind of node")),
    }
}

pub fn add(
    node: Out<NodeHandle>,
    graph: GraphHandle,
    after: In<NodeHandle>,
    count: usize,
    parameters: Out<Kind>,
    dialect: Dialect,
) -> Result<()> {
    let operation = match parameters.input().read()? {
        c::hipGraphNodeTypeMemAlloc => {
            return memory_node::add_allocation(node, graph, after, count, member(parameters));
        }
        c::cudaGraphNodeTypeConditional if dialect == Dialect::Cuda => {
            return conditional_node::add(node, graph, after, count, member(parameters));
        }
        c::hipGraphNodeTypeMemFree => Operation::Free(member(parameters).input().read()?),
        _ => operation(NodeHandle::NULL, parameters, dialect)?,
    };
    node::add(node, graph, after, count, operation)
}

pub fn set(node: NodeHandle, parameters: Out<Kind>, dialect: Dialect) -> Result<()> {
    node::set(node, operation(node, parameters, dialect)?)
}

pub fn set_in_executable(
    executable: ExecutableHandle,
    node: NodeHandle,
    parameters: Out<Kind>,
    dialect: Dialect,
) -> Result<()> {
    match parameters.input().read()? {
        c::hipGraphNodeTypeGraph => {
            executable::set_child(executable, node, member(parameters).input().read()?)
        }
        _ => executable::set(executable, node, operation(node, parameters, dialect)?),
    }
}
