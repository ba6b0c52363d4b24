//! One GPU: its facts and its memory.

use crate::attributes::{self, Attribute};
use crate::context::Context;
use crate::driver::{Driver, call};
use crate::graph::Graph;
use crate::kernel::NvidiaKernel;
use crate::preload;
use crate::queue::Stream;
use hipparcos_container::{Container, KernelCode};
use hipparcos_device::recording::{Node, Recorder, Recording};
use hipparcos_device::{
    Access, Address, Backend, Device, DeviceInfo, Error, Kernel, MemoryKind, Queue, Result,
};
use hipparcos_job::ptx_abi;
use std::ffi::CStr;
use std::sync::Arc;

/// For pinned memory: reached by every device, and mapped for kernels.
/// `CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP`
const PORTABLE_AND_MAPPED: u32 = 1 | 2;
/// `CU_MEMHOSTREGISTER_READ_ONLY`
const READ_ONLY: u32 = 8;
/// `CU_MEM_ATTACH_GLOBAL`
const ATTACH_GLOBAL: u32 = 1;

pub struct NvidiaDevice {
    info: DeviceInfo,
    context: Arc<Context>,
}

pub fn enumerate(driver: &'static Driver) -> Vec<Result<NvidiaDevice>> {
    let mut count = 0;
    // SAFETY: it writes one integer.
    match unsafe { call!(driver, cuDeviceGetCount(&mut count)) } {
        Ok(()) => (0..count).map(|index| open(driver, index)).collect(),
        Err(error) => vec![Err(error)],
    }
}

fn open(driver: &'static Driver, index: i32) -> Result<NvidiaDevice> {
    let (mut device, mut name, mut uuid, mut memory_bytes) = (0, [0_u8; 256], [0; 16], 0);
    // SAFETY: each writes no more than its buffer holds.
    unsafe {
        call!(driver, cuDeviceGet(&mut device, index))?;
        call!(
            driver,
            cuDeviceGetName(name.as_mut_ptr().cast(), 255, device)
        )?;
        call!(driver, cuDeviceGetUuid_v2(&mut uuid, device))?;
        call!(driver, cuDeviceTotalMem_v2(&mut memory_bytes, device))?;
    }
    let name = CStr::from_bytes_until_nul(&name).unwrap_or_default();
    let name = name.to_string_lossy().into_owned();
    let get = |attribute: Attribute| -> Result<u32> {
        let mut value = 0;
        // SAFETY: it writes one integer.
        unsafe {
            call!(
                driver,
                cuDeviceGetAttribute(&mut value, attribute as u32, device)
            )
        }?;
        Ok(value as u32)
    };
    let (major, minor) = (
        get(Attribute::CapabilityMajor)?,
        get(Attribute::CapabilityMinor)?,
    );
    let capability = 10 * major + minor;
    if capability < ptx_abi::OLDEST_CAPABILITY {
        return Err(Error::unsupported(format!(
            "{name} has compute capability {major}.{minor}; 7.0 or later is needed"
        )));
    }
    let info = DeviceInfo {
        backend: Backend::Nvidia,
        name,
        driver: driver.name(),
        is_gpu: true,
        uuid,
        pci: Some([
            get(Attribute::PciDomain)?,
            get(Attribute::PciBus)?,
            get(Attribute::PciDevice)?,
        ]),
        memory_bytes: memory_bytes as u64,
        cache_bytes: get(Attribute::CacheBytes)?.into(),
        processors: get(Attribute::Processors)?,
        clock_khz: get(Attribute::ClockRate)?,
        has_clock: true,
        max_threads_per_block: get(Attribute::MaxThreadsPerBlock)?,
        max_threads_per_processor: get(Attribute::MaxThreadsPerProcessor)?,
        max_shared_bytes: get(Attribute::MaxSharedBytesOptIn)?,
        fp64: true,
        host_reaches_device_memory: false,
        device_reaches_host_memory: get(Attribute::PageableMemoryAccess)? != 0,
        atomics_on_host_memory: true,
        cooperative_launch: get(Attribute::CooperativeLaunch)? != 0,
        abilities: attributes::abilities(get, capability)?,
        figures: attributes::figures(get),
    };
    let context = Arc::new(Context::new(driver, device, capability, info.processors));
    Ok(NvidiaDevice { info, context })
}

