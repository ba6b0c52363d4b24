// HIP's calls without a mask wait for a lane that is still in a wait, however
// long that takes.
// variant: -G
#include "check.h"

constexpr int kItems = 20000;

__global__ void drain(int *next, int *out) {
  int taken = 0;
  if (threadIdx.x % 32 == 5)
    while (atomicAdd(next + threadIdx.x / 32, 1) < kItems)
      ++taken;
  out[threadIdx.x] = __shfl(taken, 5) + __popcll(__ballot(1));
}

int main() {
  int *words, got[64];
  CHECK(hipMalloc(&words, sizeof got + 2 * sizeof(int)));
  CHECK(hipMemset(words, 0, 2 * sizeof(int)));
  drain<<<1, 64>>>(words, words + 2);
  CHECK(hipMemcpy(got, words + 2, sizeof got, hipMemcpyDeviceToHost));
  for (int value : got)
    EXPECT_EQ(value, kItems + 32);
  std::puts("ok");
}
