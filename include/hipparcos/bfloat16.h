// The bfloat16 type and its pair, under the names of the dialect.
#pragma once
#pragma GCC system_header

#if defined(__HIP__) || defined(HIP_INCLUDE_HIP_HIP_BF16_H)
#define __HIPPARCOS_ONE __hip_bfloat16
#define __HIPPARCOS_PAIR __hip_bfloat162
#define __HIPPARCOS_RAW __hip_bfloat16_raw
#define __HIPPARCOS_RAW_PAIR __hip_bfloat162_raw
#else
#define __HIPPARCOS_ONE __nv_bfloat16
#define __HIPPARCOS_PAIR __nv_bfloat162
#define __HIPPARCOS_RAW __nv_bfloat16_raw
#define __HIPPARCOS_RAW_PAIR __nv_bfloat162_raw
#endif
#define __HIPPARCOS_FORMAT __hipparcos::__bfloat16_format
#define __HIPPARCOS_IS_BFLOAT
#define __HIPPARCOS_NAME(prefix, suffix) prefix##bfloat16##suffix
#ifdef __CUDA_NO_BFLOAT16_OPERATORS__
#define __HIPPARCOS_WITHOUT_OPERATORS
#endif
#ifdef __CUDA_NO_BFLOAT162_OPERATORS__
#define __HIPPARCOS_WITHOUT_PAIR_OPERATORS
#endif
#ifdef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define __HIPPARCOS_WITHOUT_CONVERSIONS
#endif

// Names that hold in both dialects.
typedef struct __HIPPARCOS_ONE __hipparcos_bfloat16;
typedef struct __HIPPARCOS_PAIR __hipparcos_bfloat162;
typedef struct __HIPPARCOS_RAW __hipparcos_bfloat16_raw;
typedef struct __HIPPARCOS_RAW_PAIR __hipparcos_bfloat162_raw;

#include "float16.h"

__HIPPARCOS_WEAK
__hipparcos_bfloat162 __bfloat162bfloat162(__hipparcos_bfloat16 __a) {
  return {__a, __a};
}
