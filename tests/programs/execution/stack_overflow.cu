// Recursion goes as deep as the limit that the program sets. If it never ends,
// it fails the launch, and leaves the host alive.
// devices: cpu spirv
#include "check.h"

__device__ unsigned descend(const int *stop, int depth) {
  return depth == *stop ? 0 : descend(stop, depth + 1) * 3 ^ depth;
}

__global__ void start(int *stop) { stop[1 + threadIdx.x] = descend(stop, 0); }

int *d_words;

void launch(int threads, int depth) {
  CHECK(cudaMemcpy(d_words, &depth, sizeof depth, cudaMemcpyHostToDevice));
  start<<<1, threads>>>(d_words);
}

void check(int threads, int depth) {
  launch(threads, depth);
  unsigned want = 0, got;
  CHECK(cudaMemcpy(&got, d_words + threads, 4, cudaMemcpyDeviceToHost));
  while (depth-- > 0)
    want = want * 3 ^ depth;
  EXPECT_EQ(got, want);
}

int main() {
  CHECK(cudaMalloc(&d_words, 1025 * sizeof(int)));
  check(1024, 200);
  CHECK(cudaDeviceSetLimit(cudaLimitStackSize, 64 << 10));
  check(96, 2000);
  // A block that has no room for such stacks gets smaller ones.
  check(1024, 200);
  launch(32, -1);
  EXPECT(cudaDeviceSynchronize() != cudaSuccess);
  std::puts("ok");
}
