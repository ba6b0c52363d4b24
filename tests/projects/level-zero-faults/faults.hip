#include "check.h"

#include <hip/hip_cooperative_groups.h>
#include <string>
#include <thread>

__global__ void store(int *to, int value) { *to = value; }
__global__ void halve(double *value) { *value /= 2; }
__global__ void scale(double *value, double factor) { *value *= factor; }

__global__ void count_and_meet(int *counts) {
  atomicAdd(&counts[0], 1);
  cooperative_groups::this_grid().sync();
  atomicMin(&counts[1], atomicAdd(&counts[0], 0));
}

void expect_cooperation(int threads) {
  int each = 0, processors = 0, *counts, seen[] = {0, 1 << 30};
  void *values[] = {&counts};
  CHECK(hipMalloc(&counts, sizeof seen));
  CHECK(hipMemcpy(counts, seen, sizeof seen, hipMemcpyDefault));
  CHECK(hipDeviceGetAttribute(&processors,
                              hipDeviceAttributeMultiprocessorCount, 0));
  CHECK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&each, count_and_meet,
                                                     threads, 0));
  const int blocks = each * processors;
  CHECK(hipLaunchCooperativeKernel(count_and_meet, blocks, threads, values, 0,
                                   nullptr));
  CHECK(hipMemcpy(seen, counts, sizeof seen, hipMemcpyDefault));
  EXPECT_EQ(seen[1], blocks * threads);
  EXPECT_EQ(hipLaunchCooperativeKernel(count_and_meet, blocks + 1, threads,
                                       values, 0, nullptr),
            hipErrorCooperativeLaunchTooLarge);
}

void expect_working(int *at) {
  int seen = 0;
  store<<<1, 1>>>(at, 5);
  CHECK(hipMemcpy(&seen, at, sizeof seen, hipMemcpyDefault));
  EXPECT_EQ(seen, 5);
}

void expect_devices(int expected) {
  int count, *memory;
  CHECK(hipGetDeviceCount(&count));
  EXPECT_EQ(count, expected);
  for (int device = 0; device < count; ++device) {
    CHECK(hipSetDevice(device));
    CHECK(hipMalloc(&memory, sizeof(int)));
    expect_working(memory);
  }
}

int main(int, char **arguments) {
  const std::string fault = arguments[1];
  constexpr size_t kLarge = size_t(5) << 30;
  int *first, *second;
  if (fault == "memory") {
    CHECK(hipMalloc(&first, 5'000'000));
    EXPECT_EQ(hipMalloc(&second, 5'000'000), hipErrorOutOfMemory);
    EXPECT_EQ(hipGetLastError(), hipErrorOutOfMemory);
    CHECK(hipFree(first));
    CHECK(hipMalloc(&second, 5'000'000));
    expect_working(second);
  } else if (fault == "lost") {
    CHECK(hipMalloc(&first, sizeof(int)));
    expect_working(first);
    store<<<1, 1>>>(first, 6);
    const hipError_t error = hipDeviceSynchronize();
    EXPECT(error != hipSuccess);
    EXPECT_EQ(hipMalloc(&second, sizeof(int)), error);
  } else if (fault == "large") {
    CHECK(hipMalloc(&first, kLarge));
    expect_working(first + kLarge / sizeof(int) - 1);
  } else if (fault == "too-large") {
    EXPECT_EQ(hipMalloc(&first, kLarge), hipErrorOutOfMemory);
  } else if (fault == "one-group") {
    int blocks = 0;
    CHECK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, store, 64, 0));
    EXPECT_EQ(blocks, 16);
    expect_cooperation(1024);
  } else if (fault == "hang") {
    CHECK(hipMalloc(&first, sizeof(int)));
    store<<<1, 1>>>(first, 6);
    hipError_t error;
    while ((error = hipStreamQuery(nullptr)) == hipErrorNotReady)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    EXPECT_EQ(error, hipErrorLaunchFailure);
    EXPECT_EQ(hipMalloc(&second, sizeof(int)), error);
  } else if (fault == "no-fp64") {
    double *value;
    CHECK(hipHostMalloc(&value, sizeof *value));
    *value = 0.1;
    halve<<<1, 1>>>(value);
    scale<<<1, 1>>>(value, 0.3);
    CHECK(hipDeviceSynchronize());
    EXPECT_EQ(*value, 0.1 / 2 * 0.3);
  } else if (fault == "crowded") {
    void *values[] = {&first};
    CHECK(hipMalloc(&first, 2 * sizeof(int)));
    CHECK(hipLaunchCooperativeKernel(count_and_meet, 512, 64, values, 0,
                                     nullptr));
    EXPECT_EQ(hipDeviceSynchronize(), hipErrorNotSupported);
  } else {
    expect_devices(fault == "tiles" ? 2 : 1);
  }
}
