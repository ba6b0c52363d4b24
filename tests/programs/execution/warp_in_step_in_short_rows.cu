// A warp is 32 neighbouring threads also in a block of 12 by 8, and they run in step through global memory.
// variant: -G
#include "check.h"

__global__ void rotate(int *scratch, int *out) {
  const int t = threadIdx.y * blockDim.x + threadIdx.x;
  scratch[t] = t + 1;
  __threadfence_block();
  out[t] = scratch[(t & ~31) | ((t + 1) & 31)];
}

int main() {
  int *scratch, *out, got[96];
  CHECK(cudaMalloc(&scratch, 2 * sizeof got));
  CHECK(cudaMalloc(&out, sizeof got));
  CHECK(cudaMemset(scratch, 0, 2 * sizeof got));
  rotate<<<1, dim3(12, 8)>>>(scratch, out);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost));
  for (int t = 0; t < 96; ++t)
    EXPECT_EQ(got[t], ((t & ~31) | ((t + 1) & 31)) + 1);
  std::puts("ok");
}
