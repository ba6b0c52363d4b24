// libcu++'s barriers, copies and atomics, which use other instructions for each architecture.
// variant: -arch=sm_89
// variant: -arch=sm_90
#include "device_check.h"
#include <cooperative_groups.h>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/pipeline>

#pragma nv_diag_suppress static_var_with_dynamic_init

__device__ __align__(16) int source[128];

__device__ void copy_at_barrier() {
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  __shared__ __align__(16) int tile[64];
  const auto block = cooperative_groups::this_thread_block();
  const int t = threadIdx.x;
  if (t == 0)
    init(&barrier, block.size());
  block.sync();
  for (int round = 0; round < 2; ++round) {
    cuda::memcpy_async(block, tile, source + 64 * round,
                       cuda::aligned_size_t<16>(sizeof tile), barrier);
    barrier.arrive_and_wait();
    REQUIRE(tile[63 - t] == 5 * (64 * round + 63 - t));
    barrier.arrive_and_wait();
  }
}

__device__ void copy_in_pipeline() {
  __shared__ int tile[64];
  auto pipeline = cuda::make_pipeline();
  pipeline.producer_acquire();
  cuda::memcpy_async(tile + threadIdx.x, source + threadIdx.x, sizeof(int),
                     pipeline);
  pipeline.producer_commit();
  pipeline.consumer_wait();
  REQUIRE(tile[threadIdx.x] == 5 * threadIdx.x);
  pipeline.consumer_release();
}

__device__ int total;

int main() {
  check_on_device(128,
                  [] __device__ { source[threadIdx.x] = 5 * threadIdx.x; });
  check_on_device(64, [] __device__ {
    copy_at_barrier();
    copy_in_pipeline();
    const cuda::atomic_ref<int, cuda::thread_scope_device> sum(total);
    sum.fetch_add(2);
    __syncthreads();
    REQUIRE(sum.load() == 128);
  });
  std::puts("ok");
}
