// Generated from crates/api/table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

// Arrays, textures and surfaces
#define cuArrayCreate cuArrayCreate_v2
CUresult cuArrayCreate_v2(CUarray *_array, const CUDA_ARRAY_DESCRIPTOR *_description);
#define cuArray3DCreate cuArray3DCreate_v2
CUresult cuArray3DCreate_v2(CUarray *_array, const CUDA_ARRAY3D_DESCRIPTOR *_description);
CUresult cuArrayDestroy(CUarray _array);
#define cuArrayGetDescriptor cuArrayGetDescriptor_v2
CUresult cuArrayGetDescriptor_v2(CUDA_ARRAY_DESCRIPTOR *_description, CUarray _array);
#define cuArray3DGetDescriptor cuArray3DGetDescriptor_v2
CUresult cuArray3DGetDescriptor_v2(CUDA_ARRAY3D_DESCRIPTOR *_description, CUarray _array);
CUresult cuMipmappedArrayCreate(CUmipmappedArray *_mipmap, const CUDA_ARRAY3D_DESCRIPTOR *_description, unsigned _levels);
CUresult cuMipmappedArrayDestroy(CUmipmappedArray _mipmap);
CUresult cuMipmappedArrayGetLevel(CUarray *_level, CUmipmappedArray _mipmap, unsigned _index);
#define cuMemcpyHtoA cuMemcpyHtoA_v2
CUresult cuMemcpyHtoA_v2(CUarray _to, size_t _x, const void *_from, size_t _bytes) __HIPPARCOS_PER_THREAD("cuMemcpyHtoA_ptsz");
#define cuMemcpyHtoAAsync cuMemcpyHtoAAsync_v2
CUresult cuMemcpyHtoAAsync_v2(CUarray _to, size_t _x, const void *_from, size_t _bytes, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemcpyHtoAAsync_ptsz");
#define cuMemcpyAtoH cuMemcpyAtoH_v2
CUresult cuMemcpyAtoH_v2(void *_to, CUarray _from, size_t _x, size_t _bytes) __HIPPARCOS_PER_THREAD("cuMemcpyAtoH_ptsz");
#define cuMemcpyAtoHAsync cuMemcpyAtoHAsync_v2
CUresult cuMemcpyAtoHAsync_v2(void *_to, CUarray _from, size_t _x, size_t _bytes, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemcpyAtoHAsync_ptsz");
#define cuMemcpyDtoA cuMemcpyDtoA_v2
CUresult cuMemcpyDtoA_v2(CUarray _to, size_t _x, CUdeviceptr _from, size_t _bytes) __HIPPARCOS_PER_THREAD("cuMemcpyDtoA_ptsz");
#define cuMemcpyAtoD cuMemcpyAtoD_v2
CUresult cuMemcpyAtoD_v2(CUdeviceptr _to, CUarray _from, size_t _x, size_t _bytes) __HIPPARCOS_PER_THREAD("cuMemcpyAtoD_ptsz");
#define cuMemcpyAtoA cuMemcpyAtoA_v2
CUresult cuMemcpyAtoA_v2(CUarray _to, size_t _toX, CUarray _from, size_t _x, size_t _bytes) __HIPPARCOS_PER_THREAD("cuMemcpyAtoA_ptsz");
CUresult cuTexObjectCreate(CUtexObject *_handle, const CUDA_RESOURCE_DESC *_resource, const CUDA_TEXTURE_DESC *_sampling, const CUDA_RESOURCE_VIEW_DESC *_view);
CUresult cuTexObjectDestroy(CUtexObject _handle);
CUresult cuTexObjectGetResourceDesc(CUDA_RESOURCE_DESC *_resource, CUtexObject _handle);
CUresult cuTexObjectGetTextureDesc(CUDA_TEXTURE_DESC *_sampling, CUtexObject _handle);
CUresult cuTexObjectGetResourceViewDesc(CUDA_RESOURCE_VIEW_DESC *_view, CUtexObject _handle);
CUresult cuSurfObjectCreate(CUsurfObject *_handle, const CUDA_RESOURCE_DESC *_resource);
CUresult cuSurfObjectDestroy(CUsurfObject _handle);
CUresult cuSurfObjectGetResourceDesc(CUDA_RESOURCE_DESC *_resource, CUsurfObject _handle);

// Contexts
#define cuCtxCreate cuCtxCreate_v2
CUresult cuCtxCreate_v2(CUcontext *_context, unsigned _flags, CUdevice _device);
#define cuCtxDestroy cuCtxDestroy_v2
CUresult cuCtxDestroy_v2(CUcontext _context);
#define cuCtxPushCurrent cuCtxPushCurrent_v2
CUresult cuCtxPushCurrent_v2(CUcontext _context);
#define cuCtxPopCurrent cuCtxPopCurrent_v2
CUresult cuCtxPopCurrent_v2(CUcontext *_context);
CUresult cuCtxSetCurrent(CUcontext _context);
CUresult cuCtxGetCurrent(CUcontext *_context);
CUresult cuCtxGetDevice(CUdevice *_device);
CUresult cuCtxGetApiVersion(CUcontext _context, unsigned *_version);
CUresult cuCtxEnablePeerAccess(CUcontext _peer, unsigned _flags);
CUresult cuCtxDisablePeerAccess(CUcontext _peer);
CUresult cuDevicePrimaryCtxRetain(CUcontext *_context, CUdevice _device);
#define cuDevicePrimaryCtxRelease cuDevicePrimaryCtxRelease_v2
CUresult cuDevicePrimaryCtxRelease_v2(CUdevice _device);
#define cuDevicePrimaryCtxReset cuDevicePrimaryCtxReset_v2
CUresult cuDevicePrimaryCtxReset_v2(CUdevice _device);
#define cuDevicePrimaryCtxSetFlags cuDevicePrimaryCtxSetFlags_v2
CUresult cuDevicePrimaryCtxSetFlags_v2(CUdevice _device, unsigned _flags);
CUresult cuDevicePrimaryCtxGetState(CUdevice _device, unsigned *_flags, int *_active);

// Copies and fills
CUresult cuMemcpy(CUdeviceptr _to, CUdeviceptr _from, size_t _bytes) __HIPPARCOS_PER_THREAD("cuMemcpy_ptsz");
CUresult cuMemcpyAsync(CUdeviceptr _to, CUdeviceptr _from, size_t _bytes, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemcpyAsync_ptsz");
#define cuMemcpyHtoD cuMemcpyHtoD_v2
CUresult cuMemcpyHtoD_v2(CUdeviceptr _to, const void *_from, size_t _bytes) __HIPPARCOS_PER_THREAD("cuMemcpyHtoD_ptsz");
#define cuMemcpyDtoH cuMemcpyDtoH_v2
CUresult cuMemcpyDtoH_v2(void *_to, CUdeviceptr _from, size_t _bytes) __HIPPARCOS_PER_THREAD("cuMemcpyDtoH_ptsz");
#define cuMemcpyDtoD cuMemcpyDtoD_v2
CUresult cuMemcpyDtoD_v2(CUdeviceptr _to, CUdeviceptr _from, size_t _bytes) __HIPPARCOS_PER_THREAD("cuMemcpyDtoD_ptsz");
#define cuMemcpyHtoDAsync cuMemcpyHtoDAsync_v2
CUresult cuMemcpyHtoDAsync_v2(CUdeviceptr _to, const void *_from, size_t _bytes, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemcpyHtoDAsync_ptsz");
#define cuMemcpyDtoHAsync cuMemcpyDtoHAsync_v2
CUresult cuMemcpyDtoHAsync_v2(void *_to, CUdeviceptr _from, size_t _bytes, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemcpyDtoHAsync_ptsz");
#define cuMemcpyDtoDAsync cuMemcpyDtoDAsync_v2
CUresult cuMemcpyDtoDAsync_v2(CUdeviceptr _to, CUdeviceptr _from, size_t _bytes, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemcpyDtoDAsync_ptsz");
CUresult cuMemcpyPeer(CUdeviceptr _to, CUcontext _toContext, CUdeviceptr _from, CUcontext _fromContext, size_t _bytes) __HIPPARCOS_PER_THREAD("cuMemcpyPeer_ptsz");
CUresult cuMemcpyPeerAsync(CUdeviceptr _to, CUcontext _toContext, CUdeviceptr _from, CUcontext _fromContext, size_t _bytes, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemcpyPeerAsync_ptsz");
#define cuMemcpy2D cuMemcpy2D_v2
CUresult cuMemcpy2D_v2(const CUDA_MEMCPY2D *_parameters) __HIPPARCOS_PER_THREAD("cuMemcpy2D_ptsz");
#define cuMemcpy2DUnaligned cuMemcpy2DUnaligned_v2
CUresult cuMemcpy2DUnaligned_v2(const CUDA_MEMCPY2D *_parameters) __HIPPARCOS_PER_THREAD("cuMemcpy2DUnaligned_ptsz");
#define cuMemcpy2DAsync cuMemcpy2DAsync_v2
CUresult cuMemcpy2DAsync_v2(const CUDA_MEMCPY2D *_parameters, CUstream _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuMemcpy2DAsync_ptsz");
#define cuMemcpy3D cuMemcpy3D_v2
CUresult cuMemcpy3D_v2(const CUDA_MEMCPY3D *_parameters) __HIPPARCOS_PER_THREAD("cuMemcpy3D_ptsz");
#define cuMemcpy3DAsync cuMemcpy3DAsync_v2
CUresult cuMemcpy3DAsync_v2(const CUDA_MEMCPY3D *_parameters, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemcpy3DAsync_ptsz");
#define cuMemsetD8 cuMemsetD8_v2
CUresult cuMemsetD8_v2(CUdeviceptr _to, unsigned char _value, size_t _count) __HIPPARCOS_PER_THREAD("cuMemsetD8_ptsz");
#define cuMemsetD16 cuMemsetD16_v2
CUresult cuMemsetD16_v2(CUdeviceptr _to, unsigned short _value, size_t _count) __HIPPARCOS_PER_THREAD("cuMemsetD16_ptsz");
#define cuMemsetD32 cuMemsetD32_v2
CUresult cuMemsetD32_v2(CUdeviceptr _to, unsigned _value, size_t _count) __HIPPARCOS_PER_THREAD("cuMemsetD32_ptsz");
CUresult cuMemsetD8Async(CUdeviceptr _to, unsigned char _value, size_t _count, CUstream _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuMemsetD8Async_ptsz");
CUresult cuMemsetD16Async(CUdeviceptr _to, unsigned short _value, size_t _count, CUstream _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuMemsetD16Async_ptsz");
CUresult cuMemsetD32Async(CUdeviceptr _to, unsigned _value, size_t _count, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemsetD32Async_ptsz");
#define cuMemsetD2D8 cuMemsetD2D8_v2
CUresult cuMemsetD2D8_v2(CUdeviceptr _to, size_t _pitch, unsigned char _value, size_t _width, size_t _height) __HIPPARCOS_PER_THREAD("cuMemsetD2D8_ptsz");
#define cuMemsetD2D16 cuMemsetD2D16_v2
CUresult cuMemsetD2D16_v2(CUdeviceptr _to, size_t _pitch, unsigned short _value, size_t _width, size_t _height) __HIPPARCOS_PER_THREAD("cuMemsetD2D16_ptsz");
#define cuMemsetD2D32 cuMemsetD2D32_v2
CUresult cuMemsetD2D32_v2(CUdeviceptr _to, size_t _pitch, unsigned _value, size_t _width, size_t _height) __HIPPARCOS_PER_THREAD("cuMemsetD2D32_ptsz");

// Devices
CUresult cuInit(unsigned _flags);
CUresult cuDriverGetVersion(int *_version);
CUresult cuDeviceGetCount(int *_count);
CUresult cuDeviceGet(CUdevice *_device, int _ordinal);
CUresult cuDeviceGetAttribute(int *_value, CUdevice_attribute _attribute, int _device);
CUresult cuDeviceComputeCapability(int *_major, int *_minor, CUdevice _device);
CUresult cuDeviceGetName(char *_name, int _length, CUdevice _device);
CUresult cuDeviceGetUuid(CUuuid *_uuid, CUdevice _device);
CUresult cuDeviceGetUuid_v2(CUuuid *_uuid, CUdevice _device);
#define cuDeviceTotalMem cuDeviceTotalMem_v2
CUresult cuDeviceTotalMem_v2(size_t *_bytes, CUdevice _device);
CUresult cuDeviceGetPCIBusId(char *_name, int _length, int _device);
CUresult cuDeviceGetByPCIBusId(int *_device, const char *_name);
CUresult cuCtxSynchronize(void);
CUresult cuCtxGetFlags(unsigned *_flags);
CUresult cuCtxSetFlags(unsigned _flags);
CUresult cuCtxGetLimit(size_t *_value, CUlimit _limit);
CUresult cuCtxSetLimit(CUlimit _limit, size_t _value);
CUresult cuCtxGetCacheConfig(CUfunc_cache *_config);
CUresult cuCtxSetCacheConfig(CUfunc_cache _config);
CUresult cuCtxGetSharedMemConfig(CUsharedconfig *_config);
CUresult cuCtxSetSharedMemConfig(CUsharedconfig _config);
CUresult cuDeviceCanAccessPeer(int *_can, int _device, int _peer);
CUresult cuDeviceGetP2PAttribute(int *_value, CUdevice_P2PAttribute _attribute, int _device, int _peer);

// Errors, profiling and entry points
CUresult cuGetErrorName(CUresult _error, const char **_name);
CUresult cuGetErrorString(CUresult _error, const char **_description);
CUresult cuProfilerStart(void);
CUresult cuProfilerStop(void);
#define cuGetProcAddress cuGetProcAddress_v2
CUresult cuGetProcAddress_v2(const char *_name, void **_function, int _version, unsigned long _flags, CUdriverProcAddressQueryResult *_status __HIPPARCOS_DEFAULT(0));

// Graphs
#define cuStreamBeginCapture cuStreamBeginCapture_v2
CUresult cuStreamBeginCapture_v2(CUstream _stream, CUstreamCaptureMode _mode) __HIPPARCOS_PER_THREAD("cuStreamBeginCapture_ptsz");
CUresult cuStreamEndCapture(CUstream _stream, CUgraph *_graph) __HIPPARCOS_PER_THREAD("cuStreamEndCapture_ptsz");
CUresult cuStreamIsCapturing(CUstream _stream, CUstreamCaptureStatus *_status) __HIPPARCOS_PER_THREAD("cuStreamIsCapturing_ptsz");
CUresult cuStreamUpdateCaptureDependencies(CUstream _stream, CUgraphNode *_after, size_t _count, unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuStreamUpdateCaptureDependencies_ptsz");
CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *_mode);
CUresult cuGraphCreate(CUgraph *_graph, unsigned _flags);
CUresult cuGraphDestroy(CUgraph _graph);
CUresult cuGraphClone(CUgraph *_clone, CUgraph _graph);
CUresult cuGraphGetNodes(CUgraph _graph, CUgraphNode *_nodes, size_t *_count);
CUresult cuGraphGetRootNodes(CUgraph _graph, CUgraphNode *_nodes, size_t *_count);
CUresult cuGraphGetEdges(CUgraph _graph, CUgraphNode *_from, CUgraphNode *_to, size_t *_count);
CUresult cuGraphAddDependencies(CUgraph _graph, const CUgraphNode *_from, const CUgraphNode *_to, size_t _count);
CUresult cuGraphRemoveDependencies(CUgraph _graph, const CUgraphNode *_from, const CUgraphNode *_to, size_t _count);
CUresult cuGraphDebugDotPrint(CUgraph _graph, const char *_path, unsigned _flags);
CUresult cuGraphDestroyNode(CUgraphNode _node);
CUresult cuGraphNodeGetType(CUgraphNode _node, CUgraphNodeType *_kind);
CUresult cuGraphNodeGetDependencies(CUgraphNode _node, CUgraphNode *_nodes, size_t *_count);
CUresult cuGraphNodeGetDependentNodes(CUgraphNode _node, CUgraphNode *_nodes, size_t *_count);
CUresult cuGraphNodeFindInClone(CUgraphNode *_node, CUgraphNode _original, CUgraph _clone);
CUresult cuGraphInstantiateWithFlags(CUgraphExec *_executable, CUgraph _graph, unsigned long long _flags __HIPPARCOS_DEFAULT(0));
CUresult cuGraphInstantiate(CUgraphExec *_executable, CUgraph _graph, unsigned long long _flags __HIPPARCOS_DEFAULT(0));
CUresult cuGraphLaunch(CUgraphExec _executable, CUstream _stream) __HIPPARCOS_PER_THREAD("cuGraphLaunch_ptsz");
CUresult cuGraphUpload(CUgraphExec _executable, CUstream _stream) __HIPPARCOS_PER_THREAD("cuGraphUpload_ptsz");
CUresult cuGraphExecDestroy(CUgraphExec _executable);
#define cuGraphExecUpdate cuGraphExecUpdate_v2
CUresult cuGraphExecUpdate_v2(CUgraphExec _executable, CUgraph _graph, CUgraphExecUpdateResultInfo *_outcome);
CUresult cuGraphNodeSetEnabled(CUgraphExec _executable, CUgraphNode _node, unsigned _enabled);
CUresult cuGraphNodeGetEnabled(CUgraphExec _executable, CUgraphNode _node, unsigned *_enabled);
CUresult cuGraphAddEmptyNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count);
#define cuGraphAddKernelNode cuGraphAddKernelNode_v2
CUresult cuGraphAddKernelNode_v2(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, const CUDA_KERNEL_NODE_PARAMS *_parameters);
#define cuGraphKernelNodeSetParams cuGraphKernelNodeSetParams_v2
CUresult cuGraphKernelNodeSetParams_v2(CUgraphNode _node, const CUDA_KERNEL_NODE_PARAMS *_parameters);
#define cuGraphExecKernelNodeSetParams cuGraphExecKernelNodeSetParams_v2
CUresult cuGraphExecKernelNodeSetParams_v2(CUgraphExec _executable, CUgraphNode _node, const CUDA_KERNEL_NODE_PARAMS *_parameters);
#define cuGraphKernelNodeGetParams cuGraphKernelNodeGetParams_v2
CUresult cuGraphKernelNodeGetParams_v2(CUgraphNode _node, CUDA_KERNEL_NODE_PARAMS *_parameters);
CUresult cuGraphAddMemcpyNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, const CUDA_MEMCPY3D *_parameters, CUcontext _context);
CUresult cuGraphAddMemsetNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, const CUDA_MEMSET_NODE_PARAMS *_parameters, CUcontext _context);
CUresult cuGraphAddHostNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, const CUDA_HOST_NODE_PARAMS *_parameters);
CUresult cuGraphHostNodeSetParams(CUgraphNode _node, const CUDA_HOST_NODE_PARAMS *_parameters);
CUresult cuGraphExecHostNodeSetParams(CUgraphExec _executable, CUgraphNode _node, const CUDA_HOST_NODE_PARAMS *_parameters);
CUresult cuGraphHostNodeGetParams(CUgraphNode _node, CUDA_HOST_NODE_PARAMS *_parameters);
CUresult cuGraphAddChildGraphNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, CUgraph _child);
CUresult cuGraphExecChildGraphNodeSetParams(CUgraphExec _executable, CUgraphNode _node, CUgraph _child);
CUresult cuGraphChildGraphNodeGetGraph(CUgraphNode _node, CUgraph *_child);
CUresult cuGraphAddEventRecordNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, CUevent _event);
CUresult cuGraphEventRecordNodeSetEvent(CUgraphNode _node, CUevent _event);
CUresult cuGraphExecEventRecordNodeSetEvent(CUgraphExec _executable, CUgraphNode _node, CUevent _event);
CUresult cuGraphEventRecordNodeGetEvent(CUgraphNode _node, CUevent *_event);
CUresult cuGraphAddEventWaitNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, CUevent _event);
CUresult cuGraphEventWaitNodeSetEvent(CUgraphNode _node, CUevent _event);
CUresult cuGraphExecEventWaitNodeSetEvent(CUgraphExec _executable, CUgraphNode _node, CUevent _event);
CUresult cuGraphEventWaitNodeGetEvent(CUgraphNode _node, CUevent *_event);
CUresult cuDeviceGraphMemTrim(int _device);
CUresult cuUserObjectCreate(CUuserObject *_object, void *_data, CUhostFn _destroy, unsigned _references, unsigned _flags);
CUresult cuUserObjectRetain(CUuserObject _object, unsigned _count __HIPPARCOS_DEFAULT(1));
CUresult cuUserObjectRelease(CUuserObject _object, unsigned _count __HIPPARCOS_DEFAULT(1));
CUresult cuGraphRetainUserObject(CUgraph _graph, CUuserObject _object, unsigned _count __HIPPARCOS_DEFAULT(1), unsigned _flags __HIPPARCOS_DEFAULT(0));
CUresult cuGraphReleaseUserObject(CUgraph _graph, CUuserObject _object, unsigned _count __HIPPARCOS_DEFAULT(1));

// Kernels
CUresult cuLaunchKernelEx(const CUlaunchConfig *_config, CUfunction _function, void **_arguments, void **_extra) __HIPPARCOS_PER_THREAD("cuLaunchKernelEx_ptsz");
CUresult cuLaunchKernel(CUfunction _function, unsigned _gridX, unsigned _gridY, unsigned _gridZ, unsigned _blockX, unsigned _blockY, unsigned _blockZ, unsigned _sharedBytes, CUstream _stream, void **_arguments, void **_extra) __HIPPARCOS_PER_THREAD("cuLaunchKernel_ptsz");
CUresult cuLaunchCooperativeKernel(CUfunction _function, unsigned _gridX, unsigned _gridY, unsigned _gridZ, unsigned _blockX, unsigned _blockY, unsigned _blockZ, unsigned _sharedBytes, CUstream _stream, void **_arguments) __HIPPARCOS_PER_THREAD("cuLaunchCooperativeKernel_ptsz");
CUresult cuFuncGetAttribute(int *_value, CUfunction_attribute _attribute, CUfunction _function);
CUresult cuFuncSetAttribute(CUfunction _function, CUfunction_attribute _attribute, int _value);
CUresult cuFuncSetCacheConfig(CUfunction _function, CUfunc_cache _config);
CUresult cuFuncSetSharedMemConfig(CUfunction _function, CUsharedconfig _config);
CUresult cuFuncGetName(const char **_name, CUfunction _function);
CUresult cuFuncGetParamInfo(CUfunction _function, size_t _index, size_t *_offset, size_t *_bytes);
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *_blocks, CUfunction _function, int _threads, size_t _sharedBytes);
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *_blocks, CUfunction _function, int _threads, size_t _sharedBytes, unsigned _flags);
CUresult cuOccupancyMaxPotentialBlockSize(int *_blocks, int *_threads, CUfunction _function, CUoccupancyB2DSize _sharedBytesFor, size_t _sharedBytes, int _limit);
CUresult cuOccupancyMaxPotentialBlockSizeWithFlags(int *_blocks, int *_threads, CUfunction _function, CUoccupancyB2DSize _sharedBytesFor, size_t _sharedBytes, int _limit, unsigned _flags);

// Memory
#define cuMemAlloc cuMemAlloc_v2
CUresult cuMemAlloc_v2(CUdeviceptr *_pointer, size_t _bytes);
#define cuMemAllocPitch cuMemAllocPitch_v2
CUresult cuMemAllocPitch_v2(CUdeviceptr *_pointer, size_t *_pitch, size_t _width, size_t _height, unsigned _elementBytes);
CUresult cuMemAllocManaged(CUdeviceptr *_pointer, size_t _bytes, unsigned _flags __HIPPARCOS_DEFAULT(1));
#define cuMemFree cuMemFree_v2
CUresult cuMemFree_v2(CUdeviceptr _pointer);
#define cuMemAllocHost cuMemAllocHost_v2
CUresult cuMemAllocHost_v2(void **_pointer, size_t _bytes);
CUresult cuMemHostAlloc(void **_pointer, size_t _bytes, unsigned _flags);
CUresult cuMemFreeHost(void *_pointer);
#define cuMemHostRegister cuMemHostRegister_v2
CUresult cuMemHostRegister_v2(void *_pointer, size_t _bytes, unsigned _flags);
CUresult cuMemHostUnregister(void *_pointer);
#define cuMemHostGetDevicePointer cuMemHostGetDevicePointer_v2
CUresult cuMemHostGetDevicePointer_v2(CUdeviceptr *_device, void *_host, unsigned _flags);
CUresult cuMemHostGetFlags(unsigned *_flags, void *_host);
#define cuMemGetInfo cuMemGetInfo_v2
CUresult cuMemGetInfo_v2(size_t *_available, size_t *_total);
CUresult cuPointerGetAttribute(void *_value, CUpointer_attribute _attribute, CUdeviceptr _pointer);
CUresult cuPointerGetAttributes(unsigned _count, CUpointer_attribute *_attributes, void **_values, CUdeviceptr _pointer);
CUresult cuPointerSetAttribute(const void *_value, CUpointer_attribute _attribute, CUdeviceptr _pointer);
#define cuMemGetAddressRange cuMemGetAddressRange_v2
CUresult cuMemGetAddressRange_v2(CUdeviceptr *_base, size_t *_bytes, CUdeviceptr _pointer);
CUresult cuMemPrefetchAsync(const CUdeviceptr _pointer, size_t _bytes, int _device, CUstream _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuMemPrefetchAsync_ptsz");
CUresult cuMemPrefetchAsync_v2(const CUdeviceptr _pointer, size_t _bytes, CUmemLocation _location, unsigned _flags, CUstream _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuMemPrefetchAsync_v2_ptsz");
CUresult cuMemAdvise(const CUdeviceptr _pointer, size_t _bytes, CUmem_advise _advice, int _device);
CUresult cuMemAdvise_v2(const CUdeviceptr _pointer, size_t _bytes, CUmem_advise _advice, CUmemLocation _location);
CUresult cuMemRangeGetAttribute(void *_value, size_t _valueBytes, CUmem_range_attribute _attribute, const CUdeviceptr _pointer, size_t _bytes);
CUresult cuMemRangeGetAttributes(void **_values, size_t *_valueBytes, CUmem_range_attribute *_attributes, size_t _count, const CUdeviceptr _pointer, size_t _bytes);
CUresult cuStreamAttachMemAsync(CUstream _stream, CUdeviceptr _pointer, size_t _bytes __HIPPARCOS_DEFAULT(0), unsigned _flags __HIPPARCOS_DEFAULT(4)) __HIPPARCOS_PER_THREAD("cuStreamAttachMemAsync_ptsz");

// Modules
CUresult cuModuleLoad(CUmodule *_module, const char *_path);
CUresult cuModuleLoadData(CUmodule *_module, const void *_image);
CUresult cuModuleLoadFatBinary(CUmodule *_module, const void *_image);
CUresult cuModuleLoadDataEx(CUmodule *_module, const void *_image, unsigned _count, CUjit_option *_options, void **_values);
CUresult cuModuleUnload(CUmodule _module);
CUresult cuModuleGetFunction(CUfunction *_function, CUmodule _module, const char *_name);
#define cuModuleGetGlobal cuModuleGetGlobal_v2
CUresult cuModuleGetGlobal_v2(CUdeviceptr *_pointer, size_t *_bytes, CUmodule _module, const char *_name);

// Memory pools
CUresult cuMemAllocAsync(CUdeviceptr *_pointer, size_t _bytes, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemAllocAsync_ptsz");
CUresult cuMemAllocFromPoolAsync(CUdeviceptr *_pointer, size_t _bytes, CUmemoryPool _pool, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemAllocFromPoolAsync_ptsz");
CUresult cuMemFreeAsync(CUdeviceptr _pointer, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemFreeAsync_ptsz");
CUresult cuDeviceGetDefaultMemPool(CUmemoryPool *_pool, int _device);
CUresult cuDeviceGetMemPool(CUmemoryPool *_pool, int _device);
CUresult cuDeviceSetMemPool(int _device, CUmemoryPool _pool);
CUresult cuMemPoolCreate(CUmemoryPool *_pool, const CUmemPoolProps *_properties);
CUresult cuMemPoolDestroy(CUmemoryPool _pool);
CUresult cuMemPoolTrimTo(CUmemoryPool _pool, size_t _keep);
CUresult cuMemPoolGetAttribute(CUmemoryPool _pool, CUmemPool_attribute _attribute, void *_value);
CUresult cuMemPoolSetAttribute(CUmemoryPool _pool, CUmemPool_attribute _attribute, void *_value);
CUresult cuMemPoolGetAccess(CUmemAccess_flags *_flags, CUmemoryPool _pool, CUmemLocation *_location);
CUresult cuMemPoolSetAccess(CUmemoryPool _pool, const CUmemAccessDesc *_accesses, size_t _count);

// Run-time compilation
#define cuLinkCreate cuLinkCreate_v2
CUresult cuLinkCreate_v2(unsigned _count, CUjit_option *_options, void **_values, CUlinkState *_state);
#define cuLinkAddFile cuLinkAddFile_v2
CUresult cuLinkAddFile_v2(CUlinkState _state, CUjitInputType _type, const char *_path, unsigned _count, CUjit_option *_options, void **_values);
#define cuLinkAddData cuLinkAddData_v2
CUresult cuLinkAddData_v2(CUlinkState _state, CUjitInputType _type, void *_data, size_t _bytes, const char *_name, unsigned _count, CUjit_option *_options, void **_values);
CUresult cuLinkComplete(CUlinkState _state, void **_image, size_t *_bytes);
CUresult cuLinkDestroy(CUlinkState _state);

// Virtual memory and sharing between processes
CUresult cuMemGetAllocationGranularity(size_t *_bytes, const CUmemAllocationProp *_properties, CUmemAllocationGranularity_flags _option);
CUresult cuMemAddressReserve(CUdeviceptr *_pointer, size_t _bytes, size_t _alignment, CUdeviceptr _hint, unsigned long long _flags);
CUresult cuMemAddressFree(CUdeviceptr _pointer, size_t _bytes);
CUresult cuMemCreate(CUmemGenericAllocationHandle *_memory, size_t _bytes, const CUmemAllocationProp *_properties, unsigned long long _flags);
CUresult cuMemRelease(CUmemGenericAllocationHandle _memory);
CUresult cuMemRetainAllocationHandle(CUmemGenericAllocationHandle *_memory, void *_pointer);
CUresult cuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp *_properties, CUmemGenericAllocationHandle _memory);
CUresult cuMemMap(CUdeviceptr _pointer, size_t _bytes, size_t _offset, CUmemGenericAllocationHandle _memory, unsigned long long _flags);
CUresult cuMemUnmap(CUdeviceptr _pointer, size_t _bytes);
CUresult cuMemSetAccess(CUdeviceptr _pointer, size_t _bytes, const CUmemAccessDesc *_accesses, size_t _count);
CUresult cuMemGetAccess(unsigned long long *_flags, const CUmemLocation *_location, CUdeviceptr _pointer);
CUresult cuMemExportToShareableHandle(void *_shared, CUmemGenericAllocationHandle _memory, CUmemAllocationHandleType _kind, unsigned long long _flags);
CUresult cuMemImportFromShareableHandle(CUmemGenericAllocationHandle *_memory, void *_shared, CUmemAllocationHandleType _kind);
CUresult cuIpcGetMemHandle(CUipcMemHandle *_handle, CUdeviceptr _pointer);
#define cuIpcOpenMemHandle cuIpcOpenMemHandle_v2
CUresult cuIpcOpenMemHandle_v2(CUdeviceptr *_pointer, CUipcMemHandle _handle, unsigned _flags);
CUresult cuIpcCloseMemHandle(CUdeviceptr _pointer);
CUresult cuIpcGetEventHandle(CUipcEventHandle *_handle, CUevent _event);
CUresult cuIpcOpenEventHandle(CUevent *_event, CUipcEventHandle _handle);

// Streams and events
CUresult cuStreamCreate(CUstream *_stream, unsigned _flags);
CUresult cuStreamCreateWithPriority(CUstream *_stream, unsigned _flags, int _priority);
#define cuStreamDestroy cuStreamDestroy_v2
CUresult cuStreamDestroy_v2(CUstream _stream) __HIPPARCOS_PER_THREAD("cuStreamDestroy_ptsz");
CUresult cuCtxGetStreamPriorityRange(int *_least, int *_greatest);
CUresult cuStreamGetFlags(CUstream _stream, unsigned *_flags) __HIPPARCOS_PER_THREAD("cuStreamGetFlags_ptsz");
CUresult cuStreamGetPriority(CUstream _stream, int *_priority) __HIPPARCOS_PER_THREAD("cuStreamGetPriority_ptsz");
CUresult cuStreamGetDevice(CUstream _stream, int *_device) __HIPPARCOS_PER_THREAD("cuStreamGetDevice_ptsz");
CUresult cuStreamGetId(CUstream _stream, unsigned long long *_id) __HIPPARCOS_PER_THREAD("cuStreamGetId_ptsz");
CUresult cuStreamGetCtx(CUstream _stream, CUcontext *_context) __HIPPARCOS_PER_THREAD("cuStreamGetCtx_ptsz");
CUresult cuStreamQuery(CUstream _stream) __HIPPARCOS_PER_THREAD("cuStreamQuery_ptsz");
CUresult cuStreamSynchronize(CUstream _stream) __HIPPARCOS_PER_THREAD("cuStreamSynchronize_ptsz");
CUresult cuStreamWaitEvent(CUstream _stream, CUevent _event, unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuStreamWaitEvent_ptsz");
CUresult cuStreamAddCallback(CUstream _stream, CUstreamCallback _callback, void *_data, unsigned _flags) __HIPPARCOS_PER_THREAD("cuStreamAddCallback_ptsz");
CUresult cuLaunchHostFunc(CUstream _stream, CUhostFn _function, void *_data) __HIPPARCOS_PER_THREAD("cuLaunchHostFunc_ptsz");
#define cuStreamWaitValue32 cuStreamWaitValue32_v2
CUresult cuStreamWaitValue32_v2(CUstream _stream, CUdeviceptr _pointer, unsigned _value, unsigned _flags) __HIPPARCOS_PER_THREAD("cuStreamWaitValue32_ptsz");
#define cuStreamWaitValue64 cuStreamWaitValue64_v2
CUresult cuStreamWaitValue64_v2(CUstream _stream, CUdeviceptr _pointer, unsigned long _value, unsigned _flags) __HIPPARCOS_PER_THREAD("cuStreamWaitValue64_ptsz");
#define cuStreamWriteValue32 cuStreamWriteValue32_v2
CUresult cuStreamWriteValue32_v2(CUstream _stream, CUdeviceptr _pointer, unsigned _value, unsigned _flags) __HIPPARCOS_PER_THREAD("cuStreamWriteValue32_ptsz");
#define cuStreamWriteValue64 cuStreamWriteValue64_v2
CUresult cuStreamWriteValue64_v2(CUstream _stream, CUdeviceptr _pointer, unsigned long _value, unsigned _flags) __HIPPARCOS_PER_THREAD("cuStreamWriteValue64_ptsz");
CUresult cuCtxResetPersistingL2Cache(void);
CUresult cuEventCreate(CUevent *_event, unsigned _flags);
#define cuEventDestroy cuEventDestroy_v2
CUresult cuEventDestroy_v2(CUevent _event);
CUresult cuEventRecord(CUevent _event, CUstream _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuEventRecord_ptsz");
CUresult cuEventRecordWithFlags(CUevent _event, CUstream _stream __HIPPARCOS_DEFAULT(0), unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuEventRecordWithFlags_ptsz");
CUresult cuEventQuery(CUevent _event);
CUresult cuEventSynchronize(CUevent _event);
CUresult cuEventElapsedTime(float *_milliseconds, CUevent _start, CUevent _stop);

__HIPPARCOS_END_C
