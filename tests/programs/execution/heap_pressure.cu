// A full heap gives null, its blocks never overlap, and freed neighbours merge.
#include "check.h"

constexpr int kThreads = 2048, kHeapBytes = 8 << 20;

__device__ int *blocks[kThreads];
__device__ int refused, damaged;

__device__ int words_of(int thread) { return 1 + thread * 37 % 4001; }

__global__ void take() {
  const int t = blockIdx.x * blockDim.x + threadIdx.x;
  int *const block = blocks[t] =
      static_cast<int *>(malloc(words_of(t) * sizeof(int)));
  if (!block)
    atomicAdd(&refused, 1);
  for (int i = 0; block && i < words_of(t); ++i)
    block[i] = t;
}

__global__ void give_back() {
  const int t = blockIdx.x * blockDim.x + threadIdx.x;
  for (int i = 0; blocks[t] && i < words_of(t); ++i)
    if (blocks[t][i] != t)
      damaged = 1;
  free(blocks[t]);
}

__global__ void take_half() {
  blocks[0] = static_cast<int *>(malloc(kHeapBytes / 2));
}

int main() {
  CHECK(cudaDeviceSetLimit(cudaLimitMallocHeapSize, kHeapBytes));
  take<<<kThreads / 64, 64>>>();
  give_back<<<kThreads / 64, 64>>>();
  take_half<<<1, 1>>>();
  int refusals, damage, *half;
  CHECK(cudaMemcpyFromSymbol(&refusals, refused, sizeof refusals));
  CHECK(cudaMemcpyFromSymbol(&damage, damaged, sizeof damage));
  CHECK(cudaMemcpyFromSymbol(&half, blocks, sizeof half));
  EXPECT(refusals > 0 && refusals < kThreads * 3 / 4);
  EXPECT_EQ(damage, 0);
  EXPECT(half != nullptr);
  std::puts("ok");
}
