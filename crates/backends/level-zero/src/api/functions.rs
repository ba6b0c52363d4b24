//! The functions of Level Zero's headers that this back end calls.

use super::*;
use hipparcos_backend_spirv::function_table;
use std::ffi::c_void;

function_table! {
    /// The loader's exports, all of version 1.3 or older.
    Functions {
        fn zeInit(u32) -> u32;
        fn zeDriverGet(*mut u32, *mut Handle) -> u32;
        fn zeDriverGetApiVersion(Handle, *mut u32) -> u32;
        fn zeDriverGetProperties(Handle, *mut DriverProperties) -> u32;
        fn zeDriverGetExtensionProperties(Handle, *mut u32, *mut DriverExtensionProperties) -> u32;

        fn zeDeviceGet(Handle, *mut u32, *mut Handle) -> u32;
        fn zeDeviceGetSubDevices(Handle, *mut u32, *mut Handle) -> u32;
        fn zeDeviceGetProperties(Handle, *mut DeviceProperties) -> u32;
        fn zeDeviceGetComputeProperties(Handle, *mut DeviceComputeProperties) -> u32;
        fn zeDeviceGetModuleProperties(Handle, *mut DeviceModuleProperties) -> u32;
        fn zeDeviceGetCommandQueueGroupProperties(
            Handle, *mut u32, *mut CommandQueueGroupProperties
        ) -> u32;
        fn zeDeviceGetMemoryProperties(Handle, *mut u32, *mut DeviceMemoryProperties) -> u32;
        fn zeDeviceGetMemoryAccessProperties(Handle, *mut DeviceMemoryAccessProperties) -> u32;
        fn zeDeviceGetCacheProperties(Handle, *mut u32, *mut DeviceCacheProperties) -> u32;
        fn zeDeviceGetStatus(Handle) -> u32;
        fn zeDevicePciGetPropertiesExt(Handle, *mut PciProperties) -> u32;

        fn zeContextCreate(Handle, *const ContextDesc, *mut Handle) -> u32;
        fn zeContextDestroy(Handle) -> u32;
        fn zeContextMakeMemoryResident(Handle, Handle, *mut c_void, usize) -> u32;

        fn zeMemAllocHost(Handle, *const HostMemAllocDesc, usize, usize, *mut *mut c_void) -> u32;
        fn zeMemAllocDevice(
            Handle, *const DeviceMemAllocDesc, usize, usize, Handle, *mut *mut c_void
        ) -> u32;
        fn zeMemAllocShared(
            Handle, *const DeviceMemAllocDesc, *const HostMemAllocDesc, usize, usize, Handle,
            *mut *mut c_void
        ) -> u32;
        fn zeMemFree(Handle, *mut c_void) -> u32;
        fn zeMemGetAddressRange(Handle, *const c_void, *mut *mut c_void, *mut usize) -> u32;
        fn zeMemGetIpcHandle(Handle, *const c_void, *mut IpcMemHandle) -> u32;
        fn zeMemOpenIpcHandle(Handle, Handle, IpcMemHandle, u32, *mut *mut c_void) -> u32;
        fn zeMemCloseIpcHandle(Handle, *const c_void) -> u32;

        fn zeCommandListCreateImmediate(
            Handle, Handle, *const CommandQueueDesc, *mut Handle
        ) -> u32;
        fn zeCommandListDestroy(Handle) -> u32;
        fn zeCommandListAppendBarrier(Handle, Handle, u32, *mut Handle) -> u32;
        fn zeCommandListAppendWaitOnEvents(Handle, u32, *mut Handle) -> u32;
        fn zeCommandListAppendWriteGlobalTimestamp(
            Handle, *mut u64, Handle, u32, *mut Handle
        ) -> u32;
        fn zeCommandListAppendMemoryCopy(
            Handle, *mut c_void, *const c_void, usize, Handle, u32, *mut Handle
        ) -> u32;
        fn zeCommandListAppendMemoryCopyRegion(
            Handle, *mut c_void, *const CopyRegion, u32, u32, *const c_void, *const CopyRegion, u32,
            u32, Handle, u32, *mut Handle
        ) -> u32;
        fn zeCommandListAppendMemoryFill(
            Handle, *mut c_void, *const c_void, usize, usize, Handle, u32, *mut Handle
        ) -> u32;
        fn zeCommandListAppendMemoryPrefetch(Handle, *const c_void, usize) -> u32;
        fn zeCommandListAppendLaunchKernel(
            Handle, Handle, *const GroupCount, Handle, u32, *mut Handle
        ) -> u32;
        fn zeCommandListAppendLaunchCooperativeKernel(
            Handle, Handle, *const GroupCount, Handle, u32, *mut Handle
        ) -> u32;

        fn zeEventPoolCreate(Handle, *const EventPoolDesc, u32, *mut Handle, *mut Handle) -> u32;
        fn zeEventPoolDestroy(Handle) -> u32;
        fn zeEventCreate(Handle, *const EventDesc, *mut Handle) -> u32;
        fn zeEventDestroy(Handle) -> u32;
        fn zeEventHostSynchronize(Handle, u64) -> u32;
        fn zeEventQueryStatus(Handle) -> u32;
        fn zeEventHostReset(Handle) -> u32;

        fn zeModuleCreate(Handle, Handle, *const ModuleDesc, *mut Handle, *mut Handle) -> u32;
        fn zeModuleDestroy(Handle) -> u32;
        fn zeModuleGetNativeBinary(Handle, *mut usize, *mut u8) -> u32;
        fn zeModuleBuildLogGetString(Handle, *mut usize, *mut u8) -> u32;
        fn zeModuleBuildLogDestroy(Handle) -> u32;

        fn zeKernelCreate(Handle, *const KernelDesc, *mut Handle) -> u32;
        fn zeKernelDestroy(Handle) -> u32;
        fn zeKernelGetProperties(Handle, *mut KernelProperties) -> u32;
        fn zeKernelSetGroupSize(Handle, u32, u32, u32) -> u32;
        fn zeKernelSetArgumentValue(Handle, u32, usize, *const c_void) -> u32;
        fn zeKernelSetIndirectAccess(Handle, u32) -> u32;
        fn zeKernelSuggestMaxCooperativeGroupCount(Handle, *mut u32) -> u32;
    }
}

function_table! {
    /// Those of version 1.6.
    NewerFunctions {
        fn zeCommandListHostSynchronize(Handle, u64) -> u32;
    }
}
