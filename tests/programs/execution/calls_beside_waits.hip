// A call without a mask waits for no lane in another arm, but for one that
// waits in a function which it has called. A wait may also end its thread.
// variant: -G
#include "check.h"

template <bool kWaitsFirst> __global__ void release(volatile int *words) {
  const bool waits = kWaitsFirst == (threadIdx.x < 16);
  if (waits) {
    while (!words[0]) {
    }
    words[1] = words[0];
  } else {
    words[0] = __popcll(__ballot(1));
  }
}

__device__ __noinline__ void add_under_lock(int *words) {
  while (atomicCAS(words, 0, 1)) {
  }
  __threadfence();
  ++*static_cast<volatile int *>(words + 2);
  __threadfence();
  atomicExch(words, 0);
}

__global__ void vote_after_a_call(volatile int *words) {
  add_under_lock(const_cast<int *>(words));
  atomicMax(const_cast<int *>(words) + 1, 48 - __popcll(__ballot(1)));
}

__global__ void exit_from_a_wait(volatile int *words) {
  if (threadIdx.x == 31) {
    words[1] = 16;
    return;
  }
  for (;;)
    if (words[1])
      asm volatile("exit;");
}

int main() {
  int *words, got;
  CHECK(hipMalloc(&words, 3 * sizeof(int)));
  for (const auto kernel :
       {release<true>, release<false>, vote_after_a_call, exit_from_a_wait}) {
    CHECK(hipMemset(words, 0, 3 * sizeof(int)));
    kernel<<<1, 32>>>(words);
    CHECK(hipMemcpy(&got, words + 1, sizeof got, hipMemcpyDeviceToHost));
    EXPECT_EQ(got, 16);
  }
  std::puts("ok");
}
