#include <hip/hip_runtime.h>

__global__ void sum(int *values, int count) {
  for (int at = 1; at < count; ++at)
    atomicAdd(values, values[at]);
  values[count] = threadIdx.x;
}
