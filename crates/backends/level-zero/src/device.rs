//! A Level Zero device. Its driver's context is made when it is first needed.

use crate::api::{Handle, Owned};
use crate::context::Context;
use crate::description::Description;
use crate::event::Event;
use crate::list::List;
use crate::queue::LevelZeroQueue;
use hipparcos_backend_spirv::{Approximations, BoxKernels, SpirvKernel, load_foreign};
use hipparcos_container::{Container, KernelCode};
use hipparcos_device::{
    Access, Address, Device, DeviceInfo, Fence, ForeignModule, IpcHandle, Kernel, Lazy, MemoryKind,
    Queue, Result,
};
use std::sync::Arc;
use std::sync::atomic::Ordering;

#[derive(Clone)]
pub struct LevelZeroDevice {
    description: Arc<Description>,
    context: Arc<Lazy<Arc<Context>>>,
    box_kernels: Arc<BoxKernels>,
    approximations: Arc<Approximations>,
}

impl LevelZeroDevice {
    pub fn new(description: Description) -> Self {
        Self {
            description: Arc::new(description),
            context: Arc::default(),
            box_kernels: Arc::default(),
            approximations: Arc::default(),
        }
    }

    fn context(&self) -> Result<&Arc<Context>> {
        let create = || Context::new(&self.description).map(Arc::new);
        self.context.get_or_make(create)
    }

    fn queue_of(&self, list: List) -> Result<Box<dyn Queue>> {
        let context = self.context()?;
        Ok(Box::new(LevelZeroQueue::new(
            Arc::new(self.clone()),
            &self.box_kernels,
            context,
            list,
        )))
    }
}

impl Device for LevelZeroDevice {
    fn info(&self) -> &DeviceInfo {
        &self.description.info
    }

    fn details(&self) -> Vec<(&'static str, String)> {
        let mut details = hipparcos_backend_spirv::details(&self.description.features);
        details.push(("engines", format!("{:?}", self.description.engine_counts)));
        details
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        self.context()?.allocate(kind, bytes)
    }

    unsafe fn free(&self, _kind: MemoryKind, address: Address, _bytes: usize) -> Result<()> {
        // SAFETY: the caller says that no queued work uses the allocation.
        unsafe { self.context()?.free(address) }
    }

    unsafe fn register_host(
        &self,
        address: Address,
        bytes: usize,
        _access: Access,
    ) -> Result<Address> {
        // SAFETY: the caller keeps the range mapped.
        unsafe { self.context()?.register_host(address, bytes) }
    }

    fn unregister_host(&self, address: Address) -> Result<()> {
        self.context()?.unregister_host(address)
    }

    fn set_stack_bytes(&self, bytes: usize) -> Result<()> {
        let bytes = bytes.try_into().unwrap_or(u32::MAX);
        self.context()?.stack_limit.store(bytes, Ordering::Relaxed);
        Ok(())
    }

    fn create_queue(&self, priority: i32) -> Result<Box<dyn Queue>> {
        self.queue_of(List::create(
            self.context()?,
            self.description.compute_group,
            priority,
        )?)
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

    fn export_memory(&self, address: Address, _bytes: usize) -> Result<IpcHandle> {
        self.context()?.export(address)
    }

    fn import_memory(&self, handle: &IpcHandle) -> Result<(Address, usize)> {
        self.context()?.import(*handle)
    }

    unsafe fn close_imported(&self, address: Address) -> Result<()> {
        // SAFETY: the caller says that no queued work uses the memory.
        unsafe { self.context()?.close_imported(address) }
    }

    unsafe fn adopt_queue(&self, queue: usize) -> Result<Box<dyn Queue>> {
        self.queue_of(List::new(
            self.context()?,
            Owned::borrowed(Handle(queue)),
            None,
        ))
    }

    unsafe fn adopt_event(&self, event: usize) -> Result<Arc<dyn Fence>> {
        Ok(Event::adopt(self.context()?, Handle(event)))
    }
}
