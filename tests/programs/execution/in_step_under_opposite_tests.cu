// A reduction ends under `lane < 1`, and a scan starts under `lane >= 1`. An
// optimiser would make one branch of the two, and so lose their order.
// ours-only: nvcc does not promise that order
#include "check.h"

template <bool kIsShared> __global__ void reduce_and_scan(unsigned *words) {
  __shared__ unsigned tile[32];
  volatile unsigned *const cells = kIsShared ? tile : words;
  const unsigned lane = threadIdx.x % 32;
  cells[lane] = lane;
  for (unsigned far = 16; far; far /= 2)
    if (lane < far)
      cells[lane] = cells[lane] * 3 + cells[lane + far];
  for (unsigned far = 1; far < 32; far *= 2)
    if (lane >= far) {
      if (far == 1)
        cells[lane] = cells[lane] + 1;
      cells[lane] = cells[lane] * 3 + cells[lane - far];
    }
  words[32 + lane] = cells[lane];
}

int main() {
  unsigned want[32], got[32], *words;
  for (unsigned lane = 0; lane < 32; ++lane)
    want[lane] = lane;
  for (unsigned far = 16; far; far /= 2)
    for (unsigned lane = 0; lane < far; ++lane)
      want[lane] = want[lane] * 3 + want[lane + far];
  for (unsigned lane = 1; lane < 32; ++lane)
    ++want[lane];
  for (unsigned far = 1; far < 32; far *= 2)
    for (unsigned lane = 31; lane >= far; --lane)
      want[lane] = want[lane] * 3 + want[lane - far];

  CHECK(cudaMalloc(&words, 64 * sizeof(unsigned)));
  for (const auto kernel : {reduce_and_scan<false>, reduce_and_scan<true>}) {
    kernel<<<1, 32>>>(words);
    CHECK(cudaMemcpy(got, words + 32, sizeof got, cudaMemcpyDeviceToHost));
    for (unsigned lane = 0; lane < 32; ++lane)
      EXPECT_EQ(got[lane], want[lane]);
  }
  std::puts("ok");
}
