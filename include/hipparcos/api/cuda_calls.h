// Generated from crates/api/table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

// Arrays, textures and surfaces
cudaError_t cudaMallocArray(cudaArray_t *__array, const cudaChannelFormatDesc *__desc, size_t __width, size_t __height, unsigned __flags);
cudaError_t cudaFreeArray(cudaArray_t __array);
cudaError_t cudaMalloc3DArray(cudaArray_t *__array, const cudaChannelFormatDesc *__desc, cudaExtent __extent, unsigned __flags);
cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc *__desc, cudaExtent *__extent, unsigned *__flags, cudaArray_t __array);
cudaError_t cudaMemcpy2DToArray(cudaArray_t __dst, size_t __wOffset, size_t __hOffset, const void *__src, size_t __spitch, size_t __width, size_t __height, cudaMemcpyKind __kind);
cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t __dst, size_t __wOffset, size_t __hOffset, const void *__src, size_t __spitch, size_t __width, size_t __height, cudaMemcpyKind __kind, cudaStream_t __stream __HIPPARCOS_DEFAULT(0));
cudaError_t cudaMemcpyToArray(cudaArray_t __dst, size_t __wOffset, size_t __hOffset, const void *__src, size_t __count, cudaMemcpyKind __kind);
cudaError_t cudaMemcpyFromArray(void *__dst, cudaArray_const_t __srcArray, size_t __wOffset, size_t __hOffset, size_t __count, cudaMemcpyKind __kind);
cudaError_t cudaMemcpy2DFromArray(void *__dst, size_t __dpitch, cudaArray_const_t __src, size_t __wOffset, size_t __hOffset, size_t __width, size_t __height, cudaMemcpyKind __kind);
cudaError_t cudaMemcpy2DFromArrayAsync(void *__dst, size_t __dpitch, cudaArray_const_t __src, size_t __wOffset, size_t __hOffset, size_t __width, size_t __height, cudaMemcpyKind __kind, cudaStream_t __stream __HIPPARCOS_DEFAULT(0));
cudaError_t cudaCreateTextureObject(cudaTextureObject_t *__pTexObject, const cudaResourceDesc *__pResDesc, const cudaTextureDesc *__pTexDesc, const cudaResourceViewDesc *__pResViewDesc);
cudaError_t cudaDestroyTextureObject(cudaTextureObject_t __textureObject);
cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc *__desc, cudaArray_const_t __array);
cudaError_t cudaGetTextureObjectResourceDesc(cudaResourceDesc *__pResDesc, cudaTextureObject_t __textureObject);
cudaError_t cudaGetTextureObjectResourceViewDesc(cudaResourceViewDesc *__pResViewDesc, cudaTextureObject_t __textureObject);
cudaError_t cudaGetTextureObjectTextureDesc(cudaTextureDesc *__pTexDesc, cudaTextureObject_t __textureObject);
cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t *__mipmappedArray, const cudaChannelFormatDesc *__desc, cudaExtent __extent, unsigned __numLevels, unsigned __flags);
cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t __mipmappedArray);
cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t *__levelArray, cudaMipmappedArray_const_t __mipmappedArray, unsigned __level);
cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t *__pSurfObject, const cudaResourceDesc *__pResDesc);
cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t __surfaceObject);

