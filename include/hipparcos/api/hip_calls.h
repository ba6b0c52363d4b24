// Generated from crates/api/table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

// Arrays, textures and surfaces
hipError_t hipMallocArray(hipArray_t *_array, const hipChannelFormatDesc *_channels, size_t _width, size_t _height __HIPPARCOS_DEFAULT(0), unsigned _flags __HIPPARCOS_DEFAULT(0));
hipError_t hipMalloc3DArray(hipArray_t *_array, const hipChannelFormatDesc *_channels, hipExtent _extent, unsigned _flags __HIPPARCOS_DEFAULT(0));
hipError_t hipArrayCreate(hipArray_t *_array, const HIP_ARRAY_DESCRIPTOR *_description);
hipError_t hipArray3DCreate(hipArray_t *_array, const HIP_ARRAY3D_DESCRIPTOR *_description);
hipError_t hipFreeArray(hipArray_t _array);
hipError_t hipArrayDestroy(hipArray_t _array);
hipError_t hipArrayGetInfo(hipChannelFormatDesc *_channels, hipExtent *_extent, unsigned *_flags, hipArray_t _array);
hipError_t hipGetChannelDesc(hipChannelFormatDesc *_channels, hipArray_const_t _array);
hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR *_description, hipArray_t _array);
hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR *_description, hipArray_t _array);
hipError_t hipMallocMipmappedArray(hipMipmappedArray_t *_mipmap, const hipChannelFormatDesc *_channels, hipExtent _extent, unsigned _levels, unsigned _flags __HIPPARCOS_DEFAULT(0));
hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t *_mipmap, const HIP_ARRAY3D_DESCRIPTOR *_description, unsigned _levels);
hipError_t hipFreeMipmappedArray(hipMipmappedArray_t _mipmap);
hipError_t hipMipmappedArrayDestroy(hipMipmappedArray_t _mipmap);
hipError_t hipGetMipmappedArrayLevel(hipArray_t *_level, hipMipmappedArray_const_t _mipmap, unsigned _index);
hipError_t hipMipmappedArrayGetLevel(hipArray_t *_level, hipMipmappedArray_t _mipmap, unsigned _index);
hipError_t hipMemcpy2DToArray(hipArray_t _to, size_t _x, size_t _y, const void *_from, size_t _pitch, size_t _width, size_t _height, hipMemcpyKind _kind) __HIPPARCOS_PER_THREAD("hipMemcpy2DToArray_spt");
hipError_t hipMemcpy2DToArray_spt(hipArray_t _to, size_t _x, size_t _y, const void *_from, size_t _pitch, size_t _width, size_t _height, hipMemcpyKind _kind);
hipError_t hipMemcpy2DToArrayAsync(hipArray_t _to, size_t _x, size_t _y, const void *_from, size_t _pitch, size_t _width, size_t _height, hipMemcpyKind _kind, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpy2DToArrayAsync_spt");
hipError_t hipMemcpy2DToArrayAsync_spt(hipArray_t _to, size_t _x, size_t _y, const void *_from, size_t _pitch, size_t _width, size_t _height, hipMemcpyKind _kind, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipMemcpy2DFromArray(void *_to, size_t _pitch, hipArray_const_t _from, size_t _x, size_t _y, size_t _width, size_t _height, hipMemcpyKind _kind) __HIPPARCOS_PER_THREAD("hipMemcpy2DFromArray_spt");
hipError_t hipMemcpy2DFromArray_spt(void *_to, size_t _pitch, hipArray_const_t _from, size_t _x, size_t _y, size_t _width, size_t _height, hipMemcpyKind _kind);
hipError_t hipMemcpy2DFromArrayAsync(void *_to, size_t _pitch, hipArray_const_t _from, size_t _x, size_t _y, size_t _width, size_t _height, hipMemcpyKind _kind, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpy2DFromArrayAsync_spt");
hipError_t hipMemcpy2DFromArrayAsync_spt(void *_to, size_t _pitch, hipArray_const_t _from, size_t _x, size_t _y, size_t _width, size_t _height, hipMemcpyKind _kind, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipMemcpy2DArrayToArray(hipArray_t _to, size_t _toX, size_t _toY, hipArray_const_t _from, size_t _x, size_t _y, size_t _width, size_t _height, hipMemcpyKind _kind) __HIPPARCOS_PER_THREAD("hipMemcpy2DArrayToArray_spt");
hipError_t hipMemcpyToArray(hipArray_t _to, size_t _x, size_t _y, const void *_from, size_t _bytes, hipMemcpyKind _kind) __HIPPARCOS_PER_THREAD("hipMemcpyToArray_spt");
hipError_t hipMemcpyFromArray(void *_to, hipArray_const_t _from, size_t _x, size_t _y, size_t _bytes, hipMemcpyKind _kind) __HIPPARCOS_PER_THREAD("hipMemcpyFromArray_spt");
hipError_t hipMemcpyFromArray_spt(void *_to, hipArray_const_t _from, size_t _x, size_t _y, size_t _bytes, hipMemcpyKind _kind);
hipError_t hipMemcpyHtoA(hipArray_t _to, size_t _x, const void *_from, size_t _bytes) __HIPPARCOS_PER_THREAD("hipMemcpyHtoA_spt");
hipError_t hipMemcpyHtoAAsync(hipArray_t _to, size_t _x, const void *_from, size_t _bytes, hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipMemcpyHtoAAsync_spt");
hipError_t hipMemcpyAtoH(void *_to, hipArray_t _from, size_t _x, size_t _bytes) __HIPPARCOS_PER_THREAD("hipMemcpyAtoH_spt");
hipError_t hipMemcpyAtoHAsync(void *_to, hipArray_t _from, size_t _x, size_t _bytes, hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipMemcpyAtoHAsync_spt");
hipError_t hipMemcpyDtoA(hipArray_t _to, size_t _x, void *_from, size_t _bytes) __HIPPARCOS_PER_THREAD("hipMemcpyDtoA_spt");
hipError_t hipMemcpyAtoD(void *_to, hipArray_t _from, size_t _x, size_t _bytes) __HIPPARCOS_PER_THREAD("hipMemcpyAtoD_spt");
hipError_t hipMemcpyAtoA(hipArray_t _to, size_t _toX, hipArray_t _from, size_t _x, size_t _bytes) __HIPPARCOS_PER_THREAD("hipMemcpyAtoA_spt");
hipError_t hipCreateTextureObject(hipTextureObject_t *_handle, const hipResourceDesc *_resource, const hipTextureDesc *_sampling, const hipResourceViewDesc *_view);
hipError_t hipTexObjectCreate(hipTextureObject_t *_handle, const HIP_RESOURCE_DESC *_resource, const HIP_TEXTURE_DESC *_sampling, const HIP_RESOURCE_VIEW_DESC *_view);
hipError_t hipDestroyTextureObject(hipTextureObject_t _handle);
hipError_t hipTexObjectDestroy(hipTextureObject_t _handle);
hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc *_resource, hipTextureObject_t _handle);
hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC *_resource, hipTextureObject_t _handle);
hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc *_sampling, hipTextureObject_t _handle);
hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC *_sampling, hipTextureObject_t _handle);
hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc *_view, hipTextureObject_t _handle);
hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC *_view, hipTextureObject_t _handle);
hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *_handle, const hipResourceDesc *_resource);
hipError_t hipDestroySurfaceObject(hipSurfaceObject_t _handle);
hipError_t hipModuleGetTexRef(textureReference **_reference, hipModule_t _module, const char *_name);
hipError_t hipGetTextureReference(const textureReference **_reference, const void *_symbol);
hipError_t hipBindTexture(size_t *_offset, const textureReference *_reference, const void *_data, const hipChannelFormatDesc *_channels, size_t _bytes __HIPPARCOS_DEFAULT(~0u));
hipError_t hipBindTexture2D(size_t *_offset, const textureReference *_reference, const void *_data, const hipChannelFormatDesc *_channels, size_t _width, size_t _height, size_t _pitch);
hipError_t hipBindTextureToArray(const textureReference *_reference, hipArray_const_t _array, const hipChannelFormatDesc *_channels);
hipError_t hipBindTextureToMipmappedArray(const textureReference *_reference, hipMipmappedArray_const_t _mipmap, const hipChannelFormatDesc *_channels);
hipError_t hipUnbindTexture(const textureReference *_reference);
hipError_t hipGetTextureAlignmentOffset(size_t *_offset, const textureReference *_reference);
hipError_t hipTexRefSetAddress(size_t *_offset, textureReference *_reference, void *_data, size_t _bytes);
hipError_t hipTexRefSetAddress2D(textureReference *_reference, const HIP_ARRAY_DESCRIPTOR *_plane, void *_data, size_t _pitch);
hipError_t hipTexRefGetAddress(void **_data, const textureReference *_reference);
hipError_t hipTexRefSetArray(textureReference *_reference, hipArray_const_t _array, unsigned _flags);
hipError_t hipTexRefGetArray(hipArray_t *_array, const textureReference *_reference);
hipError_t hipTexRefSetMipmappedArray(textureReference *_reference, hipMipmappedArray_t _mipmap, unsigned _flags);
hipError_t hipTexRefGetMipMappedArray(hipMipmappedArray_t *_mipmap, const textureReference *_reference);
hipError_t hipTexRefSetAddressMode(textureReference *_reference, int _axis, hipTextureAddressMode _mode);
hipError_t hipTexRefGetAddressMode(hipTextureAddressMode *_mode, const textureReference *_reference, int _axis);
hipError_t hipTexRefSetFlags(textureReference *_reference, unsigned _flags);
hipError_t hipTexRefGetFlags(unsigned *_flags, const textureReference *_reference);
hipError_t hipTexRefSetFormat(textureReference *_reference, hipArray_Format _format, int _channels);
hipError_t hipTexRefGetFormat(hipArray_Format *_format, int *_channels, const textureReference *_reference);
hipError_t hipTexRefSetBorderColor(textureReference *_reference, float *_colour);
hipError_t hipTexRefGetBorderColor(float *_colour, const textureReference *_reference);
hipError_t hipTexRefSetFilterMode(textureReference *_reference, hipTextureFilterMode _mode);
hipError_t hipTexRefGetFilterMode(hipTextureFilterMode *_mode, const textureReference *_reference);
hipError_t hipTexRefSetMipmapFilterMode(textureReference *_reference, hipTextureFilterMode _mode);
hipError_t hipTexRefGetMipmapFilterMode(hipTextureFilterMode *_mode, const textureReference *_reference);
hipError_t hipTexRefSetMaxAnisotropy(textureReference *_reference, unsigned _most);
hipError_t hipTexRefGetMaxAnisotropy(int *_most, const textureReference *_reference);
hipError_t hipTexRefSetMipmapLevelBias(textureReference *_reference, float _bias);
hipError_t hipTexRefGetMipmapLevelBias(float *_bias, const textureReference *_reference);
hipError_t hipTexRefSetMipmapLevelClamp(textureReference *_reference, float _lowest, float _highest);
hipError_t hipTexRefGetMipmapLevelClamp(float *_lowest, float *_highest, const textureReference *_reference);
hipError_t hipDeviceGetTexture1DLinearMaxWidth(hipMemPool_t *_mem_pool, int _device);

