// A lock that is taken by atomicAdd and released by atomicExch lets every thread through.
// variant: -G
#include "check.h"

__global__ void count(int *lock, volatile int *total) {
  while (atomicAdd(lock, 1) != 0) {
  }
  __threadfence();
  *total = *total + 1;
  __threadfence();
  atomicExch(lock, 0);
}

int main() {
  int *words, got;
  CHECK(cudaMalloc(&words, 32 * sizeof(int)));
  CHECK(cudaMemset(words, 0, 32 * sizeof(int)));
  count<<<1, 64>>>(words, words + 16);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(&got, words + 16, sizeof got, cudaMemcpyDeviceToHost));
  EXPECT_EQ(got, 64);
  std::puts("ok");
}