// Copies and fills
cudaError_t cudaMemcpy(void *__to, const void *__from, size_t __bytes, cudaMemcpyKind __kind) __HIPPARCOS_PER_THREAD("cudaMemcpy_ptsz");
cudaError_t cudaMemcpyAsync(void *__to, const void *__from, size_t __bytes, cudaMemcpyKind __kind, cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpyAsync_ptsz");
cudaError_t cudaMemcpyPeer(void *__to, int __toDevice, const void *__from, int __fromDevice, size_t __bytes) __HIPPARCOS_PER_THREAD("cudaMemcpyPeer_ptsz");
cudaError_t cudaMemcpyPeerAsync(void *__to, int __toDevice, const void *__from, int __fromDevice, size_t __bytes, cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpyPeerAsync_ptsz");
cudaError_t cudaMemcpyToSymbol(const void *__symbol, const void *__from, size_t __bytes, size_t __offset __HIPPARCOS_DEFAULT(0), cudaMemcpyKind __kind __HIPPARCOS_DEFAULT(cudaMemcpyHostToDevice)) __HIPPARCOS_PER_THREAD("cudaMemcpyToSymbol_ptsz");
cudaError_t cudaMemcpyFromSymbol(void *__to, const void *__symbol, size_t __bytes, size_t __offset __HIPPARCOS_DEFAULT(0), cudaMemcpyKind __kind __HIPPARCOS_DEFAULT(cudaMemcpyDeviceToHost)) __HIPPARCOS_PER_THREAD("cudaMemcpyFromSymbol_ptsz");
cudaError_t cudaMemcpyToSymbolAsync(const void *__symbol, const void *__from, size_t __bytes, size_t __offset, cudaMemcpyKind __kind, cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpyToSymbolAsync_ptsz");
cudaError_t cudaMemcpyFromSymbolAsync(void *__to, const void *__symbol, size_t __bytes, size_t __offset, cudaMemcpyKind __kind, cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpyFromSymbolAsync_ptsz");
cudaError_t cudaMemcpy2D(void *__to, size_t __toPitch, const void *__from, size_t __fromPitch, size_t __width, size_t __height, cudaMemcpyKind __kind) __HIPPARCOS_PER_THREAD("cudaMemcpy2D_ptsz");
cudaError_t cudaMemcpy2DAsync(void *__to, size_t __toPitch, const void *__from, size_t __fromPitch, size_t __width, size_t __height, cudaMemcpyKind __kind, cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpy2DAsync_ptsz");
cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms *__parameters) __HIPPARCOS_PER_THREAD("cudaMemcpy3D_ptsz");
cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms *__parameters, cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpy3DAsync_ptsz");
cudaError_t cudaMemcpy3DPeer(const cudaMemcpy3DPeerParms *__parameters) __HIPPARCOS_PER_THREAD("cudaMemcpy3DPeer_ptsz");
cudaError_t cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms *__parameters, cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemcpy3DPeerAsync_ptsz");
cudaError_t cudaMemset(void *__to, int __value, size_t __bytes) __HIPPARCOS_PER_THREAD("cudaMemset_ptsz");
cudaError_t cudaMemsetAsync(void *__to, int __value, size_t __bytes, cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemsetAsync_ptsz");
cudaError_t cudaMemset2D(void *__to, size_t __pitch, int __value, size_t __width, size_t __height) __HIPPARCOS_PER_THREAD("cudaMemset2D_ptsz");
cudaError_t cudaMemset2DAsync(void *__to, size_t __pitch, int __value, size_t __width, size_t __height, cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemset2DAsync_ptsz");
cudaError_t cudaMemset3D(cudaPitchedPtr __to, int __value, cudaExtent __extent) __HIPPARCOS_PER_THREAD("cudaMemset3D_ptsz");
cudaError_t cudaMemset3DAsync(cudaPitchedPtr __to, int __value, cudaExtent __extent, cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemset3DAsync_ptsz");

// Devices
cudaError_t cudaInitDevice(int __device, unsigned __deviceFlags, unsigned __flags);
cudaError_t cudaDriverGetVersion(int *__version);
cudaError_t cudaRuntimeGetVersion(int *__version);
cudaError_t cudaGetDeviceCount(int *__count);
cudaError_t cudaGetDevice(int *__device);
cudaError_t cudaSetDevice(int __device);
cudaError_t cudaSetValidDevices(int *__devices, int __count);
cudaError_t cudaChooseDevice(int *__device, const cudaDeviceProp *__wanted);
#define cudaGetDeviceProperties cudaGetDeviceProperties_v2
cudaError_t cudaGetDeviceProperties_v2(cudaDeviceProp *__properties, int __device);
cudaError_t cudaDeviceGetAttribute(int *__value, cudaDeviceAttr __attribute, int __device);
cudaError_t cudaDeviceGetPCIBusId(char *__name, int __length, int __device);
cudaError_t cudaDeviceGetByPCIBusId(int *__device, const char *__name);
cudaError_t cudaDeviceSynchronize(void);
cudaError_t cudaThreadSynchronize(void);
cudaError_t cudaDeviceReset(void);
cudaError_t cudaThreadExit(void);
cudaError_t cudaGetDeviceFlags(unsigned *__flags);
cudaError_t cudaSetDeviceFlags(unsigned __flags);
cudaError_t cudaDeviceGetLimit(size_t *__value, cudaLimit __limit);
cudaError_t cudaThreadGetLimit(size_t *__value, cudaLimit __limit);
cudaError_t cudaDeviceSetLimit(cudaLimit __limit, size_t __value);
cudaError_t cudaThreadSetLimit(cudaLimit __limit, size_t __value);
cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache *__config);
cudaError_t cudaThreadGetCacheConfig(cudaFuncCache *__config);
cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache __config);
cudaError_t cudaThreadSetCacheConfig(cudaFuncCache __config);
cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig *__config);
cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig __config);
cudaError_t cudaDeviceCanAccessPeer(int *__can, int __device, int __peer);
cudaError_t cudaDeviceEnablePeerAccess(int __peer, unsigned __flags);
cudaError_t cudaDeviceDisablePeerAccess(int __peer);
cudaError_t cudaDeviceGetP2PAttribute(int *__value, cudaDeviceP2PAttr __attribute, int __device, int __peer);

// Errors and profiling
cudaError_t cudaGetLastError(void);
cudaError_t cudaPeekAtLastError(void);
const char *cudaGetErrorName(cudaError_t __error);
const char *cudaGetErrorString(cudaError_t __error);
cudaError_t cudaProfilerStart(void);
cudaError_t cudaProfilerStop(void);
cudaError_t cudaGetDriverEntryPoint(const char *__name, void **__function, unsigned long long __flags, cudaDriverEntryPointQueryResult *__status __HIPPARCOS_DEFAULT(0));

// Graphs
cudaError_t cudaStreamBeginCapture(cudaStream_t __stream, cudaStreamCaptureMode __mode) __HIPPARCOS_PER_THREAD("cudaStreamBeginCapture_ptsz");
cudaError_t cudaStreamEndCapture(cudaStream_t __stream, cudaGraph_t *__graph) __HIPPARCOS_PER_THREAD("cudaStreamEndCapture_ptsz");
cudaError_t cudaStreamIsCapturing(cudaStream_t __stream, cudaStreamCaptureStatus *__status) __HIPPARCOS_PER_THREAD("cudaStreamIsCapturing_ptsz");
#define cudaStreamGetCaptureInfo cudaStreamGetCaptureInfo_v2
cudaError_t cudaStreamGetCaptureInfo_v2(cudaStream_t __stream, cudaStreamCaptureStatus *__status, unsigned long long *__id __HIPPARCOS_DEFAULT(0), cudaGraph_t *__graph __HIPPARCOS_DEFAULT(0), const cudaGraphNode_t **__after __HIPPARCOS_DEFAULT(0), size_t *__count __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaStreamGetCaptureInfo_ptsz");
cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t __stream, cudaGraphNode_t *__after, size_t __count, unsigned __flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaStreamUpdateCaptureDependencies_ptsz");
cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode *__mode);
cudaError_t cudaGraphCreate(cudaGraph_t *__graph, unsigned __flags);
cudaError_t cudaGraphDestroy(cudaGraph_t __graph);
cudaError_t cudaGraphClone(cudaGraph_t *__clone, cudaGraph_t __graph);
cudaError_t cudaGraphGetNodes(cudaGraph_t __graph, cudaGraphNode_t *__nodes, size_t *__count);
cudaError_t cudaGraphGetRootNodes(cudaGraph_t __graph, cudaGraphNode_t *__nodes, size_t *__count);
cudaError_t cudaGraphGetEdges(cudaGraph_t __graph, cudaGraphNode_t *__from, cudaGraphNode_t *__to, size_t *__count);
cudaError_t cudaGraphAddDependencies(cudaGraph_t __graph, const cudaGraphNode_t *__from, const cudaGraphNode_t *__to, size_t __count);
cudaError_t cudaGraphRemoveDependencies(cudaGraph_t __graph, const cudaGraphNode_t *__from, const cudaGraphNode_t *__to, size_t __count);
cudaError_t cudaGraphDebugDotPrint(cudaGraph_t __graph, const char *__path, unsigned __flags);
cudaError_t cudaGraphDestroyNode(cudaGraphNode_t __node);
cudaError_t cudaGraphNodeGetType(cudaGraphNode_t __node, cudaGraphNodeType *__kind);
cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t __node, cudaGraphNode_t *__nodes, size_t *__count);
cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t __node, cudaGraphNode_t *__nodes, size_t *__count);
cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t *__node, cudaGraphNode_t __original, cudaGraph_t __clone);
cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *__executable, cudaGraph_t __graph, unsigned long long __flags __HIPPARCOS_DEFAULT(0));
cudaError_t cudaGraphInstantiate(cudaGraphExec_t *__executable, cudaGraph_t __graph, unsigned long long __flags __HIPPARCOS_DEFAULT(0));
cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t __executable, unsigned long long *__flags);
cudaError_t cudaGraphLaunch(cudaGraphExec_t __executable, cudaStream_t __stream) __HIPPARCOS_PER_THREAD("cudaGraphLaunch_ptsz");
cudaError_t cudaGraphUpload(cudaGraphExec_t __executable, cudaStream_t __stream) __HIPPARCOS_PER_THREAD("cudaGraphUpload_ptsz");
cudaError_t cudaGraphExecDestroy(cudaGraphExec_t __executable);
cudaError_t cudaGraphExecUpdate(cudaGraphExec_t __executable, cudaGraph_t __graph, cudaGraphExecUpdateResultInfo *__outcome);
cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t __executable, cudaGraphNode_t __node, unsigned __enabled);
cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t __executable, cudaGraphNode_t __node, unsigned *__enabled);
cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count);
cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count, const cudaKernelNodeParams *__parameters);
cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t __node, const cudaKernelNodeParams *__parameters);
cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t __executable, cudaGraphNode_t __node, const cudaKernelNodeParams *__parameters);
cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t __node, cudaKernelNodeParams *__parameters);
cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t __node, cudaKernelNodeAttrID __attribute, cudaKernelNodeAttrValue *__value);
cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t __node, cudaKernelNodeAttrID __attribute, const cudaKernelNodeAttrValue *__value);
cudaError_t cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t __from, cudaGraphNode_t __to);
cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count, const cudaMemcpy3DParms *__parameters);
cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t __node, const cudaMemcpy3DParms *__parameters);
cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t __executable, cudaGraphNode_t __node, const cudaMemcpy3DParms *__parameters);
cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t __node, cudaMemcpy3DParms *__parameters);
cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count, void *__to, const void *__from, size_t __bytes, cudaMemcpyKind __kind);
cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t __node, void *__to, const void *__from, size_t __bytes, cudaMemcpyKind __kind);
cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t __executable, cudaGraphNode_t __node, void *__to, const void *__from, size_t __bytes, cudaMemcpyKind __kind);
cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count, const void *__symbol, const void *__from, size_t __bytes, size_t __offset, cudaMemcpyKind __kind);
cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t __node, const void *__symbol, const void *__from, size_t __bytes, size_t __offset, cudaMemcpyKind __kind);
cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t __executable, cudaGraphNode_t __node, const void *__symbol, const void *__from, size_t __bytes, size_t __offset, cudaMemcpyKind __kind);
cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count, void *__to, const void *__symbol, size_t __bytes, size_t __offset, cudaMemcpyKind __kind);
cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t __node, void *__to, const void *__symbol, size_t __bytes, size_t __offset, cudaMemcpyKind __kind);
cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t __executable, cudaGraphNode_t __node, void *__to, const void *__symbol, size_t __bytes, size_t __offset, cudaMemcpyKind __kind);
cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count, const cudaMemsetParams *__parameters);
cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t __node, const cudaMemsetParams *__parameters);
cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t __executable, cudaGraphNode_t __node, const cudaMemsetParams *__parameters);
cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t __node, cudaMemsetParams *__parameters);
cudaError_t cudaGraphAddHostNode(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count, const cudaHostNodeParams *__parameters);
cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t __node, const cudaHostNodeParams *__parameters);
cudaError_t cudaGraphExecHostNodeSetParams(cudaGraphExec_t __executable, cudaGraphNode_t __node, const cudaHostNodeParams *__parameters);
cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t __node, cudaHostNodeParams *__parameters);
cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count, cudaGraph_t __child);
cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t __executable, cudaGraphNode_t __node, cudaGraph_t __child);
cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t __node, cudaGraph_t *__child);
cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count, cudaEvent_t __event);
cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t __node, cudaEvent_t __event);
cudaError_t cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t __executable, cudaGraphNode_t __node, cudaEvent_t __event);
cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t __node, cudaEvent_t *__event);
cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count, cudaEvent_t __event);
cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t __node, cudaEvent_t __event);
cudaError_t cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t __executable, cudaGraphNode_t __node, cudaEvent_t __event);
cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t __node, cudaEvent_t *__event);
cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count, cudaMemAllocNodeParams *__parameters);
cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t __node, cudaMemAllocNodeParams *__parameters);
cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count, void *__pointer);
cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t __node, void *__pointer);
cudaError_t cudaDeviceGetGraphMemAttribute(int __device, cudaGraphMemAttributeType __attribute, void *__value);
cudaError_t cudaDeviceSetGraphMemAttribute(int __device, cudaGraphMemAttributeType __attribute, void *__value);
cudaError_t cudaDeviceGraphMemTrim(int __device);
cudaError_t cudaUserObjectCreate(cudaUserObject_t *__object, void *__data, cudaHostFn_t __destroy, unsigned __references, unsigned __flags);
cudaError_t cudaUserObjectRetain(cudaUserObject_t __object, unsigned __count __HIPPARCOS_DEFAULT(1));
cudaError_t cudaUserObjectRelease(cudaUserObject_t __object, unsigned __count __HIPPARCOS_DEFAULT(1));
cudaError_t cudaGraphRetainUserObject(cudaGraph_t __graph, cudaUserObject_t __object, unsigned __count __HIPPARCOS_DEFAULT(1), unsigned __flags __HIPPARCOS_DEFAULT(0));
cudaError_t cudaGraphReleaseUserObject(cudaGraph_t __graph, cudaUserObject_t __object, unsigned __count __HIPPARCOS_DEFAULT(1));
cudaError_t cudaGraphAddNode(cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after, size_t __count, cudaGraphNodeParams *__parameters);
cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle *__handle, cudaGraph_t __graph, unsigned __value __HIPPARCOS_DEFAULT(0), unsigned __flags __HIPPARCOS_DEFAULT(0));

