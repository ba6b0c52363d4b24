// Lanes stay in step through copies of structures and calls for half a warp.
// variant: -G
#include "check.h"

template <int kWords> struct Record {
  int words[kWords];
};

template <int kWords> __global__ void shift(int *out, int) {
  __shared__ Record<kWords> records[33];
  const int t = threadIdx.x;
  for (int &word : records[t].words)
    word = t;
  records[t + 1] = records[t];
  out[t] = records[t + 1].words[0] + records[t + 1].words[kWords - 1];
}

__global__ void half_warp_calls(int *out, int rounds) {
  __shared__ int cells[32];
  const int t = threadIdx.x;
  int sum = 0;
  cells[t] = 0;
  for (int round = 0; round < out[32] + rounds; ++round) {
    sum += cells[t ^ 16];
    if (t < 16) {
      const int given = __shfl_sync(0xffffull, round + 1, 0);
      __syncwarp(0xffffull);
      cells[t] = given;
    }
  }
  out[t] = sum;
}

int words[33], *out;

void expect(void kernel(int *, int), int want(int)) {
  CHECK(hipMemcpy(out, words, sizeof words, hipMemcpyHostToDevice));
  kernel<<<1, 32>>>(out, 4);
  CHECK(hipMemcpy(words, out, 32 * sizeof(int), hipMemcpyDeviceToHost));
  for (int t = 0; t < 32; ++t)
    EXPECT_EQ(words[t], want(t));
}

int main() {
  CHECK(hipMalloc(&out, sizeof words));
  for (const auto kernel : {shift<2>, shift<3>, shift<100>})
    expect(kernel, [](int t) { return 2 * t; });
  expect(half_warp_calls, [](int t) { return t < 16 ? 0 : 6; });
  std::puts("ok");
}
