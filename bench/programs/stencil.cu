// A seven-point stencil in three dimensions, with a thread for each column.
#include "bench.h"

#ifndef TWIN
__global__ void stencil(float *out, const float *in, int width, int height,
                        int depth) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < 1 || x >= width - 1 || y < 1 || y >= height - 1)
    return;
  const int plane = width * height;
  for (int z = 1; z < depth - 1; ++z) {
    const int i = z * plane + y * width + x;
    out[i] =
        0.4f * in[i] + 0.1f * (in[i - 1] + in[i + 1] + in[i - width] +
                               in[i + width] + in[i - plane] + in[i + plane]);
  }
}
#endif

int main(int count, char **arguments) {
  const int width = 500, height = 200 * scale_from(count, arguments),
            depth = 24;
  const int plane = width * height, n = plane * depth;
  const auto in = random_numbers(n, 0.0f, 1.0f);
  Buffer<float> to(n), from(in);
  const Shape grid(blocks_for(width, 32), blocks_for(height, 8)), block(32, 8);
  measure("stencil", [&] {
    LAUNCH(stencil, grid, block, to, from, width, height, depth);
  });
  const auto out = to.read();
  spot_check(n, [&](int i) {
    const int x = i % width, y = i / width % height, z = i / plane;
    if (x % (width - 1) == 0 || y % (height - 1) == 0 || z % (depth - 1) == 0)
      return require(out[i] == 0, "the boundary is untouched");
    double want = 0.4 * in[i];
    for (int step : {1, width, plane})
      want += 0.1 * (in[i - step] + in[i + step]);
    require_near(out[i], want, 1e-5);
  });
  std::puts("ok");
}
