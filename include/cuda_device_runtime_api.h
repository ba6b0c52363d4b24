// The calls of the runtime that are for kernels.
#pragma once
#pragma GCC system_header

#include "driver_types.h"

#ifdef __HIPPARCOS_DEVICE_LANGUAGE
// A handle is the address of its value.
static inline __device__ void
cudaGraphSetConditional(cudaGraphConditionalHandle __handle, unsigned __value) {
  *(unsigned *)__handle = __value;
}

// A launch starts only when the one before it has ended.
static inline __device__ void cudaGridDependencySynchronize() {}
static inline __device__ void cudaTriggerProgrammaticLaunchCompletion() {}

// CUB and Thrust name these in branches that only dynamic parallelism takes.
// Nothing defines them, so a program that does take one fails to build.
#if __clang_major__ >= 23
// This clang refuses any call by that name, even in a function that none uses.
#define cudaLaunchDevice __hipparcos_has_no_dynamic_parallelism
#endif
__device__ void *cudaGetParameterBuffer(size_t, size_t);
__device__ cudaError_t cudaLaunchDevice(void *, void *, dim3, dim3, unsigned,
                                        cudaStream_t);
__host__ __device__ cudaError_t __cudaDeviceSynchronizeDeprecationAvoidance();
#endif