// External memory and graphics
cudaError_t cudaImportExternalSemaphore(cudaExternalSemaphore_t *__extSem_out, const cudaExternalSemaphoreHandleDesc *__semHandleDesc);
cudaError_t cudaSignalExternalSemaphoresAsync(const cudaExternalSemaphore_t *__extSemArray, const cudaExternalSemaphoreSignalParams *__paramsArray, unsigned __numExtSems, cudaStream_t __stream __HIPPARCOS_DEFAULT(0));
cudaError_t cudaWaitExternalSemaphoresAsync(const cudaExternalSemaphore_t *__extSemArray, const cudaExternalSemaphoreWaitParams *__paramsArray, unsigned __numExtSems, cudaStream_t __stream __HIPPARCOS_DEFAULT(0));
cudaError_t cudaDestroyExternalSemaphore(cudaExternalSemaphore_t __extSem);
cudaError_t cudaImportExternalMemory(cudaExternalMemory_t *__extMem_out, const cudaExternalMemoryHandleDesc *__memHandleDesc);
cudaError_t cudaExternalMemoryGetMappedBuffer(void **__devPtr, cudaExternalMemory_t __extMem, const cudaExternalMemoryBufferDesc *__bufferDesc);
cudaError_t cudaDestroyExternalMemory(cudaExternalMemory_t __extMem);
cudaError_t cudaExternalMemoryGetMappedMipmappedArray(cudaMipmappedArray_t *__mipmap, cudaExternalMemory_t __extMem, const cudaExternalMemoryMipmappedArrayDesc *__mipmapDesc);
cudaError_t cudaGraphAddExternalSemaphoresWaitNode(cudaGraphNode_t *__pGraphNode, cudaGraph_t __graph, const cudaGraphNode_t *__pDependencies, size_t __numDependencies, const cudaExternalSemaphoreWaitNodeParams *__nodeParams);
cudaError_t cudaGraphAddExternalSemaphoresSignalNode(cudaGraphNode_t *__pGraphNode, cudaGraph_t __graph, const cudaGraphNode_t *__pDependencies, size_t __numDependencies, const cudaExternalSemaphoreSignalNodeParams *__nodeParams);
cudaError_t cudaGraphExternalSemaphoresSignalNodeSetParams(cudaGraphNode_t __hNode, const cudaExternalSemaphoreSignalNodeParams *__nodeParams);
cudaError_t cudaGraphExternalSemaphoresWaitNodeSetParams(cudaGraphNode_t __hNode, const cudaExternalSemaphoreWaitNodeParams *__nodeParams);
cudaError_t cudaGraphExternalSemaphoresSignalNodeGetParams(cudaGraphNode_t __hNode, cudaExternalSemaphoreSignalNodeParams *__params_out);
cudaError_t cudaGraphExternalSemaphoresWaitNodeGetParams(cudaGraphNode_t __hNode, cudaExternalSemaphoreWaitNodeParams *__params_out);
cudaError_t cudaGraphExecExternalSemaphoresSignalNodeSetParams(cudaGraphExec_t __hGraphExec, cudaGraphNode_t __hNode, const cudaExternalSemaphoreSignalNodeParams *__nodeParams);
cudaError_t cudaGraphExecExternalSemaphoresWaitNodeSetParams(cudaGraphExec_t __hGraphExec, cudaGraphNode_t __hNode, const cudaExternalSemaphoreWaitNodeParams *__nodeParams);
cudaError_t cudaGraphicsMapResources(int __count, cudaGraphicsResource_t *__resources, cudaStream_t __stream __HIPPARCOS_DEFAULT(0));
cudaError_t cudaGraphicsSubResourceGetMappedArray(cudaArray_t *__array, cudaGraphicsResource_t __resource, unsigned __arrayIndex, unsigned __mipLevel);
cudaError_t cudaGraphicsResourceGetMappedPointer(void **__devPtr, size_t *__size, cudaGraphicsResource_t __resource);
cudaError_t cudaGraphicsUnmapResources(int __count, cudaGraphicsResource_t *__resources, cudaStream_t __stream __HIPPARCOS_DEFAULT(0));
cudaError_t cudaGraphicsUnregisterResource(cudaGraphicsResource_t __resource);

