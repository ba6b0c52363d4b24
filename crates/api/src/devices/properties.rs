//! `hipDeviceProp_t` and `cudaDeviceProp`.

use super::figures;
use crate::kernels::launch::shared_allowance;
use crate::prelude::*;
use crate::streams::stream_attribute::LARGEST_WINDOW;
use hipparcos_container::WARP_SIZE;
use hipparcos_device::ALLOCATION_ALIGNMENT;
use hipparcos_runtime::launch::{MAX_BLOCK, MAX_GRID};

/// What `gcnArchName` holds, and hipRTC's `--gpu-architecture` gets back.
const ARCHITECTURE: &str = "spirv64";

/// CUDA's structure, with which HIP's starts.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Properties {
    pub name: [u8; 256],
    pub uuid: Uuid,
    pub luid: [u8; 8],
    pub luid_device_node_mask: u32,
    pub total_global_mem: usize,
    pub shared_mem_per_block: usize,
    pub regs_per_block: i32,
    pub warp_size: i32,
    pub mem_pitch: usize,
    pub max_threads_per_block: i32,
    pub max_threads_dim: [i32; 3],
    pub max_grid_size: [i32; 3],
    pub clock_rate: i32,
    pub total_const_mem: usize,
    pub major: i32,
    pub minor: i32,
    pub texture_alignment: usize,
    pub texture_pitch_alignment: usize,
    pub device_overlap: i32,
    pub multi_processor_count: i32,
    pub kernel_exec_timeout_enabled: i32,
    pub integrated: i32,
    pub can_map_host_memory: i32,
    pub compute_mode: i32,
    pub max_texture_1d: i32,
    pub max_texture_1d_mipmap: i32,
    pub max_texture_1d_linear: i32,
    pub max_texture_2d: [i32; 2],
    pub max_texture_2d_mipmap: [i32; 2],
    pub max_texture_2d_linear: [i32; 3],
    pub max_texture_2d_gather: [i32; 2],
    pub max_texture_3d: [i32; 3],
    pub max_texture_3d_alt: [i32; 3],
    pub max_texture_cubemap: i32,
    pub max_texture_1d_layered: [i32; 2],
    pub max_texture_2d_layered: [i32; 3],
    pub max_texture_cubemap_layered: [i32; 2],
    pub max_surface_1d: i32,
    pub max_surface_2d: [i32; 2],
    pub max_surface_3d: [i32; 3],
    pub max_surface_1d_layered: [i32; 2],
    pub max_surface_2d_layered: [i32; 3],
    pub max_surface_cubemap: i32,
    pub max_surface_cubemap_layered: [i32; 2],
    pub surface_alignment: usize,
    pub concurrent_kernels: i32,
    pub ecc_enabled: i32,
    pub pci_bus_id: i32,
    pub pci_device_id: i32,
    pub pci_domain_id: i32,
    pub tcc_driver: i32,
    pub async_engine_count: i32,
    pub unified_addressing: i32,
    pub memory_clock_rate: i32,
    pub memory_bus_width: i32,
    pub l2_cache_size: i32,
    pub persisting_l2_cache_max_size: i32,
    pub max_threads_per_multi_processor: i32,
    pub stream_priorities_supported: i32,
    pub global_l1_cache_supported: i32,
    pub local_l1_cache_supported: i32,
    pub shared_mem_per_multiprocessor: usize,
    pub regs_per_multiprocessor: i32,
    pub managed_memory: i32,
    pub is_multi_gpu_board: i32,
    pub multi_gpu_board_group_id: i32,
    pub host_native_atomic_supported: i32,
    pub single_to_double_precision_perf_ratio: i32,
    pub pageable_memory_access: i32,
    pub concurrent_managed_access: i32,
    pub compute_preemption_supported: i32,
    pub can_use_host_pointer_for_registered_mem: i32,
    pub cooperative_launch: i32,
    pub cooperative_multi_device_launch: i32,
    pub shared_mem_per_block_optin: usize,
    pub pageable_memory_access_uses_host_page_tables: i32,
    pub direct_managed_mem_access_from_host: i32,
    pub max_blocks_per_multi_processor: i32,
    pub access_policy_max_window_size: i32,
    pub reserved_shared_mem_per_block: usize,
    pub host_register_supported: i32,
    pub sparse_cuda_array_supported: i32,
    pub host_register_read_only_supported: i32,
    pub timeline_semaphore_interop_supported: i32,
    pub memory_pools_supported: i32,
    pub gpu_direct_rdma_supported: i32,
    pub gpu_direct_rdma_flush_writes_options: u32,
    pub gpu_direct_rdma_writes_ordering: i32,
    pub memory_pool_supported_handle_types: u32,
    pub deferred_mapping_cuda_array_supported: i32,
    pub ipc_event_supported: i32,
    pub cluster_launch: i32,
    pub unified_function_pointers: i32,
    pub reserved: [i32; 63],
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct HipProperties {
    common: Properties,
    reserved: [i32; 32],
    architecture_name: [u8; 256],
    max_shared_memory_per_processor: usize,
    clock_instruction_rate: i32,
    /// One bit for each member of `hipDeviceArch_t`.
    features: u32,
    flush_registers: [Address; 2],
    unmatched_multi_device_launches: [i32; 4],
    is_large_bar: i32,
    asic_revision: i32,
}

