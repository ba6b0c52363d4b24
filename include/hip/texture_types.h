// HIP's texture references. On the device a reference is a variable whose first
// eight bytes hold the texture object that binding it has made.
#pragma once
#pragma GCC system_header

#include "channel_descriptor.h"
#include "hip_runtime_api.h"

#ifdef __cplusplus
extern "C++" {

#ifdef __HIP__
#define __HIPPARCOS_TEXTURE_TYPE __attribute__((device_builtin_texture_type))
#else
#define __HIPPARCOS_TEXTURE_TYPE
#endif

template <class _Texel, int _Shape = hipTextureType1D,
          hipTextureReadMode _Mode = hipReadModeElementType>
struct __HIPPARCOS_TEXTURE_TYPE texture : textureReference {
  texture(int __normalised = 0,
          hipTextureFilterMode __filter = hipFilterModePoint,
          hipTextureAddressMode __addressing = hipAddressModeClamp,
          hipChannelFormatDesc __channels = hipCreateChannelDesc<_Texel>())
      : textureReference() {
    normalized = __normalised;
    readMode = _Mode;
    filterMode = __filter;
    addressMode[0] = addressMode[1] = addressMode[2] = __addressing;
    channelDesc = __channels;
  }
};

#ifndef __HIPPARCOS_RTC__
inline hipError_t hipBindTexture(size_t *__offset,
                                 const textureReference &__reference,
                                 const void *__data,
                                 const hipChannelFormatDesc &__channels,
                                 size_t __bytes = ~0u) {
  return hipBindTexture(__offset, &__reference, __data, &__channels, __bytes);
}
inline hipError_t hipBindTexture(size_t *__offset,
                                 const textureReference &__reference,
                                 const void *__data, size_t __bytes = ~0u) {
  return hipBindTexture(__offset, __reference, __data, __reference.channelDesc,
                        __bytes);
}
inline hipError_t
hipBindTexture2D(size_t *__offset, const textureReference &__reference,
                 const void *__data, const hipChannelFormatDesc &__channels,
                 size_t __width, size_t __height, size_t __pitch) {
  return hipBindTexture2D(__offset, &__reference, __data, &__channels, __width,
                          __height, __pitch);
}
inline hipError_t hipBindTexture2D(size_t *__offset,
                                   const textureReference &__reference,
                                   const void *__data, size_t __width,
                                   size_t __height, size_t __pitch) {
  return hipBindTexture2D(__offset, __reference, __data,
                          __reference.channelDesc, __width, __height, __pitch);
}
inline hipError_t
hipBindTextureToArray(const textureReference &__reference,
                      hipArray_const_t __array,
                      const hipChannelFormatDesc &__channels) {
  return hipBindTextureToArray(&__reference, __array, &__channels);
}
inline hipError_t hipBindTextureToArray(const textureReference &__reference,
                                        hipArray_const_t __array) {
  return hipBindTextureToArray(__reference, __array, __reference.channelDesc);
}
inline hipError_t
hipBindTextureToMipmappedArray(const textureReference &__reference,
                               hipMipmappedArray_const_t __array,
                               const hipChannelFormatDesc &__channels) {
  return hipBindTextureToMipmappedArray(&__reference, __array, &__channels);
}
inline hipError_t
hipBindTextureToMipmappedArray(const textureReference &__reference,
                               hipMipmappedArray_const_t __array) {
  return hipBindTextureToMipmappedArray(__reference, __array,
                                        __reference.channelDesc);
}
inline hipError_t hipUnbindTexture(const textureReference &__reference) {
  return hipUnbindTexture(&__reference);
}
#endif

#ifdef __HIP__
#include "../hipparcos/language.h"

namespace __hipparcos {
// What a reference gives: its texel, or as many floats.
template <class _Texel, hipTextureReadMode _Mode>
using __read_from = __conditional<
    _Mode == hipReadModeElementType, _Texel,
    __conditional<__is_class(_Texel),
                  HIP_vector_type<float, __texel<_Texel>::__channels>, float>>;
template <class _Texel, hipTextureReadMode _Mode>
using __gathered_from =
    HIP_vector_type<typename __texel<__read_from<_Texel, _Mode>>::__element, 4>;
} // namespace __hipparcos

#define __HIPPARCOS_REFERENCE_READ(name, result)                               \
  template <class _Texel, int _Shape, hipTextureReadMode _Mode,                \
            class... _Arguments>                                               \
  __HIPPARCOS_DEVICE __hipparcos::result<_Texel, _Mode> name(                  \
      const texture<_Texel, _Shape, _Mode> &__reference,                       \
      _Arguments... __arguments) {                                             \
    return name<__hipparcos::result<_Texel, _Mode>>(                           \
        *(const hipTextureObject_t *)&__reference, __arguments...);            \
  }
#define __HIPPARCOS_REFERENCE_SHAPE(name)                                      \
  __HIPPARCOS_REFERENCE_READ(name, __read_from)                                \
  __HIPPARCOS_REFERENCE_READ(name##Lod, __read_from)                           \
  __HIPPARCOS_REFERENCE_READ(name##Grad, __read_from)

__HIPPARCOS_REFERENCE_SHAPE(tex1D)
__HIPPARCOS_REFERENCE_SHAPE(tex1DLayered)
__HIPPARCOS_REFERENCE_SHAPE(tex2D)
__HIPPARCOS_REFERENCE_SHAPE(tex2DLayered)
__HIPPARCOS_REFERENCE_SHAPE(tex3D)
__HIPPARCOS_REFERENCE_SHAPE(texCubemap)
__HIPPARCOS_REFERENCE_SHAPE(texCubemapLayered)
__HIPPARCOS_REFERENCE_READ(tex1Dfetch, __read_from)
__HIPPARCOS_REFERENCE_READ(tex2Dgather, __gathered_from)
#endif
}
#endif
