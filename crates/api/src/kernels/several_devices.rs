//! One call that launches a kernel on each of several devices.

use super::launch::Request;
use crate::prelude::*;
use hipparcos_runtime::stream::Stream;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct DeviceLaunch {
    kernel: Address,
    grid: Dim3,
    block: Dim3,
    arguments: Out<Untyped>,
    shared_bytes: usize,
    stream: StreamHandle,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct DeviceModuleLaunch {
    function: Address,
    grid: [u32; 3],
    block: [u32; 3],
    shared_bytes: u32,
    stream: StreamHandle,
    arguments: Out<Untyped>,
}

impl From<DeviceLaunch> for (Request, StreamHandle) {
    fn from(one: DeviceLaunch) -> Self {
        (
            Request::new(
                one.kernel,
                one.grid,
                one.block,
                one.shared_bytes,
                one.arguments,
            ),
            one.stream,
        )
    }
}

impl From<DeviceModuleLaunch> for (Request, StreamHandle) {
    fn from(one: DeviceModuleLaunch) -> Self {
        (
            Request::module(
                one.function,
                one.grid,
                one.block,
                one.shared_bytes,
                one.arguments,
                Out::NULL,
            ),
            one.stream,
        )
    }
}

pub fn launch<L: Copy + Into<(Request, StreamHandle)>>(
    launches: Out<L>,
    count: i32,
    flags: u32,
    cooperative: bool,
    dialect: Dialect,
) -> Result<()> {
    require(
        (1..=process::contexts()?.len() as i32).contains(&count),
        "each launch needs a device",
    )?;
    let (no_wait_before, no_wait_after) = (
        c::hipCooperativeLaunchMultiDeviceNoPreSync,
        c::hipCooperativeLaunchMultiDeviceNoPostSync,
    );
    require(
        flags & !(no_wait_before | no_wait_after) == 0,
        "unknown flags",
    )?;
    ensure(
        !cooperative || count == 1,
        Code::NotSupported,
        "no barrier spans several devices",
    )?;
    let (mut streams, mut calls) = (Vec::<Arc<Stream>>::new(), Vec::new());
    for one in launches.input().to_vec(count as usize)? {
        let (request, stream) = one.into();
        let stream = stream.get()?;
        let is_new = streams.iter().all(|other| other.context != stream.context);
        ensure(
            is_new,
            Code::InvalidDevice,
            "two launches are on one device",
        )?;
        calls.push(
            request
                .cooperative(cooperative)
                .call(stream.context, dialect)?,
        );
        streams.push(stream);
    }
    if flags & no_wait_before == 0 {
        join(&streams)?;
    }
    streams
        .iter()
        .zip(calls)
        .try_for_each(|(stream, call)| stream.enqueue(Operation::Kernel(call)))?;
    if flags & no_wait_after == 0 {
        join(&streams)
    } else {
        Ok(())
    }
}

/// Makes each stream wait for the others' work so far.
fn join(streams: &[Arc<Stream>]) -> Result<()> {
    for mark in streams
        .iter()
        .map(Stream::mark)
        .collect::<Result<Vec<_>>>()?
    {
        let mut others = streams.iter().filter(|stream| stream.id != mark.stream_id);
        others.try_for_each(|stream| stream.wait_for(mark.clone()))?;
    }
    Ok(())
}
