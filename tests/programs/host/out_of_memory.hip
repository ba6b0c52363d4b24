// A full device refuses each kind of allocation, and the program goes on. No
// block is touched, so a device whose memory is the host's commits none.
// devices: cpu spirv
#include "check.h"
#include <algorithm>
#include <vector>

// A driver may allow no larger block.
constexpr size_t kLargest = size_t(2) << 30;

__global__ void store(int *cell, int value) { *cell = value; }

// Takes ever smaller blocks until less than a megabyte is left.
template <class Allocate>
std::vector<void *> exhaust(size_t total, Allocate allocate) {
  std::vector<void *> blocks;
  size_t held = 0;
  for (size_t bytes = std::min(total / 8, kLargest); bytes >= 1 << 19;) {
    void *block = &blocks;
    if (const hipError_t status = allocate(&block, bytes)) {
      EXPECT(status == hipErrorOutOfMemory && !block);
      EXPECT_EQ(hipGetLastError(), hipErrorOutOfMemory);
      bytes /= 2;
      continue;
    }
    blocks.push_back(block);
    EXPECT((held += bytes) <= total);
  }
  EXPECT(held > total / 2);
  return blocks;
}

int main() {
  size_t free, total;
  int *cell, value;
  void *block;
  CHECK(hipMemGetInfo(&free, &total));
  CHECK(hipMalloc(&cell, sizeof *cell));
  std::vector<void *> blocks = exhaust(total, [](void **block, size_t bytes) {
    return hipMalloc(block, bytes);
  });

  const hipChannelFormatDesc channels = hipCreateChannelDesc<float>();
  hipArray_t array;
  size_t pitch;
  EXPECT_EQ(hipMallocAsync(&block, 4 << 20, nullptr), hipErrorOutOfMemory);
  EXPECT_EQ(hipMallocPitch(&block, &pitch, 4096, 1024), hipErrorOutOfMemory);
  EXPECT_EQ(hipMallocArray(&array, &channels, 1024, 1024), hipErrorOutOfMemory);
  EXPECT_EQ(hipHostMalloc(&block, size_t(1) << 60), hipErrorOutOfMemory);
  EXPECT_EQ(hipMallocManaged(&block, size_t(1) << 60), hipErrorOutOfMemory);
  EXPECT_EQ(hipGetLastError(), hipErrorOutOfMemory);
  store<<<1, 1>>>(cell, 42);
  CHECK(hipMemcpy(&value, cell, sizeof value, hipMemcpyDeviceToHost));
  EXPECT_EQ(value, 42);
  for (void *block : blocks)
    CHECK(hipFree(block));

  // A pool that keeps all of its blocks gives them up when there is no room.
  hipMemPool_t pool;
  uint64_t keep_all = UINT64_MAX;
  CHECK(hipDeviceGetDefaultMemPool(&pool, 0));
  CHECK(
      hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &keep_all));
  blocks = exhaust(total, [](void **block, size_t bytes) {
    return hipMallocAsync(block, bytes, nullptr);
  });
  for (void *block : blocks)
    CHECK(hipFreeAsync(block, nullptr));
  CHECK(hipDeviceSynchronize());
  CHECK(hipMallocArray(&array, &channels, 1024, 1024));
  CHECK(hipMalloc(&block, std::min(total / 16, kLargest)));
  CHECK(hipGetLastError());
  std::puts("ok");
}
