//! An in-order command queue.

use crate::api::{self, Handle, Owned, check, constants as cl};
use crate::context::Context;
use crate::event::{Event, check_execution};
use crate::memory::{Reach, unknown};
use crate::program::KernelObject;
use hipparcos_backend_spirv::{
    ArgumentBlocks, BoxKernels, BoxMover, BoxQueue, Ready, Shape, SpirvKernel, is_contiguous, runs,
};
use hipparcos_device::{
    Device, Error, ErrorKind, Extent, Fence, Kernel, Launch, NativeHandles, Queue, Region, Result,
    own,
};
use std::ptr::{null, null_mut};
use std::sync::Arc;
use std::time::Duration;

/// A kernel with a waiting loop that has not ended by then may be waiting for its caller.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct OpenClQueue {
    queue: Arc<Owned>,
    blocks: ArgumentBlocks,
    boxes: BoxMover,
    context: Arc<Context>,
}

impl OpenClQueue {
    pub fn new(
        device: Arc<dyn Device>,
        box_kernels: &Arc<BoxKernels>,
        context: &Arc<Context>,
        queue: Arc<Owned>,
    ) -> Self {
        Self {
            queue,
            boxes: BoxMover::new(device.clone(), box_kernels),
            blocks: ArgumentBlocks::new(device),
            context: context.clone(),
        }
    }

    /// Takes a reference to the caller's queue, if it can stand for a stream.
    ///
    /// # Safety
    /// The queue is live.
    pub unsafe fn retain(context: &Context, handle: Handle) -> Result<Arc<Owned>> {
        let core = context.core;
        let ask = |name| {
            // SAFETY: the queue is live, and `value` passes a buffer of the size that it states.
            api::value::<u64>("clGetCommandQueueInfo", |size, value, written| unsafe {
                (core.clGetCommandQueueInfo)(handle, name, size, value, written)
            })
        };
        if ask(cl::QUEUE_CONTEXT)? != context.handle().0 as u64 {
            let message = "the queue belongs to another context";
            return Err(Error::new(ErrorKind::InvalidValue, message));
        }
        if ask(cl::QUEUE_PROPERTIES)? & cl::QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE != 0 {
            return Err(Error::unsupported("a stream needs an in-order queue"));
        }
        // SAFETY: the queue is live, and the new reference goes to `Owned`.
        unsafe {
            check("clRetainCommandQueue", (core.clRetainCommandQueue)(handle))?;
            Ok(context.track(Owned::new(handle, core.clReleaseCommandQueue)))
        }
    }

    /// A driver may hold commands back until it is told to start them.
    fn flush(&self) -> Result<()> {
        // SAFETY: the queue is live.
        check("clFlush", unsafe {
            (self.context.core.clFlush)(self.queue.handle)
        })
    }

    /// Queues commands that read or write `regions`.
    fn transfer(&self, regions: &[Region], enqueue: impl FnOnce() -> Result<()>) -> Result<()> {
        let lent = (self.context).lend_to_device(
            self,
            self.queue.handle,
            Reach::Only(regions),
            enqueue,
        )?;
        lent.map_or_else(|| self.flush(), |returned| returned.wait())
    }

    /// Whether one call can copy these rows to or from ordinary memory. Only buffers have such a call,
    /// and unified memory cannot be seen as one.
    fn takes_rectangle(&self, regions @ [to, from]: [Region; 2], extent: Extent) -> bool {
        let has_even_slices = |it: &Region| {
            extent.slices == 1
                || it.slice_pitch.is_multiple_of(it.row_pitch)
                    && it.slice_pitch >= it.row_pitch * extent.rows
        };
        let description = &self.context.description;
        description.unified.is_none()
            && !description.is_host()
            && to.kind.is_some() != from.kind.is_some()
            && !is_contiguous(&regions, extent)
            && regions
                .iter()
                .all(|it| it.row_pitch >= extent.row_bytes && has_even_slices(it))
    }

    /// # Safety
    /// As [`Queue::copy`], for regions that [`Self::takes_rectangle`] accepts.
    unsafe fn copy_rectangle(
        &self,
        regions @ [to, from]: [Region; 2],
        extent: Extent,
    ) -> Result<()> {
        let (context, queue) = (&self.context, self.queue.handle);
        let address = if to.kind.is_some() {
            to.address
        } else {
            from.address
        };
        let allocations = context.allocations.lock();
        let (place, around) = (allocations.place(address), allocations.around(address));
        drop(allocations);
        log::debug!("copying a box by one call");
        // SAFETY: the caller vouches for the regions, and so for their allocation.
        unsafe {
            if let Some(place) = place {
                return context.copy_rectangle(queue, place, regions, extent);
            }
            let (base, bytes) = around.ok_or_else(unknown)?;
            let view = context.plain_buffer(Some(base), bytes)?;
            context.copy_rectangle(
                queue,
                (view.handle, (address - base) as usize),
                regions,
                extent,
            )
        }
    }

