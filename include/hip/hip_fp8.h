// HIP's 8-bit floating-point types: the OCP formats and AMD's FNUZ ones.
#pragma once
#pragma GCC system_header

#define HIP_FP8_TYPE_OCP 1
#define HIP_FP8_TYPE_FNUZ 1

typedef enum __hip_saturation_t {
  __HIP_NOSAT,
  __HIP_SATFINITE
} __hip_saturation_t;
typedef enum __hip_fp8_interpretation_t {
  __HIP_E4M3,
  __HIP_E5M2,
  __HIP_E4M3_FNUZ,
  __HIP_E5M2_FNUZ
} __hip_fp8_interpretation_t;

#ifdef __cplusplus
#include "hip_bf16.h"

#include "../hipparcos/float8.h"

__HIPPARCOS_FLOAT8_FUNCTIONS(__hip)
__HIPPARCOS_FLOAT8_CLASSES(__hip, e4m3)
__HIPPARCOS_FLOAT8_CLASSES(__hip, e5m2)
__HIPPARCOS_FLOAT8_CLASSES(__hip, e4m3_fnuz)
__HIPPARCOS_FLOAT8_CLASSES(__hip, e5m2_fnuz)
#endif
