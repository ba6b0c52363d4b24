// Generated from crates/api/table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

// Arrays, textures and surfaces
cudaError_t cudaMallocArray(cudaArray_t *_array, const cudaChannelFormatDesc *_channels, size_t _width, size_t _height __HIPPARCOS_DEFAULT(0), unsigned _flags __HIPPARCOS_DEFAULT(0));
cudaError_t cudaMalloc3DArray(cudaArray_t *_array, const cudaChannelFormatDesc *_channels, cudaExtent _extent, unsigned _flags __HIPPARCOS_DEFAULT(0));
cudaError_t cudaFreeArray(cudaArray_t _array);
cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc *_channels, cudaExtent *_extent, unsigned *_flags, cudaArray_t _array);
cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc *_channels, cudaArray_const_t _array);
cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t *_mipmap, const cudaChannelFormatDesc *_channels, cudaExtent _extent, unsigned _levels, unsigned _flags __HIPPARCOS_DEFAULT(0));
cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t _mipmap);
cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t *_level, cudaMipmappedArray_const_t _mipmap, unsigned _index);
cudaError_t cudaMemcpy2DToArray(cudaArray_t _to, size_t _x, size_t _y, const void *_from, size_t _pitch, size_t _width, size_t _height, cudaMemcpyKind _kind) __HIPPARCOS_PER_THREAD("cudaMemcpy2DToArray_ptsz");
cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t _to, size_t _x, size_t _y, const void *_from, size_t _pitch, size_t _width, size_t _height, cudaMemcpyKind _kind, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpy2DToArrayAsync_ptsz");
cudaError_t cudaMemcpy2DFromArray(void *_to, size_t _pitch, cudaArray_const_t _from, size_t _x, size_t _y, size_t _width, size_t _height, cudaMemcpyKind _kind) __HIPPARCOS_PER_THREAD("cudaMemcpy2DFromArray_ptsz");
cudaError_t cudaMemcpy2DFromArrayAsync(void *_to, size_t _pitch, cudaArray_const_t _from, size_t _x, size_t _y, size_t _width, size_t _height, cudaMemcpyKind _kind, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpy2DFromArrayAsync_ptsz");
cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t _to, size_t _toX, size_t _toY, cudaArray_const_t _from, size_t _x, size_t _y, size_t _width, size_t _height, cudaMemcpyKind _kind) __HIPPARCOS_PER_THREAD("cudaMemcpy2DArrayToArray_ptsz");
cudaError_t cudaMemcpyToArray(cudaArray_t _to, size_t _x, size_t _y, const void *_from, size_t _bytes, cudaMemcpyKind _kind) __HIPPARCOS_PER_THREAD("cudaMemcpyToArray_ptsz");
cudaError_t cudaMemcpyToArrayAsync(cudaArray_t _to, size_t _x, size_t _y, const void *_from, size_t _bytes, cudaMemcpyKind _kind, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpyToArrayAsync_ptsz");
cudaError_t cudaMemcpyFromArray(void *_to, cudaArray_const_t _from, size_t _x, size_t _y, size_t _bytes, cudaMemcpyKind _kind) __HIPPARCOS_PER_THREAD("cudaMemcpyFromArray_ptsz");
cudaError_t cudaMemcpyFromArrayAsync(void *_to, cudaArray_const_t _from, size_t _x, size_t _y, size_t _bytes, cudaMemcpyKind _kind, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpyFromArrayAsync_ptsz");
cudaError_t cudaMemcpyArrayToArray(cudaArray_t _to, size_t _toX, size_t _toY, cudaArray_const_t _from, size_t _x, size_t _y, size_t _bytes, cudaMemcpyKind _kind __HIPPARCOS_DEFAULT(cudaMemcpyDeviceToDevice)) __HIPPARCOS_PER_THREAD("cudaMemcpyArrayToArray_ptsz");
cudaError_t cudaCreateTextureObject(cudaTextureObject_t *_handle, const cudaResourceDesc *_resource, const cudaTextureDesc *_sampling, const cudaResourceViewDesc *_view);
cudaError_t cudaDestroyTextureObject(cudaTextureObject_t _handle);
cudaError_t cudaGetTextureObjectResourceDesc(cudaResourceDesc *_resource, cudaTextureObject_t _handle);
cudaError_t cudaGetTextureObjectTextureDesc(cudaTextureDesc *_sampling, cudaTextureObject_t _handle);
cudaError_t cudaGetTextureObjectResourceViewDesc(cudaResourceViewDesc *_view, cudaTextureObject_t _handle);
cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t *_handle, const cudaResourceDesc *_resource);
cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t _handle);
cudaError_t cudaGetSurfaceObjectResourceDesc(cudaResourceDesc *_resource, cudaSurfaceObject_t _handle);
cudaError_t cudaArrayGetPlane(cudaArray_t *_pPlaneArray, cudaArray_t _hArray, unsigned _planeIdx);
cudaError_t cudaArrayGetMemoryRequirements(cudaArrayMemoryRequirements *_memoryRequirements, cudaArray_t _array, int _device);
cudaError_t cudaMipmappedArrayGetMemoryRequirements(cudaArrayMemoryRequirements *_memoryRequirements, cudaMipmappedArray_t _mipmap, int _device);
cudaError_t cudaArrayGetSparseProperties(cudaArraySparseProperties *_sparseProperties, cudaArray_t _array);
cudaError_t cudaMipmappedArrayGetSparseProperties(cudaArraySparseProperties *_sparseProperties, cudaMipmappedArray_t _mipmap);

