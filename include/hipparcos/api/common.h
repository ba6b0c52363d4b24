// What the declarations of all host APIs share.
#pragma once

#ifdef __HIPPARCOS_RTC__
typedef __SIZE_TYPE__ size_t;
#else
#include <stddef.h>
#include <stdint.h>
#endif

#ifdef __cplusplus
#define __HIPPARCOS_BEGIN_C extern "C" {
#define __HIPPARCOS_END_C }
#define __HIPPARCOS_DEFAULT(value) = value
#else
#define __HIPPARCOS_BEGIN_C
#define __HIPPARCOS_END_C
#define __HIPPARCOS_DEFAULT(value)
#endif

// With per-thread default streams, a call that takes a stream binds to a second
// symbol.
#if defined(HIP_API_PER_THREAD_DEFAULT_STREAM) ||                              \
    defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
#define __HIPPARCOS_PER_THREAD(symbol) __asm__(symbol)
#define __HIPPARCOS_OWN_PAIR(legacy, per_thread) __HIPPARCOS_OWN(per_thread)
#else
#define __HIPPARCOS_PER_THREAD(symbol)
#define __HIPPARCOS_OWN_PAIR(legacy, per_thread) __HIPPARCOS_OWN(legacy)
#endif

// The driver's calls go to names that only Hipparcos has, since NVIDIA's
// libcuda would take its own wherever it was loaded first.
#define __HIPPARCOS_OWN(symbol) __asm__("hipparcos_" symbol)

#if defined(__HIP__) || defined(__CUDA__)
#define __HIPPARCOS_HOST_MAKER static __inline__ __attribute__((host, device))
#else
#define __HIPPARCOS_HOST_MAKER static __inline__
#endif

// Defines make_hipExtent, make_hipPos and make_hipPitchedPtr, or CUDA's.
#define __HIPPARCOS_DEFINE_MAKERS(Extent, Position, Pitched)                   \
  __HIPPARCOS_HOST_MAKER Extent make_##Extent(size_t __w, size_t __h,          \
                                              size_t __d) {                    \
    Extent __made = {__w, __h, __d};                                           \
    return __made;                                                             \
  }                                                                            \
  __HIPPARCOS_HOST_MAKER Position make_##Position(size_t __x, size_t __y,      \
                                                  size_t __z) {                \
    Position __made = {__x, __y, __z};                                         \
    return __made;                                                             \
  }                                                                            \
  __HIPPARCOS_HOST_MAKER Pitched make_##Pitched(void *__base, size_t __pitch,  \
                                                size_t __w, size_t __h) {      \
    Pitched __made = {__base, __pitch, __w, __h};                              \
    return __made;                                                             \
  }

// CUDA's runtime and its driver API share this type.
struct CUuuid_st {
  char bytes[16];
};