// Contexts
hipError_t hipCtxCreate(hipCtx_t *_context, unsigned _flags, hipDevice_t _device);
hipError_t hipCtxDestroy(hipCtx_t _context);
hipError_t hipCtxPushCurrent(hipCtx_t _context);
hipError_t hipCtxPopCurrent(hipCtx_t *_context);
hipError_t hipCtxSetCurrent(hipCtx_t _context);
hipError_t hipCtxGetCurrent(hipCtx_t *_context);
hipError_t hipCtxGetDevice(hipDevice_t *_device);
hipError_t hipCtxGetApiVersion(hipCtx_t _context, int *_version);
hipError_t hipCtxEnablePeerAccess(hipCtx_t _peer, unsigned _flags);
hipError_t hipCtxDisablePeerAccess(hipCtx_t _peer);
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *_context, hipDevice_t _device);
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t _device);
hipError_t hipDevicePrimaryCtxReset(hipDevice_t _device);
hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t _device, unsigned _flags);
hipError_t hipDevicePrimaryCtxGetState(hipDevice_t _device, unsigned *_flags, int *_active);

// Copies and fills
hipError_t hipMemcpy(void *_to, const void *_from, size_t _bytes, hipMemcpyKind _kind) __HIPPARCOS_PER_THREAD("hipMemcpy_spt");
hipError_t hipMemcpy_spt(void *_to, const void *_from, size_t _bytes, hipMemcpyKind _kind);
hipError_t hipMemcpyAsync(void *_to, const void *_from, size_t _bytes, hipMemcpyKind _kind, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpyAsync_spt");
hipError_t hipMemcpyAsync_spt(void *_to, const void *_from, size_t _bytes, hipMemcpyKind _kind, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipMemcpyWithStream(void *_to, const void *_from, size_t _bytes, hipMemcpyKind _kind, hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipMemcpyWithStream_spt");
hipError_t hipMemcpyHtoD(void *_to, const void *_from, size_t _bytes) __HIPPARCOS_PER_THREAD("hipMemcpyHtoD_spt");
hipError_t hipMemcpyDtoH(void *_to, void *_from, size_t _bytes) __HIPPARCOS_PER_THREAD("hipMemcpyDtoH_spt");
hipError_t hipMemcpyDtoD(void *_to, void *_from, size_t _bytes) __HIPPARCOS_PER_THREAD("hipMemcpyDtoD_spt");
hipError_t hipMemcpyHtoDAsync(void *_to, const void *_from, size_t _bytes, hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipMemcpyHtoDAsync_spt");
hipError_t hipMemcpyDtoHAsync(void *_to, void *_from, size_t _bytes, hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipMemcpyDtoHAsync_spt");
hipError_t hipMemcpyDtoDAsync(void *_to, void *_from, size_t _bytes, hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipMemcpyDtoDAsync_spt");
hipError_t hipMemcpyPeer(void *_to, int _toDevice, const void *_from, int _fromDevice, size_t _bytes) __HIPPARCOS_PER_THREAD("hipMemcpyPeer_spt");
hipError_t hipMemcpyPeerAsync(void *_to, int _toDevice, const void *_from, int _fromDevice, size_t _bytes, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpyPeerAsync_spt");
hipError_t hipMemcpyToSymbol(const void *_symbol, const void *_from, size_t _bytes, size_t _offset __HIPPARCOS_DEFAULT(0), hipMemcpyKind _kind __HIPPARCOS_DEFAULT(hipMemcpyHostToDevice)) __HIPPARCOS_PER_THREAD("hipMemcpyToSymbol_spt");
hipError_t hipMemcpyToSymbol_spt(const void *_symbol, const void *_from, size_t _bytes, size_t _offset __HIPPARCOS_DEFAULT(0), hipMemcpyKind _kind __HIPPARCOS_DEFAULT(hipMemcpyHostToDevice));
hipError_t hipMemcpyFromSymbol(void *_to, const void *_symbol, size_t _bytes, size_t _offset __HIPPARCOS_DEFAULT(0), hipMemcpyKind _kind __HIPPARCOS_DEFAULT(hipMemcpyDeviceToHost)) __HIPPARCOS_PER_THREAD("hipMemcpyFromSymbol_spt");
hipError_t hipMemcpyFromSymbol_spt(void *_to, const void *_symbol, size_t _bytes, size_t _offset __HIPPARCOS_DEFAULT(0), hipMemcpyKind _kind __HIPPARCOS_DEFAULT(hipMemcpyDeviceToHost));
hipError_t hipMemcpyToSymbolAsync(const void *_symbol, const void *_from, size_t _bytes, size_t _offset, hipMemcpyKind _kind, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpyToSymbolAsync_spt");
hipError_t hipMemcpyToSymbolAsync_spt(const void *_symbol, const void *_from, size_t _bytes, size_t _offset, hipMemcpyKind _kind, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipMemcpyFromSymbolAsync(void *_to, const void *_symbol, size_t _bytes, size_t _offset, hipMemcpyKind _kind, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpyFromSymbolAsync_spt");
hipError_t hipMemcpyFromSymbolAsync_spt(void *_to, const void *_symbol, size_t _bytes, size_t _offset, hipMemcpyKind _kind, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipMemcpy2D(void *_to, size_t _toPitch, const void *_from, size_t _fromPitch, size_t _width, size_t _height, hipMemcpyKind _kind) __HIPPARCOS_PER_THREAD("hipMemcpy2D_spt");
hipError_t hipMemcpy2D_spt(void *_to, size_t _toPitch, const void *_from, size_t _fromPitch, size_t _width, size_t _height, hipMemcpyKind _kind);
hipError_t hipMemcpy2DAsync(void *_to, size_t _toPitch, const void *_from, size_t _fromPitch, size_t _width, size_t _height, hipMemcpyKind _kind, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpy2DAsync_spt");
hipError_t hipMemcpy2DAsync_spt(void *_to, size_t _toPitch, const void *_from, size_t _fromPitch, size_t _width, size_t _height, hipMemcpyKind _kind, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipMemcpy3D(const hipMemcpy3DParms *_parameters) __HIPPARCOS_PER_THREAD("hipMemcpy3D_spt");
hipError_t hipMemcpy3D_spt(const hipMemcpy3DParms *_parameters);
hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms *_parameters, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpy3DAsync_spt");
hipError_t hipMemcpy3DAsync_spt(const hipMemcpy3DParms *_parameters, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipMemcpyParam2D(const hip_Memcpy2D *_parameters) __HIPPARCOS_PER_THREAD("hipMemcpyParam2D_spt");
hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D *_parameters) __HIPPARCOS_PER_THREAD("hipDrvMemcpy2DUnaligned_spt");
hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D *_parameters, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemcpyParam2DAsync_spt");
hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D *_parameters) __HIPPARCOS_PER_THREAD("hipDrvMemcpy3D_spt");
hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D *_parameters, hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipDrvMemcpy3DAsync_spt");
hipError_t hipMemset(void *_to, int _value, size_t _bytes) __HIPPARCOS_PER_THREAD("hipMemset_spt");
hipError_t hipMemset_spt(void *_to, int _value, size_t _bytes);
hipError_t hipMemsetAsync(void *_to, int _value, size_t _bytes, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemsetAsync_spt");
hipError_t hipMemsetAsync_spt(void *_to, int _value, size_t _bytes, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipMemsetD8(void *_to, unsigned char _value, size_t _count) __HIPPARCOS_PER_THREAD("hipMemsetD8_spt");
hipError_t hipMemsetD16(void *_to, unsigned short _value, size_t _count) __HIPPARCOS_PER_THREAD("hipMemsetD16_spt");
hipError_t hipMemsetD32(void *_to, int _value, size_t _count) __HIPPARCOS_PER_THREAD("hipMemsetD32_spt");
hipError_t hipMemsetD8Async(void *_to, unsigned char _value, size_t _count, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemsetD8Async_spt");
hipError_t hipMemsetD16Async(void *_to, unsigned short _value, size_t _count, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemsetD16Async_spt");
hipError_t hipMemsetD32Async(void *_to, int _value, size_t _count, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemsetD32Async_spt");
hipError_t hipMemset2D(void *_to, size_t _pitch, int _value, size_t _width, size_t _height) __HIPPARCOS_PER_THREAD("hipMemset2D_spt");
hipError_t hipMemset2D_spt(void *_to, size_t _pitch, int _value, size_t _width, size_t _height);
hipError_t hipMemset2DAsync(void *_to, size_t _pitch, int _value, size_t _width, size_t _height, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemset2DAsync_spt");
hipError_t hipMemset2DAsync_spt(void *_to, size_t _pitch, int _value, size_t _width, size_t _height, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipMemset3D(hipPitchedPtr _to, int _value, hipExtent _extent) __HIPPARCOS_PER_THREAD("hipMemset3D_spt");
hipError_t hipMemset3D_spt(hipPitchedPtr _to, int _value, hipExtent _extent);
hipError_t hipMemset3DAsync(hipPitchedPtr _to, int _value, hipExtent _extent, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemset3DAsync_spt");
hipError_t hipMemset3DAsync_spt(hipPitchedPtr _to, int _value, hipExtent _extent, hipStream_t _stream __HIPPARCOS_DEFAULT(0));

// Devices
hipError_t hipInit(unsigned _flags);
hipError_t hipDriverGetVersion(int *_version);
hipError_t hipRuntimeGetVersion(int *_version);
hipError_t hipGetDeviceCount(int *_count);
hipError_t hipGetDevice(int *_device);
hipError_t hipSetDevice(int _device);
hipError_t hipSetValidDevices(int *_devices, int _count);
#define hipChooseDevice hipChooseDeviceR0600
hipError_t hipChooseDeviceR0600(int *_device, const hipDeviceProp_t *_wanted);
hipError_t hipDeviceGet(hipDevice_t *_device, int _ordinal);
#define hipGetDeviceProperties hipGetDevicePropertiesR0600
hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_t *_properties, int _device);
hipError_t hipDeviceGetAttribute(int *_value, hipDeviceAttribute_t _attribute, int _device);
hipError_t hipDeviceComputeCapability(int *_major, int *_minor, hipDevice_t _device);
hipError_t hipDeviceGetName(char *_name, int _length, hipDevice_t _device);
hipError_t hipDeviceGetUuid(hipUUID *_uuid, hipDevice_t _device);
hipError_t hipDeviceTotalMem(size_t *_bytes, hipDevice_t _device);
hipError_t hipDeviceGetPCIBusId(char *_name, int _length, int _device);
hipError_t hipDeviceGetByPCIBusId(int *_device, const char *_name);
hipError_t hipDeviceSynchronize(void);
hipError_t hipCtxSynchronize(void);
hipError_t hipDeviceReset(void);
hipError_t hipGetDeviceFlags(unsigned *_flags);
hipError_t hipCtxGetFlags(unsigned *_flags);
hipError_t hipSetDeviceFlags(unsigned _flags);
hipError_t hipDeviceGetLimit(size_t *_value, hipLimit_t _limit);
hipError_t hipDeviceSetLimit(hipLimit_t _limit, size_t _value);
hipError_t hipDeviceGetCacheConfig(hipFuncCache_t *_config);
hipError_t hipCtxGetCacheConfig(hipFuncCache_t *_config);
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t _config);
hipError_t hipCtxSetCacheConfig(hipFuncCache_t _config);
hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig *_config);
hipError_t hipCtxGetSharedMemConfig(hipSharedMemConfig *_config);
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig _config);
hipError_t hipCtxSetSharedMemConfig(hipSharedMemConfig _config);
hipError_t hipDeviceCanAccessPeer(int *_can, int _device, int _peer);
hipError_t hipDeviceEnablePeerAccess(int _peer, unsigned _flags);
hipError_t hipDeviceDisablePeerAccess(int _peer);
hipError_t hipDeviceGetP2PAttribute(int *_value, hipDeviceP2PAttr _attribute, int _device, int _peer);
hipError_t hipExtGetLinkTypeAndHopCount(int _device, int _peer, unsigned *_link, unsigned *_hops);

// Errors, profiling and entry points
hipError_t hipGetLastError(void);
hipError_t hipExtGetLastError(void);
hipError_t hipPeekAtLastError(void);
const char *hipGetErrorName(hipError_t _error);
const char *hipGetErrorString(hipError_t _error);
hipError_t hipDrvGetErrorName(hipError_t _error, const char **_name);
hipError_t hipDrvGetErrorString(hipError_t _error, const char **_description);
hipError_t hipProfilerStart(void);
hipError_t hipProfilerStop(void);
const char *hipApiName(unsigned _number);
hipError_t hipGetProcAddress(const char *_name, void **_function, int _version, unsigned long _flags, hipDriverProcAddressQueryResult *_status __HIPPARCOS_DEFAULT(0));

// Graphs
hipError_t hipStreamBeginCapture(hipStream_t _stream, hipStreamCaptureMode _mode) __HIPPARCOS_PER_THREAD("hipStreamBeginCapture_spt");
hipError_t hipStreamBeginCapture_spt(hipStream_t _stream, hipStreamCaptureMode _mode);
hipError_t hipStreamBeginCaptureToGraph(hipStream_t _stream, hipGraph_t _graph, const hipGraphNode_t *_after, const hipGraphEdgeData *_edges, size_t _count, hipStreamCaptureMode _mode) __HIPPARCOS_PER_THREAD("hipStreamBeginCaptureToGraph_spt");
hipError_t hipStreamEndCapture(hipStream_t _stream, hipGraph_t *_graph) __HIPPARCOS_PER_THREAD("hipStreamEndCapture_spt");
hipError_t hipStreamEndCapture_spt(hipStream_t _stream, hipGraph_t *_graph);
hipError_t hipStreamIsCapturing(hipStream_t _stream, hipStreamCaptureStatus *_status) __HIPPARCOS_PER_THREAD("hipStreamIsCapturing_spt");
hipError_t hipStreamIsCapturing_spt(hipStream_t _stream, hipStreamCaptureStatus *_status);
hipError_t hipStreamGetCaptureInfo(hipStream_t _stream, hipStreamCaptureStatus *_status, unsigned long long *_id) __HIPPARCOS_PER_THREAD("hipStreamGetCaptureInfo_spt");
hipError_t hipStreamGetCaptureInfo_spt(hipStream_t _stream, hipStreamCaptureStatus *_status, unsigned long long *_id);
hipError_t hipStreamGetCaptureInfo_v2(hipStream_t _stream, hipStreamCaptureStatus *_status, unsigned long long *_id __HIPPARCOS_DEFAULT(0), hipGraph_t *_graph __HIPPARCOS_DEFAULT(0), const hipGraphNode_t **_after __HIPPARCOS_DEFAULT(0), size_t *_count __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipStreamGetCaptureInfo_v2_spt");
hipError_t hipStreamGetCaptureInfo_v2_spt(hipStream_t _stream, hipStreamCaptureStatus *_status, unsigned long long *_id __HIPPARCOS_DEFAULT(0), hipGraph_t *_graph __HIPPARCOS_DEFAULT(0), const hipGraphNode_t **_after __HIPPARCOS_DEFAULT(0), size_t *_count __HIPPARCOS_DEFAULT(0));
hipError_t hipStreamUpdateCaptureDependencies(hipStream_t _stream, hipGraphNode_t *_after, size_t _count, unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipStreamUpdateCaptureDependencies_spt");
hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *_mode);
hipError_t hipGraphCreate(hipGraph_t *_graph, unsigned _flags);
hipError_t hipGraphDestroy(hipGraph_t _graph);
hipError_t hipGraphClone(hipGraph_t *_clone, hipGraph_t _graph);
hipError_t hipGraphGetNodes(hipGraph_t _graph, hipGraphNode_t *_nodes, size_t *_count);
hipError_t hipGraphGetRootNodes(hipGraph_t _graph, hipGraphNode_t *_nodes, size_t *_count);
hipError_t hipGraphGetEdges(hipGraph_t _graph, hipGraphNode_t *_from, hipGraphNode_t *_to, size_t *_count);
hipError_t hipGraphAddDependencies(hipGraph_t _graph, const hipGraphNode_t *_from, const hipGraphNode_t *_to, size_t _count);
hipError_t hipGraphRemoveDependencies(hipGraph_t _graph, const hipGraphNode_t *_from, const hipGraphNode_t *_to, size_t _count);
hipError_t hipGraphDebugDotPrint(hipGraph_t _graph, const char *_path, unsigned _flags);
hipError_t hipGraphDestroyNode(hipGraphNode_t _node);
hipError_t hipGraphNodeGetType(hipGraphNode_t _node, hipGraphNodeType *_kind);
hipError_t hipGraphNodeGetDependencies(hipGraphNode_t _node, hipGraphNode_t *_nodes, size_t *_count);
hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t _node, hipGraphNode_t *_nodes, size_t *_count);
hipError_t hipGraphNodeFindInClone(hipGraphNode_t *_node, hipGraphNode_t _original, hipGraph_t _clone);
hipError_t hipGraphInstantiate(hipGraphExec_t *_executable, hipGraph_t _graph, hipGraphNode_t *_failed, char *_log, size_t _logBytes);
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *_executable, hipGraph_t _graph, unsigned long long _flags __HIPPARCOS_DEFAULT(0));
hipError_t hipGraphInstantiateWithParams(hipGraphExec_t *_executable, hipGraph_t _graph, hipGraphInstantiateParams *_parameters);
hipError_t hipGraphExecGetFlags(hipGraphExec_t _executable, unsigned long long *_flags);
hipError_t hipGraphLaunch(hipGraphExec_t _executable, hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipGraphLaunch_spt");
hipError_t hipGraphLaunch_spt(hipGraphExec_t _executable, hipStream_t _stream);
hipError_t hipGraphUpload(hipGraphExec_t _executable, hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipGraphUpload_spt");
hipError_t hipGraphExecDestroy(hipGraphExec_t _executable);
hipError_t hipGraphExecUpdate(hipGraphExec_t _executable, hipGraph_t _graph, hipGraphNode_t *_failed, hipGraphExecUpdateResult *_result);
hipError_t hipGraphNodeSetEnabled(hipGraphExec_t _executable, hipGraphNode_t _node, unsigned _enabled);
hipError_t hipGraphNodeGetEnabled(hipGraphExec_t _executable, hipGraphNode_t _node, unsigned *_enabled);
hipError_t hipGraphAddEmptyNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count);
hipError_t hipGraphAddKernelNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, const hipKernelNodeParams *_parameters);
hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t _node, const hipKernelNodeParams *_parameters);
hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t _executable, hipGraphNode_t _node, const hipKernelNodeParams *_parameters);
hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t _node, hipKernelNodeParams *_parameters);
hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t _node, hipKernelNodeAttrID _attribute, hipKernelNodeAttrValue *_value);
hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t _node, hipKernelNodeAttrID _attribute, const hipKernelNodeAttrValue *_value);
hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t _from, hipGraphNode_t _to);
hipError_t hipGraphAddMemcpyNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, const hipMemcpy3DParms *_parameters);
hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t _node, const hipMemcpy3DParms *_parameters);
hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t _executable, hipGraphNode_t _node, const hipMemcpy3DParms *_parameters);
hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t _node, hipMemcpy3DParms *_parameters);
hipError_t hipDrvGraphAddMemcpyNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, const HIP_MEMCPY3D *_parameters, hipCtx_t _context);
hipError_t hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t _node, const HIP_MEMCPY3D *_parameters);
hipError_t hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t _executable, hipGraphNode_t _node, const HIP_MEMCPY3D *_parameters, hipCtx_t _context);
hipError_t hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t _node, HIP_MEMCPY3D *_parameters);
hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, void *_to, const void *_from, size_t _bytes, hipMemcpyKind _kind);
hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t _node, void *_to, const void *_from, size_t _bytes, hipMemcpyKind _kind);
hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t _executable, hipGraphNode_t _node, void *_to, const void *_from, size_t _bytes, hipMemcpyKind _kind);
hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, const void *_symbol, const void *_from, size_t _bytes, size_t _offset, hipMemcpyKind _kind);
hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t _node, const void *_symbol, const void *_from, size_t _bytes, size_t _offset, hipMemcpyKind _kind);
hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t _executable, hipGraphNode_t _node, const void *_symbol, const void *_from, size_t _bytes, size_t _offset, hipMemcpyKind _kind);
hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, void *_to, const void *_symbol, size_t _bytes, size_t _offset, hipMemcpyKind _kind);
hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t _node, void *_to, const void *_symbol, size_t _bytes, size_t _offset, hipMemcpyKind _kind);
hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t _executable, hipGraphNode_t _node, void *_to, const void *_symbol, size_t _bytes, size_t _offset, hipMemcpyKind _kind);
hipError_t hipGraphAddMemsetNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, const hipMemsetParams *_parameters);
hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t _node, const hipMemsetParams *_parameters);
hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t _executable, hipGraphNode_t _node, const hipMemsetParams *_parameters);
hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t _node, hipMemsetParams *_parameters);
hipError_t hipDrvGraphAddMemsetNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, const HIP_MEMSET_NODE_PARAMS *_parameters, hipCtx_t _context);
hipError_t hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t _executable, hipGraphNode_t _node, const HIP_MEMSET_NODE_PARAMS *_parameters, hipCtx_t _context);
hipError_t hipGraphAddHostNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, const hipHostNodeParams *_parameters);
hipError_t hipGraphHostNodeSetParams(hipGraphNode_t _node, const hipHostNodeParams *_parameters);
hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t _executable, hipGraphNode_t _node, const hipHostNodeParams *_parameters);
hipError_t hipGraphHostNodeGetParams(hipGraphNode_t _node, hipHostNodeParams *_parameters);
hipError_t hipGraphAddChildGraphNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, hipGraph_t _child);
hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t _executable, hipGraphNode_t _node, hipGraph_t _child);
hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t _node, hipGraph_t *_child);
hipError_t hipGraphAddEventRecordNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, hipEvent_t _event);
hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t _node, hipEvent_t _event);
hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t _executable, hipGraphNode_t _node, hipEvent_t _event);
hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t _node, hipEvent_t *_event);
hipError_t hipGraphAddEventWaitNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, hipEvent_t _event);
hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t _node, hipEvent_t _event);
hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t _executable, hipGraphNode_t _node, hipEvent_t _event);
hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t _node, hipEvent_t *_event);
hipError_t hipGraphAddMemAllocNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, hipMemAllocNodeParams *_parameters);
hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t _node, hipMemAllocNodeParams *_parameters);
hipError_t hipGraphAddMemFreeNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, void *_pointer);
hipError_t hipDrvGraphAddMemFreeNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, void *_pointer);
hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t _node, void *_pointer);
hipError_t hipDeviceGetGraphMemAttribute(int _device, hipGraphMemAttributeType _attribute, void *_value);
hipError_t hipDeviceSetGraphMemAttribute(int _device, hipGraphMemAttributeType _attribute, void *_value);
hipError_t hipDeviceGraphMemTrim(int _device);
hipError_t hipUserObjectCreate(hipUserObject_t *_object, void *_data, hipHostFn_t _destroy, unsigned _references, unsigned _flags);
hipError_t hipUserObjectRetain(hipUserObject_t _object, unsigned _count __HIPPARCOS_DEFAULT(1));
hipError_t hipUserObjectRelease(hipUserObject_t _object, unsigned _count __HIPPARCOS_DEFAULT(1));
hipError_t hipGraphRetainUserObject(hipGraph_t _graph, hipUserObject_t _object, unsigned _count __HIPPARCOS_DEFAULT(1), unsigned _flags __HIPPARCOS_DEFAULT(0));
hipError_t hipGraphReleaseUserObject(hipGraph_t _graph, hipUserObject_t _object, unsigned _count __HIPPARCOS_DEFAULT(1));
hipError_t hipGraphAddNode(hipGraphNode_t *_node, hipGraph_t _graph, const hipGraphNode_t *_after, size_t _count, hipGraphNodeParams *_parameters);
hipError_t hipGraphNodeSetParams(hipGraphNode_t _node, hipGraphNodeParams *_parameters);
hipError_t hipGraphExecNodeSetParams(hipGraphExec_t _executable, hipGraphNode_t _node, hipGraphNodeParams *_parameters);
hipError_t hipGraphAddBatchMemOpNode(hipGraphNode_t *_phGraphNode, hipGraph_t _hGraph, const hipGraphNode_t *_dependencies, size_t _numDependencies, const hipBatchMemOpNodeParams *_nodeParams);
hipError_t hipGraphBatchMemOpNodeGetParams(hipGraphNode_t _hNode, hipBatchMemOpNodeParams *_nodeParams_out);
hipError_t hipGraphBatchMemOpNodeSetParams(hipGraphNode_t _hNode, hipBatchMemOpNodeParams *_nodeParams);
hipError_t hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t _hGraphExec, hipGraphNode_t _hNode, const hipBatchMemOpNodeParams *_nodeParams);

