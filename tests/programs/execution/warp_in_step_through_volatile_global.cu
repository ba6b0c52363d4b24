// A warp's lanes run in step, so a reduction through volatile global memory needs no __syncwarp.
// variant: -G
#include "check.h"

__global__ void warp_sums(volatile int *scratch, int *out) {
  const int t = threadIdx.x;
  volatile int *own = scratch + t / 32 * 64 + t % 32;
  *own = t + 1;
  for (int distance = 16; distance; distance /= 2)
    *own = *own + own[distance];
  out[t] = scratch[t / 32 * 64];
}

int main() {
  int *scratch, *out, got[96];
  CHECK(cudaMalloc(&scratch, 2 * sizeof got));
  CHECK(cudaMalloc(&out, sizeof got));
  CHECK(cudaMemset(scratch, 0, 2 * sizeof got));
  warp_sums<<<1, 96>>>(scratch, out);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost));
  for (int t = 0; t < 96; ++t)
    EXPECT_EQ(got[t], 528 + t / 32 * 1024);
  std::puts("ok");
}
