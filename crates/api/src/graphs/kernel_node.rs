//! Nodes that launch a kernel.

use super::node::{self, NodeHandle};
use crate::kernels::launch::{Request, shared_allowance};
use crate::prelude::*;
use hipparcos_runtime::cluster;
use hipparcos_runtime::graph::NODES;
use hipparcos_runtime::launch::KernelCall;

/// CUDA's layout, with which the driver's starts.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Parameters {
    kernel: Address,
    grid: Dim3,
    block: Dim3,
    shared_bytes: u32,
    arguments: Out<Untyped>,
    extra: Out<Untyped>,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct HipParameters {
    block: Dim3,
    extra: Out<Untyped>,
    kernel: Address,
    grid: Dim3,
    arguments: Out<Untyped>,
    shared_bytes: u32,
}

impl From<HipParameters> for Parameters {
    fn from(
        HipParameters {
            block,
            extra,
            kernel,
            grid,
            arguments,
            shared_bytes,
        }: HipParameters,
    ) -> Self {
        Self {
            kernel,
            grid,
            block,
            shared_bytes,
            arguments,
            extra,
        }
    }
}

impl From<Parameters> for HipParameters {
    fn from(
        Parameters {
            kernel,
            grid,
            block,
            shared_bytes,
            arguments,
            extra,
        }: Parameters,
    ) -> Self {
        Self {
            block,
            extra,
            kernel,
            grid,
            arguments,
            shared_bytes,
        }
    }
}

/// The start of an attribute's value, which is as much as any that is built needs.
pub type Value = [u64; 4];

pub fn operation<P: Copy + Into<Parameters>>(
    parameters: In<P>,
    dialect: Dialect,
) -> Result<Operation> {
    replacement(NodeHandle::NULL, parameters, dialect)
}

/// New parameters for `node`, which keeps its attributes.
pub fn replacement<P: Copy + Into<Parameters>>(
    node: NodeHandle,
    parameters: In<P>,
    dialect: Dialect,
) -> Result<Operation> {
    let old = call(node).ok();
    let is_cooperative = old.as_ref().is_some_and(|old| old.shape.cooperative);
    // Sizes that the old kernel gave are not the node's own.
    let old = old.filter(|old| cluster::required(&old.kernel).is_none());
    let sizes = old.and_then(|old| old.shape.cluster).unwrap_or_default();
    let given: Parameters = parameters.read()?.into();
    let request = Request::new(
        given.kernel,
        given.grid,
        given.block,
        given.shared_bytes as usize,
        given.arguments,
    );
    request
        .with_extra(given.extra)
        .cooperative(is_cooperative)
        .in_clusters(sizes)
        .call(device::current()?, dialect)
        .map(Operation::Kernel)
}

fn call(node: NodeHandle) -> Result<KernelCall> {
    match node::operation(node)? {
        Operation::Kernel(call) => Ok(call),
        _ => node::wrong_kind(),
    }
}

/// The arguments are the node's own, and last until it changes.
pub fn parameters<P: Copy + From<Parameters>>(node: NodeHandle, parameters: Out<P>) -> Result<()> {
    let (call, node) = (call(node)?, NODES.get(node)?);
    let block = call.arguments.as_ptr() as Address;
    let mut lent = node.lent_arguments.lock();
    lent.clear();
    lent.extend(
        call.kernel
            .interface
            .parameters
            .iter()
            .map(|parameter| block + u64::from(parameter.offset)),
    );
    let described = Parameters {
        kernel: call.given,
        grid: Dim3(call.shape.grid),
        block: Dim3(call.shape.block),
        shared_bytes: call.shape.dynamic_shared_bytes as u32,
        arguments: if lent.is_empty() {
            Out::NULL
        } else {
            Out::lend(&lent).untyped().output()
        },
        extra: Out::NULL,
    };
    parameters.write(described.into())
}

pub fn attribute(node: NodeHandle, attribute: i32, value: Out<Value>) -> Result<()> {
    let call = call(node)?;
    match attribute {
        c::hipKernelNodeAttributeAccessPolicyWindow => {
            value.write(*NODES.get(node)?.access_policy.lock())
        }
        c::hipKernelNodeAttributeCooperative => {
            value.write([call.shape.cooperative.into(), 0, 0, 0])
        }
        c::cudaLaunchAttributeClusterDimension => {
            let [x, y, z] = call.shape.cluster.unwrap_or_default().map(u64::from);
            value.write([x | y << 32, z, 0, 0])
        }
        _ => Err(Error::invalid("unknown attribute")),
    }
}

pub fn set_attribute(
    node: NodeHandle,
    attribute: i32,
    value: In<Value>,
    dialect: Dialect,
) -> Result<()> {
    let (mut call, value) = (call(node)?, value.read()?);
    match attribute {
        c::hipKernelNodeAttributeAccessPolicyWindow => {
            *NODES.get(node)?.access_policy.lock() = checked_policy(value, dialect)?
        }
        c::hipKernelNodeAttributeCooperative => {
            call.shape.cooperative = value[0] as u32 != 0;
            set_call(node, call, shared_allowance(dialect))?
        }
        c::cudaLaunchAttributeClusterDimension => {
            let sizes = [value[0], value[0] >> 32, value[1]].map(|size| size as u32);
            call.shape.cluster = Some(sizes).filter(|sizes| *sizes != [0; 3]);
            set_call(node, call, shared_allowance(dialect))?
        }
        _ => return Err(Error::invalid("unknown attribute")),
    }
    Ok(())
}

/// The two dialects order the members of an access policy's window differently.
pub fn checked_policy(window: Value, dialect: Dialect) -> Result<Value> {
    let (ratio, miss) = match dialect {
        Dialect::Hip => (window[1] >> 32, window[2] as i32),
        _ => (window[2], window[3] as i32),
    };
    let ratio = f32::from_bits(ratio as u32);
    require(
        (0.0..=1.0).contains(&ratio),
        "the ratio of hits is no fraction",
    )?;
    require(
        miss != c::hipAccessPropertyPersisting,
        "a miss cannot persist",
    )?;
    Ok(window)
}

fn set_call(node: NodeHandle, mut call: KernelCall, shared_allowance: u32) -> Result<()> {
    call.shape.cluster = call.shape.cluster.or(cluster::required(&call.kernel));
    call.shape.check(&call.kernel, shared_allowance)?;
    node::set(node, Operation::Kernel(call))
}

pub fn copy_attributes(from: NodeHandle, to: NodeHandle) -> Result<()> {
    let (mut changed, shape) = (call(to)?, call(from)?.shape);
    changed.shape.cooperative = shape.cooperative;
    changed.shape.cluster = shape.cluster;
    set_call(to, changed, u32::MAX)?;
    let policy = *NODES.get(from)?.access_policy.lock();
    *NODES.get(to)?.access_policy.lock() = policy;
    Ok(())
}
