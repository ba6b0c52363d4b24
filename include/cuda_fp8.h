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
#include "hipparcos/float8.h"

__HIPPARCOS_FLOAT8_FUNCTIONS(__nv)
__HIPPARCOS_FLOAT8_CLASSES(__nv, e4m3)
__HIPPARCOS_FLOAT8_CLASSES(__nv, e5m2)
#endif

#endif
