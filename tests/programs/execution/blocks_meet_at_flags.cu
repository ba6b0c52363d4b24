// Blocks meet by going through an array of flags. The loop counts, as one that
// does work would, but a driver that holds too few blocks must still not hang.
// devices: cpu nvidia intel
// may-be-refused: intel
#include "check.h"

__global__ void meet(volatile int *flags) {
  if (threadIdx.x == 0) {
    flags[blockIdx.x] = 1;
    for (unsigned other = 0; other < gridDim.x;)
      if (flags[other])
        ++other;
  }
  __syncthreads();
}

int main() {
  int *flags;
  CHECK(cudaMalloc(&flags, 32 * sizeof(int)));
  CHECK(cudaMemset(flags, 0, 32 * sizeof(int)));
  meet<<<32, 32>>>(flags);
  CHECK(cudaDeviceSynchronize());
  std::puts("ok");
}
