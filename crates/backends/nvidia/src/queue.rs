//! Streams and events.

use crate::context::Context;
use crate::driver::{Handle, NOT_READY, call};
use crate::graph::Graph;
use crate::kernel::NvidiaKernel;
use crate::transfer;
use hipparcos_device::recording::Recording;
use hipparcos_device::{
    Address, CudaHandles, Extent, Fence, Kernel, Launch, Queue, Region, Result, own,
};
use std::sync::Arc;

/// The runtime, not the driver, orders streams against the default one.
/// `CU_STREAM_NON_BLOCKING`
const NON_BLOCKING: u32 = 1;
/// `CU_EVENT_DISABLE_TIMING`
const DISABLE_TIMING: u32 = 2;
/// `CU_DEVICE_CPU`
const HOST_DEVICE: i32 = -1;

pub struct Stream {
    context: Arc<Context>,
    handle: Handle,
}

struct Event {
    context: Arc<Context>,
    handle: Handle,
    timed: bool,
}

impl Stream {
    pub fn new(context: &Arc<Context>, priority: i32) -> Result<Self> {
        let driver = context.enter()?;
        let mut handle = Handle::default();
        // SAFETY: it writes one handle. The driver clamps the priority to its range.
        unsafe {
            call!(
                driver,
                cuStreamCreateWithPriority(&mut handle, NON_BLOCKING, priority)
            )
        }?;
        let context = Arc::clone(context);
        Ok(Self { context, handle })
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.context.spinners.forget(self.handle);
        if let Ok(driver) = self.context.enter() {
            // SAFETY: nothing else holds the stream.
            unsafe { (driver.cuStreamDestroy_v2)(self.handle) };
        }
    }
}

impl Queue for Stream {
    unsafe fn copy(&self, to: Region, from: Region, extent: Extent) -> Result<()> {
        // SAFETY: the caller keeps both regions valid.
        unsafe { transfer::copy(self.context.enter()?, self.handle, to, from, extent) }
    }

    unsafe fn fill(&self, to: Region, pattern: &[u8], extent: Extent) -> Result<()> {
        // SAFETY: the caller keeps the region valid.
        unsafe { transfer::fill(self.context.enter()?, self.handle, to, pattern, extent) }
    }

    unsafe fn launch(&self, kernel: &Arc<dyn Kernel>, launch: &Launch) -> Result<()> {
        // SAFETY: the caller gives a kernel of this device.
        unsafe { own::<NvidiaKernel>(kernel.as_ref())?.launch(self.handle, launch) }
    }

    unsafe fn replay(&self, recording: &Arc<dyn Recording>) -> Result<()> {
        let graph = own::<Graph>(recording.as_ref())?.handle;
        // SAFETY: both handles are live, and the caller vouches for the commands.
        unsafe { call!(self.context.enter()?, cuGraphLaunch(graph, self.handle)) }
    }

    fn prefetch(&self, address: Address, bytes: usize, to_device: bool) -> Result<()> {
        let driver = self.context.enter()?;
        let place = match to_device {
            true => self.context.device,
            false => HOST_DEVICE,
        };
        // SAFETY: the driver checks the range, and moving memory does not change it.
        let moved = unsafe {
            call!(
                driver,
                cuMemPrefetchAsync(address, bytes, place, self.handle)
            )
        };
        if let Err(error) = moved {
            log::debug!("a prefetch, which is only a hint, is dropped: {error}");
        }
        Ok(())
    }

    fn signal(&self, timed: bool) -> Result<Arc<dyn Fence>> {
        signal(&self.context, self.handle, timed)
    }

    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()> {
        let event = own::<Event>(fence.as_ref())?.handle;
        // SAFETY: both handles are live.
        unsafe {
            call!(
                self.context.enter()?,
                cuStreamWaitEvent(self.handle, event, 0)
            )
        }
    }

    fn finish(&self) -> Result<()> {
        // SAFETY: the stream is live.
        unsafe { call!(self.context.enter()?, cuStreamSynchronize(self.handle)) }
    }

    fn enter_cuda(&self) -> Option<CudaHandles> {
        self.context.enter().ok()?;
        Some(CudaHandles {
            context: self.context.handle().ok()?.0,
            stream: self.handle.0,
        })
    }
}

/// A fence after the work of a live stream.
pub fn signal(context: &Arc<Context>, stream: Handle, timed: bool) -> Result<Arc<dyn Fence>> {
    let driver = context.enter()?;
    let spare = context.spare_events[usize::from(timed)].lock().pop();
    let mut handle = spare.unwrap_or_default();
    if spare.is_none() {
        let flags = if timed { 0 } else { DISABLE_TIMING };
        // SAFETY: it writes one handle.
        unsafe { call!(driver, cuEventCreate(&mut handle, flags)) }?;
    }
    let event = Event {
        context: Arc::clone(context),
        handle,
        timed,
    };
    // SAFETY: both handles are live. Waits already queued keep the event's earlier record.
    unsafe { call!(driver, cuEventRecord(handle, stream)) }?;
    Ok(Arc::new(event))
}

impl Drop for Event {
    fn drop(&mut self) {
        let spares = &self.context.spare_events[usize::from(self.timed)];
        spares.lock().push(self.handle);
    }
}

impl Fence for Event {
    fn is_reached(&self) -> Result<bool> {
        let driver = self.context.enter()?;
        // SAFETY: the event is live.
        match unsafe { (driver.cuEventQuery)(self.handle) } {
            NOT_READY => Ok(false),
            status => driver.check(status, "cuEventQuery").map(|()| true),
        }
    }

    fn wait(&self) -> Result<()> {
        // SAFETY: the event is live.
        unsafe { call!(self.context.enter()?, cuEventSynchronize(self.handle)) }
    }

    fn nanoseconds_since(&self, earlier: &dyn Fence) -> Result<i64> {
        let driver = self.context.enter()?;
        let (start, mut milliseconds) = (own::<Self>(earlier)?.handle, 0.0);
        // SAFETY: both events are live, and it writes one number.
        unsafe {
            call!(
                driver,
                cuEventElapsedTime(&mut milliseconds, start, self.handle)
            )
        }?;
        Ok((f64::from(milliseconds) * 1e6).round() as i64)
    }
}
