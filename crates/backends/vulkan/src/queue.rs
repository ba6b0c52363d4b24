//! A queue of the contract's, on one timeline.

use crate::context::Context;
use crate::fence::VulkanFence;
use crate::graph::Graph;
use crate::launch::Launcher;
use crate::timeline::{Spinner, Timeline};
use crate::transfer::Mover;
use hipparcos_backend_spirv::{ArgumentBlocks, SpirvKernel};
use hipparcos_device::recording::Recording;
use hipparcos_device::{Device, Extent, Fence, Kernel, Launch, Queue, Region, Result, own};
use std::sync::Arc;

pub struct VulkanQueue {
    context: Arc<Context>,
    timeline: Arc<Timeline>,
    blocks: ArgumentBlocks,
    launcher: Launcher,
}

impl VulkanQueue {
    pub fn new(device: Arc<dyn Device>, context: &Arc<Context>) -> Result<Self> {
        Ok(Self {
            context: context.clone(),
            timeline: context.timeline()?,
            blocks: ArgumentBlocks::on_device(device),
            launcher: Launcher::new(&context.memory),
        })
    }

    fn mover(&self) -> Mover<'_, Arc<Timeline>> {
        Mover {
            sink: &self.timeline,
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
        let spinner = match SpirvKernel::<Context>::may_watch_host(kernel)? {
            true => Some(Spinner {
                timeline: &self.timeline,
                services: launch.services,
                refresher: self.context.refresher()?,
            }),
            false => None,
        };
        SpirvKernel::<Context>::launch_tuned(kernel, self, launch, |ready, grid| {
            // SAFETY: the caller vouches for the arguments, which `launch` sets.
            ready.launch(self, &self.blocks, launch, |shader, shape| unsafe {
                match &spinner {
                    Some(spinner) => self.launcher.launch(spinner, shader, shape, grid),
                    None => self.launcher.launch(&self.timeline, shader, shape, grid),
                }
            })
        })
    }

    unsafe fn replay(&self, recording: &Arc<dyn Recording>) -> Result<()> {
        // SAFETY: the caller vouches for its commands.
        unsafe { own::<Graph>(recording.as_ref())?.replay(&self.timeline) }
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