// Copies and fills
cudaError_t cudaMemcpy(void *_to, const void *_from, size_t _bytes, cudaMemcpyKind _kind) __HIPPARCOS_PER_THREAD("cudaMemcpy_ptsz");
cudaError_t cudaMemcpyAsync(void *_to, const void *_from, size_t _bytes, cudaMemcpyKind _kind, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpyAsync_ptsz");
cudaError_t cudaMemcpyPeer(void *_to, int _toDevice, const void *_from, int _fromDevice, size_t _bytes) __HIPPARCOS_PER_THREAD("cudaMemcpyPeer_ptsz");
cudaError_t cudaMemcpyPeerAsync(void *_to, int _toDevice, const void *_from, int _fromDevice, size_t _bytes, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpyPeerAsync_ptsz");
cudaError_t cudaMemcpyToSymbol(const void *_symbol, const void *_from, size_t _bytes, size_t _offset __HIPPARCOS_DEFAULT(0), cudaMemcpyKind _kind __HIPPARCOS_DEFAULT(cudaMemcpyHostToDevice)) __HIPPARCOS_PER_THREAD("cudaMemcpyToSymbol_ptsz");
cudaError_t cudaMemcpyFromSymbol(void *_to, const void *_symbol, size_t _bytes, size_t _offset __HIPPARCOS_DEFAULT(0), cudaMemcpyKind _kind __HIPPARCOS_DEFAULT(cudaMemcpyDeviceToHost)) __HIPPARCOS_PER_THREAD("cudaMemcpyFromSymbol_ptsz");
cudaError_t cudaMemcpyToSymbolAsync(const void *_symbol, const void *_from, size_t _bytes, size_t _offset, cudaMemcpyKind _kind, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpyToSymbolAsync_ptsz");
cudaError_t cudaMemcpyFromSymbolAsync(void *_to, const void *_symbol, size_t _bytes, size_t _offset, cudaMemcpyKind _kind, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpyFromSymbolAsync_ptsz");
cudaError_t cudaMemcpy2D(void *_to, size_t _toPitch, const void *_from, size_t _fromPitch, size_t _width, size_t _height, cudaMemcpyKind _kind) __HIPPARCOS_PER_THREAD("cudaMemcpy2D_ptsz");
cudaError_t cudaMemcpy2DAsync(void *_to, size_t _toPitch, const void *_from, size_t _fromPitch, size_t _width, size_t _height, cudaMemcpyKind _kind, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpy2DAsync_ptsz");
cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms *_parameters) __HIPPARCOS_PER_THREAD("cudaMemcpy3D_ptsz");
cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms *_parameters, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpy3DAsync_ptsz");
cudaError_t cudaMemcpy3DPeer(const cudaMemcpy3DPeerParms *_parameters) __HIPPARCOS_PER_THREAD("cudaMemcpy3DPeer_ptsz");
cudaError_t cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms *_parameters, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpy3DPeerAsync_ptsz");
cudaError_t cudaMemcpyBatchAsync(void **_to, void **_from, size_t *_sizes, size_t _count, cudaMemcpyAttributes *_attributes, size_t *_starts, size_t _attributeCount, size_t *_failed, cudaStream_t _stream) __HIPPARCOS_PER_THREAD("cudaMemcpyBatchAsync_ptsz");
cudaError_t cudaMemset(void *_to, int _value, size_t _bytes) __HIPPARCOS_PER_THREAD("cudaMemset_ptsz");
cudaError_t cudaMemsetAsync(void *_to, int _value, size_t _bytes, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemsetAsync_ptsz");
cudaError_t cudaMemset2D(void *_to, size_t _pitch, int _value, size_t _width, size_t _height) __HIPPARCOS_PER_THREAD("cudaMemset2D_ptsz");
cudaError_t cudaMemset2DAsync(void *_to, size_t _pitch, int _value, size_t _width, size_t _height, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemset2DAsync_ptsz");
cudaError_t cudaMemset3D(cudaPitchedPtr _to, int _value, cudaExtent _extent) __HIPPARCOS_PER_THREAD("cudaMemset3D_ptsz");
cudaError_t cudaMemset3DAsync(cudaPitchedPtr _to, int _value, cudaExtent _extent, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemset3DAsync_ptsz");
cudaError_t cudaMemcpy3DBatchAsync(size_t _numOps, cudaMemcpy3DBatchOp *_opList, size_t *_failIdx, unsigned long long _flags, cudaStream_t _stream);

// Devices
cudaError_t cudaInitDevice(int _device, unsigned _deviceFlags, unsigned _flags);
cudaError_t cudaDriverGetVersion(int *_version);
cudaError_t cudaRuntimeGetVersion(int *_version);
cudaError_t cudaGetDeviceCount(int *_count);
cudaError_t cudaGetDevice(int *_device);
cudaError_t cudaSetDevice(int _device);
cudaError_t cudaSetValidDevices(int *_devices, int _count);
cudaError_t cudaChooseDevice(int *_device, const cudaDeviceProp *_wanted);
#define cudaGetDeviceProperties cudaGetDeviceProperties_v2
cudaError_t cudaGetDeviceProperties_v2(cudaDeviceProp *_properties, int _device);
cudaError_t cudaDeviceGetAttribute(int *_value, cudaDeviceAttr _attribute, int _device);
cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(size_t *_width, const cudaChannelFormatDesc *_channels, int _device);
cudaError_t cudaSetDoubleForDevice(double *_value);
cudaError_t cudaSetDoubleForHost(double *_value);
cudaError_t cudaDeviceGetPCIBusId(char *_name, int _length, int _device);
cudaError_t cudaDeviceGetByPCIBusId(int *_device, const char *_name);
cudaError_t cudaDeviceSynchronize(void);
cudaError_t cudaThreadSynchronize(void);
cudaError_t cudaDeviceReset(void);
cudaError_t cudaThreadExit(void);
cudaError_t cudaGetDeviceFlags(unsigned *_flags);
cudaError_t cudaSetDeviceFlags(unsigned _flags);
cudaError_t cudaDeviceGetLimit(size_t *_value, cudaLimit _limit);
cudaError_t cudaThreadGetLimit(size_t *_value, cudaLimit _limit);
cudaError_t cudaDeviceSetLimit(cudaLimit _limit, size_t _value);
cudaError_t cudaThreadSetLimit(cudaLimit _limit, size_t _value);
cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache *_config);
cudaError_t cudaThreadGetCacheConfig(cudaFuncCache *_config);
cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache _config);
cudaError_t cudaThreadSetCacheConfig(cudaFuncCache _config);
cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig *_config);
cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig _config);
cudaError_t cudaDeviceCanAccessPeer(int *_can, int _device, int _peer);
cudaError_t cudaDeviceEnablePeerAccess(int _peer, unsigned _flags);
cudaError_t cudaDeviceDisablePeerAccess(int _peer);
cudaError_t cudaDeviceGetP2PAttribute(int *_value, cudaDeviceP2PAttr _attribute, int _device, int _peer);
cudaError_t cudaDeviceRegisterAsyncNotification(int _device, cudaAsyncCallback _callbackFunc, void *_userData, cudaAsyncCallbackHandle_t *_callback);
cudaError_t cudaDeviceUnregisterAsyncNotification(int _device, cudaAsyncCallbackHandle_t _callback);

// Errors, profiling and entry points
cudaError_t cudaGetLastError(void);
cudaError_t cudaPeekAtLastError(void);
const char *cudaGetErrorName(cudaError_t _error);
const char *cudaGetErrorString(cudaError_t _error);
cudaError_t cudaProfilerStart(void);
cudaError_t cudaProfilerStop(void);
cudaError_t cudaGetDriverEntryPoint(const char *_name, void **_function, unsigned long long _flags, cudaDriverEntryPointQueryResult *_status __HIPPARCOS_DEFAULT(0));
cudaError_t cudaGetDriverEntryPointByVersion(const char *_name, void **_function, unsigned _version, unsigned long long _flags, cudaDriverEntryPointQueryResult *_status __HIPPARCOS_DEFAULT(0));
cudaError_t cudaGetExportTable(const void **_ppExportTable, const cudaUUID_t *_pExportTableId);

// Graphs
cudaError_t cudaStreamBeginCapture(cudaStream_t _stream, cudaStreamCaptureMode _mode) __HIPPARCOS_PER_THREAD("cudaStreamBeginCapture_ptsz");
cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t _stream, cudaGraph_t _graph, const cudaGraphNode_t *_after, const cudaGraphEdgeData *_edges, size_t _count, cudaStreamCaptureMode _mode) __HIPPARCOS_PER_THREAD("cudaStreamBeginCaptureToGraph_ptsz");
cudaError_t cudaStreamEndCapture(cudaStream_t _stream, cudaGraph_t *_graph) __HIPPARCOS_PER_THREAD("cudaStreamEndCapture_ptsz");
cudaError_t cudaStreamIsCapturing(cudaStream_t _stream, cudaStreamCaptureStatus *_status) __HIPPARCOS_PER_THREAD("cudaStreamIsCapturing_ptsz");
#define cudaStreamGetCaptureInfo cudaStreamGetCaptureInfo_v2
cudaError_t cudaStreamGetCaptureInfo_v2(cudaStream_t _stream, cudaStreamCaptureStatus *_status, unsigned long long *_id __HIPPARCOS_DEFAULT(0), cudaGraph_t *_graph __HIPPARCOS_DEFAULT(0), const cudaGraphNode_t **_after __HIPPARCOS_DEFAULT(0), size_t *_count __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaStreamGetCaptureInfo_ptsz");
cudaError_t cudaStreamGetCaptureInfo_v3(cudaStream_t _stream, cudaStreamCaptureStatus *_status, unsigned long long *_id __HIPPARCOS_DEFAULT(0), cudaGraph_t *_graph __HIPPARCOS_DEFAULT(0), const cudaGraphNode_t **_after __HIPPARCOS_DEFAULT(0), const cudaGraphEdgeData **_edges __HIPPARCOS_DEFAULT(0), size_t *_count __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaStreamGetCaptureInfo_v3_ptsz");
cudaError_t cudaStreamUpdateCaptureDependencies_v2(cudaStream_t _stream, cudaGraphNode_t *_after, const cudaGraphEdgeData *_edges, size_t _count, unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaStreamUpdateCaptureDependencies_v2_ptsz");
cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t _stream, cudaGraphNode_t *_after, size_t _count, unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaStreamUpdateCaptureDependencies_ptsz");
cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode *_mode);
cudaError_t cudaGraphCreate(cudaGraph_t *_graph, unsigned _flags);
cudaError_t cudaGraphDestroy(cudaGraph_t _graph);
cudaError_t cudaGraphClone(cudaGraph_t *_clone, cudaGraph_t _graph);
cudaError_t cudaGraphGetNodes(cudaGraph_t _graph, cudaGraphNode_t *_nodes, size_t *_count);
cudaError_t cudaGraphGetRootNodes(cudaGraph_t _graph, cudaGraphNode_t *_nodes, size_t *_count);
cudaError_t cudaGraphGetEdges(cudaGraph_t _graph, cudaGraphNode_t *_from, cudaGraphNode_t *_to, size_t *_count);
cudaError_t cudaGraphAddDependencies(cudaGraph_t _graph, const cudaGraphNode_t *_from, const cudaGraphNode_t *_to, size_t _count);
cudaError_t cudaGraphRemoveDependencies(cudaGraph_t _graph, const cudaGraphNode_t *_from, const cudaGraphNode_t *_to, size_t _count);
cudaError_t cudaGraphGetEdges_v2(cudaGraph_t _graph, cudaGraphNode_t *_from, cudaGraphNode_t *_to, cudaGraphEdgeData *_edges, size_t *_count);
cudaError_t cudaGraphAddDependencies_v2(cudaGraph_t _graph, const cudaGraphNode_t *_from, const cudaGraphNode_t *_to, const cudaGraphEdgeData *_edges, size_t _count);
cudaError_t cudaGraphRemoveDependencies_v2(cudaGraph_t _graph, const cudaGraphNode_t *_from, const cudaGraphNode_t *_to, const cudaGraphEdgeData *_edges, size_t _count);
cudaError_t cudaGraphNodeGetDependencies_v2(cudaGraphNode_t _node, cudaGraphNode_t *_nodes, cudaGraphEdgeData *_edges, size_t *_count);
cudaError_t cudaGraphNodeGetDependentNodes_v2(cudaGraphNode_t _node, cudaGraphNode_t *_nodes, cudaGraphEdgeData *_edges, size_t *_count);
cudaError_t cudaGraphDebugDotPrint(cudaGraph_t _graph, const char *_path, unsigned _flags);
cudaError_t cudaGraphDestroyNode(cudaGraphNode_t _node);
cudaError_t cudaGraphNodeGetType(cudaGraphNode_t _node, cudaGraphNodeType *_kind);
cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t _node, cudaGraphNode_t *_nodes, size_t *_count);
cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t _node, cudaGraphNode_t *_nodes, size_t *_count);
cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t *_node, cudaGraphNode_t _original, cudaGraph_t _clone);
cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *_executable, cudaGraph_t _graph, unsigned long long _flags __HIPPARCOS_DEFAULT(0));
cudaError_t cudaGraphInstantiate(cudaGraphExec_t *_executable, cudaGraph_t _graph, unsigned long long _flags __HIPPARCOS_DEFAULT(0));
cudaError_t cudaGraphInstantiateWithParams(cudaGraphExec_t *_executable, cudaGraph_t _graph, cudaGraphInstantiateParams *_parameters);
cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t _executable, unsigned long long *_flags);
cudaError_t cudaGraphLaunch(cudaGraphExec_t _executable, cudaStream_t _stream) __HIPPARCOS_PER_THREAD("cudaGraphLaunch_ptsz");
cudaError_t cudaGraphUpload(cudaGraphExec_t _executable, cudaStream_t _stream) __HIPPARCOS_PER_THREAD("cudaGraphUpload_ptsz");
cudaError_t cudaGraphExecDestroy(cudaGraphExec_t _executable);
cudaError_t cudaGraphExecUpdate(cudaGraphExec_t _executable, cudaGraph_t _graph, cudaGraphExecUpdateResultInfo *_outcome);
cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t _executable, cudaGraphNode_t _node, unsigned _enabled);
cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t _executable, cudaGraphNode_t _node, unsigned *_enabled);
cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count);
cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count, const cudaKernelNodeParams *_parameters);
cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t _node, const cudaKernelNodeParams *_parameters);
cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t _executable, cudaGraphNode_t _node, const cudaKernelNodeParams *_parameters);
cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t _node, cudaKernelNodeParams *_parameters);
cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t _node, cudaKernelNodeAttrID _attribute, cudaKernelNodeAttrValue *_value);
cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t _node, cudaKernelNodeAttrID _attribute, const cudaKernelNodeAttrValue *_value);
cudaError_t cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t _to, cudaGraphNode_t _from);
cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count, const cudaMemcpy3DParms *_parameters);
cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t _node, const cudaMemcpy3DParms *_parameters);
cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t _executable, cudaGraphNode_t _node, const cudaMemcpy3DParms *_parameters);
cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t _node, cudaMemcpy3DParms *_parameters);
cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count, void *_to, const void *_from, size_t _bytes, cudaMemcpyKind _kind);
cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t _node, void *_to, const void *_from, size_t _bytes, cudaMemcpyKind _kind);
cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t _executable, cudaGraphNode_t _node, void *_to, const void *_from, size_t _bytes, cudaMemcpyKind _kind);
cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count, const void *_symbol, const void *_from, size_t _bytes, size_t _offset, cudaMemcpyKind _kind);
cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t _node, const void *_symbol, const void *_from, size_t _bytes, size_t _offset, cudaMemcpyKind _kind);
cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t _executable, cudaGraphNode_t _node, const void *_symbol, const void *_from, size_t _bytes, size_t _offset, cudaMemcpyKind _kind);
cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count, void *_to, const void *_symbol, size_t _bytes, size_t _offset, cudaMemcpyKind _kind);
cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t _node, void *_to, const void *_symbol, size_t _bytes, size_t _offset, cudaMemcpyKind _kind);
cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t _executable, cudaGraphNode_t _node, void *_to, const void *_symbol, size_t _bytes, size_t _offset, cudaMemcpyKind _kind);
cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count, const cudaMemsetParams *_parameters);
cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t _node, const cudaMemsetParams *_parameters);
cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t _executable, cudaGraphNode_t _node, const cudaMemsetParams *_parameters);
cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t _node, cudaMemsetParams *_parameters);
cudaError_t cudaGraphAddHostNode(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count, const cudaHostNodeParams *_parameters);
cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t _node, const cudaHostNodeParams *_parameters);
cudaError_t cudaGraphExecHostNodeSetParams(cudaGraphExec_t _executable, cudaGraphNode_t _node, const cudaHostNodeParams *_parameters);
cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t _node, cudaHostNodeParams *_parameters);
cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count, cudaGraph_t _child);
cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t _executable, cudaGraphNode_t _node, cudaGraph_t _child);
cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t _node, cudaGraph_t *_child);
cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count, cudaEvent_t _event);
cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t _node, cudaEvent_t _event);
cudaError_t cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t _executable, cudaGraphNode_t _node, cudaEvent_t _event);
cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t _node, cudaEvent_t *_event);
cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count, cudaEvent_t _event);
cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t _node, cudaEvent_t _event);
cudaError_t cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t _executable, cudaGraphNode_t _node, cudaEvent_t _event);
cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t _node, cudaEvent_t *_event);
cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count, cudaMemAllocNodeParams *_parameters);
cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t _node, cudaMemAllocNodeParams *_parameters);
cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count, void *_pointer);
cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t _node, void *_pointer);
cudaError_t cudaDeviceGetGraphMemAttribute(int _device, cudaGraphMemAttributeType _attribute, void *_value);
cudaError_t cudaDeviceSetGraphMemAttribute(int _device, cudaGraphMemAttributeType _attribute, void *_value);
cudaError_t cudaDeviceGraphMemTrim(int _device);
cudaError_t cudaUserObjectCreate(cudaUserObject_t *_object, void *_data, cudaHostFn_t _destroy, unsigned _references, unsigned _flags);
cudaError_t cudaUserObjectRetain(cudaUserObject_t _object, unsigned _count __HIPPARCOS_DEFAULT(1));
cudaError_t cudaUserObjectRelease(cudaUserObject_t _object, unsigned _count __HIPPARCOS_DEFAULT(1));
cudaError_t cudaGraphRetainUserObject(cudaGraph_t _graph, cudaUserObject_t _object, unsigned _count __HIPPARCOS_DEFAULT(1), unsigned _flags __HIPPARCOS_DEFAULT(0));
cudaError_t cudaGraphReleaseUserObject(cudaGraph_t _graph, cudaUserObject_t _object, unsigned _count __HIPPARCOS_DEFAULT(1));
cudaError_t cudaGraphAddNode(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, size_t _count, cudaGraphNodeParams *_parameters);
cudaError_t cudaGraphAddNode_v2(cudaGraphNode_t *_node, cudaGraph_t _graph, const cudaGraphNode_t *_after, const cudaGraphEdgeData *_edges, size_t _count, cudaGraphNodeParams *_parameters);
cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t _node, cudaGraphNodeParams *_parameters);
cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t _executable, cudaGraphNode_t _node, cudaGraphNodeParams *_parameters);
cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle *_handle, cudaGraph_t _graph, unsigned _value __HIPPARCOS_DEFAULT(0), unsigned _flags __HIPPARCOS_DEFAULT(0));

