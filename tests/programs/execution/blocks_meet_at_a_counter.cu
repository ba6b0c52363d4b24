// A fixed grid of 32 small blocks, which any GPU holds at once, meets at a counter.
// variant: -G
// may-be-refused: spirv
#include "check.h"

__global__ void meet(int *arrived) {
  if (threadIdx.x == 0) {
    atomicAdd(arrived, 1);
    while (atomicAdd(arrived, 0) < gridDim.x) {
    }
  }
  __syncthreads();
}

int main() {
  int *arrived;
  CHECK(cudaMalloc(&arrived, sizeof(int)));
  CHECK(cudaMemset(arrived, 0, sizeof(int)));
  meet<<<32, 64>>>(arrived);
  CHECK(cudaGetLastError());
  CHECK(cudaDeviceSynchronize());
  std::puts("ok");
}
