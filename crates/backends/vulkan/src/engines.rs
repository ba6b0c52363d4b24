//! The driver's queues, which all streams share.
//!
//! Each runs its batches in order, so a batch that follows another stream's waits for that, and for
//! ever if that is a kernel which waits for it. A stream therefore moves to an idle queue if it can.

use crate::error::Checked;
use crate::logical::Logical;
use crate::semaphore::Point;
use ash::vk;
use hipparcos_device::Result;
use hipparcos_system::locks::Mutex;
use std::sync::Arc;

struct Engine {
    queue: vk::Queue,
    /// The end of its last batch.
    last: Option<Point>,
}

pub struct Engines {
    logical: Arc<Logical>,
    all: Mutex<Vec<Engine>>,
}

impl Engine {
    /// Whether the batch that ends here would wait for no other stream's.
    fn is_free_for(&self, end: &Point) -> bool {
        (self.last.as_ref())
            .is_none_or(|last| last.is_beside(end) || last.is_reached() != Ok(false))
    }
}

impl Engines {
    pub fn new(logical: &Arc<Logical>) -> Self {
        let description = &logical.description;
        let engine = |index| Engine {
            // SAFETY: the device was made with these queues.
            queue: unsafe { logical.device.get_device_queue(description.family, index) },
            last: None,
        };
        Self {
            logical: logical.clone(),
            all: Mutex::new((0..description.engines).map(engine).collect()),
        }
    }

    /// Submits a stream's batch, after its `previous` one. `own` is the number of the stream's queue.
    ///
    /// # Safety
    /// The commands are complete, and all that they use lives until `end` is reached.
    pub unsafe fn submit(
        &self,
        own: &mut usize,
        commands: vk::CommandBuffer,
        waits: &[Point],
        [previous, end]: [&Point; 2],
    ) -> Result<()> {
        let mut all = self.all.lock();
        let mut candidates = (*own..all.len()).chain(0..*own);
        let chosen = candidates
            .find(|index| all[*index].is_free_for(end))
            .unwrap_or(*own);
        let has_moved = std::mem::replace(own, chosen) != chosen;
        let waits = waits.iter().chain(has_moved.then_some(previous));
        let (waited, waited_values): (Vec<_>, Vec<_>) = waits.map(Point::raw).unzip();
        let stages = vec![vk::PipelineStageFlags::ALL_COMMANDS; waited.len()];
        let (buffers, (signalled, value)) = ([commands], end.raw());
        let (signalled, value) = ([signalled], [value]);
        let mut values = (vk::TimelineSemaphoreSubmitInfo::default())
            .wait_semaphore_values(&waited_values)
            .signal_semaphore_values(&value);
        let info = (vk::SubmitInfo::default())
            .wait_semaphores(&waited)
            .wait_dst_stage_mask(&stages)
            .command_buffers(&buffers)
            .signal_semaphores(&signalled)
            .push_next(&mut values);
        all[chosen].last = Some(end.clone());
        // SAFETY: the lock guards the queue, and the caller vouches for the rest.
        unsafe { (self.logical.device).queue_submit(all[chosen].queue, &[info], vk::Fence::null()) }
            .of("vkQueueSubmit")
    }

    /// For after a failure, when a semaphore may not show that its batches have ended.
    pub fn drain(&self, own: usize) {
        // SAFETY: the lock guards the queue.
        _ = unsafe {
            self.logical
                .device
                .queue_wait_idle(self.all.lock()[own].queue)
        };
    }
}
