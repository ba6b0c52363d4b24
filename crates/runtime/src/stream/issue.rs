//! Hands a stream's commands to its queue.
//!
//! A queue never waits for the host. So a command that needs the host, and all that follow it, go
//! to a backlog, and a worker sees to that until it is empty.
//!
//! The stream's state is not locked meanwhile, since a back end may compile or wait. The calls of
//! two threads that overlap have no order, and a queue takes commands from any thread.

use super::{Mark, Stream, workers};
use crate::launch::KernelCall;
use crate::services::Block;
use crate::{Address, Code, Context, HostCall, Result, ensure, raw, transfer};
use hipparcos_device::recording::{Move, Recording};
use hipparcos_device::{Fence, Region};
use hipparcos_system::locks::about_to_wait;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

pub(crate) enum Command {
    Launch(KernelCall),
    Move(Move),
    /// Of bytes that the queue takes along.
    Write {
        to: Region,
        bytes: Vec<u8>,
    },
    Prefetch {
        address: Address,
        bytes: usize,
        to_device: bool,
    },
    Replay(Arc<dyn Recording>),
    /// Calls one of NVIDIA's libraries, with the queue's `CUstream`.
    Cuda(Box<dyn FnOnce(usize) -> Result<()> + Send>),
    Signal(Arc<Mark>),
    Wait(Arc<Mark>),
    /// Runs on the host once the queue is idle.
    Host(Box<dyn FnOnce() -> Result<()> + Send>),
    /// Lets the next wait print all that kernels have written.
    RetireServices,
}

thread_local! {
    static IN_HOST_FUNCTION: Cell<bool> = const { Cell::new(false) };
}

/// Whether this thread is running a function that the program queued.
pub fn in_host_function() -> bool {
    IN_HOST_FUNCTION.get()
}

/// A host function that waited for its own stream would wait for ever.
pub fn ensure_may_wait() -> Result<()> {
    ensure(
        !in_host_function(),
        Code::NotPermitted,
        "a host function may not wait for a device",
    )
}

impl Command {
    pub fn program_function(context: &'static Context, call: HostCall) -> Self {
        Self::Host(Box::new(move || {
            IN_HOST_FUNCTION.set(true);
            (call.run)(context.check());
            IN_HOST_FUNCTION.set(false);
            Ok(())
        }))
    }

    fn needs_host(&self, context: &Context) -> bool {
        match self {
            Self::Host(_) => true,
            Self::Wait(mark) => mark.context != context || !mark.is_issued(),
            _ => false,
        }
    }
}

/// Counts a thread among those that are issuing.
struct Issuing<'a>(&'a AtomicUsize);

impl Drop for Issuing<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Release);
    }
}

impl Stream {
    #[inline]
    pub(crate) fn push(self: &Arc<Self>, command: Command) -> Result<()> {
        let needs_host = command.needs_host(self.context);
        loop {
            if !needs_host {
                self.issuing.fetch_add(1, Ordering::SeqCst);
                let _issuing = Issuing(&self.issuing);
                if !self.is_held_back() {
                    return self.issue(command);
                }
            }
            let mut state = self.state.lock();
            if !self.is_held_back() {
                if !needs_host {
                    continue;
                }
                let stream = self.clone();
                let started = workers::start(Box::new(move || stream.work()));
                started.map_err(|error| Code::OperatingSystem.because(error.to_string()))?;
                self.has_worker.store(true, Ordering::SeqCst);
            }
            state.backlog.push_back(command);
            state.deferred += 1;
            self.note_held_back();
            return Ok(());
        }
    }

    fn work(&self) {
        let mut state = self.state.lock();
        // A command that another thread is handing over must not run beside a host function.
        while self.issuing.load(Ordering::SeqCst) > 0 {
            state.unlocked(|| std::thread::sleep(Duration::from_micros(20)));
        }
        while let Some(command) = state.backlog.pop_front() {
            state.unlocked(|| {
                let outcome = catch_unwind(AssertUnwindSafe(|| self.work_on(command)));
                let panicked = |_| Err(Code::Unknown.because("a stream's worker panicked"));
                // The call that queued the command has returned, so only a sticky error can tell.
                if let Err(error) = outcome.unwrap_or_else(panicked) {
                    self.context.fail(error);
                }
            });
            state.worked += 1;
            self.progress.notify_all();
        }
        self.has_worker.store(false, Ordering::SeqCst);
    }

