// Generated from crates/api/table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

// Arrays, textures and surfaces
hipError_t hipMallocArray(hipArray_t *__array, const hipChannelFormatDesc *__desc, size_t __width, size_t __height, unsigned __flags);
hipError_t hipArrayCreate(hipArray_t *__pHandle, const HIP_ARRAY_DESCRIPTOR *__pAllocateArray);
hipError_t hipArrayDestroy(hipArray_t __array);
hipError_t hipArray3DCreate(hipArray_t *__array, const HIP_ARRAY3D_DESCRIPTOR *__pAllocateArray);
hipError_t hipFreeArray(hipArray_t __array);
hipError_t hipMalloc3DArray(hipArray_t *__array, const hipChannelFormatDesc *__desc, hipExtent __extent, unsigned __flags);
hipError_t hipArrayGetInfo(hipChannelFormatDesc *__desc, hipExtent *__extent, unsigned *__flags, hipArray_t __array);
hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR *__pArrayDescriptor, hipArray_t __array);
hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR *__pArrayDescriptor, hipArray_t __array);
hipError_t hipMemcpy2DToArray(hipArray_t __dst, size_t __wOffset, size_t __hOffset, const void *__src, size_t __spitch, size_t __width, size_t __height, hipMemcpyKind __kind);
hipError_t hipMemcpy2DToArrayAsync(hipArray_t __dst, size_t __wOffset, size_t __hOffset, const void *__src, size_t __spitch, size_t __width, size_t __height, hipMemcpyKind __kind, hipStream_t __stream __HIPPARCOS_DEFAULT(0));
hipError_t hipMemcpyToArray(hipArray_t __dst, size_t __wOffset, size_t __hOffset, const void *__src, size_t __count, hipMemcpyKind __kind);
hipError_t hipMemcpyFromArray(void *__dst, hipArray_const_t __srcArray, size_t __wOffset, size_t __hOffset, size_t __count, hipMemcpyKind __kind);
hipError_t hipMemcpy2DFromArray(void *__dst, size_t __dpitch, hipArray_const_t __src, size_t __wOffset, size_t __hOffset, size_t __width, size_t __height, hipMemcpyKind __kind);
hipError_t hipMemcpy2DFromArrayAsync(void *__dst, size_t __dpitch, hipArray_const_t __src, size_t __wOffset, size_t __hOffset, size_t __width, size_t __height, hipMemcpyKind __kind, hipStream_t __stream __HIPPARCOS_DEFAULT(0));
hipError_t hipMemcpyAtoH(void *__dst, hipArray_t __srcArray, size_t __srcOffset, size_t __count);
hipError_t hipMemcpyHtoA(hipArray_t __dstArray, size_t __dstOffset, const void *__srcHost, size_t __count);
hipError_t hipModuleGetTexRef(textureReference **__texRef, hipModule_t __hmod, const char *__name);
hipError_t hipCreateTextureObject(hipTextureObject_t *__pTexObject, const hipResourceDesc *__pResDesc, const hipTextureDesc *__pTexDesc, const hipResourceViewDesc *__pResViewDesc);
hipError_t hipDestroyTextureObject(hipTextureObject_t __textureObject);
hipError_t hipGetChannelDesc(hipChannelFormatDesc *__desc, hipArray_const_t __array);
hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc *__pResDesc, hipTextureObject_t __textureObject);
hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc *__pResViewDesc, hipTextureObject_t __textureObject);
hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc *__pTexDesc, hipTextureObject_t __textureObject);
hipError_t hipTexObjectCreate(hipTextureObject_t *__pTexObject, const HIP_RESOURCE_DESC *__pResDesc, const HIP_TEXTURE_DESC *__pTexDesc, const HIP_RESOURCE_VIEW_DESC *__pResViewDesc);
hipError_t hipTexObjectDestroy(hipTextureObject_t __texObject);
hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC *__pResDesc, hipTextureObject_t __texObject);
hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC *__pResViewDesc, hipTextureObject_t __texObject);
hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC *__pTexDesc, hipTextureObject_t __texObject);
hipError_t hipMallocMipmappedArray(hipMipmappedArray_t *__mipmappedArray, const hipChannelFormatDesc *__desc, hipExtent __extent, unsigned __numLevels, unsigned __flags);
hipError_t hipFreeMipmappedArray(hipMipmappedArray_t __mipmappedArray);
hipError_t hipGetMipmappedArrayLevel(hipArray_t *__levelArray, hipMipmappedArray_const_t __mipmappedArray, unsigned __level);
hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t *__pHandle, HIP_ARRAY3D_DESCRIPTOR *__pMipmappedArrayDesc, unsigned __numMipmapLevels);
hipError_t hipMipmappedArrayDestroy(hipMipmappedArray_t __hMipmappedArray);
hipError_t hipMipmappedArrayGetLevel(hipArray_t *__pLevelArray, hipMipmappedArray_t __hMipMappedArray, unsigned __level);
hipError_t hipBindTextureToMipmappedArray(const textureReference *__tex, hipMipmappedArray_const_t __mipmappedArray, const hipChannelFormatDesc *__desc);
hipError_t hipGetTextureReference(const textureReference **__texref, const void *__symbol);
hipError_t hipTexRefGetBorderColor(float *__pBorderColor, const textureReference *__texRef);
hipError_t hipTexRefGetArray(hipArray_t *__pArray, const textureReference *__texRef);
hipError_t hipTexRefSetAddressMode(textureReference *__texRef, int __dim, hipTextureAddressMode __am);
hipError_t hipTexRefSetArray(textureReference *__tex, hipArray_const_t __array, unsigned __flags);
hipError_t hipTexRefSetFilterMode(textureReference *__texRef, hipTextureFilterMode __fm);
hipError_t hipTexRefSetFlags(textureReference *__texRef, unsigned __Flags);
hipError_t hipTexRefSetFormat(textureReference *__texRef, hipArray_Format __fmt, int __NumPackedComponents);
hipError_t hipBindTexture(size_t *__offset, const textureReference *__tex, const void *__devPtr, const hipChannelFormatDesc *__desc, size_t __size);
hipError_t hipBindTexture2D(size_t *__offset, const textureReference *__tex, const void *__devPtr, const hipChannelFormatDesc *__desc, size_t __width, size_t __height, size_t __pitch);
hipError_t hipBindTextureToArray(const textureReference *__tex, hipArray_const_t __array, const hipChannelFormatDesc *__desc);
hipError_t hipGetTextureAlignmentOffset(size_t *__offset, const textureReference *__texref);
hipError_t hipUnbindTexture(const textureReference *__tex);
hipError_t hipTexRefGetAddress(void **__dev_ptr, const textureReference *__texRef);
hipError_t hipTexRefGetAddressMode(hipTextureAddressMode *__pam, const textureReference *__texRef, int __dim);
hipError_t hipTexRefGetFilterMode(hipTextureFilterMode *__pfm, const textureReference *__texRef);
hipError_t hipTexRefGetFlags(unsigned *__pFlags, const textureReference *__texRef);
hipError_t hipTexRefGetFormat(hipArray_Format *__pFormat, int *__pNumChannels, const textureReference *__texRef);
hipError_t hipTexRefGetMaxAnisotropy(int *__pmaxAnsio, const textureReference *__texRef);
hipError_t hipTexRefGetMipmapFilterMode(hipTextureFilterMode *__pfm, const textureReference *__texRef);
hipError_t hipTexRefGetMipmapLevelBias(float *__pbias, const textureReference *__texRef);
hipError_t hipTexRefGetMipmapLevelClamp(float *__pminMipmapLevelClamp, float *__pmaxMipmapLevelClamp, const textureReference *__texRef);
hipError_t hipTexRefGetMipMappedArray(hipMipmappedArray_t *__pArray, const textureReference *__texRef);
hipError_t hipTexRefSetAddress(size_t *__ByteOffset, textureReference *__texRef, void *__dptr, size_t __bytes);
hipError_t hipTexRefSetAddress2D(textureReference *__texRef, const HIP_ARRAY_DESCRIPTOR *__desc, void *__dptr, size_t __Pitch);
hipError_t hipTexRefSetMaxAnisotropy(textureReference *__texRef, unsigned __maxAniso);
hipError_t hipTexRefSetBorderColor(textureReference *__texRef, float *__pBorderColor);
hipError_t hipTexRefSetMipmapFilterMode(textureReference *__texRef, hipTextureFilterMode __fm);
hipError_t hipTexRefSetMipmapLevelBias(textureReference *__texRef, float __bias);
hipError_t hipTexRefSetMipmapLevelClamp(textureReference *__texRef, float __minMipMapLevelClamp, float __maxMipMapLevelClamp);
hipError_t hipTexRefSetMipmappedArray(textureReference *__texRef, hipMipmappedArray *__mipmappedArray, unsigned __Flags);
hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *__pSurfObject, const hipResourceDesc *__pResDesc);
hipError_t hipDestroySurfaceObject(hipSurfaceObject_t __surfaceObject);

