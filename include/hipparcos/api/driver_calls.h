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
CUresult cuModuleGetTexRef(CUtexref *_pTexRef, CUmodule _hmod, const char *_name);
CUresult cuModuleGetSurfRef(CUsurfref *_pSurfRef, CUmodule _hmod, const char *_name);
CUresult cuArrayGetSparseProperties(CUDA_ARRAY_SPARSE_PROPERTIES *_sparseProperties, CUarray _array);
CUresult cuMipmappedArrayGetSparseProperties(CUDA_ARRAY_SPARSE_PROPERTIES *_sparseProperties, CUmipmappedArray _mipmap);
CUresult cuArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS *_memoryRequirements, CUarray _array, CUdevice _device);
CUresult cuMipmappedArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS *_memoryRequirements, CUmipmappedArray _mipmap, CUdevice _device);
CUresult cuArrayGetPlane(CUarray *_pPlaneArray, CUarray _hArray, unsigned _planeIdx);
CUresult cuParamSetTexRef(CUfunction _hfunc, int _texunit, CUtexref _hTexRef);
CUresult cuTexRefSetArray(CUtexref _hTexRef, CUarray _hArray, unsigned _Flags);
CUresult cuTexRefSetMipmappedArray(CUtexref _hTexRef, CUmipmappedArray _hMipmappedArray, unsigned _Flags);
#define cuTexRefSetAddress cuTexRefSetAddress_v2
CUresult cuTexRefSetAddress_v2(size_t *_ByteOffset, CUtexref _hTexRef, CUdeviceptr _dptr, size_t _bytes);
#define cuTexRefSetAddress2D cuTexRefSetAddress2D_v3
CUresult cuTexRefSetAddress2D_v3(CUtexref _hTexRef, const CUDA_ARRAY_DESCRIPTOR *_desc, CUdeviceptr _dptr, size_t _Pitch);
CUresult cuTexRefSetFormat(CUtexref _hTexRef, CUarray_format _fmt, int _NumPackedComponents);
CUresult cuTexRefSetAddressMode(CUtexref _hTexRef, int _dim, CUaddress_mode _am);
CUresult cuTexRefSetFilterMode(CUtexref _hTexRef, CUfilter_mode _fm);
CUresult cuTexRefSetMipmapFilterMode(CUtexref _hTexRef, CUfilter_mode _fm);
CUresult cuTexRefSetMipmapLevelBias(CUtexref _hTexRef, float _bias);
CUresult cuTexRefSetMipmapLevelClamp(CUtexref _hTexRef, float _minMipmapLevelClamp, float _maxMipmapLevelClamp);
CUresult cuTexRefSetMaxAnisotropy(CUtexref _hTexRef, unsigned _maxAniso);
CUresult cuTexRefSetBorderColor(CUtexref _hTexRef, float *_pBorderColor);
CUresult cuTexRefSetFlags(CUtexref _hTexRef, unsigned _Flags);
#define cuTexRefGetAddress cuTexRefGetAddress_v2
CUresult cuTexRefGetAddress_v2(CUdeviceptr *_pdptr, CUtexref _hTexRef);
CUresult cuTexRefGetArray(CUarray *_phArray, CUtexref _hTexRef);
CUresult cuTexRefGetMipmappedArray(CUmipmappedArray *_phMipmappedArray, CUtexref _hTexRef);
CUresult cuTexRefGetAddressMode(CUaddress_mode *_pam, CUtexref _hTexRef, int _dim);
CUresult cuTexRefGetFilterMode(CUfilter_mode *_pfm, CUtexref _hTexRef);
CUresult cuTexRefGetFormat(CUarray_format *_pFormat, int *_pNumChannels, CUtexref _hTexRef);
CUresult cuTexRefGetMipmapFilterMode(CUfilter_mode *_pfm, CUtexref _hTexRef);
CUresult cuTexRefGetMipmapLevelBias(float *_pbias, CUtexref _hTexRef);
CUresult cuTexRefGetMipmapLevelClamp(float *_pminMipmapLevelClamp, float *_pmaxMipmapLevelClamp, CUtexref _hTexRef);
CUresult cuTexRefGetMaxAnisotropy(int *_pmaxAniso, CUtexref _hTexRef);
CUresult cuTexRefGetBorderColor(float *_pBorderColor, CUtexref _hTexRef);
CUresult cuTexRefGetFlags(unsigned *_pFlags, CUtexref _hTexRef);
CUresult cuTexRefCreate(CUtexref *_pTexRef);
CUresult cuTexRefDestroy(CUtexref _hTexRef);
CUresult cuSurfRefSetArray(CUsurfref _hSurfRef, CUarray _hArray, unsigned _Flags);
CUresult cuSurfRefGetArray(CUarray *_phArray, CUsurfref _hSurfRef);