    fn work_on(&self, command: Command) -> Result<()> {
        let context = self.context;
        match command {
            Command::Host(function) => {
                let retired = self.issue(Command::RetireServices);
                let finished = context.watch(self.queue.finish());
                context.services.collect(context);
                retired.and(finished).and(function())
            }
            Command::Wait(mark) if mark.context != context => mark.wait(),
            Command::Launch(_) | Command::Replay(_) if context.check().is_err() => Ok(()),
            other => self.issue(other),
        }
    }

    fn issue(&self, command: Command) -> Result<()> {
        about_to_wait();
        let (context, queue) = (self.context, &*self.queue);
        context.watch(match command {
            Command::Launch(call) if call.kernel.interface.needs.services => {
                return self.launch_with_services(&call);
            }
            Command::Launch(call) => return self.launch(&call, 0),
            Command::Move(Move::Copy { to, from, extent }) => raw::copy(queue, to, from, extent),
            Command::Move(Move::Fill {
                to,
                pattern,
                extent,
            }) => raw::fill(queue, to, &pattern, extent),
            Command::Write { to, bytes } => transfer::queue_write(queue, to, &bytes),
            Command::Prefetch {
                address,
                bytes,
                to_device,
            } => queue.prefetch(address, bytes, to_device),
            Command::Replay(recording) => raw::replay(queue, &recording),
            Command::Cuda(call) => {
                let lost = || Code::InvalidValue.because("the stream is not one of NVIDIA's");
                return call(queue.enter_cuda().ok_or_else(lost)?.stream);
            }
            Command::Wait(mark) => queue.wait(mark.fence()?),
            Command::Signal(mark) => {
                let fence = match self.has_services.load(Ordering::SeqCst) {
                    true => self.signal_services(&mut self.services.lock(), mark.timed, false),
                    false => context.watch(queue.signal(mark.timed)),
                };
                return mark.fence.get_or_init(|| fence).clone().map(drop);
            }
            Command::RetireServices if !self.has_services.load(Ordering::SeqCst) => Ok(()),
            Command::RetireServices => {
                return (self.signal_services(&mut self.services.lock(), false, true)).map(drop);
            }
            Command::Host(_) => unreachable!("a host command goes to the backlog"),
        })
    }

    /// A fence after which the host sees what kernels have reported.
    fn signal_services(
        &self,
        services: &mut Option<Block>,
        timed: bool,
        must_retire: bool,
    ) -> Result<Arc<dyn Fence>> {
        if let Some(block) = services {
            block.fetch(&*self.queue)?;
        }
        let fence = self.context.watch(self.queue.signal(timed))?;
        if let Some(block) = services.take_if(|_| must_retire || self.context.services.has_room()) {
            self.context.services.retire(block, fence.clone());
            self.has_services.store(false, Ordering::SeqCst);
        }
        Ok(fence)
    }

    fn launch_with_services(&self, call: &KernelCall) -> Result<()> {
        let (context, needs) = (self.context, call.kernel.interface.needs);
        call.kernel.prepare(call.shape.block)?;
        let services = &mut *self.services.lock();
        let has_barrier = services.as_ref().is_some_and(Block::has_grid_barrier);
        if needs.grid_barrier && has_barrier && !call.shape.cooperative {
            // The barrier's address tells a kernel that its launch is cooperative.
            self.signal_services(services, false, true)?;
        }
        let block = match services {
            Some(block) => block,
            empty => {
                let block = empty.insert(context.services.take(context)?);
                self.has_services.store(true, Ordering::SeqCst);
                block
            }
        };
        (block.provide(needs)).inspect_err(|error| call.kernel.function.report(error))?;
        if needs.grid_barrier && call.shape.cooperative {
            block.provide_grid_barrier(&*self.queue)?;
        }
        self.launch(call, block.send(&*self.queue)?)
    }

    #[inline]
    fn launch(&self, call: &KernelCall, services: Address) -> Result<()> {
        let launched = raw::launch(&*self.queue, &call.kernel.code, &call.for_queue(services));
        (self.context.watch(launched)).inspect_err(|error| call.kernel.function.report(error))
    }
}
