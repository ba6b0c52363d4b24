// Uses callee.cu's function and variables, and reuses the names of its statics.
#include "gpu.h"

extern __device__ int scale;
extern __managed__ int calls;
static __device__ int offset = 1000;

__device__ int scaled(int value);
void raise_scale();

static __global__ void work(int *out) { *out = scaled(3) + scale + offset; }

int main() {
  int *out;
  if (GPU(MallocManaged)(&out, sizeof *out))
    return 2;
  calls = 10;
  raise_scale();
  work<<<1, 1>>>(out);
  if (GPU(DeviceSynchronize)())
    return 3;
  return !(*out == 7 * 3 + 100 + 7 + 1000 && calls == 11);
}
