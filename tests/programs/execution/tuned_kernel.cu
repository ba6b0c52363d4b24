// A large, hot kernel is timed in each of its forms, and every launch is right.
// devices: cpu nvidia
// env: HIPPARCOS_SPECIALISE=wait
// env: HIPPARCOS_LOG=debug
// env: HIPPARCOS_CACHE_DIR=
// says: after times of
// unchecked: the checker runs no variants
// ours-only: it reads the log
#include "check.h"
#include <vector>

constexpr int kCount = (1 << 21) + 77;

__global__ void scale(int *out, const int *in) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < kCount)
    out[index] = in[index] + index;
}

int main() {
  std::vector<int> got(kCount);
  const size_t bytes = kCount * sizeof(int);
  int *in, *out;
  CHECK(cudaMalloc(&in, bytes));
  CHECK(cudaMalloc(&out, bytes));
  for (int launch = 0; launch < 48; ++launch) {
    CHECK(cudaMemset(in, launch, bytes));
    scale<<<(kCount + 255) / 256, 256>>>(out, in);
    CHECK(cudaMemcpy(got.data(), out, bytes, cudaMemcpyDeviceToHost));
    for (int index = 0; index < kCount; ++index)
      EXPECT_EQ(got[index], 0x01010101 * launch + index);
  }
  std::puts("ok");
}
