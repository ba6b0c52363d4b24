// __half and __half2: IEEE's 16-bit format.
#pragma once
#pragma GCC system_header

#define __HIPPARCOS_ONE __half
#define __HIPPARCOS_PAIR __half2
#define __HIPPARCOS_RAW __half_raw
#define __HIPPARCOS_RAW_PAIR __half2_raw
#define __HIPPARCOS_FORMAT __hipparcos::__half_format
#define __HIPPARCOS_NAME(prefix, suffix) prefix##half##suffix
#if defined(__CUDA_NO_HALF_OPERATORS__) || defined(__HIP_NO_HALF_OPERATORS__)
#define __HIPPARCOS_WITHOUT_OPERATORS
#endif
#ifdef __CUDA_NO_HALF2_OPERATORS__
#define __HIPPARCOS_WITHOUT_PAIR_OPERATORS
#endif
#ifdef __CUDA_NO_HALF_CONVERSIONS__
#define __HIPPARCOS_WITHOUT_CONVERSIONS
#endif
#include "float16.h"

__HIPPARCOS_WEAK __half2 __half2half2(__half __a) { return {__a, __a}; }

#ifndef CUDA_NO_HALF
typedef __half half;
typedef __half2 half2;
#endif
