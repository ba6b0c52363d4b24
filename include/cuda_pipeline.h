// CUDA's asynchronous copies to shared memory. Here each is done at once.
#pragma once
#pragma GCC system_header

#include "cuda_runtime.h"

#ifdef __HIPPARCOS_DEVICE_LANGUAGE
// The size is 4, 8 or 16, and its last `__zeros` bytes are not read but
// cleared.
__HIPPARCOS_DEVICE void __pipeline_memcpy_async(void *__to, const void *__from,
                                                size_t __bytes,
                                                size_t __zeros = 0) {
  char *const __aligned = (char *)__builtin_assume_aligned(__to, 4);
  memcpy(__aligned, __builtin_assume_aligned(__from, 4), __bytes - __zeros);
  memset(__aligned + __bytes - __zeros, 0, __zeros);
}
__HIPPARCOS_DEVICE void __pipeline_commit() {}
__HIPPARCOS_DEVICE void __pipeline_wait_prior(size_t) {}
#endif
