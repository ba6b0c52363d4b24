// A histogram of bytes, with atomics in shared and then in global memory.
#include "bench.h"

constexpr int bins = 256;

#ifndef TWIN
__global__ void clear(unsigned *counts) { counts[threadIdx.x] = 0; }

__global__ void count_bytes(unsigned *counts, const unsigned *words, int n) {
  __shared__ unsigned own[bins];
  own[threadIdx.x] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n;
       i += gridDim.x * blockDim.x) {
    const unsigned word = words[i];
    for (int shift = 0; shift < 32; shift += 8)
      atomicAdd(&own[word >> shift & 255], 1u);
  }
  __syncthreads();
  atomicAdd(&counts[threadIdx.x], own[threadIdx.x]);
}
#endif

int main(int count, char **arguments) {
  const int scale = scale_from(count, arguments);
  const int n = 1000000 * scale, blocks = 64 * scale;
  const auto in = random_numbers(n, 0u, ~0u);
  Buffer<unsigned> words(in), counts(bins);
  measure("histogram", [&] {
    LAUNCH(clear, 1, bins, counts);
    LAUNCH(count_bytes, blocks, bins, counts, words, n);
  });
  std::vector<unsigned> want(bins);
  for (unsigned word : in)
    for (int shift = 0; shift < 32; shift += 8)
      ++want[word >> shift & 255];
  require(counts.read() == want, "the counts are right");
  std::puts("ok");
}
