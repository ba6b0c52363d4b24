// A lane reads what another has just written to dynamic shared memory, through a run-time offset.
// variant: -G
#include "check.h"

__global__ void rotate(int *out, int offset) {
  extern __shared__ int cells[];
  const int t = threadIdx.x;
  cells[offset + t] = t + 1;
  __threadfence_block();
  out[t] = cells[(t & ~31) | ((t + 1) & 31)];
}

int main() {
  int *scratch, *out, got[96];
  CHECK(cudaMalloc(&scratch, 2 * sizeof got));
  CHECK(cudaMalloc(&out, sizeof got));
  CHECK(cudaMemset(scratch, 0, 2 * sizeof got));
  rotate<<<1, 96, 96 * sizeof(int)>>>(out, 0);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost));
  for (int t = 0; t < 96; ++t)
    EXPECT_EQ(got[t], ((t & ~31) | ((t + 1) & 31)) + 1);
  std::puts("ok");
}