// Contexts
hipError_t hipCtxCreate(hipCtx_t *__context, unsigned __flags, hipDevice_t __device);
hipError_t hipCtxDestroy(hipCtx_t __context);
hipError_t hipCtxPushCurrent(hipCtx_t __context);
hipError_t hipCtxPopCurrent(hipCtx_t *__context);
hipError_t hipCtxSetCurrent(hipCtx_t __context);
hipError_t hipCtxGetCurrent(hipCtx_t *__context);
hipError_t hipCtxGetDevice(hipDevice_t *__device);
hipError_t hipCtxGetApiVersion(hipCtx_t __context, int *__version);
hipError_t hipCtxEnablePeerAccess(hipCtx_t __peer, unsigned __flags);
hipError_t hipCtxDisablePeerAccess(hipCtx_t __peer);
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *__context, hipDevice_t __device);
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t __device);
hipError_t hipDevicePrimaryCtxReset(hipDevice_t __device);
hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t __device, unsigned __flags);
hipError_t hipDevicePrimaryCtxGetState(hipDevice_t __device, unsigned *__flags, int *__active);

// Copies and fills
hipError_t hipMemcpy(void *__to, const void *__from, size_t __bytes, hipMemcpyKind __kind) __HIPPARCOS_PER_THREAD("hipMemcpy_spt");
hipError_t hipMemcpyAsync(void *__to, const void *__from, size_t __bytes, hipMemcpyKind __kind, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpyAsync_spt");
hipError_t hipMemcpyWithStream(void *__to, const void *__from, size_t __bytes, hipMemcpyKind __kind, hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipMemcpyWithStream_spt");
hipError_t hipMemcpyHtoD(void *__to, const void *__from, size_t __bytes) __HIPPARCOS_PER_THREAD("hipMemcpyHtoD_spt");
hipError_t hipMemcpyDtoH(void *__to, void *__from, size_t __bytes) __HIPPARCOS_PER_THREAD("hipMemcpyDtoH_spt");
hipError_t hipMemcpyDtoD(void *__to, void *__from, size_t __bytes) __HIPPARCOS_PER_THREAD("hipMemcpyDtoD_spt");
hipError_t hipMemcpyHtoDAsync(void *__to, const void *__from, size_t __bytes, hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipMemcpyHtoDAsync_spt");
hipError_t hipMemcpyDtoHAsync(void *__to, void *__from, size_t __bytes, hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipMemcpyDtoHAsync_spt");
hipError_t hipMemcpyDtoDAsync(void *__to, void *__from, size_t __bytes, hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipMemcpyDtoDAsync_spt");
hipError_t hipMemcpyPeer(void *__to, int __toDevice, const void *__from, int __fromDevice, size_t __bytes) __HIPPARCOS_PER_THREAD("hipMemcpyPeer_spt");
hipError_t hipMemcpyPeerAsync(void *__to, int __toDevice, const void *__from, int __fromDevice, size_t __bytes, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpyPeerAsync_spt");
hipError_t hipMemcpyToSymbol(const void *__symbol, const void *__from, size_t __bytes, size_t __offset __HIPPARCOS_DEFAULT(0), hipMemcpyKind __kind __HIPPARCOS_DEFAULT(hipMemcpyHostToDevice)) __HIPPARCOS_PER_THREAD("hipMemcpyToSymbol_spt");
hipError_t hipMemcpyFromSymbol(void *__to, const void *__symbol, size_t __bytes, size_t __offset __HIPPARCOS_DEFAULT(0), hipMemcpyKind __kind __HIPPARCOS_DEFAULT(hipMemcpyDeviceToHost)) __HIPPARCOS_PER_THREAD("hipMemcpyFromSymbol_spt");
hipError_t hipMemcpyToSymbolAsync(const void *__symbol, const void *__from, size_t __bytes, size_t __offset, hipMemcpyKind __kind, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpyToSymbolAsync_spt");
hipError_t hipMemcpyFromSymbolAsync(void *__to, const void *__symbol, size_t __bytes, size_t __offset, hipMemcpyKind __kind, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpyFromSymbolAsync_spt");
hipError_t hipMemcpy2D(void *__to, size_t __toPitch, const void *__from, size_t __fromPitch, size_t __width, size_t __height, hipMemcpyKind __kind) __HIPPARCOS_PER_THREAD("hipMemcpy2D_spt");
hipError_t hipMemcpy2DAsync(void *__to, size_t __toPitch, const void *__from, size_t __fromPitch, size_t __width, size_t __height, hipMemcpyKind __kind, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpy2DAsync_spt");
hipError_t hipMemcpy3D(const hipMemcpy3DParms *__parameters) __HIPPARCOS_PER_THREAD("hipMemcpy3D_spt");
hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms *__parameters, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpy3DAsync_spt");
hipError_t hipMemcpyParam2D(const hip_Memcpy2D *__parameters) __HIPPARCOS_PER_THREAD("hipMemcpyParam2D_spt");
hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D *__parameters) __HIPPARCOS_PER_THREAD("hipDrvMemcpy2DUnaligned_spt");
hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D *__parameters, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpyParam2DAsync_spt");
hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D *__parameters) __HIPPARCOS_PER_THREAD("hipDrvMemcpy3D_spt");
hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D *__parameters, hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipDrvMemcpy3DAsync_spt");
hipError_t hipMemset(void *__to, int __value, size_t __bytes) __HIPPARCOS_PER_THREAD("hipMemset_spt");
hipError_t hipMemsetAsync(void *__to, int __value, size_t __bytes, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemsetAsync_spt");
hipError_t hipMemsetD8(void *__to, unsigned char __value, size_t __count) __HIPPARCOS_PER_THREAD("hipMemsetD8_spt");
hipError_t hipMemsetD16(void *__to, unsigned short __value, size_t __count) __HIPPARCOS_PER_THREAD("hipMemsetD16_spt");
hipError_t hipMemsetD32(void *__to, int __value, size_t __count) __HIPPARCOS_PER_THREAD("hipMemsetD32_spt");
hipError_t hipMemsetD8Async(void *__to, unsigned char __value, size_t __count, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemsetD8Async_spt");
hipError_t hipMemsetD16Async(void *__to, unsigned short __value, size_t __count, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemsetD16Async_spt");
hipError_t hipMemsetD32Async(void *__to, int __value, size_t __count, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemsetD32Async_spt");
hipError_t hipMemset2D(void *__to, size_t __pitch, int __value, size_t __width, size_t __height) __HIPPARCOS_PER_THREAD("hipMemset2D_spt");
hipError_t hipMemset2DAsync(void *__to, size_t __pitch, int __value, size_t __width, size_t __height, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemset2DAsync_spt");
hipError_t hipMemset3D(hipPitchedPtr __to, int __value, hipExtent __extent) __HIPPARCOS_PER_THREAD("hipMemset3D_spt");
hipError_t hipMemset3DAsync(hipPitchedPtr __to, int __value, hipExtent __extent, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemset3DAsync_spt");

// Devices
hipError_t hipInit(unsigned __flags);
hipError_t hipDriverGetVersion(int *__version);
hipError_t hipRuntimeGetVersion(int *__version);
hipError_t hipGetDeviceCount(int *__count);
hipError_t hipGetDevice(int *__device);
hipError_t hipSetDevice(int __device);
#define hipChooseDevice hipChooseDeviceR0600
hipError_t hipChooseDeviceR0600(int *__device, const hipDeviceProp_t *__wanted);
hipError_t hipDeviceGet(hipDevice_t *__device, int __ordinal);
#define hipGetDeviceProperties hipGetDevicePropertiesR0600
hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_t *__properties, int __device);
hipError_t hipDeviceGetAttribute(int *__value, hipDeviceAttribute_t __attribute, int __device);
hipError_t hipDeviceComputeCapability(int *__major, int *__minor, hipDevice_t __device);
hipError_t hipDeviceGetName(char *__name, int __length, hipDevice_t __device);
hipError_t hipDeviceGetUuid(hipUUID *__uuid, hipDevice_t __device);
hipError_t hipDeviceTotalMem(size_t *__bytes, hipDevice_t __device);
hipError_t hipDeviceGetPCIBusId(char *__name, int __length, int __device);
hipError_t hipDeviceGetByPCIBusId(int *__device, const char *__name);
hipError_t hipDeviceSynchronize(void);
hipError_t hipCtxSynchronize(void);
hipError_t hipDeviceReset(void);
hipError_t hipGetDeviceFlags(unsigned *__flags);
hipError_t hipCtxGetFlags(unsigned *__flags);
hipError_t hipSetDeviceFlags(unsigned __flags);
hipError_t hipDeviceGetLimit(size_t *__value, hipLimit_t __limit);
hipError_t hipDeviceSetLimit(hipLimit_t __limit, size_t __value);
hipError_t hipDeviceGetCacheConfig(hipFuncCache_t *__config);
hipError_t hipCtxGetCacheConfig(hipFuncCache_t *__config);
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t __config);
hipError_t hipCtxSetCacheConfig(hipFuncCache_t __config);
hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig *__config);
hipError_t hipCtxGetSharedMemConfig(hipSharedMemConfig *__config);
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig __config);
hipError_t hipCtxSetSharedMemConfig(hipSharedMemConfig __config);
hipError_t hipDeviceCanAccessPeer(int *__can, int __device, int __peer);
hipError_t hipDeviceEnablePeerAccess(int __peer, unsigned __flags);
hipError_t hipDeviceDisablePeerAccess(int __peer);
hipError_t hipDeviceGetP2PAttribute(int *__value, hipDeviceP2PAttr __attribute, int __device, int __peer);
hipError_t hipExtGetLinkTypeAndHopCount(int __device, int __peer, unsigned *__link, unsigned *__hops);

// Errors and profiling
hipError_t hipGetLastError(void);
hipError_t hipExtGetLastError(void);
hipError_t hipPeekAtLastError(void);
const char *hipGetErrorName(hipError_t __error);
const char *hipGetErrorString(hipError_t __error);
hipError_t hipDrvGetErrorName(hipError_t __error, const char **__name);
hipError_t hipDrvGetErrorString(hipError_t __error, const char **__description);
hipError_t hipProfilerStart(void);
hipError_t hipProfilerStop(void);
const char *hipApiName(unsigned __number);

// Graphs
hipError_t hipStreamBeginCapture(hipStream_t __stream, hipStreamCaptureMode __mode) __HIPPARCOS_PER_THREAD("hipStreamBeginCapture_spt");
hipError_t hipStreamEndCapture(hipStream_t __stream, hipGraph_t *__graph) __HIPPARCOS_PER_THREAD("hipStreamEndCapture_spt");
hipError_t hipStreamIsCapturing(hipStream_t __stream, hipStreamCaptureStatus *__status) __HIPPARCOS_PER_THREAD("hipStreamIsCapturing_spt");
hipError_t hipStreamGetCaptureInfo(hipStream_t __stream, hipStreamCaptureStatus *__status, unsigned long long *__id) __HIPPARCOS_PER_THREAD("hipStreamGetCaptureInfo_spt");
hipError_t hipStreamGetCaptureInfo_v2(hipStream_t __stream, hipStreamCaptureStatus *__status, unsigned long long *__id __HIPPARCOS_DEFAULT(0), hipGraph_t *__graph __HIPPARCOS_DEFAULT(0), const hipGraphNode_t **__after __HIPPARCOS_DEFAULT(0), size_t *__count __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipStreamGetCaptureInfo_v2_spt");
hipError_t hipStreamUpdateCaptureDependencies(hipStream_t __stream, hipGraphNode_t *__after, size_t __count, unsigned __flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipStreamUpdateCaptureDependencies_spt");
hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *__mode);
hipError_t hipGraphCreate(hipGraph_t *__graph, unsigned __flags);
hipError_t hipGraphDestroy(hipGraph_t __graph);
hipError_t hipGraphClone(hipGraph_t *__clone, hipGraph_t __graph);
hipError_t hipGraphGetNodes(hipGraph_t __graph, hipGraphNode_t *__nodes, size_t *__count);
hipError_t hipGraphGetRootNodes(hipGraph_t __graph, hipGraphNode_t *__nodes, size_t *__count);
hipError_t hipGraphGetEdges(hipGraph_t __graph, hipGraphNode_t *__from, hipGraphNode_t *__to, size_t *__count);
hipError_t hipGraphAddDependencies(hipGraph_t __graph, const hipGraphNode_t *__from, const hipGraphNode_t *__to, size_t __count);
hipError_t hipGraphRemoveDependencies(hipGraph_t __graph, const hipGraphNode_t *__from, const hipGraphNode_t *__to, size_t __count);
hipError_t hipGraphDebugDotPrint(hipGraph_t __graph, const char *__path, unsigned __flags);
hipError_t hipGraphDestroyNode(hipGraphNode_t __node);
hipError_t hipGraphNodeGetType(hipGraphNode_t __node, hipGraphNodeType *__kind);
hipError_t hipGraphNodeGetDependencies(hipGraphNode_t __node, hipGraphNode_t *__nodes, size_t *__count);
hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t __node, hipGraphNode_t *__nodes, size_t *__count);
hipError_t hipGraphNodeFindInClone(hipGraphNode_t *__node, hipGraphNode_t __original, hipGraph_t __clone);
hipError_t hipGraphInstantiate(hipGraphExec_t *__executable, hipGraph_t __graph, hipGraphNode_t *__failed, char *__log, size_t __logBytes);
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *__executable, hipGraph_t __graph, unsigned long long __flags __HIPPARCOS_DEFAULT(0));
hipError_t hipGraphLaunch(hipGraphExec_t __executable, hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipGraphLaunch_spt");
hipError_t hipGraphUpload(hipGraphExec_t __executable, hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipGraphUpload_spt");
hipError_t hipGraphExecDestroy(hipGraphExec_t __executable);
hipError_t hipGraphExecUpdate(hipGraphExec_t __executable, hipGraph_t __graph, hipGraphNode_t *__failed, hipGraphExecUpdateResult *__result);
hipError_t hipGraphNodeSetEnabled(hipGraphExec_t __executable, hipGraphNode_t __node, unsigned __enabled);
hipError_t hipGraphNodeGetEnabled(hipGraphExec_t __executable, hipGraphNode_t __node, unsigned *__enabled);
hipError_t hipGraphAddEmptyNode(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count);
hipError_t hipGraphAddKernelNode(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, const hipKernelNodeParams *__parameters);
hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t __node, const hipKernelNodeParams *__parameters);
hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t __executable, hipGraphNode_t __node, const hipKernelNodeParams *__parameters);
hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t __node, hipKernelNodeParams *__parameters);
hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t __node, hipKernelNodeAttrID __attribute, hipKernelNodeAttrValue *__value);
hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t __node, hipKernelNodeAttrID __attribute, const hipKernelNodeAttrValue *__value);
hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t __from, hipGraphNode_t __to);
hipError_t hipGraphAddMemcpyNode(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, const hipMemcpy3DParms *__parameters);
hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t __node, const hipMemcpy3DParms *__parameters);
hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t __executable, hipGraphNode_t __node, const hipMemcpy3DParms *__parameters);
hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t __node, hipMemcpy3DParms *__parameters);
hipError_t hipDrvGraphAddMemcpyNode(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, const HIP_MEMCPY3D *__parameters, hipCtx_t __context);
hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, void *__to, const void *__from, size_t __bytes, hipMemcpyKind __kind);
hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t __node, void *__to, const void *__from, size_t __bytes, hipMemcpyKind __kind);
hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t __executable, hipGraphNode_t __node, void *__to, const void *__from, size_t __bytes, hipMemcpyKind __kind);
hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, const void *__symbol, const void *__from, size_t __bytes, size_t __offset, hipMemcpyKind __kind);
hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t __node, const void *__symbol, const void *__from, size_t __bytes, size_t __offset, hipMemcpyKind __kind);
hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t __executable, hipGraphNode_t __node, const void *__symbol, const void *__from, size_t __bytes, size_t __offset, hipMemcpyKind __kind);
hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, void *__to, const void *__symbol, size_t __bytes, size_t __offset, hipMemcpyKind __kind);
hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t __node, void *__to, const void *__symbol, size_t __bytes, size_t __offset, hipMemcpyKind __kind);
hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t __executable, hipGraphNode_t __node, void *__to, const void *__symbol, size_t __bytes, size_t __offset, hipMemcpyKind __kind);
hipError_t hipGraphAddMemsetNode(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, const hipMemsetParams *__parameters);
hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t __node, const hipMemsetParams *__parameters);
hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t __executable, hipGraphNode_t __node, const hipMemsetParams *__parameters);
hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t __node, hipMemsetParams *__parameters);
hipError_t hipDrvGraphAddMemsetNode(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, const HIP_MEMSET_NODE_PARAMS *__parameters, hipCtx_t __context);
hipError_t hipGraphAddHostNode(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, const hipHostNodeParams *__parameters);
hipError_t hipGraphHostNodeSetParams(hipGraphNode_t __node, const hipHostNodeParams *__parameters);
hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t __executable, hipGraphNode_t __node, const hipHostNodeParams *__parameters);
hipError_t hipGraphHostNodeGetParams(hipGraphNode_t __node, hipHostNodeParams *__parameters);
hipError_t hipGraphAddChildGraphNode(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, hipGraph_t __child);
hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t __executable, hipGraphNode_t __node, hipGraph_t __child);
hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t __node, hipGraph_t *__child);
hipError_t hipGraphAddEventRecordNode(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, hipEvent_t __event);
hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t __node, hipEvent_t __event);
hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t __executable, hipGraphNode_t __node, hipEvent_t __event);
hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t __node, hipEvent_t *__event);
hipError_t hipGraphAddEventWaitNode(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, hipEvent_t __event);
hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t __node, hipEvent_t __event);
hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t __executable, hipGraphNode_t __node, hipEvent_t __event);
hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t __node, hipEvent_t *__event);
hipError_t hipGraphAddMemAllocNode(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, hipMemAllocNodeParams *__parameters);
hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t __node, hipMemAllocNodeParams *__parameters);
hipError_t hipGraphAddMemFreeNode(hipGraphNode_t *__node, hipGraph_t __graph, const hipGraphNode_t *__after, size_t __count, void *__pointer);
hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t __node, void *__pointer);
hipError_t hipDeviceGetGraphMemAttribute(int __device, hipGraphMemAttributeType __attribute, void *__value);
hipError_t hipDeviceSetGraphMemAttribute(int __device, hipGraphMemAttributeType __attribute, void *__value);
hipError_t hipDeviceGraphMemTrim(int __device);
hipError_t hipUserObjectCreate(hipUserObject_t *__object, void *__data, hipHostFn_t __destroy, unsigned __references, unsigned __flags);
hipError_t hipUserObjectRetain(hipUserObject_t __object, unsigned __count __HIPPARCOS_DEFAULT(1));
hipError_t hipUserObjectRelease(hipUserObject_t __object, unsigned __count __HIPPARCOS_DEFAULT(1));
hipError_t hipGraphRetainUserObject(hipGraph_t __graph, hipUserObject_t __object, unsigned __count __HIPPARCOS_DEFAULT(1), unsigned __flags __HIPPARCOS_DEFAULT(0));
hipError_t hipGraphReleaseUserObject(hipGraph_t __graph, hipUserObject_t __object, unsigned __count __HIPPARCOS_DEFAULT(1));