    /// # Safety
    /// The kernel's arguments are set, and no other thread uses it.
    unsafe fn submit(
        &self,
        kernel: &KernelObject,
        shape: &Shape,
        launch: &Launch,
        reach: Reach,
    ) -> Result<()> {
        let (context, queue) = (&self.context, self.queue.handle);
        let local = shape.group.map(|size| size as usize);
        let global: [usize; 3] =
            std::array::from_fn(|axis| local[axis] * launch.grid[axis] as usize);
        let enqueue = || {
            let (run, kernel) = (context.core.clEnqueueNDRangeKernel, kernel.handle());
            // SAFETY: the arguments are set, and both arrays have three entries.
            check("clEnqueueNDRangeKernel", unsafe {
                run(
                    queue,
                    kernel,
                    3,
                    null(),
                    global.as_ptr(),
                    local.as_ptr(),
                    0,
                    null(),
                    null_mut(),
                )
            })
        };
        let description = &context.description;
        // SAFETY: the caller has the kernel to itself.
        unsafe { kernel.set_concurrent(launch.cooperative && description.concurrent.is_some()) }?;
        if description.unified.is_some() || description.is_host() {
            return enqueue();
        }
        // No allocation that the kernel is told of may be freed before it is queued.
        let allocations = context.allocations.lock();
        // SAFETY: the caller has the kernel to itself.
        unsafe { kernel.declare(&allocations, reach) }?;
        enqueue()
    }

    /// # Safety
    /// As [`Queue::launch`], and the kernel keeps to `reach`.
    unsafe fn run(
        &self,
        kernel: &Arc<dyn Kernel>,
        ready: &Ready<Context>,
        launch: &Launch,
        reach: Reach,
    ) -> Result<()> {
        let lent = self
            .context
            .lend_to_device(self, self.queue.handle, reach, || {
                ready.launch(self, &self.blocks, launch, |kernel, shape| {
                    // SAFETY: `launch` sets the arguments, and holds the kernel's lock.
                    unsafe { self.submit(kernel, shape, launch, reach) }
                })
            })?;
        match lent {
            // CUDA lets the host at managed memory only after a wait, but few programs know that.
            Some(returned) if SpirvKernel::<Context>::may_spin(kernel)? => {
                returned.wait_for_at_most(PATIENCE).map(drop)
            }
            Some(returned) => returned.wait(),
            None => self.flush(),
        }
    }
}

impl BoxQueue for OpenClQueue {
    unsafe fn launch_within(
        &self,
        kernel: &Arc<dyn Kernel>,
        launch: &Launch,
        regions: &[Region],
    ) -> Result<()> {
        let ready = SpirvKernel::<Context>::ready_of(kernel, launch)?;
        // SAFETY: the caller vouches for the launch and its regions.
        unsafe { self.run(kernel, ready, launch, Reach::Only(regions)) }
    }
}

impl Queue for OpenClQueue {
    unsafe fn copy(&self, to: Region, from: Region, extent: Extent) -> Result<()> {
        // SAFETY: the caller vouches for the regions.
        if unsafe { self.boxes.copy(self, to, from, extent) }? {
            return Ok(());
        }
        self.transfer(&[to, from], || {
            if self.takes_rectangle([to, from], extent) {
                // SAFETY: the caller vouches for the regions.
                return unsafe { self.copy_rectangle([to, from], extent) };
            }
            // OpenCL refuses to copy a range onto itself.
            let mut moved = runs([to, from], extent).filter(|([to, from], _)| to != from);
            // SAFETY: each run lies in the regions that the caller vouches for.
            moved.try_for_each(|([to, from], bytes)| unsafe {
                self.context.copy(self.queue.handle, to, from, bytes)
            })
        })
    }

    unsafe fn fill(&self, to: Region, pattern: &[u8], extent: Extent) -> Result<()> {
        // SAFETY: the caller vouches for the region.
        if unsafe { self.boxes.fill(self, to, pattern, extent) }? {
            return Ok(());
        }
        self.transfer(&[to], || {
            // SAFETY: each run lies in the region that the caller vouches for.
            runs([to], extent).try_for_each(|([to], bytes)| unsafe {
                self.context.fill(self.queue.handle, to, pattern, bytes)
            })
        })
    }

    unsafe fn launch(&self, kernel: &Arc<dyn Kernel>, launch: &Launch) -> Result<()> {
        let ready = SpirvKernel::<Context>::ready_of(kernel, launch)?;
        let lends = self.context.description.model.lends();
        let pointers = lends.then(|| ready.memory_reached(launch)).flatten();
        let regions = pointers.map(|all| self.context.allocations.lock().regions(&all));
        let reach = regions.as_deref().map_or(Reach::All, Reach::Only);
        // SAFETY: the caller vouches for the launch, and its reach is proved.
        unsafe { self.run(kernel, ready, launch, reach) }
    }

    fn signal(&self, _timed: bool) -> Result<Arc<dyn Fence>> {
        let (core, mut handle) = (self.context.core, Handle::default());
        // SAFETY: the queue is live, and the new reference goes to `Event`.
        let event = unsafe {
            let status =
                (core.clEnqueueMarkerWithWaitList)(self.queue.handle, 0, null(), &mut handle);
            check("clEnqueueMarkerWithWaitList", status)?;
            Event::new(core, handle)
        };
        self.flush()?;
        Ok(Arc::new(event))
    }

    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()> {
        let event = own::<Event>(fence.as_ref())?.handle();
        let barrier = self.context.core.clEnqueueBarrierWithWaitList;
        // SAFETY: both handles are live, and the driver keeps its own reference to the event.
        let status = unsafe { barrier(self.queue.handle, 1, &event, null_mut()) };
        check("clEnqueueBarrierWithWaitList", status)?;
        self.flush()
    }

    fn finish(&self) -> Result<()> {
        // SAFETY: the queue is live.
        let status = unsafe { (self.context.core.clFinish)(self.queue.handle) };
        check_execution("clFinish", status)
    }

    fn native_handles(&self) -> Option<NativeHandles> {
        Some(NativeHandles {
            platform: self.context.description.platform.0,
            device: self.context.description.device.0,
            context: self.context.handle().0,
            queue: self.queue.handle.0,
        })
    }
}
