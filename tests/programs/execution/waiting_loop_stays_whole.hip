// A loop that may wait keeps its warp together for HIP's calls without a mask,
// however many rounds it takes, and however its lanes part in each.
#include "check.h"

constexpr int kRounds = 300;

__global__ void count(volatile int *cells, int *whole) {
  int rounds = 0;
  bool again = true;
  while (__any(again)) {
    rounds += __ballot(1) == 0xffffffffull;
    again = false;
    if (threadIdx.x % 32 < 5) {
      cells[threadIdx.x] = cells[threadIdx.x] + 1;
      again = cells[threadIdx.x] < kRounds;
      if (rounds % 2 == 0 && threadIdx.x % 2 == 0)
        cells[64 + threadIdx.x] = rounds;
    }
  }
  whole[threadIdx.x] = rounds;
}

int main() {
  int *cells;
  CHECK(hipMallocManaged(&cells, 192 * sizeof *cells));
  CHECK(hipMemset(cells, 0, 192 * sizeof *cells));
  count<<<1, 64>>>(cells, cells + 128);
  CHECK(hipDeviceSynchronize());
  for (int thread = 0; thread < 64; ++thread)
    EXPECT_EQ(cells[128 + thread], kRounds);
  std::puts("ok");
}
