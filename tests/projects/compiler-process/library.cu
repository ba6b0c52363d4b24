// Launches as it is loaded, with enough blocks for all of the device's threads.
#include "check.h"

constexpr int kBlocks = 4096, kLaunches = 100;

__global__ void count(int *cells) { ++cells[blockIdx.x * 64 + threadIdx.x]; }

struct Launcher {
  Launcher() {
    int *cells, failed = 0, last;
    CHECK(cudaMalloc(&cells, kBlocks * 64 * sizeof(int)));
    for (int launch = 0; launch < kLaunches; ++launch) {
      count<<<kBlocks, 64>>>(cells);
      failed += cudaGetLastError() != cudaSuccess;
    }
    CHECK(cudaLaunchHostFunc(nullptr, [](void *) {}, nullptr));
    CHECK(cudaMemcpy(&last, cells + kBlocks * 64 - 1, sizeof last,
                     cudaMemcpyDeviceToHost));
    EXPECT_EQ(last, kLaunches - failed);
    std::printf("%d launches, %d failed\n", kLaunches, failed);
  }
} launcher;
