// A hot kernel is right whether its arrays lie apart, touch or overlap.
// env: HIPPARCOS_SPECIALISE=wait
// env: HIPPARCOS_FORCE_TACTIC=1
#include "check.h"
#include <numeric>
#include <vector>

constexpr int kThreads = 64, kRows = 6, kWords = 4 * kRows * kThreads;

// A thread keeps to its column, and may read what it has just written.
__host__ __device__ void sweep(int *out, const int *in, int column, int rows) {
  for (int row = 0; row < rows; ++row)
    out[row * kThreads + column] = 3 * in[row * kThreads + column] + row;
}

__global__ void sweep_columns(int *out, const int *in, int rows) {
  sweep(out, in, blockIdx.x * blockDim.x + threadIdx.x, rows);
}

int main() {
  std::vector<int> want(kWords), got(kWords);
  const size_t bytes = kWords * sizeof(int);
  int *words;
  CHECK(cudaMalloc(&words, bytes));
  const int source = (kRows + 2) * kThreads;
  for (int distance = -kRows - 2; distance <= kRows + 2; ++distance) {
    const int target = source + distance * kThreads;
    std::iota(want.begin(), want.end(), distance);
    CHECK(cudaMemcpy(words, want.data(), bytes, cudaMemcpyHostToDevice));
    sweep_columns<<<2, kThreads / 2>>>(words + target, words + source, kRows);
    for (int column = 0; column < kThreads; ++column)
      sweep(&want[target], &want[source], column, kRows);
    CHECK(cudaMemcpy(got.data(), words, bytes, cudaMemcpyDeviceToHost));
    for (int index = 0; index < kWords; ++index)
      EXPECT_EQ(got[index], want[index]);
  }
  std::puts("ok");
}
