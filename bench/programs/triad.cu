// Streaming: a = b + s * c over arrays larger than the caches.
#include "bench.h"

#ifndef TWIN
__global__ void triad(float *a, const float *b, const float *c, float s,
                      int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    a[i] = b[i] + s * c[i];
}
#endif

int main(int count, char **arguments) {
  const int n = (1 << 23) * std::min(scale_from(count, arguments), 4);
  const auto b = random_numbers(n, 0.0f, 1.0f),
             c = random_numbers(n, 0.0f, 1.0f);
  Buffer<float> out(n), first(b), second(c);
  measure("triad", [&] {
    LAUNCH(triad, blocks_for(n, 256), 256, out, first, second, 3.0f, n);
  });
  const auto a = out.read();
  spot_check(n, [&](int i) { require_near(a[i], b[i] + 3.0 * c[i], 1e-6); });
  std::puts("ok");
}
