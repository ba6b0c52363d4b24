//! What the driver says of a device.

use hipparcos_device::{Abilities, Figures, Result};

#[derive(Clone, Copy)]
pub enum Attribute {
    /// `CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK`
    MaxThreadsPerBlock = 1,
    /// `CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK`
    RegistersPerBlock = 12,
    /// `CU_DEVICE_ATTRIBUTE_CLOCK_RATE`
    ClockRate = 13,
    /// `CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT`
    Processors = 16,
    /// `CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT`
    KernelTimeout = 17,
    /// `CU_DEVICE_ATTRIBUTE_ECC_ENABLED`
    ErrorCorrection = 32,
    /// `CU_DEVICE_ATTRIBUTE_PCI_BUS_ID`
    PciBus = 33,
    /// `CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID`
    PciDevice = 34,
    /// `CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE`
    MemoryClockRate = 36,
    /// `CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH`
    MemoryBusWidth = 37,
    /// `CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE`
    CacheBytes = 38,
    /// `CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR`
    MaxThreadsPerProcessor = 39,
    /// `CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT`
    CopyEngines = 40,
    /// `CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID`
    PciDomain = 50,
    /// `CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR`
    CapabilityMajor = 75,
    /// `CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR`
    CapabilityMinor = 76,
    /// `CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR`
    SharedBytesPerProcessor = 81,
    /// `CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR`
    RegistersPerProcessor = 82,
    /// `CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED`
    HostAtomics = 86,
    /// `CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO`
    DoubleSlowdown = 87,
    /// `CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS`
    PageableMemoryAccess = 88,
    /// `CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS`
    ConcurrentManagedAccess = 89,
    /// `CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM`
    RegistersInPlace = 91,
    /// `CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH`
    CooperativeLaunch = 95,
    /// `CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN`
    MaxSharedBytesOptIn = 97,
    /// `CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR`
    BlocksPerProcessor = 106,
    /// `CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK`
    ReservedSharedBytes = 111,
}

pub fn abilities(get: impl Fn(Attribute) -> Result<u32>, capability: u32) -> Result<Abilities> {
    Ok(Abilities {
        concurrent_managed_access: get(Attribute::ConcurrentManagedAccess)? != 0,
        registers_in_place: get(Attribute::RegistersInPlace)? != 0,
        portable_host_memory: true,
        atomics_with_host: get(Attribute::HostAtomics)? != 0,
        inline_copy_bytes: 64 << 10,
        has_matrix_units: capability >= 80,
        clusters: 10 * get(Attribute::CapabilityMajor)?
            >= hipparcos_job::ptx_abi::CLUSTER_CAPABILITY,
        ..Abilities::default()
    })
}

/// A later driver may drop one of these, which then is unknown.
pub fn figures(get: impl Fn(Attribute) -> Result<u32>) -> Figures {
    let get = |attribute| get(attribute).unwrap_or(0);
    Figures {
        memory_clock_khz: get(Attribute::MemoryClockRate),
        memory_bus_bits: get(Attribute::MemoryBusWidth),
        shared_bytes_per_processor: get(Attribute::SharedBytesPerProcessor),
        reserved_shared_bytes: get(Attribute::ReservedSharedBytes),
        registers_per_block: get(Attribute::RegistersPerBlock),
        registers_per_processor: get(Attribute::RegistersPerProcessor),
        blocks_per_processor: get(Attribute::BlocksPerProcessor),
        double_slowdown: get(Attribute::DoubleSlowdown),
        copy_engines: get(Attribute::CopyEngines),
        corrects_errors: get(Attribute::ErrorCorrection) != 0,
        ends_long_kernels: get(Attribute::KernelTimeout) != 0,
    }
}
