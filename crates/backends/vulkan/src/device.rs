//! A Vulkan device. Its context is made when it is first needed.

use crate::context::Context;
use crate::description::Description;
use crate::graph::Graph;
use crate::queue::VulkanQueue;
use hipparcos_backend_spirv::SpirvKernel;
use hipparcos_container::{Container, KernelCode};
use hipparcos_device::recording::{Node, Recorder, Recording};
use hipparcos_device::{
    Access, Address, Device, DeviceInfo, Kernel, Lazy, MemoryKind, Queue, Result,
};
use std::sync::Arc;
use std::sync::atomic::Ordering;

#[derive(Clone)]
pub struct VulkanDevice {
    description: Arc<Description>,
    context: Arc<Lazy<Arc<Context>>>,
}

impl VulkanDevice {
    pub fn new(description: Description) -> Self {
        Self {
            description: Arc::new(description),
            context: Arc::default(),
        }
    }

    fn context(&self) -> Result<&Arc<Context>> {
        (self.context).get_or_make(|| Context::new(&self.description).map(Arc::new))
    }
}

impl Recorder for VulkanDevice {
    fn record(&self, nodes: &[Node]) -> Result<Arc<dyn Recording>> {
        Ok(Arc::new(Graph::new(self.context()?, nodes)?))
    }
}

impl Device for VulkanDevice {
    fn info(&self) -> &DeviceInfo {
        &self.description.info
    }

    fn details(&self) -> Vec<(&'static str, String)> {
        let probed = self.context().and_then(|context| context.probe());
        let features = probed.unwrap_or(&self.description.features);
        let mut details = hipparcos_backend_spirv::details(features);
        details.extend([
            ("options", format!("{:?}", self.description.offer.options)),
            ("limits", format!("{:?}", self.description.offer.limits)),
            ("queues", self.description.engines.to_string()),
        ]);
        details
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        self.context()?.memory.allocate(kind, bytes)
    }

    /// A software device's memory is new pages of a file.
    fn clears_memory(&self) -> bool {
        !self.info().is_gpu && self.description.offer.options.imports
    }

    unsafe fn free(&self, _kind: MemoryKind, address: Address, bytes: usize) -> Result<()> {
        self.context()
            .map(|context| context.memory.free(address, bytes))
    }

    /// lavapipe does, and layers tear themselves down before any exit handler of ours runs.
    fn compiles_in_background(&self) -> bool {
        true
    }

    fn release_unused_memory(&self) {
        if let Ok(context) = self.context() {
            context.memory.release_unused();
        }
    }

    unsafe fn register_host(
        &self,
        address: Address,
        bytes: usize,
        _access: Access,
    ) -> Result<Address> {
        // SAFETY: the caller keeps the range mapped.
        unsafe { self.context()?.memory.register(address, bytes) }
    }

    fn unregister_host(&self, address: Address) -> Result<()> {
        self.context()
            .map(|context| context.memory.unregister(address))
    }

    fn set_stack_bytes(&self, bytes: usize) -> Result<()> {
        let bytes = bytes.try_into().unwrap_or(u32::MAX);
        self.context()?.stack_limit.store(bytes, Ordering::Relaxed);
        Ok(())
    }

    fn recorder(&self) -> Option<&dyn Recorder> {
        Some(self)
    }

    /// Vulkan fixes its queues' priorities before any stream is made.
    fn create_queue(&self, _priority: i32) -> Result<Box<dyn Queue>> {
        Ok(Box::new(VulkanQueue::new(
            Arc::new(self.clone()),
            self.context()?,
        )?))
    }

    fn load_kernel(
        &self,
        container: &Arc<Container>,
        code: &KernelCode,
    ) -> Result<Arc<dyn Kernel>> {
        let context = self.context()?;
        context.probe()?;
        SpirvKernel::load(
            context,
            container,
            code,
            &context.abilities_for(container, code)?,
        )
    }
}
