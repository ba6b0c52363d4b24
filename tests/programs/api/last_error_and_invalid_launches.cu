// Bad calls and bad launches set a per-thread last error that lasts until read
// and harms nothing.
#include "check.h"
#include <thread>

__global__ void __launch_bounds__(64) count_threads(int *counter) {
  atomicAdd(counter, 1);
}

void expect_rejected(const char *why, dim3 grid, dim3 block,
                     size_t shared_bytes, int *counter) {
  count_threads<<<grid, block, shared_bytes>>>(counter);
  const cudaError_t status = cudaGetLastError();
  // Which of these codes is used varies between runtime versions.
  if (status != cudaErrorInvalidConfiguration &&
      status != cudaErrorInvalidValue &&
      status != cudaErrorLaunchOutOfResources) {
    std::printf("a launch with %s gave %s\n", why, cudaGetErrorName(status));
    std::exit(1);
  }
  EXPECT_EQ(cudaGetLastError(), cudaSuccess);
}

int main() {
  int counter, devices, *d_counter;
  char bytes[16] = {};
  CHECK(cudaGetDeviceCount(&devices));
  CHECK(cudaMalloc(&d_counter, sizeof bytes));

  EXPECT_EQ(cudaSetDevice(devices), cudaErrorInvalidDevice);
  CHECK(cudaMemset(d_counter, 0,
                   sizeof bytes)); // Success does not clear the last error.
  EXPECT_EQ(cudaPeekAtLastError(), cudaErrorInvalidDevice);
  cudaError_t in_other_thread = cudaErrorUnknown;
  std::thread([&] { in_other_thread = cudaGetLastError(); }).join();
  EXPECT_EQ(in_other_thread, cudaSuccess);
  EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidDevice);
  EXPECT_EQ(cudaGetLastError(), cudaSuccess);

  void *too_large;
  EXPECT_EQ(cudaMemcpy2D(d_counter, 4, bytes, 8, 8, 2, cudaMemcpyHostToDevice),
            cudaErrorInvalidPitchValue);
  EXPECT_EQ(cudaMalloc(&too_large, size_t(1) << 50), cudaErrorMemoryAllocation);
  CHECK(cudaFree(nullptr));
  EXPECT_EQ(cudaGetLastError(),
            cudaErrorMemoryAllocation); // The later error wins.

  cudaDeviceProp limits;
  CHECK(cudaGetDeviceProperties(&limits, 0));
  expect_rejected("an empty grid", 0, 32, 0, d_counter);
  expect_rejected("an empty block", 1, dim3(32, 0), 0, d_counter);
  expect_rejected("an oversized block", 1, limits.maxThreadsPerBlock + 1, 0,
                  d_counter);
  expect_rejected("more threads than its launch bounds", 1, 128, 0, d_counter);
  expect_rejected("too much shared memory", 1, 32,
                  limits.sharedMemPerBlock + 1024, d_counter);

  count_threads<<<2, 64>>>(d_counter);
  CHECK(cudaGetLastError());
  CHECK(
      cudaMemcpy(&counter, d_counter, sizeof counter, cudaMemcpyDeviceToHost));
  EXPECT_EQ(counter, 128);
  std::puts("ok");
}
