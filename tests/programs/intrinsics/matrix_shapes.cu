// Matrix fragments of each shape and element type multiply correctly.
// Intel's driver takes 15 s to compile these, so it does that only once, for
// Level Zero.
// devices: cpu pocl level-zero nvidia vulkan
#include "device_check.h"
#include <mma.h>

using namespace nvcuda::wmma;

__device__ int a_at(int row, int k) { return (row * 3 + k * k) % 11; }
__device__ int b_at(int k, int column) { return (k * 5 + column * 7) % 9; }

// A lies by columns and B by rows; `bias` makes signed elements negative.
template <int M, int N, int K, class Element, class Sum>
__device__ void multiply(int bias) {
  fragment<matrix_a, M, N, K, Element, col_major> a;
  fragment<matrix_b, M, N, K, Element, row_major> b;
  fragment<accumulator, M, N, K, Sum> sum;
  using Stored = typename decltype(a)::storage_element_type;
  __shared__ __align__(32) Stored left[K][32], right[K][32];
  __shared__ __align__(32) Sum product[M][N];
#pragma unroll 1
  for (int k = 0; k < K; ++k) {
    left[k][threadIdx.x] = Stored(a_at(threadIdx.x, k) + bias);
    right[k][threadIdx.x] = Stored(b_at(k, threadIdx.x));
  }
  __syncwarp();
  load_matrix_sync(a, left[0], 32);
  load_matrix_sync(b, right[0], 32);
  fill_fragment(sum, 3);
  mma_sync(sum, a, b, sum);
  store_matrix_sync(product[0], sum, N, mem_row_major);
  __syncwarp();
#pragma unroll 1
  for (int cell = threadIdx.x; cell < M * N; cell += 32) {
    int want = 3;
#pragma unroll 1
    for (int k = 0; k < K; ++k)
      want += (a_at(cell / N, k) + bias) * b_at(k, cell % N);
    REQUIRE(int(product[cell / N][cell % N]) == want);
  }
}

int main() {
  check_on_device(32, [] __device__ { multiply<32, 8, 16, half, half>(-5); });
  check_on_device(
      32, [] __device__ { multiply<8, 32, 16, __nv_bfloat16, float>(-5); });
  check_on_device(
      32, [] __device__ { multiply<16, 16, 8, precision::tf32, float>(-5); });
  check_on_device(
      32, [] __device__ { multiply<16, 16, 16, signed char, int>(-5); });
  check_on_device(
      32, [] __device__ { multiply<8, 32, 16, unsigned char, int>(200); });
  check_on_device(32, [] __device__ { multiply<8, 8, 4, double, double>(-5); });
  std::puts("ok");
}
