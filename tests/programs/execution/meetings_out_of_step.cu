// A call with a mask waits for its lanes, also when they come to it in other
// iterations or call it elsewhere, and when they first wait for a lock.
// variant: -G
#include "check.h"

constexpr unsigned kThreads = 64, kAll = ~0u;

// Each lane makes the call once, in an iteration of its own choice.
__global__ void in_other_iterations(unsigned *out, unsigned *,
                                    unsigned rounds) {
  unsigned sum = 0;
  for (unsigned round = 0; round < rounds; ++round) {
    sum += round;
    if (round == threadIdx.x % rounds)
      sum += 100 * __shfl_xor_sync(kAll, threadIdx.x + sum, 1);
  }
  out[threadIdx.x] = sum;
}

unsigned want_in_other_iterations(unsigned t) {
  const unsigned peer = t ^ 1, round = peer % 4;
  return 6 + 100 * (peer + round * (round + 1) / 2);
}

// All lanes make four calls, of which each has another number in the first loop.
__global__ void in_other_loops(unsigned *out, unsigned *, unsigned rounds) {
  unsigned sum = 0, round = 0;
  for (; round < threadIdx.x % rounds; ++round)
    sum += __popc(__ballot_sync(kAll, 1));
  for (; round < rounds; ++round)
    sum += 1000 * __popc(__ballot_sync(kAll, 0));
  out[threadIdx.x] = sum;
}

// In each round, the lanes that are still in the first loop vote yes.
unsigned want_in_other_loops(unsigned t) {
  unsigned sum = 0;
  for (unsigned round = 0; round < 4; ++round)
    sum += (24 - 8 * round) * (round < t % 4 ? 1 : 1000);
  return sum;
}

// The cycle has two entries, and half of the lanes take each.
__global__ void round_a_cycle(unsigned *out, unsigned *, unsigned rounds) {
  unsigned sum = 0, left = rounds;
  if (threadIdx.x % 2)
    goto exchange;
count:
  sum += 1;
exchange:
  sum += 10 * __shfl_xor_sync(kAll, left + threadIdx.x, 1);
  if (--left)
    goto count;
  out[threadIdx.x] = sum;
}

unsigned want_round_a_cycle(unsigned t) {
  return 4 - t % 2 + 10 * (10 + 4 * (t ^ 1));
}

__device__ void add_under_lock(unsigned *words, unsigned value) {
  while (atomicCAS(words, 0, 1) != 0) {
  }
  __threadfence();
  *static_cast<volatile unsigned *>(words + 1) += value;
  __threadfence();
  atomicExch(words, 0);
}

// Lanes that still wait for the first lock must enter the loop by its start.
__global__ void after_two_locks(unsigned *out, unsigned *words,
                                unsigned rounds) {
  unsigned sum = 0;
  add_under_lock(words, 1);
  for (unsigned round = 0; round < rounds; ++round) {
    add_under_lock(words + 2, 1);
    sum += __shfl_sync(kAll, threadIdx.x + round, round);
  }
  __syncthreads();
  out[threadIdx.x] = sum + 1000 * (words[1] + words[3]);
}

unsigned want_after_two_locks(unsigned t) {
  return 4 * (t / 32 * 32) + 12 + 1000 * 5 * kThreads;
}

void expect(void kernel(unsigned *, unsigned *, unsigned),
            unsigned want(unsigned), unsigned *words) {
  unsigned got[kThreads];
  CHECK(cudaMemset(words, 0, 4 * sizeof(unsigned)));
  kernel<<<1, kThreads>>>(words + 4, words, 4);
  CHECK(cudaMemcpy(got, words + 4, sizeof got, cudaMemcpyDeviceToHost));
  for (unsigned t = 0; t < kThreads; ++t)
    EXPECT_EQ(got[t], want(t));
}

int main() {
  unsigned *words;
  CHECK(cudaMalloc(&words, (4 + kThreads) * sizeof(unsigned)));
  expect(in_other_iterations, want_in_other_iterations, words);
  expect(in_other_loops, want_in_other_loops, words);
  expect(round_a_cycle, want_round_a_cycle, words);
  expect(after_two_locks, want_after_two_locks, words);
  std::puts("ok");
}
