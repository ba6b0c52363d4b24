// Every header of the device language, in one dialect.
#ifdef AS_HIP
#include <hip/hip_runtime.h>

#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp8.h>
#include <hiprand/hiprand.h>
#ifdef __cplusplus
#include <hiprand/hiprand_kernel.h>
#endif
#ifdef __HIP__
#include <rocwmma/rocwmma.hpp>
#endif
#else
#include <cuda_runtime.h>

#include <cooperative_groups/reduce.h>
#include <cuComplex.h>
#include <cuda_fp8.h>
#include <curand.h>
#include <mma.h>
#ifdef __cplusplus
#include <curand_kernel.h>
#endif
#endif

#if defined(__HIP__) || defined(__CUDA__)
#include <gpuintrin.h>

__global__ void use(float4 *vectors, __half *halves) {
  assert(vectors);
  vectors[threadIdx.x].x = __gpu_lane_sum_f32(~0u, halves[0] * halves[1]);
  delete new int;
}
#endif
