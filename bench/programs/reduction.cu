// A sum: a grid-stride loop, then a tree in shared memory.
#include "bench.h"
#include <numeric>

constexpr int threads = 256;

#ifndef TWIN
__global__ void sum(float *sums, const float *in, int n) {
  __shared__ float partial[threads];
  const int t = threadIdx.x;
  float own = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n;
       i += gridDim.x * blockDim.x)
    own += in[i];
  partial[t] = own;
  __syncthreads();
  for (int step = blockDim.x / 2; step > 0; step /= 2) {
    if (t < step)
      partial[t] += partial[t + step];
    __syncthreads();
  }
  if (t == 0)
    sums[blockIdx.x] = partial[0];
}
#endif

int main(int count, char **arguments) {
  const int n = 8000000 * std::min(scale_from(count, arguments), 8),
            blocks = 1024;
  const auto in = random_numbers(n, 0.0f, 1.0f);
  Buffer<float> numbers(in), sums(blocks), total(1);
  measure("reduction", [&] {
    LAUNCH(sum, blocks, threads, sums, numbers, n);
    LAUNCH(sum, 1, threads, total, sums, blocks);
  });
  require_near(total.read()[0], std::accumulate(in.begin(), in.end(), 0.0),
               1e-6);
  std::puts("ok");
}