// External memory and graphics
hipError_t hipImportExternalSemaphore(hipExternalSemaphore_t *_extSem_out, const hipExternalSemaphoreHandleDesc *_semHandleDesc);
hipError_t hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t *_extSemArray, const hipExternalSemaphoreSignalParams *_paramsArray, unsigned _numExtSems, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t *_extSemArray, const hipExternalSemaphoreWaitParams *_paramsArray, unsigned _numExtSems, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipDestroyExternalSemaphore(hipExternalSemaphore_t _extSem);
hipError_t hipImportExternalMemory(hipExternalMemory_t *_extMem_out, const hipExternalMemoryHandleDesc *_memHandleDesc);
hipError_t hipExternalMemoryGetMappedBuffer(void **_devPtr, hipExternalMemory_t _extMem, const hipExternalMemoryBufferDesc *_bufferDesc);
hipError_t hipDestroyExternalMemory(hipExternalMemory_t _extMem);
hipError_t hipExternalMemoryGetMappedMipmappedArray(hipMipmappedArray_t *_mipmap, hipExternalMemory_t _extMem, const hipExternalMemoryMipmappedArrayDesc *_mipmapDesc);
hipError_t hipGraphAddExternalSemaphoresWaitNode(hipGraphNode_t *_pGraphNode, hipGraph_t _graph, const hipGraphNode_t *_pDependencies, size_t _numDependencies, const hipExternalSemaphoreWaitNodeParams *_nodeParams);
hipError_t hipGraphAddExternalSemaphoresSignalNode(hipGraphNode_t *_pGraphNode, hipGraph_t _graph, const hipGraphNode_t *_pDependencies, size_t _numDependencies, const hipExternalSemaphoreSignalNodeParams *_nodeParams);
hipError_t hipGraphExternalSemaphoresSignalNodeSetParams(hipGraphNode_t _hNode, const hipExternalSemaphoreSignalNodeParams *_nodeParams);
hipError_t hipGraphExternalSemaphoresWaitNodeSetParams(hipGraphNode_t _hNode, const hipExternalSemaphoreWaitNodeParams *_nodeParams);
hipError_t hipGraphExternalSemaphoresSignalNodeGetParams(hipGraphNode_t _hNode, hipExternalSemaphoreSignalNodeParams *_params_out);
hipError_t hipGraphExternalSemaphoresWaitNodeGetParams(hipGraphNode_t _hNode, hipExternalSemaphoreWaitNodeParams *_params_out);
hipError_t hipGraphExecExternalSemaphoresSignalNodeSetParams(hipGraphExec_t _hGraphExec, hipGraphNode_t _hNode, const hipExternalSemaphoreSignalNodeParams *_nodeParams);
hipError_t hipGraphExecExternalSemaphoresWaitNodeSetParams(hipGraphExec_t _hGraphExec, hipGraphNode_t _hNode, const hipExternalSemaphoreWaitNodeParams *_nodeParams);
hipError_t hipGraphicsMapResources(int _count, hipGraphicsResource_t *_resources, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipGraphicsSubResourceGetMappedArray(hipArray_t *_array, hipGraphicsResource_t _resource, unsigned _arrayIndex, unsigned _mipLevel);
hipError_t hipGraphicsResourceGetMappedPointer(void **_devPtr, size_t *_size, hipGraphicsResource_t _resource);
hipError_t hipGraphicsUnmapResources(int _count, hipGraphicsResource_t *_resources, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipGraphicsUnregisterResource(hipGraphicsResource_t _resource);

// Kernels
hipError_t hipLaunchKernel(const void *_kernel, dim3 _grid, dim3 _block, void **_arguments, size_t _sharedBytes __HIPPARCOS_DEFAULT(0), hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipLaunchKernel_spt");
hipError_t hipLaunchKernel_spt(const void *_kernel, dim3 _grid, dim3 _block, void **_arguments, size_t _sharedBytes __HIPPARCOS_DEFAULT(0), hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipLaunchCooperativeKernel(const void *_kernel, dim3 _grid, dim3 _block, void **_arguments, unsigned _sharedBytes __HIPPARCOS_DEFAULT(0), hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipLaunchCooperativeKernel_spt");
hipError_t hipLaunchCooperativeKernel_spt(const void *_kernel, dim3 _grid, dim3 _block, void **_arguments, unsigned _sharedBytes __HIPPARCOS_DEFAULT(0), hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipExtLaunchKernel(const void *_kernel, dim3 _grid, dim3 _block, void **_arguments, size_t _sharedBytes, hipStream_t _stream, hipEvent_t _start, hipEvent_t _stop, int _flags) __HIPPARCOS_PER_THREAD("hipExtLaunchKernel_spt");
hipError_t hipModuleLaunchKernel(hipFunction_t _function, unsigned _gridX, unsigned _gridY, unsigned _gridZ, unsigned _blockX, unsigned _blockY, unsigned _blockZ, unsigned _sharedBytes, hipStream_t _stream, void **_arguments, void **_extra) __HIPPARCOS_PER_THREAD("hipModuleLaunchKernel_spt");
hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t _function, unsigned _gridX, unsigned _gridY, unsigned _gridZ, unsigned _blockX, unsigned _blockY, unsigned _blockZ, unsigned _sharedBytes, hipStream_t _stream, void **_arguments) __HIPPARCOS_PER_THREAD("hipModuleLaunchCooperativeKernel_spt");
hipError_t hipExtModuleLaunchKernel(hipFunction_t _function, unsigned _threadsX, unsigned _threadsY, unsigned _threadsZ, unsigned _blockX, unsigned _blockY, unsigned _blockZ, size_t _sharedBytes, hipStream_t _stream, void **_arguments, void **_extra, hipEvent_t _start __HIPPARCOS_DEFAULT(0), hipEvent_t _stop __HIPPARCOS_DEFAULT(0), unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipExtModuleLaunchKernel_spt");
hipError_t hipHccModuleLaunchKernel(hipFunction_t _function, unsigned _threadsX, unsigned _threadsY, unsigned _threadsZ, unsigned _blockX, unsigned _blockY, unsigned _blockZ, size_t _sharedBytes, hipStream_t _stream, void **_arguments, void **_extra, hipEvent_t _start __HIPPARCOS_DEFAULT(0), hipEvent_t _stop __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipHccModuleLaunchKernel_spt");
hipError_t hipExtLaunchMultiKernelMultiDevice(hipLaunchParams *_launches, int _count, unsigned _flags);
hipError_t hipLaunchCooperativeKernelMultiDevice(hipLaunchParams *_launches, int _count, unsigned _flags);
hipError_t hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams *_launches, unsigned _count, unsigned _flags);
hipError_t hipConfigureCall(dim3 _grid, dim3 _block, size_t _sharedBytes __HIPPARCOS_DEFAULT(0), hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipConfigureCall_spt");
hipError_t hipSetupArgument(const void *_argument, size_t _bytes, size_t _offset);
hipError_t hipLaunchByPtr(const void *_kernel);
hipError_t hipFuncGetAttributes(hipFuncAttributes *_attributes, const void *_kernel);
hipError_t hipFuncGetAttribute(int *_value, hipFunction_attribute _attribute, hipFunction_t _function);
hipError_t hipFuncSetAttribute(const void *_kernel, hipFuncAttribute _attribute, int _value);
hipError_t hipFuncSetCacheConfig(const void *_kernel, hipFuncCache_t _config);
hipError_t hipFuncSetSharedMemConfig(const void *_kernel, hipSharedMemConfig _config);
const char *hipKernelNameRef(hipFunction_t _function);
const char *hipKernelNameRefByPtr(const void *_kernel, hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipKernelNameRefByPtr_spt");
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *_blocks, const void *_kernel, int _threads, size_t _sharedBytes);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *_blocks, const void *_kernel, int _threads, size_t _sharedBytes, unsigned _flags __HIPPARCOS_DEFAULT(0));
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *_blocks, hipFunction_t _function, int _threads, size_t _sharedBytes);
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *_blocks, hipFunction_t _function, int _threads, size_t _sharedBytes, unsigned _flags);
hipError_t hipOccupancyMaxPotentialBlockSize(int *_blocks, int *_threads, const void *_kernel, size_t _sharedBytes, int _limit);
hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *_blocks, int *_threads, hipFunction_t _function, size_t _sharedBytes, int _limit);
hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int *_blocks, int *_threads, hipFunction_t _function, size_t _sharedBytes, int _limit, unsigned _flags);

// Memory
hipError_t hipMalloc(void **_pointer, size_t _bytes);
hipError_t hipExtMallocWithFlags(void **_pointer, size_t _bytes, unsigned _flags);
hipError_t hipMallocPitch(void **_pointer, size_t *_pitch, size_t _width, size_t _height);
hipError_t hipMemAllocPitch(void **_pointer, size_t *_pitch, size_t _width, size_t _height, unsigned _elementBytes);
hipError_t hipMalloc3D(hipPitchedPtr *_pointer, hipExtent _extent);
hipError_t hipMallocManaged(void **_pointer, size_t _bytes, unsigned _flags __HIPPARCOS_DEFAULT(1));
hipError_t hipFree(void *_pointer);
hipError_t hipMallocHost(void **_pointer, size_t _bytes);
hipError_t hipMemAllocHost(void **_pointer, size_t _bytes);
hipError_t hipHostMalloc(void **_pointer, size_t _bytes, unsigned _flags);
hipError_t hipHostAlloc(void **_pointer, size_t _bytes, unsigned _flags);
hipError_t hipHostFree(void *_pointer);
hipError_t hipFreeHost(void *_pointer);
hipError_t hipHostRegister(void *_pointer, size_t _bytes, unsigned _flags);
hipError_t hipHostUnregister(void *_pointer);
hipError_t hipHostGetDevicePointer(void **_device, void *_host, unsigned _flags);
hipError_t hipHostGetFlags(unsigned *_flags, void *_host);
hipError_t hipMemGetInfo(size_t *_available, size_t *_total);
hipError_t hipPointerGetAttributes(hipPointerAttribute_t *_attributes, const void *_pointer);
hipError_t hipPointerGetAttribute(void *_value, hipPointer_attribute _attribute, void *_pointer);
hipError_t hipDrvPointerGetAttributes(unsigned _count, hipPointer_attribute *_attributes, void **_values, void *_pointer);
hipError_t hipPointerSetAttribute(const void *_value, hipPointer_attribute _attribute, void *_pointer);
hipError_t hipMemGetAddressRange(void **_base, size_t *_bytes, void *_pointer);
hipError_t hipMemPtrGetInfo(void *_pointer, size_t *_bytes);
hipError_t hipMemPrefetchAsync(const void *_pointer, size_t _bytes, int _device, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipMemPrefetchAsync_spt");
hipError_t hipMemAdvise(const void *_pointer, size_t _bytes, hipMemoryAdvise _advice, int _device);
hipError_t hipMemRangeGetAttribute(void *_value, size_t _valueBytes, hipMemRangeAttribute _attribute, const void *_pointer, size_t _bytes);
hipError_t hipMemRangeGetAttributes(void **_values, size_t *_valueBytes, hipMemRangeAttribute *_attributes, size_t _count, const void *_pointer, size_t _bytes);
hipError_t hipStreamAttachMemAsync(hipStream_t _stream, void *_pointer, size_t _bytes __HIPPARCOS_DEFAULT(0), unsigned _flags __HIPPARCOS_DEFAULT(4)) __HIPPARCOS_PER_THREAD("hipStreamAttachMemAsync_spt");
hipError_t hipGetSymbolAddress(void **_pointer, const void *_symbol);
hipError_t hipGetSymbolSize(size_t *_bytes, const void *_symbol);

// Modules and libraries
hipError_t hipModuleLoad(hipModule_t *_module, const char *_path);
hipError_t hipModuleLoadData(hipModule_t *_module, const void *_image);
hipError_t hipModuleLoadDataEx(hipModule_t *_module, const void *_image, unsigned _count, hipJitOption *_options, void **_values);
hipError_t hipModuleUnload(hipModule_t _module);
hipError_t hipModuleGetFunction(hipFunction_t *_function, hipModule_t _module, const char *_name);
hipError_t hipModuleGetGlobal(void **_pointer, size_t *_bytes, hipModule_t _module, const char *_name);
hipError_t hipGetFuncBySymbol(hipFunction_t *_function, const void *_kernel);

// Memory pools
hipError_t hipMallocAsync(void **_pointer, size_t _bytes, hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipMallocAsync_spt");
hipError_t hipMallocFromPoolAsync(void **_pointer, size_t _bytes, hipMemPool_t _pool, hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipMallocFromPoolAsync_spt");
hipError_t hipFreeAsync(void *_pointer, hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipFreeAsync_spt");
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *_pool, int _device);
hipError_t hipDeviceGetMemPool(hipMemPool_t *_pool, int _device);
hipError_t hipDeviceSetMemPool(int _device, hipMemPool_t _pool);
hipError_t hipMemPoolCreate(hipMemPool_t *_pool, const hipMemPoolProps *_properties);
hipError_t hipMemPoolDestroy(hipMemPool_t _pool);
hipError_t hipMemPoolTrimTo(hipMemPool_t _pool, size_t _keep);
hipError_t hipMemPoolGetAttribute(hipMemPool_t _pool, hipMemPoolAttr _attribute, void *_value);
hipError_t hipMemPoolSetAttribute(hipMemPool_t _pool, hipMemPoolAttr _attribute, void *_value);
hipError_t hipMemPoolGetAccess(hipMemAccessFlags *_flags, hipMemPool_t _pool, hipMemLocation *_location);
hipError_t hipMemPoolSetAccess(hipMemPool_t _pool, const hipMemAccessDesc *_accesses, size_t _count);
hipError_t hipMemPoolExportToShareableHandle(void *_shared, hipMemPool_t _pool, hipMemAllocationHandleType _kind, unsigned _flags);
hipError_t hipMemPoolImportFromShareableHandle(hipMemPool_t *_pool, void *_shared, hipMemAllocationHandleType _kind, unsigned _flags);
hipError_t hipMemPoolExportPointer(hipMemPoolPtrExportData *_data, void *_pointer);
hipError_t hipMemPoolImportPointer(void **_pointer, hipMemPool_t _pool, hipMemPoolPtrExportData *_data);

// Calls that the compiler and the headers make
hipError_t __hipPushCallConfiguration(dim3 _grid, dim3 _block, size_t _sharedBytes __HIPPARCOS_DEFAULT(0), hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("__hipPushCallConfiguration_spt");
hipError_t __hipPopCallConfiguration(dim3 *_grid, dim3 *_block, size_t *_sharedBytes, hipStream_t *_stream);
hipError_t __hipBestBlockSize(int *_blocks, int *_threads, const void *_kernel, __hipSharedBytesFor _sharedBytesFor, void *_closure, size_t _sharedBytes, int _limit, unsigned _flags);

// Run-time compilation
hipError_t hipLinkCreate(unsigned _count, hipJitOption *_options, void **_values, hipLinkState_t *_state);
hipError_t hipLinkAddFile(hipLinkState_t _state, hipJitInputType _type, const char *_path, unsigned _count, hipJitOption *_options, void **_values);
hipError_t hipLinkAddData(hipLinkState_t _state, hipJitInputType _type, void *_data, size_t _bytes, const char *_name, unsigned _count, hipJitOption *_options, void **_values);
hipError_t hipLinkComplete(hipLinkState_t _state, void **_image, size_t *_bytes);
hipError_t hipLinkDestroy(hipLinkState_t _state);

// Virtual memory and sharing between processes
hipError_t hipMemGetAllocationGranularity(size_t *_bytes, const hipMemAllocationProp *_properties, hipMemAllocationGranularity_flags _option);
hipError_t hipMemAddressReserve(void **_pointer, size_t _bytes, size_t _alignment, void *_hint, unsigned long long _flags);
hipError_t hipMemAddressFree(void *_pointer, size_t _bytes);
hipError_t hipMemCreate(hipMemGenericAllocationHandle_t *_memory, size_t _bytes, const hipMemAllocationProp *_properties, unsigned long long _flags);
hipError_t hipMemRelease(hipMemGenericAllocationHandle_t _memory);
hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t *_memory, void *_pointer);
hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp *_properties, hipMemGenericAllocationHandle_t _memory);
hipError_t hipMemMap(void *_pointer, size_t _bytes, size_t _offset, hipMemGenericAllocationHandle_t _memory, unsigned long long _flags);
hipError_t hipMemUnmap(void *_pointer, size_t _bytes);
hipError_t hipMemSetAccess(void *_pointer, size_t _bytes, const hipMemAccessDesc *_accesses, size_t _count);
hipError_t hipMemGetAccess(unsigned long long *_flags, const hipMemLocation *_location, void *_pointer);
hipError_t hipMemExportToShareableHandle(void *_shared, hipMemGenericAllocationHandle_t _memory, hipMemAllocationHandleType _kind, unsigned long long _flags);
hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t *_memory, void *_shared, hipMemAllocationHandleType _kind);
hipError_t hipMemMapArrayAsync(hipArrayMapInfo *_mappings, unsigned _count, hipStream_t _stream);
hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t *_handle, void *_pointer);
hipError_t hipIpcOpenMemHandle(void **_pointer, hipIpcMemHandle_t _handle, unsigned _flags);
hipError_t hipIpcCloseMemHandle(void *_pointer);
hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t *_handle, hipEvent_t _event);
hipError_t hipIpcOpenEventHandle(hipEvent_t *_event, hipIpcEventHandle_t _handle);

// Streams and events
hipError_t hipStreamCreate(hipStream_t *_stream);
hipError_t hipStreamCreateWithFlags(hipStream_t *_stream, unsigned _flags);
hipError_t hipStreamCreateWithPriority(hipStream_t *_stream, unsigned _flags, int _priority);
hipError_t hipStreamDestroy(hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipStreamDestroy_spt");
hipError_t hipDeviceGetStreamPriorityRange(int *_least, int *_greatest);
hipError_t hipStreamGetFlags(hipStream_t _stream, unsigned *_flags) __HIPPARCOS_PER_THREAD("hipStreamGetFlags_spt");
hipError_t hipStreamGetFlags_spt(hipStream_t _stream, unsigned *_flags);
hipError_t hipStreamGetPriority(hipStream_t _stream, int *_priority) __HIPPARCOS_PER_THREAD("hipStreamGetPriority_spt");
hipError_t hipStreamGetPriority_spt(hipStream_t _stream, int *_priority);
hipError_t hipStreamGetDevice(hipStream_t _stream, int *_device) __HIPPARCOS_PER_THREAD("hipStreamGetDevice_spt");
hipError_t hipStreamGetId(hipStream_t _stream, unsigned long long *_id) __HIPPARCOS_PER_THREAD("hipStreamGetId_spt");
int hipGetStreamDeviceId(hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipGetStreamDeviceId_spt");
hipError_t hipStreamQuery(hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipStreamQuery_spt");
hipError_t hipStreamQuery_spt(hipStream_t _stream);
hipError_t hipStreamSynchronize(hipStream_t _stream) __HIPPARCOS_PER_THREAD("hipStreamSynchronize_spt");
hipError_t hipStreamSynchronize_spt(hipStream_t _stream);
hipError_t hipStreamWaitEvent(hipStream_t _stream, hipEvent_t _event, unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipStreamWaitEvent_spt");
hipError_t hipStreamWaitEvent_spt(hipStream_t _stream, hipEvent_t _event, unsigned _flags __HIPPARCOS_DEFAULT(0));
hipError_t hipStreamAddCallback(hipStream_t _stream, hipStreamCallback_t _callback, void *_data, unsigned _flags) __HIPPARCOS_PER_THREAD("hipStreamAddCallback_spt");
hipError_t hipStreamAddCallback_spt(hipStream_t _stream, hipStreamCallback_t _callback, void *_data, unsigned _flags);
hipError_t hipLaunchHostFunc(hipStream_t _stream, hipHostFn_t _function, void *_data) __HIPPARCOS_PER_THREAD("hipLaunchHostFunc_spt");
hipError_t hipLaunchHostFunc_spt(hipStream_t _stream, hipHostFn_t _function, void *_data);
hipError_t hipStreamWaitValue32(hipStream_t _stream, void *_pointer, unsigned _value, unsigned _flags, unsigned _mask __HIPPARCOS_DEFAULT(0xffffffff)) __HIPPARCOS_PER_THREAD("hipStreamWaitValue32_spt");
hipError_t hipStreamWaitValue64(hipStream_t _stream, void *_pointer, unsigned long _value, unsigned _flags, unsigned long _mask __HIPPARCOS_DEFAULT(~0ul)) __HIPPARCOS_PER_THREAD("hipStreamWaitValue64_spt");
hipError_t hipStreamWriteValue32(hipStream_t _stream, void *_pointer, unsigned _value, unsigned _flags) __HIPPARCOS_PER_THREAD("hipStreamWriteValue32_spt");
hipError_t hipStreamWriteValue64(hipStream_t _stream, void *_pointer, unsigned long _value, unsigned _flags) __HIPPARCOS_PER_THREAD("hipStreamWriteValue64_spt");
hipError_t hipExtStreamCreateWithCUMask(hipStream_t *_stream, unsigned _words, const unsigned *_mask);
hipError_t hipExtStreamGetCUMask(hipStream_t _stream, unsigned _words, unsigned *_mask) __HIPPARCOS_PER_THREAD("hipExtStreamGetCUMask_spt");
hipError_t hipStreamBatchMemOp(hipStream_t _stream, unsigned _count, hipStreamBatchMemOpParams *_operations, unsigned _flags) __HIPPARCOS_PER_THREAD("hipStreamBatchMemOp_spt");
hipError_t hipEventCreate(hipEvent_t *_event);
hipError_t hipEventCreateWithFlags(hipEvent_t *_event, unsigned _flags);
hipError_t hipEventDestroy(hipEvent_t _event);
hipError_t hipEventRecord(hipEvent_t _event, hipStream_t _stream __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipEventRecord_spt");
hipError_t hipEventRecord_spt(hipEvent_t _event, hipStream_t _stream __HIPPARCOS_DEFAULT(0));
hipError_t hipEventRecordWithFlags(hipEvent_t _event, hipStream_t _stream __HIPPARCOS_DEFAULT(0), unsigned _flags __HIPPARCOS_DEFAULT(0)) __HIPPARCOS_PER_THREAD("hipEventRecordWithFlags_spt");
hipError_t hipEventQuery(hipEvent_t _event);
hipError_t hipEventSynchronize(hipEvent_t _event);
hipError_t hipEventElapsedTime(float *_milliseconds, hipEvent_t _start, hipEvent_t _stop);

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

// Chooses the C function where another argument would suit the template better.
struct __hipUntyped {
  const void *address;
  operator const void *() const { return address; }
};

template <class T>
static inline hipError_t
hipLaunchCooperativeKernel(T *kernel, dim3 grid, dim3 block, void **arguments,
                         size_t sharedBytes = 0, hipStream_t stream = 0) {
  const __hipUntyped untyped = {(const void *)kernel};
  return hipLaunchCooperativeKernel(untyped, grid, block, arguments, sharedBytes,
                                  stream);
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
  const __hipUntyped untyped = {(const void *)kernel};
  return hipFuncSetCacheConfig(untyped, config);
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
