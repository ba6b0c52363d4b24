// A warp sums in place in shared memory with no barrier, in a block whose lanes lie along y.
// HIP code, such as Kokkos's scan, counts on this: AMD's lanes run in step. With nvcc it would be a race.
// variant: -G
// unchecked: the checker reports plain accesses that only running in step orders
#include <cstdio>
#include <hip/hip_runtime.h>

__global__ void scan(long *out) {
  extern __shared__ long sums[];
  const unsigned t = threadIdx.y, lane = t % 32;
  sums[t] = 1;
  __syncthreads();
  for (unsigned distance = 1; distance < 32; distance *= 2)
    if (lane >= distance)
      sums[t] += sums[t - distance];
  __syncthreads();
  out[t] = sums[t];
}

int main() {
  long *out;
  if (hipMallocManaged(&out, 64 * sizeof(long)))
    return 1;
  scan<<<1, dim3(1, 64), 64 * sizeof(long)>>>(out);
  if (hipError_t error = hipDeviceSynchronize())
    return std::puts(hipGetErrorName(error)), 1;
  for (int i = 0; i < 64; i++)
    if (out[i] != i % 32 + 1)
      return std::printf("out[%d] is %ld\n", i, out[i]), 1;
  std::puts("ok");
}
