//! One queue's commands, gathered into batches, and the semaphore that counts those that have run.
//!
//! A submission costs several times as much as a command. So a command that follows another closely
//! waits for more, until a fence is wanted, the batch is full, or the [`Submitter`] comes round.

use crate::error::Checked;
use crate::logical::{Engine, Logical};
use ash::vk;
use hipparcos_device::{Error, ErrorKind, Result};
use hipparcos_system::locks::{Mutex, rank};
use std::any::Any;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak, mpsc};
use std::time::{Duration, Instant};

const MOST_COMMANDS: usize = 64;
/// The longest that a command waits for others.
const PATIENCE: Duration = Duration::from_micros(100);
/// A wait polls for this long before it sleeps, since waking takes longer than a short kernel.
const POLLING: Duration = Duration::from_micros(200);

/// What a batch keeps alive until it has run.
pub type Kept = Arc<dyn Any + Send + Sync>;

pub struct Semaphore {
    logical: Arc<Logical>,
    raw: vk::Semaphore,
    /// A value that it is known to have reached.
    seen: AtomicU64,
}

/// The end of one batch.
#[derive(Clone)]
pub struct Point {
    semaphore: Arc<Semaphore>,
    value: u64,
}

impl Point {
    pub fn is_reached(&self) -> Result<bool> {
        let Semaphore { logical, raw, seen } = &*self.semaphore;
        if seen.load(Ordering::Acquire) >= self.value {
            return Ok(true);
        }
        // SAFETY: the semaphore is this device's.
        let now = unsafe { logical.device.get_semaphore_counter_value(*raw) };
        // A driver may tell of a lost device by the largest value.
        let now = now.and_then(|now| {
            (now != u64::MAX)
                .then_some(now)
                .ok_or(vk::Result::ERROR_DEVICE_LOST)
        });
        let now = now.of("vkGetSemaphoreCounterValue")?;
        seen.fetch_max(now, Ordering::AcqRel);
        Ok(now >= self.value)
    }

    pub fn wait(&self) -> Result<()> {
        let (Semaphore { logical, raw, .. }, start) = (&*self.semaphore, Instant::now());
        let (semaphores, values) = ([*raw], [self.value]);
        let info = vk::SemaphoreWaitInfo::default()
            .semaphores(&semaphores)
            .values(&values);
        while !self.is_reached()? {
            if !logical.description.info.is_gpu || start.elapsed() > POLLING {
                // SAFETY: the semaphore is this device's.
                unsafe { logical.device.wait_semaphores(&info, u64::MAX) }
                    .of("vkWaitSemaphores")?;
                return self.is_reached().map(drop);
            }
        }
        Ok(())
    }
}

impl Drop for Semaphore {
    fn drop(&mut self) {
        // SAFETY: each batch that uses it keeps it alive.
        unsafe { self.logical.device.destroy_semaphore(self.raw, None) };
    }
}

struct Batch {
    commands: vk::CommandBuffer,
    count: usize,
    waits: Vec<Point>,
    kept: Vec<Kept>,
}

struct Batches {
    open: Option<Batch>,
    running: VecDeque<(Point, Batch)>,
    spare: Vec<vk::CommandBuffer>,
    /// The end of the last batch that was submitted.
    last: Point,
    last_submission: Instant,
    /// Why commands were lost.
    failure: Option<Error>,
}

pub struct Timeline {
    logical: Arc<Logical>,
    engine: Engine,
    pool: vk::CommandPool,
    submitter: Submitter,
    batches: Mutex<Batches, rank::Batches>,
}

impl Timeline {
    pub fn new(logical: &Arc<Logical>, submitter: Submitter) -> Result<Arc<Self>> {
        let mut kind =
            vk::SemaphoreTypeCreateInfo::default().semaphore_type(vk::SemaphoreType::TIMELINE);
        let info = vk::SemaphoreCreateInfo::default().push_next(&mut kind);
        let semaphore = Arc::new(Semaphore {
            // SAFETY: the structure is complete.
            raw: unsafe { logical.device.create_semaphore(&info, None) }.of("vkCreateSemaphore")?,
            logical: logical.clone(),
            seen: AtomicU64::new(0),
        });
        let info = (vk::CommandPoolCreateInfo::default())
            .flags(vk::CommandPoolCreateFlags::RESET_COMMAND_BUFFER)
            .queue_family_index(logical.description.family);
        Ok(Arc::new(Self {
            // SAFETY: the device has this family.
            pool: unsafe { logical.device.create_command_pool(&info, None) }
                .of("vkCreateCommandPool")?,
            logical: logical.clone(),
            engine: logical.least_used_engine(),
            submitter,
            batches: Mutex::new(Batches {
                open: None,
                running: VecDeque::new(),
                spare: Vec::new(),
                last: Point {
                    semaphore,
                    value: 0,
                },
                last_submission: Instant::now(),
                failure: None,
            }),
        }))
    }

