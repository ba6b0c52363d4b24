// Common inline PTX works: special registers, carries, bit tricks, predicates
// and shared addresses.
#include "check.h"

constexpr int kThreads = 64;

struct Result {
  unsigned lane, lower_lanes, low, high, majority, permuted, funnel, zeros,
      smaller, mirrored;
  int field;
};

__global__ void run(const unsigned *in, Result *out) {
  __shared__ unsigned staged[kThreads];
  const unsigned t = threadIdx.x, a = in[t], b = ~a * 3, c = a << 7;
  Result r;
  asm("mov.u32 %0, %%laneid;" : "=r"(r.lane));
  asm("mov.u32 %0, %%lanemask_lt;" : "=r"(r.lower_lanes));
  r.low = a;
  r.high = t;
  asm("add.cc.u32 %0, %0, %2;\n\taddc.u32 %1, %1, 0;"
      : "+r"(r.low), "+r"(r.high)
      : "r"(b));
  asm("lop3.b32 %0, %1, %2, %3, %4;"
      : "=r"(r.majority)
      : "r"(a), "r"(b), "r"(c), "n"(0xe8));
  asm("prmt.b32 %0, %1, %2, 0x8431;" : "=r"(r.permuted) : "r"(a), "r"(b));
  asm("shf.r.wrap.b32 %0, %1, %2, %3;"
      : "=r"(r.funnel)
      : "r"(a), "r"(b), "r"(t));
  asm("clz.b64 %0, %1;" : "=r"(r.zeros) : "l"(1ull << t));
  asm("bfe.s32 %0, %1, 9, 5;" : "=r"(r.field) : "r"(a));
  r.smaller = a;
  asm("{\n\t.reg .pred p;\n\tsetp.lt.u32 p, %1, %0;\n\t@p mov.u32 %0, %1;\n\t}"
      : "+r"(r.smaller)
      : "r"(b));
  staged[t] = a;
  asm volatile("bar.sync 0;" ::: "memory");
  const unsigned address =
      unsigned(__cvta_generic_to_shared(&staged[kThreads - 1 - t]));
  asm volatile("ld.shared.u32 %0, [%1];"
               : "=r"(r.mirrored)
               : "r"(address)
               : "memory");
  out[t] = r;
}

int main() {
  unsigned in[kThreads], *d_in;
  Result out[kThreads], *d_out;
  for (unsigned t = 0; t < kThreads; ++t)
    in[t] = (t + 1) * 0x9e3779b9u;
  CHECK(cudaMalloc(&d_in, sizeof in));
  CHECK(cudaMalloc(&d_out, sizeof out));
  CHECK(cudaMemcpy(d_in, in, sizeof in, cudaMemcpyHostToDevice));
  run<<<1, kThreads>>>(d_in, d_out);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost));
  for (unsigned t = 0; t < kThreads; ++t) {
    const unsigned a = in[t], b = ~a * 3, c = a << 7,
                   sign_byte = a & 0x80 ? 0xff : 0;
    const Result &r = out[t];
    EXPECT_EQ(r.lane, t % 32);
    EXPECT_EQ(r.lower_lanes, (1u << t % 32) - 1);
    EXPECT_EQ(r.low, a + b);
    EXPECT_EQ(r.high, t + (a + b < a));
    EXPECT_EQ(r.majority, (a & b) | (a & c) | (b & c));
    EXPECT_EQ(r.permuted, sign_byte << 24 | (b & 0xff) << 16 | a >> 24 << 8 |
                              (a >> 8 & 0xff));
    EXPECT_EQ(r.funnel, unsigned(((unsigned long long)b << 32 | a) >> t % 32));
    EXPECT_EQ(r.zeros, 63 - t);
    EXPECT_EQ(r.field, int(a >> 9 & 15) - int(a >> 9 & 16));
    EXPECT_EQ(r.smaller, a < b ? a : b);
    EXPECT_EQ(r.mirrored, in[kThreads - 1 - t]);
  }
  std::puts("ok");
}