// External memory and graphics
hipError_t hipImportExternalSemaphore(hipExternalSemaphore_t *__extSem_out, const hipExternalSemaphoreHandleDesc *__semHandleDesc);
hipError_t hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t *__extSemArray, const hipExternalSemaphoreSignalParams *__paramsArray, unsigned __numExtSems, hipStream_t __stream __HIPPARCOS_DEFAULT(0));
hipError_t hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t *__extSemArray, const hipExternalSemaphoreWaitParams *__paramsArray, unsigned __numExtSems, hipStream_t __stream __HIPPARCOS_DEFAULT(0));
hipError_t hipDestroyExternalSemaphore(hipExternalSemaphore_t __extSem);
hipError_t hipImportExternalMemory(hipExternalMemory_t *__extMem_out, const hipExternalMemoryHandleDesc *__memHandleDesc);
hipError_t hipExternalMemoryGetMappedBuffer(void **__devPtr, hipExternalMemory_t __extMem, const hipExternalMemoryBufferDesc *__bufferDesc);
hipError_t hipDestroyExternalMemory(hipExternalMemory_t __extMem);
hipError_t hipExternalMemoryGetMappedMipmappedArray(hipMipmappedArray_t *__mipmap, hipExternalMemory_t __extMem, const hipExternalMemoryMipmappedArrayDesc *__mipmapDesc);
hipError_t hipGraphAddExternalSemaphoresWaitNode(hipGraphNode_t *__pGraphNode, hipGraph_t __graph, const hipGraphNode_t *__pDependencies, size_t __numDependencies, const hipExternalSemaphoreWaitNodeParams *__nodeParams);
hipError_t hipGraphAddExternalSemaphoresSignalNode(hipGraphNode_t *__pGraphNode, hipGraph_t __graph, const hipGraphNode_t *__pDependencies, size_t __numDependencies, const hipExternalSemaphoreSignalNodeParams *__nodeParams);
hipError_t hipGraphExternalSemaphoresSignalNodeSetParams(hipGraphNode_t __hNode, const hipExternalSemaphoreSignalNodeParams *__nodeParams);
hipError_t hipGraphExternalSemaphoresWaitNodeSetParams(hipGraphNode_t __hNode, const hipExternalSemaphoreWaitNodeParams *__nodeParams);
hipError_t hipGraphExternalSemaphoresSignalNodeGetParams(hipGraphNode_t __hNode, hipExternalSemaphoreSignalNodeParams *__params_out);
hipError_t hipGraphExternalSemaphoresWaitNodeGetParams(hipGraphNode_t __hNode, hipExternalSemaphoreWaitNodeParams *__params_out);
hipError_t hipGraphExecExternalSemaphoresSignalNodeSetParams(hipGraphExec_t __hGraphExec, hipGraphNode_t __hNode, const hipExternalSemaphoreSignalNodeParams *__nodeParams);
hipError_t hipGraphExecExternalSemaphoresWaitNodeSetParams(hipGraphExec_t __hGraphExec, hipGraphNode_t __hNode, const hipExternalSemaphoreWaitNodeParams *__nodeParams);
hipError_t hipGraphicsMapResources(int __count, hipGraphicsResource_t *__resources, hipStream_t __stream __HIPPARCOS_DEFAULT(0));
hipError_t hipGraphicsSubResourceGetMappedArray(hipArray_t *__array, hipGraphicsResource_t __resource, unsigned __arrayIndex, unsigned __mipLevel);
hipError_t hipGraphicsResourceGetMappedPointer(void **__devPtr, size_t *__size, hipGraphicsResource_t __resource);
hipError_t hipGraphicsUnmapResources(int __count, hipGraphicsResource_t *__resources, hipStream_t __stream __HIPPARCOS_DEFAULT(0));
hipError_t hipGraphicsUnregisterResource(hipGraphicsResource_t __resource);

