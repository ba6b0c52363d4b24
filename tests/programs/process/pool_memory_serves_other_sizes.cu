// A pool that keeps its memory cuts it up and joins it again, so it does not
// grow with each size, whether or not the program waits in between.
// unchecked: under the checker, pools reuse no block
#include "check.h"
#include <cstdint>
#include <vector>

constexpr size_t kLive = 64 << 20;
cudaMemPool_t pool;

uint64_t reserved() {
  uint64_t bytes;
  CHECK(
      cudaMemPoolGetAttribute(pool, cudaMemPoolAttrReservedMemCurrent, &bytes));
  return bytes;
}

void hold_and_free(size_t bytes) {
  std::vector<void *> pieces(kLive / bytes);
  for (void *&piece : pieces)
    CHECK(cudaMallocAsync(&piece, bytes, nullptr));
  for (void *piece : pieces)
    CHECK(cudaFreeAsync(piece, nullptr));
}

int main() {
  uint64_t keep_all = UINT64_MAX;
  CHECK(cudaDeviceGetDefaultMemPool(&pool, 0));
  CHECK(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold,
                                &keep_all));
  hold_and_free(kLive);
  const uint64_t first = reserved();
  for (size_t bytes : {32 << 10, 8 << 20, 1 << 20, 64 << 20})
    hold_and_free(bytes);
  EXPECT_EQ(reserved(), first);

  CHECK(cudaDeviceSynchronize());
  CHECK(cudaMemPoolTrimTo(pool, 0));
  for (size_t bytes = 64 << 10; bytes <= kLive; bytes += bytes / 4) {
    hold_and_free(bytes);
    CHECK(cudaDeviceSynchronize());
    EXPECT(reserved() <= 2 * kLive);
  }
  std::puts("ok");
}
