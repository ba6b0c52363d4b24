//! The structures of Level Zero's headers that this back end uses. Each `default()` is zero but
//! for the tag that names the structure.

use std::ffi::c_void;

/// Gives each structure its default.
macro_rules! tagged {
    ($($name:ident = $tag:literal,)*) => {$(
        impl Default for $name {
            fn default() -> Self {
                // SAFETY: the fields are numbers and raw pointers, for which zero is valid.
                Self { structure: $tag, ..unsafe { std::mem::zeroed() } }
            }
        }
    )*};
}

tagged! {
    DriverProperties = 0x1,
    // The tag of version 1.2, under which the timer's resolution is in ticks a second.
    DeviceProperties = 0x20006,
    DeviceComputeProperties = 0x4,
    DeviceModuleProperties = 0x5,
    FloatAtomicProperties = 0x10003,
    DeviceMemoryProperties = 0x7,
    DeviceMemoryAccessProperties = 0x8,
    DeviceCacheProperties = 0x9,
    CommandQueueGroupProperties = 0x6,
    PciProperties = 0x10008,
    ContextDesc = 0xd,
    CommandQueueDesc = 0xe,
    DeviceMemAllocDesc = 0x15,
    HostMemAllocDesc = 0x16,
    RelaxedAllocationLimitsDesc = 0x20001,
    ExternalMemmapSysmemDesc = 0x20037,
    EventPoolDesc = 0x10,
    EventDesc = 0x11,
    ModuleDesc = 0x1b,
    KernelDesc = 0x1d,
    KernelProperties = 0x1e,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct DriverProperties {
    pub structure: u32,
    pub next: *mut c_void,
    pub uuid: [u8; 16],
    pub driver_version: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct DriverExtensionProperties {
    pub name: [u8; 256],
    pub version: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct DeviceProperties {
    pub structure: u32,
    pub next: *mut c_void,
    pub kind: u32,
    pub vendor_id: u32,
    pub device_id: u32,
    pub flags: u32,
    pub subdevice_id: u32,
    pub core_clock_rate: u32,
    pub max_mem_alloc_size: u64,
    pub max_hardware_contexts: u32,
    pub max_command_queue_priority: u32,
    pub num_threads_per_eu: u32,
    pub physical_eu_simd_width: u32,
    pub num_eus_per_subslice: u32,
    pub num_subslices_per_slice: u32,
    pub num_slices: u32,
    pub timer_resolution: u64,
    pub timestamp_valid_bits: u32,
    pub kernel_timestamp_valid_bits: u32,
    pub uuid: [u8; 16],
    pub name: [u8; 256],
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct DeviceComputeProperties {
    pub structure: u32,
    pub next: *mut c_void,
    pub max_total_group_size: u32,
    pub max_group_size_x: u32,
    pub max_group_size_y: u32,
    pub max_group_size_z: u32,
    pub max_group_count_x: u32,
    pub max_group_count_y: u32,
    pub max_group_count_z: u32,
    pub max_shared_local_memory: u32,
    pub num_sub_group_sizes: u32,
    pub sub_group_sizes: [u32; 8],
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct DeviceModuleProperties {
    pub structure: u32,
    pub next: *mut c_void,
    pub spirv_version_supported: u32,
    pub flags: u32,
    pub fp16flags: u32,
    pub fp32flags: u32,
    pub fp64flags: u32,
    pub max_arguments_size: u32,
    pub printf_buffer_size: u32,
    pub native_kernel_supported: [u8; 16],
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct FloatAtomicProperties {
    pub structure: u32,
    pub next: *mut c_void,
    pub fp16_flags: u32,
    pub fp32_flags: u32,
    pub fp64_flags: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct DeviceMemoryProperties {
    pub structure: u32,
    pub next: *mut c_void,
    pub flags: u32,
    pub max_clock_rate: u32,
    pub max_bus_width: u32,
    pub total_size: u64,
    pub name: [u8; 256],
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct DeviceMemoryAccessProperties {
    pub structure: u32,
    pub next: *mut c_void,
    pub host_alloc_capabilities: u32,
    pub device_alloc_capabilities: u32,
    pub shared_single_device_alloc_capabilities: u32,
    pub shared_cross_device_alloc_capabilities: u32,
    pub shared_system_alloc_capabilities: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct DeviceCacheProperties {
    pub structure: u32,
    pub next: *mut c_void,
    pub flags: u32,
    pub cache_size: usize,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct CommandQueueGroupProperties {
    pub structure: u32,
    pub next: *mut c_void,
    pub flags: u32,
    pub max_memory_fill_pattern_size: usize,
    pub num_queues: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct PciAddress {
    pub domain: u32,
    pub bus: u32,
    pub device: u32,
    pub function: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct PciSpeed {
    pub gen_version: i32,
    pub width: i32,
    pub max_bandwidth: i64,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct PciProperties {
    pub structure: u32,
    pub next: *mut c_void,
    pub address: PciAddress,
    pub max_speed: PciSpeed,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct ContextDesc {
    pub structure: u32,
    pub next: *const c_void,
    pub flags: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct CommandQueueDesc {
    pub structure: u32,
    pub next: *const c_void,
    pub ordinal: u32,
    pub index: u32,
    pub flags: u32,
    pub mode: u32,
    pub priority: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct DeviceMemAllocDesc {
    pub structure: u32,
    pub next: *const c_void,
    pub flags: u32,
    pub ordinal: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostMemAllocDesc {
    pub structure: u32,
    pub next: *const c_void,
    pub flags: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct RelaxedAllocationLimitsDesc {
    pub structure: u32,
    pub next: *const c_void,
    pub flags: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct ExternalMemmapSysmemDesc {
    pub structure: u32,
    pub next: *const c_void,
    pub system_memory: *mut c_void,
    pub size: u64,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct EventPoolDesc {
    pub structure: u32,
    pub next: *const c_void,
    pub flags: u32,
    pub count: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct EventDesc {
    pub structure: u32,
    pub next: *const c_void,
    pub index: u32,
    pub signal: u32,
    pub wait: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct ModuleDesc {
    pub structure: u32,
    pub next: *const c_void,
    pub format: u32,
    pub input_size: usize,
    pub input_module: *const u8,
    pub build_flags: *const u8,
    pub constants: *const c_void,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct KernelDesc {
    pub structure: u32,
    pub next: *const c_void,
    pub flags: u32,
    pub kernel_name: *const u8,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct KernelProperties {
    pub structure: u32,
    pub next: *mut c_void,
    pub num_kernel_args: u32,
    pub required_group_size_x: u32,
    pub required_group_size_y: u32,
    pub required_group_size_z: u32,
    pub required_num_sub_groups: u32,
    pub required_subgroup_size: u32,
    pub max_subgroup_size: u32,
    pub max_num_subgroups: u32,
    pub local_mem_size: u32,
    pub private_mem_size: u32,
    pub spill_mem_size: u32,
    pub uuid: [u8; 32],
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct GroupCount {
    pub group_count_x: u32,
    pub group_count_y: u32,
    pub group_count_z: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct CopyRegion {
    pub origin_x: u32,
    pub origin_y: u32,
    pub origin_z: u32,
    pub width: u32,
    pub height: u32,
    pub depth: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct IpcMemHandle {
    pub data: [u8; 64],
}
