// A divergent loop: each pixel iterates until it escapes.
#include "bench.h"
#include <complex>

#ifndef TWIN
__global__ void escape(int *steps, int width, int height, int limit) {
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (column >= width || row >= height)
    return;
  const float a = 3.0f * column / width - 2, b = 2.0f * row / height - 1;
  float x = 0, y = 0;
  int step = 0;
  while (step < limit && x * x + y * y < 4) {
    const float next = x * x - y * y + a;
    y = 2 * x * y + b;
    x = next;
    ++step;
  }
  steps[row * width + column] = step;
}
#endif

int main(int count, char **arguments) {
  const int width = 1000, height = 400 * scale_from(count, arguments),
            limit = 256;
  Buffer<int> steps(width * height);
  const Shape grid(blocks_for(width, 16), blocks_for(height, 16)),
      block(16, 16);
  measure("mandelbrot",
          [&] { LAUNCH(escape, grid, block, steps, width, height, limit); });
  const auto out = steps.read();
  // On the set's edge, a rounding can change the count.
  int differing = 0;
  spot_check(width * height, [&](int i) {
    const std::complex<double> c(3.0 * (i % width) / width - 2,
                                 2.0 * (i / width) / height - 1);
    int step = 0;
    for (std::complex<double> z; step < limit && std::norm(z) < 4; ++step)
      z = z * z + c;
    differing += step != out[i];
  });
  require(differing < 20, "nearly all counts are right");
  std::puts("ok");
}
