// A pointer to a thread's own array still works after it has been an integer.
#include "check.h"
#include <cstdint>

template <bool kHasBarrier>
__global__ void read_back(unsigned *out, std::uintptr_t key, unsigned rounds) {
  unsigned own[4] = {threadIdx.x, 1, 2, 3};
  std::uintptr_t hidden = reinterpret_cast<std::uintptr_t>(own + 1) ^ key;
  for (unsigned round = 0; round < rounds; ++round) {
    own[(threadIdx.x + round) % 4] += round;
    hidden ^= key;
    if (kHasBarrier)
      __syncthreads();
  }
  out[threadIdx.x] = *reinterpret_cast<unsigned *>(hidden);
}

int main() {
  unsigned *out, got[128];
  CHECK(cudaMalloc(&out, sizeof got));
  for (const auto kernel : {read_back<false>, read_back<true>}) {
    kernel<<<1, 128>>>(out, 0x55, 3);
    CHECK(cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost));
    const unsigned want[] = {2, 1, 1, 3};
    for (unsigned t = 0; t < 128; ++t)
      EXPECT_EQ(got[t], want[t % 4]);
  }
  std::puts("ok");
}
