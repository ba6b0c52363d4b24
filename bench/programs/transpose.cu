// A transpose through a padded tile in shared memory.
#include "bench.h"

constexpr int tile = 32;
constexpr int rows = 8;

#ifndef TWIN
__global__ void transpose(float *out, const float *in, int width, int height) {
  __shared__ float square[tile][tile + 1];
  const int x = threadIdx.x, left = blockIdx.x * tile, top = blockIdx.y * tile;
  for (int y = threadIdx.y; y < tile; y += rows)
    square[y][x] = in[(top + y) * width + left + x];
  __syncthreads();
  for (int y = threadIdx.y; y < tile; y += rows)
    out[(left + y) * height + top + x] = square[x][y];
}
#endif

int main(int count, char **arguments) {
  const int width = 2080, height = 1056 * scale_from(count, arguments),
            n = width * height;
  const auto in = random_numbers(n, 0.0f, 1.0f);
  Buffer<float> to(n), from(in);
  const Shape grid(width / tile, height / tile), block(tile, rows);
  measure("transpose",
          [&] { LAUNCH(transpose, grid, block, to, from, width, height); });
  const auto out = to.read();
  spot_check(n, [&](int i) {
    require(out[i % width * height + i / width] == in[i],
            "each entry has moved");
  });
  std::puts("ok");
}