// Contexts
#define cuCtxCreate cuCtxCreate_v2
CUresult cuCtxCreate_v2(CUcontext *_context, unsigned _flags, CUdevice _device);
#define cuCtxDestroy cuCtxDestroy_v2
CUresult cuCtxDestroy_v2(CUcontext _context);
CUresult cuCtxCreate_v3(CUcontext *_context, CUexecAffinityParam *_affinities, int _count, unsigned _flags, CUdevice _device);
CUresult cuCtxCreate_v4(CUcontext *_context, CUctxCreateParams *_options, unsigned _flags, CUdevice _device);
CUresult cuCtxDetach(CUcontext _context);
CUresult cuCtxGetId(CUcontext _context, unsigned long long *_id);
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
CUresult cuCtxGetExecAffinity(CUexecAffinityParam *_pExecAffinity, CUexecAffinityType _type);
CUresult cuCtxRecordEvent(CUcontext _hCtx, CUevent _hEvent);
CUresult cuCtxWaitEvent(CUcontext _hCtx, CUevent _hEvent);
CUresult cuCtxAttach(CUcontext *_pctx, unsigned _flags);
CUresult cuGreenCtxCreate(CUgreenCtx *_phCtx, CUdevResourceDesc _desc, CUdevice _dev, unsigned _flags);
CUresult cuGreenCtxDestroy(CUgreenCtx _hCtx);
CUresult cuCtxFromGreenCtx(CUcontext *_pContext, CUgreenCtx _hCtx);
CUresult cuDeviceGetDevResource(CUdevice _device, CUdevResource *_resource, CUdevResourceType _type);
CUresult cuCtxGetDevResource(CUcontext _hCtx, CUdevResource *_resource, CUdevResourceType _type);
CUresult cuGreenCtxGetDevResource(CUgreenCtx _hCtx, CUdevResource *_resource, CUdevResourceType _type);
CUresult cuDevSmResourceSplitByCount(CUdevResource *_result, unsigned *_nbGroups, const CUdevResource *_input, CUdevResource *_remaining, unsigned _useFlags, unsigned _minCount);
CUresult cuDevResourceGenerateDesc(CUdevResourceDesc *_phDesc, CUdevResource *_resources, unsigned _nbResources);
CUresult cuGreenCtxRecordEvent(CUgreenCtx _hCtx, CUevent _hEvent);
CUresult cuGreenCtxWaitEvent(CUgreenCtx _hCtx, CUevent _hEvent);
CUresult cuStreamGetGreenCtx(CUstream _hStream, CUgreenCtx *_phCtx);
CUresult cuGreenCtxStreamCreate(CUstream *_phStream, CUgreenCtx _greenCtx, unsigned _flags, int _priority);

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
CUresult cuMemcpy3DPeer(const CUDA_MEMCPY3D_PEER *_parameters) __HIPPARCOS_PER_THREAD("cuMemcpy3DPeer_ptsz");
CUresult cuMemcpy3DPeerAsync(const CUDA_MEMCPY3D_PEER *_parameters, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemcpy3DPeerAsync_ptsz");
CUresult cuMemcpyBatchAsync(CUdeviceptr *_to, CUdeviceptr *_from, size_t *_sizes, size_t _count, CUmemcpyAttributes *_attributes, size_t *_starts, size_t _attributeCount, size_t *_failed, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemcpyBatchAsync_ptsz");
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
CUresult cuMemsetD2D8Async(CUdeviceptr _to, size_t _pitch, unsigned char _value, size_t _width, size_t _height, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemsetD2D8Async_ptsz");
CUresult cuMemsetD2D16Async(CUdeviceptr _to, size_t _pitch, unsigned short _value, size_t _width, size_t _height, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemsetD2D16Async_ptsz");
CUresult cuMemsetD2D32Async(CUdeviceptr _to, size_t _pitch, unsigned _value, size_t _width, size_t _height, CUstream _stream) __HIPPARCOS_PER_THREAD("cuMemsetD2D32Async_ptsz");
CUresult cuMemcpy3DBatchAsync(size_t _numOps, CUDA_MEMCPY3D_BATCH_OP *_opList, size_t *_failIdx, unsigned long long _flags, CUstream _hStream);
CUresult cuMemBatchDecompressAsync(CUmemDecompressParams *_paramsArray, size_t _count, unsigned _flags, size_t *_errorIndex, CUstream _stream);
CUresult cuTensorMapEncodeTiled(CUtensorMap *_tensorMap, CUtensorMapDataType _tensorDataType, cuuint32_t _tensorRank, void *_globalAddress, const cuuint64_t *_globalDim, const cuuint64_t *_globalStrides, const cuuint32_t *_boxDim, const cuuint32_t *_elementStrides, CUtensorMapInterleave _interleave, CUtensorMapSwizzle _swizzle, CUtensorMapL2promotion _l2Promotion, CUtensorMapFloatOOBfill _oobFill);
CUresult cuTensorMapEncodeIm2col(CUtensorMap *_tensorMap, CUtensorMapDataType _tensorDataType, cuuint32_t _tensorRank, void *_globalAddress, const cuuint64_t *_globalDim, const cuuint64_t *_globalStrides, const int *_pixelBoxLowerCorner, const int *_pixelBoxUpperCorner, cuuint32_t _channelsPerPixel, cuuint32_t _pixelsPerColumn, const cuuint32_t *_elementStrides, CUtensorMapInterleave _interleave, CUtensorMapSwizzle _swizzle, CUtensorMapL2promotion _l2Promotion, CUtensorMapFloatOOBfill _oobFill);
CUresult cuTensorMapEncodeIm2colWide(CUtensorMap *_tensorMap, CUtensorMapDataType _tensorDataType, cuuint32_t _tensorRank, void *_globalAddress, const cuuint64_t *_globalDim, const cuuint64_t *_globalStrides, int _pixelBoxLowerCornerWidth, int _pixelBoxUpperCornerWidth, cuuint32_t _channelsPerPixel, cuuint32_t _pixelsPerColumn, const cuuint32_t *_elementStrides, CUtensorMapInterleave _interleave, CUtensorMapIm2ColWideMode _mode, CUtensorMapSwizzle _swizzle, CUtensorMapL2promotion _l2Promotion, CUtensorMapFloatOOBfill _oobFill);
CUresult cuTensorMapReplaceAddress(CUtensorMap *_tensorMap, void *_globalAddress);

// Devices
CUresult cuInit(unsigned _flags);
CUresult cuDriverGetVersion(int *_version);
CUresult cuDeviceGetCount(int *_count);
CUresult cuDeviceGet(CUdevice *_device, int _ordinal);
CUresult cuDeviceGetAttribute(int *_value, CUdevice_attribute _attribute, int _device);
CUresult cuDeviceGetProperties(CUdevprop *_properties, CUdevice _device);
CUresult cuDeviceGetTexture1DLinearMaxWidth(size_t *_width, CUarray_format _format, unsigned _channels, CUdevice _device);
CUresult cuDeviceGetExecAffinitySupport(int *_supported, CUexecAffinityType _kind, CUdevice _device);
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
CUresult cuDeviceRegisterAsyncNotification(CUdevice _device, CUasyncCallback _callbackFunc, void *_userData, CUasyncCallbackHandle *_callback);
CUresult cuDeviceUnregisterAsyncNotification(CUdevice _device, CUasyncCallbackHandle _callback);

// Errors, profiling and entry points
CUresult cuGetErrorName(CUresult _error, const char **_name);
CUresult cuGetErrorString(CUresult _error, const char **_description);
CUresult cuProfilerStart(void);
CUresult cuProfilerStop(void);
#define cuGetProcAddress cuGetProcAddress_v2
CUresult cuGetProcAddress_v2(const char *_name, void **_function, int _version, unsigned long _flags, CUdriverProcAddressQueryResult *_status __HIPPARCOS_DEFAULT(0));
CUresult cuCoredumpGetAttribute(CUcoredumpSettings _attrib, void *_value, size_t *_size);
CUresult cuCoredumpGetAttributeGlobal(CUcoredumpSettings _attrib, void *_value, size_t *_size);
CUresult cuCoredumpSetAttribute(CUcoredumpSettings _attrib, void *_value, size_t *_size);
CUresult cuCoredumpSetAttributeGlobal(CUcoredumpSettings _attrib, void *_value, size_t *_size);
CUresult cuGetExportTable(const void **_ppExportTable, const CUuuid *_pExportTableId);
CUresult cuCheckpointProcessGetRestoreThreadId(int _pid, int *_tid);
CUresult cuCheckpointProcessGetState(int _pid, CUprocessState *_state);
CUresult cuCheckpointProcessLock(int _pid, CUcheckpointLockArgs *_args);
CUresult cuCheckpointProcessCheckpoint(int _pid, CUcheckpointCheckpointArgs *_args);
CUresult cuCheckpointProcessRestore(int _pid, CUcheckpointRestoreArgs *_args);
CUresult cuCheckpointProcessUnlock(int _pid, CUcheckpointUnlockArgs *_args);

// Graphs
#define cuStreamBeginCapture cuStreamBeginCapture_v2
CUresult cuStreamBeginCapture_v2(CUstream _stream, CUstreamCaptureMode _mode) __HIPPARCOS_PER_THREAD("cuStreamBeginCapture_ptsz");
CUresult cuStreamBeginCaptureToGraph(CUstream _stream, CUgraph _graph, const CUgraphNode *_after, const CUgraphEdgeData *_edges, size_t _count, CUstreamCaptureMode _mode) __HIPPARCOS_PER_THREAD("cuStreamBeginCaptureToGraph_ptsz");
CUresult cuStreamEndCapture(CUstream _stream, CUgraph *_graph) __HIPPARCOS_PER_THREAD("cuStreamEndCapture_ptsz");
CUresult cuStreamIsCapturing(CUstream _stream, CUstreamCaptureStatus *_status) __HIPPARCOS_PER_THREAD("cuStreamIsCapturing_ptsz");
#define cuStreamGetCaptureInfo cuStreamGetCaptureInfo_v2
CUresult cuStreamGetCaptureInfo_v2(CUstream _stream, CUstreamCaptureStatus *_status, cuuint64_t *_id __HIPPARCOS_DEFAULT(0), CUgraph *_graph __HIPPARCOS_DEFAULT(0), const CUgraphNode **_after __HIPPARCOS_DEFAULT(0), size_t *_count __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuStreamGetCaptureInfo_ptsz");
CUresult cuStreamGetCaptureInfo_v3(CUstream _stream, CUstreamCaptureStatus *_status, cuuint64_t *_id __HIPPARCOS_DEFAULT(0), CUgraph *_graph __HIPPARCOS_DEFAULT(0), const CUgraphNode **_after __HIPPARCOS_DEFAULT(0), const CUgraphEdgeData **_edges __HIPPARCOS_DEFAULT(0), size_t *_count __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuStreamGetCaptureInfo_v3_ptsz");
CUresult cuStreamUpdateCaptureDependencies_v2(CUstream _stream, CUgraphNode *_after, const CUgraphEdgeData *_edges, size_t _count, unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuStreamUpdateCaptureDependencies_v2_ptsz");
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
CUresult cuGraphGetEdges_v2(CUgraph _graph, CUgraphNode *_from, CUgraphNode *_to, CUgraphEdgeData *_edges, size_t *_count);
CUresult cuGraphAddDependencies_v2(CUgraph _graph, const CUgraphNode *_from, const CUgraphNode *_to, const CUgraphEdgeData *_edges, size_t _count);
CUresult cuGraphRemoveDependencies_v2(CUgraph _graph, const CUgraphNode *_from, const CUgraphNode *_to, const CUgraphEdgeData *_edges, size_t _count);
CUresult cuGraphNodeGetDependencies_v2(CUgraphNode _node, CUgraphNode *_nodes, CUgraphEdgeData *_edges, size_t *_count);
CUresult cuGraphNodeGetDependentNodes_v2(CUgraphNode _node, CUgraphNode *_nodes, CUgraphEdgeData *_edges, size_t *_count);
CUresult cuGraphDebugDotPrint(CUgraph _graph, const char *_path, unsigned _flags);
CUresult cuGraphDestroyNode(CUgraphNode _node);
CUresult cuGraphNodeGetType(CUgraphNode _node, CUgraphNodeType *_kind);
CUresult cuGraphNodeGetDependencies(CUgraphNode _node, CUgraphNode *_nodes, size_t *_count);
CUresult cuGraphNodeGetDependentNodes(CUgraphNode _node, CUgraphNode *_nodes, size_t *_count);
CUresult cuGraphNodeFindInClone(CUgraphNode *_node, CUgraphNode _original, CUgraph _clone);
CUresult cuGraphInstantiateWithFlags(CUgraphExec *_executable, CUgraph _graph, unsigned long long _flags __HIPPARCOS_DEFAULT(0));
CUresult cuGraphInstantiate(CUgraphExec *_executable, CUgraph _graph, unsigned long long _flags __HIPPARCOS_DEFAULT(0));
CUresult cuGraphInstantiateWithParams(CUgraphExec *_executable, CUgraph _graph, CUDA_GRAPH_INSTANTIATE_PARAMS *_parameters);
CUresult cuGraphExecGetFlags(CUgraphExec _executable, cuuint64_t *_flags);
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
CUresult cuGraphKernelNodeGetAttribute(CUgraphNode _node, CUkernelNodeAttrID _attribute, CUkernelNodeAttrValue *_value);
CUresult cuGraphKernelNodeSetAttribute(CUgraphNode _node, CUkernelNodeAttrID _attribute, const CUkernelNodeAttrValue *_value);
CUresult cuGraphKernelNodeCopyAttributes(CUgraphNode _to, CUgraphNode _from);
CUresult cuGraphAddMemcpyNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, const CUDA_MEMCPY3D *_parameters, CUcontext _context);
CUresult cuGraphMemcpyNodeSetParams(CUgraphNode _node, const CUDA_MEMCPY3D *_parameters);
CUresult cuGraphExecMemcpyNodeSetParams(CUgraphExec _executable, CUgraphNode _node, const CUDA_MEMCPY3D *_parameters, CUcontext _context);
CUresult cuGraphMemcpyNodeGetParams(CUgraphNode _node, CUDA_MEMCPY3D *_parameters);
CUresult cuGraphAddMemsetNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, const CUDA_MEMSET_NODE_PARAMS *_parameters, CUcontext _context);
CUresult cuGraphMemsetNodeSetParams(CUgraphNode _node, const CUDA_MEMSET_NODE_PARAMS *_parameters);
CUresult cuGraphExecMemsetNodeSetParams(CUgraphExec _executable, CUgraphNode _node, const CUDA_MEMSET_NODE_PARAMS *_parameters, CUcontext _context);
CUresult cuGraphMemsetNodeGetParams(CUgraphNode _node, CUDA_MEMSET_NODE_PARAMS *_parameters);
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
CUresult cuGraphAddMemAllocNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, CUDA_MEM_ALLOC_NODE_PARAMS *_parameters);
CUresult cuGraphMemAllocNodeGetParams(CUgraphNode _node, CUDA_MEM_ALLOC_NODE_PARAMS *_parameters);
CUresult cuGraphAddMemFreeNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, CUdeviceptr _pointer);
CUresult cuGraphMemFreeNodeGetParams(CUgraphNode _node, CUdeviceptr *_pointer);
CUresult cuDeviceGetGraphMemAttribute(int _device, CUgraphMem_attribute _attribute, void *_value);
CUresult cuDeviceSetGraphMemAttribute(int _device, CUgraphMem_attribute _attribute, void *_value);
CUresult cuDeviceGraphMemTrim(int _device);
CUresult cuUserObjectCreate(CUuserObject *_object, void *_data, CUhostFn _destroy, unsigned _references, unsigned _flags);
CUresult cuUserObjectRetain(CUuserObject _object, unsigned _count __HIPPARCOS_DEFAULT(1));
CUresult cuUserObjectRelease(CUuserObject _object, unsigned _count __HIPPARCOS_DEFAULT(1));
CUresult cuGraphRetainUserObject(CUgraph _graph, CUuserObject _object, unsigned _count __HIPPARCOS_DEFAULT(1), unsigned _flags __HIPPARCOS_DEFAULT(0));
CUresult cuGraphReleaseUserObject(CUgraph _graph, CUuserObject _object, unsigned _count __HIPPARCOS_DEFAULT(1));
CUresult cuGraphAddBatchMemOpNode(CUgraphNode *_phGraphNode, CUgraph _hGraph, const CUgraphNode *_dependencies, size_t _numDependencies, const CUDA_BATCH_MEM_OP_NODE_PARAMS *_nodeParams);
CUresult cuGraphBatchMemOpNodeGetParams(CUgraphNode _hNode, CUDA_BATCH_MEM_OP_NODE_PARAMS *_nodeParams_out);
CUresult cuGraphBatchMemOpNodeSetParams(CUgraphNode _hNode, const CUDA_BATCH_MEM_OP_NODE_PARAMS *_nodeParams);
CUresult cuGraphExecBatchMemOpNodeSetParams(CUgraphExec _hGraphExec, CUgraphNode _hNode, const CUDA_BATCH_MEM_OP_NODE_PARAMS *_nodeParams);
CUresult cuGraphAddNode(CUgraphNode *_phGraphNode, CUgraph _hGraph, const CUgraphNode *_dependencies, size_t _numDependencies, CUgraphNodeParams *_nodeParams);
CUresult cuGraphAddNode_v2(CUgraphNode *_phGraphNode, CUgraph _hGraph, const CUgraphNode *_dependencies, const CUgraphEdgeData *_dependencyData, size_t _numDependencies, CUgraphNodeParams *_nodeParams);
CUresult cuGraphNodeSetParams(CUgraphNode _hNode, CUgraphNodeParams *_nodeParams);
CUresult cuGraphExecNodeSetParams(CUgraphExec _hGraphExec, CUgraphNode _hNode, CUgraphNodeParams *_nodeParams);
CUresult cuGraphConditionalHandleCreate(CUgraphConditionalHandle *_pHandle_out, CUgraph _hGraph, CUcontext _ctx, unsigned _defaultLaunchValue, unsigned _flags);

// External memory and graphics
CUresult cuDeviceGetLuid(char *_luid, unsigned *_deviceNodeMask, CUdevice _dev);
CUresult cuDeviceGetNvSciSyncAttributes(void *_nvSciSyncAttrList, CUdevice _dev, int _flags);
CUresult cuFlushGPUDirectRDMAWrites(CUflushGPUDirectRDMAWritesTarget _target, CUflushGPUDirectRDMAWritesScope _scope);
CUresult cuImportExternalMemory(CUexternalMemory *_extMem_out, const CUDA_EXTERNAL_MEMORY_HANDLE_DESC *_memHandleDesc);
CUresult cuExternalMemoryGetMappedBuffer(CUdeviceptr *_devPtr, CUexternalMemory _extMem, const CUDA_EXTERNAL_MEMORY_BUFFER_DESC *_bufferDesc);
CUresult cuExternalMemoryGetMappedMipmappedArray(CUmipmappedArray *_mipmap, CUexternalMemory _extMem, const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC *_mipmapDesc);
CUresult cuDestroyExternalMemory(CUexternalMemory _extMem);
CUresult cuImportExternalSemaphore(CUexternalSemaphore *_extSem_out, const CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC *_semHandleDesc);
CUresult cuSignalExternalSemaphoresAsync(const CUexternalSemaphore *_extSemArray, const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *_paramsArray, unsigned _numExtSems, CUstream _stream);
CUresult cuWaitExternalSemaphoresAsync(const CUexternalSemaphore *_extSemArray, const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *_paramsArray, unsigned _numExtSems, CUstream _stream);
CUresult cuDestroyExternalSemaphore(CUexternalSemaphore _extSem);
CUresult cuGraphAddExternalSemaphoresSignalNode(CUgraphNode *_phGraphNode, CUgraph _hGraph, const CUgraphNode *_dependencies, size_t _numDependencies, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *_nodeParams);
CUresult cuGraphExternalSemaphoresSignalNodeGetParams(CUgraphNode _hNode, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *_params_out);
CUresult cuGraphExternalSemaphoresSignalNodeSetParams(CUgraphNode _hNode, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *_nodeParams);
CUresult cuGraphAddExternalSemaphoresWaitNode(CUgraphNode *_phGraphNode, CUgraph _hGraph, const CUgraphNode *_dependencies, size_t _numDependencies, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *_nodeParams);
CUresult cuGraphExternalSemaphoresWaitNodeGetParams(CUgraphNode _hNode, CUDA_EXT_SEM_WAIT_NODE_PARAMS *_params_out);
CUresult cuGraphExternalSemaphoresWaitNodeSetParams(CUgraphNode _hNode, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *_nodeParams);
CUresult cuGraphExecExternalSemaphoresSignalNodeSetParams(CUgraphExec _hGraphExec, CUgraphNode _hNode, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *_nodeParams);
CUresult cuGraphExecExternalSemaphoresWaitNodeSetParams(CUgraphExec _hGraphExec, CUgraphNode _hNode, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *_nodeParams);
CUresult cuGraphicsUnregisterResource(CUgraphicsResource _resource);
CUresult cuGraphicsSubResourceGetMappedArray(CUarray *_pArray, CUgraphicsResource _resource, unsigned _arrayIndex, unsigned _mipLevel);
CUresult cuGraphicsResourceGetMappedMipmappedArray(CUmipmappedArray *_pMipmappedArray, CUgraphicsResource _resource);
#define cuGraphicsResourceGetMappedPointer cuGraphicsResourceGetMappedPointer_v2
CUresult cuGraphicsResourceGetMappedPointer_v2(CUdeviceptr *_pDevPtr, size_t *_pSize, CUgraphicsResource _resource);
#define cuGraphicsResourceSetMapFlags cuGraphicsResourceSetMapFlags_v2
CUresult cuGraphicsResourceSetMapFlags_v2(CUgraphicsResource _resource, unsigned _flags);
CUresult cuGraphicsMapResources(unsigned _count, CUgraphicsResource *_resources, CUstream _hStream);
CUresult cuGraphicsUnmapResources(unsigned _count, CUgraphicsResource *_resources, CUstream _hStream);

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
CUresult cuOccupancyAvailableDynamicSMemPerBlock(size_t *_bytes, CUfunction _function, int _blocks, int _threads);
CUresult cuLaunchCooperativeKernelMultiDevice(CUDA_LAUNCH_PARAMS *_launchParamsList, unsigned _numDevices, unsigned _flags);
CUresult cuFuncSetBlockShape(CUfunction _hfunc, int _x, int _y, int _z);
CUresult cuFuncSetSharedSize(CUfunction _hfunc, unsigned _bytes);
CUresult cuParamSetSize(CUfunction _hfunc, unsigned _numbytes);
CUresult cuParamSeti(CUfunction _hfunc, int _offset, unsigned _value);
CUresult cuParamSetf(CUfunction _hfunc, int _offset, float _value);
CUresult cuParamSetv(CUfunction _hfunc, int _offset, void *_ptr, unsigned _numbytes);
CUresult cuLaunch(CUfunction _f);
CUresult cuLaunchGrid(CUfunction _f, int _grid_width, int _grid_height);
CUresult cuLaunchGridAsync(CUfunction _f, int _grid_width, int _grid_height, CUstream _hStream);
CUresult cuOccupancyMaxPotentialClusterSize(int *_clusterSize, CUfunction _func, const CUlaunchConfig *_config);
CUresult cuOccupancyMaxActiveClusters(int *_numClusters, CUfunction _func, const CUlaunchConfig *_config);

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

// Modules and libraries
CUresult cuModuleLoad(CUmodule *_module, const char *_path);
CUresult cuModuleLoadData(CUmodule *_module, const void *_image);
CUresult cuModuleLoadFatBinary(CUmodule *_module, const void *_image);
CUresult cuModuleLoadDataEx(CUmodule *_module, const void *_image, unsigned _count, CUjit_option *_options, void **_values);
CUresult cuModuleUnload(CUmodule _module);
CUresult cuModuleGetFunction(CUfunction *_function, CUmodule _module, const char *_name);
#define cuModuleGetGlobal cuModuleGetGlobal_v2
CUresult cuModuleGetGlobal_v2(CUdeviceptr *_pointer, size_t *_bytes, CUmodule _module, const char *_name);
CUresult cuModuleGetFunctionCount(unsigned *_count, CUmodule _module);
CUresult cuModuleEnumerateFunctions(CUfunction *_functions, unsigned _count, CUmodule _module);
CUresult cuModuleGetLoadingMode(CUmoduleLoadingMode *_mode);
CUresult cuFuncGetModule(CUmodule *_module, CUfunction _function);
CUresult cuFuncLoad(CUfunction _function);
CUresult cuFuncIsLoaded(CUfunctionLoadingState *_state, CUfunction _function);
CUresult cuLibraryLoadData(CUlibrary *_library, const void *_image, CUjit_option *_options, void **_values, unsigned _count, CUlibraryOption *_libraryOptions, void **_libraryValues, unsigned _libraryCount);
CUresult cuLibraryLoadFromFile(CUlibrary *_library, const char *_path, CUjit_option *_options, void **_values, unsigned _count, CUlibraryOption *_libraryOptions, void **_libraryValues, unsigned _libraryCount);
CUresult cuLibraryUnload(CUlibrary _library);
CUresult cuLibraryGetKernel(CUkernel *_found, CUlibrary _library, const char *_name);
CUresult cuLibraryGetKernelCount(unsigned *_count, CUlibrary _library);
CUresult cuLibraryEnumerateKernels(CUkernel *_kernels, unsigned _count, CUlibrary _library);
CUresult cuLibraryGetGlobal(CUdeviceptr *_pointer, size_t *_bytes, CUlibrary _library, const char *_name);
CUresult cuLibraryGetManaged(CUdeviceptr *_pointer, size_t *_bytes, CUlibrary _library, const char *_name);
CUresult cuLibraryGetModule(CUmodule *_module, CUlibrary _library);
CUresult cuKernelGetFunction(CUfunction *_function, CUkernel _handle);
CUresult cuKernelGetLibrary(CUlibrary *_library, CUkernel _handle);
CUresult cuKernelGetName(const char **_name, CUkernel _handle);
CUresult cuKernelGetParamInfo(CUkernel _handle, size_t _index, size_t *_offset, size_t *_bytes);
CUresult cuKernelGetAttribute(int *_value, CUfunction_attribute _attribute, CUkernel _handle, CUdevice _device);
CUresult cuKernelSetAttribute(CUfunction_attribute _attribute, int _value, CUkernel _handle, CUdevice _device);
CUresult cuKernelSetCacheConfig(CUkernel _handle, CUfunc_cache _config, CUdevice _device);
CUresult cuLibraryGetUnifiedFunction(void **_fptr, CUlibrary _library, const char *_symbol);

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
CUresult cuMemPoolExportToShareableHandle(void *_shared, CUmemoryPool _pool, CUmemAllocationHandleType _kind, unsigned long long _flags);
CUresult cuMemPoolImportFromShareableHandle(CUmemoryPool *_pool, void *_shared, CUmemAllocationHandleType _kind, unsigned long long _flags);
CUresult cuMemPoolExportPointer(CUmemPoolPtrExportData *_data, CUdeviceptr _pointer);
CUresult cuMemPoolImportPointer(CUdeviceptr *_pointer, CUmemoryPool _pool, CUmemPoolPtrExportData *_data);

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
CUresult cuMemGetHandleForAddressRange(void *_handle, CUdeviceptr _dptr, size_t _size, CUmemRangeHandleType _handleType, unsigned long long _flags);
CUresult cuMemMapArrayAsync(CUarrayMapInfo *_mapInfoList, unsigned _count, CUstream _hStream);
CUresult cuMulticastCreate(CUmemGenericAllocationHandle *_mcHandle, const CUmulticastObjectProp *_prop);
CUresult cuMulticastAddDevice(CUmemGenericAllocationHandle _mcHandle, CUdevice _dev);
CUresult cuMulticastBindMem(CUmemGenericAllocationHandle _mcHandle, size_t _mcOffset, CUmemGenericAllocationHandle _memHandle, size_t _memOffset, size_t _size, unsigned long long _flags);
CUresult cuMulticastBindAddr(CUmemGenericAllocationHandle _mcHandle, size_t _mcOffset, CUdeviceptr _memptr, size_t _size, unsigned long long _flags);
CUresult cuMulticastUnbind(CUmemGenericAllocationHandle _mcHandle, CUdevice _dev, size_t _mcOffset, size_t _size);
CUresult cuMulticastGetGranularity(size_t *_granularity, const CUmulticastObjectProp *_prop, CUmulticastGranularity_flags _option);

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
CUresult cuStreamGetCtx_v2(CUstream _stream, CUcontext *_context, CUgreenCtx *_green) __HIPPARCOS_PER_THREAD("cuStreamGetCtx_v2_ptsz");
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
#define cuStreamBatchMemOp cuStreamBatchMemOp_v2
CUresult cuStreamBatchMemOp_v2(CUstream _stream, unsigned _count, CUstreamBatchMemOpParams *_operations, unsigned _flags) __HIPPARCOS_PER_THREAD("cuStreamBatchMemOp_ptsz");
CUresult cuStreamSetAttribute(CUstream _stream, CUstreamAttrID _attribute, const CUstreamAttrValue *_value) __HIPPARCOS_PER_THREAD("cuStreamSetAttribute_ptsz");
CUresult cuStreamGetAttribute(CUstream _stream, CUstreamAttrID _attribute, CUstreamAttrValue *_value) __HIPPARCOS_PER_THREAD("cuStreamGetAttribute_ptsz");
CUresult cuStreamCopyAttributes(CUstream _to, CUstream _from) __HIPPARCOS_PER_THREAD("cuStreamCopyAttributes_ptsz");
CUresult cuCtxResetPersistingL2Cache(void);
CUresult cuEventCreate(CUevent *_event, unsigned _flags);
#define cuEventDestroy cuEventDestroy_v2
CUresult cuEventDestroy_v2(CUevent _event);
CUresult cuEventRecord(CUevent _event, CUstream _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuEventRecord_ptsz");
CUresult cuEventRecordWithFlags(CUevent _event, CUstream _stream __HIPPARCOS_DEFAULT(0), unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("cuEventRecordWithFlags_ptsz");
CUresult cuEventQuery(CUevent _event);
CUresult cuEventSynchronize(CUevent _event);
CUresult cuEventElapsedTime(float *_milliseconds, CUevent _start, CUevent _stop);
CUresult cuEventElapsedTime_v2(float *_milliseconds, CUevent _start, CUevent _stop);

__HIPPARCOS_END_C