// Kernels
hipError_t hipLaunchKernel(const void *__kernel, dim3 __grid, dim3 __block, void **__arguments, size_t __sharedBytes __HIPPARCOS_DEFAULT(0), hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipLaunchKernel_spt");
hipError_t hipLaunchKernel_spt(const void *__kernel, dim3 __grid, dim3 __block, void **__arguments, size_t __sharedBytes __HIPPARCOS_DEFAULT(0), hipStream_t __stream __HIPPARCOS_DEFAULT(0));
hipError_t hipLaunchCooperativeKernel(const void *__kernel, dim3 __grid, dim3 __block, void **__arguments, size_t __sharedBytes __HIPPARCOS_DEFAULT(0), hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipLaunchCooperativeKernel_spt");
hipError_t hipExtLaunchKernel(const void *__kernel, dim3 __grid, dim3 __block, void **__arguments, size_t __sharedBytes, hipStream_t __stream, hipEvent_t __start, hipEvent_t __stop, int __flags) __HIPPARCOS_PER_THREAD("hipExtLaunchKernel_spt");
hipError_t hipModuleLaunchKernel(hipFunction_t __function, unsigned __gridX, unsigned __gridY, unsigned __gridZ, unsigned __blockX, unsigned __blockY, unsigned __blockZ, unsigned __sharedBytes, hipStream_t __stream, void **__arguments, void **__extra) __HIPPARCOS_PER_THREAD("hipModuleLaunchKernel_spt");
hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t __function, unsigned __gridX, unsigned __gridY, unsigned __gridZ, unsigned __blockX, unsigned __blockY, unsigned __blockZ, unsigned __sharedBytes, hipStream_t __stream, void **__arguments) __HIPPARCOS_PER_THREAD("hipModuleLaunchCooperativeKernel_spt");
hipError_t hipExtModuleLaunchKernel(hipFunction_t __function, unsigned __threadsX, unsigned __threadsY, unsigned __threadsZ, unsigned __blockX, unsigned __blockY, unsigned __blockZ, size_t __sharedBytes, hipStream_t __stream, void **__arguments, void **__extra, hipEvent_t __start __HIPPARCOS_DEFAULT(0), hipEvent_t __stop __HIPPARCOS_DEFAULT(0), unsigned __flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipExtModuleLaunchKernel_spt");
hipError_t hipExtLaunchMultiKernelMultiDevice(hipLaunchParams *__launches, int __count, unsigned __flags);
hipError_t hipLaunchCooperativeKernelMultiDevice(hipLaunchParams *__launches, int __count, unsigned __flags);
hipError_t hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams *__launches, unsigned __count, unsigned __flags);
hipError_t hipConfigureCall(dim3 __grid, dim3 __block, size_t __sharedBytes __HIPPARCOS_DEFAULT(0), hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipConfigureCall_spt");
hipError_t hipSetupArgument(const void *__argument, size_t __bytes, size_t __offset);
hipError_t hipLaunchByPtr(const void *__kernel);
hipError_t hipFuncGetAttributes(hipFuncAttributes *__attributes, const void *__kernel);
hipError_t hipFuncGetAttribute(int *__value, hipFunction_attribute __attribute, hipFunction_t __function);
hipError_t hipFuncSetAttribute(const void *__kernel, hipFuncAttribute __attribute, int __value);
hipError_t hipFuncSetCacheConfig(const void *__kernel, hipFuncCache_t __config);
hipError_t hipFuncSetSharedMemConfig(const void *__kernel, hipSharedMemConfig __config);
const char *hipKernelNameRef(hipFunction_t __function);
const char *hipKernelNameRefByPtr(const void *__kernel, hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipKernelNameRefByPtr_spt");
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *__blocks, const void *__kernel, int __threads, size_t __sharedBytes);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *__blocks, const void *__kernel, int __threads, size_t __sharedBytes, unsigned __flags __HIPPARCOS_DEFAULT(0));
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *__blocks, hipFunction_t __function, int __threads, size_t __sharedBytes);
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *__blocks, hipFunction_t __function, int __threads, size_t __sharedBytes, unsigned __flags);
hipError_t hipOccupancyMaxPotentialBlockSize(int *__blocks, int *__threads, const void *__kernel, size_t __sharedBytes, int __limit);
hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *__blocks, int *__threads, hipFunction_t __function, size_t __sharedBytes, int __limit);
hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int *__blocks, int *__threads, hipFunction_t __function, size_t __sharedBytes, int __limit, unsigned __flags);

