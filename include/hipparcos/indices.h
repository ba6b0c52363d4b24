// threadIdx, blockIdx, blockDim, gridDim and warpSize.
#pragma once
#pragma GCC system_header

#include "../vector_types.h"
#include "primitives.h"

// Until a kernel is loaded, gdb moves a breakpoint in it to the next line of
// the host's code, and refuses a condition whose names it cannot find there. So
// the host has the variables too, with hidden members whose values no thread
// has.
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define __HIPPARCOS_FOR_DEBUGGER
struct __hipparcos_index {};
#else
#define __HIPPARCOS_FOR_DEBUGGER __attribute__((used))
struct __hipparcos_index {
  unsigned x = ~0u, y = ~0u, z = ~0u;
};
#endif

// The members are properties, so that reading one calls its primitive.
#define __HIPPARCOS_INDEX(name, primitive)                                     \
  struct __hipparcos_##name : __hipparcos_index {                              \
    __declspec(property(get = __x)) unsigned x;                                \
    __declspec(property(get = __y)) unsigned y;                                \
    __declspec(property(get = __z)) unsigned z;                                \
    __attribute__((nodebug)) static __HIPPARCOS_DEVICE unsigned __x() {        \
      return primitive(0);                                                     \
    }                                                                          \
    __attribute__((nodebug)) static __HIPPARCOS_DEVICE unsigned __y() {        \
      return primitive(1);                                                     \
    }                                                                          \
    __attribute__((nodebug)) static __HIPPARCOS_DEVICE unsigned __z() {        \
      return primitive(2);                                                     \
    }                                                                          \
    __HIPPARCOS_DEVICE operator dim3() const { return {__x(), __y(), __z()}; } \
    __HIPPARCOS_DEVICE operator uint3() const {                                \
      return {__x(), __y(), __z()};                                            \
    }                                                                          \
  };                                                                           \
  __HIPPARCOS_FOR_DEBUGGER static constexpr __hipparcos_##name name {}

__HIPPARCOS_INDEX(threadIdx, __hipparcos_thread_index);
__HIPPARCOS_INDEX(blockIdx, __hipparcos_block_index);
__HIPPARCOS_INDEX(blockDim, __hipparcos_block_size);
__HIPPARCOS_INDEX(gridDim, __hipparcos_grid_size);

static constexpr int warpSize = 32;