// Kernels
cudaError_t cudaLaunchKernel(const void *__kernel, dim3 __grid, dim3 __block, void **__arguments, size_t __sharedBytes __HIPPARCOS_DEFAULT(0), cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaLaunchKernel_ptsz");
cudaError_t cudaLaunchKernel_ptsz(const void *__kernel, dim3 __grid, dim3 __block, void **__arguments, size_t __sharedBytes __HIPPARCOS_DEFAULT(0), cudaStream_t __stream __HIPPARCOS_DEFAULT(0));
cudaError_t cudaLaunchCooperativeKernel(const void *__kernel, dim3 __grid, dim3 __block, void **__arguments, size_t __sharedBytes __HIPPARCOS_DEFAULT(0), cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaLaunchCooperativeKernel_ptsz");
cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *__config, const void *__kernel, void **__arguments) __HIPPARCOS_PER_THREAD("cudaLaunchKernelExC_ptsz");
cudaError_t cudaLaunchCooperativeKernelMultiDevice(cudaLaunchParams *__launches, unsigned __count, unsigned __flags __HIPPARCOS_DEFAULT(0));
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *__attributes, const void *__kernel);
cudaError_t cudaFuncSetAttribute(const void *__kernel, cudaFuncAttribute __attribute, int __value);
cudaError_t cudaFuncSetCacheConfig(const void *__kernel, cudaFuncCache __config);
cudaError_t cudaFuncSetSharedMemConfig(const void *__kernel, cudaSharedMemConfig __config);
cudaError_t cudaFuncGetName(const char **__name, const void *__kernel);
cudaError_t cudaFuncGetParamInfo(const void *__kernel, size_t __index, size_t *__offset, size_t *__bytes);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *__blocks, const void *__kernel, int __threads, size_t __sharedBytes);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *__blocks, const void *__kernel, int __threads, size_t __sharedBytes, unsigned __flags __HIPPARCOS_DEFAULT(0));
cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *__bytes, const void *__kernel, int __blocks, int __threads);

