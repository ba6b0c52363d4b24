// The CUDA runtime and, in a CUDA file, the device language.
#ifndef __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_H__
#pragma GCC system_header

#include "hipparcos/language.h"
#include "vector_types.h"

#if !defined(__HIPPARCOS_RTC__) && __has_include("cuda_runtime_api.h")
#include "cuda_runtime_api.h"
#endif

#endif
