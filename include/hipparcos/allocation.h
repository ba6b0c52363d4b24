// The device's `new` and `delete`, where clang's wrapper of <new> is not in
// use.
#pragma once
#pragma GCC system_header

#include "c_library.h"

// The guard keeps clang's wrapper of <new> from defining the operators again.
#define __CLANG_CUDA_WRAPPERS_NEW
__device__ inline void *operator new(size_t __bytes) {
  return malloc(__bytes ? __bytes : 1);
}
__device__ inline void *operator new[](size_t __bytes) {
  return malloc(__bytes ? __bytes : 1);
}
#if __cpp_lib_constexpr_new < 202406L
__device__ inline void *operator new(size_t, void *__place) noexcept {
  return __place;
}
__device__ inline void *operator new[](size_t, void *__place) noexcept {
  return __place;
}
#endif
__device__ inline void operator delete(void *__block) noexcept {
  free(__block);
}
__device__ inline void operator delete[](void *__block) noexcept {
  free(__block);
}
__device__ inline void operator delete(void *__block, size_t) noexcept {
  free(__block);
}
__device__ inline void operator delete[](void *__block, size_t) noexcept {
  free(__block);
}
__device__ inline void operator delete(void *, void *) noexcept {}
__device__ inline void operator delete[](void *, void *) noexcept {}