// External memory and graphics
cudaError_t cudaImportExternalSemaphore(cudaExternalSemaphore_t *_extSem_out, const cudaExternalSemaphoreHandleDesc *_semHandleDesc);
#define cudaSignalExternalSemaphoresAsync cudaSignalExternalSemaphoresAsync_v2
cudaError_t cudaSignalExternalSemaphoresAsync_v2(const cudaExternalSemaphore_t *_extSemArray, const cudaExternalSemaphoreSignalParams *_paramsArray, unsigned _numExtSems, cudaStream_t _stream __HIPPARCOS_DEFAULT(0));
#define cudaWaitExternalSemaphoresAsync cudaWaitExternalSemaphoresAsync_v2
cudaError_t cudaWaitExternalSemaphoresAsync_v2(const cudaExternalSemaphore_t *_extSemArray, const cudaExternalSemaphoreWaitParams *_paramsArray, unsigned _numExtSems, cudaStream_t _stream __HIPPARCOS_DEFAULT(0));
cudaError_t cudaDestroyExternalSemaphore(cudaExternalSemaphore_t _extSem);
cudaError_t cudaImportExternalMemory(cudaExternalMemory_t *_extMem_out, const cudaExternalMemoryHandleDesc *_memHandleDesc);
cudaError_t cudaExternalMemoryGetMappedBuffer(void **_devPtr, cudaExternalMemory_t _extMem, const cudaExternalMemoryBufferDesc *_bufferDesc);
cudaError_t cudaDestroyExternalMemory(cudaExternalMemory_t _extMem);
cudaError_t cudaExternalMemoryGetMappedMipmappedArray(cudaMipmappedArray_t *_mipmap, cudaExternalMemory_t _extMem, const cudaExternalMemoryMipmappedArrayDesc *_mipmapDesc);
cudaError_t cudaGraphAddExternalSemaphoresWaitNode(cudaGraphNode_t *_pGraphNode, cudaGraph_t _graph, const cudaGraphNode_t *_pDependencies, size_t _numDependencies, const cudaExternalSemaphoreWaitNodeParams *_nodeParams);
cudaError_t cudaGraphAddExternalSemaphoresSignalNode(cudaGraphNode_t *_pGraphNode, cudaGraph_t _graph, const cudaGraphNode_t *_pDependencies, size_t _numDependencies, const cudaExternalSemaphoreSignalNodeParams *_nodeParams);
cudaError_t cudaGraphExternalSemaphoresSignalNodeSetParams(cudaGraphNode_t _hNode, const cudaExternalSemaphoreSignalNodeParams *_nodeParams);
cudaError_t cudaGraphExternalSemaphoresWaitNodeSetParams(cudaGraphNode_t _hNode, const cudaExternalSemaphoreWaitNodeParams *_nodeParams);
cudaError_t cudaGraphExternalSemaphoresSignalNodeGetParams(cudaGraphNode_t _hNode, cudaExternalSemaphoreSignalNodeParams *_params_out);
cudaError_t cudaGraphExternalSemaphoresWaitNodeGetParams(cudaGraphNode_t _hNode, cudaExternalSemaphoreWaitNodeParams *_params_out);
cudaError_t cudaGraphExecExternalSemaphoresSignalNodeSetParams(cudaGraphExec_t _hGraphExec, cudaGraphNode_t _hNode, const cudaExternalSemaphoreSignalNodeParams *_nodeParams);
cudaError_t cudaGraphExecExternalSemaphoresWaitNodeSetParams(cudaGraphExec_t _hGraphExec, cudaGraphNode_t _hNode, const cudaExternalSemaphoreWaitNodeParams *_nodeParams);
cudaError_t cudaGraphicsMapResources(int _count, cudaGraphicsResource_t *_resources, cudaStream_t _stream __HIPPARCOS_DEFAULT(0));
cudaError_t cudaGraphicsSubResourceGetMappedArray(cudaArray_t *_array, cudaGraphicsResource_t _resource, unsigned _arrayIndex, unsigned _mipLevel);
cudaError_t cudaGraphicsResourceGetMappedPointer(void **_devPtr, size_t *_size, cudaGraphicsResource_t _resource);
cudaError_t cudaGraphicsUnmapResources(int _count, cudaGraphicsResource_t *_resources, cudaStream_t _stream __HIPPARCOS_DEFAULT(0));
cudaError_t cudaGraphicsUnregisterResource(cudaGraphicsResource_t _resource);
cudaError_t cudaDeviceFlushGPUDirectRDMAWrites(cudaFlushGPUDirectRDMAWritesTarget _target, cudaFlushGPUDirectRDMAWritesScope _scope);
cudaError_t cudaDeviceGetNvSciSyncAttributes(void *_nvSciSyncAttrList, int _device, int _flags);
cudaError_t cudaGraphicsResourceSetMapFlags(cudaGraphicsResource_t _resource, unsigned _flags);
cudaError_t cudaGraphicsResourceGetMappedMipmappedArray(cudaMipmappedArray_t *_mipmappedArray, cudaGraphicsResource_t _resource);

