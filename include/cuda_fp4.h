// CUDA's 4-bit floating-point types. Two numbers share a byte.
#ifndef __CUDA_FP4_H__
#define __CUDA_FP4_H__
#pragma GCC system_header

#include "cuda_fp6.h"

typedef enum __nv_fp4_interpretation_t { __NV_E2M1 } __nv_fp4_interpretation_t;

#ifdef __cplusplus
#define __CUDA_FP4_TYPES_EXIST__

namespace __hipparcos {
__HIPPARCOS_BOTH unsigned char __store_as(__nv_fp4_interpretation_t,
                                          float __value, cudaRoundMode __mode) {
  return __e2m1_format::__store(__value, __mode);
}
__HIPPARCOS_BOTH float __load_as(__nv_fp4_interpretation_t,
                                 unsigned char __bits) {
  return __e2m1_format::__load(__bits);
}
} // namespace __hipparcos

__HIPPARCOS_FINITE_FUNCTIONS(fp4, 4)
__HIPPARCOS_SMALL_FLOAT_CLASSES(__nv_fp4, e2m1, __e2m1_format)
#endif

#endif
