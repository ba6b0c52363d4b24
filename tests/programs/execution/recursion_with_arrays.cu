// Each level of a recursion has its own arrays, aligned as they ask, and its own
// copy of a structure that is passed by value.
// devices: cpu nvidia
#include "check.h"

struct Path {
  unsigned steps[5];
};

__host__ __device__ unsigned walk(Path path, unsigned *above, int depth) {
  alignas(256) unsigned own[8] = {};
  const volatile size_t address = size_t(own);
  own[path.steps[depth % 5] % 8] = *above + address % 256;
  path.steps[*above % 5] += depth;
  for (int next = depth - 1; next >= 0; next -= 2 + *above % 2)
    *above ^= walk(path, &own[next % 3], next);
  return own[1] + 5 * own[path.steps[0] % 8] + path.steps[2];
}

__host__ __device__ unsigned start(unsigned seed) {
  const unsigned found = walk({{seed, 7, 3 * seed, 1, 2}}, &seed, seed % 6);
  return found + seed;
}

__global__ void each(unsigned *out) { out[threadIdx.x] = start(threadIdx.x); }

int main() {
  constexpr unsigned kThreads = 70;
  unsigned *out, got[kThreads];
  CHECK(cudaDeviceSetLimit(cudaLimitStackSize, 16 << 10));
  CHECK(cudaMalloc(&out, sizeof got));
  each<<<1, kThreads>>>(out);
  CHECK(cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost));
  for (unsigned thread = 0; thread < kThreads; ++thread)
    EXPECT_EQ(got[thread], start(thread));
  std::puts("ok");
}