// Kernels
cudaError_t cudaLaunchKernel(const void *_kernel, dim3 _grid, dim3 _block, void **_arguments, size_t _sharedBytes __HIPPARCOS_DEFAULT(0), cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaLaunchKernel_ptsz");
cudaError_t cudaLaunchKernel_ptsz(const void *_kernel, dim3 _grid, dim3 _block, void **_arguments, size_t _sharedBytes __HIPPARCOS_DEFAULT(0), cudaStream_t _stream __HIPPARCOS_DEFAULT(0));
cudaError_t cudaLaunchCooperativeKernel(const void *_kernel, dim3 _grid, dim3 _block, void **_arguments, size_t _sharedBytes __HIPPARCOS_DEFAULT(0), cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaLaunchCooperativeKernel_ptsz");
cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *_config, const void *_kernel, void **_arguments) __HIPPARCOS_PER_THREAD("cudaLaunchKernelExC_ptsz");
cudaError_t cudaLaunchCooperativeKernelMultiDevice(cudaLaunchParams *_launches, unsigned _count, unsigned _flags __HIPPARCOS_DEFAULT(0));
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *_attributes, const void *_kernel);
cudaError_t cudaFuncSetAttribute(const void *_kernel, cudaFuncAttribute _attribute, int _value);
cudaError_t cudaFuncSetCacheConfig(const void *_kernel, cudaFuncCache _config);
cudaError_t cudaFuncSetSharedMemConfig(const void *_kernel, cudaSharedMemConfig _config);
cudaError_t cudaFuncGetName(const char **_name, const void *_kernel);
cudaError_t cudaFuncGetParamInfo(const void *_kernel, size_t _index, size_t *_offset, size_t *_bytes);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *_blocks, const void *_kernel, int _threads, size_t _sharedBytes);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *_blocks, const void *_kernel, int _threads, size_t _sharedBytes, unsigned _flags __HIPPARCOS_DEFAULT(0));
cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *_bytes, const void *_kernel, int _blocks, int _threads);
cudaError_t cudaOccupancyMaxPotentialClusterSize(int *_blocks, const void *_kernel, const cudaLaunchConfig_t *_config);
cudaError_t cudaOccupancyMaxActiveClusters(int *_count, const void *_kernel, const cudaLaunchConfig_t *_config);

