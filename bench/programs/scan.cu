// Prefix sums: each block scans in shared memory, and then gets its offset.
#include "bench.h"
#include <numeric>

constexpr int threads = 256;

#ifndef TWIN
__global__ void scan_blocks(int *out, int *totals, const int *in, int n) {
  __shared__ int sums[threads];
  const int t = threadIdx.x, i = blockIdx.x * blockDim.x + threadIdx.x;
  sums[t] = i < n ? in[i] : 0;
  __syncthreads();
  for (int step = 1; step < threads; step *= 2) {
    const int earlier = t >= step ? sums[t - step] : 0;
    __syncthreads();
    sums[t] += earlier;
    __syncthreads();
  }
  if (i < n)
    out[i] = sums[t];
  if (t == threads - 1)
    totals[blockIdx.x] = sums[t];
}

__global__ void add_offsets(int *out, const int *offsets, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (blockIdx.x > 0 && i < n)
    out[i] += offsets[blockIdx.x - 1];
}
#endif

int main(int count, char **arguments) {
  const int n = 1000000 * std::min(scale_from(count, arguments), 16);
  const int blocks = blocks_for(n, threads),
            groups = blocks_for(blocks, threads);
  auto in = random_numbers(n, 0, 100);
  Buffer<int> numbers(in), out(n), block_sums(blocks), group_sums(groups),
      total(1);
  measure("scan", [&] {
    LAUNCH(scan_blocks, blocks, threads, out, block_sums, numbers, n);
    LAUNCH(scan_blocks, groups, threads, block_sums, group_sums, block_sums,
           blocks);
    LAUNCH(scan_blocks, 1, threads, group_sums, total, group_sums, groups);
    LAUNCH(add_offsets, groups, threads, block_sums, group_sums, blocks);
    LAUNCH(add_offsets, blocks, threads, out, block_sums, n);
  });
  std::partial_sum(in.begin(), in.end(), in.begin());
  require(out.read() == in, "the sums are right");
  std::puts("ok");
}
