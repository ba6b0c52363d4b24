// Shared addresses have 32 bits, so an unsigned index may reach backwards.
#include "check.h"

__global__ void look_back(int *out, unsigned back) {
  __shared__ int cells[96];
  int *const middle = cells + 32;
  for (unsigned at = threadIdx.x; at < 96; at += 64)
    cells[at] = at;
  __syncthreads();
  out[threadIdx.x] = middle[threadIdx.x - back] + 100 * middle[~back] +
                     10000 * middle[threadIdx.x - 1];
}

int main() {
  int *out, seen[64];
  CHECK(cudaMalloc(&out, sizeof seen));
  look_back<<<1, 64>>>(out, 7);
  CHECK(cudaMemcpy(seen, out, sizeof seen, cudaMemcpyDeviceToHost));
  for (int thread = 0; thread < 64; ++thread)
    EXPECT_EQ(seen[thread], 25 + thread + 2400 + 10000 * (31 + thread));
  std::puts("ok");
}
