// hipCUB: AMD's own where it is installed, else NVIDIA's CUB under that name.
#pragma once
#pragma GCC system_header

#if __has_include_next(<hipcub/hipcub.hpp>)
#include <rocprim/rocprim.hpp>

#pragma push_macro("__HIP_PLATFORM_AMD__")
#undef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#define HIPCUB_THREAD_LOAD_USE_CACHE_MODIFIERS 0
#define HIPCUB_THREAD_STORE_USE_CACHE_MODIFIERS 0
#include_next <hipcub/hipcub.hpp>
#pragma pop_macro("__HIP_PLATFORM_AMD__")

#elif !__has_include(<cub/cub.cuh>)
#error "hipCUB needs CUB, which this installation of Hipparcos lacks"
#else

#include "../hip/hip_bf16.h"

#pragma push_macro("__CUDACC__")
#pragma push_macro("__CUDACC_VER_MAJOR__")
#pragma push_macro("__CUDACC_VER_MINOR__")
#pragma push_macro("__CUDA_ARCH__")
#include "../hipparcos/cuda_identity.h"

#include <cub/cub.cuh>
#pragma pop_macro("__CUDACC__")
#pragma pop_macro("__CUDACC_VER_MAJOR__")
#pragma pop_macro("__CUDACC_VER_MINOR__")
#pragma pop_macro("__CUDA_ARCH__")

namespace hipcub {
using namespace CUB_NS_QUALIFIER;
}

#define HIPCUB_VERSION 300400
#define HIPCUB_HOST __host__
#define HIPCUB_DEVICE __device__
#define HIPCUB_HOST_DEVICE __host__ __device__
#define HIPCUB_FORCEINLINE __forceinline__
#define HIPCUB_SHARED_MEMORY __shared__
#define HIPCUB_RUNTIME_FUNCTION __host__
#define HIPCUB_WARP_THREADS 32
#define HIPCUB_DEVICE_WARP_THREADS 32
#define HIPCUB_HOST_WARP_THREADS 32
#define HipcubDebug(error) CubDebug(error)

#endif
