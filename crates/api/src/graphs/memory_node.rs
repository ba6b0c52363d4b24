//! Nodes that allocate and free.

use super::graph::GraphHandle;
use super::node::{self, NodeHandle};
use crate::memory::pool::{self, Properties};
use crate::prelude::*;
use hipparcos_runtime::graph::GRAPHS;
use hipparcos_runtime::graph::memory::{Gauge, Usage};

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Parameters {
    properties: Properties,
    accesses: In<Access>,
    access_count: usize,
    bytes: usize,
    address: Address,
}

pub fn add_allocation(
    node: Out<NodeHandle>,
    graph: GraphHandle,
    after: In<NodeHandle>,
    count: usize,
    parameters: Out<Parameters>,
) -> Result<()> {
    let given = parameters.input().read()?;
    let context = given.properties.context()?;
    let why = "a graph's memory cannot be shared";
    ensure(!given.properties.is_shared(), Code::NotSupported, why)?;
    require(
        given.access_count <= process::contexts()?.len(),
        "there are more accesses than devices",
    )?;
    let accesses = given.accesses.to_vec(given.access_count)?;
    for access in &accesses {
        pool::check_access(context, *access)
            .map_err(|error| error.with_code(Code::InvalidValue))?;
    }
    let claim = GRAPHS.get(graph)?.claim(
        context,
        &after.to_vec(count)?,
        given.bytes,
        Box::new(accesses),
    )?;
    let address = claim.buffer().address;
    node::add(node, graph, after, count, Operation::Allocate(claim))?;
    parameters.write(Parameters { address, ..given })
}

pub fn allocation(node: NodeHandle, parameters: Out<Parameters>) -> Result<()> {
    let Operation::Allocate(claim) = node::operation(node)? else {
        return node::wrong_kind();
    };
    let accesses = claim
        .given
        .downcast_ref::<Vec<Access>>()
        .filter(|list| !list.is_empty());
    parameters.write(Parameters {
        properties: Properties::of(claim.buffer().context),
        accesses: accesses.map_or(In::NULL, |list| In::lend(list)),
        access_count: accesses.map_or(0, Vec::len),
        bytes: claim.bytes,
        address: claim.buffer().address,
    })
}

pub fn released(node: NodeHandle, pointer: Untyped) -> Result<()> {
    match node::operation(node)? {
        Operation::Free(address) => pointer.write(address),
        _ => node::wrong_kind(),
    }
}

/// The gauge, and whether its high mark is meant.
fn gauge(usage: &mut Usage, attribute: i32) -> Result<(&mut Gauge, bool)> {
    match attribute {
        c::hipGraphMemAttrUsedMemCurrent => Ok((&mut usage.used, false)),
        c::hipGraphMemAttrUsedMemHigh => Ok((&mut usage.used, true)),
        c::hipGraphMemAttrReservedMemCurrent => Ok((&mut usage.reserved, false)),
        c::hipGraphMemAttrReservedMemHigh => Ok((&mut usage.reserved, true)),
        _ => Err(Error::invalid("unknown attribute")),
    }
}

pub fn usage(device: i32, attribute: i32, value: Untyped) -> Result<()> {
    let mut usage = process::context(device)?.graph_memory.lock();
    let (gauge, is_high) = gauge(&mut usage, attribute)?;
    value.write(if is_high { gauge.high } else { gauge.current })
}

pub fn reset_usage(device: i32, attribute: i32, value: Untyped) -> Result<()> {
    let mut usage = process::context(device)?.graph_memory.lock();
    let (gauge, is_high) = gauge(&mut usage, attribute)?;
    require(is_high, "only a high mark can be set")?;
    pool::reset_high_mark(gauge, value)
}

/// Memory that no graph can use again is freed at once, so there is never any to trim.
pub fn trim(device: i32) -> Result<()> {
    process::context(device).map(drop)
}
