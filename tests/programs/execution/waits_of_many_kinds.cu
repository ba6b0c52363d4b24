// Threads wait for lanes of their own warp and for other warps, with values
// that live across the wait and with barriers and warp calls after it.
// variant: -G
#include "check.h"

constexpr int kThreads = 96, kBlocks = 2;

struct Memory {
  int lock, ticket, serving, next, total;
  int flags[kBlocks * kThreads], table[512], out[kBlocks * kThreads];
};

__device__ int thread() { return blockIdx.x * blockDim.x + threadIdx.x; }

__device__ void add(volatile int *total, int term) {
  __threadfence();
  *total = *total + term;
  __threadfence();
}

__global__ void tickets(Memory *memory) {
  const int ticket = atomicAdd(&memory->ticket, 1);
  while (*(volatile int *)&memory->serving != ticket) {
  }
  add(&memory->total, threadIdx.x);
  atomicAdd(&memory->serving, 1);
  memory->out[thread()] = threadIdx.x;
}

__global__ void lock_between_barriers(Memory *memory) {
  __shared__ int lock, total;
  int seen = 0;
  if (threadIdx.x == 0)
    lock = total = 0;
  for (int round = 1; round <= 3; ++round) {
    __syncthreads();
    while (atomicCAS(&lock, 0, 1) != 0) {
    }
    add(&total, round);
    atomicExch(&lock, 0);
    __syncthreads();
    seen += total;
  }
  memory->out[thread()] = seen;
}

__global__ void lock_then_shuffle(Memory *memory) {
  int own = threadIdx.x % 32;
  if (own % 3 != 0) {
    for (int pause = 1; atomicExch(&memory->lock, 1) != 0; pause += pause < 4)
      for (int i = 0; i < pause; ++i)
        __nanosleep(20);
    add(&memory->total, 1);
    atomicExch(&memory->lock, 0);
    own *= 2;
  }
  memory->out[thread()] = __shfl_xor_sync(~0u, own, 1);
}

// The last thread goes first, so every lane waits for a later one.
__global__ void chain(Memory *memory) {
  volatile int *flags = memory->flags + thread();
  int value = 0;
  if (threadIdx.x != kThreads - 1)
    while ((value = flags[1]) == 0) {
    }
  flags[0] = value + 1;
  memory->out[thread()] = value;
}

// Two lanes of a warp take turns, each in a loop of its own.
__global__ void ping_pong(Memory *memory) {
  volatile int *ball = memory->flags + thread() / 32;
  int hits = 0;
  if (threadIdx.x % 32 == 3) {
    for (; hits < 4; ++hits) {
      while (*ball != 2 * hits) {
      }
      *ball = 2 * hits + 1;
    }
  } else if (threadIdx.x % 32 == 9) {
    for (int seen; hits < 4;)
      if ((seen = *ball) % 2 == 1)
        *ball = seen + 1, ++hits;
  }
  memory->out[thread()] = hits;
}

// The first warp has few tries, and the last has work to do before it answers.
__global__ void few_tries(Memory *memory) {
  volatile int *flag = memory->flags + blockIdx.x;
  int tries = 0;
  if (threadIdx.x == 0)
    while (tries < 900 && !*flag)
      ++tries;
  if (threadIdx.x == kThreads - 1)
    *flag = 1;
  memory->out[thread()] = tries < 900;
}

__global__ void queue_and_table(Memory *memory) {
  int inserted = 0;
  for (int key; (key = atomicAdd(&memory->next, 1) + 1) <= 500; ++inserted)
    for (int slot = key % 7; atomicCAS(memory->table + slot, 0, key) != 0;)
      slot = (slot + 1) % 512;
  atomicAdd(&memory->total, inserted);
  memory->out[thread()] = 1;
}

template <typename Expected>
void check(const char *name, void (*kernel)(Memory *), int total,
           Expected expected) {
  static Memory got, *memory;
  if (!memory)
    CHECK(cudaMalloc(&memory, sizeof got));
  CHECK(cudaMemset(memory, 0, sizeof got));
  kernel<<<kBlocks, kThreads>>>(memory);
  CHECK(cudaMemcpy(&got, memory, sizeof got, cudaMemcpyDeviceToHost));
  if (got.total != total)
    FAIL("%s gives a total of %d, not %d", name, got.total, total);
  for (int t = 0; t < kBlocks * kThreads; ++t)
    if (got.out[t] != expected(t % kThreads))
      FAIL("%s gives thread %d %d, not %d", name, t, got.out[t],
           expected(t % kThreads));
}

int main() {
  check("tickets", tickets, kBlocks * kThreads * (kThreads - 1) / 2,
        [](int t) { return t; });
  check("lock_between_barriers", lock_between_barriers, 0,
        [](int) { return kThreads * (1 + 3 + 6); });
  check("lock_then_shuffle", lock_then_shuffle, kBlocks * 3 * 21, [](int t) {
    const int other = t % 32 ^ 1;
    return other % 3 ? 2 * other : other;
  });
  check("chain", chain, 0, [](int t) { return kThreads - 1 - t; });
  check("ping_pong", ping_pong, 0,
        [](int t) { return t % 32 == 3 || t % 32 == 9 ? 4 : 0; });
  check("few_tries", few_tries, 0, [](int) { return 1; });
  check("queue_and_table", queue_and_table, 500, [](int) { return 1; });
  std::puts("ok");
}
