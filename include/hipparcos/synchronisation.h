// Barriers, fences and sleeping.
#pragma once
#pragma GCC system_header

#include "../host_defines.h"
#include "primitives.h"
#include "scopes.h"

namespace __hipparcos {
template <class _Scope> __HIPPARCOS_DEVICE void __fence() {
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
}
} // namespace __hipparcos

// clang has `__syncthreads` as a built-in of NVPTX, which cannot be redefined.
__HIPPARCOS_DEVICE void __hipparcos_syncthreads() { __hipparcos_barrier(); }
#define __syncthreads __hipparcos_syncthreads

__HIPPARCOS_DEVICE int __syncthreads_count(int __predicate) {
  return __hipparcos_barrier_count(__predicate != 0);
}
__HIPPARCOS_DEVICE int __syncthreads_and(int __predicate) {
  return __hipparcos_barrier_count(__predicate == 0) == 0;
}
__HIPPARCOS_DEVICE int __syncthreads_or(int __predicate) {
  return __hipparcos_barrier_count(__predicate != 0) != 0;
}

__HIPPARCOS_DEVICE void __threadfence_block() {
  __hipparcos::__fence<__hipparcos_block_scope>();
}
__HIPPARCOS_DEVICE void __threadfence() {
  __hipparcos::__fence<__hipparcos_device_scope>();
}
__HIPPARCOS_DEVICE void __threadfence_system() {
  __hipparcos::__fence<__hipparcos_system_scope>();
}

// CUDA allows any sleep from none to twice the time asked for.
__HIPPARCOS_DEVICE void __nanosleep(unsigned __nanoseconds) {
  __hipparcos_native_sleep(__nanoseconds);
}
