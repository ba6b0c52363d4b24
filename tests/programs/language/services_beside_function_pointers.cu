// A call through a pointer, anywhere in a file, takes nothing from the kernels
// that print or wait for their grid.
// prints: block 0 has 42
#include "check.h"
#include <cooperative_groups.h>

__device__ int twice(int value) { return 2 * value; }
__device__ int (*chosen)(int) = twice;

__global__ void report(int value) {
  cooperative_groups::this_grid().sync();
  printf("block %d has %d\n", blockIdx.x, chosen(value));
}

int main() {
  int value = 21;
  void *arguments[] = {&value};
  CHECK(cudaLaunchCooperativeKernel((const void *)report, 1, 1, arguments));
  CHECK(cudaDeviceSynchronize());
  std::puts("ok");
}
