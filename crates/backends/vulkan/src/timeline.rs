//! One stream's commands, gathered into batches.
//!
//! A submission costs several times as much as a command. So a command that follows another closely
//! waits for more, until a fence is wanted, the batch is full, or the [`Submitter`] comes round.

use crate::commands::{Command, HOST, Kept, Pool, Sink, WORK, barrier, sides};
use crate::engines::{Engines, Work};
use crate::error::{Checked, start_thread};
use crate::logical::Logical;
use crate::refresh::Refresher;
use crate::semaphore::Point;
use ash::vk;
use hipparcos_device::{Address, Error, ErrorKind, Result};
use hipparcos_system::locks::{Mutex, rank};
use std::collections::VecDeque;
use std::sync::{Arc, Weak, mpsc};
use std::time::{Duration, Instant};

const MOST_COMMANDS: usize = 64;
/// The longest that a command waits for others.
const PATIENCE: Duration = Duration::from_micros(100);

struct Batch {
    commands: vk::CommandBuffer,
    count: usize,
    last: Command,
    waits: Vec<Point>,
    /// As in [`Work`].
    spinners: Vec<Address>,
    kept: Vec<Kept>,
}

struct Batches {
    pool: Pool,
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
        Ok(Arc::new(Self {
            logical: logical.clone(),
            engines: engines.clone(),
            submitter,
            batches: Mutex::new(Batches {
                pool: Pool::new(logical)?,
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

    /// As [`Sink::record`] and then [`Self::end`].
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
        let sides = sides([std::mem::replace(&mut batch.last, command), command]);
        // SAFETY: the buffer is recording, under the lock.
        unsafe { barrier(&self.logical.device, batch.commands, sides) };
        write(&self.logical.device, batch.commands);
        batch.kept.extend(kept);
        batch.count += 1;
        Ok(batch.count)
    }

    /// Sees to it that the open batch, which has `count` commands, is submitted.
    fn start_soon(self: &Arc<Self>, batches: &mut Batches, count: usize) -> Result<()> {
        if count >= MOST_COMMANDS || count == 1 && batches.last_submission.elapsed() > 2 * PATIENCE
        {
            self.submit(batches)?;
        } else if count == 1 {
            self.submitter.remind(self);
        }
        Ok(())
    }

    fn open<'a>(&self, batches: &'a mut Batches) -> Result<&'a mut Batch> {
        if batches.open.is_none() {
            batches.retire()?;
            let new = || batches.pool.new_buffer(vk::CommandBufferLevel::PRIMARY);
            let commands = batches.spare.pop().map_or_else(new, Ok)?;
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
                spinners: Vec::new(),
                kept: Vec::new(),
            });
        }
        Ok(batches.open.as_mut().expect("it is open"))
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
        let work = Work {
            commands: batch.commands,
            waits: &batch.waits,
            spinners: &batch.spinners,
            previous: &batches.last,
            end,
        };
        // SAFETY: the lock guards the buffer, and the batch keeps what it uses.
        unsafe {
            barrier(&self.logical.device, batch.commands, [WORK, HOST]);
            (self.logical.device.end_command_buffer(batch.commands)).of("vkEndCommandBuffer")?;
            self.engines.submit(&mut batches.engine, &work)
        }
    }
}

/// A command will start with no later call.
impl Sink for Arc<Timeline> {
    fn record(
        &self,
        command: Command,
        kept: Option<Kept>,
        write: impl FnOnce(&ash::Device, vk::CommandBuffer),
    ) -> Result<()> {
        let batches = &mut *self.batches.lock();
        let count = self.add(batches, command, kept, write)?;
        self.start_soon(batches, count)
    }
}

/// Takes the commands of a kernel that may spin, or read the time.
pub struct Spinner<'a> {
    pub timeline: &'a Arc<Timeline>,
    pub services: Address,
    pub refresher: Option<&'a Refresher>,
}

impl Sink for Spinner<'_> {
    fn record(
        &self,
        command: Command,
        kept: Option<Kept>,
        write: impl FnOnce(&ash::Device, vk::CommandBuffer),
    ) -> Result<()> {
        let (timeline, batches) = (self.timeline, &mut *self.timeline.batches.lock());
        let spinners = &mut timeline.open(batches)?.spinners;
        if let Some(refresher) = self.refresher.filter(|_| spinners.is_empty()) {
            refresher.watch(timeline);
        }
        if !spinners.contains(&self.services) {
            spinners.push(self.services);
        }
        let count = timeline.add(batches, command, kept, write)?;
        timeline.start_soon(batches, count)
    }
}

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
    }
}

/// A thread that submits the batches to which nothing more has been added in time.
#[derive(Clone)]
pub struct Submitter(mpsc::Sender<Weak<Timeline>>);

impl Submitter {
    pub fn start() -> Result<Self> {
        let (sender, reminders) = mpsc::channel::<Weak<Timeline>>();
        let thread = start_thread("hipparcos-vulkan", move || {
            while let Ok(first) = reminders.recv() {
                std::thread::sleep(PATIENCE);
                let due: Vec<_> = [first].into_iter().chain(reminders.try_iter()).collect();
                // A timeline keeps its failure for its next call.
                (due.iter().filter_map(Weak::upgrade)).for_each(|timeline| drop(timeline.end()));
            }
        });
        thread.map(|()| Self(sender))
    }

    fn remind(&self, timeline: &Arc<Timeline>) {
        // The thread lives for as long as any sender.
        _ = self.0.send(Arc::downgrade(timeline));
    }
}
