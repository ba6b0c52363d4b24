// The toolkit's smaller headers.
// ours-only: CUDA 13 has dropped some of them
#include "device_check.h"
#include <crt/host_defines.h>
#include <cudaProfiler.h>
#include <cuda_awbarrier.h>
#include <curand_kernel.h>
#include <nvToolsExtCuda.h>
#include <nvfunctional>
#include <nvtx3/nvToolsExtCudaRt.h>
#include <nvtx3/nvtx3.hpp>

__host__ __device__ int twice(int value) { return 2 * value; }

__host__ __device__ bool holds_callables(int offset) {
  nvstd::function<int(int)> first =
                                [offset](int value) { return value + offset; },
                            second = twice, none;
  nvstd::function<int(int)> copy = first;
  first = second;
  return copy(1) == offset + 1 && first(4) == 8 && none == nullptr && second;
}

__device__ void meet() {
  __shared__ nvcuda::experimental::awbarrier barrier;
  __shared__ int numbers[64];
  if (threadIdx.x == 0)
    init(&barrier, 64);
  __syncthreads();
  numbers[threadIdx.x] = threadIdx.x;
  barrier.arrive_and_wait();
  REQUIRE(numbers[63 - threadIdx.x] == 63 - threadIdx.x);
}

// Poisson's distribution has its mean as its variance. The bounds are five standard errors.
__device__ void draw(double mean) {
  constexpr int kCount = 4000;
  curandState state;
  curand_init(7, 0, 0, &state);
  double sum = 0, squares = 0;
  for (int i = 0; i < kCount; ++i) {
    const double error = curand_poisson(&state, mean) - mean;
    sum += error, squares += error * error;
  }
  REQUIRE(fabs(sum / kCount) < 5 * sqrt(mean / kCount));
  REQUIRE(fabs(squares / kCount - mean) <
          5 * sqrt((mean + 2 * mean * mean) / kCount));
}

int main() {
  const nvtx3::scoped_range range("checks");
  nvtxNameCudaStreamA(nullptr, "default");
  MUST(holds_callables(5));
  check_on_device(64, [] __device__ { meet(); });
  check_on_device(4, [] __device__ {
    REQUIRE(holds_callables(threadIdx.x));
    draw(0.5 * pow(21., threadIdx.x));
  });
  std::puts("ok");
}
