//! A device's properties, one at a time. CUDA's two APIs share their numbers; HIP has its own.

use super::properties::{self, Properties};
use crate::prelude::*;

pub fn get(value: Out<i32>, attribute: i32, device: i32, dialect: Dialect) -> Result<()> {
    value.check()?;
    let context = process::context(device)?;
    let all = properties::describe(context, dialect);
    let found = match dialect {
        Dialect::Hip => hip_value(&all, context, attribute),
        _ => cuda_value(&all, context, attribute),
    };
    value.write(found.ok_or_else(|| Error::invalid("no attribute has this number"))?)
}

fn cuda_value(all: &Properties, context: &Context, attribute: i32) -> Option<i32> {
    Some(match attribute {
        c::cudaDevAttrEccEnabled => all.ecc_enabled,
        c::cudaDevAttrMaxAccessPolicyWindowSize => all.access_policy_max_window_size,
        c::cudaDevAttrAsyncEngineCount => all.async_engine_count,
        c::cudaDevAttrCanMapHostMemory => all.can_map_host_memory,
        c::cudaDevAttrCanUseHostPointerForRegisteredMem => {
            all.can_use_host_pointer_for_registered_mem
        }
        c::cudaDevAttrClockRate => all.clock_rate,
        c::cudaDevAttrComputeMode => all.compute_mode,
        c::cudaDevAttrComputePreemptionSupported => all.compute_preemption_supported,
        c::cudaDevAttrConcurrentKernels => all.concurrent_kernels,
        c::cudaDevAttrConcurrentManagedAccess => all.concurrent_managed_access,
        c::cudaDevAttrCooperativeLaunch => all.cooperative_launch,
        c::cudaDevAttrCooperativeMultiDeviceLaunch => all.cooperative_multi_device_launch,
        c::cudaDevAttrGpuOverlap => all.device_overlap,
        c::cudaDevAttrDirectManagedMemAccessFromHost => all.direct_managed_mem_access_from_host,
        c::cudaDevAttrGlobalL1CacheSupported => all.global_l1_cache_supported,
        c::cudaDevAttrLocalL1CacheSupported => all.local_l1_cache_supported,
        c::cudaDevAttrHostNativeAtomicSupported => all.host_native_atomic_supported,
        c::cudaDevAttrIntegrated => all.integrated,
        c::cudaDevAttrKernelExecTimeout => all.kernel_exec_timeout_enabled,
        c::cudaDevAttrL2CacheSize => all.l2_cache_size,
        c::cudaDevAttrMaxPersistingL2CacheSize => all.persisting_l2_cache_max_size,
        c::cudaDevAttrComputeCapabilityMajor => all.major,
        c::cudaDevAttrComputeCapabilityMinor => all.minor,
        c::cudaDevAttrManagedMemory => all.managed_memory,
        c::cudaDevAttrMaxBlocksPerMultiprocessor => all.max_blocks_per_multi_processor,
        c::cudaDevAttrMaxBlockDimX => all.max_threads_dim[0],
        c::cudaDevAttrMaxBlockDimY => all.max_threads_dim[1],
        c::cudaDevAttrMaxBlockDimZ => all.max_threads_dim[2],
        c::cudaDevAttrMaxGridDimX => all.max_grid_size[0],
        c::cudaDevAttrMaxGridDimY => all.max_grid_size[1],
        c::cudaDevAttrMaxGridDimZ => all.max_grid_size[2],
        c::cudaDevAttrMaxThreadsPerBlock => all.max_threads_per_block,
        c::cudaDevAttrMaxThreadsPerMultiProcessor => all.max_threads_per_multi_processor,
        c::cudaDevAttrMaxPitch => all.mem_pitch as i32,
        c::cudaDevAttrGlobalMemoryBusWidth => all.memory_bus_width,
        c::cudaDevAttrMemoryClockRate => all.memory_clock_rate,
        c::cudaDevAttrMultiProcessorCount => all.multi_processor_count,
        c::cudaDevAttrPageableMemoryAccess => all.pageable_memory_access,
        c::cudaDevAttrPageableMemoryAccessUsesHostPageTables => {
            all.pageable_memory_access_uses_host_page_tables
        }
        c::cudaDevAttrPciBusId => all.pci_bus_id,
        c::cudaDevAttrPciDeviceId => all.pci_device_id,
        c::cudaDevAttrPciDomainId => all.pci_domain_id,
        c::cudaDevAttrMaxRegistersPerBlock => all.regs_per_block,
        c::cudaDevAttrMaxRegistersPerMultiprocessor => all.regs_per_multiprocessor,
        c::cudaDevAttrMaxSharedMemoryPerBlock => all.shared_mem_per_block as i32,
        c::cudaDevAttrMaxSharedMemoryPerBlockOptin => all.shared_mem_per_block_optin as i32,
        c::cudaDevAttrMaxSharedMemoryPerMultiprocessor => all.shared_mem_per_multiprocessor as i32,
        c::cudaDevAttrSingleToDoublePrecisionPerfRatio => all.single_to_double_precision_perf_ratio,
        c::cudaDevAttrStreamPrioritiesSupported => all.stream_priorities_supported,
        c::cudaDevAttrSurfaceAlignment => all.surface_alignment as i32,
        c::cudaDevAttrTextureAlignment => all.texture_alignment as i32,
        c::cudaDevAttrTexturePitchAlignment => all.texture_pitch_alignment as i32,
        c::cudaDevAttrTotalConstantMemory => all.total_const_mem as i32,
        c::cudaDevAttrUnifiedAddressing => all.unified_addressing,
        c::cudaDevAttrWarpSize => all.warp_size,
        c::cudaDevAttrMemoryPoolsSupported => all.memory_pools_supported,
        c::cudaDevAttrHostRegisterSupported => all.host_register_supported,
        c::cudaDevAttrMaxSurface1DWidth => all.max_surface_1d,
        c::cudaDevAttrMaxSurfaceCubemapWidth => all.max_surface_cubemap,
        c::cudaDevAttrMaxTexture1DWidth => all.max_texture_1d,
        c::cudaDevAttrMaxTexture1DLinearWidth => all.max_texture_1d_linear,
        c::cudaDevAttrMaxTexture1DMipmappedWidth => all.max_texture_1d_mipmap,
        c::cudaDevAttrMaxTextureCubemapWidth => all.max_texture_cubemap,
        c::cudaDevAttrMaxSurface1DLayeredWidth => all.max_surface_1d_layered[0],
        c::cudaDevAttrMaxSurface1DLayeredLayers => all.max_surface_1d_layered[1],
        c::cudaDevAttrMaxSurface2DWidth => all.max_surface_2d[0],
        c::cudaDevAttrMaxSurface2DHeight => all.max_surface_2d[1],
        c::cudaDevAttrMaxSurface2DLayeredWidth => all.max_surface_2d_layered[0],
        c::cudaDevAttrMaxSurface2DLayeredHeight => all.max_surface_2d_layered[1],
        c::cudaDevAttrMaxSurface2DLayeredLayers => all.max_surface_2d_layered[2],
        c::cudaDevAttrMaxSurface3DWidth => all.max_surface_3d[0],
        c::cudaDevAttrMaxSurface3DHeight => all.max_surface_3d[1],
        c::cudaDevAttrMaxSurface3DDepth => all.max_surface_3d[2],
        c::cudaDevAttrMaxSurfaceCubemapLayeredWidth => all.max_surface_cubemap_layered[0],
        c::cudaDevAttrMaxSurfaceCubemapLayeredLayers => all.max_surface_cubemap_layered[1],
        c::cudaDevAttrMaxTexture1DLayeredWidth => all.max_texture_1d_layered[0],
        c::cudaDevAttrMaxTexture1DLayeredLayers => all.max_texture_1d_layered[1],
        c::cudaDevAttrMaxTexture2DGatherWidth => all.max_texture_2d_gather[0],
        c::cudaDevAttrMaxTexture2DGatherHeight => all.max_texture_2d_gather[1],
        c::cudaDevAttrMaxTexture2DLayeredWidth => all.max_texture_2d_layered[0],
        c::cudaDevAttrMaxTexture2DLayeredHeight => all.max_texture_2d_layered[1],
        c::cudaDevAttrMaxTexture2DLayeredLayers => all.max_texture_2d_layered[2],
        c::cudaDevAttrMaxTexture2DLinearWidth => all.max_texture_2d_linear[0],
        c::cudaDevAttrMaxTexture2DLinearHeight => all.max_texture_2d_linear[1],
        c::cudaDevAttrMaxTexture2DLinearPitch => all.max_texture_2d_linear[2],
        c::cudaDevAttrMaxTextureCubemapLayeredWidth => all.max_texture_cubemap_layered[0],
        c::cudaDevAttrMaxTextureCubemapLayeredLayers => all.max_texture_cubemap_layered[1],
        c::cudaDevAttrMaxTexture3DWidth => all.max_texture_3d[0],
        c::cudaDevAttrMaxTexture3DWidthAlt => all.max_texture_3d_alt[0],
        c::cudaDevAttrMaxTexture2DWidth => all.max_texture_2d[0],
        c::cudaDevAttrMaxTexture2DMipmappedWidth => all.max_texture_2d_mipmap[0],
        c::cudaDevAttrMaxTexture3DHeight => all.max_texture_3d[1],
        c::cudaDevAttrMaxTexture3DHeightAlt => all.max_texture_3d_alt[1],
        c::cudaDevAttrMaxTexture2DHeight => all.max_texture_2d[1],
        c::cudaDevAttrMaxTexture2DMipmappedHeight => all.max_texture_2d_mipmap[1],
        c::cudaDevAttrMaxTexture3DDepth => all.max_texture_3d[2],
        c::cudaDevAttrMaxTexture3DDepthAlt => all.max_texture_3d_alt[2],
        c::CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS
        | c::CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR => 1,
        c::CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED
        | c::CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED => {
            context.device.virtual_memory().is_some().into()
        }
        c::cudaDevAttrReservedSharedMemoryPerBlock => all.reserved_shared_mem_per_block as i32,
        c::cudaDevAttrMemoryPoolSupportedHandleTypes => {
            all.memory_pool_supported_handle_types as i32
        }
        c::cudaDevAttrClusterLaunch => all.cluster_launch,
        c::cudaDevAttrMemSyncDomainCount | c::CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED => 1,
        c::cudaDevAttrNumaId | c::cudaDevAttrHostNumaId => -1,
        c::cudaDevAttrIpcEventSupport => all.ipc_event_supported,
        // The rest ask for features that no device has.
        _ if (1..c::CU_DEVICE_ATTRIBUTE_MAX).contains(&attribute) => 0,
        _ => return None,
    })
}