// Memory
cudaError_t cudaMalloc(void **_pointer, size_t _bytes);
cudaError_t cudaMallocPitch(void **_pointer, size_t *_pitch, size_t _width, size_t _height);
cudaError_t cudaMalloc3D(cudaPitchedPtr *_pointer, cudaExtent _extent);
cudaError_t cudaMallocManaged(void **_pointer, size_t _bytes, unsigned _flags __HIPPARCOS_DEFAULT(1));
cudaError_t cudaFree(void *_pointer);
cudaError_t cudaMallocHost(void **_pointer, size_t _bytes);
cudaError_t cudaHostAlloc(void **_pointer, size_t _bytes, unsigned _flags);
cudaError_t cudaFreeHost(void *_pointer);
cudaError_t cudaHostRegister(void *_pointer, size_t _bytes, unsigned _flags);
cudaError_t cudaHostUnregister(void *_pointer);
cudaError_t cudaHostGetDevicePointer(void **_device, void *_host, unsigned _flags);
cudaError_t cudaHostGetFlags(unsigned *_flags, void *_host);
cudaError_t cudaMemGetInfo(size_t *_available, size_t *_total);
cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *_attributes, const void *_pointer);
cudaError_t cudaMemPrefetchAsync(const void *_pointer, size_t _bytes, int _device, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemPrefetchAsync_ptsz");
cudaError_t cudaMemPrefetchAsync_v2(const void *_pointer, size_t _bytes, cudaMemLocation _location, unsigned _flags, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemPrefetchAsync_v2_ptsz");
cudaError_t cudaMemAdvise(const void *_pointer, size_t _bytes, cudaMemoryAdvise _advice, int _device);
cudaError_t cudaMemAdvise_v2(const void *_pointer, size_t _bytes, cudaMemoryAdvise _advice, cudaMemLocation _location);
cudaError_t cudaMemRangeGetAttribute(void *_value, size_t _valueBytes, cudaMemRangeAttribute _attribute, const void *_pointer, size_t _bytes);
cudaError_t cudaMemRangeGetAttributes(void **_values, size_t *_valueBytes, cudaMemRangeAttribute *_attributes, size_t _count, const void *_pointer, size_t _bytes);
cudaError_t cudaStreamAttachMemAsync(cudaStream_t _stream, void *_pointer, size_t _bytes __HIPPARCOS_DEFAULT(0), unsigned _flags __HIPPARCOS_DEFAULT(4)) __HIPPARCOS_PER_THREAD("cudaStreamAttachMemAsync_ptsz");
cudaError_t cudaGetSymbolAddress(void **_pointer, const void *_symbol);
cudaError_t cudaGetSymbolSize(size_t *_bytes, const void *_symbol);

// Modules and libraries
cudaError_t cudaGetFuncBySymbol(cudaFunction_t *_function, const void *_kernel);
cudaError_t cudaLibraryLoadData(cudaLibrary_t *_library, const void *_image, cudaJitOption *_options, void **_values, unsigned _count, cudaLibraryOption *_libraryOptions, void **_libraryValues, unsigned _libraryCount);
cudaError_t cudaLibraryLoadFromFile(cudaLibrary_t *_library, const char *_path, cudaJitOption *_options, void **_values, unsigned _count, cudaLibraryOption *_libraryOptions, void **_libraryValues, unsigned _libraryCount);
cudaError_t cudaLibraryUnload(cudaLibrary_t _library);
cudaError_t cudaLibraryGetKernel(cudaKernel_t *_found, cudaLibrary_t _library, const char *_name);
cudaError_t cudaLibraryGetKernelCount(unsigned *_count, cudaLibrary_t _library);
cudaError_t cudaLibraryEnumerateKernels(cudaKernel_t *_kernels, unsigned _count, cudaLibrary_t _library);
cudaError_t cudaLibraryGetGlobal(void **_pointer, size_t *_bytes, cudaLibrary_t _library, const char *_name);
cudaError_t cudaLibraryGetManaged(void **_pointer, size_t *_bytes, cudaLibrary_t _library, const char *_name);
cudaError_t cudaGetKernel(cudaKernel_t *_found, const void *_kernel);
cudaError_t cudaKernelSetAttributeForDevice(cudaKernel_t _handle, cudaFuncAttribute _attribute, int _value, int _device);
cudaError_t cudaLibraryGetUnifiedFunction(void **_fptr, cudaLibrary_t _library, const char *_symbol);

// Memory pools
cudaError_t cudaMallocAsync(void **_pointer, size_t _bytes, cudaStream_t _stream) __HIPPARCOS_PER_THREAD("cudaMallocAsync_ptsz");
cudaError_t cudaMallocFromPoolAsync(void **_pointer, size_t _bytes, cudaMemPool_t _pool, cudaStream_t _stream) __HIPPARCOS_PER_THREAD("cudaMallocFromPoolAsync_ptsz");
cudaError_t cudaFreeAsync(void *_pointer, cudaStream_t _stream) __HIPPARCOS_PER_THREAD("cudaFreeAsync_ptsz");
cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *_pool, int _device);
cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *_pool, int _device);
cudaError_t cudaDeviceSetMemPool(int _device, cudaMemPool_t _pool);
cudaError_t cudaMemPoolCreate(cudaMemPool_t *_pool, const cudaMemPoolProps *_properties);
cudaError_t cudaMemPoolDestroy(cudaMemPool_t _pool);
cudaError_t cudaMemPoolTrimTo(cudaMemPool_t _pool, size_t _keep);
cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t _pool, cudaMemPoolAttr _attribute, void *_value);
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t _pool, cudaMemPoolAttr _attribute, void *_value);
cudaError_t cudaMemPoolGetAccess(cudaMemAccessFlags *_flags, cudaMemPool_t _pool, cudaMemLocation *_location);
cudaError_t cudaMemPoolSetAccess(cudaMemPool_t _pool, const cudaMemAccessDesc *_accesses, size_t _count);
cudaError_t cudaMemPoolExportToShareableHandle(void *_shared, cudaMemPool_t _pool, cudaMemAllocationHandleType _kind, unsigned _flags);
cudaError_t cudaMemPoolImportFromShareableHandle(cudaMemPool_t *_pool, void *_shared, cudaMemAllocationHandleType _kind, unsigned _flags);
cudaError_t cudaMemPoolExportPointer(cudaMemPoolPtrExportData *_data, void *_pointer);
cudaError_t cudaMemPoolImportPointer(void **_pointer, cudaMemPool_t _pool, cudaMemPoolPtrExportData *_data);

