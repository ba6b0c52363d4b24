//! Hands a stream's commands to its queue.
//!
//! A queue never waits for the host. So a command that needs the host, and all that follow it, go
//! to a backlog, and a thread works through that and ends when it is empty.

use super::{Mark, State, Stream};
use crate::launch::KernelCall;
use crate::services::Block;
use crate::{Address, Code, Context, HostCall, Result, ensure, raw, transfer};
use hipparcos_container::services::GRID_BARRIER_BYTES;
use hipparcos_device::{Extent, Fence, MemoryKind, Region};
use parking_lot::MutexGuard;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

pub(crate) enum Command {
    Launch(KernelCall),
    Copy {
        to: Region,
        from: Region,
        extent: Extent,
    },
    Fill {
        to: Region,
        pattern: Vec<u8>,
        extent: Extent,
    },
    Prefetch {
        address: Address,
        bytes: usize,
        to_device: bool,
    },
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

impl State {
    pub(super) fn has_worker(&self) -> bool {
        self.worked < self.deferred
    }
}

impl Stream {
    pub(super) fn push(self: &Arc<Self>, state: &mut State, command: Command) -> Result<()> {
        let has_worker = state.has_worker();
        if !has_worker && !command.needs_host(self.context) {
            return self.issue(&mut state.services, command);
        }
        if !has_worker {
            let stream = self.clone();
            let started = hipparcos_system::spawn_thread("hip-stream", move || stream.work());
            started.map_err(|error| Code::OperatingSystem.because(error.to_string()))?;
        }
        state.backlog.push_back(command);
        state.deferred += 1;
        Ok(())
    }

    fn work(&self) {
        let mut state = self.state.lock();
        while let Some(command) = state.backlog.pop_front() {
            let outcome = catch_unwind(AssertUnwindSafe(|| self.work_on(&mut state, command)));
            // The call that queued the command has returned, so only a sticky error can tell.
            match outcome {
                Ok(Ok(())) => {}
                Ok(Err(error)) => self.context.fail(error),
                Err(_) => self
                    .context
                    .fail(Code::Unknown.because("a stream's worker panicked")),
            }
            state.worked += 1;
            self.progress.notify_all();
        }
    }

    fn work_on(&self, state: &mut MutexGuard<State>, command: Command) -> Result<()> {
        let context = self.context;
        match command {
            Command::Host(function) => {
                let retired = self.issue(&mut state.services, Command::RetireServices);
                MutexGuard::unlocked(state, || {
                    let finished = context.watch(self.queue.finish());
                    context.services.collect(context);
                    retired.and(finished).and(function())
                })
            }
            Command::Wait(mark) if mark.context != context => {
                MutexGuard::unlocked(state, || mark.wait())
            }
            Command::Wait(mark) => {
                MutexGuard::unlocked(state, || mark.fence().map(drop))?;
                self.issue(&mut state.services, Command::Wait(mark))
            }
            Command::Launch(_) if context.check().is_err() => Ok(()),
            other => self.issue(&mut state.services, other),
        }
    }

    fn issue(&self, services: &mut Option<Block>, command: Command) -> Result<()> {
        let (context, queue) = (self.context, &*self.queue);
        context.watch(match command {
            Command::Launch(call) => return self.launch(services, &call),
            Command::Copy { to, from, extent } => raw::copy(queue, to, from, extent),
            Command::Fill {
                to,
                pattern,
                extent,
            } => raw::fill(queue, to, &pattern, extent),
            Command::Prefetch {
                address,
                bytes,
                to_device,
            } => queue.prefetch(address, bytes, to_device),
            Command::Wait(mark) => queue.wait(mark.fence()?),
            Command::Signal(mark) => {
                let fence = self.signal(services, mark.timed);
                if let Ok(fence) = &fence
                    && let Some(block) = services.take_if(|_| context.services.has_room())
                {
                    context.services.retire(block, fence.clone());
                }
                return mark.fence.get_or_init(|| fence).clone().map(drop);
            }
            Command::RetireServices if services.is_none() => Ok(()),
            Command::RetireServices => {
                let fence = self.signal(services, false)?;
                if let Some(block) = services.take() {
                    context.services.retire(block, fence);
                }
                Ok(())
            }
            Command::Host(_) => unreachable!("a host command goes to the backlog"),
        })
    }

    fn signal(&self, services: &Option<Block>, timed: bool) -> Result<Arc<dyn Fence>> {
        if let Some(block) = services {
            block.fetch(&*self.queue)?;
        }
        self.context.watch(self.queue.signal(timed))
    }

    fn launch(&self, services: &mut Option<Block>, call: &KernelCall) -> Result<()> {
        let (context, needs) = (self.context, call.kernel.interface.needs);
        let mut address = 0;
        let has_barrier = services.as_ref().is_some_and(Block::has_grid_barrier);
        if needs.grid_barrier && has_barrier && !call.shape.cooperative {
            // The barrier's address tells a kernel that its launch is cooperative.
            self.issue(services, Command::RetireServices)?;
        }
        if needs.services {
            let block = match services {
                Some(block) => block,
                empty => empty.insert(context.services.take(context)?),
            };
            block.provide(needs)?;

            if needs.grid_barrier && call.shape.cooperative {
                let (to, extent) = transfer::range(
                    MemoryKind::Device,
                    block.grid_barrier()?,
                    GRID_BARRIER_BYTES,
                );
                context.watch(raw::fill(&*self.queue, to, &[0], extent))?;
            }
            address = block.send(&*self.queue)?;
        }
        let launched = raw::launch(&*self.queue, &call.kernel.code, &call.for_queue(address));
        context
            .watch(launched)
            .inspect_err(|error| call.kernel.function.report(error))
    }
}