fn hip_value(all: &Properties, context: &Context, attribute: i32) -> Option<i32> {
    let in_cuda = match attribute {
        c::hipDeviceAttributeEccEnabled => c::cudaDevAttrEccEnabled,
        c::hipDeviceAttributeAccessPolicyMaxWindowSize => c::cudaDevAttrMaxAccessPolicyWindowSize,
        c::hipDeviceAttributeAsyncEngineCount => c::cudaDevAttrAsyncEngineCount,
        c::hipDeviceAttributeCanMapHostMemory => c::cudaDevAttrCanMapHostMemory,
        c::hipDeviceAttributeCanUseHostPointerForRegisteredMem => {
            c::cudaDevAttrCanUseHostPointerForRegisteredMem
        }
        c::hipDeviceAttributeClockRate
        | c::hipDeviceAttributeClockInstructionRate
        | c::hipDeviceAttributeWallClockRate => c::cudaDevAttrClockRate,
        c::hipDeviceAttributeComputeMode => c::cudaDevAttrComputeMode,
        c::hipDeviceAttributeComputePreemptionSupported => c::cudaDevAttrComputePreemptionSupported,
        c::hipDeviceAttributeConcurrentKernels => c::cudaDevAttrConcurrentKernels,
        c::hipDeviceAttributeConcurrentManagedAccess => c::cudaDevAttrConcurrentManagedAccess,
        c::hipDeviceAttributeCooperativeLaunch => c::cudaDevAttrCooperativeLaunch,
        c::hipDeviceAttributeCooperativeMultiDeviceLaunch => {
            c::cudaDevAttrCooperativeMultiDeviceLaunch
        }
        c::hipDeviceAttributeDeviceOverlap => c::cudaDevAttrGpuOverlap,
        c::hipDeviceAttributeDirectManagedMemAccessFromHost => {
            c::cudaDevAttrDirectManagedMemAccessFromHost
        }
        c::hipDeviceAttributeGlobalL1CacheSupported => c::cudaDevAttrGlobalL1CacheSupported,
        c::hipDeviceAttributeLocalL1CacheSupported => c::cudaDevAttrLocalL1CacheSupported,
        c::hipDeviceAttributeHostNativeAtomicSupported => c::cudaDevAttrHostNativeAtomicSupported,
        c::hipDeviceAttributeIntegrated | c::hipDeviceAttributeIsLargeBar => {
            c::cudaDevAttrIntegrated
        }
        c::hipDeviceAttributeKernelExecTimeout => c::cudaDevAttrKernelExecTimeout,
        c::hipDeviceAttributePersistingL2CacheMaxSize => c::cudaDevAttrMaxPersistingL2CacheSize,
        c::hipDeviceAttributeReservedSharedMemPerBlock => {
            c::cudaDevAttrReservedSharedMemoryPerBlock
        }
        c::hipDeviceAttributeMemoryPoolSupportedHandleTypes => {
            c::cudaDevAttrMemoryPoolSupportedHandleTypes
        }
        c::hipDeviceAttributeL2CacheSize => c::cudaDevAttrL2CacheSize,
        c::hipDeviceAttributeComputeCapabilityMajor => c::cudaDevAttrComputeCapabilityMajor,
        c::hipDeviceAttributeComputeCapabilityMinor => c::cudaDevAttrComputeCapabilityMinor,
        c::hipDeviceAttributeManagedMemory => c::cudaDevAttrManagedMemory,
        c::hipDeviceAttributeMaxBlocksPerMultiProcessor => c::cudaDevAttrMaxBlocksPerMultiprocessor,
        c::hipDeviceAttributeMaxBlockDimX | c::hipDeviceAttributeMaxThreadsDim => {
            c::cudaDevAttrMaxBlockDimX
        }
        c::hipDeviceAttributeMaxBlockDimY => c::cudaDevAttrMaxBlockDimY,
        c::hipDeviceAttributeMaxBlockDimZ => c::cudaDevAttrMaxBlockDimZ,
        c::hipDeviceAttributeMaxGridDimX => c::cudaDevAttrMaxGridDimX,
        c::hipDeviceAttributeMaxGridDimY => c::cudaDevAttrMaxGridDimY,
        c::hipDeviceAttributeMaxGridDimZ => c::cudaDevAttrMaxGridDimZ,
        c::hipDeviceAttributeMaxThreadsPerBlock => c::cudaDevAttrMaxThreadsPerBlock,
        c::hipDeviceAttributeMaxThreadsPerMultiProcessor => {
            c::cudaDevAttrMaxThreadsPerMultiProcessor
        }
        c::hipDeviceAttributeMaxPitch => c::cudaDevAttrMaxPitch,
        c::hipDeviceAttributeMemoryBusWidth => c::cudaDevAttrGlobalMemoryBusWidth,
        c::hipDeviceAttributeMemoryClockRate => c::cudaDevAttrMemoryClockRate,
        c::hipDeviceAttributeMultiprocessorCount
        | c::hipDeviceAttributePhysicalMultiProcessorCount => c::cudaDevAttrMultiProcessorCount,
        c::hipDeviceAttributePageableMemoryAccess => c::cudaDevAttrPageableMemoryAccess,
        c::hipDeviceAttributePageableMemoryAccessUsesHostPageTables => {
            c::cudaDevAttrPageableMemoryAccessUsesHostPageTables
        }
        c::hipDeviceAttributePciBusId => c::cudaDevAttrPciBusId,
        c::hipDeviceAttributePciDeviceId => c::cudaDevAttrPciDeviceId,
        c::hipDeviceAttributePciDomainID => c::cudaDevAttrPciDomainId,
        c::hipDeviceAttributeMaxRegistersPerBlock => c::cudaDevAttrMaxRegistersPerBlock,
        c::hipDeviceAttributeMaxRegistersPerMultiprocessor => {
            c::cudaDevAttrMaxRegistersPerMultiprocessor
        }
        c::hipDeviceAttributeMaxSharedMemoryPerBlock => c::cudaDevAttrMaxSharedMemoryPerBlock,
        c::hipDeviceAttributeSharedMemPerBlockOptin => c::cudaDevAttrMaxSharedMemoryPerBlockOptin,
        c::hipDeviceAttributeSharedMemPerMultiprocessor
        | c::hipDeviceAttributeMaxSharedMemoryPerMultiprocessor => {
            c::cudaDevAttrMaxSharedMemoryPerMultiprocessor
        }
        c::hipDeviceAttributeSingleToDoublePrecisionPerfRatio => {
            c::cudaDevAttrSingleToDoublePrecisionPerfRatio
        }
        c::hipDeviceAttributeStreamPrioritiesSupported => c::cudaDevAttrStreamPrioritiesSupported,
        c::hipDeviceAttributeSurfaceAlignment => c::cudaDevAttrSurfaceAlignment,
        c::hipDeviceAttributeTextureAlignment => c::cudaDevAttrTextureAlignment,
        c::hipDeviceAttributeTexturePitchAlignment => c::cudaDevAttrTexturePitchAlignment,
        c::hipDeviceAttributeTotalConstantMemory => c::cudaDevAttrTotalConstantMemory,
        c::hipDeviceAttributeUnifiedAddressing => c::cudaDevAttrUnifiedAddressing,
        c::hipDeviceAttributeWarpSize => c::cudaDevAttrWarpSize,
        c::hipDeviceAttributeMemoryPoolsSupported => c::cudaDevAttrMemoryPoolsSupported,
        c::hipDeviceAttributeHostRegisterSupported => c::cudaDevAttrHostRegisterSupported,
        c::hipDeviceAttributeMaxSurface1D => c::cudaDevAttrMaxSurface1DWidth,
        c::hipDeviceAttributeMaxSurfaceCubemap => c::cudaDevAttrMaxSurfaceCubemapWidth,
        c::hipDeviceAttributeMaxTexture1DWidth => c::cudaDevAttrMaxTexture1DWidth,
        c::hipDeviceAttributeMaxTexture1DLinear => c::cudaDevAttrMaxTexture1DLinearWidth,
        c::hipDeviceAttributeMaxTexture1DMipmap => c::cudaDevAttrMaxTexture1DMipmappedWidth,
        c::hipDeviceAttributeMaxTextureCubemap => c::cudaDevAttrMaxTextureCubemapWidth,
        c::hipDeviceAttributeMaxSurface1DLayered => c::cudaDevAttrMaxSurface1DLayeredWidth,
        c::hipDeviceAttributeMaxSurface2D => c::cudaDevAttrMaxSurface2DWidth,
        c::hipDeviceAttributeMaxSurface2DLayered => c::cudaDevAttrMaxSurface2DLayeredWidth,
        c::hipDeviceAttributeMaxSurface3D => c::cudaDevAttrMaxSurface3DWidth,
        c::hipDeviceAttributeMaxSurfaceCubemapLayered => {
            c::cudaDevAttrMaxSurfaceCubemapLayeredWidth
        }
        c::hipDeviceAttributeMaxTexture1DLayered => c::cudaDevAttrMaxTexture1DLayeredWidth,
        c::hipDeviceAttributeMaxTexture2DGather => c::cudaDevAttrMaxTexture2DGatherWidth,
        c::hipDeviceAttributeMaxTexture2DLayered => c::cudaDevAttrMaxTexture2DLayeredWidth,
        c::hipDeviceAttributeMaxTexture2DLinear => c::cudaDevAttrMaxTexture2DLinearWidth,
        c::hipDeviceAttributeMaxTextureCubemapLayered => {
            c::cudaDevAttrMaxTextureCubemapLayeredWidth
        }
        c::hipDeviceAttributeMaxTexture3DWidth => c::cudaDevAttrMaxTexture3DWidth,
        c::hipDeviceAttributeMaxTexture3DAlt => c::cudaDevAttrMaxTexture3DWidthAlt,
        c::hipDeviceAttributeMaxTexture2DWidth => c::cudaDevAttrMaxTexture2DWidth,
        c::hipDeviceAttributeMaxTexture2DMipmap => c::cudaDevAttrMaxTexture2DMipmappedWidth,
        c::hipDeviceAttributeMaxTexture3DHeight => c::cudaDevAttrMaxTexture3DHeight,
        c::hipDeviceAttributeMaxTexture2DHeight => c::cudaDevAttrMaxTexture2DHeight,
        c::hipDeviceAttributeMaxTexture3DDepth => c::cudaDevAttrMaxTexture3DDepth,
        c::hipDeviceAttributeVirtualMemoryManagementSupported => {
            c::CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED
        }
        c::hipDeviceAttributeTotalGlobalMem => {
            return Some(all.total_global_mem.min(i32::MAX as usize) as i32);
        }
        c::hipDeviceAttributeCanUseStreamWaitValue | c::hipDeviceAttributeImageSupport => {
            return Some(1);
        }
        _ => {
            let is_known = (0..=c::hipDeviceAttributeMemoryPoolSupportedHandleTypes)
                .contains(&attribute)
                || (c::hipDeviceAttributeAmdSpecificBegin..=c::hipDeviceAttributeWallClockRate)
                    .contains(&attribute);
            return is_known.then_some(0);
        }
    };
    cuda_value(all, context, in_cuda)
}
