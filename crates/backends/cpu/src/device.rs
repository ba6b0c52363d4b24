//! The device's description, and its face to the runtime.

use crate::allocator::Allocator;
use crate::kernel::CpuKernel;
use crate::pool::{self, Pool};
use crate::queue::CpuQueue;
use crate::repeats;
use crate::{checker, sharing};
use hipparcos_container::{Container, Digest, KernelCode};
use hipparcos_device::{
    Abilities, Access, Address, Backend, Device, DeviceInfo, Error, IpcHandle, Kernel, MemoryKind,
    Queue, Result,
};
use hipparcos_system as system;
use hipparcos_trace::finding::{self, Record};
use std::sync::Arc;

pub const MAX_THREADS_PER_BLOCK: u32 = 1024;
pub const MAX_THREADS_PER_PROCESSOR: u32 = 2048;
/// As much as a GPU of the compute capability that we report.
pub const MAX_SHARED_BYTES: u32 = 163 << 10;

pub struct CpuDevice {
    info: DeviceInfo,
    allocator: Allocator,
    imports: sharing::Imports,
}

impl CpuDevice {
    pub fn new() -> Self {
        finding::report(Record::Started);
        let name = system::processor_name();
        let info = DeviceInfo {
            backend: Backend::Cpu,
            name: name.to_owned(),
            driver: concat!("Hipparcos ", env!("CARGO_PKG_VERSION")).to_owned(),
            is_gpu: false,
            uuid: Digest::of(&[name.as_bytes()]).to_bytes(),
            pci: None,
            memory_bytes: system::memory_bytes(),
            cache_bytes: system::largest_cache_bytes(),
            processors: pool::processors() as u32,
            clock_khz: *crate::clocks::KILOHERTZ,
            has_clock: true,
            max_threads_per_block: MAX_THREADS_PER_BLOCK,
            max_threads_per_processor: MAX_THREADS_PER_PROCESSOR,
            max_shared_bytes: MAX_SHARED_BYTES,
            fp64: true,
            // The checker must see every access, and holds the program to a GPU's rules.
            host_reaches_device_memory: !checker::is_on(),
            device_reaches_host_memory: !checker::is_on(),
            atomics_on_host_memory: true,
            cooperative_launch: true,
            abilities: Abilities {
                prefers_pinned_sources: false,
                lacks_pinned_memory: false,
                inline_copy_bytes: 0,
                concurrent_managed_access: !checker::is_on(),
                registers_in_place: !checker::is_on(),
                portable_host_memory: false,
                atomics_with_host: true,
                exports_parts: !checker::is_on(),
                explains_faults: true,
                outlives_exit: true,
                sweeps_with_one_warp: true,
                has_matrix_units: false,
                clusters: !checker::is_on(),
            },
            figures: Default::default(),
        };
        let allocator = Allocator::new(info.memory_bytes);
        Self {
            info,
            allocator,
            imports: Default::default(),
        }
    }
}

fn refuse_if_checked() -> Result<()> {
    match checker::is_on() {
        true => Err(Error::unsupported(
            "the checker cannot follow another process's writes",
        )),
        false => Ok(()),
    }
}

impl Device for CpuDevice {
    fn info(&self) -> &DeviceInfo {
        &self.info
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        // Freed memory may be given back to make room.
        repeats::forget_all();
        match checker::memory() {
            Some(memory) => memory.allocate(kind, bytes, self.info.memory_bytes),
            None => self.allocator.allocate(bytes),
        }
    }

    fn clears_memory(&self) -> bool {
        true
    }

    fn freeing_waits(&self) -> bool {
        false
    }

    unsafe fn free(&self, _kind: MemoryKind, address: Address, bytes: usize) -> Result<()> {
        repeats::forget_all();
        sharing::withdraw(address, bytes);
        match checker::memory() {
            Some(memory) => memory.free(address),
            None => self.allocator.free(address, bytes),
        }
        Ok(())
    }

    fn release_unused_memory(&self) {
        repeats::forget_all();
        self.allocator.release_unused();
    }

    fn free_bytes(&self) -> Option<u64> {
        Some(self.allocator.free_bytes())
    }

    unsafe fn register_host(
        &self,
        address: Address,
        bytes: usize,
        _access: Access,
    ) -> Result<Address> {
        checker::memory().inspect(|memory| memory.register(address, bytes));
        Ok(address)
    }

    fn unregister_host(&self, address: Address) -> Result<()> {
        repeats::forget_all();
        checker::memory().inspect(|memory| memory.unregister(address..address + 1));
        Ok(())
    }

    fn export_memory(&self, address: Address, bytes: usize) -> Result<IpcHandle> {
        repeats::forget_all();
        refuse_if_checked().and_then(|()| sharing::export(address, bytes))
    }

    fn import_memory(&self, handle: &IpcHandle) -> Result<(Address, usize)> {
        refuse_if_checked().and_then(|()| self.imports.open(handle))
    }

    unsafe fn close_imported(&self, address: Address) -> Result<()> {
        repeats::forget_all();
        self.imports.close(address);
        Ok(())
    }

    fn virtual_memory(&self) -> Option<&dyn hipparcos_device::VirtualMemory> {
        Some(&crate::virtual_memory::SystemMemory)
    }

    fn create_queue(&self, priority: i32) -> Result<Box<dyn Queue>> {
        Ok(Box::new(CpuQueue::new(Pool::get(), priority)))
    }

    fn load_kernel(
        &self,
        container: &Arc<Container>,
        code: &KernelCode,
    ) -> Result<Arc<dyn Kernel>> {
        Ok(Arc::new(CpuKernel::new(container, code)))
    }
}
