// A wait with a limit on its tries sees what another warp of the block writes meanwhile.
// variant: -G
#include "check.h"

__global__ void wait_for_three(volatile int *flags, int *arrived) {
  if (threadIdx.x == 0) {
    int tries = 0;
    while (tries < 2000000 && !(flags[0] && flags[1] && flags[2]))
      ++tries;
    *arrived = tries < 2000000;
  } else if (threadIdx.x >= 128 && threadIdx.x < 131) {
    flags[threadIdx.x - 128] = 1;
  }
}

int main() {
  int *words, got;
  CHECK(cudaMalloc(&words, 32 * sizeof(int)));
  CHECK(cudaMemset(words, 0, 32 * sizeof(int)));
  wait_for_three<<<1, 256>>>(words, words + 16);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(&got, words + 16, sizeof got, cudaMemcpyDeviceToHost));
  EXPECT_EQ(got, 1);
  std::puts("ok");
}
