//! Fences, and the timestamps of those that are timed.

use crate::error::Checked;
use crate::logical::Logical;
use crate::semaphore::Point;
use crate::timeline::Timeline;
use ash::vk;
use hipparcos_device::{Error, ErrorKind, Fence, Result, own};
use hipparcos_system::locks::Mutex;
use hipparcos_system::monotonic_nanoseconds;
use std::sync::Arc;

const QUERIES_PER_POOL: u32 = 256;

/// A device's queries for timestamps.
pub struct Stamps {
    logical: Arc<Logical>,
    free: Mutex<Vec<(vk::QueryPool, u32)>>,
}

struct Stamp {
    owner: Arc<Stamps>,
    pool: vk::QueryPool,
    index: u32,
    /// When the host asked for it.
    host_nanoseconds: u64,
}

impl Stamps {
    pub fn new(logical: &Arc<Logical>) -> Self {
        Self {
            logical: logical.clone(),
            free: Mutex::default(),
        }
    }

    fn take(self: &Arc<Self>) -> Result<Stamp> {
        let mut free = self.free.lock();
        if free.is_empty() {
            let info = (vk::QueryPoolCreateInfo::default())
                .query_type(vk::QueryType::TIMESTAMP)
                .query_count(QUERIES_PER_POOL);
            // SAFETY: the structure is complete.
            let pool = unsafe { self.logical.device.create_query_pool(&info, None) }
                .of("vkCreateQueryPool")?;
            free.extend((0..QUERIES_PER_POOL).map(|index| (pool, index)));
        }
        let (pool, index) = free.pop().expect("a query");
        Ok(Stamp {
            owner: self.clone(),
            pool,
            index,
            host_nanoseconds: monotonic_nanoseconds(),
        })
    }
}

impl Drop for Stamps {
    fn drop(&mut self) {
        for (pool, _) in self.free.get_mut().iter().filter(|(_, index)| *index == 0) {
            // SAFETY: each stamp keeps this alive, so all have come back.
            unsafe { self.logical.device.destroy_query_pool(*pool, None) };
        }
    }
}

impl Stamp {
    fn ticks(&self) -> Result<u64> {
        let (mut ticks, flags) = (
            [0],
            vk::QueryResultFlags::TYPE_64 | vk::QueryResultFlags::WAIT,
        );
        let device = &self.owner.logical.device;
        // SAFETY: a command that has been submitted writes the query.
        let read =
            unsafe { device.get_query_pool_results(self.pool, self.index, &mut ticks, flags) };
        read.of("vkGetQueryPoolResults").map(|()| ticks[0])
    }
}

impl Drop for Stamp {
    fn drop(&mut self) {
        self.owner.free.lock().push((self.pool, self.index));
    }
}

pub struct VulkanFence {
    pub point: Point,
    stamp: Option<Arc<Stamp>>,
}

impl VulkanFence {
    /// It is timed if it is given `stamps`.
    pub fn after(timeline: &Timeline, stamps: Option<&Arc<Stamps>>) -> Result<Self> {
        let stamp = stamps
            .map(|stamps| stamps.take().map(Arc::new))
            .transpose()?;
        let point = match &stamp {
            None => timeline.end()?,
            // SAFETY: the query is this fence's alone, and the batch keeps it.
            Some(stamp) => timeline.record_last(stamp.clone(), |device, commands| unsafe {
                device.cmd_reset_query_pool(commands, stamp.pool, stamp.index, 1);
                let stage = vk::PipelineStageFlags::BOTTOM_OF_PIPE;
                device.cmd_write_timestamp(commands, stage, stamp.pool, stamp.index);
            })?,
        };
        Ok(Self { point, stamp })
    }

    fn stamp(&self) -> Result<&Stamp> {
        let untimed = || Error::new(ErrorKind::InvalidValue, "the event is not timed");
        self.stamp.as_deref().ok_or_else(untimed)
    }
}

impl Fence for VulkanFence {
    fn is_reached(&self) -> Result<bool> {
        self.point.is_reached()
    }

    fn wait(&self) -> Result<()> {
        self.point.wait()
    }

    fn nanoseconds_since(&self, earlier: &dyn Fence) -> Result<i64> {
        let (from, to) = (own::<Self>(earlier)?.stamp()?, self.stamp()?);
        let estimate = i128::from(to.host_nanoseconds) - i128::from(from.host_nanoseconds);
        let clock = to.owner.logical.description.clock;
        Ok(clock.nanoseconds(from.ticks()?, to.ticks()?, estimate))
    }
}
