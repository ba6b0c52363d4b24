// Reading and writing surfaces. The x coordinate counts bytes.
#pragma once
#pragma GCC system_header

#include "textures.h"

struct __hip_surface;

#ifdef __HIP__
#include "../hip/driver_types.h"
#define __HIPPARCOS_BOUNDARY int __mode = hipBoundaryModeZero
#define __HIPPARCOS_BOUNDARY_MODE(name) hipBoundaryMode##name
#else
#include "../driver_types.h"
#define __HIPPARCOS_BOUNDARY                                                   \
  cudaSurfaceBoundaryMode __mode = cudaBoundaryModeTrap
#define __HIPPARCOS_BOUNDARY_MODE(name) cudaBoundaryMode##name
#endif

namespace __hipparcos {

typedef __object<__hip_surface> __surface;

template <class _Texel>
__HIPPARCOS_DEVICE _Texel *__surface_texel(__surface __of, int __x, int __y,
                                           int __z, int __mode) {
  static_assert(!(sizeof(_Texel) & (sizeof(_Texel) - 1)) &&
                    sizeof(_Texel) <= 16,
                "a surface is accessed 1, 2, 4, 8 or 16 bytes at a time");
  const __hipparcos_boundary __boundary =
      __mode == __HIPPARCOS_BOUNDARY_MODE(Zero)    ? __hipparcos_zero_outside
      : __mode == __HIPPARCOS_BOUNDARY_MODE(Clamp) ? __hipparcos_clamp_outside
                                                   : __hipparcos_trap_outside;
  return (_Texel *)__hipparcos_surface_address(__of.__handle, sizeof(_Texel),
                                               __x, __y, __z, __boundary);
}

} // namespace __hipparcos

#define __HIPPARCOS_SURFACE_SHAPE(name, parameters, y, z)                      \
  template <class _Texel>                                                      \
  __HIPPARCOS_DEVICE _Texel name##read(__hipparcos::__surface __of,            \
                                       __HIPPARCOS_LIST parameters,            \
                                       __HIPPARCOS_BOUNDARY) {                 \
    const _Texel *__at =                                                       \
        __hipparcos::__surface_texel<_Texel>(__of, __x, y, z, __mode);         \
    return __at ? *__at : _Texel();                                            \
  }                                                                            \
  template <class _Texel, class... _Arguments>                                 \
  __HIPPARCOS_DEVICE                                                           \
      __hipparcos::__enable_if<!__is_same(_Texel, __hip_surface)>              \
      name##read(_Texel *__result, __hipparcos::__surface __of,                \
                 _Arguments... __arguments) {                                  \
    *__result = name##read<_Texel>(__of, __arguments...);                      \
  }                                                                            \
  template <class _Texel>                                                      \
  __HIPPARCOS_DEVICE void name##write(                                         \
      _Texel __value, __hipparcos::__surface __of,                             \
      __HIPPARCOS_LIST parameters, __HIPPARCOS_BOUNDARY) {                     \
    if (_Texel *__at =                                                         \
            __hipparcos::__surface_texel<_Texel>(__of, __x, y, z, __mode))     \
      *__at = __value;                                                         \
  }

// clang-format off
__HIPPARCOS_SURFACE_SHAPE(surf1D, (int __x), 0, 0)
__HIPPARCOS_SURFACE_SHAPE(surf2D, (int __x, int __y), __y, 0)
__HIPPARCOS_SURFACE_SHAPE(surf3D, (int __x, int __y, int __z), __y, __z)
__HIPPARCOS_SURFACE_SHAPE(surf1DLayered, (int __x, int __layer), 0, __layer)
__HIPPARCOS_SURFACE_SHAPE(surf2DLayered, (int __x, int __y, int __layer), __y, __layer)
__HIPPARCOS_SURFACE_SHAPE(surfCubemap, (int __x, int __y, int __face), __y, __face)
__HIPPARCOS_SURFACE_SHAPE(surfCubemapLayered, (int __x, int __y, int __layer_face), __y, __layer_face)
// clang-format on
