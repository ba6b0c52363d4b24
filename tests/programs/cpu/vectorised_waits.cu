// Waits are vectorised, also where a lane waits for another of its warp.
// devices: cpu
// unchecked: the checker vectorises nothing
// env: HIPPARCOS_LOG=info
// says: chain is vectorised
// says: relay is vectorised
// says: wide_flag is vectorised
// says: neighbours is vectorised
#include "check.h"

// Each block waits for the sum of those before it.
extern "C" __global__ void chain(volatile int *sums, int *out) {
  __shared__ int before;
  if (threadIdx.x == 0) {
    while ((before = sums[blockIdx.x]) == 0) {
    }
    sums[blockIdx.x + 1] = before + blockIdx.x;
  }
  __syncthreads();
  out[blockIdx.x * blockDim.x + threadIdx.x] = before + threadIdx.x;
}

// Each warp waits for the one after it.
extern "C" __global__ void relay(volatile int *cells) {
  while (__any_sync(~0u, cells[threadIdx.x + 32] == 0)) {
  }
  cells[threadIdx.x] = cells[threadIdx.x + 32] + 1;
}

// A flag and its value arrive together.
extern "C" __global__ void wide_flag(long long *pairs) {
  long long flag, value, *own = pairs + 2 * blockIdx.x;
  do
    asm volatile("ld.cg.v2.u64 {%0, %1}, [%2];"
                 : "=l"(flag), "=l"(value)
                 : "l"(own));
  while (flag == 0);
  asm volatile("st.cg.v2.u64 [%0], {%1, %2};" ::"l"(own + 2), "l"(flag),
               "l"(value + 3));
}

extern "C" __global__ void neighbours(volatile int *cells) {
  while (cells[threadIdx.x + 1] == 0) {
  }
  cells[threadIdx.x] = cells[threadIdx.x + 1] + 1;
}

template <class T> T *zeros(int count) {
  T *cells;
  CHECK(cudaMallocManaged(&cells, count * sizeof(T)));
  CHECK(cudaMemset(cells, 0, count * sizeof(T)));
  CHECK(cudaDeviceSynchronize());
  return cells;
}

int main() {
  constexpr int blocks = 500, threads = 96;
  int *sums = zeros<int>(blocks + 1), *out = zeros<int>(blocks * threads);
  int *warps = zeros<int>(threads + 32), *lanes = zeros<int>(33);
  long long *pairs = zeros<long long>(2 * blocks + 2);
  sums[0] = lanes[32] = pairs[0] = 1;
  for (int lane = 0; lane < 32; ++lane)
    warps[threads + lane] = 1 + lane;
  chain<<<blocks, threads>>>(sums, out);
  relay<<<1, threads>>>(warps);
  wide_flag<<<blocks, 1>>>(pairs);
  neighbours<<<1, 32>>>(lanes);
  CHECK(cudaDeviceSynchronize());
  for (int at = 0; at < blocks * threads; ++at)
    EXPECT_EQ(out[at],
              1 + at / threads * (at / threads - 1) / 2 + at % threads);
  for (int lane = 0; lane < 32; ++lane) {
    EXPECT_EQ(warps[lane], 4 + lane);
    EXPECT_EQ(lanes[lane], 33 - lane);
  }
  EXPECT_EQ(pairs[2 * blocks + 1], 3 * blocks);
  std::puts("ok");
}
