// The reference: the kernels as plain C++, which none of our passes touch.
//
// One thread runs at a time, until it ends, waits or meets others. A kernel
// that does none of the last two is an ordinary function, called for each thread.
#include "launch.h"
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <ucontext.h>

namespace host {

enum class State { Ready, AtWarpCall, AtBarrier, Ended };

struct Thread {
  ucontext_t context;
  State state;
  // What it brings to a meeting.
  unsigned mask, value;
  // What it takes away: who was there, how many brought a value other than
  // zero, and each lane's value.
  unsigned present, votes, values[32];
  // A write that waits for the warp's other lanes to read.
  volatile unsigned *place;
  unsigned written;
  alignas(16) char stack[64 << 10];
};

Thread threads[kLargestBlock], *self;
ucontext_t scheduler;
Extent threadIdx, blockIdx, blockDim;
unsigned dynamic[kDynamicWords];

void give_way(State state) {
  self->state = state;
  swapcontext(&self->context, &scheduler);
}

void meet(State state, unsigned mask, unsigned value) {
  self->mask = mask;
  self->value = value;
  give_way(state);
}

void release_barrier(unsigned size) {
  unsigned present = 0, votes = 0;
  for (unsigned t = 0; t < size; ++t) {
    if (threads[t].state == State::Ended)
      continue;
    if (threads[t].state != State::AtBarrier)
      return;
    ++present;
    votes += threads[t].value != 0;
  }
  for (unsigned t = 0; t < size; ++t) {
    if (threads[t].state == State::Ended)
      continue;
    threads[t].state = State::Ready;
    threads[t].present = present;
    threads[t].votes = votes;
  }
}

void release_warp_call(Thread *warp, unsigned lanes, unsigned mask) {
  unsigned present = 0;
  for (unsigned lane = 0; lane < lanes; ++lane) {
    if (!(mask >> lane & 1) || warp[lane].state == State::Ended)
      continue;
    if (warp[lane].state != State::AtWarpCall || warp[lane].mask != mask)
      return;
    present |= 1u << lane;
  }
  for (unsigned lane = 0; lane < lanes; ++lane) {
    if (!(present >> lane & 1))
      continue;
    warp[lane].state = State::Ready;
    warp[lane].present = present;
    for (unsigned other = 0; other < lanes; ++other)
      warp[lane].values[other] = warp[other].value;
  }
}

// Returns whether any thread ran.
bool run_ready_threads(unsigned size) {
  bool any = false;
  for (unsigned t = 0; t < size; ++t) {
    if (threads[t].state != State::Ready)
      continue;
    any = true;
    self = &threads[t];
    threadIdx = {t % blockDim.x, t / blockDim.x % blockDim.y,
                 t / blockDim.x / blockDim.y};
    swapcontext(&scheduler, &self->context);
  }
  return any;
}

template <class Body> void run_block(unsigned size, const Body &body) {
  static const Body *running;
  running = &body;
  const auto run_thread = [] {
    (*running)();
    give_way(State::Ended);
  };
  for (unsigned t = 0; t < size; ++t) {
    Thread &thread = threads[t];
    getcontext(&thread.context);
    thread.context.uc_stack.ss_sp = thread.stack;
    thread.context.uc_stack.ss_size = sizeof thread.stack;
    makecontext(&thread.context, +run_thread, 0);
    thread.state = State::Ready;
  }
  while (run_ready_threads(size)) {
    for (unsigned t = 0; t < size; ++t) {
      const unsigned first = t / 32 * 32, left = size - first;
      if (threads[t].state == State::AtWarpCall)
        release_warp_call(threads + first, left < 32 ? left : 32,
                          threads[t].mask);
    }
    release_barrier(size);
  }
  for (unsigned t = 0; t < size; ++t)
    if (threads[t].state != State::Ended) {
      printf("the kernel is invalid: thread %u waits for ever\n", t);
      exit(1);
    }
}

unsigned own_lane() { return (self - threads) % 32; }

int __syncthreads_count(int vote) {
  meet(State::AtBarrier, 0, vote);
  return self->votes;
}
int __syncthreads_or(int vote) { return __syncthreads_count(vote) != 0; }
int __syncthreads_and(int vote) { return !__syncthreads_or(!vote); }
void __syncthreads() { __syncthreads_count(0); }
void __threadfence() {}
void __threadfence_block() {}
void __nanosleep(unsigned) {}

void __syncwarp(unsigned mask) { meet(State::AtWarpCall, mask, 0); }

unsigned __ballot_sync(unsigned mask, int vote) {
  meet(State::AtWarpCall, mask, vote);
  unsigned ballot = 0;
  for (unsigned lane = 0; lane < 32; ++lane)
    ballot |= unsigned(self->values[lane] != 0) << lane;
  return ballot & self->present;
}
int __any_sync(unsigned mask, int vote) {
  return __ballot_sync(mask, vote) != 0;
}

unsigned __shfl_sync(unsigned mask, unsigned value, unsigned source) {
  meet(State::AtWarpCall, mask, value);
  return self->values[source];
}
unsigned __shfl_up_sync(unsigned mask, unsigned value, unsigned distance,
                        unsigned width) {
  const bool inside = own_lane() % width >= distance;
  return __shfl_sync(mask, value, own_lane() - (inside ? distance : 0));
}
unsigned __shfl_down_sync(unsigned mask, unsigned value, unsigned distance,
                          unsigned width) {
  const bool inside = own_lane() % width + distance < width;
  return __shfl_sync(mask, value, own_lane() + (inside ? distance : 0));
}
// The kernels' bits are all below the width.
unsigned __shfl_xor_sync(unsigned mask, unsigned value, unsigned bits,
                         unsigned) {
  return __shfl_sync(mask, value, own_lane() ^ bits);
}

void put(volatile unsigned &place, unsigned value) {
  self->place = &place;
  self->written = value;
}

// All lanes read, and then all write.
void step(unsigned mask) {
  __syncwarp(mask);
  if (self->place)
    *self->place = self->written;
  self->place = nullptr;
  __syncwarp(mask);
}

unsigned min(unsigned x, unsigned y) { return x < y ? x : y; }
unsigned max(unsigned x, unsigned y) { return x > y ? x : y; }
unsigned __umulhi(unsigned x, unsigned y) { return 1ull * x * y >> 32; }
int __popc(unsigned x) { return __builtin_popcount(x); }
int __clz(unsigned x) { return x ? __builtin_clz(x) : 32; }
int __ffs(unsigned x) { return __builtin_ffs(x); }
unsigned __brev(unsigned x) {
  unsigned reversed = 0;
  for (unsigned bit = 0; bit < 32; ++bit)
    reversed = reversed << 1 | (x >> bit & 1);
  return reversed;
}

unsigned atomicExch(unsigned *word, unsigned value) {
  const unsigned old = *word;
  *word = value;
  return old;
}
unsigned atomicCAS(unsigned *word, unsigned expected, unsigned value) {
  return atomicExch(word, *word == expected ? value : *word);
}
unsigned atomicAdd(unsigned *word, unsigned value) {
  return atomicExch(word, *word + value);
}
unsigned atomicSub(unsigned *word, unsigned value) {
  return atomicExch(word, *word - value);
}
unsigned atomicOr(unsigned *word, unsigned value) {
  return atomicExch(word, *word | value);
}
unsigned atomicAnd(unsigned *word, unsigned value) {
  return atomicExch(word, *word & value);
}
unsigned atomicMax(unsigned *word, unsigned value) {
  return atomicExch(word, max(*word, value));
}

// What NVIDIA's GPUs make of the operations that C++ leaves undefined.
int add(unsigned x, unsigned y) { return x + y; }
int subtract(unsigned x, unsigned y) { return x - y; }
int multiply(unsigned x, unsigned y) { return x * y; }
int absolute(int x) { return x < 0 ? subtract(0, x) : x; }
template <class T> T shift_left(T x, unsigned y) {
  return y < sizeof(T) * CHAR_BIT ? x << y : 0;
}
template <class T> T shift_right(T x, unsigned y) {
  return y < sizeof(T) * CHAR_BIT ? x >> y : x < 0 ? -1 : 0;
}
// Where these would trap, their values go only to `loose`.
template <class T> bool traps(T x, T y) { return y == 0 || (x < 0 && y == -1); }
template <class T> T quotient(T x, T y) { return traps(x, y) ? 0 : x / y; }
template <class T> T residue(T x, T y) { return traps(x, y) ? 0 : x % y; }

#define __global__
#define __device__
#define __noinline__
#define __shared__ static
#define PUT put
#define PUT_ATOMIC put
#define STEP step
#define SPIN give_way(State::Ready)
#define WITHIN_LIMIT(tries) true
#define RUN(...)

#include "support.h"

#include "kernels.h"

} // namespace host

void run_on_host(Kernel *kernel, Extent block, PARAMETERS) {
  host::blockDim = block;
  for (unsigned index = 0; index < kBlocks; ++index) {
    host::blockIdx = {index, 0, 0};
    host::run_block(block.x * block.y * block.z, [&] {
      kernel(in, out, n, loose, work, zero, least, big, wide);
    });
  }
}
