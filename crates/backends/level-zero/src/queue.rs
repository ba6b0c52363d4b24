//! A queue: a list on a compute engine, and for long transfers one on a copy engine.

use crate::api::{CopyRegion, GroupCount, Handle};
use crate::context::Context;
use crate::list::List;
use crate::module::KernelObject;
use hipparcos_backend_spirv::{
    ArgumentBlocks, BoxKernels, BoxMover, BoxQueue, Function, Ready, Shape, SpirvKernel,
    is_contiguous, runs,
};
use hipparcos_device::{
    Address, Device, Error, ErrorKind, Extent, Fence, Kernel, Launch, MemoryKind, NativeHandles,
    Queue, Region, Result,
};
use hipparcos_system::locks::{Mutex, rank};
use std::any::Any;
use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::Arc;
use std::time::Duration;

/// From this size on, a transfer is worth the two events that hand it to a copy engine, where it
/// overlaps with other streams' kernels.
const COPY_ENGINE_BYTES: usize = 256 << 10;

/// How long a copy with ordinary memory waits for its list, to be spared the pinning of pages.
const SHORT_WAIT: Duration = Duration::from_micros(100);

const NO_EVENT: Handle = Handle(0);

pub struct LevelZeroQueue {
    compute: Mutex<List, rank::ComputeList>,
    /// Made when first needed.
    copy: Mutex<Option<List>, rank::CopyList>,
    blocks: ArgumentBlocks,
    boxes: BoxMover,
    context: Arc<Context>,
}

impl LevelZeroQueue {
    pub fn new(
        device: Arc<dyn Device>,
        box_kernels: &Arc<BoxKernels>,
        context: &Arc<Context>,
        compute: List,
    ) -> Self {
        Self {
            compute: Mutex::new(compute),
            copy: Mutex::new(None),
            boxes: BoxMover::new(device.clone(), box_kernels),
            blocks: ArgumentBlocks::new(device),
            context: context.clone(),
        }
    }

    /// The copy engines' ordinal, for a long transfer between the host and the device.
    fn copy_group(&self, to: Region, from: Region, extent: Extent) -> Option<u32> {
        let on_device = |region: Region| region.kind == Some(MemoryKind::Device);
        let suits = on_device(to) != on_device(from)
            && is_contiguous(&[to, from], extent)
            && extent.row_bytes * extent.rows * extent.slices >= COPY_ENGINE_BYTES;
        self.context.description.copy_group.filter(|_| suits)
    }

    /// # Safety
    /// The kernel is that of `ready`. Its arguments are set, and no other thread uses it.
    unsafe fn submit(
        &self,
        ready: &Arc<Ready<Context>>,
        kernel: &KernelObject,
        shape: &Shape,
        launch: &Launch,
    ) -> Result<()> {
        let functions = self.context.functions;
        let is_cooperative = launch.cooperative && self.context.description.info.cooperative_launch;
        // SAFETY: the caller has the kernel to itself.
        let limit = is_cooperative.then(|| unsafe { kernel.concurrent_groups(shape) });
        let driver_cooperates = limit.transpose()?.flatten().is_some();
        let run = match driver_cooperates {
            true => functions.zeCommandListAppendLaunchCooperativeKernel,
            false => functions.zeCommandListAppendLaunchKernel,
        };
        let [group_count_x, group_count_y, group_count_z] = launch.grid;
        let groups = GroupCount {
            group_count_x,
            group_count_y,
            group_count_z,
        };
        // Two such launches could each take a part of the device, and wait for the rest.
        let last = (is_cooperative && !driver_cooperates).then(|| self.context.cooperation.lock());
        let mut list = self.compute.lock();
        if let Some(event) = last.as_ref().and_then(|last| last.upgrade()) {
            list.wait(&event)?;
        }
        // SAFETY: the caller has the kernel to itself, and the list keeps it.
        unsafe {
            kernel.set_group(shape.group)?;
            list.append("zeCommandListAppendLaunchKernel", |list| {
                run(list, kernel.handle(), &groups, NO_EVENT, 0, null_mut())
            })?;
        }
        list.keep(ready)?;
        if let Some(mut last) = last {
            *last = Arc::downgrade(&list.signal(false)?);
        }
        Ok(())
    }

