// CUDA's 6-bit floating-point types. Each number takes a byte.
#ifndef __CUDA_FP6_H__
#define __CUDA_FP6_H__
#pragma GCC system_header

#include "cuda_fp8.h"

typedef enum __nv_fp6_interpretation_t {
  __NV_E2M3,
  __NV_E3M2
} __nv_fp6_interpretation_t;

#ifdef __cplusplus
#define __CUDA_FP6_TYPES_EXIST__

namespace __hipparcos {
__HIPPARCOS_BOTH unsigned char __store_as(__nv_fp6_interpretation_t __kind,
                                          float __value, cudaRoundMode __mode) {
  return __kind == __NV_E2M3 ? __e2m3_format::__store(__value, __mode)
                             : __e3m2_format::__store(__value, __mode);
}
__HIPPARCOS_BOTH float __load_as(__nv_fp6_interpretation_t __kind,
                                 unsigned char __bits) {
  return __kind == __NV_E2M3 ? __e2m3_format::__load(__bits)
                             : __e3m2_format::__load(__bits);
}
} // namespace __hipparcos

__HIPPARCOS_FINITE_FUNCTIONS(fp6, 8)
__HIPPARCOS_SMALL_FLOAT_CLASSES(__nv_fp6, e2m3, __e2m3_format)
__HIPPARCOS_SMALL_FLOAT_CLASSES(__nv_fp6, e3m2, __e3m2_format)
#endif

#endif
