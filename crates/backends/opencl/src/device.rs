//! An OpenCL device. Its context is made when it is first needed.

use crate::api::{Handle, Owned};
use crate::context::Context;
use crate::description::Description;
use crate::event::Event;
use crate::queue::OpenClQueue;
use hipparcos_backend_spirv::{
    Approximations, BoxKernels, SpirvKernel, load_foreign, reach_host_memory,
};
use hipparcos_container::{Container, KernelCode};
use hipparcos_device::{
    Access, Address, Device, DeviceInfo, Fence, ForeignModule, Kernel, Lazy, MemoryKind, Queue,
    Result,
};
use hipparcos_system::{KeptHandlers, starting_driver};
use std::sync::Arc;
use std::sync::atomic::Ordering;

#[derive(Clone)]
pub struct OpenClDevice {
    description: Arc<Description>,
    context: Arc<Lazy<Arc<Context>>>,
    box_kernels: Arc<BoxKernels>,
    approximations: Arc<Approximations>,
}

impl OpenClDevice {
    pub fn new(description: Description) -> Self {
        Self {
            description: Arc::new(description),
            context: Arc::default(),
            box_kernels: Arc::default(),
            approximations: Arc::default(),
        }
    }

    /// # Safety
    /// `context` is live and holds the device.
    pub unsafe fn in_context(description: Description, context: Handle) -> Result<Self> {
        let description = Arc::new(description);
        // SAFETY: the caller vouches for the context.
        let context = Arc::new(unsafe { Context::adopt(&description, context) }?.into());
        Ok(Self {
            description,
            context,
            box_kernels: Arc::default(),
            approximations: Arc::default(),
        })
    }

    fn context(&self) -> Result<&Arc<Context>> {
        let create = |handlers: &mut KeptHandlers| {
            if !self.description.is_cpu {
                handlers.leave_page_faults();
            }
            Context::create(&self.description)
        };
        self.context.get_or_make(|| starting_driver(create))
    }

    fn wrap(&self, queue: Arc<Owned>) -> Result<Box<dyn Queue>> {
        let context = self.context()?;
        Ok(Box::new(OpenClQueue::new(
            Arc::new(self.clone()),
            &self.box_kernels,
            context,
            queue,
        )))
    }
}

impl Device for OpenClDevice {
    fn info(&self) -> &DeviceInfo {
        &self.description.info
    }

    fn details(&self) -> Vec<(&'static str, String)> {
        let mut details = hipparcos_backend_spirv::details(&self.description.features);
        details.push(("memory", format!("{:?}", self.description.model)));
        details
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        self.context()?.allocate(kind, bytes)
    }

    fn clears_memory(&self) -> bool {
        self.description.is_cpu
    }

    fn compiles_in_background(&self) -> bool {
        self.description.is_pocl
    }

    fn freeing_waits(&self) -> bool {
        !(self.description.is_host() && self.description.unified.is_some())
    }

    unsafe fn free(&self, _kind: MemoryKind, address: Address, _bytes: usize) -> Result<()> {
        // SAFETY: the caller says that no queued work uses the allocation.
        unsafe { self.context()?.free(address) }
    }

    unsafe fn register_host(
        &self,
        address: Address,
        _bytes: usize,
        _access: Access,
    ) -> Result<Address> {
        reach_host_memory(self.info(), address)
    }

    fn unregister_host(&self, _address: Address) -> Result<()> {
        Ok(())
    }

    fn set_stack_bytes(&self, bytes: usize) -> Result<()> {
        let bytes = bytes.try_into().unwrap_or(u32::MAX);
        self.context()?.stack_limit.store(bytes, Ordering::Relaxed);
        Ok(())
    }

    fn create_queue(&self, priority: i32) -> Result<Box<dyn Queue>> {
        self.wrap(self.context()?.create_queue(priority)?)
    }

    fn load_kernel(
        &self,
        container: &Arc<Container>,
        code: &KernelCode,
    ) -> Result<Arc<dyn Kernel>> {
        let (context, device) = (self.context()?, Arc::new(self.clone()));
        let shown = self
            .approximations
            .for_kernel(device, &**context, container, code)?;
        SpirvKernel::load(context, container, code, &shown)
    }

    fn load_foreign(&self, image: &[u8]) -> Result<Arc<dyn ForeignModule>> {
        load_foreign(self.context()?, image)
    }

    unsafe fn adopt_queue(&self, queue: usize) -> Result<Box<dyn Queue>> {
        // SAFETY: the caller vouches for the queue.
        self.wrap(unsafe { OpenClQueue::retain(self.context()?, Handle(queue)) }?)
    }

    unsafe fn adopt_event(&self, event: usize) -> Result<Arc<dyn Fence>> {
        let context = self.context()?;
        // SAFETY: the caller vouches for the event.
        let event = unsafe { Event::adopt(context.core, context.handle(), Handle(event)) }?;
        Ok(Arc::new(event))
    }
}
