// Device malloc and new give aligned, separate blocks that outlive a kernel and
// are reused once freed.
#include "check.h"
#include <cstdint>

constexpr int kThreads = 64, kBlockBytes = 4096,
              kRounds = 48; // More than the heap in total.

struct Buffer {
  int count, *values;
  __device__ explicit Buffer(int n) : count(n), values(new int[n]) {}
  __device__ ~Buffer() { delete[] values; }
};
struct Slot {
  Buffer *buffer;
  char *block;
};

__global__ void allocate(Slot *slots, int round) {
  const int t = threadIdx.x;
  const Slot slot = {new Buffer(t + 1),
                     static_cast<char *>(malloc(kBlockBytes))};
  for (int i = 0; i <= t; ++i)
    slot.buffer->values[i] = round + i;
  if (slot.block)
    slot.block[0] = slot.block[kBlockBytes - 1] = char(t);
  slots[t] = slot;
}

// Each slot is released by a different thread from the one that filled it.
__global__ void release(Slot *slots, int *sums) {
  const int t = kThreads - 1 - threadIdx.x;
  const Slot slot = slots[t];
  const bool usable =
      slot.block && reinterpret_cast<std::uintptr_t>(slot.block) % 16 == 0;
  sums[t] = usable ? slot.block[0] + slot.block[kBlockBytes - 1] : -1000000;
  for (int i = 0; i < slot.buffer->count; ++i)
    sums[t] += slot.buffer->values[i];
  delete slot.buffer;
  free(slot.block);
}

int main() {
  Slot *d_slots;
  int sums[kThreads], *d_sums;
  CHECK(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 8 << 20));
  CHECK(cudaMalloc(&d_slots, kThreads * sizeof(Slot)));
  CHECK(cudaMalloc(&d_sums, sizeof sums));
  for (int round = 0; round < kRounds; ++round) {
    allocate<<<1, kThreads>>>(d_slots, round);
    release<<<1, kThreads>>>(d_slots, d_sums);
    CHECK(cudaGetLastError());
    CHECK(cudaMemcpy(sums, d_sums, sizeof sums, cudaMemcpyDeviceToHost));
    for (int t = 0; t < kThreads; ++t)
      EXPECT_EQ(sums[t], 2 * t + round * (t + 1) + t * (t + 1) / 2);
  }
  std::puts("ok");
}
