//! The driver's queues, which all streams share.
//!
//! Each runs its batches in order, so a batch that follows another stream's waits for that, and for
//! ever if that is a kernel which waits for it. A stream therefore moves to an idle queue if it can,
//! and else to one where nothing waits. A kernel that still gets work behind it is told so.

use crate::error::Checked;
use crate::logical::Logical;
use crate::semaphore::Point;
use ash::vk;
use hipparcos_container::services::Services;
use hipparcos_device::{Address, Result};
use hipparcos_system::locks::Mutex;
use std::sync::Arc;

/// What one submission has.
pub struct Work<'a> {
    pub commands: vk::CommandBuffer,
    pub waits: &'a [Point],
    /// The services block, or zero, of each kernel that may spin.
    pub spinners: &'a [Address],
    /// The end of the stream's previous batch.
    pub previous: &'a Point,
    pub end: &'a Point,
}

/// A batch that may not end by itself, since it spins or waits for another queue.
struct Obstacle {
    end: Point,
    spinners: Vec<Address>,
    /// A point of each stream whose work would have to follow it on any device.
    followers: Vec<Point>,
}

struct Engine {
    queue: vk::Queue,
    /// The end of its last batch.
    last: Option<Point>,
    /// The oldest comes first.
    obstacles: Vec<Obstacle>,
}

pub struct Engines {
    logical: Arc<Logical>,
    all: Mutex<Vec<Engine>>,
}

fn is_pending(point: &Point) -> bool {
    point.is_reached() == Ok(false)
}

impl Obstacle {
    fn is_followed_by(&self, work: &Work) -> bool {
        let follows = |point: &Point| self.followers.iter().any(|it| it.is_at_or_before(point));
        follows(work.end) || work.waits.iter().any(follows)
    }
}

impl Engine {
    /// Whether the work would wait for no other stream's.
    fn is_free_for(&self, work: &Work) -> bool {
        (self.last.as_ref()).is_none_or(|last| last.is_beside(work.end) || !is_pending(last))
    }

    /// Whether it would wait only for work that ends by itself, or that it must wait for anyway.
    fn is_clear_for(&self, work: &Work) -> bool {
        (self.obstacles.iter()).all(|it| it.is_followed_by(work) || !is_pending(&it.end))
    }

    fn note(&mut self, work: &Work, tells_spinners: bool) {
        let ended = self.obstacles.iter().take_while(|it| !is_pending(&it.end));
        self.obstacles.drain(..ended.count());
        for obstacle in self
            .obstacles
            .iter_mut()
            .filter(|it| !it.end.is_beside(work.end))
        {
            if !obstacle.is_followed_by(work) {
                let watching = obstacle
                    .spinners
                    .iter()
                    .filter(|it| tells_spinners && **it != 0);
                // SAFETY: the block is pinned, and stays until the pending kernel has ended.
                watching.for_each(|block| unsafe {
                    (&raw mut (*(*block as *mut Services)).holds_up_work).write_volatile(1)
                });
            } else if !obstacle.followers.iter().any(|it| it.is_beside(work.end)) {
                obstacle.followers.push(work.end.clone());
            }
        }
        if !work.spinners.is_empty() || !work.waits.is_empty() {
            self.add_obstacle(work);
        }
        self.last = Some(work.end.clone());
    }

    /// A stream's neighbouring obstacles become one, which keeps the list short.
    fn add_obstacle(&mut self, work: &Work) {
        let earlier = self
            .obstacles
            .pop_if(|it| it.end.is_beside(work.end) && it.spinners == work.spinners);
        self.obstacles.push(Obstacle {
            end: work.end.clone(),
            spinners: work.spinners.to_vec(),
            followers: earlier.map_or_else(|| vec![work.end.clone()], |it| it.followers),
        });
    }
}

impl Engines {
    pub fn new(logical: &Arc<Logical>) -> Self {
        let description = &logical.description;
        let engine = |index| Engine {
            // SAFETY: the device was made with these queues.
            queue: unsafe { logical.device.get_device_queue(description.family, index) },
            last: None,
            obstacles: Vec::new(),
        };
        Self {
            logical: logical.clone(),
            all: Mutex::new((0..description.engines).map(engine).collect()),
        }
    }

    /// Submits a stream's batch. `own` is the number of the stream's queue.
    ///
    /// # Safety
    /// The commands are complete, and all that they use lives until their end is reached.
    pub unsafe fn submit(&self, own: &mut usize, work: &Work) -> Result<()> {
        let mut all = self.all.lock();
        let first_that = |suits: fn(&Engine, &Work) -> bool| {
            ((*own..all.len()).chain(0..*own)).find(|index| suits(&all[*index], work))
        };
        let chosen = first_that(Engine::is_free_for).or_else(|| first_that(Engine::is_clear_for));
        let chosen = chosen.unwrap_or(*own);
        let has_moved = std::mem::replace(own, chosen) != chosen;
        let waits = work.waits.iter().chain(has_moved.then_some(work.previous));
        let (waited, waited_values): (Vec<_>, Vec<_>) = waits.map(Point::raw).unzip();
        let stages = vec![vk::PipelineStageFlags::ALL_COMMANDS; waited.len()];
        let (buffers, (signalled, value)) = ([work.commands], work.end.raw());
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
        // Only a software device's kernels watch their waits. The system ends a GPU's.
        all[chosen].note(work, !self.logical.description.info.is_gpu);
        // SAFETY: the lock guards the queue, and the caller vouches for the rest.
        unsafe { (self.logical.device).queue_submit(all[chosen].queue, &[info], vk::Fence::null()) }
            .of("vkQueueSubmit")
    }

    pub fn has_spinner(&self) -> bool {
        let all = self.all.lock();
        let mut obstacles = all.iter().flat_map(|engine| &engine.obstacles);
        obstacles.any(|it| !it.spinners.is_empty() && is_pending(&it.end))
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
