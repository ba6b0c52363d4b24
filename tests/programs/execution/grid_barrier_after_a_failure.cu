// Blocks that wait at the grid's barrier give up once another block has failed.
// devices: cpu nvidia
#include "check.h"
#include <cooperative_groups.h>

__global__ void fail_in_last_block(int *passed) {
  if (blockIdx.x == gridDim.x - 1)
    __trap();
  cooperative_groups::this_grid().sync();
  *passed = 1;
}

int main() {
  int *passed;
  CHECK(cudaMalloc(&passed, sizeof(int)));
  void *arguments[] = {&passed};
  CHECK(cudaLaunchCooperativeKernel((void *)fail_in_last_block, 2, 32,
                                    arguments));
  EXPECT_EQ(cudaDeviceSynchronize(), cudaErrorLaunchFailure);
  std::puts("ok");
}
