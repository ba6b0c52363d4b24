#include <hip/hip_runtime.h>

__global__ void add_index_kernel(int *values, int count) {
  const int at = blockIdx.x * blockDim.x + threadIdx.x;
  if (at < count)
    values[at] += at;
}

// Queues the kernel on the default stream, and returns a hipError_t.
extern "C" int add_index(int *values, int count) {
  add_index_kernel<<<(count + 255) / 256, 256>>>(values, count);
  return hipGetLastError();
}
