// The neutral intrinsics of clang's header of this name, which works only where
// a vendor's target is visible. They serve kernels and OpenMP's target regions.
#pragma once
#pragma GCC system_header

#if !defined(__CUDA__) && !defined(__HIP__) && !defined(_OPENMP)
#include_next <gpuintrin.h>
#else

#if defined(__CUDA__) || defined(__HIP__)
#include "hipparcos/language.h"
#define __HIPPARCOS_GPU __HIPPARCOS_DEVICE
#else
#include <stdbool.h>
#include <stdint.h>
#define __HIPPARCOS_GPU static inline
#endif
#include "hipparcos/native.h"

// OpenMP also compiles each region for the host, which has no such hardware.
#if defined(__CUDA__) || defined(__HIP__) || defined(__NVPTX__)
#define __HIPPARCOS_GPU_CALL(name, ...) __hipparcos_##name(__VA_ARGS__)
#else
#define __HIPPARCOS_GPU_CALL(name, ...) (__builtin_trap(), 0u)
#endif

#define __GPU_X_DIM 0
#define __GPU_Y_DIM 1
#define __GPU_Z_DIM 2

#define __HIPPARCOS_GPU_INDEX(name, primitive)                                 \
  __HIPPARCOS_GPU unsigned __gpu_##name(int __axis) {                          \
    return __axis == 0   ? __HIPPARCOS_GPU_CALL(primitive, 0)                  \
           : __axis == 1 ? __HIPPARCOS_GPU_CALL(primitive, 1)                  \
                         : __HIPPARCOS_GPU_CALL(primitive, 2);                 \
  }                                                                            \
  __HIPPARCOS_GPU unsigned __gpu_##name##_x(void) { return __gpu_##name(0); }  \
  __HIPPARCOS_GPU unsigned __gpu_##name##_y(void) { return __gpu_##name(1); }  \
  __HIPPARCOS_GPU unsigned __gpu_##name##_z(void) { return __gpu_##name(2); }
__HIPPARCOS_GPU_INDEX(num_blocks, grid_size)
__HIPPARCOS_GPU_INDEX(block_id, block_index)
__HIPPARCOS_GPU_INDEX(num_threads, block_size)
__HIPPARCOS_GPU_INDEX(thread_id, thread_index)

__HIPPARCOS_GPU unsigned __gpu_num_lanes(void) { return 32; }
__HIPPARCOS_GPU unsigned __gpu_lane_id(void) {
  return __HIPPARCOS_GPU_CALL(lane);
}
__HIPPARCOS_GPU __UINT64_TYPE__ __gpu_lane_mask(void) {
  return __HIPPARCOS_GPU_CALL(active_mask);
}
__HIPPARCOS_GPU __UINT64_TYPE__ __gpu_first_lane_id(__UINT64_TYPE__ __mask) {
  return __builtin_ffs(__mask) - 1;
}
__HIPPARCOS_GPU bool __gpu_is_first_in_lane(__UINT64_TYPE__ __mask) {
  return __gpu_lane_id() == __gpu_first_lane_id(__mask);
}
__HIPPARCOS_GPU __UINT64_TYPE__ __gpu_ballot(__UINT64_TYPE__ __mask,
                                             bool __predicate) {
  return __HIPPARCOS_GPU_CALL(ballot, __mask, __predicate);
}
__HIPPARCOS_GPU void __gpu_sync_threads(void) { __HIPPARCOS_GPU_CALL(barrier); }
__HIPPARCOS_GPU void __gpu_sync_lane(__UINT64_TYPE__ __mask) {
  __HIPPARCOS_GPU_CALL(sync_warp, __mask);
}
__HIPPARCOS_GPU void __gpu_thread_suspend(void) { __HIPPARCOS_GPU_CALL(yield); }
__HIPPARCOS_GPU __attribute__((noreturn)) void __gpu_exit(void) {
  __HIPPARCOS_GPU_CALL(exit);
}
__HIPPARCOS_GPU bool __gpu_is_ptr_local(void *__pointer) {
  return __HIPPARCOS_GPU_CALL(is_shared, __pointer);
}
__HIPPARCOS_GPU bool __gpu_is_ptr_private(void *__pointer) {
  return __HIPPARCOS_GPU_CALL(is_private, __pointer);
}

