// Transcendental functions in double: damped waves, summed at many points.
#include "bench.h"

#ifndef TWIN
__global__ void superpose(double *heights, const double *positions,
                          const double *frequencies, int waves, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n)
    return;
  const double x = positions[i];
  double sum = 0;
  for (int k = 0; k < waves; ++k)
    sum += sin(frequencies[k] * x) * exp(-x / (k + 1));
  heights[i] = sum;
}
#endif

int main(int count, char **arguments) {
  const int n = 40000 * scale_from(count, arguments), waves = 24;
  const auto x = random_numbers(n, 0.0, 20.0),
             frequency = random_numbers(waves, 1.0, 50.0);
  Buffer<double> heights(n), positions(x), frequencies(frequency);
  measure("waves", [&] {
    LAUNCH(superpose, blocks_for(n, 128), 128, heights, positions, frequencies,
           waves, n);
  });
  const auto out = heights.read();
  spot_check(n, [&](int i) {
    double want = 0;
    for (int k = 0; k < waves; ++k)
      want += std::sin(frequency[k] * x[i]) * std::exp(-x[i] / (k + 1));
    require_near(out[i], want, 1e-12);
  });
  std::puts("ok");
}
