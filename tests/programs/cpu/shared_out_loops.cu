// A loop that starts at the thread's index makes all its rounds and no more,
// whether or not every thread makes equally many.
// devices: cpu
#include "check.h"

template <class Index, int step, int limit, int shift>
__host__ __device__ unsigned rounds(unsigned x, unsigned y, unsigned seed) {
  unsigned below = seed, up_to = seed;
#pragma unroll 1
  for (Index at = (y * 16 + x) >> shift; at < limit; at += step)
    below = below * 3 + at;
  for (Index at = y; at <= limit - 1; at += step)
    up_to = up_to * 5 + at;
  return below ^ up_to;
}

template <class Index, int step, int limit, int shift>
__global__ void kernel(unsigned *out, unsigned seed) {
  out[threadIdx.y * 16 + threadIdx.x] =
      rounds<Index, step, limit, shift>(threadIdx.x, threadIdx.y, seed);
}

template <class Index, int step, int limit, int shift = 0> void compare() {
  unsigned *out;
  CHECK(cudaMallocManaged(&out, 16 * 7 * sizeof *out));
  for (int height = 6; height <= 7; ++height) {
    kernel<Index, step, limit, shift><<<1, dim3(16, height)>>>(out, 1);
    CHECK(cudaDeviceSynchronize());
    for (int at = 0; at < 16 * height; ++at)
      EXPECT_EQ(out[at],
                (rounds<Index, step, limit, shift>(at % 16, at / 16, 1)));
  }
  CHECK(cudaFree(out));
}

int main() {
  compare<int, 96, 96 * 3>();
  compare<int, 96, 96 * 3 + 1>();
  compare<unsigned, 95, 95 * 4>();
  compare<long, 6, 6 * 50, 4>();
  compare<unsigned long, 3, 3 * 5 - 1, 5>();
  compare<unsigned, 3, 3 * 5, 5>();
  std::puts("ok");
}
