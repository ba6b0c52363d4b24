// 128-bit integers multiply, divide, shift and compare correctly, in memory and
// as kernel arguments.
#include "check.h"

using i128 = __int128;
using u128 = unsigned __int128;

constexpr int kThreads = 128;

struct Result {
  u128 product, left, quotient;
  i128 right, signed_quotient, remainder;
  unsigned long long high;
  bool below;
};

__global__ void compute(char offset, u128 a, i128 negative, Result *out) {
  const int t = threadIdx.x;
  const u128 b = (a >> t) + offset;
  out[t] = {a * b,
            a << t,
            a / b,
            negative >> t,
            negative / i128(b),
            negative % i128(b),
            __umul64hi((unsigned long long)a, (unsigned long long)b),
            negative < -i128(b)};
}

void expect_same(u128 got, u128 want) {
  EXPECT_EQ((unsigned long long)(got >> 64), (unsigned long long)(want >> 64));
  EXPECT_EQ((unsigned long long)got, (unsigned long long)want);
}

int main() {
  const u128 a = u128(0x7123456789abcdefull) << 64 | 0xfedcba9876543211ull;
  const i128 negative = -i128(a / 1001);
  Result out[kThreads], *d_out;
  CHECK(cudaMalloc(&d_out, sizeof out));
  compute<<<1, kThreads>>>(3, a, negative, d_out);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost));
  for (int t = 0; t < kThreads; ++t) {
    const u128 b = (a >> t) + 3, low_bits = ~0ull;
    expect_same(out[t].product, a * b);
    expect_same(out[t].left, a << t);
    expect_same(out[t].quotient, a / b);
    expect_same(out[t].right, negative >> t);
    expect_same(out[t].signed_quotient, -(a / 1001 / b));
    expect_same(out[t].remainder, -(a / 1001 % b));
    expect_same(out[t].high, (a & low_bits) * (b & low_bits) >> 64);
    EXPECT_EQ(out[t].below, a / 1001 > b);
  }
  std::puts("ok");
}