    /// Adds what `write` records, after all earlier commands. It will start with no later call.
    pub fn record(
        self: &Arc<Self>,
        kept: Option<Kept>,
        write: impl FnOnce(&ash::Device, vk::CommandBuffer),
    ) -> Result<()> {
        let batches = &mut *self.batches.lock();
        let count = self.add(batches, kept, write)?;
        if count >= MOST_COMMANDS || count == 1 && batches.last_submission.elapsed() > 2 * PATIENCE
        {
            self.submit(batches)?;
        } else if count == 1 {
            self.submitter.remind(self);
        }
        Ok(())
    }

    /// As [`Self::record`] and then [`Self::end`].
    pub fn record_last(
        &self,
        kept: Kept,
        write: impl FnOnce(&ash::Device, vk::CommandBuffer),
    ) -> Result<Point> {
        let batches = &mut *self.batches.lock();
        self.add(batches, Some(kept), write)?;
        self.submit(batches).map(|()| batches.last.clone())
    }

    /// Submits all that is recorded, and gives its end.
    pub fn end(&self) -> Result<Point> {
        let batches = &mut *self.batches.lock();
        self.submit(batches).map(|()| batches.last.clone())
    }

    pub fn finish(&self) -> Result<()> {
        self.end()?.wait()?;
        self.batches.lock().retire()
    }

    /// Holds later commands back. The point has been submitted, so queues cannot wait in a circle.
    pub fn wait_for(&self, point: &Point) -> Result<()> {
        let batches = &mut *self.batches.lock();
        if Arc::ptr_eq(&point.semaphore, &batches.last.semaphore) || point.is_reached()? {
            return Ok(());
        }
        if batches.open.as_ref().is_some_and(|open| open.count > 0) {
            self.submit(batches)?;
        }
        self.open(batches)?.waits.push(point.clone());
        Ok(())
    }

    /// Gives the number of commands that the open batch then has.
    fn add(
        &self,
        batches: &mut Batches,
        kept: Option<Kept>,
        write: impl FnOnce(&ash::Device, vk::CommandBuffer),
    ) -> Result<usize> {
        let batch = self.open(batches)?;
        let everything = vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE;
        self.barrier(batch.commands, WORK, everything);
        write(&self.logical.device, batch.commands);
        batch.kept.extend(kept);
        batch.count += 1;
        Ok(batch.count)
    }

    fn barrier(
        &self,
        commands: vk::CommandBuffer,
        stages: vk::PipelineStageFlags,
        accesses: vk::AccessFlags,
    ) {
        let barrier = (vk::MemoryBarrier::default())
            .src_access_mask(vk::AccessFlags::MEMORY_WRITE)
            .dst_access_mask(accesses);
        let (device, flags) = (&self.logical.device, vk::DependencyFlags::empty());
        // SAFETY: the buffer is recording, under the lock.
        unsafe { device.cmd_pipeline_barrier(commands, WORK, stages, flags, &[barrier], &[], &[]) };
    }

