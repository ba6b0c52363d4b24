// Lanes that leave a state machine at different times all make each round of
// the loop around it.
// ours-only: ptxas 13.0 counts the rounds once for the whole warp
#include "check.h"

constexpr int kThreads = 64, kSteps = kThreads + 8;

__host__ __device__ unsigned walk(const unsigned *steps, unsigned t,
                                  unsigned rounds) {
  unsigned value = t * 97 + 1;
#pragma unroll 1
  for (unsigned round = 0; round < rounds; ++round) {
    unsigned fuel = (value + steps[round % 8 + t]) % 5 + 2;
    if (value & 8)
      goto second;
    if (value & 16)
      goto third;
  first:
    value = value * 5 + 7;
    if (--fuel == 0)
      continue;
    if (value & 32)
      goto third;
  second:
    value = value * 3 + 1;
    if (--fuel == 0)
      continue;
    if (value & 64)
      goto first;
  third:
    value ^= value >> 3;
    if (--fuel == 0)
      continue;
    if (value & 4)
      goto first;
    goto second;
  }
  return value;
}

__global__ void walk_all(unsigned *words, unsigned rounds) {
  words[kSteps + threadIdx.x] = walk(words, threadIdx.x, rounds);
}

int main() {
  unsigned *words;
  CHECK(cudaMallocManaged(&words, (kSteps + kThreads) * sizeof *words));
  for (unsigned step = 0; step < kSteps; ++step)
    words[step] = step * 1237 + 11;
  walk_all<<<1, kThreads>>>(words, 9);
  CHECK(cudaDeviceSynchronize());
  for (unsigned t = 0; t < kThreads; ++t)
    EXPECT_EQ(words[kSteps + t], walk(words, t, 9));
  CHECK(cudaFree(words));
  std::puts("ok");
}
