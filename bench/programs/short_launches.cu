// Many short launches: steps of diffusion along a short rod.
#include "bench.h"

#ifndef TWIN
__global__ void diffuse(float *out, const float *in, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = 0.5f * in[i] + 0.25f * (in[max(i - 1, 0)] + in[min(i + 1, n - 1)]);
}
#endif

int main() {
  const int n = 4000, steps = 200, blocks = blocks_for(n, 256);
  auto want = random_numbers(n, 0.0f, 1.0f);
  Buffer<float> start(want), odd(n), even(n);
  measure("short_launches", [&] {
    for (int step = 0; step < steps; step += 2) {
      LAUNCH(diffuse, blocks, 256, odd, step == 0 ? start : even, n);
      LAUNCH(diffuse, blocks, 256, even, odd, n);
    }
  });
  for (int step = 0; step < steps; ++step) {
    const auto in = want;
    for (int i = 0; i < n; ++i)
      want[i] = 0.5f * in[i] +
                0.25f * (in[std::max(i - 1, 0)] + in[std::min(i + 1, n - 1)]);
  }
  const auto out = even.read();
  spot_check(n, [&](int i) { require_near(out[i], want[i], 1e-5); });
  std::puts("ok");
}
