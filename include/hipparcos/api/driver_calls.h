// Generated from crates/api/table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

// Contexts
#define cuCtxCreate cuCtxCreate_v2
CUresult cuCtxCreate_v2(CUcontext *__context, unsigned __flags, CUdevice __device);
#define cuCtxDestroy cuCtxDestroy_v2
CUresult cuCtxDestroy_v2(CUcontext __context);
#define cuCtxPushCurrent cuCtxPushCurrent_v2
CUresult cuCtxPushCurrent_v2(CUcontext __context);
#define cuCtxPopCurrent cuCtxPopCurrent_v2
CUresult cuCtxPopCurrent_v2(CUcontext *__context);
CUresult cuCtxSetCurrent(CUcontext __context);
CUresult cuCtxGetCurrent(CUcontext *__context);
CUresult cuCtxGetDevice(CUdevice *__device);
CUresult cuCtxGetApiVersion(CUcontext __context, unsigned *__version);
CUresult cuCtxEnablePeerAccess(CUcontext __peer, unsigned __flags);
CUresult cuCtxDisablePeerAccess(CUcontext __peer);
CUresult cuDevicePrimaryCtxRetain(CUcontext *__context, CUdevice __device);
#define cuDevicePrimaryCtxRelease cuDevicePrimaryCtxRelease_v2
CUresult cuDevicePrimaryCtxRelease_v2(CUdevice __device);
#define cuDevicePrimaryCtxReset cuDevicePrimaryCtxReset_v2
CUresult cuDevicePrimaryCtxReset_v2(CUdevice __device);
#define cuDevicePrimaryCtxSetFlags cuDevicePrimaryCtxSetFlags_v2
CUresult cuDevicePrimaryCtxSetFlags_v2(CUdevice __device, unsigned __flags);
CUresult cuDevicePrimaryCtxGetState(CUdevice __device, unsigned *__flags, int *__active);

