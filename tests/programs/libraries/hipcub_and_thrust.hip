// In a HIP file, CUB and Thrust take HIP's streams and return HIP's errors.
#include "check.h"
#include <hipcub/hipcub.hpp>

#if defined(__CUDA_ARCH__) || defined(__CUDACC__)
#error "hipCUB has left CUDA's identity behind"
#endif

#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/sequence.h>

// Ported code often keeps the old name.
namespace cub = hipcub;

__global__ void scan_block(int *values) {
  using Scan = cub::BlockScan<int, 64>;
  __shared__ Scan::TempStorage room;
  Scan(room).InclusiveSum(values[threadIdx.x], values[threadIdx.x]);
}

int main() {
  hipStream_t stream;
  CHECK(hipStreamCreate(&stream));
  thrust::device_vector<int> values(65);
  thrust::sequence(thrust::hip::par.on(stream), values.begin(), values.end());
  int *const data = values.data().get();
  scan_block<<<1, 64, 0, stream>>>(data);

  size_t bytes = 0;
  void *room = nullptr;
  const hipError_t status =
      hipcub::DeviceReduce::Sum(room, bytes, data, data + 64, 64, stream);
  CHECK(status);
  CHECK(hipMalloc(&room, bytes));
  CHECK(hipcub::DeviceReduce::Sum(room, bytes, data, data + 64, 64, stream));
  CHECK(hipStreamSynchronize(stream));
  EXPECT_EQ(int(values[63]), 63 * 32);
  EXPECT_EQ(int(values[64]), 63 * 64 * 65 / 6);
  std::puts("ok");
}