    fn open<'a>(&self, batches: &'a mut Batches) -> Result<&'a mut Batch> {
        if batches.open.is_none() {
            batches.retire()?;
            let commands = batches.spare.pop().map_or_else(|| self.new_buffer(), Ok)?;
            let once = vk::CommandBufferBeginInfo::default()
                .flags(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
            // SAFETY: the buffer is not pending, and the lock guards its pool.
            unsafe { self.logical.device.begin_command_buffer(commands, &once) }
                .of("vkBeginCommandBuffer")?;
            batches.open = Some(Batch {
                commands,
                count: 0,
                waits: Vec::new(),
                kept: Vec::new(),
            });
        }
        Ok(batches.open.as_mut().expect("it is open"))
    }

    fn new_buffer(&self) -> Result<vk::CommandBuffer> {
        let info = vk::CommandBufferAllocateInfo::default()
            .command_pool(self.pool)
            .command_buffer_count(1);
        // SAFETY: the caller's lock guards the pool.
        let buffers = unsafe { self.logical.device.allocate_command_buffers(&info) };
        Ok(buffers.of("vkAllocateCommandBuffers")?[0])
    }

    fn submit(&self, batches: &mut Batches) -> Result<()> {
        if let Some(batch) = batches.open.take() {
            let mut end = batches.last.clone();
            end.value += 1;
            match self.send(&batch, &end) {
                Ok(()) => batches.running.push_back((end.clone(), batch)),
                Err(why) => batches.failure = Some(Error::new(ErrorKind::DeviceLost, why.message)),
            }
            (batches.last, batches.last_submission) = (end, Instant::now());
        }
        batches.failure.clone().map_or(Ok(()), Err)
    }

    fn send(&self, batch: &Batch, end: &Point) -> Result<()> {
        let host = vk::AccessFlags::HOST_READ | vk::AccessFlags::HOST_WRITE;
        self.barrier(batch.commands, vk::PipelineStageFlags::HOST, host);
        let (waited, waited_values): (Vec<_>, Vec<_>) =
            (batch.waits.iter().map(|it| (it.semaphore.raw, it.value))).unzip();
        let stages = vec![vk::PipelineStageFlags::ALL_COMMANDS; waited.len()];
        let (buffers, signalled, value) = ([batch.commands], [end.semaphore.raw], [end.value]);
        let mut values = (vk::TimelineSemaphoreSubmitInfo::default())
            .wait_semaphore_values(&waited_values)
            .signal_semaphore_values(&value);
        let info = (vk::SubmitInfo::default())
            .wait_semaphores(&waited)
            .wait_dst_stage_mask(&stages)
            .command_buffers(&buffers)
            .signal_semaphores(&signalled)
            .push_next(&mut values);
        let device = &self.logical.device;
        // SAFETY: locks guard the buffer and the queue, and the batch keeps what it uses.
        unsafe {
            device
                .end_command_buffer(batch.commands)
                .of("vkEndCommandBuffer")?;
            let engine = self.engine.lock();
            device
                .queue_submit(*engine, &[info], vk::Fence::null())
                .of("vkQueueSubmit")
        }
    }
}

/// The stages of all our commands.
const WORK: vk::PipelineStageFlags = vk::PipelineStageFlags::from_raw(
    vk::PipelineStageFlags::COMPUTE_SHADER.as_raw() | vk::PipelineStageFlags::TRANSFER.as_raw(),
);

impl Batches {
    /// Lets go of the batches that have run.
    fn retire(&mut self) -> Result<()> {
        while let Some((end, batch)) = self.running.front()
            && end.is_reached()?
        {
            self.spare.push(batch.commands);
            self.running.pop_front();
        }
        self.failure.clone().map_or(Ok(()), Err)
    }
}

impl Drop for Timeline {
    fn drop(&mut self) {
        let (batches, device) = (self.batches.get_mut(), &self.logical.device);
        // After a failure, the semaphore may not show that the batches have ended.
        let is_idle = batches.retire().is_ok() && batches.running.is_empty();
        // SAFETY: the lock guards the queue, and no buffer of the pool is then pending.
        unsafe {
            if !is_idle {
                _ = device.queue_wait_idle(*self.engine.lock());
            }
            device.destroy_command_pool(self.pool, None);
        }
    }
}

/// A thread that submits the batches to which nothing more has been added in time.
#[derive(Clone)]
pub struct Submitter(mpsc::Sender<Weak<Timeline>>);

impl Submitter {
    pub fn start() -> Result<Self> {
        let (sender, reminders) = mpsc::channel::<Weak<Timeline>>();
        let thread = hipparcos_system::spawn_thread("hipparcos-vulkan", move || {
            while let Ok(first) = reminders.recv() {
                std::thread::sleep(PATIENCE);
                let due: Vec<_> = [first].into_iter().chain(reminders.try_iter()).collect();
                // A timeline keeps its failure for its next call.
                (due.iter().filter_map(Weak::upgrade)).for_each(|timeline| drop(timeline.end()));
            }
        });
        let explain = |why| {
            Error::new(
                ErrorKind::OutOfMemory,
                format!("cannot start a thread: {why}"),
            )
        };
        thread.map(|_| Self(sender)).map_err(explain)
    }

    fn remind(&self, timeline: &Arc<Timeline>) {
        // The thread lives for as long as any sender.
        _ = self.0.send(Arc::downgrade(timeline));
    }
}
