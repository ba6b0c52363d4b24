//! Executable graphs.

use super::graph::GraphHandle;
use super::node::NodeHandle;
use crate::devices::context::{self, ContextHandle};
use crate::prelude::*;
use hipparcos_runtime::graph::executable::{Difference, EXECUTABLES, Executable, Mismatch};
use hipparcos_runtime::graph::{GRAPHS, NODES};

pub type ExecutableHandle = Handle<Executable>;

pub fn instantiate(
    executable: Out<ExecutableHandle>,
    graph: GraphHandle,
    flags: u64,
) -> Result<()> {
    executable.check()?;
    let frees_on_launch = c::hipGraphInstantiateFlagAutoFreeOnLaunch as u64;
    let from_device = c::hipGraphInstantiateFlagDeviceLaunch as u64;
    let known = frees_on_launch | from_device | c::hipGraphInstantiateFlagUseNodePriority as u64;
    require(flags & !known == 0, "unknown flags")?;
    ensure(
        flags & from_device == 0,
        Code::NotSupported,
        "kernels cannot launch graphs",
    )?;
    let made = Executable::new(&*GRAPHS.get(graph)?, flags, flags & frees_on_launch != 0)?;
    executable.write(EXECUTABLES.insert(made))
}

pub fn instantiate_with_log(
    executable: Out<ExecutableHandle>,
    graph: GraphHandle,
    failed: Out<NodeHandle>,
    log: Out<u8>,
    log_bytes: usize,
) -> Result<()> {
    failed.offer(Handle::NULL);
    instantiate(executable, graph, 0).inspect_err(|error| {
        // The log is optional.
        let _ = log.write_text(&error.message, log_bytes);
    })
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct HipInstantiation {
    failed: NodeHandle,
    flags: u64,
    result: i32,
    upload_stream: StreamHandle,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct CudaInstantiation {
    flags: u64,
    upload_stream: StreamHandle,
    failed: NodeHandle,
    result: i32,
}

pub trait Instantiation: Copy {
    /// The flags, the node that failed, and the result.
    fn parts(&mut self) -> (u64, &mut NodeHandle, &mut i32);
}

impl Instantiation for HipInstantiation {
    fn parts(&mut self) -> (u64, &mut NodeHandle, &mut i32) {
        (self.flags, &mut self.failed, &mut self.result)
    }
}

impl Instantiation for CudaInstantiation {
    fn parts(&mut self) -> (u64, &mut NodeHandle, &mut i32) {
        (self.flags, &mut self.failed, &mut self.result)
    }
}

pub fn instantiate_with_parameters<P: Instantiation>(
    executable: Out<ExecutableHandle>,
    graph: GraphHandle,
    parameters: Out<P>,
) -> Result<()> {
    let mut given = parameters.input().read()?;
    let (flags, failed, result) = given.parts();
    let outcome = instantiate(
        executable,
        graph,
        flags & !(c::hipGraphInstantiateFlagUpload as u64),
    );
    *failed = Handle::NULL;
    *result = if outcome.is_ok() {
        c::hipGraphInstantiateSuccess
    } else {
        c::hipGraphInstantiateError
    };
    parameters.write(given).and(outcome)
}

pub fn flags(executable: ExecutableHandle, flags: Out<u64>) -> Result<()> {
    flags.write(EXECUTABLES.get(executable)?.flags)
}

pub fn launch(executable: ExecutableHandle, stream: StreamHandle) -> Result<()> {
    EXECUTABLES.get(executable)?.launch(&stream.get()?)
}

/// An executable graph is on its device from the start.
pub fn upload(executable: ExecutableHandle, stream: StreamHandle) -> Result<()> {
    EXECUTABLES.get(executable)?;
    stream.get()?.ensure_not_capturing()
}

pub fn destroy(executable: ExecutableHandle) -> Result<()> {
    EXECUTABLES.remove(executable).map(drop)
}

pub fn set(executable: ExecutableHandle, node: NodeHandle, operation: Operation) -> Result<()> {
    EXECUTABLES.get(executable)?.set(node, operation)
}

pub fn set_child(executable: ExecutableHandle, node: NodeHandle, child: GraphHandle) -> Result<()> {
    EXECUTABLES
        .get(executable)?
        .set_child(node, &*GRAPHS.get(child)?)
}

pub fn set_enabled(executable: ExecutableHandle, node: NodeHandle, enabled: u32) -> Result<()> {
    NODES.get(node)?;
    EXECUTABLES
        .get(executable)?
        .enabled(node, Some(enabled != 0))
        .map(drop)
}

pub fn enabled(executable: ExecutableHandle, node: NodeHandle, enabled: Out<u32>) -> Result<()> {
    NODES.get(node)?;
    enabled.write(EXECUTABLES.get(executable)?.enabled(node, None)?.into())
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct UpdateOutcome {
    result: i32,
    failed: NodeHandle,
    failed_predecessor: NodeHandle,
}

fn try_update(
    executable: ExecutableHandle,
    graph: GraphHandle,
    report: impl Fn(i32, NodeHandle) -> Result<()>,
) -> Result<()> {
    report(c::hipGraphExecUpdateError, Handle::NULL)?;
    let Some(Mismatch(difference, node)) =
        EXECUTABLES.get(executable)?.update(&*GRAPHS.get(graph)?)?
    else {
        return report(c::hipGraphExecUpdateSuccess, Handle::NULL);
    };
    let result = match difference {
        Difference::Topology => c::hipGraphExecUpdateErrorTopologyChanged,
        Difference::Kind => c::hipGraphExecUpdateErrorNodeTypeChanged,
        Difference::Parameters => c::hipGraphExecUpdateErrorParametersChanged,
    };
    report(result, node)?;
    Err(Code::GraphUpdateFailure.because("the graphs differ too much"))
}

pub fn update(
    executable: ExecutableHandle,
    graph: GraphHandle,
    failed: Out<NodeHandle>,
    result: Out<i32>,
) -> Result<()> {
    try_update(executable, graph, |found, node| {
        result.write(found).and(failed.write(node))
    })
}

pub fn update_with_outcome(
    executable: ExecutableHandle,
    graph: GraphHandle,
    outcome: Out<UpdateOutcome>,
) -> Result<()> {
    try_update(executable, graph, |result, failed| {
        outcome.write(UpdateOutcome {
            result,
            failed,
            failed_predecessor: Handle::NULL,
        })
    })
}

/// As [`set`], for the driver API, which also names a context.
pub fn set_in(
    context: ContextHandle,
    executable: ExecutableHandle,
    node: NodeHandle,
    operation: Operation,
) -> Result<()> {
    context::check_optional(context)?;
    set(executable, node, operation)
}
