//! Capturing streams.

use super::edge_data::{self, EdgeData};
use super::graph::GraphHandle;
use super::node::NodeHandle;
use crate::prelude::*;
use hipparcos_runtime::graph::GRAPHS;
use hipparcos_runtime::graph::capture::{self, Mode};

/// In the order of their numbers.
const MODES: [Mode; 3] = [Mode::Global, Mode::ThreadLocal, Mode::Relaxed];

fn mode_of(number: i32) -> Result<Mode> {
    MODES
        .get(number as usize)
        .copied()
        .ok_or_else(|| Error::invalid("unknown mode"))
}

pub fn begin(stream: StreamHandle, mode: i32) -> Result<()> {
    stream.get()?.begin_capture(mode_of(mode)?, None, &[])
}

pub fn begin_in_graph(
    stream: StreamHandle,
    graph: GraphHandle,
    after: In<NodeHandle>,
    edges: In<EdgeData>,
    count: usize,
    mode: i32,
) -> Result<()> {
    let (graph, after) = (GRAPHS.get(graph)?, after.to_vec(count)?);
    edge_data::plain(edges, count)?;
    stream
        .get()?
        .begin_capture(mode_of(mode)?, Some(graph), &after)
}

pub fn end(stream: StreamHandle, graph: Out<GraphHandle>) -> Result<()> {
    let stream = stream.get()?;
    // The program knows a graph that it has lent.
    if !stream.captures_into_lent_graph() {
        graph.check()?;
    }
    graph.offer(Handle::NULL);
    graph.offer(stream.end_capture()?.handle);
    Ok(())
}

/// The list of nodes lasts until the stream's next call.
pub fn describe(
    stream: StreamHandle,
    status: Out<i32>,
    id: Out<u64>,
    graph: Out<GraphHandle>,
    after: Out<In<NodeHandle>>,
    count: Out<usize>,
) -> Result<()> {
    status.check()?;
    let Some(branch) = stream.get()?.capture_state()? else {
        return status.write(c::hipStreamCaptureStatusNone);
    };
    id.offer(branch.capture.id);
    graph.offer(branch.capture.graph.handle);
    after.offer(if branch.after.is_empty() {
        In::NULL
    } else {
        In::lend(&branch.after)
    });
    count.offer(branch.after.len());
    status.write(match branch.capture.is_spoilt() {
        true => c::hipStreamCaptureStatusInvalidated,
        false => c::hipStreamCaptureStatusActive,
    })
}

pub fn describe_with_edges(
    stream: StreamHandle,
    status: Out<i32>,
    id: Out<u64>,
    graph: Out<GraphHandle>,
    after: Out<In<NodeHandle>>,
    edges: Out<In<EdgeData>>,
    count: Out<usize>,
) -> Result<()> {
    describe(stream, status, id, graph, after, count)?;
    if let Some(branch) = stream.get()?.capture_state()? {
        edges.offer(edge_data::lend(branch.after.len()));
    }
    Ok(())
}

pub fn update(
    stream: StreamHandle,
    after: Out<NodeHandle>,
    count: usize,
    flags: u32,
) -> Result<()> {
    require(
        flags <= c::hipStreamSetCaptureDependencies as u32,
        "unknown flags",
    )?;
    stream
        .get()?
        .update_capture(&after.input().to_vec(count)?, flags != 0)
}

pub fn exchange_mode(mode: Out<i32>) -> Result<()> {
    mode.write(capture::exchange_mode(mode_of(mode.input().read()?)?) as i32)
}
