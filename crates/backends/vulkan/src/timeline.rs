//! One stream's commands, gathered into batches.
//!
//! A submission costs several times as much as a command. So a command that follows another closely
//! waits for more, until a fence is wanted, the batch is full, or the [`Submitter`] comes round.

use crate::engines::Engines;
use crate::error::Checked;
use crate::logical::Logical;
use crate::semaphore::Point;
use ash::vk;
use hipparcos_device::{Error, ErrorKind, Result};
use hipparcos_system::locks::{Mutex, rank};
use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Arc, Weak, mpsc};
use std::time::{Duration, Instant};

const MOST_COMMANDS: usize = 64;
/// The longest that a command waits for others.
const PATIENCE: Duration = Duration::from_micros(100);

/// What a batch keeps alive until it has run.
pub type Kept = Arc<dyn Any + Send + Sync>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Launch,
    Other,
}

struct Batch {
    commands: vk::CommandBuffer,
    count: usize,
    last: Command,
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
    /// The number of the queue that got it.
    engine: usize,
    /// Why commands were lost.
    failure: Option<Error>,
}

pub struct Timeline {
    logical: Arc<Logical>,
    engines: Arc<Engines>,
    pool: vk::CommandPool,
    submitter: Submitter,
    batches: Mutex<Batches, rank::Batches>,
}

impl Timeline {
    pub fn new(
        logical: &Arc<Logical>,
        engines: &Arc<Engines>,
        submitter: Submitter,
    ) -> Result<Arc<Self>> {
        let last = Point::on_new_semaphore(logical)?;
        let info = (vk::CommandPoolCreateInfo::default())
            .flags(vk::CommandPoolCreateFlags::RESET_COMMAND_BUFFER)
            .queue_family_index(logical.description.family);
        Ok(Arc::new(Self {
            // SAFETY: the device has this family.
            pool: unsafe { logical.device.create_command_pool(&info, None) }
                .of("vkCreateCommandPool")?,
            logical: logical.clone(),
            engines: engines.clone(),
            submitter,
            batches: Mutex::new(Batches {
                open: None,
                running: VecDeque::new(),
                spare: Vec::new(),
                last,
                engine: 0,
                last_submission: Instant::now(),
                failure: None,
            }),
        }))
    }

    /// Adds what `write` records, after all earlier commands. It will start with no later call.
    pub fn record(
        self: &Arc<Self>,
        command: Command,
        kept: Option<Kept>,
        write: impl FnOnce(&ash::Device, vk::CommandBuffer),
    ) -> Result<()> {
        let batches = &mut *self.batches.lock();
        let count = self.add(batches, command, kept, write)?;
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
        self.add(batches, Command::Other, Some(kept), write)?;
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
        if point.is_beside(&batches.last) || point.is_reached()? {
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
        command: Command,
        kept: Option<Kept>,
        write: impl FnOnce(&ash::Device, vk::CommandBuffer),
    ) -> Result<usize> {
        let batch = self.open(batches)?;
        match [std::mem::replace(&mut batch.last, command), command] {
            [Command::Launch, Command::Launch] => self.barrier(batch.commands, KERNELS, KERNELS),
            _ => self.barrier(batch.commands, WORK, WORK),
        }
        write(&self.logical.device, batch.commands);
        batch.kept.extend(kept);
        batch.count += 1;
        Ok(batch.count)
    }

    fn barrier(&self, commands: vk::CommandBuffer, before: Side, after: Side) {
        let barrier = [(vk::MemoryBarrier::default())
            .src_access_mask(before.writes)
            .dst_access_mask(after.reads | after.writes)];
        let (device, flags) = (&self.logical.device, vk::DependencyFlags::empty());
        // SAFETY: the buffer is recording, under the lock.
        unsafe {
            device.cmd_pipeline_barrier(
                commands,
                before.stages,
                after.stages,
                flags,
                &barrier,
                &[],
                &[],
            )
        };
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
                last: Command::Other,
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
            let end = batches.last.next();
            match self.send(batches, &batch, &end) {
                Ok(()) => batches.running.push_back((end.clone(), batch)),
                Err(why) => batches.failure = Some(Error::new(ErrorKind::DeviceLost, why.message)),
            }
            (batches.last, batches.last_submission) = (end, Instant::now());
        }
        batches.failure.clone().map_or(Ok(()), Err)
    }

    fn send(&self, batches: &mut Batches, batch: &Batch, end: &Point) -> Result<()> {
        self.barrier(batch.commands, WORK, HOST);
        // SAFETY: the lock guards the buffer, and the batch keeps what it uses.
        unsafe {
            (self.logical.device.end_command_buffer(batch.commands)).of("vkEndCommandBuffer")?;
            (self.engines).submit(
                &mut batches.engine,
                batch.commands,
                &batch.waits,
                [&batches.last, end],
            )
        }
    }
}

/// What comes before a barrier, or after it.
#[derive(Clone, Copy)]
struct Side {
    stages: vk::PipelineStageFlags,
    reads: vk::AccessFlags,
    writes: vk::AccessFlags,
}

/// Between two kernels, a driver need not wait for the parts that copy, nor empty their caches.
const KERNELS: Side = Side {
    stages: vk::PipelineStageFlags::COMPUTE_SHADER,
    reads: vk::AccessFlags::SHADER_READ,
    writes: vk::AccessFlags::SHADER_WRITE,
};
const WORK: Side = Side {
    stages: vk::PipelineStageFlags::from_raw(
        KERNELS.stages.as_raw() | vk::PipelineStageFlags::TRANSFER.as_raw(),
    ),
    reads: vk::AccessFlags::MEMORY_READ,
    writes: vk::AccessFlags::MEMORY_WRITE,
};
const HOST: Side = Side {
    stages: vk::PipelineStageFlags::HOST,
    reads: vk::AccessFlags::HOST_READ,
    writes: vk::AccessFlags::HOST_WRITE,
};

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
        let batches = self.batches.get_mut();
        if batches.retire().is_err() || !batches.running.is_empty() {
            self.engines.drain(batches.engine);
        }
        // SAFETY: no buffer of the pool is pending.
        unsafe { self.logical.device.destroy_command_pool(self.pool, None) };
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