pub trait Layout: Copy {
    fn of(context: &Context) -> Self;
    fn common(&self) -> &Properties;
}

impl Layout for Properties {
    fn of(context: &Context) -> Self {
        describe(context, Dialect::Cuda)
    }

    fn common(&self) -> &Properties {
        self
    }
}

impl Layout for HipProperties {
    fn of(context: &Context) -> Self {
        const ALL_BUT_DYNAMIC_PARALLELISM: u32 = 0xffff;
        const DOUBLES: u32 = 1 << 7;
        let common = describe(context, Dialect::Hip);
        Self {
            common,
            reserved: [0; 32],
            architecture_name: padded(ARCHITECTURE),
            max_shared_memory_per_processor: common.shared_mem_per_multiprocessor,
            clock_instruction_rate: common.clock_rate,
            features: ALL_BUT_DYNAMIC_PARALLELISM & if context.info().fp64 { !0 } else { !DOUBLES },
            flush_registers: [0; 2],
            unmatched_multi_device_launches: [0; 4],
            is_large_bar: context.info().host_reaches_device_memory.into(),
            asic_revision: 0,
        }
    }

    fn common(&self) -> &Properties {
        &self.common
    }
}

fn padded(text: &str) -> [u8; 256] {
    let mut bytes = [0; 256];
    bytes[..255]
        .iter_mut()
        .zip(text.bytes())
        .for_each(|(to, from)| *to = from);
    bytes
}

pub fn describe(context: &Context, dialect: Dialect) -> Properties {
    let info = context.info();
    let [pci_domain_id, pci_bus_id, pci_device_id] =
        device::bus_address(context).map(|part| part as i32);
    let threads = info.max_threads_per_block;
    let is_unified = info.device_reaches_host_memory.into();
    let known = figures::of(info);
    Properties {
        name: padded(&info.name),
        uuid: info.uuid,
        total_global_mem: info.memory_bytes as usize,
        shared_mem_per_block: shared_allowance(dialect).min(info.max_shared_bytes) as usize,
        shared_mem_per_block_optin: info.max_shared_bytes as usize,
        shared_mem_per_multiprocessor: known.shared_bytes_per_processor as usize,
        reserved_shared_mem_per_block: known.reserved_shared_bytes as usize,
        max_threads_per_block: threads as i32,
        max_threads_dim: MAX_BLOCK.map(|size| size.min(threads) as i32),
        max_threads_per_multi_processor: info.max_threads_per_processor as i32,
        max_blocks_per_multi_processor: known.blocks_per_processor as i32,
        regs_per_block: known.registers_per_block as i32,
        regs_per_multiprocessor: known.registers_per_processor as i32,
        clock_rate: figures::clock_khz(info) as i32,
        memory_clock_rate: known.memory_clock_khz as i32,
        memory_bus_width: known.memory_bus_bits as i32,
        single_to_double_precision_perf_ratio: known.double_slowdown as i32,
        async_engine_count: known.copy_engines as i32,
        ecc_enabled: known.corrects_errors.into(),
        kernel_exec_timeout_enabled: known.ends_long_kernels.into(),
        multi_processor_count: info.processors as i32,
        l2_cache_size: figures::cache_bytes(info) as i32,
        persisting_l2_cache_max_size: figures::persisting_cache_bytes(info) as i32,
        integrated: info.host_reaches_device_memory.into(),
        pci_domain_id,
        pci_bus_id,
        pci_device_id,
        host_native_atomic_supported: info.abilities.atomics_with_host.into(),
        pageable_memory_access: is_unified,
        pageable_memory_access_uses_host_page_tables: is_unified,
        can_use_host_pointer_for_registered_mem: info.abilities.registers_in_place.into(),
        concurrent_managed_access: info.abilities.concurrent_managed_access.into(),
        direct_managed_mem_access_from_host: info.host_reaches_device_memory.into(),
        cluster_launch: info.abilities.clusters.into(),
        cooperative_launch: info.cooperative_launch.into(),
        memory_pool_supported_handle_types: match info.abilities.exports_parts {
            true => c::hipMemHandleTypePosixFileDescriptor as u32,
            false => 0,
        },
        can_map_host_memory: (!info.abilities.lacks_pinned_memory).into(),
        ..same_everywhere()
    }
}