// Memory
hipError_t hipMalloc(void **__pointer, size_t __bytes);
hipError_t hipExtMallocWithFlags(void **__pointer, size_t __bytes, unsigned __flags);
hipError_t hipMallocPitch(void **__pointer, size_t *__pitch, size_t __width, size_t __height);
hipError_t hipMemAllocPitch(void **__pointer, size_t *__pitch, size_t __width, size_t __height, unsigned __elementBytes);
hipError_t hipMalloc3D(hipPitchedPtr *__pointer, hipExtent __extent);
hipError_t hipMallocManaged(void **__pointer, size_t __bytes, unsigned __flags __HIPPARCOS_DEFAULT(1));
hipError_t hipFree(void *__pointer);
hipError_t hipMallocHost(void **__pointer, size_t __bytes);
hipError_t hipMemAllocHost(void **__pointer, size_t __bytes);
hipError_t hipHostMalloc(void **__pointer, size_t __bytes, unsigned __flags);
hipError_t hipHostAlloc(void **__pointer, size_t __bytes, unsigned __flags);
hipError_t hipHostFree(void *__pointer);
hipError_t hipFreeHost(void *__pointer);
hipError_t hipHostRegister(void *__pointer, size_t __bytes, unsigned __flags);
hipError_t hipHostUnregister(void *__pointer);
hipError_t hipHostGetDevicePointer(void **__device, void *__host, unsigned __flags);
hipError_t hipHostGetFlags(unsigned *__flags, void *__host);
hipError_t hipMemGetInfo(size_t *__available, size_t *__total);
hipError_t hipPointerGetAttributes(hipPointerAttribute_t *__attributes, const void *__pointer);
hipError_t hipPointerGetAttribute(void *__value, hipPointer_attribute __attribute, void *__pointer);
hipError_t hipDrvPointerGetAttributes(unsigned __count, hipPointer_attribute *__attributes, void **__values, void *__pointer);
hipError_t hipPointerSetAttribute(const void *__value, hipPointer_attribute __attribute, void *__pointer);
hipError_t hipMemGetAddressRange(void **__base, size_t *__bytes, void *__pointer);
hipError_t hipMemPtrGetInfo(void *__pointer, size_t *__bytes);
hipError_t hipMemPrefetchAsync(const void *__pointer, size_t __bytes, int __device, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemPrefetchAsync_spt");
hipError_t hipMemAdvise(const void *__pointer, size_t __bytes, hipMemoryAdvise __advice, int __device);
hipError_t hipMemRangeGetAttribute(void *__value, size_t __valueBytes, hipMemRangeAttribute __attribute, const void *__pointer, size_t __bytes);
hipError_t hipMemRangeGetAttributes(void **__values, size_t *__valueBytes, hipMemRangeAttribute *__attributes, size_t __count, const void *__pointer, size_t __bytes);
hipError_t hipStreamAttachMemAsync(hipStream_t __stream, void *__pointer, size_t __bytes __HIPPARCOS_DEFAULT(0), unsigned __flags __HIPPARCOS_DEFAULT(4)) __HIPPARCOS_PER_THREAD("hipStreamAttachMemAsync_spt");
hipError_t hipGetSymbolAddress(void **__pointer, const void *__symbol);
hipError_t hipGetSymbolSize(size_t *__bytes, const void *__symbol);

// Modules
hipError_t hipModuleLoad(hipModule_t *__module, const char *__path);
hipError_t hipModuleLoadData(hipModule_t *__module, const void *__image);
hipError_t hipModuleLoadDataEx(hipModule_t *__module, const void *__image, unsigned __count, hipJitOption *__options, void **__values);
hipError_t hipModuleUnload(hipModule_t __module);
hipError_t hipModuleGetFunction(hipFunction_t *__function, hipModule_t __module, const char *__name);
hipError_t hipModuleGetGlobal(void **__pointer, size_t *__bytes, hipModule_t __module, const char *__name);
hipError_t hipGetFuncBySymbol(hipFunction_t *__function, const void *__kernel);

// Memory pools
hipError_t hipMallocAsync(void **__pointer, size_t __bytes, hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipMallocAsync_spt");
hipError_t hipMallocFromPoolAsync(void **__pointer, size_t __bytes, hipMemPool_t __pool, hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipMallocFromPoolAsync_spt");
hipError_t hipFreeAsync(void *__pointer, hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipFreeAsync_spt");
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *__pool, int __device);
hipError_t hipDeviceGetMemPool(hipMemPool_t *__pool, int __device);
hipError_t hipDeviceSetMemPool(int __device, hipMemPool_t __pool);
hipError_t hipMemPoolCreate(hipMemPool_t *__pool, const hipMemPoolProps *__properties);
hipError_t hipMemPoolDestroy(hipMemPool_t __pool);
hipError_t hipMemPoolTrimTo(hipMemPool_t __pool, size_t __keep);
hipError_t hipMemPoolGetAttribute(hipMemPool_t __pool, hipMemPoolAttr __attribute, void *__value);
hipError_t hipMemPoolSetAttribute(hipMemPool_t __pool, hipMemPoolAttr __attribute, void *__value);
hipError_t hipMemPoolGetAccess(hipMemAccessFlags *__flags, hipMemPool_t __pool, hipMemLocation *__location);
hipError_t hipMemPoolSetAccess(hipMemPool_t __pool, const hipMemAccessDesc *__accesses, size_t __count);
hipError_t hipMemPoolExportToShareableHandle(void *__shared, hipMemPool_t __pool, hipMemAllocationHandleType __kind, unsigned __flags);
hipError_t hipMemPoolImportFromShareableHandle(hipMemPool_t *__pool, void *__shared, hipMemAllocationHandleType __kind, unsigned __flags);
hipError_t hipMemPoolExportPointer(hipMemPoolPtrExportData *__data, void *__pointer);
hipError_t hipMemPoolImportPointer(void **__pointer, hipMemPool_t __pool, hipMemPoolPtrExportData *__data);

// Calls that the compiler and the headers make
hipError_t __hipPushCallConfiguration(dim3 __grid, dim3 __block, size_t __sharedBytes __HIPPARCOS_DEFAULT(0), hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("__hipPushCallConfiguration_spt");
hipError_t __hipPopCallConfiguration(dim3 *__grid, dim3 *__block, size_t *__sharedBytes, hipStream_t *__stream);
hipError_t __hipBestBlockSize(int *__blocks, int *__threads, const void *__kernel, __hipSharedBytesFor __sharedBytesFor, void *__closure, size_t __sharedBytes, int __limit, unsigned __flags);

// Virtual memory and sharing between processes
hipError_t hipMemGetAllocationGranularity(size_t *__bytes, const hipMemAllocationProp *__properties, hipMemAllocationGranularity_flags __option);
hipError_t hipMemAddressReserve(void **__pointer, size_t __bytes, size_t __alignment, void *__hint, unsigned long long __flags);
hipError_t hipMemAddressFree(void *__pointer, size_t __bytes);
hipError_t hipMemCreate(hipMemGenericAllocationHandle_t *__memory, size_t __bytes, const hipMemAllocationProp *__properties, unsigned long long __flags);
hipError_t hipMemRelease(hipMemGenericAllocationHandle_t __memory);
hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t *__memory, void *__pointer);
hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp *__properties, hipMemGenericAllocationHandle_t __memory);
hipError_t hipMemMap(void *__pointer, size_t __bytes, size_t __offset, hipMemGenericAllocationHandle_t __memory, unsigned long long __flags);
hipError_t hipMemUnmap(void *__pointer, size_t __bytes);
hipError_t hipMemSetAccess(void *__pointer, size_t __bytes, const hipMemAccessDesc *__accesses, size_t __count);
hipError_t hipMemGetAccess(unsigned long long *__flags, const hipMemLocation *__location, void *__pointer);
hipError_t hipMemExportToShareableHandle(void *__shared, hipMemGenericAllocationHandle_t __memory, hipMemAllocationHandleType __kind, unsigned long long __flags);
hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t *__memory, void *__shared, hipMemAllocationHandleType __kind);
hipError_t hipMemMapArrayAsync(hipArrayMapInfo *__mappings, unsigned __count, hipStream_t __stream);
hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t *__handle, void *__pointer);
hipError_t hipIpcOpenMemHandle(void **__pointer, hipIpcMemHandle_t __handle, unsigned __flags);
hipError_t hipIpcCloseMemHandle(void *__pointer);
hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t *__handle, hipEvent_t __event);
hipError_t hipIpcOpenEventHandle(hipEvent_t *__event, hipIpcEventHandle_t __handle);

