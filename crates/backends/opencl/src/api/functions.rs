//! The functions of OpenCL's headers that this back end calls.

use super::Handle;
use hipparcos_backend_spirv::function_table;
use std::ffi::{c_char, c_void};

type Out = *mut c_void;
type In = *const c_void;
type Events = *const Handle;

function_table! {
    /// OpenCL 2.1, which every loader that can pass SPIR-V on has.
    Core {
        fn clGetPlatformIDs(u32, *mut Handle, *mut u32) -> i32;
        fn clGetPlatformInfo(Handle, u32, usize, Out, *mut usize) -> i32;
        fn clGetExtensionFunctionAddressForPlatform(Handle, *const c_char) -> Out;
        fn clGetDeviceIDs(Handle, u64, u32, *mut Handle, *mut u32) -> i32;
        fn clGetDeviceInfo(Handle, u32, usize, Out, *mut usize) -> i32;

        fn clCreateContext(*const isize, u32, *const Handle, In, Out, *mut i32) -> Handle;
        fn clRetainContext(Handle) -> i32;
        fn clReleaseContext(Handle) -> i32;

        fn clCreateCommandQueueWithProperties(Handle, Handle, *const u64, *mut i32) -> Handle;
        fn clGetCommandQueueInfo(Handle, u32, usize, Out, *mut usize) -> i32;
        fn clRetainCommandQueue(Handle) -> i32;
        fn clReleaseCommandQueue(Handle) -> i32;
        fn clFlush(Handle) -> i32;
        fn clFinish(Handle) -> i32;

        fn clCreateProgramWithIL(Handle, In, usize, *mut i32) -> Handle;
        fn clCreateProgramWithBinary(
            Handle, u32, *const Handle, *const usize, *const *const u8, *mut i32, *mut i32
        ) -> Handle;
        fn clBuildProgram(Handle, u32, *const Handle, *const c_char, In, Out) -> i32;
        fn clGetProgramInfo(Handle, u32, usize, Out, *mut usize) -> i32;
        fn clGetProgramBuildInfo(Handle, Handle, u32, usize, Out, *mut usize) -> i32;
        fn clReleaseProgram(Handle) -> i32;

        fn clCreateKernel(Handle, *const c_char, *mut i32) -> Handle;
        fn clGetKernelWorkGroupInfo(Handle, Handle, u32, usize, Out, *mut usize) -> i32;
        fn clSetKernelArg(Handle, u32, usize, In) -> i32;
        fn clSetKernelArgSVMPointer(Handle, u32, In) -> i32;
        fn clSetKernelExecInfo(Handle, u32, usize, In) -> i32;
        fn clReleaseKernel(Handle) -> i32;
        fn clEnqueueNDRangeKernel(
            Handle, Handle, u32, *const usize, *const usize, *const usize, u32, Events, *mut Handle
        ) -> i32;

        fn clCreateBuffer(Handle, u64, usize, Out, *mut i32) -> Handle;
        fn clGetMemObjectInfo(Handle, u32, usize, Out, *mut usize) -> i32;
        fn clReleaseMemObject(Handle) -> i32;
        fn clEnqueueReadBuffer(Handle, Handle, u32, usize, usize, Out, u32, Events, *mut Handle) -> i32;
        fn clEnqueueWriteBuffer(Handle, Handle, u32, usize, usize, In, u32, Events, *mut Handle) -> i32;
        fn clEnqueueCopyBuffer(
            Handle, Handle, Handle, usize, usize, usize, u32, Events, *mut Handle
        ) -> i32;
        fn clEnqueueFillBuffer(
            Handle, Handle, In, usize, usize, usize, u32, Events, *mut Handle
        ) -> i32;
        fn clEnqueueReadBufferRect(
            Handle, Handle, u32, *const usize, *const usize, *const usize,
            usize, usize, usize, usize, Out, u32, Events, *mut Handle
        ) -> i32;
        fn clEnqueueWriteBufferRect(
            Handle, Handle, u32, *const usize, *const usize, *const usize,
            usize, usize, usize, usize, Out, u32, Events, *mut Handle
        ) -> i32;

        fn clSVMAlloc(Handle, u64, usize, u32) -> Out;
        fn clSVMFree(Handle, Out);
        fn clEnqueueSVMMemcpy(Handle, u32, Out, In, usize, u32, Events, *mut Handle) -> i32;
        fn clEnqueueSVMMemFill(Handle, Out, In, usize, usize, u32, Events, *mut Handle) -> i32;
        fn clEnqueueSVMMap(Handle, u32, u64, Out, usize, u32, Events, *mut Handle) -> i32;
        fn clEnqueueSVMUnmap(Handle, Out, u32, Events, *mut Handle) -> i32;

        fn clEnqueueMarkerWithWaitList(Handle, u32, Events, *mut Handle) -> i32;
        fn clEnqueueBarrierWithWaitList(Handle, u32, Events, *mut Handle) -> i32;
        fn clWaitForEvents(u32, Events) -> i32;
        fn clGetEventInfo(Handle, u32, usize, Out, *mut usize) -> i32;
        fn clGetEventProfilingInfo(Handle, u32, usize, Out, *mut usize) -> i32;
        fn clRetainEvent(Handle) -> i32;
        fn clReleaseEvent(Handle) -> i32;
    }
}

function_table! {
    /// `cl_intel_unified_shared_memory`.
    Unified {
        fn clHostMemAllocINTEL(Handle, *const u64, usize, u32, *mut i32) -> Out;
        fn clDeviceMemAllocINTEL(Handle, Handle, *const u64, usize, u32, *mut i32) -> Out;
        fn clSharedMemAllocINTEL(Handle, Handle, *const u64, usize, u32, *mut i32) -> Out;
        fn clMemFreeINTEL(Handle, Out) -> i32;
        fn clMemBlockingFreeINTEL(Handle, Out) -> i32;
        fn clSetKernelArgMemPointerINTEL(Handle, u32, In) -> i32;
        fn clEnqueueMemcpyINTEL(Handle, u32, Out, In, usize, u32, Events, *mut Handle) -> i32;
        fn clEnqueueMemFillINTEL(Handle, Out, In, usize, usize, u32, Events, *mut Handle) -> i32;
    }
}

function_table! {
    /// `cl_intel_concurrent_dispatch`.
    Concurrent {
        fn clGetKernelMaxConcurrentWorkGroupCountINTEL(
            Handle, Handle, u32, *const usize, *const usize, *mut usize
        ) -> i32;
    }
}

function_table! {
    /// `cl_ext_buffer_device_address`, and the call of OpenCL 3.0 that it builds on.
    Addresses {
        fn clCreateBufferWithProperties(Handle, *const u64, u64, usize, Out, *mut i32) -> Handle;
        fn clSetKernelArgDevicePointerEXT(Handle, u32, u64) -> i32;
    }
}
