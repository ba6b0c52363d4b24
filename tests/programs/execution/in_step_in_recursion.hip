// Lanes that return early from a recursive call wait for those that go deeper.
// NVIDIA's GPUs bring lanes together after recursion only at a barrier.
// devices: cpu spirv
// variant: -G
#include "check.h"

__device__ int count_peers(int depth) {
  if (depth == 0)
    return 0;
  const int below = count_peers(depth - 1);
  return below * 100 + __popcll(__ballot(1));
}

__global__ void count(int *out) {
  out[threadIdx.x] = count_peers(threadIdx.x % 4);
}

// Only the odd lanes go deeper, and all then exchange values in step.
__device__ int exchange(volatile int *cells, int depth) {
  if (depth == 0)
    return 0;
  if (threadIdx.x % 2)
    exchange(cells, depth - 1);
  cells[threadIdx.x] = depth * 100 + threadIdx.x;
  return cells[threadIdx.x ^ 1];
}

__global__ void swap(int *out, int depth) {
  __shared__ int cells[64];
  out[threadIdx.x] = exchange(cells, depth);
}

int main() {
  int *out, got[64];
  CHECK(hipMalloc(&out, sizeof got));
  count<<<1, 64>>>(out);
  CHECK(hipMemcpy(got, out, sizeof got, hipMemcpyDeviceToHost));
  // The lanes of one call are those that have come as far down.
  const int counts[] = {0, 24, 1624, 81624};
  for (int t = 0; t < 64; ++t)
    EXPECT_EQ(got[t], counts[t % 4]);

  swap<<<1, 64>>>(out, 3);
  CHECK(hipMemcpy(got, out, sizeof got, hipMemcpyDeviceToHost));
  for (int t = 0; t < 64; ++t)
    EXPECT_EQ(got[t], 300 + (t ^ 1));
  std::puts("ok");
}
