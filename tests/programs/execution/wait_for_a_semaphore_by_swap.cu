// A compare-and-swap loop that takes one from a count waits until another warp has given one.
// variant: -G
#include "check.h"

__global__ void take(int *count, int *taken) {
  if (threadIdx.x == 0) {
    int seen;
    do
      seen = *(volatile int *)count;
    while (atomicCAS(count, seen, max(seen - 1, 0)) != seen || seen == 0);
    *taken = 1;
  } else if (threadIdx.x == 128) {
    atomicAdd(count, 1);
  }
}

int main() {
  int *words, got;
  CHECK(cudaMalloc(&words, 32 * sizeof(int)));
  CHECK(cudaMemset(words, 0, 32 * sizeof(int)));
  take<<<1, 256>>>(words, words + 16);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(&got, words + 16, sizeof got, cudaMemcpyDeviceToHost));
  EXPECT_EQ(got, 1);
  std::puts("ok");
}
