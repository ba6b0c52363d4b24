// The neutral intrinsics of clang's header of this name, which works only where
// a vendor's target is visible.
#pragma once
#pragma GCC system_header

#if !defined(__CUDA__) && !defined(__HIP__)
#include_next <gpuintrin.h>
#else

#include "hipparcos/language.h"

#define __GPU_X_DIM 0
#define __GPU_Y_DIM 1
#define __GPU_Z_DIM 2

#define __HIPPARCOS_GPU_INDEX(name, primitive)                                 \
  __HIPPARCOS_DEVICE unsigned __gpu_##name##_x() { return primitive(0); }      \
  __HIPPARCOS_DEVICE unsigned __gpu_##name##_y() { return primitive(1); }      \
  __HIPPARCOS_DEVICE unsigned __gpu_##name##_z() { return primitive(2); }      \
  __HIPPARCOS_DEVICE unsigned __gpu_##name(int __axis) {                       \
    return __axis == 0   ? primitive(0)                                        \
           : __axis == 1 ? primitive(1)                                        \
                         : primitive(2);                                       \
  }
__HIPPARCOS_GPU_INDEX(num_blocks, __hipparcos_grid_size)
__HIPPARCOS_GPU_INDEX(block_id, __hipparcos_block_index)
__HIPPARCOS_GPU_INDEX(num_threads, __hipparcos_block_size)
__HIPPARCOS_GPU_INDEX(thread_id, __hipparcos_thread_index)

__HIPPARCOS_DEVICE unsigned __gpu_num_lanes() { return 32; }
__HIPPARCOS_DEVICE unsigned __gpu_lane_id() { return __hipparcos_lane(); }
__HIPPARCOS_DEVICE __UINT64_TYPE__ __gpu_lane_mask() { return __activemask(); }
__HIPPARCOS_DEVICE __UINT64_TYPE__ __gpu_first_lane_id(__UINT64_TYPE__ __mask) {
  return __ffs(__mask) - 1;
}
__HIPPARCOS_DEVICE bool __gpu_is_first_in_lane(__UINT64_TYPE__ __mask) {
  return __gpu_lane_id() == __gpu_first_lane_id(__mask);
}
__HIPPARCOS_DEVICE __UINT64_TYPE__ __gpu_ballot(__UINT64_TYPE__ __mask,
                                                bool __predicate) {
  return __ballot_sync(__mask, __predicate);
}
__HIPPARCOS_DEVICE void __gpu_sync_threads() { __syncthreads(); }
__HIPPARCOS_DEVICE void __gpu_sync_lane(__UINT64_TYPE__ __mask) {
  __syncwarp(__mask);
}
__HIPPARCOS_DEVICE void __gpu_thread_suspend() { __hipparcos_yield(); }
__HIPPARCOS_DEVICE __attribute__((noreturn)) void __gpu_exit() {
  __hipparcos_exit();
}
__HIPPARCOS_DEVICE bool __gpu_is_ptr_local(void *__pointer) {
  return __isShared(__pointer);
}
__HIPPARCOS_DEVICE bool __gpu_is_ptr_private(void *__pointer) {
  return __isLocal(__pointer);
}

#define __HIPPARCOS_GPU_LANES(suffix, type)                                    \
  __HIPPARCOS_DEVICE type __gpu_shuffle_idx_##suffix(                          \
      __UINT64_TYPE__ __mask, unsigned __index, type __value,                  \
      unsigned __width) {                                                      \
    return __shfl_sync(__mask, __value, __index, __width);                     \
  }                                                                            \
  __HIPPARCOS_DEVICE type __gpu_read_first_lane_##suffix(                      \
      __UINT64_TYPE__ __mask, type __value) {                                  \
    return __shfl_sync(__mask, __value, __gpu_first_lane_id(__mask));          \
  }                                                                            \
  __HIPPARCOS_DEVICE type __gpu_lane_scan_##suffix(__UINT64_TYPE__ __mask,     \
                                                   type __value) {             \
    type __sum = 0;                                                            \
    for (unsigned __lane = 0; __lane < 32; ++__lane) {                         \
      const type __other = __shfl_sync(__mask, __value, __lane);               \
      __sum +=                                                                 \
          __lane <= __gpu_lane_id() && __mask >> __lane & 1 ? __other : 0;     \
    }                                                                          \
    return __sum;                                                              \
  }                                                                            \
  __HIPPARCOS_DEVICE type __gpu_lane_sum_##suffix(__UINT64_TYPE__ __mask,      \
                                                  type __value) {              \
    return __shfl_sync(__mask, __gpu_lane_scan_##suffix(__mask, __value),      \
                       31 - __clz(__mask));                                    \
  }                                                                            \
  __HIPPARCOS_DEVICE __UINT64_TYPE__ __gpu_match_any_##suffix(                 \
      __UINT64_TYPE__ __mask, type __value) {                                  \
    return __match_any_sync(__mask, __value);                                  \
  }                                                                            \
  __HIPPARCOS_DEVICE __UINT64_TYPE__ __gpu_match_all_##suffix(                 \
      __UINT64_TYPE__ __mask, type __value) {                                  \
    int __all_equal;                                                           \
    return __match_all_sync(__mask, __value, &__all_equal);                    \
  }
__HIPPARCOS_GPU_LANES(u32, unsigned)
__HIPPARCOS_GPU_LANES(u64, __UINT64_TYPE__)
__HIPPARCOS_GPU_LANES(f32, float)
__HIPPARCOS_GPU_LANES(f64, double)

#endif