fn same_everywhere() -> Properties {
    const SIDE: i32 = hipparcos_runtime::texture::array::MAX_SIDE as i32;
    Properties {
        major: device::capability_parts()[0],
        minor: device::capability_parts()[1],
        warp_size: WARP_SIZE as i32,
        max_grid_size: MAX_GRID.map(|size| size as i32),
        access_policy_max_window_size: LARGEST_WINDOW as i32,
        total_const_mem: 65536,
        mem_pitch: i32::MAX as usize,
        texture_alignment: ALLOCATION_ALIGNMENT,
        texture_pitch_alignment: 32,
        surface_alignment: ALLOCATION_ALIGNMENT,
        max_texture_1d: SIDE,
        max_texture_1d_mipmap: SIDE,
        max_texture_1d_linear: 1 << 28,
        max_texture_2d: [SIDE; 2],
        max_texture_2d_mipmap: [SIDE; 2],
        max_texture_2d_linear: [131072, 65000, 2097120],
        max_texture_2d_gather: [SIDE; 2],
        max_texture_3d: [SIDE; 3],
        max_texture_3d_alt: [SIDE; 3],
        max_texture_cubemap: SIDE,
        max_texture_1d_layered: [SIDE; 2],
        max_texture_2d_layered: [SIDE; 3],
        max_texture_cubemap_layered: [SIDE, SIDE / 6],
        max_surface_1d: SIDE,
        max_surface_2d: [SIDE; 2],
        max_surface_3d: [SIDE; 3],
        max_surface_1d_layered: [SIDE; 2],
        max_surface_2d_layered: [SIDE; 3],
        max_surface_cubemap: SIDE,
        max_surface_cubemap_layered: [SIDE, SIDE / 6],
        device_overlap: 1,
        concurrent_kernels: 1,
        unified_addressing: 1,
        managed_memory: 1,
        stream_priorities_supported: 1,
        global_l1_cache_supported: 1,
        local_l1_cache_supported: 1,
        host_register_supported: 1,
        memory_pools_supported: 1,
        ipc_event_supported: 1,
        // SAFETY: the structure holds only integers.
        ..unsafe { std::mem::zeroed() }
    }
}

pub fn get<P: Layout>(properties: Out<P>, device: i32) -> Result<()> {
    properties.check()?;
    properties.write(P::of(process::context(device)?))
}

/// `CUdevprop`, which CUDA's first releases had.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FirstProperties {
    max_threads_per_block: i32,
    max_threads_dim: [i32; 3],
    max_grid_size: [i32; 3],
    shared_mem_per_block: i32,
    total_const_mem: i32,
    warp_size: i32,
    mem_pitch: i32,
    regs_per_block: i32,
    clock_rate: i32,
    texture_alignment: i32,
}

pub fn get_first(properties: Out<FirstProperties>, device: i32) -> Result<()> {
    let all = Properties::of(process::context(device)?);
    properties.write(FirstProperties {
        max_threads_per_block: all.max_threads_per_block,
        max_threads_dim: all.max_threads_dim,
        max_grid_size: all.max_grid_size,
        shared_mem_per_block: all.shared_mem_per_block as i32,
        total_const_mem: all.total_const_mem as i32,
        warp_size: all.warp_size,
        mem_pitch: all.mem_pitch as i32,
        regs_per_block: all.regs_per_block,
        clock_rate: all.clock_rate,
        texture_alignment: all.texture_alignment as i32,
    })
}

/// It is the same for every format.
pub fn linear_texture_width(width: Out<usize>, device: i32) -> Result<()> {
    width.write(Properties::of(process::context(device)?).max_texture_1d_linear as usize)
}

/// The first of the devices that meet the most wishes.
pub fn choose<P: Layout>(device: Out<i32>, wanted: In<P>) -> Result<()> {
    let wanted = *wanted.read()?.common();
    let misses = |context: &&Context| {
        let offered = *P::of(context).common();
        let missed = [
            offered.total_global_mem < wanted.total_global_mem,
            offered.shared_mem_per_block < wanted.shared_mem_per_block,
            offered.max_threads_per_block < wanted.max_threads_per_block,
            offered.multi_processor_count < wanted.multi_processor_count,
            offered.clock_rate < wanted.clock_rate,
            offered.cooperative_launch < wanted.cooperative_launch,
        ];
        missed.iter().filter(|missed| **missed).count()
    };
    device.write(
        process::contexts()?
            .iter()
            .min_by_key(misses)
            .map_or(0, |context| context.ordinal),
    )
}
