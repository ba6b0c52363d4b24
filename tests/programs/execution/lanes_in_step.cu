// Code written for GPUs whose lanes run in step works with no __syncwarp.
// variant: -G
#include "check.h"

constexpr int kBlock = 128;

__device__ void finish_in_warp(volatile int *partial, int t) {
  partial[t] += partial[t + 32];
  partial[t] += partial[t + 16];
  partial[t] += partial[t + 8];
  partial[t] += partial[t + 4];
  partial[t] += partial[t + 2];
  partial[t] += partial[t + 1];
}

__global__ void reduce(const int *in, int *out) {
  __shared__ int partial[kBlock];
  const int t = threadIdx.x;
  partial[t] = in[blockIdx.x * kBlock + t];
  __syncthreads();
  if (t < 64)
    partial[t] += partial[t + 64];
  __syncthreads();
  if (t < 32)
    finish_in_warp(partial, t);
  if (t == 0)
    out[blockIdx.x] = partial[0];
}

// Low lanes skip steps, and must still wait for the last lane's total.
__global__ void scan(const int *in, int *out, int width) {
  __shared__ volatile int sums[kBlock];
  const int t = threadIdx.x, lane = t % 32;
  sums[t] = in[t];
  for (int offset = 1; offset < width; offset *= 2)
    if (lane >= offset)
      sums[t] += sums[t - offset];
  out[t] = sums[t] * 10000 + sums[t | 31];
}

int main() {
  int in[2 * kBlock], out[kBlock], *d_in, *d_out;
  for (int i = 0; i < 2 * kBlock; ++i)
    in[i] = i * i % 19;
  CHECK(cudaMalloc(&d_in, sizeof in));
  CHECK(cudaMalloc(&d_out, sizeof out));
  CHECK(cudaMemcpy(d_in, in, sizeof in, cudaMemcpyHostToDevice));

  reduce<<<2, kBlock>>>(d_in, d_out);
  CHECK(cudaMemcpy(out, d_out, 2 * sizeof(int), cudaMemcpyDeviceToHost));
  int totals[2] = {};
  for (int i = 0; i < 2 * kBlock; ++i)
    totals[i / kBlock] += in[i];
  EXPECT_EQ(out[0], totals[0]);
  EXPECT_EQ(out[1], totals[1]);

  scan<<<1, kBlock>>>(d_in, d_out, 32);
  CHECK(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost));
  for (int t = 0; t < kBlock; ++t)
    in[t] += t % 32 ? in[t - 1] : 0;
  for (int t = 0; t < kBlock; ++t)
    EXPECT_EQ(out[t], in[t] * 10000 + in[t | 31]);
  std::puts("ok");
}