    /// # Safety
    /// Both regions stay valid until the copy has run.
    unsafe fn append_copy(
        &self,
        list: &mut List,
        to: Region,
        from: Region,
        extent: Extent,
        is_region: bool,
    ) -> Result<()> {
        let functions = self.context.functions;
        if to.kind.is_none() || from.kind.is_none() {
            list.note_ordinary_memory();
        }
        if is_region
            && let Some((region, [to_row, to_slice, from_row, from_slice])) =
                as_region(to, from, extent)
        {
            let copy = functions.zeCommandListAppendMemoryCopyRegion;
            let (to, from) = (pointer(to.address), pointer(from.address));
            // SAFETY: the caller vouches for the regions.
            return list.append("zeCommandListAppendMemoryCopyRegion", |list| unsafe {
                copy(
                    list,
                    to,
                    &region,
                    to_row,
                    to_slice,
                    from,
                    &region,
                    from_row,
                    from_slice,
                    NO_EVENT,
                    0,
                    null_mut(),
                )
            });
        }
        let copy = functions.zeCommandListAppendMemoryCopy;
        runs([to, from], extent).try_for_each(|([to, from], bytes)| {
            // SAFETY: the run lies in the regions that the caller vouches for.
            list.append("zeCommandListAppendMemoryCopy", |list| unsafe {
                copy(
                    list,
                    pointer(to),
                    pointer(from),
                    bytes,
                    NO_EVENT,
                    0,
                    null_mut(),
                )
            })
        })
    }
}

fn pointer(address: Address) -> *mut c_void {
    address as *mut c_void
}

/// Intel's driver makes such a copy on the host, after it has waited for the whole list. It does
/// that with no region.
fn host_may_copy(to: Region, from: Region, extent: Extent) -> bool {
    use MemoryKind::{Device, Host};
    let most_bytes = match (to.kind, from.kind) {
        (Some(Device), None) => 4 << 20,
        (Some(Device), Some(Host)) | (Some(Host) | None, Some(Device)) => 64 << 10,
        _ => 0,
    };
    extent.row_bytes * extent.rows * extent.slices <= most_bytes
}

/// The box and its four pitches, where they fit the driver's 32 bits.
fn as_region(to: Region, from: Region, extent: Extent) -> Option<(CopyRegion, [u32; 4])> {
    let narrow = |size: usize| u32::try_from(size).ok();
    // Drivers compute offsets within the box in 32 bits too.
    let pitches = |region: Region| {
        let slice = if extent.slices > 1 {
            region.slice_pitch
        } else {
            0
        };
        let row = match extent.rows * extent.slices {
            1 => extent.row_bytes,
            _ => region.row_pitch,
        };
        narrow(slice * (extent.slices - 1) + row * extent.rows)?;
        Some((narrow(row)?, narrow(slice)?))
    };
    let ((to_row, to_slice), (from_row, from_slice)) = (pitches(to)?, pitches(from)?);
    let region = CopyRegion {
        origin_x: 0,
        origin_y: 0,
        origin_z: 0,
        width: narrow(extent.row_bytes)?,
        height: narrow(extent.rows)?,
        depth: if extent.slices > 1 {
            narrow(extent.slices)?
        } else {
            0
        },
    };
    Some((region, [to_row, to_slice, from_row, from_slice]))
}

impl BoxQueue for LevelZeroQueue {}

impl Queue for LevelZeroQueue {
    unsafe fn copy(&self, to: Region, from: Region, extent: Extent) -> Result<()> {
        if to == from {
            return Ok(());
        }
        let fits_region = as_region(to, from, extent).is_some();
        // SAFETY: the caller vouches for the regions.
        if !fits_region && unsafe { self.boxes.copy(self, to, from, extent) }? {
            return Ok(());
        }
        let mut compute = self.compute.lock();
        let patience = match to.kind.and(from.kind) {
            None => SHORT_WAIT,
            Some(_) => Duration::ZERO,
        };
        let is_region = !is_contiguous(&[to, from], extent)
            || (host_may_copy(to, from, extent) && !compute.becomes_idle(patience)?);
        let Some(ordinal) = self.copy_group(to, from, extent).filter(|_| !is_region) else {
            // SAFETY: the caller vouches for the regions.
            return unsafe { self.append_copy(&mut compute, to, from, extent, is_region) };
        };
        let mut engine = self.copy.lock();
        let engine = match &mut *engine {
            Some(engine) => engine,
            none => none.insert(List::create(&self.context, ordinal, 0)?),
        };
        engine.wait(&compute.signal(false)?)?;
        // SAFETY: the caller vouches for the regions.
        unsafe { self.append_copy(engine, to, from, extent, false) }?;
        compute.wait(&engine.signal(false)?)
    }

