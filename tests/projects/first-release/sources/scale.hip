#include <hip/hip_runtime.h>

extern "C" __global__ void scale(int *values, int factor) {
  values[threadIdx.x] = threadIdx.x * factor;
}

int main() {
  int *values;
  if (hipMallocManaged(&values, 64 * sizeof(int)) != hipSuccess)
    return 1;
  scale<<<1, 64>>>(values, 5);
  return hipDeviceSynchronize() != hipSuccess || values[63] != 315;
}
