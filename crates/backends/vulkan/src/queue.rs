//! A queue of the contract's, on one timeline.

use crate::context::Context;
use crate::fence::VulkanFence;
use crate::timeline::{Command, Timeline};
use crate::transfer::Mover;
use hipparcos_backend_spirv::{ArgumentBlocks, SpirvKernel};
use hipparcos_device::{Device, Extent, Fence, Kernel, Launch, Queue, Region, Result, own};
use std::sync::Arc;

pub struct VulkanQueue {
    context: Arc<Context>,
    timeline: Arc<Timeline>,
    blocks: ArgumentBlocks,
}

impl VulkanQueue {
    pub fn new(device: Arc<dyn Device>, context: &Arc<Context>) -> Result<Self> {
        Ok(Self {
            context: context.clone(),
            timeline: context.timeline()?,
            blocks: ArgumentBlocks::on_device(device),
        })
    }

    fn mover(&self) -> Mover<'_> {
        Mover {
            timeline: &self.timeline,
            memory: &self.context.memory,
        }
    }
}

impl Drop for VulkanQueue {
    fn drop(&mut self) {
        self.context.destroy_later(self.timeline.clone());
    }
}

impl Queue for VulkanQueue {
    unsafe fn copy(&self, to: Region, from: Region, extent: Extent) -> Result<()> {
        // SAFETY: the caller vouches for the regions.
        unsafe { self.mover().copy(to, from, extent) }
    }

    unsafe fn fill(&self, to: Region, pattern: &[u8], extent: Extent) -> Result<()> {
        self.mover().fill(to, pattern, extent)
    }

    unsafe fn launch(&self, kernel: &Arc<dyn Kernel>, launch: &Launch) -> Result<()> {
        let ready = SpirvKernel::<Context>::ready_of(kernel, launch)?;
        ready.launch(self, &self.blocks, launch, |shader, shape| {
            let (pipeline, (mut words, count)) = (shader.pipeline(shape)?, shader.arguments());
            // SAFETY: the batch keeps the pipeline, and the caller vouches for the arguments.
            self.timeline.record(
                Command::Launch,
                Some(pipeline.clone()),
                |_, commands| unsafe {
                    pipeline.dispatch(commands, &mut words[..count], launch.grid)
                },
            )
        })
    }

    fn signal(&self, timed: bool) -> Result<Arc<dyn Fence>> {
        let stamps = timed.then_some(&self.context.stamps);
        Ok(Arc::new(VulkanFence::after(&self.timeline, stamps)?))
    }

    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()> {
        self.timeline
            .wait_for(&own::<VulkanFence>(fence.as_ref())?.point)
    }

    fn finish(&self) -> Result<()> {
        self.context.destroy_ended();
        self.timeline.finish()
    }
}
