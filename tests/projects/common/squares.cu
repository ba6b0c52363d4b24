// One file's worth of device code, behind a C interface.
#include "gpu.h"

__device__ int total;

static __global__ void add_squares() {
  atomicAdd(&total, int(threadIdx.x * threadIdx.x));
}

extern "C" int sum_of_squares(int count) {
  int sum = 0;
  if (GPU(MemcpyToSymbol)(total, &sum, sizeof sum))
    return -1;
  add_squares<<<1, count>>>();
  return GPU(MemcpyFromSymbol)(&sum, total, sizeof sum) ? -1 : sum;
}
