// A thread that goes round a ring of slots with atomicExch waits until another warp fills one.
// variant: -G
#include "check.h"

__global__ void take(int *slots, int *item) {
  if (threadIdx.x == 0) {
    int at = 0, found;
    while ((found = atomicExch(slots + at, 0)) == 0)
      at = (at + 1) % 8;
    *item = found;
  } else if (threadIdx.x == 128) {
    atomicExch(slots + 3, 42);
  }
}

int main() {
  int *words, got;
  CHECK(cudaMalloc(&words, 32 * sizeof(int)));
  CHECK(cudaMemset(words, 0, 32 * sizeof(int)));
  take<<<1, 256>>>(words, words + 16);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(&got, words + 16, sizeof got, cudaMemcpyDeviceToHost));
  EXPECT_EQ(got, 42);
  std::puts("ok");
}
