// Correct kernels whose threads share global memory.
#include "check.h"
#include <cooperative_groups.h>

constexpr int kBlocks = 6, kThreads = 64, kAll = kBlocks * kThreads;

struct Memory {
  int values[kAll], results[kAll], sums[kBlocks], flags[kBlocks];
  int count, lock, total, top;
  float product;
  char bytes[kAll];
  int4 agreed;
};

__device__ int global_index() { return blockIdx.x * kThreads + threadIdx.x; }

__global__ void fill(Memory *memory) {
  memory->values[global_index()] = 1;
  memory->bytes[global_index()] = threadIdx.x;
}

// The end of `fill` orders its writes.
__global__ void read_other_blocks(Memory *memory) {
  const int other = kAll - 1 - global_index();
  atomicAdd(&memory->total, memory->values[other] + memory->bytes[other] % 2);
}

__global__ void exchange_in_block(Memory *memory) {
  const int i = global_index();
  memory->values[i] = i;
  __syncthreads();
  memory->results[i] = memory->values[i ^ 32];
  __syncwarp();
  const int value = memory->results[i ^ 1];
  __threadfence_block();
  memory->results[i] = value;
  atomicAdd(&memory->total, value == (i ^ 33));
}

// Lane 2 never meets lane 0, but meets a lane that has.
__global__ void pass_along_lanes(Memory *memory) {
  const int i = global_index(), lane = threadIdx.x % 32;
  memory->values[i] = 5;
  if (lane < 2)
    __syncwarp(0b011);
  if (lane == 1 || lane == 2)
    __syncwarp(0b110);
  if (lane == 2)
    atomicAdd(&memory->total, memory->values[i - 2]);
}

template <bool all_fence> __global__ void last_block_sums(Memory *memory) {
  __shared__ bool is_last;
  memory->values[global_index()] = 2;
  if (all_fence)
    __threadfence();
  __syncthreads();
  if (threadIdx.x == 0) {
    if (!all_fence)
      __threadfence();
    is_last = atomicAdd(&memory->count, 1) == kBlocks - 1;
  }
  __syncthreads();
  if (!is_last)
    return;
  for (int i = threadIdx.x; i < kAll; i += kThreads)
    atomicAdd(&memory->total, memory->values[i]);
  if (threadIdx.x == 0)
    memory->count = 0;
}

__global__ void take_a_lock(Memory *memory) {
  if (threadIdx.x % 16 != 0)
    return;
  while (atomicCAS(&memory->lock, 0, 1) != 0) {
  }
  __threadfence();
  memory->total += 1;
  __threadfence();
  atomicExch(&memory->lock, 0);
}

// The first block's values reach the last through all of the others.
__global__ void look_back(Memory *memory) {
  __shared__ int block;
  if (threadIdx.x == 0)
    block = atomicAdd(&memory->count, 1);
  __syncthreads();
  memory->values[block * kThreads + threadIdx.x] = 3;
  __syncthreads();
  if (threadIdx.x == 0) {
    volatile int *const flags = memory->flags;
    while (block > 0 && !flags[block - 1]) {
    }
    __threadfence();
    memory->sums[block] = (block > 0 ? memory->sums[block - 1] : 0) + 1;
    __threadfence();
    flags[block] = 1;
  }
  __syncthreads();
  if (block == kBlocks - 1)
    atomicAdd(&memory->total,
              memory->values[threadIdx.x] + memory->sums[block]);
}

__global__ void release_and_acquire(Memory *memory) {
  if (threadIdx.x != 0)
    return;
  memory->sums[blockIdx.x] = 4;
  if (__atomic_fetch_add(&memory->count, 1, __ATOMIC_ACQ_REL) == kBlocks - 1)
    for (const int sum : memory->sums)
      memory->total += sum;
}

__global__ void grid_barriers(Memory *memory) {
  const auto grid = cooperative_groups::this_grid();
  const int i = global_index();
  int value = 0;
  for (int round = 0; round < 3; ++round) {
    memory->values[i] = value + 1;
    grid.sync();
    value = memory->values[(i + kThreads) % kAll];
    grid.sync();
  }
  atomicAdd(&memory->total, value);
}

// All threads store the same values, and each block reads them back.
__global__ void agree(Memory *memory, int value) {
  memory->flags[0] = 1;
  memory->agreed = make_int4(value, 2, 3, 4);
  __syncthreads();
  atomicAdd(&memory->total, memory->flags[0] + memory->agreed.x);
}

__global__ void guess_then_update(Memory *memory) {
  int *const word = reinterpret_cast<int *>(&memory->product);
  int seen = *word, assumed;
  do {
    assumed = seen;
    seen =
        atomicCAS(word, assumed, __float_as_int(__int_as_float(assumed) + 1));
  } while (seen != assumed);
  if (global_index() > memory->top)
    atomicMax(&memory->top, global_index());
  atomicAdd(&memory->total, 1);
}

// The heap gives one thread's memory to another.
__global__ void reuse_the_heap(Memory *memory) {
  for (int round = 0; round < 4; ++round) {
    volatile int *const own = static_cast<int *>(malloc(64 << 10));
    if (!own)
      continue;
    const_cast<int *>(own)[1] = global_index();
    atomicAdd(&memory->total, own[1] == global_index());
    free(const_cast<int *>(own));
  }
}

Memory *memory;

int take_total() {
  CHECK(cudaDeviceSynchronize());
  const int total = memory->total;
  *memory = {};
  return total;
}

int main() {
  CHECK(cudaMallocManaged(&memory, sizeof *memory));
  take_total();
  fill<<<kBlocks, kThreads>>>(memory);
  read_other_blocks<<<kBlocks, kThreads>>>(memory);
  EXPECT_EQ(take_total(), kAll * 3 / 2);
  const struct {
    void (*kernel)(Memory *);
    int total;
  } cases[] = {
      {exchange_in_block, kAll},          {pass_along_lanes, kAll / 32 * 5},
      {last_block_sums<true>, kAll * 2},  {last_block_sums<false>, kAll * 2},
      {take_a_lock, kAll / 16},           {look_back, kThreads * (3 + kBlocks)},
      {release_and_acquire, kBlocks * 4}, {guess_then_update, kAll},
  };
  for (const auto &[kernel, total] : cases) {
    kernel<<<kBlocks, kThreads>>>(memory);
    EXPECT_EQ(take_total(), total);
  }
  agree<<<kBlocks, kThreads>>>(memory, 1);
  EXPECT_EQ(take_total(), kAll * 2);
  reuse_the_heap<<<kBlocks, 16>>>(memory);
  EXPECT(take_total() > 0);
  void *arguments[] = {&memory};
  CHECK(cudaLaunchCooperativeKernel((void *)grid_barriers, kBlocks, kThreads,
                                    arguments));
  EXPECT_EQ(take_total(), kAll * 3);
  CHECK(cudaFree(memory));
}
