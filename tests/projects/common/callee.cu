// With caller.cu: device code that needs a device link.
#include "gpu.h"

__device__ int scale = 2;
__managed__ int calls;
static __device__ int offset = 100;

__device__ int scaled(int value) {
  atomicAdd(&calls, 1);
  return scale * value + offset;
}

static __global__ void work() { scale = 7; }

void raise_scale() { work<<<1, 1>>>(); }
