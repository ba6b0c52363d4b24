// Kernels that take long to compile, for the times of first runs.
#include "features.h"

template <int rounds>
__host__ __device__ __forceinline__ void mix(unsigned (&words)[8], int salt) {
  if constexpr (rounds > 1) {
    mix<rounds / 2>(words, 2 * salt);
    mix<rounds / 2>(words, 2 * salt + 1);
  } else {
#pragma unroll
    for (int i = 0; i < 8; ++i)
      words[i] +=
          (words[(i + 1) % 8] >> 7 ^ words[(i + 3) % 8]) * 0x9e37 + salt;
  }
}

template <int rounds>
__host__ __device__ unsigned digest(unsigned i, int salt) {
  unsigned words[8] = {i, 1, 2, 3, 4, 5, 6, 7};
  mix<rounds>(words, salt);
  return words[0];
}

template <int rounds, int salt> __global__ void add_digest(unsigned *out) {
  out[THREAD] = (salt > 1 ? out[THREAD] : 0) + digest<rounds>(THREAD, salt);
}

template <int rounds, int... salts> void time(const char *name) {
  const int n = 1 << 14;
  Buffer<unsigned> sums(n);
  measure(name,
          [&] { (add_digest<rounds, salts><<<n / 256, 256>>>(sums), ...); });
  const auto out = sums.read();
  spot_check(n, [&](int i) {
    require(out[i] == (digest<rounds>(i, salts) + ...), name);
  });
}

int main() {
  time<128, 1>("large_kernel");
  time<16, 1, 2, 3, 4, 5, 6, 7, 8>("eight_kernels");
  std::puts("ok");
}
