// As many blocks as a small GPU holds meet at a counter, and again at a second.
// devices: cpu nvidia
// variant: -G
#include "check.h"

__device__ void meet(unsigned *arrived) {
  __syncthreads();
  if (threadIdx.x == 0) {
    __threadfence();
    atomicAdd(arrived, 1);
    while (*(volatile unsigned *)arrived < gridDim.x) {
    }
    __threadfence();
  }
  __syncthreads();
}

__global__ void pass_round(unsigned *arrived, volatile int *cells) {
  if (threadIdx.x == 0)
    cells[blockIdx.x] = 3 * blockIdx.x;
  meet(arrived);
  const int next = cells[(blockIdx.x + 1) % gridDim.x];
  meet(arrived + 1);
  if (threadIdx.x == 0)
    cells[blockIdx.x] = next;
}

int main() {
  constexpr int kBlocks = 200;
  int *words, got[kBlocks];
  CHECK(cudaMalloc(&words, sizeof got + 2 * sizeof(int)));
  CHECK(cudaMemset(words, 0, 2 * sizeof(int)));
  pass_round<<<kBlocks, 64>>>((unsigned *)words, words + 2);
  CHECK(cudaMemcpy(got, words + 2, sizeof got, cudaMemcpyDeviceToHost));
  for (int block = 0; block < kBlocks; ++block)
    EXPECT_EQ(got[block], 3 * ((block + 1) % kBlocks));
  std::puts("ok");
}
