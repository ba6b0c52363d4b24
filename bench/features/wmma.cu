// One matrix product by fragments, and in floats through tiles.
#include "features.h"
#include <mma.h>

using namespace nvcuda::wmma;
using Sums = fragment<accumulator, 16, 16, 16, float>;
using Left = fragment<matrix_a, 16, 16, 16, half, row_major>;
using Right = fragment<matrix_b, 16, 16, 16, half, row_major>;

// Each warp makes one fragment, straight from global memory.
__global__ void from_global(float *c, const half *a, const half *b, int n) {
  const int row = (blockIdx.y * blockDim.y + threadIdx.y) * 16,
            column = THREAD / 32 * 16;
  Sums sums;
  fill_fragment(sums, 0.0f);
  for (int k = 0; k < n; k += 16) {
    Left left;
    Right right;
    load_matrix_sync(left, a + row * n + k, n);
    load_matrix_sync(right, b + k * n + column, n);
    mma_sync(sums, left, right, sums);
  }
  store_matrix_sync(c + row * n + column, sums, n, mem_row_major);
}

// Four warps make 64 by 64 results, from tiles in shared memory.
__global__ void from_shared(float *c, const half *a, const half *b, int n) {
  __shared__ __align__(32) half lefts[64][72], rights[64][72];
  const int top = blockIdx.y * 64, side = blockIdx.x * 64;
  const int row = threadIdx.x / 64 * 32, column = threadIdx.x / 32 % 2 * 32;
  Sums sums[4];
  for (Sums &part : sums)
    fill_fragment(part, 0.0f);
  for (int start = 0; start < n; start += 64) {
    for (int part = 0; part < 4; ++part) {
      const int y = part * 16 + threadIdx.x / 8, x = threadIdx.x % 8 * 8;
      *(int4 *)&lefts[y][x] = *(const int4 *)&a[(top + y) * n + start + x];
      *(int4 *)&rights[y][x] = *(const int4 *)&b[(start + y) * n + side + x];
    }
    __syncthreads();
    for (int k = 0; k < 64; k += 16) {
      Left left[2];
      Right right[2];
      for (int part = 0; part < 2; ++part) {
        load_matrix_sync(left[part], &lefts[row + part * 16][k], 72);
        load_matrix_sync(right[part], &rights[k][column + part * 16], 72);
      }
      for (int part = 0; part < 4; ++part)
        mma_sync(sums[part], left[part / 2], right[part % 2], sums[part]);
    }
    __syncthreads();
  }
  for (int part = 0; part < 4; ++part)
    store_matrix_sync(c + (top + row + part / 2 * 16) * n + side + column +
                          part % 2 * 16,
                      sums[part], n, mem_row_major);
}

__global__ void in_floats(float *c, const float *a, const float *b, int n) {
  __shared__ float left[16][16], right[16][16];
  const int x = threadIdx.x, y = threadIdx.y;
  const int column = blockIdx.x * 16 + x, row = blockIdx.y * 16 + y;
  float sum = 0;
  for (int start = 0; start < n; start += 16) {
    left[y][x] = a[row * n + start + x];
    right[y][x] = b[(start + y) * n + column];
    __syncthreads();
    for (int k = 0; k < 16; ++k)
      sum += left[y][k] * right[k][x];
    __syncthreads();
  }
  c[row * n + column] = sum;
}

int main(int count, char **arguments) {
  const int side = 512 * int(std::sqrt(scale_from(count, arguments)));
  for (const Size size : sizes(side, 64)) {
    const int n = size.count;
    const auto a = random_numbers(n * n, -4, 4),
               b = random_numbers(n * n, -4, 4);
    Buffer<float> left({a.begin(), a.end()}), right({b.begin(), b.end()});
    Buffer<half> narrow_left({a.begin(), a.end()}),
        narrow_right({b.begin(), b.end()});
    const auto time = [&](const char *name, auto kernel, dim3 block, int tile,
                          auto &first, auto &second) {
      Buffer<float> product(n * n);
      size.measure(name, [&] {
        kernel<<<dim3(n / tile, n / tile), block>>>(product, first, second, n);
      });
      const auto c = product.read();
      spot_check(n * n, [&](int i) {
        int want = 0;
        for (int k = 0; k < n; ++k)
          want += a[i / n * n + k] * b[k * n + i % n];
        require_near(c[i], want, 0);
      });
    };
    time("wmma_global", from_global, {128, 4}, 64, narrow_left, narrow_right);
    time("wmma_shared", from_shared, 128, 64, narrow_left, narrow_right);
    time("float_product", in_floats, {16, 16}, 16, left, right);
  }
  std::puts("ok");
}
