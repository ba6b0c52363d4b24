// HIP's host API, for C99 and C++11 compilers as well as for hipcc.
#pragma once
#define HIP_INCLUDE_HIP_HIP_RUNTIME_API_H

#include <hip/driver_types.h>
#include <hip/hip_version.h>

#ifndef __HIPPARCOS_RTC__
typedef size_t (*__hipSharedBytesFor)(void *, int);
#include <hipparcos/api/hip_calls.h>

#ifdef __cplusplus
extern "C++" {
template <class T>
static inline hipError_t hipHostMalloc(T **pointer, size_t bytes,
                                       unsigned flags = hipHostMallocDefault) {
  return hipHostMalloc((void **)pointer, bytes, flags);
}
}
#endif
#endif

#ifdef __HIP__
#include <hip/texture_types.h>
#endif