// Memory
cudaError_t cudaMalloc(void **__pointer, size_t __bytes);
cudaError_t cudaMallocPitch(void **__pointer, size_t *__pitch, size_t __width, size_t __height);
cudaError_t cudaMalloc3D(cudaPitchedPtr *__pointer, cudaExtent __extent);
cudaError_t cudaMallocManaged(void **__pointer, size_t __bytes, unsigned __flags __HIPPARCOS_DEFAULT(1));
cudaError_t cudaFree(void *__pointer);
cudaError_t cudaMallocHost(void **__pointer, size_t __bytes);
cudaError_t cudaHostAlloc(void **__pointer, size_t __bytes, unsigned __flags);
cudaError_t cudaFreeHost(void *__pointer);
cudaError_t cudaHostRegister(void *__pointer, size_t __bytes, unsigned __flags);
cudaError_t cudaHostUnregister(void *__pointer);
cudaError_t cudaHostGetDevicePointer(void **__device, void *__host, unsigned __flags);
cudaError_t cudaHostGetFlags(unsigned *__flags, void *__host);
cudaError_t cudaMemGetInfo(size_t *__available, size_t *__total);
cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *__attributes, const void *__pointer);
cudaError_t cudaMemPrefetchAsync(const void *__pointer, size_t __bytes, int __device, cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemPrefetchAsync_ptsz");
cudaError_t cudaMemPrefetchAsync_v2(const void *__pointer, size_t __bytes, cudaMemLocation __location, unsigned __flags, cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaMemPrefetchAsync_v2_ptsz");
cudaError_t cudaMemAdvise(const void *__pointer, size_t __bytes, cudaMemoryAdvise __advice, int __device);
cudaError_t cudaMemAdvise_v2(const void *__pointer, size_t __bytes, cudaMemoryAdvise __advice, cudaMemLocation __location);
cudaError_t cudaMemRangeGetAttribute(void *__value, size_t __valueBytes, cudaMemRangeAttribute __attribute, const void *__pointer, size_t __bytes);
cudaError_t cudaMemRangeGetAttributes(void **__values, size_t *__valueBytes, cudaMemRangeAttribute *__attributes, size_t __count, const void *__pointer, size_t __bytes);
cudaError_t cudaStreamAttachMemAsync(cudaStream_t __stream, void *__pointer, size_t __bytes __HIPPARCOS_DEFAULT(0), unsigned __flags __HIPPARCOS_DEFAULT(4)) __HIPPARCOS_PER_THREAD("cudaStreamAttachMemAsync_ptsz");
cudaError_t cudaGetSymbolAddress(void **__pointer, const void *__symbol);
cudaError_t cudaGetSymbolSize(size_t *__bytes, const void *__symbol);

// Modules
cudaError_t cudaGetFuncBySymbol(cudaFunction_t *__function, const void *__kernel);

// Memory pools
cudaError_t cudaMallocAsync(void **__pointer, size_t __bytes, cudaStream_t __stream) __HIPPARCOS_PER_THREAD("cudaMallocAsync_ptsz");
cudaError_t cudaMallocFromPoolAsync(void **__pointer, size_t __bytes, cudaMemPool_t __pool, cudaStream_t __stream) __HIPPARCOS_PER_THREAD("cudaMallocFromPoolAsync_ptsz");
cudaError_t cudaFreeAsync(void *__pointer, cudaStream_t __stream) __HIPPARCOS_PER_THREAD("cudaFreeAsync_ptsz");
cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *__pool, int __device);
cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *__pool, int __device);
cudaError_t cudaDeviceSetMemPool(int __device, cudaMemPool_t __pool);
cudaError_t cudaMemPoolCreate(cudaMemPool_t *__pool, const cudaMemPoolProps *__properties);
cudaError_t cudaMemPoolDestroy(cudaMemPool_t __pool);
cudaError_t cudaMemPoolTrimTo(cudaMemPool_t __pool, size_t __keep);
cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t __pool, cudaMemPoolAttr __attribute, void *__value);
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t __pool, cudaMemPoolAttr __attribute, void *__value);
cudaError_t cudaMemPoolGetAccess(cudaMemAccessFlags *__flags, cudaMemPool_t __pool, cudaMemLocation *__location);
cudaError_t cudaMemPoolSetAccess(cudaMemPool_t __pool, const cudaMemAccessDesc *__accesses, size_t __count);
cudaError_t cudaMemPoolExportToShareableHandle(void *__shared, cudaMemPool_t __pool, cudaMemAllocationHandleType __kind, unsigned __flags);
cudaError_t cudaMemPoolImportFromShareableHandle(cudaMemPool_t *__pool, void *__shared, cudaMemAllocationHandleType __kind, unsigned __flags);
cudaError_t cudaMemPoolExportPointer(cudaMemPoolPtrExportData *__data, void *__pointer);
cudaError_t cudaMemPoolImportPointer(void **__pointer, cudaMemPool_t __pool, cudaMemPoolPtrExportData *__data);