// Copies and fills
CUresult cuMemcpy(CUdeviceptr __to, CUdeviceptr __from, size_t __bytes) __HIPPARCOS_PER_THREAD("cuMemcpy_ptsz");
CUresult cuMemcpyAsync(CUdeviceptr __to, CUdeviceptr __from, size_t __bytes, CUstream __stream) __HIPPARCOS_PER_THREAD("cuMemcpyAsync_ptsz");
#define cuMemcpyHtoD cuMemcpyHtoD_v2
CUresult cuMemcpyHtoD_v2(CUdeviceptr __to, const void *__from, size_t __bytes) __HIPPARCOS_PER_THREAD("cuMemcpyHtoD_ptsz");
#define cuMemcpyDtoH cuMemcpyDtoH_v2
CUresult cuMemcpyDtoH_v2(void *__to, CUdeviceptr __from, size_t __bytes) __HIPPARCOS_PER_THREAD("cuMemcpyDtoH_ptsz");
#define cuMemcpyDtoD cuMemcpyDtoD_v2
CUresult cuMemcpyDtoD_v2(CUdeviceptr __to, CUdeviceptr __from, size_t __bytes) __HIPPARCOS_PER_THREAD("cuMemcpyDtoD_ptsz");
#define cuMemcpyHtoDAsync cuMemcpyHtoDAsync_v2
CUresult cuMemcpyHtoDAsync_v2(CUdeviceptr __to, const void *__from, size_t __bytes, CUstream __stream) __HIPPARCOS_PER_THREAD("cuMemcpyHtoDAsync_ptsz");
#define cuMemcpyDtoHAsync cuMemcpyDtoHAsync_v2
CUresult cuMemcpyDtoHAsync_v2(void *__to, CUdeviceptr __from, size_t __bytes, CUstream __stream) __HIPPARCOS_PER_THREAD("cuMemcpyDtoHAsync_ptsz");
#define cuMemcpyDtoDAsync cuMemcpyDtoDAsync_v2
CUresult cuMemcpyDtoDAsync_v2(CUdeviceptr __to, CUdeviceptr __from, size_t __bytes, CUstream __stream) __HIPPARCOS_PER_THREAD("cuMemcpyDtoDAsync_ptsz");
CUresult cuMemcpyPeer(CUdeviceptr __to, CUcontext __toContext, CUdeviceptr __from, CUcontext __fromContext, size_t __bytes) __HIPPARCOS_PER_THREAD("cuMemcpyPeer_ptsz");
CUresult cuMemcpyPeerAsync(CUdeviceptr __to, CUcontext __toContext, CUdeviceptr __from, CUcontext __fromContext, size_t __bytes, CUstream __stream) __HIPPARCOS_PER_THREAD("cuMemcpyPeerAsync_ptsz");
#define cuMemcpy2D cuMemcpy2D_v2
CUresult cuMemcpy2D_v2(const CUDA_MEMCPY2D *__parameters) __HIPPARCOS_PER_THREAD("cuMemcpy2D_ptsz");
#define cuMemcpy2DUnaligned cuMemcpy2DUnaligned_v2
CUresult cuMemcpy2DUnaligned_v2(const CUDA_MEMCPY2D *__parameters) __HIPPARCOS_PER_THREAD("cuMemcpy2DUnaligned_ptsz");
#define cuMemcpy2DAsync cuMemcpy2DAsync_v2
CUresult cuMemcpy2DAsync_v2(const CUDA_MEMCPY2D *__parameters, CUstream __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuMemcpy2DAsync_ptsz");
#define cuMemcpy3D cuMemcpy3D_v2
CUresult cuMemcpy3D_v2(const CUDA_MEMCPY3D *__parameters) __HIPPARCOS_PER_THREAD("cuMemcpy3D_ptsz");
#define cuMemcpy3DAsync cuMemcpy3DAsync_v2
CUresult cuMemcpy3DAsync_v2(const CUDA_MEMCPY3D *__parameters, CUstream __stream) __HIPPARCOS_PER_THREAD("cuMemcpy3DAsync_ptsz");
#define cuMemsetD8 cuMemsetD8_v2
CUresult cuMemsetD8_v2(CUdeviceptr __to, unsigned char __value, size_t __count) __HIPPARCOS_PER_THREAD("cuMemsetD8_ptsz");
#define cuMemsetD16 cuMemsetD16_v2
CUresult cuMemsetD16_v2(CUdeviceptr __to, unsigned short __value, size_t __count) __HIPPARCOS_PER_THREAD("cuMemsetD16_ptsz");
#define cuMemsetD32 cuMemsetD32_v2
CUresult cuMemsetD32_v2(CUdeviceptr __to, unsigned __value, size_t __count) __HIPPARCOS_PER_THREAD("cuMemsetD32_ptsz");
CUresult cuMemsetD8Async(CUdeviceptr __to, unsigned char __value, size_t __count, CUstream __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuMemsetD8Async_ptsz");
CUresult cuMemsetD16Async(CUdeviceptr __to, unsigned short __value, size_t __count, CUstream __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuMemsetD16Async_ptsz");
CUresult cuMemsetD32Async(CUdeviceptr __to, unsigned __value, size_t __count, CUstream __stream) __HIPPARCOS_PER_THREAD("cuMemsetD32Async_ptsz");
#define cuMemsetD2D8 cuMemsetD2D8_v2
CUresult cuMemsetD2D8_v2(CUdeviceptr __to, size_t __pitch, unsigned char __value, size_t __width, size_t __height) __HIPPARCOS_PER_THREAD("cuMemsetD2D8_ptsz");
#define cuMemsetD2D16 cuMemsetD2D16_v2
CUresult cuMemsetD2D16_v2(CUdeviceptr __to, size_t __pitch, unsigned short __value, size_t __width, size_t __height) __HIPPARCOS_PER_THREAD("cuMemsetD2D16_ptsz");
#define cuMemsetD2D32 cuMemsetD2D32_v2
CUresult cuMemsetD2D32_v2(CUdeviceptr __to, size_t __pitch, unsigned __value, size_t __width, size_t __height) __HIPPARCOS_PER_THREAD("cuMemsetD2D32_ptsz");

// Devices
CUresult cuInit(unsigned __flags);
CUresult cuDriverGetVersion(int *__version);
CUresult cuDeviceGetCount(int *__count);
CUresult cuDeviceGet(CUdevice *__device, int __ordinal);
CUresult cuDeviceGetAttribute(int *__value, CUdevice_attribute __attribute, int __device);
CUresult cuDeviceComputeCapability(int *__major, int *__minor, CUdevice __device);
CUresult cuDeviceGetName(char *__name, int __length, CUdevice __device);
CUresult cuDeviceGetUuid(CUuuid *__uuid, CUdevice __device);
CUresult cuDeviceGetUuid_v2(CUuuid *__uuid, CUdevice __device);
#define cuDeviceTotalMem cuDeviceTotalMem_v2
CUresult cuDeviceTotalMem_v2(size_t *__bytes, CUdevice __device);
CUresult cuDeviceGetPCIBusId(char *__name, int __length, int __device);
CUresult cuDeviceGetByPCIBusId(int *__device, const char *__name);
CUresult cuCtxSynchronize(void);
CUresult cuCtxGetFlags(unsigned *__flags);
CUresult cuCtxSetFlags(unsigned __flags);
CUresult cuCtxGetLimit(size_t *__value, CUlimit __limit);
CUresult cuCtxSetLimit(CUlimit __limit, size_t __value);
CUresult cuCtxGetCacheConfig(CUfunc_cache *__config);
CUresult cuCtxSetCacheConfig(CUfunc_cache __config);
CUresult cuCtxGetSharedMemConfig(CUsharedconfig *__config);
CUresult cuCtxSetSharedMemConfig(CUsharedconfig __config);
CUresult cuDeviceCanAccessPeer(int *__can, int __device, int __peer);
CUresult cuDeviceGetP2PAttribute(int *__value, CUdevice_P2PAttribute __attribute, int __device, int __peer);

// Errors and profiling
CUresult cuGetErrorName(CUresult __error, const char **__name);
CUresult cuGetErrorString(CUresult __error, const char **__description);
CUresult cuProfilerStart(void);
CUresult cuProfilerStop(void);
#define cuGetProcAddress cuGetProcAddress_v2
CUresult cuGetProcAddress_v2(const char *__name, void **__function, int __version, cuuint64_t __flags, CUdriverProcAddressQueryResult *__status);

// Graphs
#define cuStreamBeginCapture cuStreamBeginCapture_v2
CUresult cuStreamBeginCapture_v2(CUstream __stream, CUstreamCaptureMode __mode) __HIPPARCOS_PER_THREAD("cuStreamBeginCapture_ptsz");
CUresult cuStreamEndCapture(CUstream __stream, CUgraph *__graph) __HIPPARCOS_PER_THREAD("cuStreamEndCapture_ptsz");
CUresult cuStreamIsCapturing(CUstream __stream, CUstreamCaptureStatus *__status) __HIPPARCOS_PER_THREAD("cuStreamIsCapturing_ptsz");
CUresult cuStreamUpdateCaptureDependencies(CUstream __stream, CUgraphNode *__after, size_t __count, unsigned __flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuStreamUpdateCaptureDependencies_ptsz");
CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *__mode);
CUresult cuGraphCreate(CUgraph *__graph, unsigned __flags);
CUresult cuGraphDestroy(CUgraph __graph);
CUresult cuGraphClone(CUgraph *__clone, CUgraph __graph);
CUresult cuGraphGetNodes(CUgraph __graph, CUgraphNode *__nodes, size_t *__count);
CUresult cuGraphGetRootNodes(CUgraph __graph, CUgraphNode *__nodes, size_t *__count);
CUresult cuGraphGetEdges(CUgraph __graph, CUgraphNode *__from, CUgraphNode *__to, size_t *__count);
CUresult cuGraphAddDependencies(CUgraph __graph, const CUgraphNode *__from, const CUgraphNode *__to, size_t __count);
CUresult cuGraphRemoveDependencies(CUgraph __graph, const CUgraphNode *__from, const CUgraphNode *__to, size_t __count);
CUresult cuGraphDebugDotPrint(CUgraph __graph, const char *__path, unsigned __flags);
CUresult cuGraphDestroyNode(CUgraphNode __node);
CUresult cuGraphNodeGetType(CUgraphNode __node, CUgraphNodeType *__kind);
CUresult cuGraphNodeGetDependencies(CUgraphNode __node, CUgraphNode *__nodes, size_t *__count);
CUresult cuGraphNodeGetDependentNodes(CUgraphNode __node, CUgraphNode *__nodes, size_t *__count);
CUresult cuGraphNodeFindInClone(CUgraphNode *__node, CUgraphNode __original, CUgraph __clone);
CUresult cuGraphInstantiateWithFlags(CUgraphExec *__executable, CUgraph __graph, unsigned long long __flags __HIPPARCOS_DEFAULT(0));
CUresult cuGraphInstantiate(CUgraphExec *__executable, CUgraph __graph, unsigned long long __flags __HIPPARCOS_DEFAULT(0));
CUresult cuGraphExecGetFlags(CUgraphExec __executable, unsigned long long *__flags);
CUresult cuGraphLaunch(CUgraphExec __executable, CUstream __stream) __HIPPARCOS_PER_THREAD("cuGraphLaunch_ptsz");
CUresult cuGraphUpload(CUgraphExec __executable, CUstream __stream) __HIPPARCOS_PER_THREAD("cuGraphUpload_ptsz");
CUresult cuGraphExecDestroy(CUgraphExec __executable);
#define cuGraphExecUpdate cuGraphExecUpdate_v2
CUresult cuGraphExecUpdate_v2(CUgraphExec __executable, CUgraph __graph, CUgraphExecUpdateResultInfo *__outcome);
CUresult cuGraphNodeSetEnabled(CUgraphExec __executable, CUgraphNode __node, unsigned __enabled);
CUresult cuGraphNodeGetEnabled(CUgraphExec __executable, CUgraphNode __node, unsigned *__enabled);
CUresult cuGraphAddEmptyNode(CUgraphNode *__node, CUgraph __graph, const CUgraphNode *__after, size_t __count);
#define cuGraphAddKernelNode cuGraphAddKernelNode_v2
CUresult cuGraphAddKernelNode_v2(CUgraphNode *__node, CUgraph __graph, const CUgraphNode *__after, size_t __count, const CUDA_KERNEL_NODE_PARAMS *__parameters);
#define cuGraphKernelNodeSetParams cuGraphKernelNodeSetParams_v2
CUresult cuGraphKernelNodeSetParams_v2(CUgraphNode __node, const CUDA_KERNEL_NODE_PARAMS *__parameters);
#define cuGraphExecKernelNodeSetParams cuGraphExecKernelNodeSetParams_v2
CUresult cuGraphExecKernelNodeSetParams_v2(CUgraphExec __executable, CUgraphNode __node, const CUDA_KERNEL_NODE_PARAMS *__parameters);
#define cuGraphKernelNodeGetParams cuGraphKernelNodeGetParams_v2
CUresult cuGraphKernelNodeGetParams_v2(CUgraphNode __node, CUDA_KERNEL_NODE_PARAMS *__parameters);
CUresult cuGraphAddMemcpyNode(CUgraphNode *__node, CUgraph __graph, const CUgraphNode *__after, size_t __count, const CUDA_MEMCPY3D *__parameters, CUcontext __context);
CUresult cuGraphAddMemsetNode(CUgraphNode *__node, CUgraph __graph, const CUgraphNode *__after, size_t __count, const CUDA_MEMSET_NODE_PARAMS *__parameters, CUcontext __context);
CUresult cuGraphAddHostNode(CUgraphNode *__node, CUgraph __graph, const CUgraphNode *__after, size_t __count, const CUDA_HOST_NODE_PARAMS *__parameters);
CUresult cuGraphHostNodeSetParams(CUgraphNode __node, const CUDA_HOST_NODE_PARAMS *__parameters);
CUresult cuGraphExecHostNodeSetParams(CUgraphExec __executable, CUgraphNode __node, const CUDA_HOST_NODE_PARAMS *__parameters);
CUresult cuGraphHostNodeGetParams(CUgraphNode __node, CUDA_HOST_NODE_PARAMS *__parameters);
CUresult cuGraphAddChildGraphNode(CUgraphNode *__node, CUgraph __graph, const CUgraphNode *__after, size_t __count, CUgraph __child);
CUresult cuGraphExecChildGraphNodeSetParams(CUgraphExec __executable, CUgraphNode __node, CUgraph __child);
CUresult cuGraphChildGraphNodeGetGraph(CUgraphNode __node, CUgraph *__child);
CUresult cuGraphAddEventRecordNode(CUgraphNode *__node, CUgraph __graph, const CUgraphNode *__after, size_t __count, CUevent __event);
CUresult cuGraphEventRecordNodeSetEvent(CUgraphNode __node, CUevent __event);
CUresult cuGraphExecEventRecordNodeSetEvent(CUgraphExec __executable, CUgraphNode __node, CUevent __event);
CUresult cuGraphEventRecordNodeGetEvent(CUgraphNode __node, CUevent *__event);
CUresult cuGraphAddEventWaitNode(CUgraphNode *__node, CUgraph __graph, const CUgraphNode *__after, size_t __count, CUevent __event);
CUresult cuGraphEventWaitNodeSetEvent(CUgraphNode __node, CUevent __event);
CUresult cuGraphExecEventWaitNodeSetEvent(CUgraphExec __executable, CUgraphNode __node, CUevent __event);
CUresult cuGraphEventWaitNodeGetEvent(CUgraphNode __node, CUevent *__event);
CUresult cuDeviceGraphMemTrim(int __device);
CUresult cuUserObjectCreate(CUuserObject *__object, void *__data, CUhostFn __destroy, unsigned __references, unsigned __flags);
CUresult cuUserObjectRetain(CUuserObject __object, unsigned __count __HIPPARCOS_DEFAULT(1));
CUresult cuUserObjectRelease(CUuserObject __object, unsigned __count __HIPPARCOS_DEFAULT(1));
CUresult cuGraphRetainUserObject(CUgraph __graph, CUuserObject __object, unsigned __count __HIPPARCOS_DEFAULT(1), unsigned __flags __HIPPARCOS_DEFAULT(0));
CUresult cuGraphReleaseUserObject(CUgraph __graph, CUuserObject __object, unsigned __count __HIPPARCOS_DEFAULT(1));

// Kernels
CUresult cuLaunchKernelEx(const CUlaunchConfig *__config, CUfunction __function, void **__arguments, void **__extra) __HIPPARCOS_PER_THREAD("cuLaunchKernelEx_ptsz");
CUresult cuLaunchKernel(CUfunction __function, unsigned __gridX, unsigned __gridY, unsigned __gridZ, unsigned __blockX, unsigned __blockY, unsigned __blockZ, unsigned __sharedBytes, CUstream __stream, void **__arguments, void **__extra) __HIPPARCOS_PER_THREAD("cuLaunchKernel_ptsz");
CUresult cuLaunchCooperativeKernel(CUfunction __function, unsigned __gridX, unsigned __gridY, unsigned __gridZ, unsigned __blockX, unsigned __blockY, unsigned __blockZ, unsigned __sharedBytes, CUstream __stream, void **__arguments) __HIPPARCOS_PER_THREAD("cuLaunchCooperativeKernel_ptsz");
CUresult cuFuncGetAttribute(int *__value, CUfunction_attribute __attribute, CUfunction __function);
CUresult cuFuncSetAttribute(CUfunction __function, CUfunction_attribute __attribute, int __value);
CUresult cuFuncSetCacheConfig(CUfunction __function, CUfunc_cache __config);
CUresult cuFuncSetSharedMemConfig(CUfunction __function, CUsharedconfig __config);
CUresult cuFuncGetName(const char **__name, CUfunction __function);
CUresult cuFuncGetParamInfo(CUfunction __function, size_t __index, size_t *__offset, size_t *__bytes);
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *__blocks, CUfunction __function, int __threads, size_t __sharedBytes);
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *__blocks, CUfunction __function, int __threads, size_t __sharedBytes, unsigned __flags);
CUresult cuOccupancyMaxPotentialBlockSize(int *__blocks, int *__threads, CUfunction __function, CUoccupancyB2DSize __sharedBytesFor, size_t __sharedBytes, int __limit);
CUresult cuOccupancyMaxPotentialBlockSizeWithFlags(int *__blocks, int *__threads, CUfunction __function, CUoccupancyB2DSize __sharedBytesFor, size_t __sharedBytes, int __limit, unsigned __flags);

// Memory
#define cuMemAlloc cuMemAlloc_v2
CUresult cuMemAlloc_v2(CUdeviceptr *__pointer, size_t __bytes);
#define cuMemAllocPitch cuMemAllocPitch_v2
CUresult cuMemAllocPitch_v2(CUdeviceptr *__pointer, size_t *__pitch, size_t __width, size_t __height, unsigned __elementBytes);
CUresult cuMemAllocManaged(CUdeviceptr *__pointer, size_t __bytes, unsigned __flags __HIPPARCOS_DEFAULT(1));
#define cuMemFree cuMemFree_v2
CUresult cuMemFree_v2(CUdeviceptr __pointer);
#define cuMemAllocHost cuMemAllocHost_v2
CUresult cuMemAllocHost_v2(void **__pointer, size_t __bytes);
CUresult cuMemHostAlloc(void **__pointer, size_t __bytes, unsigned __flags);
CUresult cuMemFreeHost(void *__pointer);
#define cuMemHostRegister cuMemHostRegister_v2
CUresult cuMemHostRegister_v2(void *__pointer, size_t __bytes, unsigned __flags);
CUresult cuMemHostUnregister(void *__pointer);
#define cuMemHostGetDevicePointer cuMemHostGetDevicePointer_v2
CUresult cuMemHostGetDevicePointer_v2(CUdeviceptr *__device, void *__host, unsigned __flags);
CUresult cuMemHostGetFlags(unsigned *__flags, void *__host);
#define cuMemGetInfo cuMemGetInfo_v2
CUresult cuMemGetInfo_v2(size_t *__available, size_t *__total);
CUresult cuPointerGetAttribute(void *__value, CUpointer_attribute __attribute, CUdeviceptr __pointer);
CUresult cuPointerGetAttributes(unsigned __count, CUpointer_attribute *__attributes, void **__values, CUdeviceptr __pointer);
CUresult cuPointerSetAttribute(const void *__value, CUpointer_attribute __attribute, CUdeviceptr __pointer);
#define cuMemGetAddressRange cuMemGetAddressRange_v2
CUresult cuMemGetAddressRange_v2(CUdeviceptr *__base, size_t *__bytes, CUdeviceptr __pointer);
CUresult cuMemPrefetchAsync(const CUdeviceptr __pointer, size_t __bytes, int __device, CUstream __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuMemPrefetchAsync_ptsz");
CUresult cuMemPrefetchAsync_v2(const CUdeviceptr __pointer, size_t __bytes, CUmemLocation __location, unsigned __flags, CUstream __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuMemPrefetchAsync_v2_ptsz");
CUresult cuMemAdvise(const CUdeviceptr __pointer, size_t __bytes, CUmem_advise __advice, int __device);
CUresult cuMemAdvise_v2(const CUdeviceptr __pointer, size_t __bytes, CUmem_advise __advice, CUmemLocation __location);
CUresult cuMemRangeGetAttribute(void *__value, size_t __valueBytes, CUmem_range_attribute __attribute, const CUdeviceptr __pointer, size_t __bytes);
CUresult cuMemRangeGetAttributes(void **__values, size_t *__valueBytes, CUmem_range_attribute *__attributes, size_t __count, const CUdeviceptr __pointer, size_t __bytes);
CUresult cuStreamAttachMemAsync(CUstream __stream, CUdeviceptr __pointer, size_t __bytes __HIPPARCOS_DEFAULT(0), unsigned __flags __HIPPARCOS_DEFAULT(4)) __HIPPARCOS_PER_THREAD("cuStreamAttachMemAsync_ptsz");

// Modules
CUresult cuModuleLoad(CUmodule *__module, const char *__path);
CUresult cuModuleLoadData(CUmodule *__module, const void *__image);
CUresult cuModuleLoadFatBinary(CUmodule *__module, const void *__image);
CUresult cuModuleLoadDataEx(CUmodule *__module, const void *__image, unsigned __count, CUjit_option *__options, void **__values);
CUresult cuModuleUnload(CUmodule __module);
CUresult cuModuleGetFunction(CUfunction *__function, CUmodule __module, const char *__name);
#define cuModuleGetGlobal cuModuleGetGlobal_v2
CUresult cuModuleGetGlobal_v2(CUdeviceptr *__pointer, size_t *__bytes, CUmodule __module, const char *__name);
#define cuLinkCreate cuLinkCreate_v2
CUresult cuLinkCreate_v2(unsigned __count, CUjit_option *__options, void **__values, CUlinkState *__state);
#define cuLinkAddData cuLinkAddData_v2
CUresult cuLinkAddData_v2(CUlinkState __state, CUjitInputType __type, void *__data, size_t __bytes, const char *__name, unsigned __count, CUjit_option *__options, void **__values);
#define cuLinkAddFile cuLinkAddFile_v2
CUresult cuLinkAddFile_v2(CUlinkState __state, CUjitInputType __type, const char *__path, unsigned __count, CUjit_option *__options, void **__values);
CUresult cuLinkComplete(CUlinkState __state, void **__image, size_t *__bytes);
CUresult cuLinkDestroy(CUlinkState __state);

// Memory pools
CUresult cuMemAllocAsync(CUdeviceptr *__pointer, size_t __bytes, CUstream __stream) __HIPPARCOS_PER_THREAD("cuMemAllocAsync_ptsz");
CUresult cuMemAllocFromPoolAsync(CUdeviceptr *__pointer, size_t __bytes, CUmemoryPool __pool, CUstream __stream) __HIPPARCOS_PER_THREAD("cuMemAllocFromPoolAsync_ptsz");
CUresult cuMemFreeAsync(CUdeviceptr __pointer, CUstream __stream) __HIPPARCOS_PER_THREAD("cuMemFreeAsync_ptsz");
CUresult cuDeviceGetDefaultMemPool(CUmemoryPool *__pool, int __device);
CUresult cuDeviceGetMemPool(CUmemoryPool *__pool, int __device);
CUresult cuDeviceSetMemPool(int __device, CUmemoryPool __pool);
CUresult cuMemPoolCreate(CUmemoryPool *__pool, const CUmemPoolProps *__properties);
CUresult cuMemPoolDestroy(CUmemoryPool __pool);
CUresult cuMemPoolTrimTo(CUmemoryPool __pool, size_t __keep);
CUresult cuMemPoolGetAttribute(CUmemoryPool __pool, CUmemPool_attribute __attribute, void *__value);
CUresult cuMemPoolSetAttribute(CUmemoryPool __pool, CUmemPool_attribute __attribute, void *__value);
CUresult cuMemPoolGetAccess(CUmemAccess_flags *__flags, CUmemoryPool __pool, CUmemLocation *__location);
CUresult cuMemPoolSetAccess(CUmemoryPool __pool, const CUmemAccessDesc *__accesses, size_t __count);

// Virtual memory and sharing between processes
CUresult cuMemGetAllocationGranularity(size_t *__bytes, const CUmemAllocationProp *__properties, CUmemAllocationGranularity_flags __option);
CUresult cuMemAddressReserve(CUdeviceptr *__pointer, size_t __bytes, size_t __alignment, CUdeviceptr __hint, unsigned long long __flags);
CUresult cuMemAddressFree(CUdeviceptr __pointer, size_t __bytes);
CUresult cuMemCreate(CUmemGenericAllocationHandle *__memory, size_t __bytes, const CUmemAllocationProp *__properties, unsigned long long __flags);
CUresult cuMemRelease(CUmemGenericAllocationHandle __memory);
CUresult cuMemRetainAllocationHandle(CUmemGenericAllocationHandle *__memory, void *__pointer);
CUresult cuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp *__properties, CUmemGenericAllocationHandle __memory);
CUresult cuMemMap(CUdeviceptr __pointer, size_t __bytes, size_t __offset, CUmemGenericAllocationHandle __memory, unsigned long long __flags);
CUresult cuMemUnmap(CUdeviceptr __pointer, size_t __bytes);
CUresult cuMemSetAccess(CUdeviceptr __pointer, size_t __bytes, const CUmemAccessDesc *__accesses, size_t __count);
CUresult cuMemGetAccess(unsigned long long *__flags, const CUmemLocation *__location, CUdeviceptr __pointer);
CUresult cuMemExportToShareableHandle(void *__shared, CUmemGenericAllocationHandle __memory, CUmemAllocationHandleType __kind, unsigned long long __flags);
CUresult cuMemImportFromShareableHandle(CUmemGenericAllocationHandle *__memory, void *__shared, CUmemAllocationHandleType __kind);
CUresult cuIpcGetMemHandle(CUipcMemHandle *__handle, CUdeviceptr __pointer);
#define cuIpcOpenMemHandle cuIpcOpenMemHandle_v2
CUresult cuIpcOpenMemHandle_v2(CUdeviceptr *__pointer, CUipcMemHandle __handle, unsigned __flags);
CUresult cuIpcCloseMemHandle(CUdeviceptr __pointer);
CUresult cuIpcGetEventHandle(CUipcEventHandle *__handle, CUevent __event);
CUresult cuIpcOpenEventHandle(CUevent *__event, CUipcEventHandle __handle);

// Streams and events
CUresult cuStreamCreate(CUstream *__stream, unsigned __flags);
CUresult cuStreamCreateWithPriority(CUstream *__stream, unsigned __flags, int __priority);
#define cuStreamDestroy cuStreamDestroy_v2
CUresult cuStreamDestroy_v2(CUstream __stream) __HIPPARCOS_PER_THREAD("cuStreamDestroy_ptsz");
CUresult cuCtxGetStreamPriorityRange(int *__least, int *__greatest);
CUresult cuStreamGetFlags(CUstream __stream, unsigned *__flags) __HIPPARCOS_PER_THREAD("cuStreamGetFlags_ptsz");
CUresult cuStreamGetPriority(CUstream __stream, int *__priority) __HIPPARCOS_PER_THREAD("cuStreamGetPriority_ptsz");
CUresult cuStreamGetDevice(CUstream __stream, int *__device) __HIPPARCOS_PER_THREAD("cuStreamGetDevice_ptsz");
CUresult cuStreamGetId(CUstream __stream, unsigned long long *__id) __HIPPARCOS_PER_THREAD("cuStreamGetId_ptsz");
CUresult cuStreamGetCtx(CUstream __stream, CUcontext *__context) __HIPPARCOS_PER_THREAD("cuStreamGetCtx_ptsz");
CUresult cuStreamQuery(CUstream __stream) __HIPPARCOS_PER_THREAD("cuStreamQuery_ptsz");
CUresult cuStreamSynchronize(CUstream __stream) __HIPPARCOS_PER_THREAD("cuStreamSynchronize_ptsz");
CUresult cuStreamWaitEvent(CUstream __stream, CUevent __event, unsigned __flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuStreamWaitEvent_ptsz");
CUresult cuStreamAddCallback(CUstream __stream, CUstreamCallback __callback, void *__data, unsigned __flags) __HIPPARCOS_PER_THREAD("cuStreamAddCallback_ptsz");
CUresult cuLaunchHostFunc(CUstream __stream, CUhostFn __function, void *__data) __HIPPARCOS_PER_THREAD("cuLaunchHostFunc_ptsz");
#define cuStreamWaitValue32 cuStreamWaitValue32_v2
CUresult cuStreamWaitValue32_v2(CUstream __stream, CUdeviceptr __pointer, unsigned __value, unsigned __flags) __HIPPARCOS_PER_THREAD("cuStreamWaitValue32_ptsz");
#define cuStreamWaitValue64 cuStreamWaitValue64_v2
CUresult cuStreamWaitValue64_v2(CUstream __stream, CUdeviceptr __pointer, unsigned long __value, unsigned __flags) __HIPPARCOS_PER_THREAD("cuStreamWaitValue64_ptsz");
#define cuStreamWriteValue32 cuStreamWriteValue32_v2
CUresult cuStreamWriteValue32_v2(CUstream __stream, CUdeviceptr __pointer, unsigned __value, unsigned __flags) __HIPPARCOS_PER_THREAD("cuStreamWriteValue32_ptsz");
#define cuStreamWriteValue64 cuStreamWriteValue64_v2
CUresult cuStreamWriteValue64_v2(CUstream __stream, CUdeviceptr __pointer, unsigned long __value, unsigned __flags) __HIPPARCOS_PER_THREAD("cuStreamWriteValue64_ptsz");
CUresult cuCtxResetPersistingL2Cache(void);
CUresult cuEventCreate(CUevent *__event, unsigned __flags);
#define cuEventDestroy cuEventDestroy_v2
CUresult cuEventDestroy_v2(CUevent __event);
CUresult cuEventRecord(CUevent __event, CUstream __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuEventRecord_ptsz");
CUresult cuEventRecordWithFlags(CUevent __event, CUstream __stream __HIPPARCOS_DEFAULT(0), unsigned __flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuEventRecordWithFlags_ptsz");
CUresult cuEventQuery(CUevent __event);
CUresult cuEventSynchronize(CUevent __event);
CUresult cuEventElapsedTime(float *__milliseconds, CUevent __start, CUevent __stop);

__HIPPARCOS_END_C
