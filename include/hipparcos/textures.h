// Reading textures, through objects of either dialect.
#pragma once
#pragma GCC system_header

#include "texel.h"
#include "texture_library.h"

struct __hip_texture;

namespace __hipparcos {

// A handle of CUDA's, or of HIP's with the given pointee.
template <class _Pointee> struct __object {
  unsigned long long __handle;
  __HIPPARCOS_DEVICE __object(unsigned long long __handle)
      : __handle(__handle) {}
  __HIPPARCOS_DEVICE __object(_Pointee *__handle)
      : __handle((unsigned long long)__handle) {}
};
typedef __object<__hip_texture> __texture;

template <class _Texel> struct __reading : __texel<_Texel> {
  typedef typename __texel<_Texel>::__element _Element;
  static constexpr bool __is_float = __is_same(_Element, float);
  static_assert(__is_float ||
                    (__is_integral(_Element) && sizeof(_Element) <= 4),
                "a texture gives floats, or integers of up to 32 bits");
  static constexpr int __float_flag = __is_float ? __hipparcos_float_texel : 0;
  static constexpr __hipparcos_texel_type __type =
      __texel<_Texel>::__channels + __float_flag;

  static __HIPPARCOS_DEVICE _Texel __from(__hipparcos_words4 __words) {
    __unsigned_of<sizeof(_Element)> __channels[__texel<_Texel>::__channels];
#pragma unroll
    for (int __i = 0; __i < __texel<_Texel>::__channels; ++__i)
      __channels[__i] = __words[__i];
    return __builtin_bit_cast(_Texel, __channels);
  }
};

__HIPPARCOS_DEVICE __hipparcos_floats4 __place(float __x, float __y = 0,
                                               float __z = 0) {
  return {__x, __y, __z, 0};
}
__HIPPARCOS_DEVICE __hipparcos_floats4 __step(float __x) {
  return __place(__x);
}
__HIPPARCOS_DEVICE __hipparcos_floats4 __step(float2 __by) {
  return __place(__by.x, __by.y);
}
__HIPPARCOS_DEVICE __hipparcos_floats4 __step(float4 __by) {
  return __place(__by.x, __by.y, __by.z);
}

// Across a face of a cube, a step in direction counts less the longer the
// direction is.
__HIPPARCOS_DEVICE float __level_of(__texture __from,
                                    __hipparcos_texture_shape __shape,
                                    __hipparcos_floats4 __at,
                                    __hipparcos_floats4 __across,
                                    __hipparcos_floats4 __down) {
  if (__shape != __hipparcos_cube)
    return __log2f(
        __hipparcos_texture_stretch(__from.__handle, __across, __down));
  const float __major =
      fmaxf(fabsf(__at.x), fmaxf(fabsf(__at.y), fabsf(__at.z)));
  const __hipparcos_floats4 __first = __across * __across,
                            __second = __down * __down;
  const float __longer = sqrtf(fmaxf(__first.x + __first.y + __first.z,
                                     __second.x + __second.y + __second.z));
  return __log2f(__hipparcos_texture_stretch(
      __from.__handle, __step(__longer / (2 * __major)), __step(0)));
}

} // namespace __hipparcos

#define __HIPPARCOS_LIST(...) __VA_ARGS__

// Defines a function that returns `words` as a texel, and its twin that stores
// it.
#define __HIPPARCOS_TEXTURE_READ(name, parameters, words)                      \
  template <class _Texel>                                                      \
  __HIPPARCOS_DEVICE _Texel name(__hipparcos::__texture __from,                \
                                 __HIPPARCOS_LIST parameters) {                \
    typedef __hipparcos::__reading<_Texel> _Reading;                           \
    return _Reading::__from(words);                                            \
  }                                                                            \
  template <class _Texel, class... _Arguments>                                 \
  __HIPPARCOS_DEVICE                                                           \
      __hipparcos::__enable_if<!__is_same(_Texel, __hip_texture)>              \
      name(_Texel *__result, __hipparcos::__texture __from,                    \
           _Arguments... __arguments) {                                        \
    *__result = name<_Texel>(__from, __arguments...);                          \
  }

// A shape's three reads: of the first level, a given one, or one from
// gradients.
#define __HIPPARCOS_TEXTURE_SHAPE(name, shape, gradient, parameters, place,    \
                                  layer)                                       \
  __HIPPARCOS_TEXTURE_READ(                                                    \
      name, parameters,                                                        \
      __hipparcos_texture_sample(__from.__handle, _Reading::__type, shape,     \
                                 __hipparcos::__place place, layer))           \
  __HIPPARCOS_TEXTURE_READ(                                                    \
      name##Lod, (__HIPPARCOS_LIST parameters, float __level),                 \
      __hipparcos_texture_sample_level(__from.__handle, _Reading::__type,      \
                                       shape, __hipparcos::__place place,      \
                                       layer, __level))                        \
  __HIPPARCOS_TEXTURE_READ(                                                    \
      name##Grad,                                                              \
      (__HIPPARCOS_LIST parameters, gradient __across, gradient __down),       \
      __hipparcos_texture_sample_level(                                        \
          __from.__handle, _Reading::__type, shape,                            \
          __hipparcos::__place place, layer,                                   \
          __hipparcos::__level_of(__from, shape, __hipparcos::__place place,   \
                                  __hipparcos::__step(__across),               \
                                  __hipparcos::__step(__down))))

// clang-format off
__HIPPARCOS_TEXTURE_SHAPE(tex1D, __hipparcos_line, float, (float __x), (__x), 0)
__HIPPARCOS_TEXTURE_SHAPE(tex1DLayered, __hipparcos_line, float, (float __x, int __layer), (__x), __layer)
__HIPPARCOS_TEXTURE_SHAPE(tex2D, __hipparcos_plane, float2, (float __x, float __y), (__x, __y), 0)
__HIPPARCOS_TEXTURE_SHAPE(tex2DLayered, __hipparcos_plane, float2, (float __x, float __y, int __layer), (__x, __y), __layer)
__HIPPARCOS_TEXTURE_SHAPE(tex3D, __hipparcos_volume, float4, (float __x, float __y, float __z), (__x, __y, __z), 0)
__HIPPARCOS_TEXTURE_SHAPE(texCubemap, __hipparcos_cube, float4, (float __x, float __y, float __z), (__x, __y, __z), 0)
__HIPPARCOS_TEXTURE_SHAPE(texCubemapLayered, __hipparcos_cube, float4, (float __x, float __y, float __z, int __layer), (__x, __y, __z), __layer)

__HIPPARCOS_TEXTURE_READ(tex1Dfetch, (int __x),
    __hipparcos_texture_fetch(__from.__handle, _Reading::__type, __x))
__HIPPARCOS_TEXTURE_READ(tex2Dgather, (float __x, float __y, int __channel = 0),
    __hipparcos_texture_gather(__from.__handle, 4 + _Reading::__float_flag, __x, __y, __channel))
// clang-format on
