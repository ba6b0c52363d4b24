// CUDA leaves a mask that omits its own lane undefined, and an H200 fails the
// launch. Other devices give the votes of the lanes that it names, which is
// what programs that make prefix sums this way expect.
// devices: cpu spirv
// variant: -G
// unchecked: the checker rightly reports the mask
#include "check.h"

__global__ void count_lower(int *counts) {
  const unsigned lower = (1u << threadIdx.x % 32) - 1;
  const int count = __popc(__ballot_sync(lower, threadIdx.x % 3 == 0));
  __syncthreads();
  counts[threadIdx.x] = count;
}

// The whole warp makes calls that name only its lower half.
__global__ void name_half(int *seen, int half) {
  const int lane = threadIdx.x % 32;
  int value = 0;
  if (threadIdx.x < 32) {
    const unsigned mask = __ballot_sync(~0u, lane < half);
    value = __ballot_sync(mask, lane & 1) + __shfl_sync(mask, lane + 100, 0);
    value += __shfl_sync(~0u, lane, 31);
  }
  __syncthreads();
  seen[threadIdx.x] = value;
}

int main() {
  int *counts;
  CHECK(cudaMallocManaged(&counts, 64 * sizeof *counts));
  count_lower<<<1, 64>>>(counts);
  CHECK(cudaDeviceSynchronize());
  for (int thread = 0, want = 0; thread < 64; want += thread++ % 3 == 0) {
    want *= thread != 32;
    EXPECT_EQ(counts[thread], want);
  }
  name_half<<<1, 64>>>(counts, 16);
  CHECK(cudaDeviceSynchronize());
  for (int thread = 0; thread < 32; ++thread)
    EXPECT_EQ(counts[thread], 0xaaaa + 100 + 31);
  std::puts("ok");
}
