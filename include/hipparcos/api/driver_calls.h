// Generated from crates/api/table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

// Arrays, textures and surfaces
#define cuArrayCreate cuArrayCreate_v2
CUresult cuArrayCreate_v2(CUarray *_array, const CUDA_ARRAY_DESCRIPTOR *_description) __HIPPARCOS_OWN("cuArrayCreate_v2");
#define cuArray3DCreate cuArray3DCreate_v2
CUresult cuArray3DCreate_v2(CUarray *_array, const CUDA_ARRAY3D_DESCRIPTOR *_description) __HIPPARCOS_OWN("cuArray3DCreate_v2");
CUresult cuArrayDestroy(CUarray _array) __HIPPARCOS_OWN("cuArrayDestroy");
#define cuArrayGetDescriptor cuArrayGetDescriptor_v2
CUresult cuArrayGetDescriptor_v2(CUDA_ARRAY_DESCRIPTOR *_description, CUarray _array) __HIPPARCOS_OWN("cuArrayGetDescriptor_v2");
#define cuArray3DGetDescriptor cuArray3DGetDescriptor_v2
CUresult cuArray3DGetDescriptor_v2(CUDA_ARRAY3D_DESCRIPTOR *_description, CUarray _array) __HIPPARCOS_OWN("cuArray3DGetDescriptor_v2");
CUresult cuMipmappedArrayCreate(CUmipmappedArray *_mipmap, const CUDA_ARRAY3D_DESCRIPTOR *_description, unsigned _levels) __HIPPARCOS_OWN("cuMipmappedArrayCreate");
CUresult cuMipmappedArrayDestroy(CUmipmappedArray _mipmap) __HIPPARCOS_OWN("cuMipmappedArrayDestroy");
CUresult cuMipmappedArrayGetLevel(CUarray *_level, CUmipmappedArray _mipmap, unsigned _index) __HIPPARCOS_OWN("cuMipmappedArrayGetLevel");
#define cuMemcpyHtoA cuMemcpyHtoA_v2
CUresult cuMemcpyHtoA_v2(CUarray _to, size_t _x, const void *_from, size_t _bytes) __HIPPARCOS_OWN_PAIR("cuMemcpyHtoA_v2", "cuMemcpyHtoA_ptsz");
#define cuMemcpyHtoAAsync cuMemcpyHtoAAsync_v2
CUresult cuMemcpyHtoAAsync_v2(CUarray _to, size_t _x, const void *_from, size_t _bytes, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemcpyHtoAAsync_v2", "cuMemcpyHtoAAsync_ptsz");
#define cuMemcpyAtoH cuMemcpyAtoH_v2
CUresult cuMemcpyAtoH_v2(void *_to, CUarray _from, size_t _x, size_t _bytes) __HIPPARCOS_OWN_PAIR("cuMemcpyAtoH_v2", "cuMemcpyAtoH_ptsz");
#define cuMemcpyAtoHAsync cuMemcpyAtoHAsync_v2
CUresult cuMemcpyAtoHAsync_v2(void *_to, CUarray _from, size_t _x, size_t _bytes, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemcpyAtoHAsync_v2", "cuMemcpyAtoHAsync_ptsz");
#define cuMemcpyDtoA cuMemcpyDtoA_v2
CUresult cuMemcpyDtoA_v2(CUarray _to, size_t _x, CUdeviceptr _from, size_t _bytes) __HIPPARCOS_OWN_PAIR("cuMemcpyDtoA_v2", "cuMemcpyDtoA_ptsz");
#define cuMemcpyAtoD cuMemcpyAtoD_v2
CUresult cuMemcpyAtoD_v2(CUdeviceptr _to, CUarray _from, size_t _x, size_t _bytes) __HIPPARCOS_OWN_PAIR("cuMemcpyAtoD_v2", "cuMemcpyAtoD_ptsz");
#define cuMemcpyAtoA cuMemcpyAtoA_v2
CUresult cuMemcpyAtoA_v2(CUarray _to, size_t _toX, CUarray _from, size_t _x, size_t _bytes) __HIPPARCOS_OWN_PAIR("cuMemcpyAtoA_v2", "cuMemcpyAtoA_ptsz");
CUresult cuTexObjectCreate(CUtexObject *_handle, const CUDA_RESOURCE_DESC *_resource, const CUDA_TEXTURE_DESC *_sampling, const CUDA_RESOURCE_VIEW_DESC *_view) __HIPPARCOS_OWN("cuTexObjectCreate");
CUresult cuTexObjectDestroy(CUtexObject _handle) __HIPPARCOS_OWN("cuTexObjectDestroy");
CUresult cuTexObjectGetResourceDesc(CUDA_RESOURCE_DESC *_resource, CUtexObject _handle) __HIPPARCOS_OWN("cuTexObjectGetResourceDesc");
CUresult cuTexObjectGetTextureDesc(CUDA_TEXTURE_DESC *_sampling, CUtexObject _handle) __HIPPARCOS_OWN("cuTexObjectGetTextureDesc");
CUresult cuTexObjectGetResourceViewDesc(CUDA_RESOURCE_VIEW_DESC *_view, CUtexObject _handle) __HIPPARCOS_OWN("cuTexObjectGetResourceViewDesc");
CUresult cuSurfObjectCreate(CUsurfObject *_handle, const CUDA_RESOURCE_DESC *_resource) __HIPPARCOS_OWN("cuSurfObjectCreate");
CUresult cuSurfObjectDestroy(CUsurfObject _handle) __HIPPARCOS_OWN("cuSurfObjectDestroy");
CUresult cuSurfObjectGetResourceDesc(CUDA_RESOURCE_DESC *_resource, CUsurfObject _handle) __HIPPARCOS_OWN("cuSurfObjectGetResourceDesc");
CUresult cuModuleGetTexRef(CUtexref *_pTexRef, CUmodule _hmod, const char *_name) __HIPPARCOS_OWN("cuModuleGetTexRef");
CUresult cuModuleGetSurfRef(CUsurfref *_pSurfRef, CUmodule _hmod, const char *_name) __HIPPARCOS_OWN("cuModuleGetSurfRef");
CUresult cuArrayGetSparseProperties(CUDA_ARRAY_SPARSE_PROPERTIES *_sparseProperties, CUarray _array) __HIPPARCOS_OWN("cuArrayGetSparseProperties");
CUresult cuMipmappedArrayGetSparseProperties(CUDA_ARRAY_SPARSE_PROPERTIES *_sparseProperties, CUmipmappedArray _mipmap) __HIPPARCOS_OWN("cuMipmappedArrayGetSparseProperties");
CUresult cuArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS *_memoryRequirements, CUarray _array, CUdevice _device) __HIPPARCOS_OWN("cuArrayGetMemoryRequirements");
CUresult cuMipmappedArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS *_memoryRequirements, CUmipmappedArray _mipmap, CUdevice _device) __HIPPARCOS_OWN("cuMipmappedArrayGetMemoryRequirements");
CUresult cuArrayGetPlane(CUarray *_pPlaneArray, CUarray _hArray, unsigned _planeIdx) __HIPPARCOS_OWN("cuArrayGetPlane");
CUresult cuParamSetTexRef(CUfunction _hfunc, int _texunit, CUtexref _hTexRef) __HIPPARCOS_OWN("cuParamSetTexRef");
CUresult cuTexRefSetArray(CUtexref _hTexRef, CUarray _hArray, unsigned _Flags) __HIPPARCOS_OWN("cuTexRefSetArray");
CUresult cuTexRefSetMipmappedArray(CUtexref _hTexRef, CUmipmappedArray _hMipmappedArray, unsigned _Flags) __HIPPARCOS_OWN("cuTexRefSetMipmappedArray");
#define cuTexRefSetAddress cuTexRefSetAddress_v2
CUresult cuTexRefSetAddress_v2(size_t *_ByteOffset, CUtexref _hTexRef, CUdeviceptr _dptr, size_t _bytes) __HIPPARCOS_OWN("cuTexRefSetAddress_v2");
#define cuTexRefSetAddress2D cuTexRefSetAddress2D_v3
CUresult cuTexRefSetAddress2D_v3(CUtexref _hTexRef, const CUDA_ARRAY_DESCRIPTOR *_desc, CUdeviceptr _dptr, size_t _Pitch) __HIPPARCOS_OWN("cuTexRefSetAddress2D_v3");
CUresult cuTexRefSetFormat(CUtexref _hTexRef, CUarray_format _fmt, int _NumPackedComponents) __HIPPARCOS_OWN("cuTexRefSetFormat");
CUresult cuTexRefSetAddressMode(CUtexref _hTexRef, int _dim, CUaddress_mode _am) __HIPPARCOS_OWN("cuTexRefSetAddressMode");
CUresult cuTexRefSetFilterMode(CUtexref _hTexRef, CUfilter_mode _fm) __HIPPARCOS_OWN("cuTexRefSetFilterMode");
CUresult cuTexRefSetMipmapFilterMode(CUtexref _hTexRef, CUfilter_mode _fm) __HIPPARCOS_OWN("cuTexRefSetMipmapFilterMode");
CUresult cuTexRefSetMipmapLevelBias(CUtexref _hTexRef, float _bias) __HIPPARCOS_OWN("cuTexRefSetMipmapLevelBias");
CUresult cuTexRefSetMipmapLevelClamp(CUtexref _hTexRef, float _minMipmapLevelClamp, float _maxMipmapLevelClamp) __HIPPARCOS_OWN("cuTexRefSetMipmapLevelClamp");
CUresult cuTexRefSetMaxAnisotropy(CUtexref _hTexRef, unsigned _maxAniso) __HIPPARCOS_OWN("cuTexRefSetMaxAnisotropy");
CUresult cuTexRefSetBorderColor(CUtexref _hTexRef, float *_pBorderColor) __HIPPARCOS_OWN("cuTexRefSetBorderColor");
CUresult cuTexRefSetFlags(CUtexref _hTexRef, unsigned _Flags) __HIPPARCOS_OWN("cuTexRefSetFlags");
#define cuTexRefGetAddress cuTexRefGetAddress_v2
CUresult cuTexRefGetAddress_v2(CUdeviceptr *_pdptr, CUtexref _hTexRef) __HIPPARCOS_OWN("cuTexRefGetAddress_v2");
CUresult cuTexRefGetArray(CUarray *_phArray, CUtexref _hTexRef) __HIPPARCOS_OWN("cuTexRefGetArray");
CUresult cuTexRefGetMipmappedArray(CUmipmappedArray *_phMipmappedArray, CUtexref _hTexRef) __HIPPARCOS_OWN("cuTexRefGetMipmappedArray");
CUresult cuTexRefGetAddressMode(CUaddress_mode *_pam, CUtexref _hTexRef, int _dim) __HIPPARCOS_OWN("cuTexRefGetAddressMode");
CUresult cuTexRefGetFilterMode(CUfilter_mode *_pfm, CUtexref _hTexRef) __HIPPARCOS_OWN("cuTexRefGetFilterMode");
CUresult cuTexRefGetFormat(CUarray_format *_pFormat, int *_pNumChannels, CUtexref _hTexRef) __HIPPARCOS_OWN("cuTexRefGetFormat");
CUresult cuTexRefGetMipmapFilterMode(CUfilter_mode *_pfm, CUtexref _hTexRef) __HIPPARCOS_OWN("cuTexRefGetMipmapFilterMode");
CUresult cuTexRefGetMipmapLevelBias(float *_pbias, CUtexref _hTexRef) __HIPPARCOS_OWN("cuTexRefGetMipmapLevelBias");
CUresult cuTexRefGetMipmapLevelClamp(float *_pminMipmapLevelClamp, float *_pmaxMipmapLevelClamp, CUtexref _hTexRef) __HIPPARCOS_OWN("cuTexRefGetMipmapLevelClamp");
CUresult cuTexRefGetMaxAnisotropy(int *_pmaxAniso, CUtexref _hTexRef) __HIPPARCOS_OWN("cuTexRefGetMaxAnisotropy");
CUresult cuTexRefGetBorderColor(float *_pBorderColor, CUtexref _hTexRef) __HIPPARCOS_OWN("cuTexRefGetBorderColor");
CUresult cuTexRefGetFlags(unsigned *_pFlags, CUtexref _hTexRef) __HIPPARCOS_OWN("cuTexRefGetFlags");
CUresult cuTexRefCreate(CUtexref *_pTexRef) __HIPPARCOS_OWN("cuTexRefCreate");
CUresult cuTexRefDestroy(CUtexref _hTexRef) __HIPPARCOS_OWN("cuTexRefDestroy");
CUresult cuSurfRefSetArray(CUsurfref _hSurfRef, CUarray _hArray, unsigned _Flags) __HIPPARCOS_OWN("cuSurfRefSetArray");
CUresult cuSurfRefGetArray(CUarray *_phArray, CUsurfref _hSurfRef) __HIPPARCOS_OWN("cuSurfRefGetArray");

