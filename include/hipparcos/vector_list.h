// What CUDA's and HIP's vector types share: their names and the make_
// functions. Valid C.
#pragma once
#pragma GCC system_header

#include "../host_defines.h"

// Calls `each(name, element)` for each family but char, whose element type
// differs between the dialects.
// clang-format off
#define __HIPPARCOS_VECTOR_FAMILIES(each)                                      \
  each(uchar, unsigned char)                                                   \
  each(short, short)                                                           \
  each(ushort, unsigned short)                                                 \
  each(int, int)                                                               \
  each(uint, unsigned)                                                         \
  each(long, long)                                                             \
  each(ulong, unsigned long)                                                   \
  each(longlong, long long)                                                    \
  each(ulonglong, unsigned long long)                                          \
  each(float, float)                                                           \
  each(double, double)
// clang-format on

#define __HIPPARCOS_VECTOR_MAKERS(name, element)                               \
  __HIPPARCOS_MAKER name##1 make_##name##1(element __x) {                      \
    return __HIPPARCOS_VECTOR_OF(name##1){__x};                                \
  }                                                                            \
  __HIPPARCOS_MAKER name##2 make_##name##2(element __x, element __y) {         \
    return __HIPPARCOS_VECTOR_OF(name##2){__x, __y};                           \
  }                                                                            \
  __HIPPARCOS_MAKER name##3 make_##name##3(element __x, element __y,           \
                                           element __z) {                      \
    return __HIPPARCOS_VECTOR_OF(name##3){__x, __y, __z};                      \
  }                                                                            \
  __HIPPARCOS_MAKER name##4 make_##name##4(element __x, element __y,           \
                                           element __z, element __w) {         \
    return __HIPPARCOS_VECTOR_OF(name##4){__x, __y, __z, __w};                 \
  }

#ifdef __cplusplus
#define __HIPPARCOS_MAKER __HIPPARCOS_BOTH constexpr
#define __HIPPARCOS_VECTOR_OF(type) type
#else
#define __HIPPARCOS_MAKER __HIPPARCOS_BOTH
#define __HIPPARCOS_VECTOR_OF(type) (type)
#endif