// Calls that the compiler and the headers make
cudaError_t __cudaPushCallConfiguration(dim3 _grid, dim3 _block, size_t _sharedBytes __HIPPARCOS_DEFAULT(0), cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("__cudaPushCallConfiguration_ptsz");
cudaError_t __cudaPopCallConfiguration(dim3 *_grid, dim3 *_block, size_t *_sharedBytes, cudaStream_t *_stream);
cudaError_t __cudaBestBlockSize(int *_blocks, int *_threads, const void *_kernel, __cudaSharedBytesFor _sharedBytesFor, void *_closure, size_t _sharedBytes, int _limit, unsigned _flags);

// Virtual memory and sharing between processes
cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t *_handle, void *_pointer);
cudaError_t cudaIpcOpenMemHandle(void **_pointer, cudaIpcMemHandle_t _handle, unsigned _flags);
cudaError_t cudaIpcCloseMemHandle(void *_pointer);
cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t *_handle, cudaEvent_t _event);
cudaError_t cudaIpcOpenEventHandle(cudaEvent_t *_event, cudaIpcEventHandle_t _handle);

// Streams and events
cudaError_t cudaStreamCreate(cudaStream_t *_stream);
cudaError_t cudaStreamCreateWithFlags(cudaStream_t *_stream, unsigned _flags);
cudaError_t cudaStreamCreateWithPriority(cudaStream_t *_stream, unsigned _flags, int _priority);
cudaError_t cudaStreamDestroy(cudaStream_t _stream) __HIPPARCOS_PER_THREAD("cudaStreamDestroy_ptsz");
cudaError_t cudaDeviceGetStreamPriorityRange(int *_least, int *_greatest);
cudaError_t cudaStreamGetFlags(cudaStream_t _stream, unsigned *_flags) __HIPPARCOS_PER_THREAD("cudaStreamGetFlags_ptsz");
cudaError_t cudaStreamGetPriority(cudaStream_t _stream, int *_priority) __HIPPARCOS_PER_THREAD("cudaStreamGetPriority_ptsz");
cudaError_t cudaStreamGetDevice(cudaStream_t _stream, int *_device) __HIPPARCOS_PER_THREAD("cudaStreamGetDevice_ptsz");
cudaError_t cudaStreamGetId(cudaStream_t _stream, unsigned long long *_id) __HIPPARCOS_PER_THREAD("cudaStreamGetId_ptsz");
cudaError_t cudaStreamQuery(cudaStream_t _stream) __HIPPARCOS_PER_THREAD("cudaStreamQuery_ptsz");
cudaError_t cudaStreamSynchronize(cudaStream_t _stream) __HIPPARCOS_PER_THREAD("cudaStreamSynchronize_ptsz");
cudaError_t cudaStreamWaitEvent(cudaStream_t _stream, cudaEvent_t _event, unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaStreamWaitEvent_ptsz");
cudaError_t cudaStreamAddCallback(cudaStream_t _stream, cudaStreamCallback_t _callback, void *_data, unsigned _flags) __HIPPARCOS_PER_THREAD("cudaStreamAddCallback_ptsz");
cudaError_t cudaLaunchHostFunc(cudaStream_t _stream, cudaHostFn_t _function, void *_data) __HIPPARCOS_PER_THREAD("cudaLaunchHostFunc_ptsz");
cudaError_t cudaStreamSetAttribute(cudaStream_t _stream, cudaStreamAttrID _attribute, const cudaStreamAttrValue *_value) __HIPPARCOS_PER_THREAD("cudaStreamSetAttribute_ptsz");
cudaError_t cudaStreamGetAttribute(cudaStream_t _stream, cudaStreamAttrID _attribute, cudaStreamAttrValue *_value) __HIPPARCOS_PER_THREAD("cudaStreamGetAttribute_ptsz");
cudaError_t cudaStreamCopyAttributes(cudaStream_t _to, cudaStream_t _from) __HIPPARCOS_PER_THREAD("cudaStreamCopyAttributes_ptsz");
cudaError_t cudaCtxResetPersistingL2Cache(void);
cudaError_t cudaEventCreate(cudaEvent_t *_event);
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *_event, unsigned _flags);
cudaError_t cudaEventDestroy(cudaEvent_t _event);
cudaError_t cudaEventRecord(cudaEvent_t _event, cudaStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaEventRecord_ptsz");
cudaError_t cudaEventRecordWithFlags(cudaEvent_t _event, cudaStream_t _stream __HIPPARCOS_DEFAULT(0), unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaEventRecordWithFlags_ptsz");
cudaError_t cudaEventQuery(cudaEvent_t _event);
cudaError_t cudaEventSynchronize(cudaEvent_t _event);
cudaError_t cudaEventElapsedTime(float *_milliseconds, cudaEvent_t _start, cudaEvent_t _stop);
cudaError_t cudaEventElapsedTime_v2(float *_milliseconds, cudaEvent_t _start, cudaEvent_t _stop);

__HIPPARCOS_END_C

#ifdef __cplusplus
extern "C++" {
template <class T> static inline cudaError_t cudaMalloc(T **pointer, size_t bytes) {
  return cudaMalloc((void **)pointer, bytes);
}

template <class T>
static inline cudaError_t cudaMallocPitch(T **pointer, size_t *pitch, size_t width,
                                    size_t height) {
  return cudaMallocPitch((void **)pointer, pitch, width, height);
}

template <class T>
static inline cudaError_t cudaMallocManaged(T **pointer, size_t bytes,
                                      unsigned flags = cudaMemAttachGlobal) {
  return cudaMallocManaged((void **)pointer, bytes, flags);
}

template <class T>
static inline cudaError_t cudaHostAlloc(T **pointer, size_t bytes,
                                  unsigned flags = 0) {
  return cudaHostAlloc((void **)pointer, bytes, flags);
}

template <class T>
static inline cudaError_t cudaMallocHost(T **pointer, size_t bytes,
                                   unsigned flags = 0) {
  return cudaHostAlloc((void **)pointer, bytes, flags);
}

template <class T>
static inline cudaError_t cudaHostGetDevicePointer(T **device, void *host,
                                             unsigned flags) {
  return cudaHostGetDevicePointer((void **)device, host, flags);
}

template <class T>
static inline cudaError_t cudaMallocAsync(T **pointer, size_t bytes,
                                    cudaStream_t stream) {
  return cudaMallocAsync((void **)pointer, bytes, stream);
}

template <class T>
static inline cudaError_t cudaMallocFromPoolAsync(T **pointer, size_t bytes,
                                            cudaMemPool_t pool, cudaStream_t stream) {
  return cudaMallocFromPoolAsync((void **)pointer, bytes, pool, stream);
}

template <class T>
static inline cudaError_t cudaMallocAsync(T **pointer, size_t bytes, cudaMemPool_t pool,
                                    cudaStream_t stream) {
  return cudaMallocFromPoolAsync((void **)pointer, bytes, pool, stream);
}

template <class T>
static inline cudaError_t cudaGetSymbolAddress(void **pointer, const T &symbol) {
  return cudaGetSymbolAddress(pointer, (const void *)&symbol);
}

template <class T>
static inline cudaError_t cudaGetSymbolSize(size_t *bytes, const T &symbol) {
  return cudaGetSymbolSize(bytes, (const void *)&symbol);
}

template <class T>
static inline cudaError_t
cudaMemcpyToSymbol(const T &symbol, const void *from, size_t bytes,
                size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return cudaMemcpyToSymbol((const void *)&symbol, from, bytes, offset, kind);
}

template <class T>
static inline cudaError_t
cudaMemcpyFromSymbol(void *to, const T &symbol, size_t bytes, size_t offset = 0,
                  cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return cudaMemcpyFromSymbol(to, (const void *)&symbol, bytes, offset, kind);
}

template <class T>
static inline cudaError_t
cudaMemcpyToSymbolAsync(const T &symbol, const void *from, size_t bytes,
                     size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice,
                     cudaStream_t stream = 0) {
  return cudaMemcpyToSymbolAsync((const void *)&symbol, from, bytes, offset, kind,
                              stream);
}

template <class T>
static inline cudaError_t
cudaMemcpyFromSymbolAsync(void *to, const T &symbol, size_t bytes,
                       size_t offset = 0,
                       cudaMemcpyKind kind = cudaMemcpyDeviceToHost,
                       cudaStream_t stream = 0) {
  return cudaMemcpyFromSymbolAsync(to, (const void *)&symbol, bytes, offset, kind,
                                stream);
}

template <class T>
static inline cudaError_t cudaLaunchKernel(T *kernel, dim3 grid, dim3 block,
                                     void **arguments, size_t sharedBytes = 0,
                                     cudaStream_t stream = 0) {
  return cudaLaunchKernel((const void *)kernel, grid, block, arguments,
                       sharedBytes, stream);
}

// Chooses the C function where another argument would suit the template better.
struct __cudaUntyped {
  const void *address;
  operator const void *() const { return address; }
};

template <class T>
static inline cudaError_t
cudaLaunchCooperativeKernel(T *kernel, dim3 grid, dim3 block, void **arguments,
                         size_t sharedBytes = 0, cudaStream_t stream = 0) {
  const __cudaUntyped untyped = {(const void *)kernel};
  return cudaLaunchCooperativeKernel(untyped, grid, block, arguments, sharedBytes,
                                  stream);
}

template <class T>
static inline cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes,
                                          T *kernel) {
  return cudaFuncGetAttributes(attributes, (const void *)kernel);
}

template <class T>
static inline cudaError_t cudaFuncSetAttribute(T *kernel, cudaFuncAttribute attribute,
                                         int value) {
  return cudaFuncSetAttribute((const void *)kernel, attribute, value);
}

template <class T, class Config>
static inline cudaError_t cudaFuncSetCacheConfig(T *kernel, Config config) {
  const __cudaUntyped untyped = {(const void *)kernel};
  return cudaFuncSetCacheConfig(untyped, config);
}

template <class T>
static inline cudaError_t cudaFuncSetSharedMemConfig(T *kernel,
                                               cudaSharedMemConfig config) {
  return cudaFuncSetSharedMemConfig((const void *)kernel, config);
}

template <class T>
static inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *blocks, T kernel, int threads, size_t sharedBytes, unsigned flags) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      blocks, (const void *)kernel, threads, sharedBytes, flags);
}

