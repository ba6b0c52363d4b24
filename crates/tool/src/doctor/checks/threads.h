// How threads meet, wait and share memory.
#pragma once

#include "harness.h"

#include <hip/hip_cooperative_groups.h>

constexpr unsigned kBlocks = 16, kThreads = 128, kAll = kBlocks * kThreads;

template <typename T> __global__ void count_atomically(T *counts) {
  __shared__ T own[4];
  if (threadIdx.x < 4)
    own[threadIdx.x] = 0;
  __syncthreads();
  atomicAdd(&own[threadIdx.x % 4], T(1));
  atomicAdd(&counts[threadIdx.x % 4], T(1));
  __syncthreads();
  if (threadIdx.x < 4)
    atomicAdd(&counts[threadIdx.x], own[threadIdx.x]);
}

template <typename T> void expect_counts(const char *what, T first) {
  const Array<T> counts(std::vector<T>(4, first));
  count_atomically<<<kBlocks, kThreads>>>(counts.start);
  counts.expect(what, [&](size_t) { return first + kAll / 2; });
}

__global__ void compare_atomically(unsigned *words) {
  atomicMax(&words[0], thread_number());
  unsigned expected = 0, seen;
  while ((seen = atomicCAS(&words[1], expected, expected + 1)) != expected)
    expected = seen;
}

inline void atomics() {
  expect_counts<unsigned>("atomicAdd", 0);
  expect_counts<float>("atomicAdd of floats", 0.5f);
  const Array<unsigned> words(2);
  compare_atomically<<<2, kThreads>>>(words.start);
  words.expect("atomicMax and atomicCAS",
               [](size_t index) { return 2 * kThreads - 1 + index; });
}

inline void wide_atomics() {
  expect_counts<unsigned long long>("atomicAdd", 0xffffff00);
}

// The last threads end before the first barrier.
__global__ void scan(unsigned *sums, unsigned active) {
  extern __shared__ unsigned partial[];
  const unsigned own = threadIdx.x;
  if (own >= active)
    return;
  partial[own] = own;
  for (unsigned distance = 1; distance < active; distance *= 2) {
    __syncthreads();
    const unsigned before = own >= distance ? partial[own - distance] : 0;
    __syncthreads();
    partial[own] += before;
  }
  sums[blockIdx.x * active + own] = partial[own];
}

inline void barriers() {
  constexpr unsigned kActive = 200;
  const Array<unsigned> sums(kBlocks * kActive);
  scan<<<kBlocks, 256, kActive * sizeof(unsigned)>>>(sums.start, kActive);
  sums.expect("a block's scan", [](size_t index) {
    return index % kActive * (index % kActive + 1) / 2;
  });
}

__global__ void call_warps(unsigned *sums, unsigned *votes,
                           unsigned *neighbours) {
  const unsigned own = thread_number(), lane = own % 32;
  unsigned sum = own;
  for (int distance = 16; distance > 0; distance /= 2)
    sum += __shfl_xor_sync(0xffffffffu, sum, distance);
  sums[own] = sum;
  votes[own] = __ballot_sync(0xffffffffu, lane % 3 == 0);
  if (lane % 2)
    neighbours[own] = __shfl_sync(0xaaaaaaaau, own, lane ^ 2);
  else
    neighbours[own] = __shfl_sync(0x55555555u, own, lane ^ 4);
}

inline void warp_calls() {
  const Array<unsigned> sums(kAll), votes(kAll), neighbours(kAll);
  call_warps<<<kBlocks, kThreads>>>(sums.start, votes.start, neighbours.start);
  sums.expect("a sum by shuffles",
              [](size_t own) { return own / 32 * 1024 + 496; });
  votes.expect("a ballot", [](size_t) { return 0x49249249; });
  neighbours.expect("shuffles in two branches",
                    [](size_t own) { return own ^ (own % 2 ? 2 : 4); });
}

__global__ void sum_in_step(unsigned *sums) {
  __shared__ volatile unsigned partial[kThreads];
  const unsigned own = threadIdx.x;
  partial[own] = thread_number();
  for (unsigned distance = 16; distance > 0; distance /= 2)
    if (own % 32 < distance)
      partial[own] = partial[own] + partial[own + distance];
  if (own % 32 == 0)
    sums[thread_number() / 32] = partial[own];
}

inline void lanes_in_step() {
  const Array<unsigned> sums(kAll / 32);
  sum_in_step<<<kBlocks, kThreads>>>(sums.start);
  sums.expect("a warp's sum with no barrier",
              [](size_t warp) { return warp * 1024 + 496; });
}

__global__ void count_under_lock(unsigned *lock, volatile unsigned *count) {
  while (atomicCAS(lock, 0u, 1u) != 0) {
  }
  __threadfence();
  *count = *count + 1;
  __threadfence();
  atomicExch(lock, 0u);
}

inline void locks() {
  const Array<unsigned> lock(1), count(1);
  count_under_lock<<<4, 64>>>(lock.start, count.start);
  count.expect("a count under a lock", [](size_t) { return 4 * 64; });
}

// As in a single-pass scan, a block waits only for one that has started.
__global__ void pass_on(unsigned *tickets, volatile unsigned *flags,
                        volatile unsigned *sums) {
  if (threadIdx.x != 0)
    return;
  const unsigned own = atomicAdd(tickets, 1u);
  while (own > 0 && flags[own - 1] == 0) {
  }
  __threadfence();
  sums[own] = own + (own > 0 ? sums[own - 1] : 0);
  __threadfence();
  flags[own] = 1;
}

inline void flags_between_blocks() {
  constexpr unsigned kChain = 256;
  const Array<unsigned> tickets(1), flags(kChain), sums(kChain);
  pass_on<<<kChain, 32>>>(tickets.start, flags.start, sums.start);
  sums.expect("a sum handed from block to block",
              [](size_t own) { return own * (own + 1) / 2; });
}

__global__ void swap_across_grid(unsigned *written, unsigned *seen) {
  const unsigned own = thread_number();
  written[own] = own;
  cooperative_groups::this_grid().sync();
  seen[own] = written[gridDim.x * blockDim.x - 1 - own];
}

// The largest grid that the occupancy allows.
inline void cooperative_launch() {
  int device, processors, each;
  CALL(hipGetDevice(&device));
  CALL(hipDeviceGetAttribute(&processors, hipDeviceAttributeMultiprocessorCount,
                             device));
  CALL(hipOccupancyMaxActiveBlocksPerMultiprocessor(&each, swap_across_grid,
                                                    kThreads, 0));
  const unsigned blocks = each * processors;
  Array<unsigned> written(blocks * kThreads), seen(blocks * kThreads);
  void *arguments[] = {&written.start, &seen.start};
  CALL(hipLaunchCooperativeKernel(swap_across_grid, blocks, kThreads, arguments,
                                  0, nullptr));
  seen.expect("a value from across the grid",
              [&](size_t own) { return seen.count - 1 - own; });
}
