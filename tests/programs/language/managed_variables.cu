// __managed__ variables and managed allocations have one address and one value
// on host and device.
#include "check.h"

constexpr int kCount = 3000;

struct Ledger {
  int *entries;
  int *seen_at;
};

__managed__ int step = 5;
__device__ __managed__ int samples[kCount];
__managed__ Ledger ledger;

__global__ void advance(int *total) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= kCount)
    return;
  samples[i] += step;
  ledger.entries[i] = samples[i] * 2;
  atomicAdd(total, 1);
  if (i == 0)
    ledger.seen_at = &samples[9];
}

int main() {
  EXPECT_EQ(step, 5); // Read before any other use of the runtime.
  for (int i = 0; i < kCount; ++i)
    samples[i] += i;
  int *entries;
  CHECK(cudaMallocManaged(&entries, (kCount + 1) * sizeof(int)));
  entries[kCount] = 0;
  ledger.entries = entries;

  int added = 0;
  for (int round = 1; round <= 3; ++round) {
    added += step;
    advance<<<(kCount + 127) / 128, 128>>>(entries + kCount);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
    for (int i = 0; i < kCount; ++i) {
      EXPECT_EQ(samples[i], i + added);
      EXPECT_EQ(entries[i], 2 * (i + added));
    }
    EXPECT_EQ(entries[kCount], round * kCount);
    EXPECT(ledger.seen_at == &samples[9]);
    step *= 3;
  }
  CHECK(cudaFree(entries));
  std::puts("ok");
}