// Calls that the compiler and the headers make
cudaError_t __cudaPushCallConfiguration(dim3 __grid, dim3 __block, size_t __sharedBytes __HIPPARCOS_DEFAULT(0), cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("__cudaPushCallConfiguration_ptsz");
cudaError_t __cudaPopCallConfiguration(dim3 *__grid, dim3 *__block, size_t *__sharedBytes, cudaStream_t *__stream);
cudaError_t __cudaBestBlockSize(int *__blocks, int *__threads, const void *__kernel, __cudaSharedBytesFor __sharedBytesFor, void *__closure, size_t __sharedBytes, int __limit, unsigned __flags);

// Virtual memory and sharing between processes
cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t *__handle, void *__pointer);
cudaError_t cudaIpcOpenMemHandle(void **__pointer, cudaIpcMemHandle_t __handle, unsigned __flags);
cudaError_t cudaIpcCloseMemHandle(void *__pointer);
cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t *__handle, cudaEvent_t __event);
cudaError_t cudaIpcOpenEventHandle(cudaEvent_t *__event, cudaIpcEventHandle_t __handle);

// Streams and events
cudaError_t cudaStreamCreate(cudaStream_t *__stream);
cudaError_t cudaStreamCreateWithFlags(cudaStream_t *__stream, unsigned __flags);
cudaError_t cudaStreamCreateWithPriority(cudaStream_t *__stream, unsigned __flags, int __priority);
cudaError_t cudaStreamDestroy(cudaStream_t __stream) __HIPPARCOS_PER_THREAD("cudaStreamDestroy_ptsz");
cudaError_t cudaDeviceGetStreamPriorityRange(int *__least, int *__greatest);
cudaError_t cudaStreamGetFlags(cudaStream_t __stream, unsigned *__flags) __HIPPARCOS_PER_THREAD("cudaStreamGetFlags_ptsz");
cudaError_t cudaStreamGetPriority(cudaStream_t __stream, int *__priority) __HIPPARCOS_PER_THREAD("cudaStreamGetPriority_ptsz");
cudaError_t cudaStreamGetDevice(cudaStream_t __stream, int *__device) __HIPPARCOS_PER_THREAD("cudaStreamGetDevice_ptsz");
cudaError_t cudaStreamGetId(cudaStream_t __stream, unsigned long long *__id) __HIPPARCOS_PER_THREAD("cudaStreamGetId_ptsz");
cudaError_t cudaStreamQuery(cudaStream_t __stream) __HIPPARCOS_PER_THREAD("cudaStreamQuery_ptsz");
cudaError_t cudaStreamSynchronize(cudaStream_t __stream) __HIPPARCOS_PER_THREAD("cudaStreamSynchronize_ptsz");
cudaError_t cudaStreamWaitEvent(cudaStream_t __stream, cudaEvent_t __event, unsigned __flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaStreamWaitEvent_ptsz");
cudaError_t cudaStreamAddCallback(cudaStream_t __stream, cudaStreamCallback_t __callback, void *__data, unsigned __flags) __HIPPARCOS_PER_THREAD("cudaStreamAddCallback_ptsz");
cudaError_t cudaLaunchHostFunc(cudaStream_t __stream, cudaHostFn_t __function, void *__data) __HIPPARCOS_PER_THREAD("cudaLaunchHostFunc_ptsz");
cudaError_t cudaStreamSetAttribute(cudaStream_t __stream, cudaStreamAttrID __attribute, const cudaStreamAttrValue *__value);
cudaError_t cudaStreamGetAttribute(cudaStream_t __stream, cudaStreamAttrID __attribute, cudaStreamAttrValue *__value);
cudaError_t cudaCtxResetPersistingL2Cache(void);
cudaError_t cudaEventCreate(cudaEvent_t *__event);
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *__event, unsigned __flags);
cudaError_t cudaEventDestroy(cudaEvent_t __event);
cudaError_t cudaEventRecord(cudaEvent_t __event, cudaStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaEventRecord_ptsz");
cudaError_t cudaEventRecordWithFlags(cudaEvent_t __event, cudaStream_t __stream __HIPPARCOS_DEFAULT(0), unsigned __flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cudaEventRecordWithFlags_ptsz");
cudaError_t cudaEventQuery(cudaEvent_t __event);
cudaError_t cudaEventSynchronize(cudaEvent_t __event);
cudaError_t cudaEventElapsedTime(float *__milliseconds, cudaEvent_t __start, cudaEvent_t __stop);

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

template <class T>
static inline cudaError_t
cudaLaunchCooperativeKernel(T *kernel, dim3 grid, dim3 block, void **arguments,
                         size_t sharedBytes = 0, cudaStream_t stream = 0) {
  return cudaLaunchCooperativeKernel((const void *)kernel, grid, block, arguments,
                                  sharedBytes, stream);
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
  return cudaFuncSetCacheConfig((const void *)kernel, config);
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