__HIPPARCOS_GPU unsigned __gpu_shuffle_idx_u32(__UINT64_TYPE__ __mask,
                                               unsigned __index,
                                               unsigned __value,
                                               unsigned __width) {
  const unsigned __first = __gpu_lane_id() & -__width;
  const unsigned __source = __first + (__index & (__width - 1));
  const unsigned __found =
      __HIPPARCOS_GPU_CALL(shuffle, __mask, __value, __source);
  return __mask >> __source & 1 ? __found : 0;
}
__HIPPARCOS_GPU __UINT64_TYPE__ __gpu_shuffle_idx_u64(__UINT64_TYPE__ __mask,
                                                      unsigned __index,
                                                      __UINT64_TYPE__ __value,
                                                      unsigned __width) {
  const __UINT64_TYPE__ __high =
      __gpu_shuffle_idx_u32(__mask, __index, __value >> 32, __width);
  return __high << 32 |
         __gpu_shuffle_idx_u32(__mask, __index, __value, __width);
}
__HIPPARCOS_GPU __UINT64_TYPE__ __gpu_match_any_u32(__UINT64_TYPE__ __mask,
                                                    unsigned __value) {
  return __HIPPARCOS_GPU_CALL(native_match_any, __mask, __value);
}
__HIPPARCOS_GPU __UINT64_TYPE__ __gpu_match_any_u64(__UINT64_TYPE__ __mask,
                                                    __UINT64_TYPE__ __value) {
  const __UINT64_TYPE__ __high = __gpu_match_any_u32(__mask, __value >> 32);
  return __high & __gpu_match_any_u32(__mask, __value);
}

#define __HIPPARCOS_GPU_AS_WORD(suffix, type, word_suffix, word)               \
  __HIPPARCOS_GPU type __gpu_shuffle_idx_##suffix(                             \
      __UINT64_TYPE__ __mask, unsigned __index, type __value,                  \
      unsigned __width) {                                                      \
    const word __own = __builtin_bit_cast(word, __value);                      \
    return __builtin_bit_cast(type, __gpu_shuffle_idx_##word_suffix(           \
                                        __mask, __index, __own, __width));     \
  }                                                                            \
  __HIPPARCOS_GPU __UINT64_TYPE__ __gpu_match_any_##suffix(                    \
      __UINT64_TYPE__ __mask, type __value) {                                  \
    return __gpu_match_any_##word_suffix(__mask,                               \
                                         __builtin_bit_cast(word, __value));   \
  }
__HIPPARCOS_GPU_AS_WORD(f32, float, u32, unsigned)
__HIPPARCOS_GPU_AS_WORD(f64, double, u64, __UINT64_TYPE__)

#define __HIPPARCOS_GPU_LANES(suffix, type)                                    \
  __HIPPARCOS_GPU type __gpu_read_first_lane_##suffix(__UINT64_TYPE__ __mask,  \
                                                      type __value) {          \
    return __gpu_shuffle_idx_##suffix(__mask, __gpu_first_lane_id(__mask),     \
                                      __value, 32);                            \
  }                                                                            \
  __HIPPARCOS_GPU type __gpu_lane_scan_##suffix(__UINT64_TYPE__ __mask,        \
                                                type __value) {                \
    type __sum = 0;                                                            \
    for (unsigned __lane = 0; __lane < 32; ++__lane) {                         \
      const type __other =                                                     \
          __gpu_shuffle_idx_##suffix(__mask, __lane, __value, 32);             \
      __sum +=                                                                 \
          __lane <= __gpu_lane_id() && __mask >> __lane & 1 ? __other : 0;     \
    }                                                                          \
    return __sum;                                                              \
  }                                                                            \
  __HIPPARCOS_GPU type __gpu_lane_sum_##suffix(__UINT64_TYPE__ __mask,         \
                                               type __value) {                 \
    const type __sums = __gpu_lane_scan_##suffix(__mask, __value);             \
    return __gpu_shuffle_idx_##suffix(__mask, 31 - __builtin_clz(__mask),      \
                                      __sums, 32);                             \
  }                                                                            \
  __HIPPARCOS_GPU __UINT64_TYPE__ __gpu_match_all_##suffix(                    \
      __UINT64_TYPE__ __mask, type __value) {                                  \
    const __UINT64_TYPE__ __equal = __gpu_match_any_##suffix(__mask, __value); \
    return __equal == __gpu_ballot(__mask, true) ? (unsigned)__mask : 0;       \
  }
__HIPPARCOS_GPU_LANES(u32, unsigned)
__HIPPARCOS_GPU_LANES(u64, __UINT64_TYPE__)
__HIPPARCOS_GPU_LANES(f32, float)
__HIPPARCOS_GPU_LANES(f64, double)

#endif
