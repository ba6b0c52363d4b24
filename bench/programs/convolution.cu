// A square filter over an image, with its radius given at run time.
#include "bench.h"

#ifndef TWIN
__global__ void convolve(float *out, const float *in, const float *weights,
                         int width, int height, int radius) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height)
    return;
  float sum = 0;
  for (int j = -radius; j <= radius; ++j)
    for (int i = -radius; i <= radius; ++i)
      if (x + i >= 0 && x + i < width && y + j >= 0 && y + j < height)
        sum += in[(y + j) * width + x + i] *
               weights[(j + radius) * (2 * radius + 1) + i + radius];
  out[y * width + x] = sum;
}
#endif

int main(int count, char **arguments) {
  const int width = 1000, height = 500 * scale_from(count, arguments),
            n = width * height;
  const int radius = 3, side = 2 * radius + 1;
  const auto in = random_numbers(n, 0.0f, 1.0f),
             weight = random_numbers(side * side, 0.0f, 1.0f);
  Buffer<float> to(n), from(in), weights(weight);
  const Shape grid(blocks_for(width, 32), blocks_for(height, 8)), block(32, 8);
  measure("convolution", [&] {
    LAUNCH(convolve, grid, block, to, from, weights, width, height, radius);
  });
  const auto out = to.read();
  spot_check(n, [&](int at) {
    double want = 0;
    for (int k = 0; k < side * side; ++k) {
      const int x = at % width + k % side - radius,
                y = at / width + k / side - radius;
      if (x >= 0 && x < width && y >= 0 && y < height)
        want += in[y * width + x] * weight[k];
    }
    require_near(out[at], want, 1e-5);
  });
  std::puts("ok");
}
