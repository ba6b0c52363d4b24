//! What the driver says about itself and its device.

use crate::api::*;
use crate::settings::SETTINGS;
use crate::state::{EXECUTOR, executor};
use crate::{Out, SUCCESS, chained, copy_text, enumerate, require, ze};
use std::sync::LazyLock;
use std::time::Instant;

const DRIVER: Handle = Handle(0x10);
/// The sub-devices' handles follow this one.
const ROOT: Handle = Handle(0x20);

pub const MAX_ALLOCATION_BYTES: usize = 4 << 30;
pub const LOCAL_BYTES: u32 = 128 << 10;
pub const MAX_GROUP_THREADS: u32 = 1024;
pub const COMPUTE_GROUP: u32 = 0;

const TICKS_PER_SECOND: u64 = 19_200_000;
const TIMESTAMP_BITS: u32 = 32;

/// The timer wraps a millisecond after its first reading.
pub fn timestamp() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let ticks = (START.elapsed().as_secs_f64() * TICKS_PER_SECOND as f64) as u64;
    ticks.wrapping_sub(TICKS_PER_SECOND / 1000) % (1 << TIMESTAMP_BITS)
}

pub fn groups() -> u32 {
    if SETTINGS.old { 1 } else { 2 }
}

pub fn engines(ordinal: u32) -> u32 {
    match ordinal {
        COMPUTE_GROUP => SETTINGS.engines.unwrap_or(4),
        _ => 1,
    }
}

pub fn cooperative() -> bool {
    !SETTINGS.old && executor().info().cooperative_launch
}

pub extern "C" fn init(_flags: u32) -> u32 {
    if EXECUTOR.is_some() {
        SUCCESS
    } else {
        ze::RESULT_ERROR_UNINITIALIZED
    }
}

pub unsafe extern "C" fn drivers(count: Out<u32>, drivers: *mut Handle) -> u32 {
    // SAFETY: the specification makes the caller provide the room.
    unsafe { enumerate(count, drivers, 1, |_, driver| *driver = DRIVER) }
}

pub extern "C" fn api_version(_driver: Handle, version: Out<u32>) -> u32 {
    *version = 1 << 16 | if SETTINGS.old { 3 } else { 14 };
    SUCCESS
}

pub extern "C" fn driver(_driver: Handle, properties: Out<DriverProperties>) -> u32 {
    (properties.uuid, properties.driver_version) = ([1; 16], 1);
    SUCCESS
}

pub unsafe extern "C" fn extensions(
    _driver: Handle,
    count: Out<u32>,
    list: *mut DriverExtensionProperties,
) -> u32 {
    const NAMES: [&str; 4] = [
        ze::FLOAT_ATOMICS_EXT_NAME,
        ze::RELAXED_ALLOCATION_LIMITS_EXP_NAME,
        ze::PCI_PROPERTIES_EXT_NAME,
        ze::EXTERNAL_MEMORY_MAPPING_EXT_NAME,
    ];
    let total = if SETTINGS.old { 0 } else { NAMES.len() as u32 };
    let fill = |index, extension: &mut DriverExtensionProperties| {
        copy_text(&mut extension.name, NAMES[index as usize]);
        extension.version = 1 << 16;
    };
    // SAFETY: the specification makes the caller provide the room.
    unsafe { enumerate(count, list, total, fill) }
}

pub unsafe extern "C" fn devices(_driver: Handle, count: Out<u32>, devices: *mut Handle) -> u32 {
    // SAFETY: the specification makes the caller provide the room.
    unsafe { enumerate(count, devices, 1, |_, device| *device = ROOT) }
}

pub unsafe extern "C" fn sub_devices(device: Handle, count: Out<u32>, tiles: *mut Handle) -> u32 {
    let total = if device == ROOT { SETTINGS.tiles } else { 0 };
    let fill = |index, tile: &mut Handle| *tile = Handle(ROOT.0 + 1 + index as usize);
    // SAFETY: the specification makes the caller provide the room.
    unsafe { enumerate(count, tiles, total, fill) }
}

pub extern "C" fn device(device: Handle, properties: Out<DeviceProperties>) -> u32 {
    let in_ticks = properties.structure == DeviceProperties::default().structure;
    *properties = DeviceProperties {
        structure: properties.structure,
        next: properties.next,
        kind: ze::DEVICE_TYPE_GPU,
        vendor_id: 0x8086,
        flags: if device == ROOT {
            0
        } else {
            ze::DEVICE_PROPERTY_FLAG_SUBDEVICE
        },
        core_clock_rate: 1000,
        max_mem_alloc_size: MAX_ALLOCATION_BYTES as u64,
        num_threads_per_eu: 8,
        physical_eu_simd_width: 16,
        num_eus_per_subslice: 8,
        num_subslices_per_slice: SETTINGS.processors.unwrap_or(executor().info().processors),
        num_slices: 1,
        timer_resolution: if in_ticks {
            TICKS_PER_SECOND
        } else {
            1_000_000_000 / TICKS_PER_SECOND
        },
        timestamp_valid_bits: TIMESTAMP_BITS,
        kernel_timestamp_valid_bits: TIMESTAMP_BITS,
        uuid: [device.0 as u8; 16],
        ..Default::default()
    };
    copy_text(&mut properties.name, "Level Zero test device");
    SUCCESS
}

