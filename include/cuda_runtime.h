// The CUDA runtime and, in a CUDA file, the device language.
#ifndef __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_H__
#pragma GCC system_header

#include "hipparcos/language.h"

#include "channel_descriptor.h"
#include "cuda_device_runtime_api.h"
#include "cuda_runtime_api.h"
#include "device_types.h"
#include "library_types.h"
#include "vector_types.h"

// Under hipcc, clang launches kernels by HIP's calls.
#ifdef __HIP__
#include "hip/hip_runtime_api.h"
#endif

#ifdef __CUDA__
#include "hipparcos/as_nvcc.h"
#endif

#endif
