// HIP's warp calls have no mask: they see all lanes again after a branch.
#include "check.h"

constexpr int kThreads = 48;

__global__ void reconverge(unsigned *out, int rounds) {
  const int t = threadIdx.x;
  unsigned seen = 0, votes = 0;
  for (int round = 0; round < rounds; ++round) {
    if ((t + round) % 3 == 0)
      seen += __popcll(__ballot(1));
    for (int i = 0; i < t % 2; ++i)
      seen += __shfl(t, 1);
    votes += __popcll(__ballot(t % 2));
  }
  out[t] = seen * 10000 + votes * 100 + __shfl_xor(t, 1);
}

int main() {
  unsigned out[kThreads], *d_out;
  CHECK(hipMalloc(&d_out, sizeof out));
  reconverge<<<1, kThreads>>>(d_out, 2);
  CHECK(hipMemcpy(out, d_out, sizeof out, hipMemcpyDeviceToHost));
  for (int t = 0; t < kThreads; ++t) {
    const int first = t / 32 * 32, end = t < 32 ? 32 : kThreads;
    unsigned seen = t % 2 * 2 * (first + 1);
    for (int other = first; other < end; ++other)
      seen += t % 3 != 1 && other % 3 == t % 3;
    EXPECT_EQ(out[t], seen * 10000 + (end - first) * 100 + (t ^ 1));
  }
  std::puts("ok");
}
