// Half and bfloat16 conversions round to even, and their scalar, paired and
// shuffled forms agree.
#include "check.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>

constexpr int kThreads = 32, kSamples = 8;

struct Sample {
  float value;
  unsigned short half_bits, bfloat_bits;
};
struct Result {
  unsigned short half_bits, bfloat_bits;
  float2 fused, divided, brain;
  float neighbour;
};

__global__ void compute(const Sample *samples, __half two, Result *out) {
  const int t = threadIdx.x;
  const __half mine = __int2half_rn(t);
  const __half2 pair = __halves2half2(mine, __hneg(mine) - two);
  const __nv_bfloat162 brain = __floats2bfloat162_rn(t, 3);
  Result r;
  r.half_bits = __half_as_ushort(__float2half(samples[t % kSamples].value));
  r.bfloat_bits =
      __bfloat16_as_ushort(__float2bfloat16(samples[t % kSamples].value));
  r.fused = __half22float2(__hfma2(pair, pair, __lowhigh2highlow(pair)));
  r.divided = __half22float2(__h2div(pair, __halves2half2(two, two * two)));
  r.brain = __bfloat1622float2(__hfma2(brain, __lowhigh2highlow(brain), brain));
  r.neighbour = __half2float(__shfl_xor_sync(~0u, mine, 1));
  out[t] = r;
}

int main() {
  const Sample samples[kSamples] = {
      {-0.0f, 0x8000, 0x8000},        {1 + 0x1p-11f, 0x3c00, 0x3f80},
      {1 + 0x3p-11f, 0x3c02, 0x3f80}, {1 + 0x1p-8f, 0x3c04, 0x3f80},
      {1 + 0x3p-8f, 0x3c0c, 0x3f82},  {65519.0f, 0x7bff, 0x4780},
      {65520.0f, 0x7c00, 0x4780},     {0x3p-25f, 0x0002, 0x33c0}};
  Sample *d_samples;
  Result out[kThreads], *d_out;
  CHECK(cudaMalloc(&d_samples, sizeof samples));
  CHECK(cudaMalloc(&d_out, sizeof out));
  CHECK(cudaMemcpy(d_samples, samples, sizeof samples, cudaMemcpyHostToDevice));
  compute<<<1, kThreads>>>(d_samples, __float2half(2), d_out);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost));
  for (int t = 0; t < kThreads; ++t) {
    const float low = t, high = -t - 2;
    EXPECT_EQ(out[t].half_bits, samples[t % kSamples].half_bits);
    EXPECT_EQ(out[t].bfloat_bits, samples[t % kSamples].bfloat_bits);
    EXPECT_EQ(out[t].fused.x, low * low + high);
    EXPECT_EQ(out[t].fused.y, high * high + low);
    EXPECT_EQ(out[t].divided.x, low / 2);
    EXPECT_EQ(out[t].divided.y, high / 4);
    EXPECT_EQ(out[t].brain.x, 4.0f * t);
    EXPECT_EQ(out[t].brain.y, 3.0f * t + 3);
    EXPECT_EQ(out[t].neighbour, float(t ^ 1));
  }
  std::puts("ok");
}
