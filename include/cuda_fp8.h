// CUDA's 8-bit floating-point types.
#ifndef __CUDA_FP8_H__
#define __CUDA_FP8_H__
#pragma GCC system_header

typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t {
  __NV_E4M3,
  __NV_E5M2
} __nv_fp8_interpretation_t;

#ifdef __cplusplus
#define __CUDA_FP8_TYPES_EXIST__
#include "cuda_bf16.h"
#include "hipparcos/microscaling.h"

__HIPPARCOS_FLOAT8_FUNCTIONS(__nv)
__HIPPARCOS_FLOAT8_CLASSES(__nv, e4m3)
__HIPPARCOS_FLOAT8_CLASSES(__nv, e5m2)
__HIPPARCOS_SMALL_FLOAT_CLASSES(__nv_fp8, e8m0, __scale_format)

#define __HIPPARCOS_TO_SCALE(name, from, as, pair_name, pair, pair_as)         \
  __HIPPARCOS_BOTH __nv_fp8_storage_t __nv_cvt_##name##_to_e8m0(               \
      from __value, __nv_saturation_t __saturation, cudaRoundMode __mode) {    \
    return __hipparcos::__scale_format::__store(                               \
        __hipparcos::__to_odd(as(__value)), __saturation, __mode);             \
  }                                                                            \
  __HIPPARCOS_BOTH __nv_fp8x2_storage_t __nv_cvt_##pair_name##_to_e8m0x2(      \
      pair __pair, __nv_saturation_t __saturation, cudaRoundMode __mode) {     \
    return __nv_cvt_##name##_to_e8m0(pair_as(__pair).x, __saturation,          \
                                     __mode) |                                 \
           __nv_cvt_##name##_to_e8m0(pair_as(__pair).y, __saturation, __mode)  \
               << 8;                                                           \
  }
__HIPPARCOS_TO_SCALE(float, float, float, float2, float2, float2)
__HIPPARCOS_TO_SCALE(double, double, double, double2, double2, double2)
__HIPPARCOS_TO_SCALE(bfloat16raw, __nv_bfloat16_raw, __nv_bfloat16,
                     bfloat162raw, __nv_bfloat162_raw, __nv_bfloat162)

__HIPPARCOS_BOTH __nv_bfloat16_raw
__nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t __bits) {
  return __nv_bfloat16::__of(__hipparcos::__scale_format::__load(__bits));
}
__HIPPARCOS_BOTH __nv_bfloat162_raw
__nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t __bits) {
  return {__nv_cvt_e8m0_to_bf16raw(__bits).x,
          __nv_cvt_e8m0_to_bf16raw(__bits >> 8).x};
}
#endif

#endif
