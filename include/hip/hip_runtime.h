// The HIP runtime and, in a HIP file, the device language.
#ifndef HIP_INCLUDE_HIP_HIP_RUNTIME_H
#define HIP_INCLUDE_HIP_HIP_RUNTIME_H
#pragma GCC system_header

#include "../hipparcos/language.h"
#include "hip_common.h"
#include "hip_runtime_api.h"
#include "hip_vector_types.h"
#include "library_types.h"
#include "texture_types.h"

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#ifndef HIP_SYMBOL
#define HIP_SYMBOL(variable) variable
#endif
#ifndef HIP_DYNAMIC_SHARED
#define HIP_DYNAMIC_SHARED(type, var) extern __shared__ type var[];
#endif
#define HIP_DYNAMIC_SHARED_ATTRIBUTE

// Programs count on AMD's header to include these.
#if defined(__cplusplus) && !defined(__HIPPARCOS_RTC__)
#include <cmath>
#include <cstdint>
#endif
#if defined(__HIP__) && !defined(__HIPPARCOS_RTC__)
#include <algorithm>
#include <array>
#include <thread>
#endif

#ifdef __HIP__
#include "../hipparcos/amd_builtins.h"
#endif

#ifdef __HIPPARCOS_DEVICE_LANGUAGE

// The kernel's name is expanded first, since it may be a macro with commas.
#define hipLaunchKernelGGL(kernel, ...)                                        \
  __HIPPARCOS_LAUNCH((kernel), __VA_ARGS__)
#define __HIPPARCOS_LAUNCH(kernel, blocks, threads, shared_bytes, stream, ...) \
  do {                                                                         \
    kernel<<<(blocks), (threads), (shared_bytes), (stream)>>>(__VA_ARGS__);    \
  } while (0)

#define hipThreadIdx_x (::threadIdx.x)
#define hipThreadIdx_y (::threadIdx.y)
#define hipThreadIdx_z (::threadIdx.z)
#define hipBlockIdx_x (::blockIdx.x)
#define hipBlockIdx_y (::blockIdx.y)
#define hipBlockIdx_z (::blockIdx.z)
#define hipBlockDim_x (::blockDim.x)
#define hipBlockDim_y (::blockDim.y)
#define hipBlockDim_z (::blockDim.z)
#define hipGridDim_x (::gridDim.x)
#define hipGridDim_y (::gridDim.y)
#define hipGridDim_z (::gridDim.z)

__HIPPARCOS_DEVICE long long __clock() { return __hipparcos_clock(); }
__HIPPARCOS_DEVICE long long __clock64() { return __hipparcos_clock(); }
__HIPPARCOS_DEVICE long long wall_clock64() { return __hipparcos_clock(); }

#endif
#endif
