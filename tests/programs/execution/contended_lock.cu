// Many blocks take one lock with all their threads, and each warp's lanes hold
// one another back. The launch must end all the same.
// devices: cpu
// unchecked: it takes minutes on fibers
#include "check.h"

constexpr int kBlocks = 1000, kThreads = 256;

__global__ void count(int *lock, volatile int *total) {
  while (atomicCAS(lock, 0, 1) != 0) {
  }
  __threadfence();
  *total = *total + 1;
  __threadfence();
  atomicExch(lock, 0);
}

int main() {
  int *words, total;
  CHECK(cudaMalloc(&words, 2 * sizeof(int)));
  CHECK(cudaMemset(words, 0, 2 * sizeof(int)));
  count<<<kBlocks, kThreads>>>(words, words + 1);
  CHECK(cudaMemcpy(&total, words + 1, sizeof total, cudaMemcpyDeviceToHost));
  EXPECT_EQ(total, kBlocks * kThreads);
  std::puts("ok");
}
