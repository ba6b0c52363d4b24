// Divisions of 8-bit and 16-bit integers are exact, also in divergent code.
#include "check.h"

constexpr int kCount = 1 << 16;

__host__ __device__ unsigned mix(int i) {
  const unsigned short x = i * 40503, y = (i % 3 ? i >> (i % 13) : x / 7) | 1;
  const unsigned char a = i, b = i >> 8 | 1;
  const int narrow =
      a / b + 3 * (a % b) + 5 * ((signed char)a / (signed char)b);
  return narrow + 7 * (x / y) + 11 * (x % y) +
         13 * (short(x / 2 - 9000) % short(y));
}

__global__ void divide(unsigned *out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i % 5 != 0)
    out[i] = mix(i);
}

int main() {
  unsigned *out;
  CHECK(cudaMallocManaged(&out, kCount * sizeof *out));
  divide<<<kCount / 256, 256>>>(out);
  CHECK(cudaDeviceSynchronize());
  for (int i = 0; i < kCount; ++i)
    if (i % 5 != 0)
      EXPECT_EQ(out[i], mix(i));
  std::puts("ok");
}