pub extern "C" fn compute(_device: Handle, properties: Out<DeviceComputeProperties>) -> u32 {
    // Only Intel's CPU driver has sub-groups that advance independently.
    let has_warps = executor().info().driver.contains("Intel");
    *properties = DeviceComputeProperties {
        max_total_group_size: MAX_GROUP_THREADS,
        max_group_size_x: MAX_GROUP_THREADS,
        max_group_size_y: MAX_GROUP_THREADS,
        max_group_size_z: MAX_GROUP_THREADS,
        max_group_count_x: u32::MAX,
        max_group_count_y: u32::MAX,
        max_group_count_z: u32::MAX,
        max_shared_local_memory: LOCAL_BYTES,
        num_sub_group_sizes: if has_warps { 2 } else { 1 },
        sub_group_sizes: [if SETTINGS.fp64 { 16 } else { 8 }, 32, 0, 0, 0, 0, 0, 0],
        ..*properties
    };
    SUCCESS
}

pub unsafe extern "C" fn module(_device: Handle, properties: Out<DeviceModuleProperties>) -> u32 {
    properties.spirv_version_supported = 1 << 16 | if SETTINGS.old { 2 } else { 4 };
    properties.flags = ze::DEVICE_MODULE_FLAG_INT64_ATOMICS | ze::DEVICE_MODULE_FLAG_DP4A;
    if SETTINGS.fp64 {
        properties.flags |= ze::DEVICE_MODULE_FLAG_FP64;
    }
    properties.fp32flags = ze::DEVICE_FP_FLAG_ROUNDED_DIVIDE_SQRT | ze::DEVICE_FP_FLAG_DENORM;
    properties.max_arguments_size = 2048;
    let tag = FloatAtomicProperties::default().structure;
    // SAFETY: the specification makes the caller chain only tagged structures.
    if let Some(atomics) = unsafe { chained::<FloatAtomicProperties>(properties.next, tag) } {
        require(
            !SETTINGS.old,
            "an extension is used that the driver does not list",
        );
        const ALL: u32 = 0x7_0007;
        (atomics.fp32_flags, atomics.fp64_flags) = (ALL, if SETTINGS.fp64 { ALL } else { 0 });
    }
    SUCCESS
}

pub unsafe extern "C" fn queue_groups(
    _device: Handle,
    count: Out<u32>,
    list: *mut CommandQueueGroupProperties,
) -> u32 {
    let fill = |ordinal, group: &mut CommandQueueGroupProperties| {
        group.flags = ze::COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY;
        (group.max_memory_fill_pattern_size, group.num_queues) = (1, engines(ordinal));
        if ordinal == COMPUTE_GROUP {
            group.flags |= ze::COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE;
            group.max_memory_fill_pattern_size = 128;
            if cooperative() {
                group.flags |= ze::COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COOPERATIVE_KERNELS;
            }
        }
    };
    // SAFETY: the specification makes the caller provide the room.
    unsafe { enumerate(count, list, groups(), fill) }
}

pub unsafe extern "C" fn memories(
    _device: Handle,
    count: Out<u32>,
    list: *mut DeviceMemoryProperties,
) -> u32 {
    let total_size = SETTINGS.memory_bytes as u64;
    // SAFETY: the specification makes the caller provide the room.
    unsafe { enumerate(count, list, 1, |_, memory| memory.total_size = total_size) }
}

pub extern "C" fn access(_device: Handle, properties: Out<DeviceMemoryAccessProperties>) -> u32 {
    let access = ze::MEMORY_ACCESS_CAP_FLAG_RW | ze::MEMORY_ACCESS_CAP_FLAG_ATOMIC;
    *properties = DeviceMemoryAccessProperties {
        // As on Arc and Data Center Max.
        host_alloc_capabilities: ze::MEMORY_ACCESS_CAP_FLAG_RW,
        device_alloc_capabilities: access,
        shared_single_device_alloc_capabilities: access,
        shared_cross_device_alloc_capabilities: 0,
        shared_system_alloc_capabilities: 0,
        ..*properties
    };
    SUCCESS
}

pub unsafe extern "C" fn caches(
    _device: Handle,
    count: Out<u32>,
    list: *mut DeviceCacheProperties,
) -> u32 {
    // SAFETY: the specification makes the caller provide the room.
    unsafe { enumerate(count, list, 1, |_, cache| cache.cache_size = 16 << 20) }
}

pub extern "C" fn pci(_device: Handle, properties: Out<PciProperties>) -> u32 {
    properties.address = PciAddress {
        domain: 0,
        bus: 3,
        device: 0,
        function: 0,
    };
    SUCCESS
}
