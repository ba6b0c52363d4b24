// A matrix product through tiles in shared memory.
#include "bench.h"

constexpr int tile = 16;

#ifndef TWIN
__global__ void multiply(float *c, const float *a, const float *b, int n) {
  __shared__ float left[tile][tile], right[tile][tile];
  const int x = threadIdx.x, y = threadIdx.y;
  const int column = blockIdx.x * tile + x, row = blockIdx.y * tile + y;
  float sum = 0;
  for (int start = 0; start < n; start += tile) {
    left[y][x] = a[row * n + start + x];
    right[y][x] = b[(start + y) * n + column];
    __syncthreads();
    for (int k = 0; k < tile; ++k)
      sum += left[y][k] * right[k][x];
    __syncthreads();
  }
  c[row * n + column] = sum;
}
#endif

int main(int count, char **arguments) {
  const int n = 400, rows = n * scale_from(count, arguments) * 2;
  const auto a = random_numbers(rows * n, -1.0f, 1.0f),
             b = random_numbers(n * n, -1.0f, 1.0f);
  Buffer<float> product(rows * n), left(a), right(b);
  const Shape grid(n / tile, rows / tile), block(tile, tile);
  measure("matrix_product",
          [&] { LAUNCH(multiply, grid, block, product, left, right, n); });
  const auto c = product.read();
  spot_check(rows * n, [&](int i) {
    double want = 0;
    for (int k = 0; k < n; ++k)
      want += a[i / n * n + k] * b[k * n + i % n];
    require_near(c[i], want, 1e-4);
  });
  std::puts("ok");
}