// Streams and events
hipError_t hipStreamCreate(hipStream_t *__stream);
hipError_t hipStreamCreateWithFlags(hipStream_t *__stream, unsigned __flags);
hipError_t hipStreamCreateWithPriority(hipStream_t *__stream, unsigned __flags, int __priority);
hipError_t hipStreamDestroy(hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipStreamDestroy_spt");
hipError_t hipDeviceGetStreamPriorityRange(int *__least, int *__greatest);
hipError_t hipStreamGetFlags(hipStream_t __stream, unsigned *__flags) __HIPPARCOS_PER_THREAD("hipStreamGetFlags_spt");
hipError_t hipStreamGetPriority(hipStream_t __stream, int *__priority) __HIPPARCOS_PER_THREAD("hipStreamGetPriority_spt");
hipError_t hipStreamGetDevice(hipStream_t __stream, int *__device) __HIPPARCOS_PER_THREAD("hipStreamGetDevice_spt");
hipError_t hipStreamGetId(hipStream_t __stream, unsigned long long *__id) __HIPPARCOS_PER_THREAD("hipStreamGetId_spt");
int hipGetStreamDeviceId(hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipGetStreamDeviceId_spt");
hipError_t hipStreamQuery(hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipStreamQuery_spt");
hipError_t hipStreamSynchronize(hipStream_t __stream) __HIPPARCOS_PER_THREAD("hipStreamSynchronize_spt");
hipError_t hipStreamWaitEvent(hipStream_t __stream, hipEvent_t __event, unsigned __flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipStreamWaitEvent_spt");
hipError_t hipStreamAddCallback(hipStream_t __stream, hipStreamCallback_t __callback, void *__data, unsigned __flags) __HIPPARCOS_PER_THREAD("hipStreamAddCallback_spt");
hipError_t hipLaunchHostFunc(hipStream_t __stream, hipHostFn_t __function, void *__data) __HIPPARCOS_PER_THREAD("hipLaunchHostFunc_spt");
hipError_t hipStreamWaitValue32(hipStream_t __stream, void *__pointer, unsigned __value, unsigned __flags, unsigned __mask __HIPPARCOS_DEFAULT(0xffffffff)) __HIPPARCOS_PER_THREAD("hipStreamWaitValue32_spt");
hipError_t hipStreamWaitValue64(hipStream_t __stream, void *__pointer, unsigned long __value, unsigned __flags, unsigned long __mask __HIPPARCOS_DEFAULT(~0ul)) __HIPPARCOS_PER_THREAD("hipStreamWaitValue64_spt");
hipError_t hipStreamWriteValue32(hipStream_t __stream, void *__pointer, unsigned __value, unsigned __flags) __HIPPARCOS_PER_THREAD("hipStreamWriteValue32_spt");
hipError_t hipStreamWriteValue64(hipStream_t __stream, void *__pointer, unsigned long __value, unsigned __flags) __HIPPARCOS_PER_THREAD("hipStreamWriteValue64_spt");
hipError_t hipExtStreamCreateWithCUMask(hipStream_t *__stream, unsigned __words, const unsigned *__mask);
hipError_t hipExtStreamGetCUMask(hipStream_t __stream, unsigned __words, unsigned *__mask) __HIPPARCOS_PER_THREAD("hipExtStreamGetCUMask_spt");
hipError_t hipEventCreate(hipEvent_t *__event);
hipError_t hipEventCreateWithFlags(hipEvent_t *__event, unsigned __flags);
hipError_t hipEventDestroy(hipEvent_t __event);
hipError_t hipEventRecord(hipEvent_t __event, hipStream_t __stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipEventRecord_spt");
hipError_t hipEventQuery(hipEvent_t __event);
hipError_t hipEventSynchronize(hipEvent_t __event);
hipError_t hipEventElapsedTime(float *__milliseconds, hipEvent_t __start, hipEvent_t __stop);

__HIPPARCOS_END_C

#ifdef __cplusplus
extern "C++" {
template <class T> static inline hipError_t hipMalloc(T **pointer, size_t bytes) {
  return hipMalloc((void **)pointer, bytes);
}

template <class T>
static inline hipError_t hipMallocPitch(T **pointer, size_t *pitch, size_t width,
                                    size_t height) {
  return hipMallocPitch((void **)pointer, pitch, width, height);
}

template <class T>
static inline hipError_t hipMallocManaged(T **pointer, size_t bytes,
                                      unsigned flags = hipMemAttachGlobal) {
  return hipMallocManaged((void **)pointer, bytes, flags);
}

template <class T>
static inline hipError_t hipHostAlloc(T **pointer, size_t bytes,
                                  unsigned flags = 0) {
  return hipHostAlloc((void **)pointer, bytes, flags);
}

template <class T>
static inline hipError_t hipMallocHost(T **pointer, size_t bytes,
                                   unsigned flags = 0) {
  return hipHostAlloc((void **)pointer, bytes, flags);
}

template <class T>
static inline hipError_t hipHostGetDevicePointer(T **device, void *host,
                                             unsigned flags) {
  return hipHostGetDevicePointer((void **)device, host, flags);
}

template <class T>
static inline hipError_t hipMallocAsync(T **pointer, size_t bytes,
                                    hipStream_t stream) {
  return hipMallocAsync((void **)pointer, bytes, stream);
}

template <class T>
static inline hipError_t hipMallocFromPoolAsync(T **pointer, size_t bytes,
                                            hipMemPool_t pool, hipStream_t stream) {
  return hipMallocFromPoolAsync((void **)pointer, bytes, pool, stream);
}

template <class T>
static inline hipError_t hipMallocAsync(T **pointer, size_t bytes, hipMemPool_t pool,
                                    hipStream_t stream) {
  return hipMallocFromPoolAsync((void **)pointer, bytes, pool, stream);
}

template <class T>
static inline hipError_t hipGetSymbolAddress(void **pointer, const T &symbol) {
  return hipGetSymbolAddress(pointer, (const void *)&symbol);
}

template <class T>
static inline hipError_t hipGetSymbolSize(size_t *bytes, const T &symbol) {
  return hipGetSymbolSize(bytes, (const void *)&symbol);
}

template <class T>
static inline hipError_t
hipMemcpyToSymbol(const T &symbol, const void *from, size_t bytes,
                size_t offset = 0, hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipMemcpyToSymbol((const void *)&symbol, from, bytes, offset, kind);
}

template <class T>
static inline hipError_t
hipMemcpyFromSymbol(void *to, const T &symbol, size_t bytes, size_t offset = 0,
                  hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipMemcpyFromSymbol(to, (const void *)&symbol, bytes, offset, kind);
}

template <class T>
static inline hipError_t
hipMemcpyToSymbolAsync(const T &symbol, const void *from, size_t bytes,
                     size_t offset = 0, hipMemcpyKind kind = hipMemcpyHostToDevice,
                     hipStream_t stream = 0) {
  return hipMemcpyToSymbolAsync((const void *)&symbol, from, bytes, offset, kind,
                              stream);
}

template <class T>
static inline hipError_t
hipMemcpyFromSymbolAsync(void *to, const T &symbol, size_t bytes,
                       size_t offset = 0,
                       hipMemcpyKind kind = hipMemcpyDeviceToHost,
                       hipStream_t stream = 0) {
  return hipMemcpyFromSymbolAsync(to, (const void *)&symbol, bytes, offset, kind,
                                stream);
}

template <class T>
static inline hipError_t hipLaunchKernel(T *kernel, dim3 grid, dim3 block,
                                     void **arguments, size_t sharedBytes = 0,
                                     hipStream_t stream = 0) {
  return hipLaunchKernel((const void *)kernel, grid, block, arguments,
                       sharedBytes, stream);
}

template <class T>
static inline hipError_t
hipLaunchCooperativeKernel(T *kernel, dim3 grid, dim3 block, void **arguments,
                         size_t sharedBytes = 0, hipStream_t stream = 0) {
  return hipLaunchCooperativeKernel((const void *)kernel, grid, block, arguments,
                                  sharedBytes, stream);
}

template <class T>
static inline hipError_t hipFuncGetAttributes(hipFuncAttributes *attributes,
                                          T *kernel) {
  return hipFuncGetAttributes(attributes, (const void *)kernel);
}

template <class T>
static inline hipError_t hipFuncSetAttribute(T *kernel, hipFuncAttribute attribute,
                                         int value) {
  return hipFuncSetAttribute((const void *)kernel, attribute, value);
}

template <class T, class Config>
static inline hipError_t hipFuncSetCacheConfig(T *kernel, Config config) {
  return hipFuncSetCacheConfig((const void *)kernel, config);
}

template <class T>
static inline hipError_t hipFuncSetSharedMemConfig(T *kernel,
                                               hipSharedMemConfig config) {
  return hipFuncSetSharedMemConfig((const void *)kernel, config);
}

template <class T>
static inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *blocks, T kernel, int threads, size_t sharedBytes, unsigned flags) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      blocks, (const void *)kernel, threads, sharedBytes, flags);
}

template <class T>
static inline hipError_t
hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, T kernel, int threads,
                                           size_t sharedBytes) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(
      blocks, (const void *)kernel, threads, sharedBytes);
}

template <class SharedBytesFor, class T>
static inline hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
    int *blocks, int *threads, T kernel, SharedBytesFor sharedBytesFor,
    int limit = 0, unsigned flags = 0) {
  struct Caller {
    static size_t call(void *function, int size) {
      return (*(SharedBytesFor *)function)(size);
    }
  };
  return __hipBestBlockSize(blocks, threads, (const void *)kernel, Caller::call,
                          (void *)&sharedBytesFor, 0, limit, flags);
}

template <class SharedBytesFor, class T>
static inline hipError_t
hipOccupancyMaxPotentialBlockSizeVariableSMem(int *blocks, int *threads, T kernel,
                                            SharedBytesFor sharedBytesFor,
                                            int limit = 0) {
  return hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
      blocks, threads, kernel, sharedBytesFor, limit);
}

template <class T>
static inline hipError_t
hipOccupancyMaxPotentialBlockSizeWithFlags(int *blocks, int *threads, T kernel,
                                         size_t sharedBytes = 0, int limit = 0,
                                         unsigned flags = 0) {
  return __hipBestBlockSize(blocks, threads, (const void *)kernel, 0, 0,
                          sharedBytes, limit, flags);
}

template <class T>
static inline hipError_t
hipOccupancyMaxPotentialBlockSize(int *blocks, int *threads, T kernel,
                                size_t sharedBytes = 0, int limit = 0) {
  return hipOccupancyMaxPotentialBlockSizeWithFlags(blocks, threads, kernel,
                                                  sharedBytes, limit);
}
}
#endif
