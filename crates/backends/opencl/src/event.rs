//! Fences, which are OpenCL's events.

use crate::api::{self, Core, Handle, Owned, check, constants as cl};
use hipparcos_device::{Error, ErrorKind, Fence, Result, own};

pub struct Event {
    core: &'static Core,
    event: Owned,
}

impl Event {
    /// # Safety
    /// The caller gives up a reference to the event.
    pub unsafe fn new(core: &'static Core, handle: Handle) -> Self {
        // SAFETY: the caller gives up the reference.
        let event = unsafe { Owned::new(handle, core.clReleaseEvent) };
        Self { core, event }
    }

    /// # Safety
    /// The event is live.
    pub unsafe fn adopt(core: &'static Core, context: Handle, handle: Handle) -> Result<Self> {
        // SAFETY: the event is live, and the new reference goes to `new`.
        let event = unsafe {
            check("clRetainEvent", (core.clRetainEvent)(handle))?;
            Self::new(core, handle)
        };
        if event.info::<Handle>(cl::EVENT_CONTEXT)? != context {
            let message = "the event belongs to another context";
            return Err(Error::new(ErrorKind::InvalidValue, message));
        }
        // Another queue may wait only for a command that has been flushed.
        let queue: Handle = event.info(cl::EVENT_COMMAND_QUEUE)?;
        if queue != Handle::default() && !event.is_reached()? {
            // SAFETY: a queue lives as long as it has unfinished commands.
            check("clFlush", unsafe { (core.clFlush)(queue) })?;
        }
        Ok(event)
    }

    pub fn handle(&self) -> Handle {
        self.event.handle
    }

    fn info<T: Copy + Default>(&self, name: u32) -> Result<T> {
        // SAFETY: the event is live, and `value` passes a buffer of the size that it states.
        api::value("clGetEventInfo", |size, value, written| unsafe {
            (self.core.clGetEventInfo)(self.handle(), name, size, value, written)
        })
    }

    fn nanoseconds(&self) -> Result<u64> {
        let get = self.core.clGetEventProfilingInfo;
        // SAFETY: the event is live, and `value` passes a buffer of the size that it states.
        api::value("clGetEventProfilingInfo", |size, value, written| unsafe {
            get(
                self.handle(),
                cl::PROFILING_COMMAND_END,
                size,
                value,
                written,
            )
        })
    }
}

/// Whatever code a driver gives for work that failed, the results of its queue are lost.
pub fn check_execution(call: &str, status: i32) -> Result<()> {
    check(call, status).map_err(|error| Error::new(ErrorKind::LaunchFailure, error.message))
}

impl Fence for Event {
    fn is_reached(&self) -> Result<bool> {
        let status: i32 = self.info(cl::EVENT_COMMAND_EXECUTION_STATUS)?;
        check_execution("a queued command", status.min(cl::COMPLETE))?;
        if status == cl::COMPLETE {
            // Only a wait makes the device's writes visible to the host; asking does not.
            self.wait()?;
        }
        Ok(status == cl::COMPLETE)
    }

    fn wait(&self) -> Result<()> {
        // SAFETY: the event is live.
        let status = unsafe { (self.core.clWaitForEvents)(1, &self.event.handle) };
        check_execution("clWaitForEvents", status)
    }

    fn nanoseconds_since(&self, earlier: &dyn Fence) -> Result<i64> {
        let earlier = own::<Self>(earlier)?.nanoseconds()?;
        Ok(self.nanoseconds()?.wrapping_sub(earlier) as i64)
    }

    fn native_event(&self) -> Option<usize> {
        // SAFETY: the event is live.
        let status = unsafe { (self.core.clRetainEvent)(self.handle()) };
        (status == 0).then_some(self.handle().0)
    }
}