// Contexts
#define cuCtxCreate cuCtxCreate_v2
CUresult cuCtxCreate_v2(CUcontext *_context, unsigned _flags, CUdevice _device) __HIPPARCOS_OWN("cuCtxCreate_v2");
#define cuCtxDestroy cuCtxDestroy_v2
CUresult cuCtxDestroy_v2(CUcontext _context) __HIPPARCOS_OWN("cuCtxDestroy_v2");
CUresult cuCtxCreate_v3(CUcontext *_context, CUexecAffinityParam *_affinities, int _count, unsigned _flags, CUdevice _device) __HIPPARCOS_OWN("cuCtxCreate_v3");
CUresult cuCtxCreate_v4(CUcontext *_context, CUctxCreateParams *_options, unsigned _flags, CUdevice _device) __HIPPARCOS_OWN("cuCtxCreate_v4");
CUresult cuCtxDetach(CUcontext _context) __HIPPARCOS_OWN("cuCtxDetach");
CUresult cuCtxGetId(CUcontext _context, unsigned long long *_id) __HIPPARCOS_OWN("cuCtxGetId");
#define cuCtxPushCurrent cuCtxPushCurrent_v2
CUresult cuCtxPushCurrent_v2(CUcontext _context) __HIPPARCOS_OWN("cuCtxPushCurrent_v2");
#define cuCtxPopCurrent cuCtxPopCurrent_v2
CUresult cuCtxPopCurrent_v2(CUcontext *_context) __HIPPARCOS_OWN("cuCtxPopCurrent_v2");
CUresult cuCtxSetCurrent(CUcontext _context) __HIPPARCOS_OWN("cuCtxSetCurrent");
CUresult cuCtxGetCurrent(CUcontext *_context) __HIPPARCOS_OWN("cuCtxGetCurrent");
CUresult cuCtxGetDevice(CUdevice *_device) __HIPPARCOS_OWN("cuCtxGetDevice");
CUresult cuCtxGetApiVersion(CUcontext _context, unsigned *_version) __HIPPARCOS_OWN("cuCtxGetApiVersion");
CUresult cuCtxEnablePeerAccess(CUcontext _peer, unsigned _flags) __HIPPARCOS_OWN("cuCtxEnablePeerAccess");
CUresult cuCtxDisablePeerAccess(CUcontext _peer) __HIPPARCOS_OWN("cuCtxDisablePeerAccess");
CUresult cuDevicePrimaryCtxRetain(CUcontext *_context, CUdevice _device) __HIPPARCOS_OWN("cuDevicePrimaryCtxRetain");
#define cuDevicePrimaryCtxRelease cuDevicePrimaryCtxRelease_v2
CUresult cuDevicePrimaryCtxRelease_v2(CUdevice _device) __HIPPARCOS_OWN("cuDevicePrimaryCtxRelease_v2");
#define cuDevicePrimaryCtxReset cuDevicePrimaryCtxReset_v2
CUresult cuDevicePrimaryCtxReset_v2(CUdevice _device) __HIPPARCOS_OWN("cuDevicePrimaryCtxReset_v2");
#define cuDevicePrimaryCtxSetFlags cuDevicePrimaryCtxSetFlags_v2
CUresult cuDevicePrimaryCtxSetFlags_v2(CUdevice _device, unsigned _flags) __HIPPARCOS_OWN("cuDevicePrimaryCtxSetFlags_v2");
CUresult cuDevicePrimaryCtxGetState(CUdevice _device, unsigned *_flags, int *_active) __HIPPARCOS_OWN("cuDevicePrimaryCtxGetState");
CUresult cuCtxGetExecAffinity(CUexecAffinityParam *_pExecAffinity, CUexecAffinityType _type) __HIPPARCOS_OWN("cuCtxGetExecAffinity");
CUresult cuCtxRecordEvent(CUcontext _hCtx, CUevent _hEvent) __HIPPARCOS_OWN("cuCtxRecordEvent");
CUresult cuCtxWaitEvent(CUcontext _hCtx, CUevent _hEvent) __HIPPARCOS_OWN("cuCtxWaitEvent");
CUresult cuCtxAttach(CUcontext *_pctx, unsigned _flags) __HIPPARCOS_OWN("cuCtxAttach");
CUresult cuGreenCtxCreate(CUgreenCtx *_phCtx, CUdevResourceDesc _desc, CUdevice _dev, unsigned _flags) __HIPPARCOS_OWN("cuGreenCtxCreate");
CUresult cuGreenCtxDestroy(CUgreenCtx _hCtx) __HIPPARCOS_OWN("cuGreenCtxDestroy");
CUresult cuCtxFromGreenCtx(CUcontext *_pContext, CUgreenCtx _hCtx) __HIPPARCOS_OWN("cuCtxFromGreenCtx");
CUresult cuDeviceGetDevResource(CUdevice _device, CUdevResource *_resource, CUdevResourceType _type) __HIPPARCOS_OWN("cuDeviceGetDevResource");
CUresult cuCtxGetDevResource(CUcontext _hCtx, CUdevResource *_resource, CUdevResourceType _type) __HIPPARCOS_OWN("cuCtxGetDevResource");
CUresult cuGreenCtxGetDevResource(CUgreenCtx _hCtx, CUdevResource *_resource, CUdevResourceType _type) __HIPPARCOS_OWN("cuGreenCtxGetDevResource");
CUresult cuDevSmResourceSplitByCount(CUdevResource *_result, unsigned *_nbGroups, const CUdevResource *_input, CUdevResource *_remaining, unsigned _useFlags, unsigned _minCount) __HIPPARCOS_OWN("cuDevSmResourceSplitByCount");
CUresult cuDevResourceGenerateDesc(CUdevResourceDesc *_phDesc, CUdevResource *_resources, unsigned _nbResources) __HIPPARCOS_OWN("cuDevResourceGenerateDesc");
CUresult cuGreenCtxRecordEvent(CUgreenCtx _hCtx, CUevent _hEvent) __HIPPARCOS_OWN("cuGreenCtxRecordEvent");
CUresult cuGreenCtxWaitEvent(CUgreenCtx _hCtx, CUevent _hEvent) __HIPPARCOS_OWN("cuGreenCtxWaitEvent");
CUresult cuStreamGetGreenCtx(CUstream _hStream, CUgreenCtx *_phCtx) __HIPPARCOS_OWN("cuStreamGetGreenCtx");
CUresult cuGreenCtxStreamCreate(CUstream *_phStream, CUgreenCtx _greenCtx, unsigned _flags, int _priority) __HIPPARCOS_OWN("cuGreenCtxStreamCreate");

