// Megabyte __device__ arrays are fully initialised, and each variable template
// instance is its own symbol.
#include "check.h"
#include <vector>

constexpr int kCount = 1 << 19;

__device__ int zeroed[kCount];
__device__ short seeded[kCount + 1] = {4, 5, 6};
template <class T> __device__ T counter = T(10);
template <int N> __constant__ int factors[N] = {N};

__global__ void combine() {
  const int t = blockIdx.x * blockDim.x + threadIdx.x;
  for (int i = t; i < kCount; i += gridDim.x * blockDim.x)
    zeroed[i] += seeded[i] + i * factors<2>[0] + factors<3>[2];
  if (t == 0) {
    counter<int> += factors<3>[0];
    counter<double> /= 4;
  }
}

int main() {
  size_t size;
  CHECK(cudaGetSymbolSize(&size, seeded));
  EXPECT_EQ(size, (kCount + 1) * sizeof(short));
  const short marker = 900;
  const int offset = 70;
  CHECK(cudaMemcpyToSymbol(seeded, &marker, sizeof marker,
                           (kCount - 1) * sizeof marker));
  CHECK(cudaMemcpyToSymbol(factors<3>, &offset, sizeof offset,
                           2 * sizeof offset));
  combine<<<8, 128>>>();
  CHECK(cudaGetLastError());

  std::vector<int> out(kCount);
  int whole;
  double fraction;
  CHECK(cudaMemcpyFromSymbol(out.data(), zeroed, kCount * sizeof(int)));
  CHECK(cudaMemcpyFromSymbol(&whole, counter<int>, sizeof whole));
  CHECK(cudaMemcpyFromSymbol(&fraction, counter<double>, sizeof fraction));
  for (int i = 0; i < kCount; ++i)
    EXPECT_EQ(out[i], 2 * i + offset +
                          (i < 3             ? 4 + i
                           : i == kCount - 1 ? marker
                                             : 0));
  EXPECT_EQ(whole, 13);
  EXPECT_EQ(fraction, 2.5);
  std::puts("ok");
}
