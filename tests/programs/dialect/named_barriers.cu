// Parts of a block meet at numbered barriers of their own.
#include "device_check.h"

__device__ void meet(int barrier, int threads) {
  asm volatile("bar.sync %0, %1;" ::"r"(barrier), "r"(threads) : "memory");
}
__device__ void arrive(int barrier, int threads) {
  asm volatile("bar.arrive %0, %1;" ::"r"(barrier), "r"(threads) : "memory");
}

// The halves meet a different number of times.
__device__ void halves() {
  __shared__ int tile[128];
  const int t = threadIdx.x, half = t / 64;
  for (int round = 0; round < 2 + 3 * half; ++round) {
    tile[t] = t + 1000 * round;
    meet(1 + half, 64);
    REQUIRE(tile[t ^ 63] == (t ^ 63) + 1000 * round);
    meet(1 + half, 64);
  }
}

// The last warp fills a tile for the first two, and the third waits for the whole block.
__device__ void producer_and_consumers() {
  constexpr int kFull = 3, kEmpty = 15;
  __shared__ int tile[32];
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  for (int round = 0; round < 5 && warp != 2; ++round) {
    if (warp == 3) {
      meet(kEmpty, 96);
      tile[lane] = lane * round;
      arrive(kFull, 96);
    } else {
      arrive(kEmpty, 96);
      meet(kFull, 96);
      REQUIRE(tile[31 - lane] == (31 - lane) * round);
    }
  }
  __syncthreads();
}

int main() {
  for (int launch = 0; launch < 2; ++launch)
    check_on_device(128, [] __device__ { halves(), producer_and_consumers(); });
  std::puts("ok");
}
