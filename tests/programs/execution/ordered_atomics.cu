// The __nv_atomic functions, which programs choose when they see CUDA 12.8.
#include "check.h"

struct Totals {
  long long largest = -1000, copy = 0;
  unsigned count = 0, bits = 0;
  int smallest = 0;
  float sum = 0;
};

__global__ void gather(Totals *totals) {
  const int thread = threadIdx.x;
  __nv_atomic_add(&totals->count, 2, __NV_ATOMIC_RELAXED);
  __nv_atomic_fetch_add(&totals->sum, 0.5f, __NV_ATOMIC_ACQ_REL,
                        __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_or(&totals->bits, 1u << thread % 8, __NV_ATOMIC_RELAXED);
  __nv_atomic_min(&totals->smallest, 5 - thread, __NV_ATOMIC_RELAXED);
  const long long mine = thread - 70;
  long long seen = __nv_atomic_load_n(&totals->largest, __NV_ATOMIC_RELAXED);
  while (seen < mine && !__nv_atomic_compare_exchange_n(
                            &totals->largest, &seen, mine, false,
                            __NV_ATOMIC_RELAXED, __NV_ATOMIC_RELAXED))
    ;
  __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST);
  __nv_atomic_store_n(&totals->copy, 1ll << 40, __NV_ATOMIC_RELEASE);
}

int main() {
  Totals *totals;
  CHECK(cudaMallocManaged(&totals, sizeof *totals));
  *totals = {};
  gather<<<3, 64>>>(totals);
  CHECK(cudaDeviceSynchronize());
  EXPECT_EQ(totals->count, 384u);
  EXPECT_EQ(totals->sum, 96.0f);
  EXPECT_EQ(totals->bits, 255u);
  EXPECT_EQ(totals->smallest, -58);
  EXPECT_EQ(totals->largest, -7);
  EXPECT_EQ(totals->copy, 1ll << 40);
  std::puts("ok");
}
