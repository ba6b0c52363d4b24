// Integer work: rounds of mixing, then a remainder by a run-time divisor.
#include "bench.h"

#ifndef TWIN
__global__ void hash(unsigned *buckets, const unsigned *keys, unsigned divisor,
                     int rounds, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n)
    return;
  unsigned a = keys[i], b = i;
  for (int round = 0; round < rounds; ++round) {
    a = ((a << 24 | a >> 8) + b) ^ round;
    b = (b << 3 | b >> 29) * 0x9e3779b1u ^ a;
  }
  buckets[i] = (a ^ b) % divisor;
}
#endif

int main(int count, char **arguments) {
  const int n = 1000000 * scale_from(count, arguments), rounds = 20;
  const unsigned divisor = 1000003;
  const auto in = random_numbers(n, 0u, ~0u);
  Buffer<unsigned> buckets(n), keys(in);
  measure("hash", [&] {
    LAUNCH(hash, blocks_for(n, 256), 256, buckets, keys, divisor, rounds, n);
  });
  const auto out = buckets.read();
  spot_check(n, [&](int i) {
    unsigned a = in[i], b = i;
    for (int round = 0; round < rounds; ++round) {
      a = ((a << 24 | a >> 8) + b) ^ round;
      b = (b << 3 | b >> 29) * 0x9e3779b1u ^ a;
    }
    require(out[i] == (a ^ b) % divisor, "the buckets are right");
  });
  std::puts("ok");
}
