//! A device's context, which its memory, programs and queues share.

use crate::api::{self, Core, Handle, Owned, check, constants as cl};
use crate::description::Description;
use crate::memory::Allocations;
use crate::program::Program;
use crate::{intel_cpu, pocl};
use hipparcos_backend_spirv::Recent;
use hipparcos_device::{Fence, MemoryKind, Result};
use hipparcos_system::locks::{Mutex, rank};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::sync::{Arc, Weak};

pub struct Context {
    pub description: Arc<Description>,
    pub core: &'static Core,
    pub identity: String,
    /// Intel's CPU driver, with its faulty passes switched off.
    pub is_repaired: bool,
    /// For the commands and questions that belong to no stream.
    pub service_queue: Arc<Owned>,
    pub allocations: Mutex<Allocations>,
    pub recent_programs: Recent<Program>,
    /// Of coarse-grained memory to the host. The next loan follows it.
    pub latest_return: Mutex<Option<Arc<dyn Fence>>, rank::Lending>,
    /// Counts the allocations freed.
    pub memory_epoch: AtomicU64,
    pub stack_limit: AtomicU32,
    queues: Mutex<Vec<Weak<Owned>>>,
    context: Owned,
}

impl Context {
    pub fn create(description: &Arc<Description>) -> Result<Arc<Self>> {
        let Description {
            core,
            platform,
            device,
            ..
        } = **description;
        let properties = [cl::CONTEXT_PLATFORM, platform.0 as isize, 0];
        // SAFETY: the properties end in zero, and the new reference goes to `Owned`.
        let context = unsafe {
            let handle = api::create("clCreateContext", |status| {
                (core.clCreateContext)(properties.as_ptr(), 1, &device, null(), null_mut(), status)
            })?;
            Owned::new(handle, core.clReleaseContext)
        };
        Self::new(description, context)
    }

    /// # Safety
    /// `handle` is a live context that holds the device.
    pub unsafe fn adopt(description: &Arc<Description>, handle: Handle) -> Result<Arc<Self>> {
        let core = description.core;
        // SAFETY: the context is live, and the new reference goes to `Owned`.
        let context = unsafe {
            check("clRetainContext", (core.clRetainContext)(handle))?;
            Owned::new(handle, core.clReleaseContext)
        };
        Self::new(description, context)
    }

    fn new(description: &Arc<Description>, context: Owned) -> Result<Arc<Self>> {
        let mut identity = description.identity.clone();
        if description.is_pocl {
            identity += &pocl::choose_method(description)?;
        }
        let is_repaired = intel_cpu::is_repaired(description);
        if is_repaired {
            identity += " repaired";
        }
        let made = Arc::new(Self {
            is_repaired,
            description: description.clone(),
            core: description.core,
            identity,
            service_queue: Arc::new(new_queue(description, context.handle, 0)?),
            allocations: Mutex::default(),
            recent_programs: Recent::default(),
            latest_return: Mutex::default(),
            memory_epoch: AtomicU64::new(0),
            stack_limit: AtomicU32::new(0),
            queues: Mutex::default(),
            context,
        });
        if description.unified.is_none() && !description.is_host() {
            // A kernel's list of allocations cannot be emptied, and would go on naming freed ones.
            made.allocate(MemoryKind::Device, 1)?;
        }
        Ok(made)
    }

    pub fn handle(&self) -> Handle {
        self.context.handle
    }

    pub fn create_queue(&self, priority: i32) -> Result<Arc<Owned>> {
        // Zink crashes when threads use many queues, and runs them all on one of Vulkan's anyway.
        if self.description.is_zink {
            return Ok(self.service_queue.clone());
        }
        Ok(self.track(new_queue(&self.description, self.handle(), priority)?))
    }

    /// Lets [`Self::finish_all`] find a queue.
    pub fn track(&self, queue: Owned) -> Arc<Owned> {
        let queue = Arc::new(queue);
        let mut queues = self.queues.lock();
        if queues.len() == queues.capacity() {
            queues.retain(|queue| queue.strong_count() > 0);
            // With this much room, the next search is as many queues away as it is long.
            let live = queues.len();
            queues.reserve(live);
        }
        queues.push(Arc::downgrade(&queue));
        queue
    }

    pub fn finish_all(&self) -> Result<()> {
        hipparcos_system::locks::about_to_wait();
        let queues = self.queues.lock().clone();
        let shared = self.description.is_zink.then(|| self.service_queue.clone());
        let mut live = queues.iter().filter_map(Weak::upgrade).chain(shared);
        // SAFETY: each queue is kept alive during its call.
        live.try_for_each(|queue| check("clFinish", unsafe { (self.core.clFinish)(queue.handle) }))
    }
}

fn new_queue(description: &Description, context: Handle, priority: i32) -> Result<Owned> {
    let Description { core, device, .. } = *description;
    let mut properties = vec![cl::QUEUE_PROPERTIES.into(), cl::QUEUE_PROFILING_ENABLE];
    if description.priority_hints && priority != 0 {
        let hint = match priority < 0 {
            true => cl::QUEUE_PRIORITY_HIGH_KHR,
            false => cl::QUEUE_PRIORITY_LOW_KHR,
        };
        properties.extend([cl::QUEUE_PRIORITY_KHR, hint]);
    }
    properties.push(0);
    // SAFETY: the properties end in zero, and the new reference goes to `Owned`.
    unsafe {
        let handle = api::create("clCreateCommandQueueWithProperties", |status| {
            (core.clCreateCommandQueueWithProperties)(context, device, properties.as_ptr(), status)
        })?;
        Ok(Owned::new(handle, core.clReleaseCommandQueue))
    }
}
