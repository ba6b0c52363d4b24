// Guards and indices that drivers turn into loop bounds and vector accesses,
// with sums that wrap and blocks that end inside a vector.
// devices: cpu intel vulkan
#include "check.h"
#include <climits>
#include <vector>

constexpr int kSize = 1024, kShapes = 13;

// What one thread does. `x` is its index in the grid.
template <int Shape>
__host__ __device__ void work(unsigned *out, const unsigned *in, unsigned x,
                              unsigned y, unsigned threads, int low, int high) {
  const int i = x;
  const unsigned from = low, to = high;
  if (Shape == 0 && i < high)
    out[i] += in[i];
  if (Shape == 1 && x < to)
    out[x] += in[x + 1];
  if (Shape == 2 && x > 0 && x <= to)
    out[x - 1] += in[x];
  if (Shape == 3 && x - from < 100)
    out[x - from] += in[x];
  if (Shape == 4 && (int)(x + from) < high)
    out[i] += in[i];
  if (Shape == 5 && x + from >= to)
    out[x] += in[x];
  if (Shape == 6) {
    if (i < low || i > high || (int)y < 1 || y >= to)
      return;
    out[y * threads + x] += in[y * threads + x - 1];
  }
  if (Shape == 7)
    for (unsigned at = x + from; at < kSize; at += threads)
      out[at] += in[at];
  if (Shape == 8 && i >= low && i != high)
    out[i] += in[kSize - 1 - i];
  if (Shape == 9 && (long long)x + low < high)
    out[x] += in[x];
  if (Shape == 10 && i == high)
    out[i] += in[i];
  if (Shape == 11 && x > 40 && x < 200 && i < high)
    out[i] += in[i];
  if (Shape == 12) {
    const unsigned sum = x + 610;
    if (in[x] % 3 == 0) {
      out[x] += sum * 5 + in[x + 1] % 7 * to;
      return;
    }
    out[x] += (sum * 5 + from) ^ in[x + 2] / 3;
  }
}

template <int Shape>
__global__ void kernel(unsigned *out, const unsigned *in, int low, int high) {
  work<Shape>(out, in, blockIdx.x * blockDim.x + threadIdx.x,
              blockIdx.y * blockDim.y + threadIdx.y, gridDim.x * blockDim.x,
              low, high);
}

template <int Shape>
void compare(unsigned *out, const unsigned *in, unsigned block, int low,
             int high) {
  const unsigned threads = 3 * block, rows = Shape == 6 ? 4 : 1;
  std::vector<unsigned> want(kSize), got(kSize);
  for (unsigned y = 0; y < rows; ++y)
    for (unsigned x = 0; x < threads; ++x)
      work<Shape>(want.data(), in, x, y, threads, low, high);
  CHECK(cudaMemset(out, 0, sizeof(unsigned) * kSize));
  kernel<Shape><<<3, dim3(block, rows)>>>(out, in, low, high);
  CHECK(
      cudaMemcpy(got.data(), out, sizeof(unsigned) * kSize, cudaMemcpyDefault));
  if (got != want)
    FAIL("shape %d differs in blocks of %u, from %d to %d", Shape, block, low,
         high);
}

template <int Shape = 0> void compare_all(unsigned *out, const unsigned *in) {
  const int bounds[] = {INT_MIN, -5, 0, 1, 43, INT_MAX - 3, INT_MAX};
  for (unsigned block : {32, 77})
    for (int low : bounds)
      for (int high : bounds)
        compare<Shape>(out, in, block, low, high);
  if constexpr (Shape + 1 < kShapes)
    compare_all<Shape + 1>(out, in);
}

int main() {
  unsigned *out, *in, state = 1;
  CHECK(cudaMalloc(&out, sizeof(unsigned) * kSize));
  CHECK(cudaMallocHost(&in, sizeof(unsigned) * kSize));
  for (int at = 0; at < kSize; ++at)
    in[at] = (state = state * 1664525 + 1013904223) >> 7;
  compare_all(out, in);
  CHECK(cudaFree(out));
  CHECK(cudaFreeHost(in));
  std::puts("ok");
}
