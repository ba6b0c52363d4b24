// HIP's bfloat16 type with CUDA's functions.
#ifndef HIP_INCLUDE_HIP_HIP_BF16_H
#define HIP_INCLUDE_HIP_HIP_BF16_H
#pragma GCC system_header

#include "hip_fp16.h"

#ifdef __cplusplus
#include "../hipparcos/bfloat16.h"

typedef __hipparcos_bfloat16 __hip_bfloat16;
typedef __hipparcos_bfloat162 __hip_bfloat162;
typedef __hipparcos_bfloat16_raw __hip_bfloat16_raw;
typedef __hipparcos_bfloat162_raw __hip_bfloat162_raw;

#define HIPRT_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define HIPRT_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#define HIPRT_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define HIPRT_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define HIPRT_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define HIPRT_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define HIPRT_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#endif

#endif
