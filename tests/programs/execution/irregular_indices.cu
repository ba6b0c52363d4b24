// Indices that are close together but not evenly spaced, with seeded strides,
// shifts and masks. The CPU device has a faster way for each kind.
#include "check.h"
#include <random>
#include <vector>

constexpr int kThreads = 128, kWords = 2 * kThreads + 64;

struct Pattern {
  unsigned stride, shift, flip, chosen;

  __host__ __device__ unsigned place(unsigned thread) const {
    return (2 * thread - (thread & (stride - 1)) + shift) ^ flip;
  }
  __host__ __device__ bool stores(unsigned thread) const {
    return chosen >> thread % 29 & 1;
  }
};

__host__ __device__ unsigned from_tables(unsigned word) {
  const unsigned own[] = {word, ~word, word * 3, 7, word >> 4};
  static constexpr unsigned short fixed[][2] = {{1, 20}, {300, 4}, {50, 6000}};
  const size_t next[] = {3, 0, 4, 5, 1, 2};
  return own[word % 5] + next[next[word % 6]] + fixed[word % 3][1] +
         fixed[word >> 31][0];
}

__global__ void exchange(unsigned *out, const unsigned *in, Pattern pattern) {
  __shared__ unsigned words[kWords];
  const unsigned thread = threadIdx.x;
  for (int index = thread; index < kWords; index += kThreads)
    words[index] = in[index];
  __syncthreads();
  const unsigned place = pattern.place(thread), seen = words[place];
  const unsigned other = __shfl_sync(~0u, seen, seen % 32);
  if (pattern.stores(thread))
    words[place] = from_tables(other) + (thread >> 1 & 0x30);
  __syncthreads();
  for (int index = thread; index < kWords; index += kThreads)
    out[index] = words[index];
}

int main() {
  std::mt19937 random(3);
  std::vector<unsigned> words(kWords), got(kWords);
  unsigned *in, *out;
  const size_t bytes = kWords * sizeof(unsigned);
  CHECK(cudaMalloc(&in, bytes));
  CHECK(cudaMalloc(&out, bytes));
  for (int round = 0; round < 200; ++round) {
    const auto sometimes = [&](unsigned limit) -> unsigned {
      return random() % 3 ? 0 : random() % limit;
    };
    const Pattern pattern = {1u << random() % 8, sometimes(32), sometimes(32),
                             ~sometimes(~0u) ^ sometimes(~0u)};
    for (unsigned &word : words)
      word = random();
    std::vector<unsigned> want = words;
    for (unsigned thread = 0; thread < kThreads; ++thread) {
      const unsigned source =
          thread / 32 * 32 + words[pattern.place(thread)] % 32;
      if (pattern.stores(thread))
        want[pattern.place(thread)] =
            from_tables(words[pattern.place(source)]) + thread % 128 / 32 * 16;
    }
    CHECK(cudaMemcpy(in, words.data(), bytes, cudaMemcpyHostToDevice));
    exchange<<<1, kThreads>>>(out, in, pattern);
    CHECK(cudaMemcpy(got.data(), out, bytes, cudaMemcpyDeviceToHost));
    for (int index = 0; index < kWords; ++index)
      EXPECT_EQ(got[index], want[index]);
  }
  std::puts("ok");
}