impl Recorder for NvidiaDevice {
    fn record(&self, nodes: &[Node]) -> Result<Arc<dyn Recording>> {
        Ok(Arc::new(Graph::new(&self.context, nodes)?))
    }
}

impl Device for NvidiaDevice {
    fn info(&self) -> &DeviceInfo {
        &self.info
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        let driver = self.context.enter()?;
        preload::start(&self.context);
        let mut address = 0;
        // SAFETY: each writes one address.
        unsafe {
            match kind {
                MemoryKind::Device => call!(driver, cuMemAlloc_v2(&mut address, bytes)),
                MemoryKind::Host => {
                    call!(
                        driver,
                        cuMemHostAlloc(&mut address, bytes, PORTABLE_AND_MAPPED)
                    )
                }
                MemoryKind::Managed => {
                    call!(
                        driver,
                        cuMemAllocManaged(&mut address, bytes, ATTACH_GLOBAL)
                    )
                }
            }
        }?;
        Ok(address)
    }

    fn clears_memory(&self) -> bool {
        true
    }

    unsafe fn free(&self, kind: MemoryKind, address: Address, _bytes: usize) -> Result<()> {
        let driver = self.context.enter()?;
        // SAFETY: the caller gives an idle allocation of this kind.
        unsafe {
            match kind {
                MemoryKind::Host => call!(driver, cuMemFreeHost(address)),
                _ => call!(driver, cuMemFree_v2(address)),
            }
        }
    }

    fn free_bytes(&self) -> Option<u64> {
        let driver = self.context.enter().ok()?;
        let (mut free, mut total) = (0, 0);
        // SAFETY: it writes two sizes.
        unsafe { call!(driver, cuMemGetInfo_v2(&mut free, &mut total)) }.ok()?;
        Some(free as u64)
    }

    unsafe fn register_host(
        &self,
        address: Address,
        bytes: usize,
        access: Access,
    ) -> Result<Address> {
        let driver = self.context.enter()?;
        let mut on_device = 0;
        // SAFETY: the caller keeps the range mapped.
        unsafe {
            let register = |flags| call!(driver, cuMemHostRegister_v2(address, bytes, flags));
            match access {
                Access::Read => register(PORTABLE_AND_MAPPED | READ_ONLY)
                    .or_else(|_| register(PORTABLE_AND_MAPPED)),
                _ => register(PORTABLE_AND_MAPPED),
            }?;
            call!(
                driver,
                cuMemHostGetDevicePointer_v2(&mut on_device, address, 0)
            )
            .inspect_err(|_| drop(self.unregister_host(address)))?;
        }
        Ok(on_device)
    }

    fn unregister_host(&self, address: Address) -> Result<()> {
        // SAFETY: the driver checks that it registered the address.
        unsafe { call!(self.context.enter()?, cuMemHostUnregister(address)) }
    }

    fn set_stack_bytes(&self, bytes: usize) -> Result<()> {
        self.context.set_stack_bytes(bytes)
    }

    fn tensor_hardware(&self) -> Option<&dyn hipparcos_device::TensorHardware> {
        (self.context.capability >= ptx_abi::CLUSTER_CAPABILITY).then_some(&*self.context)
    }

    fn recorder(&self) -> Option<&dyn Recorder> {
        Some(self)
    }

    fn create_queue(&self, priority: i32) -> Result<Box<dyn Queue>> {
        Ok(Box::new(Stream::new(&self.context, priority)?))
    }

    fn load_kernel(
        &self,
        container: &Arc<Container>,
        code: &KernelCode,
    ) -> Result<Arc<dyn Kernel>> {
        Ok(Arc::new(NvidiaKernel::new(&self.context, container, code)))
    }
}
