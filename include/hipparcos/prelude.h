// What every HIP or CUDA file sees before its first line: the qualifiers, and
// the device's overloads of the C library. Those must precede the standard
// headers, whose using-declarations take only the overloads already declared.
#pragma once
#pragma GCC system_header

#ifdef __HIP__
// HIP is parsed with NVPTX's data model, which its code must not see.
#undef __CUDA_ARCH__
#undef __NVPTX__
#undef __PTX__
#include "../hip/hip_common.h"
#elif defined(__CUDA__) && !defined(__CUDACC__)
#define __CUDACC__ 1
#endif

#include "../host_defines.h"

#ifdef __HIPPARCOS_DEVICE_LANGUAGE
#include "c_library.h"
#include "maths.h"
#ifdef __HIPPARCOS_RTC__
#include "standalone.h"
#endif
#endif
