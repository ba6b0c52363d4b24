// Warp matrix fragments load with strides and both layouts, accumulate, scale
// and store correctly.
#include "check.h"
#include <cuda_fp16.h>
#include <mma.h>

using namespace nvcuda;

constexpr int kTile = 16, kRows = 32, kDepth = 48, kStride = 64;

struct Matrices {
  __half a[kRows][kStride]; // Row major.
  __half b[kTile][kStride]; // Column major.
  float c[kRows][kTile];    // Row major.
  float d[kTile][kRows];    // Column major: d = (a * b + c) / 2.
};

__global__ void multiply(Matrices *m) {
  const int row = threadIdx.x / warpSize * kTile;
  wmma::fragment<wmma::matrix_a, kTile, kTile, kTile, __half, wmma::row_major>
      a;
  wmma::fragment<wmma::matrix_b, kTile, kTile, kTile, __half, wmma::col_major>
      b;
  wmma::fragment<wmma::accumulator, kTile, kTile, kTile, float> sum;
  wmma::load_matrix_sync(sum, &m->c[row][0], kTile, wmma::mem_row_major);
  for (int k = 0; k < kDepth; k += kTile) {
    wmma::load_matrix_sync(a, &m->a[row][k], kStride);
    wmma::load_matrix_sync(b, &m->b[0][k], kStride);
    wmma::mma_sync(sum, a, b, sum);
  }
  for (int i = 0; i < sum.num_elements; ++i)
    sum.x[i] *= 0.5f;
  wmma::store_matrix_sync(&m->d[0][row], sum, kRows, wmma::mem_col_major);
}

int a_at(int row, int k) { return (row * 3 + k * k) % 11 - 5; }
int b_at(int k, int column) { return (k * 5 + column * 7) % 17 - 8; }

int main() {
  Matrices m = {}, *d_m;
  for (int k = 0; k < kStride; ++k) {
    for (int row = 0; row < kRows; ++row)
      m.a[row][k] = __float2half(a_at(row, k));
    for (int column = 0; column < kTile; ++column)
      m.b[column][k] = __float2half(b_at(k, column));
  }
  for (int row = 0; row < kRows; ++row)
    for (int column = 0; column < kTile; ++column)
      m.c[row][column] = row * 100 + column;
  CHECK(cudaMalloc(&d_m, sizeof m));
  CHECK(cudaMemcpy(d_m, &m, sizeof m, cudaMemcpyHostToDevice));
  multiply<<<1, 64>>>(d_m);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(&m, d_m, sizeof m, cudaMemcpyDeviceToHost));
  for (int row = 0; row < kRows; ++row) {
    for (int column = 0; column < kTile; ++column) {
      int sum = row * 100 + column;
      for (int k = 0; k < kDepth; ++k)
        sum += a_at(row, k) * b_at(k, column);
      EXPECT_EQ(m.d[column][row], sum / 2.0f);
    }
  }
  std::puts("ok");
}