// Copies and fills
CUresult cuMemcpy(CUdeviceptr _to, CUdeviceptr _from, size_t _bytes) __HIPPARCOS_OWN_PAIR("cuMemcpy", "cuMemcpy_ptsz");
CUresult cuMemcpyAsync(CUdeviceptr _to, CUdeviceptr _from, size_t _bytes, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemcpyAsync", "cuMemcpyAsync_ptsz");
#define cuMemcpyHtoD cuMemcpyHtoD_v2
CUresult cuMemcpyHtoD_v2(CUdeviceptr _to, const void *_from, size_t _bytes) __HIPPARCOS_OWN_PAIR("cuMemcpyHtoD_v2", "cuMemcpyHtoD_ptsz");
#define cuMemcpyDtoH cuMemcpyDtoH_v2
CUresult cuMemcpyDtoH_v2(void *_to, CUdeviceptr _from, size_t _bytes) __HIPPARCOS_OWN_PAIR("cuMemcpyDtoH_v2", "cuMemcpyDtoH_ptsz");
#define cuMemcpyDtoD cuMemcpyDtoD_v2
CUresult cuMemcpyDtoD_v2(CUdeviceptr _to, CUdeviceptr _from, size_t _bytes) __HIPPARCOS_OWN_PAIR("cuMemcpyDtoD_v2", "cuMemcpyDtoD_ptsz");
#define cuMemcpyHtoDAsync cuMemcpyHtoDAsync_v2
CUresult cuMemcpyHtoDAsync_v2(CUdeviceptr _to, const void *_from, size_t _bytes, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemcpyHtoDAsync_v2", "cuMemcpyHtoDAsync_ptsz");
#define cuMemcpyDtoHAsync cuMemcpyDtoHAsync_v2
CUresult cuMemcpyDtoHAsync_v2(void *_to, CUdeviceptr _from, size_t _bytes, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemcpyDtoHAsync_v2", "cuMemcpyDtoHAsync_ptsz");
#define cuMemcpyDtoDAsync cuMemcpyDtoDAsync_v2
CUresult cuMemcpyDtoDAsync_v2(CUdeviceptr _to, CUdeviceptr _from, size_t _bytes, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemcpyDtoDAsync_v2", "cuMemcpyDtoDAsync_ptsz");
CUresult cuMemcpyPeer(CUdeviceptr _to, CUcontext _toContext, CUdeviceptr _from, CUcontext _fromContext, size_t _bytes) __HIPPARCOS_OWN_PAIR("cuMemcpyPeer", "cuMemcpyPeer_ptsz");
CUresult cuMemcpyPeerAsync(CUdeviceptr _to, CUcontext _toContext, CUdeviceptr _from, CUcontext _fromContext, size_t _bytes, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemcpyPeerAsync", "cuMemcpyPeerAsync_ptsz");
CUresult cuMemcpy3DPeer(const CUDA_MEMCPY3D_PEER *_parameters) __HIPPARCOS_OWN_PAIR("cuMemcpy3DPeer", "cuMemcpy3DPeer_ptsz");
CUresult cuMemcpy3DPeerAsync(const CUDA_MEMCPY3D_PEER *_parameters, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemcpy3DPeerAsync", "cuMemcpy3DPeerAsync_ptsz");
CUresult cuMemcpyBatchAsync(CUdeviceptr *_to, CUdeviceptr *_from, size_t *_sizes, size_t _count, CUmemcpyAttributes *_attributes, size_t *_starts, size_t _attributeCount, size_t *_failed, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemcpyBatchAsync", "cuMemcpyBatchAsync_ptsz");
#define cuMemcpy2D cuMemcpy2D_v2
CUresult cuMemcpy2D_v2(const CUDA_MEMCPY2D *_parameters) __HIPPARCOS_OWN_PAIR("cuMemcpy2D_v2", "cuMemcpy2D_ptsz");
#define cuMemcpy2DUnaligned cuMemcpy2DUnaligned_v2
CUresult cuMemcpy2DUnaligned_v2(const CUDA_MEMCPY2D *_parameters) __HIPPARCOS_OWN_PAIR("cuMemcpy2DUnaligned_v2", "cuMemcpy2DUnaligned_ptsz");
#define cuMemcpy2DAsync cuMemcpy2DAsync_v2
CUresult cuMemcpy2DAsync_v2(const CUDA_MEMCPY2D *_parameters, CUstream _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN_PAIR("cuMemcpy2DAsync_v2", "cuMemcpy2DAsync_ptsz");
#define cuMemcpy3D cuMemcpy3D_v2
CUresult cuMemcpy3D_v2(const CUDA_MEMCPY3D *_parameters) __HIPPARCOS_OWN_PAIR("cuMemcpy3D_v2", "cuMemcpy3D_ptsz");
#define cuMemcpy3DAsync cuMemcpy3DAsync_v2
CUresult cuMemcpy3DAsync_v2(const CUDA_MEMCPY3D *_parameters, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemcpy3DAsync_v2", "cuMemcpy3DAsync_ptsz");
#define cuMemsetD8 cuMemsetD8_v2
CUresult cuMemsetD8_v2(CUdeviceptr _to, unsigned char _value, size_t _count) __HIPPARCOS_OWN_PAIR("cuMemsetD8_v2", "cuMemsetD8_ptsz");
#define cuMemsetD16 cuMemsetD16_v2
CUresult cuMemsetD16_v2(CUdeviceptr _to, unsigned short _value, size_t _count) __HIPPARCOS_OWN_PAIR("cuMemsetD16_v2", "cuMemsetD16_ptsz");
#define cuMemsetD32 cuMemsetD32_v2
CUresult cuMemsetD32_v2(CUdeviceptr _to, unsigned _value, size_t _count) __HIPPARCOS_OWN_PAIR("cuMemsetD32_v2", "cuMemsetD32_ptsz");
CUresult cuMemsetD8Async(CUdeviceptr _to, unsigned char _value, size_t _count, CUstream _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN_PAIR("cuMemsetD8Async", "cuMemsetD8Async_ptsz");
CUresult cuMemsetD16Async(CUdeviceptr _to, unsigned short _value, size_t _count, CUstream _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN_PAIR("cuMemsetD16Async", "cuMemsetD16Async_ptsz");
CUresult cuMemsetD32Async(CUdeviceptr _to, unsigned _value, size_t _count, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemsetD32Async", "cuMemsetD32Async_ptsz");
#define cuMemsetD2D8 cuMemsetD2D8_v2
CUresult cuMemsetD2D8_v2(CUdeviceptr _to, size_t _pitch, unsigned char _value, size_t _width, size_t _height) __HIPPARCOS_OWN_PAIR("cuMemsetD2D8_v2", "cuMemsetD2D8_ptsz");
#define cuMemsetD2D16 cuMemsetD2D16_v2
CUresult cuMemsetD2D16_v2(CUdeviceptr _to, size_t _pitch, unsigned short _value, size_t _width, size_t _height) __HIPPARCOS_OWN_PAIR("cuMemsetD2D16_v2", "cuMemsetD2D16_ptsz");
#define cuMemsetD2D32 cuMemsetD2D32_v2
CUresult cuMemsetD2D32_v2(CUdeviceptr _to, size_t _pitch, unsigned _value, size_t _width, size_t _height) __HIPPARCOS_OWN_PAIR("cuMemsetD2D32_v2", "cuMemsetD2D32_ptsz");
CUresult cuMemsetD2D8Async(CUdeviceptr _to, size_t _pitch, unsigned char _value, size_t _width, size_t _height, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemsetD2D8Async", "cuMemsetD2D8Async_ptsz");
CUresult cuMemsetD2D16Async(CUdeviceptr _to, size_t _pitch, unsigned short _value, size_t _width, size_t _height, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemsetD2D16Async", "cuMemsetD2D16Async_ptsz");
CUresult cuMemsetD2D32Async(CUdeviceptr _to, size_t _pitch, unsigned _value, size_t _width, size_t _height, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemsetD2D32Async", "cuMemsetD2D32Async_ptsz");
CUresult cuMemcpy3DBatchAsync(size_t _numOps, CUDA_MEMCPY3D_BATCH_OP *_opList, size_t *_failIdx, unsigned long long _flags, CUstream _hStream) __HIPPARCOS_OWN("cuMemcpy3DBatchAsync");
CUresult cuMemBatchDecompressAsync(CUmemDecompressParams *_paramsArray, size_t _count, unsigned _flags, size_t *_errorIndex, CUstream _stream) __HIPPARCOS_OWN("cuMemBatchDecompressAsync");
CUresult cuTensorMapEncodeTiled(CUtensorMap *_map, CUtensorMapDataType _element, unsigned _rank, void *_address, const cuuint64_t *_sizes, const cuuint64_t *_strides, const unsigned *_boxSizes, const unsigned *_steps, CUtensorMapInterleave _interleave, CUtensorMapSwizzle _swizzle, CUtensorMapL2promotion _promotion, CUtensorMapFloatOOBfill _fill) __HIPPARCOS_OWN("cuTensorMapEncodeTiled");
CUresult cuTensorMapEncodeIm2col(CUtensorMap *_tensorMap, CUtensorMapDataType _tensorDataType, cuuint32_t _tensorRank, void *_globalAddress, const cuuint64_t *_globalDim, const cuuint64_t *_globalStrides, const int *_pixelBoxLowerCorner, const int *_pixelBoxUpperCorner, cuuint32_t _channelsPerPixel, cuuint32_t _pixelsPerColumn, const cuuint32_t *_elementStrides, CUtensorMapInterleave _interleave, CUtensorMapSwizzle _swizzle, CUtensorMapL2promotion _l2Promotion, CUtensorMapFloatOOBfill _oobFill) __HIPPARCOS_OWN("cuTensorMapEncodeIm2col");
CUresult cuTensorMapEncodeIm2colWide(CUtensorMap *_tensorMap, CUtensorMapDataType _tensorDataType, cuuint32_t _tensorRank, void *_globalAddress, const cuuint64_t *_globalDim, const cuuint64_t *_globalStrides, int _pixelBoxLowerCornerWidth, int _pixelBoxUpperCornerWidth, cuuint32_t _channelsPerPixel, cuuint32_t _pixelsPerColumn, const cuuint32_t *_elementStrides, CUtensorMapInterleave _interleave, CUtensorMapIm2ColWideMode _mode, CUtensorMapSwizzle _swizzle, CUtensorMapL2promotion _l2Promotion, CUtensorMapFloatOOBfill _oobFill) __HIPPARCOS_OWN("cuTensorMapEncodeIm2colWide");
CUresult cuTensorMapReplaceAddress(CUtensorMap *_map, void *_address) __HIPPARCOS_OWN("cuTensorMapReplaceAddress");

// Devices
CUresult cuInit(unsigned _flags) __HIPPARCOS_OWN("cuInit");
CUresult cuDriverGetVersion(int *_version) __HIPPARCOS_OWN("cuDriverGetVersion");
CUresult cuDeviceGetCount(int *_count) __HIPPARCOS_OWN("cuDeviceGetCount");
CUresult cuDeviceGet(CUdevice *_device, int _ordinal) __HIPPARCOS_OWN("cuDeviceGet");
CUresult cuDeviceGetAttribute(int *_value, CUdevice_attribute _attribute, int _device) __HIPPARCOS_OWN("cuDeviceGetAttribute");
CUresult cuDeviceGetProperties(CUdevprop *_properties, CUdevice _device) __HIPPARCOS_OWN("cuDeviceGetProperties");
CUresult cuDeviceGetTexture1DLinearMaxWidth(size_t *_width, CUarray_format _format, unsigned _channels, CUdevice _device) __HIPPARCOS_OWN("cuDeviceGetTexture1DLinearMaxWidth");
CUresult cuDeviceGetExecAffinitySupport(int *_supported, CUexecAffinityType _kind, CUdevice _device) __HIPPARCOS_OWN("cuDeviceGetExecAffinitySupport");
CUresult cuDeviceComputeCapability(int *_major, int *_minor, CUdevice _device) __HIPPARCOS_OWN("cuDeviceComputeCapability");
CUresult cuDeviceGetName(char *_name, int _length, CUdevice _device) __HIPPARCOS_OWN("cuDeviceGetName");
CUresult cuDeviceGetUuid(CUuuid *_uuid, CUdevice _device) __HIPPARCOS_OWN("cuDeviceGetUuid");
CUresult cuDeviceGetUuid_v2(CUuuid *_uuid, CUdevice _device) __HIPPARCOS_OWN("cuDeviceGetUuid_v2");
#define cuDeviceTotalMem cuDeviceTotalMem_v2
CUresult cuDeviceTotalMem_v2(size_t *_bytes, CUdevice _device) __HIPPARCOS_OWN("cuDeviceTotalMem_v2");
CUresult cuDeviceGetPCIBusId(char *_name, int _length, int _device) __HIPPARCOS_OWN("cuDeviceGetPCIBusId");
CUresult cuDeviceGetByPCIBusId(int *_device, const char *_name) __HIPPARCOS_OWN("cuDeviceGetByPCIBusId");
CUresult cuCtxSynchronize(void) __HIPPARCOS_OWN("cuCtxSynchronize");
CUresult cuCtxGetFlags(unsigned *_flags) __HIPPARCOS_OWN("cuCtxGetFlags");
CUresult cuCtxSetFlags(unsigned _flags) __HIPPARCOS_OWN("cuCtxSetFlags");
CUresult cuCtxGetLimit(size_t *_value, CUlimit _limit) __HIPPARCOS_OWN("cuCtxGetLimit");
CUresult cuCtxSetLimit(CUlimit _limit, size_t _value) __HIPPARCOS_OWN("cuCtxSetLimit");
CUresult cuCtxGetCacheConfig(CUfunc_cache *_config) __HIPPARCOS_OWN("cuCtxGetCacheConfig");
CUresult cuCtxSetCacheConfig(CUfunc_cache _config) __HIPPARCOS_OWN("cuCtxSetCacheConfig");
CUresult cuCtxGetSharedMemConfig(CUsharedconfig *_config) __HIPPARCOS_OWN("cuCtxGetSharedMemConfig");
CUresult cuCtxSetSharedMemConfig(CUsharedconfig _config) __HIPPARCOS_OWN("cuCtxSetSharedMemConfig");
CUresult cuDeviceCanAccessPeer(int *_can, int _device, int _peer) __HIPPARCOS_OWN("cuDeviceCanAccessPeer");
CUresult cuDeviceGetP2PAttribute(int *_value, CUdevice_P2PAttribute _attribute, int _device, int _peer) __HIPPARCOS_OWN("cuDeviceGetP2PAttribute");
CUresult cuDeviceRegisterAsyncNotification(CUdevice _device, CUasyncCallback _callbackFunc, void *_userData, CUasyncCallbackHandle *_callback) __HIPPARCOS_OWN("cuDeviceRegisterAsyncNotification");
CUresult cuDeviceUnregisterAsyncNotification(CUdevice _device, CUasyncCallbackHandle _callback) __HIPPARCOS_OWN("cuDeviceUnregisterAsyncNotification");

// Errors, profiling and entry points
CUresult cuGetErrorName(CUresult _error, const char **_name) __HIPPARCOS_OWN("cuGetErrorName");
CUresult cuGetErrorString(CUresult _error, const char **_description) __HIPPARCOS_OWN("cuGetErrorString");
CUresult cuProfilerStart(void) __HIPPARCOS_OWN("cuProfilerStart");
CUresult cuProfilerStop(void) __HIPPARCOS_OWN("cuProfilerStop");
#define cuGetProcAddress cuGetProcAddress_v2
CUresult cuGetProcAddress_v2(const char *_name, void **_function, int _version, unsigned long _flags, CUdriverProcAddressQueryResult *_status __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN("cuGetProcAddress_v2");
CUresult cuCoredumpGetAttribute(CUcoredumpSettings _attrib, void *_value, size_t *_size) __HIPPARCOS_OWN("cuCoredumpGetAttribute");
CUresult cuCoredumpGetAttributeGlobal(CUcoredumpSettings _attrib, void *_value, size_t *_size) __HIPPARCOS_OWN("cuCoredumpGetAttributeGlobal");
CUresult cuCoredumpSetAttribute(CUcoredumpSettings _attrib, void *_value, size_t *_size) __HIPPARCOS_OWN("cuCoredumpSetAttribute");
CUresult cuCoredumpSetAttributeGlobal(CUcoredumpSettings _attrib, void *_value, size_t *_size) __HIPPARCOS_OWN("cuCoredumpSetAttributeGlobal");
CUresult cuGetExportTable(const void **_ppExportTable, const CUuuid *_pExportTableId) __HIPPARCOS_OWN("cuGetExportTable");
CUresult cuCheckpointProcessGetRestoreThreadId(int _pid, int *_tid) __HIPPARCOS_OWN("cuCheckpointProcessGetRestoreThreadId");
CUresult cuCheckpointProcessGetState(int _pid, CUprocessState *_state) __HIPPARCOS_OWN("cuCheckpointProcessGetState");
CUresult cuCheckpointProcessLock(int _pid, CUcheckpointLockArgs *_args) __HIPPARCOS_OWN("cuCheckpointProcessLock");
CUresult cuCheckpointProcessCheckpoint(int _pid, CUcheckpointCheckpointArgs *_args) __HIPPARCOS_OWN("cuCheckpointProcessCheckpoint");
CUresult cuCheckpointProcessRestore(int _pid, CUcheckpointRestoreArgs *_args) __HIPPARCOS_OWN("cuCheckpointProcessRestore");
CUresult cuCheckpointProcessUnlock(int _pid, CUcheckpointUnlockArgs *_args) __HIPPARCOS_OWN("cuCheckpointProcessUnlock");

// Graphs
#define cuStreamBeginCapture cuStreamBeginCapture_v2
CUresult cuStreamBeginCapture_v2(CUstream _stream, CUstreamCaptureMode _mode) __HIPPARCOS_OWN_PAIR("cuStreamBeginCapture_v2", "cuStreamBeginCapture_ptsz");
CUresult cuStreamBeginCaptureToGraph(CUstream _stream, CUgraph _graph, const CUgraphNode *_after, const CUgraphEdgeData *_edges, size_t _count, CUstreamCaptureMode _mode) __HIPPARCOS_OWN_PAIR("cuStreamBeginCaptureToGraph", "cuStreamBeginCaptureToGraph_ptsz");
CUresult cuStreamEndCapture(CUstream _stream, CUgraph *_graph) __HIPPARCOS_OWN_PAIR("cuStreamEndCapture", "cuStreamEndCapture_ptsz");
CUresult cuStreamIsCapturing(CUstream _stream, CUstreamCaptureStatus *_status) __HIPPARCOS_OWN_PAIR("cuStreamIsCapturing", "cuStreamIsCapturing_ptsz");
#define cuStreamGetCaptureInfo cuStreamGetCaptureInfo_v2
CUresult cuStreamGetCaptureInfo_v2(CUstream _stream, CUstreamCaptureStatus *_status, cuuint64_t *_id __HIPPARCOS_DEFAULT(0), CUgraph *_graph __HIPPARCOS_DEFAULT(0), const CUgraphNode **_after __HIPPARCOS_DEFAULT(0), size_t *_count __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN_PAIR("cuStreamGetCaptureInfo_v2", "cuStreamGetCaptureInfo_ptsz");
CUresult cuStreamGetCaptureInfo_v3(CUstream _stream, CUstreamCaptureStatus *_status, cuuint64_t *_id __HIPPARCOS_DEFAULT(0), CUgraph *_graph __HIPPARCOS_DEFAULT(0), const CUgraphNode **_after __HIPPARCOS_DEFAULT(0), const CUgraphEdgeData **_edges __HIPPARCOS_DEFAULT(0), size_t *_count __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN_PAIR("cuStreamGetCaptureInfo_v3", "cuStreamGetCaptureInfo_v3_ptsz");
CUresult cuStreamUpdateCaptureDependencies_v2(CUstream _stream, CUgraphNode *_after, const CUgraphEdgeData *_edges, size_t _count, unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN_PAIR("cuStreamUpdateCaptureDependencies_v2", "cuStreamUpdateCaptureDependencies_v2_ptsz");
CUresult cuStreamUpdateCaptureDependencies(CUstream _stream, CUgraphNode *_after, size_t _count, unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN_PAIR("cuStreamUpdateCaptureDependencies", "cuStreamUpdateCaptureDependencies_ptsz");
CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *_mode) __HIPPARCOS_OWN("cuThreadExchangeStreamCaptureMode");
CUresult cuGraphCreate(CUgraph *_graph, unsigned _flags) __HIPPARCOS_OWN("cuGraphCreate");
CUresult cuGraphDestroy(CUgraph _graph) __HIPPARCOS_OWN("cuGraphDestroy");
CUresult cuGraphClone(CUgraph *_clone, CUgraph _graph) __HIPPARCOS_OWN("cuGraphClone");
CUresult cuGraphGetNodes(CUgraph _graph, CUgraphNode *_nodes, size_t *_count) __HIPPARCOS_OWN("cuGraphGetNodes");
CUresult cuGraphGetRootNodes(CUgraph _graph, CUgraphNode *_nodes, size_t *_count) __HIPPARCOS_OWN("cuGraphGetRootNodes");
CUresult cuGraphGetEdges(CUgraph _graph, CUgraphNode *_from, CUgraphNode *_to, size_t *_count) __HIPPARCOS_OWN("cuGraphGetEdges");
CUresult cuGraphAddDependencies(CUgraph _graph, const CUgraphNode *_from, const CUgraphNode *_to, size_t _count) __HIPPARCOS_OWN("cuGraphAddDependencies");
CUresult cuGraphRemoveDependencies(CUgraph _graph, const CUgraphNode *_from, const CUgraphNode *_to, size_t _count) __HIPPARCOS_OWN("cuGraphRemoveDependencies");
CUresult cuGraphGetEdges_v2(CUgraph _graph, CUgraphNode *_from, CUgraphNode *_to, CUgraphEdgeData *_edges, size_t *_count) __HIPPARCOS_OWN("cuGraphGetEdges_v2");
CUresult cuGraphAddDependencies_v2(CUgraph _graph, const CUgraphNode *_from, const CUgraphNode *_to, const CUgraphEdgeData *_edges, size_t _count) __HIPPARCOS_OWN("cuGraphAddDependencies_v2");
CUresult cuGraphRemoveDependencies_v2(CUgraph _graph, const CUgraphNode *_from, const CUgraphNode *_to, const CUgraphEdgeData *_edges, size_t _count) __HIPPARCOS_OWN("cuGraphRemoveDependencies_v2");
CUresult cuGraphNodeGetDependencies_v2(CUgraphNode _node, CUgraphNode *_nodes, CUgraphEdgeData *_edges, size_t *_count) __HIPPARCOS_OWN("cuGraphNodeGetDependencies_v2");
CUresult cuGraphNodeGetDependentNodes_v2(CUgraphNode _node, CUgraphNode *_nodes, CUgraphEdgeData *_edges, size_t *_count) __HIPPARCOS_OWN("cuGraphNodeGetDependentNodes_v2");
CUresult cuGraphDebugDotPrint(CUgraph _graph, const char *_path, unsigned _flags) __HIPPARCOS_OWN("cuGraphDebugDotPrint");
CUresult cuGraphDestroyNode(CUgraphNode _node) __HIPPARCOS_OWN("cuGraphDestroyNode");
CUresult cuGraphNodeGetType(CUgraphNode _node, CUgraphNodeType *_kind) __HIPPARCOS_OWN("cuGraphNodeGetType");
CUresult cuGraphNodeGetDependencies(CUgraphNode _node, CUgraphNode *_nodes, size_t *_count) __HIPPARCOS_OWN("cuGraphNodeGetDependencies");
CUresult cuGraphNodeGetDependentNodes(CUgraphNode _node, CUgraphNode *_nodes, size_t *_count) __HIPPARCOS_OWN("cuGraphNodeGetDependentNodes");
CUresult cuGraphNodeFindInClone(CUgraphNode *_node, CUgraphNode _original, CUgraph _clone) __HIPPARCOS_OWN("cuGraphNodeFindInClone");
CUresult cuGraphInstantiateWithFlags(CUgraphExec *_executable, CUgraph _graph, unsigned long long _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN("cuGraphInstantiateWithFlags");
CUresult cuGraphInstantiate(CUgraphExec *_executable, CUgraph _graph, unsigned long long _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN("cuGraphInstantiate");
CUresult cuGraphInstantiateWithParams(CUgraphExec *_executable, CUgraph _graph, CUDA_GRAPH_INSTANTIATE_PARAMS *_parameters) __HIPPARCOS_OWN("cuGraphInstantiateWithParams");
CUresult cuGraphExecGetFlags(CUgraphExec _executable, cuuint64_t *_flags) __HIPPARCOS_OWN("cuGraphExecGetFlags");
CUresult cuGraphLaunch(CUgraphExec _executable, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuGraphLaunch", "cuGraphLaunch_ptsz");
CUresult cuGraphUpload(CUgraphExec _executable, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuGraphUpload", "cuGraphUpload_ptsz");
CUresult cuGraphExecDestroy(CUgraphExec _executable) __HIPPARCOS_OWN("cuGraphExecDestroy");
#define cuGraphExecUpdate cuGraphExecUpdate_v2
CUresult cuGraphExecUpdate_v2(CUgraphExec _executable, CUgraph _graph, CUgraphExecUpdateResultInfo *_outcome) __HIPPARCOS_OWN("cuGraphExecUpdate_v2");
CUresult cuGraphNodeSetEnabled(CUgraphExec _executable, CUgraphNode _node, unsigned _enabled) __HIPPARCOS_OWN("cuGraphNodeSetEnabled");
CUresult cuGraphNodeGetEnabled(CUgraphExec _executable, CUgraphNode _node, unsigned *_enabled) __HIPPARCOS_OWN("cuGraphNodeGetEnabled");
CUresult cuGraphAddEmptyNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count) __HIPPARCOS_OWN("cuGraphAddEmptyNode");
#define cuGraphAddKernelNode cuGraphAddKernelNode_v2
CUresult cuGraphAddKernelNode_v2(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, const CUDA_KERNEL_NODE_PARAMS *_parameters) __HIPPARCOS_OWN("cuGraphAddKernelNode_v2");
#define cuGraphKernelNodeSetParams cuGraphKernelNodeSetParams_v2
CUresult cuGraphKernelNodeSetParams_v2(CUgraphNode _node, const CUDA_KERNEL_NODE_PARAMS *_parameters) __HIPPARCOS_OWN("cuGraphKernelNodeSetParams_v2");
#define cuGraphExecKernelNodeSetParams cuGraphExecKernelNodeSetParams_v2
CUresult cuGraphExecKernelNodeSetParams_v2(CUgraphExec _executable, CUgraphNode _node, const CUDA_KERNEL_NODE_PARAMS *_parameters) __HIPPARCOS_OWN("cuGraphExecKernelNodeSetParams_v2");
#define cuGraphKernelNodeGetParams cuGraphKernelNodeGetParams_v2
CUresult cuGraphKernelNodeGetParams_v2(CUgraphNode _node, CUDA_KERNEL_NODE_PARAMS *_parameters) __HIPPARCOS_OWN("cuGraphKernelNodeGetParams_v2");
CUresult cuGraphKernelNodeGetAttribute(CUgraphNode _node, CUkernelNodeAttrID _attribute, CUkernelNodeAttrValue *_value) __HIPPARCOS_OWN("cuGraphKernelNodeGetAttribute");
CUresult cuGraphKernelNodeSetAttribute(CUgraphNode _node, CUkernelNodeAttrID _attribute, const CUkernelNodeAttrValue *_value) __HIPPARCOS_OWN("cuGraphKernelNodeSetAttribute");
CUresult cuGraphKernelNodeCopyAttributes(CUgraphNode _to, CUgraphNode _from) __HIPPARCOS_OWN("cuGraphKernelNodeCopyAttributes");
CUresult cuGraphAddMemcpyNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, const CUDA_MEMCPY3D *_parameters, CUcontext _context) __HIPPARCOS_OWN("cuGraphAddMemcpyNode");
CUresult cuGraphMemcpyNodeSetParams(CUgraphNode _node, const CUDA_MEMCPY3D *_parameters) __HIPPARCOS_OWN("cuGraphMemcpyNodeSetParams");
CUresult cuGraphExecMemcpyNodeSetParams(CUgraphExec _executable, CUgraphNode _node, const CUDA_MEMCPY3D *_parameters, CUcontext _context) __HIPPARCOS_OWN("cuGraphExecMemcpyNodeSetParams");
CUresult cuGraphMemcpyNodeGetParams(CUgraphNode _node, CUDA_MEMCPY3D *_parameters) __HIPPARCOS_OWN("cuGraphMemcpyNodeGetParams");
CUresult cuGraphAddMemsetNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, const CUDA_MEMSET_NODE_PARAMS *_parameters, CUcontext _context) __HIPPARCOS_OWN("cuGraphAddMemsetNode");
CUresult cuGraphMemsetNodeSetParams(CUgraphNode _node, const CUDA_MEMSET_NODE_PARAMS *_parameters) __HIPPARCOS_OWN("cuGraphMemsetNodeSetParams");
CUresult cuGraphExecMemsetNodeSetParams(CUgraphExec _executable, CUgraphNode _node, const CUDA_MEMSET_NODE_PARAMS *_parameters, CUcontext _context) __HIPPARCOS_OWN("cuGraphExecMemsetNodeSetParams");
CUresult cuGraphMemsetNodeGetParams(CUgraphNode _node, CUDA_MEMSET_NODE_PARAMS *_parameters) __HIPPARCOS_OWN("cuGraphMemsetNodeGetParams");
CUresult cuGraphAddHostNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, const CUDA_HOST_NODE_PARAMS *_parameters) __HIPPARCOS_OWN("cuGraphAddHostNode");
CUresult cuGraphHostNodeSetParams(CUgraphNode _node, const CUDA_HOST_NODE_PARAMS *_parameters) __HIPPARCOS_OWN("cuGraphHostNodeSetParams");
CUresult cuGraphExecHostNodeSetParams(CUgraphExec _executable, CUgraphNode _node, const CUDA_HOST_NODE_PARAMS *_parameters) __HIPPARCOS_OWN("cuGraphExecHostNodeSetParams");
CUresult cuGraphHostNodeGetParams(CUgraphNode _node, CUDA_HOST_NODE_PARAMS *_parameters) __HIPPARCOS_OWN("cuGraphHostNodeGetParams");
CUresult cuGraphAddChildGraphNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, CUgraph _child) __HIPPARCOS_OWN("cuGraphAddChildGraphNode");
CUresult cuGraphExecChildGraphNodeSetParams(CUgraphExec _executable, CUgraphNode _node, CUgraph _child) __HIPPARCOS_OWN("cuGraphExecChildGraphNodeSetParams");
CUresult cuGraphChildGraphNodeGetGraph(CUgraphNode _node, CUgraph *_child) __HIPPARCOS_OWN("cuGraphChildGraphNodeGetGraph");
CUresult cuGraphAddEventRecordNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, CUevent _event) __HIPPARCOS_OWN("cuGraphAddEventRecordNode");
CUresult cuGraphEventRecordNodeSetEvent(CUgraphNode _node, CUevent _event) __HIPPARCOS_OWN("cuGraphEventRecordNodeSetEvent");
CUresult cuGraphExecEventRecordNodeSetEvent(CUgraphExec _executable, CUgraphNode _node, CUevent _event) __HIPPARCOS_OWN("cuGraphExecEventRecordNodeSetEvent");
CUresult cuGraphEventRecordNodeGetEvent(CUgraphNode _node, CUevent *_event) __HIPPARCOS_OWN("cuGraphEventRecordNodeGetEvent");
CUresult cuGraphAddEventWaitNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, CUevent _event) __HIPPARCOS_OWN("cuGraphAddEventWaitNode");
CUresult cuGraphEventWaitNodeSetEvent(CUgraphNode _node, CUevent _event) __HIPPARCOS_OWN("cuGraphEventWaitNodeSetEvent");
CUresult cuGraphExecEventWaitNodeSetEvent(CUgraphExec _executable, CUgraphNode _node, CUevent _event) __HIPPARCOS_OWN("cuGraphExecEventWaitNodeSetEvent");
CUresult cuGraphEventWaitNodeGetEvent(CUgraphNode _node, CUevent *_event) __HIPPARCOS_OWN("cuGraphEventWaitNodeGetEvent");
CUresult cuGraphAddMemAllocNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, CUDA_MEM_ALLOC_NODE_PARAMS *_parameters) __HIPPARCOS_OWN("cuGraphAddMemAllocNode");
CUresult cuGraphMemAllocNodeGetParams(CUgraphNode _node, CUDA_MEM_ALLOC_NODE_PARAMS *_parameters) __HIPPARCOS_OWN("cuGraphMemAllocNodeGetParams");
CUresult cuGraphAddMemFreeNode(CUgraphNode *_node, CUgraph _graph, const CUgraphNode *_after, size_t _count, CUdeviceptr _pointer) __HIPPARCOS_OWN("cuGraphAddMemFreeNode");
CUresult cuGraphMemFreeNodeGetParams(CUgraphNode _node, CUdeviceptr *_pointer) __HIPPARCOS_OWN("cuGraphMemFreeNodeGetParams");
CUresult cuDeviceGetGraphMemAttribute(int _device, CUgraphMem_attribute _attribute, void *_value) __HIPPARCOS_OWN("cuDeviceGetGraphMemAttribute");
CUresult cuDeviceSetGraphMemAttribute(int _device, CUgraphMem_attribute _attribute, void *_value) __HIPPARCOS_OWN("cuDeviceSetGraphMemAttribute");
CUresult cuDeviceGraphMemTrim(int _device) __HIPPARCOS_OWN("cuDeviceGraphMemTrim");
CUresult cuUserObjectCreate(CUuserObject *_object, void *_data, CUhostFn _destroy, unsigned _references, unsigned _flags) __HIPPARCOS_OWN("cuUserObjectCreate");
CUresult cuUserObjectRetain(CUuserObject _object, unsigned _count __HIPPARCOS_DEFAULT(1)) __HIPPARCOS_OWN("cuUserObjectRetain");
CUresult cuUserObjectRelease(CUuserObject _object, unsigned _count __HIPPARCOS_DEFAULT(1)) __HIPPARCOS_OWN("cuUserObjectRelease");
CUresult cuGraphRetainUserObject(CUgraph _graph, CUuserObject _object, unsigned _count __HIPPARCOS_DEFAULT(1), unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN("cuGraphRetainUserObject");
CUresult cuGraphReleaseUserObject(CUgraph _graph, CUuserObject _object, unsigned _count __HIPPARCOS_DEFAULT(1)) __HIPPARCOS_OWN("cuGraphReleaseUserObject");
CUresult cuGraphAddBatchMemOpNode(CUgraphNode *_phGraphNode, CUgraph _hGraph, const CUgraphNode *_dependencies, size_t _numDependencies, const CUDA_BATCH_MEM_OP_NODE_PARAMS *_nodeParams) __HIPPARCOS_OWN("cuGraphAddBatchMemOpNode");
CUresult cuGraphBatchMemOpNodeGetParams(CUgraphNode _hNode, CUDA_BATCH_MEM_OP_NODE_PARAMS *_nodeParams_out) __HIPPARCOS_OWN("cuGraphBatchMemOpNodeGetParams");
CUresult cuGraphBatchMemOpNodeSetParams(CUgraphNode _hNode, const CUDA_BATCH_MEM_OP_NODE_PARAMS *_nodeParams) __HIPPARCOS_OWN("cuGraphBatchMemOpNodeSetParams");
CUresult cuGraphExecBatchMemOpNodeSetParams(CUgraphExec _hGraphExec, CUgraphNode _hNode, const CUDA_BATCH_MEM_OP_NODE_PARAMS *_nodeParams) __HIPPARCOS_OWN("cuGraphExecBatchMemOpNodeSetParams");
CUresult cuGraphAddNode(CUgraphNode *_phGraphNode, CUgraph _hGraph, const CUgraphNode *_dependencies, size_t _numDependencies, CUgraphNodeParams *_nodeParams) __HIPPARCOS_OWN("cuGraphAddNode");
CUresult cuGraphAddNode_v2(CUgraphNode *_phGraphNode, CUgraph _hGraph, const CUgraphNode *_dependencies, const CUgraphEdgeData *_dependencyData, size_t _numDependencies, CUgraphNodeParams *_nodeParams) __HIPPARCOS_OWN("cuGraphAddNode_v2");
CUresult cuGraphNodeSetParams(CUgraphNode _hNode, CUgraphNodeParams *_nodeParams) __HIPPARCOS_OWN("cuGraphNodeSetParams");
CUresult cuGraphExecNodeSetParams(CUgraphExec _hGraphExec, CUgraphNode _hNode, CUgraphNodeParams *_nodeParams) __HIPPARCOS_OWN("cuGraphExecNodeSetParams");
CUresult cuGraphConditionalHandleCreate(CUgraphConditionalHandle *_pHandle_out, CUgraph _hGraph, CUcontext _ctx, unsigned _defaultLaunchValue, unsigned _flags) __HIPPARCOS_OWN("cuGraphConditionalHandleCreate");

// External memory and graphics
CUresult cuDeviceGetLuid(char *_luid, unsigned *_deviceNodeMask, CUdevice _dev) __HIPPARCOS_OWN("cuDeviceGetLuid");
CUresult cuDeviceGetNvSciSyncAttributes(void *_nvSciSyncAttrList, CUdevice _dev, int _flags) __HIPPARCOS_OWN("cuDeviceGetNvSciSyncAttributes");
CUresult cuFlushGPUDirectRDMAWrites(CUflushGPUDirectRDMAWritesTarget _target, CUflushGPUDirectRDMAWritesScope _scope) __HIPPARCOS_OWN("cuFlushGPUDirectRDMAWrites");
CUresult cuImportExternalMemory(CUexternalMemory *_extMem_out, const CUDA_EXTERNAL_MEMORY_HANDLE_DESC *_memHandleDesc) __HIPPARCOS_OWN("cuImportExternalMemory");
CUresult cuExternalMemoryGetMappedBuffer(CUdeviceptr *_devPtr, CUexternalMemory _extMem, const CUDA_EXTERNAL_MEMORY_BUFFER_DESC *_bufferDesc) __HIPPARCOS_OWN("cuExternalMemoryGetMappedBuffer");
CUresult cuExternalMemoryGetMappedMipmappedArray(CUmipmappedArray *_mipmap, CUexternalMemory _extMem, const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC *_mipmapDesc) __HIPPARCOS_OWN("cuExternalMemoryGetMappedMipmappedArray");
CUresult cuDestroyExternalMemory(CUexternalMemory _extMem) __HIPPARCOS_OWN("cuDestroyExternalMemory");
CUresult cuImportExternalSemaphore(CUexternalSemaphore *_extSem_out, const CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC *_semHandleDesc) __HIPPARCOS_OWN("cuImportExternalSemaphore");
CUresult cuSignalExternalSemaphoresAsync(const CUexternalSemaphore *_extSemArray, const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *_paramsArray, unsigned _numExtSems, CUstream _stream) __HIPPARCOS_OWN("cuSignalExternalSemaphoresAsync");
CUresult cuWaitExternalSemaphoresAsync(const CUexternalSemaphore *_extSemArray, const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *_paramsArray, unsigned _numExtSems, CUstream _stream) __HIPPARCOS_OWN("cuWaitExternalSemaphoresAsync");
CUresult cuDestroyExternalSemaphore(CUexternalSemaphore _extSem) __HIPPARCOS_OWN("cuDestroyExternalSemaphore");
CUresult cuGraphAddExternalSemaphoresSignalNode(CUgraphNode *_phGraphNode, CUgraph _hGraph, const CUgraphNode *_dependencies, size_t _numDependencies, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *_nodeParams) __HIPPARCOS_OWN("cuGraphAddExternalSemaphoresSignalNode");
CUresult cuGraphExternalSemaphoresSignalNodeGetParams(CUgraphNode _hNode, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *_params_out) __HIPPARCOS_OWN("cuGraphExternalSemaphoresSignalNodeGetParams");
CUresult cuGraphExternalSemaphoresSignalNodeSetParams(CUgraphNode _hNode, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *_nodeParams) __HIPPARCOS_OWN("cuGraphExternalSemaphoresSignalNodeSetParams");
CUresult cuGraphAddExternalSemaphoresWaitNode(CUgraphNode *_phGraphNode, CUgraph _hGraph, const CUgraphNode *_dependencies, size_t _numDependencies, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *_nodeParams) __HIPPARCOS_OWN("cuGraphAddExternalSemaphoresWaitNode");
CUresult cuGraphExternalSemaphoresWaitNodeGetParams(CUgraphNode _hNode, CUDA_EXT_SEM_WAIT_NODE_PARAMS *_params_out) __HIPPARCOS_OWN("cuGraphExternalSemaphoresWaitNodeGetParams");
CUresult cuGraphExternalSemaphoresWaitNodeSetParams(CUgraphNode _hNode, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *_nodeParams) __HIPPARCOS_OWN("cuGraphExternalSemaphoresWaitNodeSetParams");
CUresult cuGraphExecExternalSemaphoresSignalNodeSetParams(CUgraphExec _hGraphExec, CUgraphNode _hNode, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *_nodeParams) __HIPPARCOS_OWN("cuGraphExecExternalSemaphoresSignalNodeSetParams");
CUresult cuGraphExecExternalSemaphoresWaitNodeSetParams(CUgraphExec _hGraphExec, CUgraphNode _hNode, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *_nodeParams) __HIPPARCOS_OWN("cuGraphExecExternalSemaphoresWaitNodeSetParams");
CUresult cuGraphicsUnregisterResource(CUgraphicsResource _resource) __HIPPARCOS_OWN("cuGraphicsUnregisterResource");
CUresult cuGraphicsSubResourceGetMappedArray(CUarray *_pArray, CUgraphicsResource _resource, unsigned _arrayIndex, unsigned _mipLevel) __HIPPARCOS_OWN("cuGraphicsSubResourceGetMappedArray");
CUresult cuGraphicsResourceGetMappedMipmappedArray(CUmipmappedArray *_pMipmappedArray, CUgraphicsResource _resource) __HIPPARCOS_OWN("cuGraphicsResourceGetMappedMipmappedArray");
#define cuGraphicsResourceGetMappedPointer cuGraphicsResourceGetMappedPointer_v2
CUresult cuGraphicsResourceGetMappedPointer_v2(CUdeviceptr *_pDevPtr, size_t *_pSize, CUgraphicsResource _resource) __HIPPARCOS_OWN("cuGraphicsResourceGetMappedPointer_v2");
#define cuGraphicsResourceSetMapFlags cuGraphicsResourceSetMapFlags_v2
CUresult cuGraphicsResourceSetMapFlags_v2(CUgraphicsResource _resource, unsigned _flags) __HIPPARCOS_OWN("cuGraphicsResourceSetMapFlags_v2");
CUresult cuGraphicsMapResources(unsigned _count, CUgraphicsResource *_resources, CUstream _hStream) __HIPPARCOS_OWN("cuGraphicsMapResources");
CUresult cuGraphicsUnmapResources(unsigned _count, CUgraphicsResource *_resources, CUstream _hStream) __HIPPARCOS_OWN("cuGraphicsUnmapResources");

// Kernels
CUresult cuLaunchKernelEx(const CUlaunchConfig *_config, CUfunction _function, void **_arguments, void **_extra) __HIPPARCOS_OWN_PAIR("cuLaunchKernelEx", "cuLaunchKernelEx_ptsz");
CUresult cuLaunchKernel(CUfunction _function, unsigned _gridX, unsigned _gridY, unsigned _gridZ, unsigned _blockX, unsigned _blockY, unsigned _blockZ, unsigned _sharedBytes, CUstream _stream, void **_arguments, void **_extra) __HIPPARCOS_OWN_PAIR("cuLaunchKernel", "cuLaunchKernel_ptsz");
CUresult cuLaunchCooperativeKernel(CUfunction _function, unsigned _gridX, unsigned _gridY, unsigned _gridZ, unsigned _blockX, unsigned _blockY, unsigned _blockZ, unsigned _sharedBytes, CUstream _stream, void **_arguments) __HIPPARCOS_OWN_PAIR("cuLaunchCooperativeKernel", "cuLaunchCooperativeKernel_ptsz");
CUresult cuFuncGetAttribute(int *_value, CUfunction_attribute _attribute, CUfunction _function) __HIPPARCOS_OWN("cuFuncGetAttribute");
CUresult cuFuncSetAttribute(CUfunction _function, CUfunction_attribute _attribute, int _value) __HIPPARCOS_OWN("cuFuncSetAttribute");
CUresult cuFuncSetCacheConfig(CUfunction _function, CUfunc_cache _config) __HIPPARCOS_OWN("cuFuncSetCacheConfig");
CUresult cuFuncSetSharedMemConfig(CUfunction _function, CUsharedconfig _config) __HIPPARCOS_OWN("cuFuncSetSharedMemConfig");
CUresult cuFuncGetName(const char **_name, CUfunction _function) __HIPPARCOS_OWN("cuFuncGetName");
CUresult cuFuncGetParamInfo(CUfunction _function, size_t _index, size_t *_offset, size_t *_bytes) __HIPPARCOS_OWN("cuFuncGetParamInfo");
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *_blocks, CUfunction _function, int _threads, size_t _sharedBytes) __HIPPARCOS_OWN("cuOccupancyMaxActiveBlocksPerMultiprocessor");
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *_blocks, CUfunction _function, int _threads, size_t _sharedBytes, unsigned _flags) __HIPPARCOS_OWN("cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags");
CUresult cuOccupancyMaxPotentialBlockSize(int *_blocks, int *_threads, CUfunction _function, CUoccupancyB2DSize _sharedBytesFor, size_t _sharedBytes, int _limit) __HIPPARCOS_OWN("cuOccupancyMaxPotentialBlockSize");
CUresult cuOccupancyMaxPotentialBlockSizeWithFlags(int *_blocks, int *_threads, CUfunction _function, CUoccupancyB2DSize _sharedBytesFor, size_t _sharedBytes, int _limit, unsigned _flags) __HIPPARCOS_OWN("cuOccupancyMaxPotentialBlockSizeWithFlags");
CUresult cuOccupancyAvailableDynamicSMemPerBlock(size_t *_bytes, CUfunction _function, int _blocks, int _threads) __HIPPARCOS_OWN("cuOccupancyAvailableDynamicSMemPerBlock");
CUresult cuLaunchCooperativeKernelMultiDevice(CUDA_LAUNCH_PARAMS *_launchParamsList, unsigned _numDevices, unsigned _flags) __HIPPARCOS_OWN("cuLaunchCooperativeKernelMultiDevice");
CUresult cuFuncSetBlockShape(CUfunction _function, int _x, int _y, int _z) __HIPPARCOS_OWN("cuFuncSetBlockShape");
CUresult cuFuncSetSharedSize(CUfunction _hfunc, unsigned _bytes) __HIPPARCOS_OWN("cuFuncSetSharedSize");
CUresult cuParamSetSize(CUfunction _hfunc, unsigned _numbytes) __HIPPARCOS_OWN("cuParamSetSize");
CUresult cuParamSeti(CUfunction _hfunc, int _offset, unsigned _value) __HIPPARCOS_OWN("cuParamSeti");
CUresult cuParamSetf(CUfunction _hfunc, int _offset, float _value) __HIPPARCOS_OWN("cuParamSetf");
CUresult cuParamSetv(CUfunction _hfunc, int _offset, void *_ptr, unsigned _numbytes) __HIPPARCOS_OWN("cuParamSetv");
CUresult cuLaunch(CUfunction _f) __HIPPARCOS_OWN("cuLaunch");
CUresult cuLaunchGrid(CUfunction _f, int _grid_width, int _grid_height) __HIPPARCOS_OWN("cuLaunchGrid");
CUresult cuLaunchGridAsync(CUfunction _f, int _grid_width, int _grid_height, CUstream _hStream) __HIPPARCOS_OWN("cuLaunchGridAsync");
CUresult cuOccupancyMaxPotentialClusterSize(int *_blocks, CUfunction _function, const CUlaunchConfig *_config) __HIPPARCOS_OWN("cuOccupancyMaxPotentialClusterSize");
CUresult cuOccupancyMaxActiveClusters(int *_count, CUfunction _function, const CUlaunchConfig *_config) __HIPPARCOS_OWN("cuOccupancyMaxActiveClusters");

// Memory
#define cuMemAlloc cuMemAlloc_v2
CUresult cuMemAlloc_v2(CUdeviceptr *_pointer, size_t _bytes) __HIPPARCOS_OWN("cuMemAlloc_v2");
#define cuMemAllocPitch cuMemAllocPitch_v2
CUresult cuMemAllocPitch_v2(CUdeviceptr *_pointer, size_t *_pitch, size_t _width, size_t _height, unsigned _elementBytes) __HIPPARCOS_OWN("cuMemAllocPitch_v2");
CUresult cuMemAllocManaged(CUdeviceptr *_pointer, size_t _bytes, unsigned _flags __HIPPARCOS_DEFAULT(1)) __HIPPARCOS_OWN("cuMemAllocManaged");
#define cuMemFree cuMemFree_v2
CUresult cuMemFree_v2(CUdeviceptr _pointer) __HIPPARCOS_OWN("cuMemFree_v2");
#define cuMemAllocHost cuMemAllocHost_v2
CUresult cuMemAllocHost_v2(void **_pointer, size_t _bytes) __HIPPARCOS_OWN("cuMemAllocHost_v2");
CUresult cuMemHostAlloc(void **_pointer, size_t _bytes, unsigned _flags) __HIPPARCOS_OWN("cuMemHostAlloc");
CUresult cuMemFreeHost(void *_pointer) __HIPPARCOS_OWN("cuMemFreeHost");
#define cuMemHostRegister cuMemHostRegister_v2
CUresult cuMemHostRegister_v2(void *_pointer, size_t _bytes, unsigned _flags) __HIPPARCOS_OWN("cuMemHostRegister_v2");
CUresult cuMemHostUnregister(void *_pointer) __HIPPARCOS_OWN("cuMemHostUnregister");
#define cuMemHostGetDevicePointer cuMemHostGetDevicePointer_v2
CUresult cuMemHostGetDevicePointer_v2(CUdeviceptr *_device, void *_host, unsigned _flags) __HIPPARCOS_OWN("cuMemHostGetDevicePointer_v2");
CUresult cuMemHostGetFlags(unsigned *_flags, void *_host) __HIPPARCOS_OWN("cuMemHostGetFlags");
#define cuMemGetInfo cuMemGetInfo_v2
CUresult cuMemGetInfo_v2(size_t *_available, size_t *_total) __HIPPARCOS_OWN("cuMemGetInfo_v2");
CUresult cuPointerGetAttribute(void *_value, CUpointer_attribute _attribute, CUdeviceptr _pointer) __HIPPARCOS_OWN("cuPointerGetAttribute");
CUresult cuPointerGetAttributes(unsigned _count, CUpointer_attribute *_attributes, void **_values, CUdeviceptr _pointer) __HIPPARCOS_OWN("cuPointerGetAttributes");
CUresult cuPointerSetAttribute(const void *_value, CUpointer_attribute _attribute, CUdeviceptr _pointer) __HIPPARCOS_OWN("cuPointerSetAttribute");
#define cuMemGetAddressRange cuMemGetAddressRange_v2
CUresult cuMemGetAddressRange_v2(CUdeviceptr *_base, size_t *_bytes, CUdeviceptr _pointer) __HIPPARCOS_OWN("cuMemGetAddressRange_v2");
CUresult cuMemPrefetchAsync(const CUdeviceptr _pointer, size_t _bytes, int _device, CUstream _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN_PAIR("cuMemPrefetchAsync", "cuMemPrefetchAsync_ptsz");
CUresult cuMemPrefetchAsync_v2(const CUdeviceptr _pointer, size_t _bytes, CUmemLocation _location, unsigned _flags, CUstream _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN_PAIR("cuMemPrefetchAsync_v2", "cuMemPrefetchAsync_v2_ptsz");
CUresult cuMemAdvise(const CUdeviceptr _pointer, size_t _bytes, CUmem_advise _advice, int _device) __HIPPARCOS_OWN("cuMemAdvise");
CUresult cuMemAdvise_v2(const CUdeviceptr _pointer, size_t _bytes, CUmem_advise _advice, CUmemLocation _location) __HIPPARCOS_OWN("cuMemAdvise_v2");
CUresult cuMemRangeGetAttribute(void *_value, size_t _valueBytes, CUmem_range_attribute _attribute, const CUdeviceptr _pointer, size_t _bytes) __HIPPARCOS_OWN("cuMemRangeGetAttribute");
CUresult cuMemRangeGetAttributes(void **_values, size_t *_valueBytes, CUmem_range_attribute *_attributes, size_t _count, const CUdeviceptr _pointer, size_t _bytes) __HIPPARCOS_OWN("cuMemRangeGetAttributes");
CUresult cuStreamAttachMemAsync(CUstream _stream, CUdeviceptr _pointer, size_t _bytes __HIPPARCOS_DEFAULT(0), unsigned _flags __HIPPARCOS_DEFAULT(4)) __HIPPARCOS_OWN_PAIR("cuStreamAttachMemAsync", "cuStreamAttachMemAsync_ptsz");

// Modules and libraries
CUresult cuModuleLoad(CUmodule *_module, const char *_path) __HIPPARCOS_OWN("cuModuleLoad");
CUresult cuModuleLoadData(CUmodule *_module, const void *_image) __HIPPARCOS_OWN("cuModuleLoadData");
CUresult cuModuleLoadFatBinary(CUmodule *_module, const void *_image) __HIPPARCOS_OWN("cuModuleLoadFatBinary");
CUresult cuModuleLoadDataEx(CUmodule *_module, const void *_image, unsigned _count, CUjit_option *_options, void **_values) __HIPPARCOS_OWN("cuModuleLoadDataEx");
CUresult cuModuleUnload(CUmodule _module) __HIPPARCOS_OWN("cuModuleUnload");
CUresult cuModuleGetFunction(CUfunction *_function, CUmodule _module, const char *_name) __HIPPARCOS_OWN("cuModuleGetFunction");
#define cuModuleGetGlobal cuModuleGetGlobal_v2
CUresult cuModuleGetGlobal_v2(CUdeviceptr *_pointer, size_t *_bytes, CUmodule _module, const char *_name) __HIPPARCOS_OWN("cuModuleGetGlobal_v2");
CUresult cuModuleGetFunctionCount(unsigned *_count, CUmodule _module) __HIPPARCOS_OWN("cuModuleGetFunctionCount");
CUresult cuModuleEnumerateFunctions(CUfunction *_functions, unsigned _count, CUmodule _module) __HIPPARCOS_OWN("cuModuleEnumerateFunctions");
CUresult cuModuleGetLoadingMode(CUmoduleLoadingMode *_mode) __HIPPARCOS_OWN("cuModuleGetLoadingMode");
CUresult cuFuncGetModule(CUmodule *_module, CUfunction _function) __HIPPARCOS_OWN("cuFuncGetModule");
CUresult cuFuncLoad(CUfunction _function) __HIPPARCOS_OWN("cuFuncLoad");
CUresult cuFuncIsLoaded(CUfunctionLoadingState *_state, CUfunction _function) __HIPPARCOS_OWN("cuFuncIsLoaded");
CUresult cuLibraryLoadData(CUlibrary *_library, const void *_image, CUjit_option *_options, void **_values, unsigned _count, CUlibraryOption *_libraryOptions, void **_libraryValues, unsigned _libraryCount) __HIPPARCOS_OWN("cuLibraryLoadData");
CUresult cuLibraryLoadFromFile(CUlibrary *_library, const char *_path, CUjit_option *_options, void **_values, unsigned _count, CUlibraryOption *_libraryOptions, void **_libraryValues, unsigned _libraryCount) __HIPPARCOS_OWN("cuLibraryLoadFromFile");
CUresult cuLibraryUnload(CUlibrary _library) __HIPPARCOS_OWN("cuLibraryUnload");
CUresult cuLibraryGetKernel(CUkernel *_found, CUlibrary _library, const char *_name) __HIPPARCOS_OWN("cuLibraryGetKernel");
CUresult cuLibraryGetKernelCount(unsigned *_count, CUlibrary _library) __HIPPARCOS_OWN("cuLibraryGetKernelCount");
CUresult cuLibraryEnumerateKernels(CUkernel *_kernels, unsigned _count, CUlibrary _library) __HIPPARCOS_OWN("cuLibraryEnumerateKernels");
CUresult cuLibraryGetGlobal(CUdeviceptr *_pointer, size_t *_bytes, CUlibrary _library, const char *_name) __HIPPARCOS_OWN("cuLibraryGetGlobal");
CUresult cuLibraryGetManaged(CUdeviceptr *_pointer, size_t *_bytes, CUlibrary _library, const char *_name) __HIPPARCOS_OWN("cuLibraryGetManaged");
CUresult cuLibraryGetModule(CUmodule *_module, CUlibrary _library) __HIPPARCOS_OWN("cuLibraryGetModule");
CUresult cuKernelGetFunction(CUfunction *_function, CUkernel _handle) __HIPPARCOS_OWN("cuKernelGetFunction");
CUresult cuKernelGetLibrary(CUlibrary *_library, CUkernel _handle) __HIPPARCOS_OWN("cuKernelGetLibrary");
CUresult cuKernelGetName(const char **_name, CUkernel _handle) __HIPPARCOS_OWN("cuKernelGetName");
CUresult cuKernelGetParamInfo(CUkernel _handle, size_t _index, size_t *_offset, size_t *_bytes) __HIPPARCOS_OWN("cuKernelGetParamInfo");
CUresult cuKernelGetAttribute(int *_value, CUfunction_attribute _attribute, CUkernel _handle, CUdevice _device) __HIPPARCOS_OWN("cuKernelGetAttribute");
CUresult cuKernelSetAttribute(CUfunction_attribute _attribute, int _value, CUkernel _handle, CUdevice _device) __HIPPARCOS_OWN("cuKernelSetAttribute");
CUresult cuKernelSetCacheConfig(CUkernel _handle, CUfunc_cache _config, CUdevice _device) __HIPPARCOS_OWN("cuKernelSetCacheConfig");
CUresult cuLibraryGetUnifiedFunction(void **_fptr, CUlibrary _library, const char *_symbol) __HIPPARCOS_OWN("cuLibraryGetUnifiedFunction");

// Memory pools
CUresult cuMemAllocAsync(CUdeviceptr *_pointer, size_t _bytes, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemAllocAsync", "cuMemAllocAsync_ptsz");
CUresult cuMemAllocFromPoolAsync(CUdeviceptr *_pointer, size_t _bytes, CUmemoryPool _pool, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemAllocFromPoolAsync", "cuMemAllocFromPoolAsync_ptsz");
CUresult cuMemFreeAsync(CUdeviceptr _pointer, CUstream _stream) __HIPPARCOS_OWN_PAIR("cuMemFreeAsync", "cuMemFreeAsync_ptsz");
CUresult cuDeviceGetDefaultMemPool(CUmemoryPool *_pool, int _device) __HIPPARCOS_OWN("cuDeviceGetDefaultMemPool");
CUresult cuDeviceGetMemPool(CUmemoryPool *_pool, int _device) __HIPPARCOS_OWN("cuDeviceGetMemPool");
CUresult cuDeviceSetMemPool(int _device, CUmemoryPool _pool) __HIPPARCOS_OWN("cuDeviceSetMemPool");
CUresult cuMemPoolCreate(CUmemoryPool *_pool, const CUmemPoolProps *_properties) __HIPPARCOS_OWN("cuMemPoolCreate");
CUresult cuMemPoolDestroy(CUmemoryPool _pool) __HIPPARCOS_OWN("cuMemPoolDestroy");
CUresult cuMemPoolTrimTo(CUmemoryPool _pool, size_t _keep) __HIPPARCOS_OWN("cuMemPoolTrimTo");
CUresult cuMemPoolGetAttribute(CUmemoryPool _pool, CUmemPool_attribute _attribute, void *_value) __HIPPARCOS_OWN("cuMemPoolGetAttribute");
CUresult cuMemPoolSetAttribute(CUmemoryPool _pool, CUmemPool_attribute _attribute, void *_value) __HIPPARCOS_OWN("cuMemPoolSetAttribute");
CUresult cuMemPoolGetAccess(CUmemAccess_flags *_flags, CUmemoryPool _pool, CUmemLocation *_location) __HIPPARCOS_OWN("cuMemPoolGetAccess");
CUresult cuMemPoolSetAccess(CUmemoryPool _pool, const CUmemAccessDesc *_accesses, size_t _count) __HIPPARCOS_OWN("cuMemPoolSetAccess");
CUresult cuMemPoolExportToShareableHandle(void *_shared, CUmemoryPool _pool, CUmemAllocationHandleType _kind, unsigned long long _flags) __HIPPARCOS_OWN("cuMemPoolExportToShareableHandle");
CUresult cuMemPoolImportFromShareableHandle(CUmemoryPool *_pool, void *_shared, CUmemAllocationHandleType _kind, unsigned long long _flags) __HIPPARCOS_OWN("cuMemPoolImportFromShareableHandle");
CUresult cuMemPoolExportPointer(CUmemPoolPtrExportData *_data, CUdeviceptr _pointer) __HIPPARCOS_OWN("cuMemPoolExportPointer");
CUresult cuMemPoolImportPointer(CUdeviceptr *_pointer, CUmemoryPool _pool, CUmemPoolPtrExportData *_data) __HIPPARCOS_OWN("cuMemPoolImportPointer");

// Run-time compilation
#define cuLinkCreate cuLinkCreate_v2
CUresult cuLinkCreate_v2(unsigned _count, CUjit_option *_options, void **_values, CUlinkState *_state) __HIPPARCOS_OWN("cuLinkCreate_v2");
#define cuLinkAddFile cuLinkAddFile_v2
CUresult cuLinkAddFile_v2(CUlinkState _state, CUjitInputType _type, const char *_path, unsigned _count, CUjit_option *_options, void **_values) __HIPPARCOS_OWN("cuLinkAddFile_v2");
#define cuLinkAddData cuLinkAddData_v2
CUresult cuLinkAddData_v2(CUlinkState _state, CUjitInputType _type, void *_data, size_t _bytes, const char *_name, unsigned _count, CUjit_option *_options, void **_values) __HIPPARCOS_OWN("cuLinkAddData_v2");
CUresult cuLinkComplete(CUlinkState _state, void **_image, size_t *_bytes) __HIPPARCOS_OWN("cuLinkComplete");
CUresult cuLinkDestroy(CUlinkState _state) __HIPPARCOS_OWN("cuLinkDestroy");

// Virtual memory and sharing between processes
CUresult cuMemGetAllocationGranularity(size_t *_bytes, const CUmemAllocationProp *_properties, CUmemAllocationGranularity_flags _option) __HIPPARCOS_OWN("cuMemGetAllocationGranularity");
CUresult cuMemAddressReserve(CUdeviceptr *_pointer, size_t _bytes, size_t _alignment, CUdeviceptr _hint, unsigned long long _flags) __HIPPARCOS_OWN("cuMemAddressReserve");
CUresult cuMemAddressFree(CUdeviceptr _pointer, size_t _bytes) __HIPPARCOS_OWN("cuMemAddressFree");
CUresult cuMemCreate(CUmemGenericAllocationHandle *_memory, size_t _bytes, const CUmemAllocationProp *_properties, unsigned long long _flags) __HIPPARCOS_OWN("cuMemCreate");
CUresult cuMemRelease(CUmemGenericAllocationHandle _memory) __HIPPARCOS_OWN("cuMemRelease");
CUresult cuMemRetainAllocationHandle(CUmemGenericAllocationHandle *_memory, void *_pointer) __HIPPARCOS_OWN("cuMemRetainAllocationHandle");
CUresult cuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp *_properties, CUmemGenericAllocationHandle _memory) __HIPPARCOS_OWN("cuMemGetAllocationPropertiesFromHandle");
CUresult cuMemMap(CUdeviceptr _pointer, size_t _bytes, size_t _offset, CUmemGenericAllocationHandle _memory, unsigned long long _flags) __HIPPARCOS_OWN("cuMemMap");
CUresult cuMemUnmap(CUdeviceptr _pointer, size_t _bytes) __HIPPARCOS_OWN("cuMemUnmap");
CUresult cuMemSetAccess(CUdeviceptr _pointer, size_t _bytes, const CUmemAccessDesc *_accesses, size_t _count) __HIPPARCOS_OWN("cuMemSetAccess");
CUresult cuMemGetAccess(unsigned long long *_flags, const CUmemLocation *_location, CUdeviceptr _pointer) __HIPPARCOS_OWN("cuMemGetAccess");
CUresult cuMemExportToShareableHandle(void *_shared, CUmemGenericAllocationHandle _memory, CUmemAllocationHandleType _kind, unsigned long long _flags) __HIPPARCOS_OWN("cuMemExportToShareableHandle");
CUresult cuMemImportFromShareableHandle(CUmemGenericAllocationHandle *_memory, void *_shared, CUmemAllocationHandleType _kind) __HIPPARCOS_OWN("cuMemImportFromShareableHandle");
CUresult cuIpcGetMemHandle(CUipcMemHandle *_handle, CUdeviceptr _pointer) __HIPPARCOS_OWN("cuIpcGetMemHandle");
#define cuIpcOpenMemHandle cuIpcOpenMemHandle_v2
CUresult cuIpcOpenMemHandle_v2(CUdeviceptr *_pointer, CUipcMemHandle _handle, unsigned _flags) __HIPPARCOS_OWN("cuIpcOpenMemHandle_v2");
CUresult cuIpcCloseMemHandle(CUdeviceptr _pointer) __HIPPARCOS_OWN("cuIpcCloseMemHandle");
CUresult cuIpcGetEventHandle(CUipcEventHandle *_handle, CUevent _event) __HIPPARCOS_OWN("cuIpcGetEventHandle");
CUresult cuIpcOpenEventHandle(CUevent *_event, CUipcEventHandle _handle) __HIPPARCOS_OWN("cuIpcOpenEventHandle");
CUresult cuMemGetHandleForAddressRange(void *_handle, CUdeviceptr _dptr, size_t _size, CUmemRangeHandleType _handleType, unsigned long long _flags) __HIPPARCOS_OWN("cuMemGetHandleForAddressRange");
CUresult cuMemMapArrayAsync(CUarrayMapInfo *_mapInfoList, unsigned _count, CUstream _hStream) __HIPPARCOS_OWN("cuMemMapArrayAsync");
CUresult cuMulticastCreate(CUmemGenericAllocationHandle *_mcHandle, const CUmulticastObjectProp *_prop) __HIPPARCOS_OWN("cuMulticastCreate");
CUresult cuMulticastAddDevice(CUmemGenericAllocationHandle _mcHandle, CUdevice _dev) __HIPPARCOS_OWN("cuMulticastAddDevice");
CUresult cuMulticastBindMem(CUmemGenericAllocationHandle _mcHandle, size_t _mcOffset, CUmemGenericAllocationHandle _memHandle, size_t _memOffset, size_t _size, unsigned long long _flags) __HIPPARCOS_OWN("cuMulticastBindMem");
CUresult cuMulticastBindAddr(CUmemGenericAllocationHandle _mcHandle, size_t _mcOffset, CUdeviceptr _memptr, size_t _size, unsigned long long _flags) __HIPPARCOS_OWN("cuMulticastBindAddr");
CUresult cuMulticastUnbind(CUmemGenericAllocationHandle _mcHandle, CUdevice _dev, size_t _mcOffset, size_t _size) __HIPPARCOS_OWN("cuMulticastUnbind");
CUresult cuMulticastGetGranularity(size_t *_granularity, const CUmulticastObjectProp *_prop, CUmulticastGranularity_flags _option) __HIPPARCOS_OWN("cuMulticastGetGranularity");

// Streams and events
CUresult cuStreamCreate(CUstream *_stream, unsigned _flags) __HIPPARCOS_OWN("cuStreamCreate");
CUresult cuStreamCreateWithPriority(CUstream *_stream, unsigned _flags, int _priority) __HIPPARCOS_OWN("cuStreamCreateWithPriority");
#define cuStreamDestroy cuStreamDestroy_v2
CUresult cuStreamDestroy_v2(CUstream _stream) __HIPPARCOS_OWN_PAIR("cuStreamDestroy_v2", "cuStreamDestroy_ptsz");
CUresult cuCtxGetStreamPriorityRange(int *_least, int *_greatest) __HIPPARCOS_OWN("cuCtxGetStreamPriorityRange");
CUresult cuStreamGetFlags(CUstream _stream, unsigned *_flags) __HIPPARCOS_OWN_PAIR("cuStreamGetFlags", "cuStreamGetFlags_ptsz");
CUresult cuStreamGetPriority(CUstream _stream, int *_priority) __HIPPARCOS_OWN_PAIR("cuStreamGetPriority", "cuStreamGetPriority_ptsz");
CUresult cuStreamGetDevice(CUstream _stream, int *_device) __HIPPARCOS_OWN_PAIR("cuStreamGetDevice", "cuStreamGetDevice_ptsz");
CUresult cuStreamGetId(CUstream _stream, unsigned long long *_id) __HIPPARCOS_OWN_PAIR("cuStreamGetId", "cuStreamGetId_ptsz");
CUresult cuStreamGetCtx(CUstream _stream, CUcontext *_context) __HIPPARCOS_OWN_PAIR("cuStreamGetCtx", "cuStreamGetCtx_ptsz");
CUresult cuStreamGetCtx_v2(CUstream _stream, CUcontext *_context, CUgreenCtx *_green) __HIPPARCOS_OWN_PAIR("cuStreamGetCtx_v2", "cuStreamGetCtx_v2_ptsz");
CUresult cuStreamQuery(CUstream _stream) __HIPPARCOS_OWN_PAIR("cuStreamQuery", "cuStreamQuery_ptsz");
CUresult cuStreamSynchronize(CUstream _stream) __HIPPARCOS_OWN_PAIR("cuStreamSynchronize", "cuStreamSynchronize_ptsz");
CUresult cuStreamWaitEvent(CUstream _stream, CUevent _event, unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN_PAIR("cuStreamWaitEvent", "cuStreamWaitEvent_ptsz");
CUresult cuStreamAddCallback(CUstream _stream, CUstreamCallback _callback, void *_data, unsigned _flags) __HIPPARCOS_OWN_PAIR("cuStreamAddCallback", "cuStreamAddCallback_ptsz");
CUresult cuLaunchHostFunc(CUstream _stream, CUhostFn _function, void *_data) __HIPPARCOS_OWN_PAIR("cuLaunchHostFunc", "cuLaunchHostFunc_ptsz");
#define cuStreamWaitValue32 cuStreamWaitValue32_v2
CUresult cuStreamWaitValue32_v2(CUstream _stream, CUdeviceptr _pointer, unsigned _value, unsigned _flags) __HIPPARCOS_OWN_PAIR("cuStreamWaitValue32_v2", "cuStreamWaitValue32_ptsz");
#define cuStreamWaitValue64 cuStreamWaitValue64_v2
CUresult cuStreamWaitValue64_v2(CUstream _stream, CUdeviceptr _pointer, unsigned long _value, unsigned _flags) __HIPPARCOS_OWN_PAIR("cuStreamWaitValue64_v2", "cuStreamWaitValue64_ptsz");
#define cuStreamWriteValue32 cuStreamWriteValue32_v2
CUresult cuStreamWriteValue32_v2(CUstream _stream, CUdeviceptr _pointer, unsigned _value, unsigned _flags) __HIPPARCOS_OWN_PAIR("cuStreamWriteValue32_v2", "cuStreamWriteValue32_ptsz");
#define cuStreamWriteValue64 cuStreamWriteValue64_v2
CUresult cuStreamWriteValue64_v2(CUstream _stream, CUdeviceptr _pointer, unsigned long _value, unsigned _flags) __HIPPARCOS_OWN_PAIR("cuStreamWriteValue64_v2", "cuStreamWriteValue64_ptsz");
#define cuStreamBatchMemOp cuStreamBatchMemOp_v2
CUresult cuStreamBatchMemOp_v2(CUstream _stream, unsigned _count, CUstreamBatchMemOpParams *_operations, unsigned _flags) __HIPPARCOS_OWN_PAIR("cuStreamBatchMemOp_v2", "cuStreamBatchMemOp_ptsz");
CUresult cuStreamSetAttribute(CUstream _stream, CUstreamAttrID _attribute, const CUstreamAttrValue *_value) __HIPPARCOS_OWN_PAIR("cuStreamSetAttribute", "cuStreamSetAttribute_ptsz");
CUresult cuStreamGetAttribute(CUstream _stream, CUstreamAttrID _attribute, CUstreamAttrValue *_value) __HIPPARCOS_OWN_PAIR("cuStreamGetAttribute", "cuStreamGetAttribute_ptsz");
CUresult cuStreamCopyAttributes(CUstream _to, CUstream _from) __HIPPARCOS_OWN_PAIR("cuStreamCopyAttributes", "cuStreamCopyAttributes_ptsz");
CUresult cuCtxResetPersistingL2Cache(void) __HIPPARCOS_OWN("cuCtxResetPersistingL2Cache");
CUresult cuEventCreate(CUevent *_event, unsigned _flags) __HIPPARCOS_OWN("cuEventCreate");
#define cuEventDestroy cuEventDestroy_v2
CUresult cuEventDestroy_v2(CUevent _event) __HIPPARCOS_OWN("cuEventDestroy_v2");
CUresult cuEventRecord(CUevent _event, CUstream _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN_PAIR("cuEventRecord", "cuEventRecord_ptsz");
CUresult cuEventRecordWithFlags(CUevent _event, CUstream _stream __HIPPARCOS_DEFAULT(0), unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_OWN_PAIR("cuEventRecordWithFlags", "cuEventRecordWithFlags_ptsz");
CUresult cuEventQuery(CUevent _event) __HIPPARCOS_OWN("cuEventQuery");
CUresult cuEventSynchronize(CUevent _event) __HIPPARCOS_OWN("cuEventSynchronize");
CUresult cuEventElapsedTime(float *_milliseconds, CUevent _start, CUevent _stop) __HIPPARCOS_OWN("cuEventElapsedTime");
CUresult cuEventElapsedTime_v2(float *_milliseconds, CUevent _start, CUevent _stop) __HIPPARCOS_OWN("cuEventElapsedTime_v2");

__HIPPARCOS_END_C
