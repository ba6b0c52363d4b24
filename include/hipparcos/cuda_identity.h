// Makes a HIP file look like a CUDA one, to CUB and Thrust. It has no guard,
// since hipcub.hpp undoes it.
#pragma GCC system_header

#include "cuda_as_hip.h"

#ifndef __CUDACC__
#define __CUDACC__ 1
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 8
#define __CUDACC_VER_BUILD__ 0
#ifdef __HIP_DEVICE_COMPILE__
#define __CUDA_ARCH__ 800
#endif
#endif

// These choose a compiler once, and the file's own code must not see its name.
#if !defined(__NVCC__) && __has_include(<cuda/std/__cccl/compiler.h>)
#define __NVCC__ 1
#include <cuda/std/__cccl/compiler.h>
#include <nv/target>
#undef __NVCC__
#endif

// ROCm has no `cub`, so programs are free to make that an alias of `hipcub`.
#if !defined(CUB_NS_QUALIFIER) && !defined(CUB_WRAPPED_NAMESPACE) &&           \
    !defined(THRUST_CUB_WRAPPED_NAMESPACE)
#define CUB_WRAPPED_NAMESPACE hipparcos_wrapped
#endif