    unsafe fn fill(&self, to: Region, pattern: &[u8], extent: Extent) -> Result<()> {
        // SAFETY: the caller vouches for the region.
        if unsafe { self.boxes.fill(self, to, pattern, extent) }? {
            return Ok(());
        }
        let is_one_byte = pattern.iter().all(|byte| *byte == pattern[0]);
        let pattern = if is_one_byte { &pattern[..1] } else { pattern };
        if !is_one_byte
            && !self
                .compute
                .lock()
                .admit_patterns(runs([to], extent).count())?
        {
            // SAFETY: the caller vouches for the region.
            return unsafe { self.boxes.launch_fill(self, to, pattern, extent) };
        }
        let fill = self.context.functions.zeCommandListAppendMemoryFill;
        let (start, length) = (pattern.as_ptr().cast(), pattern.len());
        let mut list = self.compute.lock();
        runs([to], extent).try_for_each(|([to], bytes)| {
            // SAFETY: the caller vouches for the region, and the driver copies the pattern.
            list.append("zeCommandListAppendMemoryFill", |list| unsafe {
                fill(
                    list,
                    pointer(to),
                    start,
                    length,
                    bytes,
                    NO_EVENT,
                    0,
                    null_mut(),
                )
            })
        })
    }

    unsafe fn launch(&self, kernel: &Arc<dyn Kernel>, launch: &Launch) -> Result<()> {
        let ready = SpirvKernel::<Context>::ready_of(kernel, launch)?;
        ready.launch(self, &self.blocks, launch, |kernel, shape| {
            // SAFETY: `launch` sets the arguments, and holds the kernel's lock.
            unsafe { self.submit(ready, kernel, shape, launch) }
        })
    }

    fn prefetch(&self, address: Address, bytes: usize, to_device: bool) -> Result<()> {
        // Level Zero moves memory back to the host only when the host touches it.
        if !to_device {
            return Ok(());
        }
        let prefetch = self.context.functions.zeCommandListAppendMemoryPrefetch;
        // SAFETY: the runtime has checked that the range is managed memory.
        (self.compute.lock()).append("zeCommandListAppendMemoryPrefetch", |list| unsafe {
            prefetch(list, pointer(address), bytes)
        })
    }

    fn signal(&self, timed: bool) -> Result<Arc<dyn Fence>> {
        Ok(self.compute.lock().signal(timed)?)
    }

    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()> {
        let fence: Arc<dyn Any + Send + Sync> = fence.clone();
        let foreign = |_| Error::new(ErrorKind::InvalidValue, "the fence is another device's");
        self.compute
            .lock()
            .wait(&fence.downcast().map_err(foreign)?)
    }

    fn finish(&self) -> Result<()> {
        let (timed, last, count) = {
            let mut compute = self.compute.lock();
            (
                compute.pending_timed(),
                compute.signal(false)?,
                compute.appended(),
            )
        };
        hipparcos_system::locks::about_to_wait();
        // Seeing each timed event arrive is what tells later how often the timer wrapped.
        timed
            .iter()
            .chain([&last])
            .try_for_each(|event| event.wait())?;
        self.compute.lock().finish_through(count)?;
        (self.copy.lock().as_mut()).map_or(Ok(()), |list| list.finish_through(0))
    }

    fn native_handles(&self) -> Option<NativeHandles> {
        Some(NativeHandles {
            platform: self.context.platform().driver.0,
            device: self.context.device.0,
            context: self.context.handle.0,
            queue: self.compute.lock().handle().0,
        })
    }
}
