// Uses what a stored kernel has compiled in: variables, shared memory, warp
// calls, printf, a texture, the device's heap and a failed assertion.
#include <cassert>
#include <cstdio>
#include <cstdlib>

__constant__ int scale = 3;
__device__ int total;
__managed__ int seen;

__global__ void sum(const int *in) {
  __shared__ int parts[2];
  int value = in[threadIdx.x] * scale;
  for (int step = 16; step > 0; step /= 2)
    value += __shfl_down_sync(~0u, value, step);
  if (threadIdx.x % 32 == 0)
    parts[threadIdx.x / 32] = value;
  __syncthreads();
  if (threadIdx.x == 0)
    atomicAdd(&total, parts[0] + parts[1]);
}

__global__ void report(cudaTextureObject_t texture) {
  int *volatile kept = (int *)malloc(sizeof(int));
  *kept = tex1Dfetch<int>(texture, 63);
  seen = *kept;
  free(kept);
  printf("total %d, root %.3f\n", total, sqrtf(total));
}

__global__ void insist(int value) { assert(value == 0); }

extern "C" int run_kernels(void) {
  int values[64], *in;
  for (int index = 0; index < 64; index++)
    values[index] = index;
  cudaMalloc(&in, sizeof values);
  cudaMemcpy(in, values, sizeof values, cudaMemcpyHostToDevice);
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {in, cudaCreateChannelDesc<int>(), sizeof values};
  cudaTextureDesc sampling = {};
  cudaTextureObject_t texture;
  cudaCreateTextureObject(&texture, &resource, &sampling, nullptr);
  sum<<<2, 64>>>(in);
  report<<<1, 1>>>(texture);
  if (cudaDeviceSynchronize() != cudaSuccess || seen != 63)
    return 1;
  insist<<<1, 1>>>(1);
  return cudaDeviceSynchronize() != cudaErrorAssert;
}
