// A long function that is called twice stays a function in SPIR-V. The
// workarounds for drivers must also work there.
#include "check.h"
#include <cmath>

__host__ __device__ __noinline__ float churn(unsigned value, unsigned divisor) {
  float sum = 1;
#pragma unroll
  for (unsigned round = 0; round < 40; ++round) {
    value = value * 747796405u + value / (divisor + round);
    sum += value % 64;
    if (value & 64)
      sum = copysignf(sum, int(value));
  }
  return sum;
}

__global__ void twice(float *out, unsigned divisor) {
  out[threadIdx.x] = churn(threadIdx.x, divisor) + churn(7, threadIdx.x + 1);
}

int main() {
  float *out, got[64];
  CHECK(cudaMalloc(&out, sizeof got));
  twice<<<1, 64>>>(out, 3);
  CHECK(cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost));
  for (unsigned t = 0; t < 64; ++t)
    EXPECT(got[t] == churn(t, 3) + churn(7, t + 1));
  std::puts("ok");
}