template <class T>
static inline cudaError_t
cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, T kernel, int threads,
                                           size_t sharedBytes) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(
      blocks, (const void *)kernel, threads, sharedBytes);
}

template <class SharedBytesFor, class T>
static inline cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
    int *blocks, int *threads, T kernel, SharedBytesFor sharedBytesFor,
    int limit = 0, unsigned flags = 0) {
  struct Caller {
    static size_t call(void *function, int size) {
      return (*(SharedBytesFor *)function)(size);
    }
  };
  return __cudaBestBlockSize(blocks, threads, (const void *)kernel, Caller::call,
                          (void *)&sharedBytesFor, 0, limit, flags);
}

template <class SharedBytesFor, class T>
static inline cudaError_t
cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *blocks, int *threads, T kernel,
                                            SharedBytesFor sharedBytesFor,
                                            int limit = 0) {
  return cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
      blocks, threads, kernel, sharedBytesFor, limit);
}

template <class T>
static inline cudaError_t
cudaOccupancyMaxPotentialBlockSizeWithFlags(int *blocks, int *threads, T kernel,
                                         size_t sharedBytes = 0, int limit = 0,
                                         unsigned flags = 0) {
  return __cudaBestBlockSize(blocks, threads, (const void *)kernel, 0, 0,
                          sharedBytes, limit, flags);
}

template <class T>
static inline cudaError_t
cudaOccupancyMaxPotentialBlockSize(int *blocks, int *threads, T kernel,
                                size_t sharedBytes = 0, int limit = 0) {
  return cudaOccupancyMaxPotentialBlockSizeWithFlags(blocks, threads, kernel,
                                                  sharedBytes, limit);
}
}
#endif
