// Recursion that never ends fails the launch, and leaves the host alive.
// devices: spirv
#include "check.h"

__device__ unsigned descend(const int *stop, int depth) {
  return depth == *stop ? 0 : descend(stop, depth + 1) * 3 ^ depth;
}

__global__ void start(int *stop) { stop[1 + threadIdx.x] = descend(stop, 0); }

int main() {
  int *d_words, depth = 200, want = 0, got;
  CHECK(cudaMalloc(&d_words, 1025 * sizeof(int)));
  CHECK(cudaMemcpy(d_words, &depth, sizeof depth, cudaMemcpyHostToDevice));
  start<<<1, 1024>>>(d_words);
  CHECK(cudaMemcpy(&got, d_words + 1024, sizeof got, cudaMemcpyDeviceToHost));
  while (depth-- > 0)
    want = (unsigned)want * 3 ^ depth;
  EXPECT_EQ(got, want);

  CHECK(cudaMemcpy(d_words, &depth, sizeof depth, cudaMemcpyHostToDevice));
  start<<<1, 32>>>(d_words);
  EXPECT(cudaDeviceSynchronize() != cudaSuccess);
  std::puts("ok");
}
