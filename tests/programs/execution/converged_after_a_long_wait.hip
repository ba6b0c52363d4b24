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

// The same in a loop that lanes leave one after another, and behind a branch.
__global__ void drain_in_rounds(int *next, int *out) {
  int sum = 0;
  for (unsigned round = 0; round <= threadIdx.x % 4; ++round) {
    if (threadIdx.x == 7)
      while (atomicAdd(next + round, 1) < kItems) {
      }
    if (threadIdx.x < 16)
      sum += __popcll(__ballot(1));
  }
  out[threadIdx.x] = sum;
}

// The lanes that skip the wait must not start the next round's call alone.
__global__ void call_then_drain(int *next, int *out, unsigned rounds) {
  int sum = 0;
  for (unsigned round = 0; round < rounds; ++round) {
    sum += __popcll(__ballot(1));
    if (threadIdx.x == 7 + round)
      while (atomicAdd(next + round, 1) < kItems) {
      }
  }
  out[threadIdx.x] = sum;
}

// The call lies behind a join of three edges, one of which comes from a wait.
__global__ void drain_before_a_join(int *next, int *out) {
  int sum = 0;
  if (threadIdx.x == 3) {
    while (atomicAdd(next, 1) < kItems) {
    }
  } else if (threadIdx.x % 2) {
    if (atomicAdd(next + 1, 0) + threadIdx.x > 16)
      goto end;
  }
  sum = __popcll(__ballot(1));
end:
  out[threadIdx.x] = sum;
}

int main() {
  int *words, got[64];
  CHECK(hipMalloc(&words, sizeof got + 4 * sizeof(int)));
  CHECK(hipMemset(words, 0, 2 * sizeof(int)));
  drain<<<1, 64>>>(words, words + 2);
  CHECK(hipMemcpy(got, words + 2, sizeof got, hipMemcpyDeviceToHost));
  for (int value : got)
    EXPECT_EQ(value, kItems + 32);

  CHECK(hipMemset(words, 0, 4 * sizeof(int)));
  drain_in_rounds<<<1, 32>>>(words, words + 4);
  CHECK(hipMemcpy(got, words + 4, sizeof got, hipMemcpyDeviceToHost));
  const int sums[] = {16, 16 + 12, 16 + 12 + 8, 16 + 12 + 8 + 4};
  for (int lane = 0; lane < 32; ++lane)
    EXPECT_EQ(got[lane], lane < 16 ? sums[lane % 4] : 0);

  CHECK(hipMemset(words, 0, 4 * sizeof(int)));
  call_then_drain<<<1, 32>>>(words, words + 4, 3);
  CHECK(hipMemcpy(got, words + 4, sizeof got, hipMemcpyDeviceToHost));
  for (int lane = 0; lane < 32; ++lane)
    EXPECT_EQ(got[lane], 3 * 32);

  CHECK(hipMemset(words, 0, 4 * sizeof(int)));
  drain_before_a_join<<<1, 32>>>(words, words + 4);
  CHECK(hipMemcpy(got, words + 4, sizeof got, hipMemcpyDeviceToHost));
  for (int lane = 0; lane < 32; ++lane)
    EXPECT_EQ(got[lane], lane % 2 && lane > 16 ? 0 : 24);
  std::puts("ok");
}
